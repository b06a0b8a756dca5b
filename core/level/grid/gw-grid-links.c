/* The links of a grid. */

#include "level/grid/gw-grid-private.h"

#include "base/gw-bisect.h"
#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"

#include <math.h>

int
gw_link_compare (gconstpointer a, gconstpointer b)
{
  const GwLink *first = a, *second = b;

  if (first->from != second->from)
    return first->from < second->from ? -1 : 1;
  return (first->to > second->to) - (first->to < second->to);
}

GArray *
gw_links_list_changes (const GArray *before, const GArray *after)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (GwLink));
  const GwLink *old = (const GwLink *) before->data, *new = (const GwLink *) after->data;

  for (guint i = 0, j = 0; i < before->len || j < after->len;)
    {
      int order = i == before->len ? 1 : j == after->len ? -1 : gw_link_compare (&old[i], &new[j]);

      if (order < 0)
        g_array_append_vals (changes, &(GwLink){ old[i].from, old[i].to, INFINITY }, 1);
      else if (order > 0 || old[i].cost != new[j].cost)
        g_array_append_vals (changes, &new[j], 1);
      i += order <= 0;
      j += order >= 0;
    }
  return changes;
}

/* The link with those ends, or NULL. `position` is where it is, or would be. */
static GwLink *
find_link (const GArray *links, const GwLink *ends, guint *position)
{
  guint at =
      GW_BISECT (i, 0, links->len, gw_link_compare (&g_array_index (links, GwLink, i), ends) < 0);

  *position = at;
  return at < links->len && gw_link_compare (&g_array_index (links, GwLink, at), ends) == 0
             ? &g_array_index (links, GwLink, at)
             : NULL;
}

static void
count_end (GwGrid *grid, guint32 index, int change)
{
  gpointer key = GUINT_TO_POINTER (index);
  int count = GPOINTER_TO_INT (g_hash_table_lookup (grid->link_ends, key)) + change;

  if (count > 0)
    g_hash_table_insert (grid->link_ends, key, GINT_TO_POINTER (count));
  else
    g_hash_table_remove (grid->link_ends, key);
}

bool
gw_grid_set_link (GwGrid *grid, const GwCell *from, const GwCell *to, double cost)
{
  int start = gw_grid_find_index (grid, from->x, from->y);
  int end = gw_grid_find_index (grid, to->x, to->y);
  GwLink link = { start, end, fabs (cost) };
  guint position;
  GwLink *old = find_link (grid->links, &link, &position);

  if (start < 0 || end < 0 || start == end || !(cost >= 0))
    return false;
  if (cost == (old != NULL ? old->cost : INFINITY))
    return true;
  if (old == NULL && grid->links->len == GW_GRID_MAX_LINKS)
    return false;

  int change = isinf (cost) ? -1 : old == NULL;
  GW_RECORD_GRID_CALL (grid, GW_TAPE_LINK,
                       .values = { gw_value_point ((GwPoint){ from->x, from->y }),
                                   gw_value_point ((GwPoint){ to->x, to->y }),
                                   gw_value_number (cost) });

  if (change < 0)
    g_array_remove_index (grid->links, position);
  else if (old == NULL)
    g_array_insert_val (grid->links, position, link);
  else
    *old = link;
  count_end (grid, link.from, change);
  count_end (grid, link.to, change);

  gw_change_log_add (&grid->log, link.from | GW_CHANGE_KEEPS_STEPS);
  grid->links_edited = TRUE;
  grid->links_revision++;
  grid->revision++;
  return true;
}

double
gw_grid_get_link_cost (const GwGrid *grid, const GwCell *from, const GwCell *to)
{
  GwLink ends = { gw_grid_find_index (grid, from->x, from->y),
                  gw_grid_find_index (grid, to->x, to->y) };
  guint position;
  const GwLink *link = find_link (grid->links, &ends, &position);

  return link != NULL ? link->cost : INFINITY;
}
