#include "scenario/gw-heat.h"

struct GwHeat
{
  char *who;
  char *event;
  GHashTable *cells; /* a set of GwHeatCells, since a huge level is mostly cold */
};

static guint
hash_cell (gconstpointer data)
{
  const GwCell *cell = data;

  return (guint) cell->y * 8209u + (guint) cell->x;
}

static gboolean
cells_equal (gconstpointer a, gconstpointer b)
{
  const GwCell *first = a;
  const GwCell *second = b;

  return first->x == second->x && first->y == second->y;
}

GwHeat *
gw_heat_new (const char *who, const char *event)
{
  GwHeat *heat = g_new0 (GwHeat, 1);

  heat->who = g_strdup (who);
  heat->event = g_strdup (event);
  heat->cells = g_hash_table_new_full (hash_cell, cells_equal, g_free, NULL);
  return heat;
}

void
gw_heat_free (GwHeat *heat)
{
  if (heat == NULL)
    return;
  g_free (heat->who);
  g_free (heat->event);
  g_hash_table_unref (heat->cells);
  g_free (heat);
}

const char *
gw_heat_get_who (const GwHeat *heat)
{
  return heat->who;
}

const char *
gw_heat_get_event (const GwHeat *heat)
{
  return heat->event;
}

void
gw_heat_add (GwHeat *heat, GwCell cell, guint64 count)
{
  GwHeatCell *entry = g_hash_table_lookup (heat->cells, &cell);

  if (count == 0)
    return;
  if (entry == NULL)
    {
      entry = g_new0 (GwHeatCell, 1);
      entry->cell = cell;
      g_hash_table_add (heat->cells, entry);
    }
  entry->count += count;
}

void
gw_heat_merge (GwHeat *heat, const GwHeat *other)
{
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, other->cells);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    gw_heat_add (heat, ((const GwHeatCell *) entry)->cell, ((const GwHeatCell *) entry)->count);
}

guint64
gw_heat_get (const GwHeat *heat, GwCell cell)
{
  const GwHeatCell *entry = g_hash_table_lookup (heat->cells, &cell);

  return entry != NULL ? entry->count : 0;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const GwCell *first = a;
  const GwCell *second = b;

  if (first->y != second->y)
    return first->y < second->y ? -1 : 1;
  return (first->x > second->x) - (first->x < second->x);
}

GArray *
gw_heat_list (const GwHeat *heat)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwHeatCell));
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, heat->cells);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    g_array_append_vals (cells, entry, 1);
  g_array_sort (cells, compare_cells);
  return cells;
}
