#include "render/diagram/gw-diagram-align.h"

#include <glib/gi18n-lib.h>

#include "render/diagram/gw-diagram-edit-private.h"

#define MIN_GAP 24.0
/* Room for an arrow with a short label. */
#define ROW_GAP 96.0
#define COLUMN_GAP 64.0

static double
get_line (GwBounds bounds, gboolean along_x, double share)
{
  return along_x ? bounds.left + share * gw_bounds_width (bounds)
                 : bounds.top + share * gw_bounds_height (bounds);
}

static double
get_size (GwBounds bounds, gboolean along_x)
{
  return along_x ? gw_bounds_width (bounds) : gw_bounds_height (bounds);
}

static void
put (GwDiagram *diagram, GwDiagramItem *item, gboolean along_x, double share, double line)
{
  double by = line - get_line (item->bounds, along_x, share);

  gw_diagram_shift_item (diagram, item, along_x ? (GwPoint){ by, 0 } : (GwPoint){ 0, by });
  diagram->stale = TRUE;
}

static int
compare_along (const GwDiagramItem *a, const GwDiagramItem *b, gboolean along_x)
{
  double first = get_line (a->bounds, along_x, 0.5);
  double second = get_line (b->bounds, along_x, 0.5);

  return (first > second) - (first < second);
}

static int
compare_middles (gconstpointer a, gconstpointer b, gpointer along_x)
{
  const GwDiagramItem *first = *(GwDiagramItem *const *) a;
  const GwDiagramItem *second = *(GwDiagramItem *const *) b;
  int order = compare_along (first, second, *(gboolean *) along_x);

  return order != 0 ? order : compare_along (first, second, !*(gboolean *) along_x);
}

static GPtrArray *
sort_along (const GPtrArray *items, gboolean along_x)
{
  GPtrArray *order = g_ptr_array_copy ((GPtrArray *) items, NULL, NULL);

  g_ptr_array_sort_with_data (order, compare_middles, &along_x);
  return order;
}

/* The other items that a row along x, or else a column, would cross if it went on for ever. */
static GPtrArray *
list_obstacles (const GwDiagram *diagram, const GPtrArray *row, gboolean along_x)
{
  g_autoptr (GHashTable) members = g_hash_table_new (NULL, NULL);
  GwBounds all = gw_bounds_grow (gw_diagram_measure_items (row), MIN_GAP);
  GPtrArray *obstacles = g_ptr_array_new ();

  for (guint i = 0; i < row->len; i++)
    g_hash_table_add (members, row->pdata[i]);
  for (guint i = 1; i < diagram->items->len; i++)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      if (!g_hash_table_contains (members, item) &&
          get_line (item->bounds, !along_x, 0) < get_line (all, !along_x, 1) &&
          get_line (item->bounds, !along_x, 1) > get_line (all, !along_x, 0))
        g_ptr_array_add (obstacles, item);
    }
  g_ptr_array_sort_with_data (obstacles, compare_middles, &along_x);
  return obstacles;
}

/* Moves on those that lining up has brought onto another node, which would push them out of line.
 */
static void
spread (GwDiagram *diagram, const GPtrArray *row, gboolean along_x)
{
  g_autoptr (GPtrArray) obstacles = list_obstacles (diagram, row, along_x);
  double gap = along_x ? ROW_GAP : COLUMN_GAP;
  double end = -INFINITY;

  for (guint i = 0; i < row->len; i++)
    {
      GwDiagramItem *item = row->pdata[i];

      if (get_line (item->bounds, along_x, 0) < end + MIN_GAP)
        put (diagram, item, along_x, 0, end + gap);
      for (guint j = 0; j < obstacles->len; j++)
        {
          const GwDiagramItem *other = obstacles->pdata[j];

          if (other->parent == item->parent &&
              gw_bounds_overlap (gw_bounds_grow (other->bounds, MIN_GAP), item->bounds))
            put (diagram, item, along_x, 0, get_line (other->bounds, along_x, 1) + gap);
        }
      end = get_line (item->bounds, along_x, 1);
    }
}

void
gw_diagram_align (GwDiagram *diagram, const GPtrArray *items, gboolean along_x, double share)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Align"));
  g_autoptr (GPtrArray) order = sort_along (items, !along_x);
  double line = get_line (gw_diagram_measure_items (items), along_x, share);

  for (guint i = 0; i < items->len; i++)
    put (diagram, items->pdata[i], along_x, share, line);
  spread (diagram, order, !along_x);
  gw_diagram_write_positions (diagram, NULL);
  gw_history_commit (history);
}

void
gw_diagram_distribute (GwDiagram *diagram, const GPtrArray *items, gboolean along_x)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Distribute"));
  g_autoptr (GPtrArray) order = sort_along (items, along_x);
  GwBounds all = gw_diagram_measure_items (items);
  double line = get_line (all, along_x, 0);
  double spare = get_size (all, along_x);

  for (guint i = 0; i < order->len; i++)
    spare -= get_size (((GwDiagramItem *) order->pdata[i])->bounds, along_x);
  for (guint i = 0; i < order->len; i++)
    {
      GwDiagramItem *item = order->pdata[i];

      put (diagram, item, along_x, 0, line);
      line += get_size (item->bounds, along_x) + MAX (spare / (order->len - 1), MIN_GAP);
    }
  gw_diagram_write_positions (diagram, NULL);
  gw_history_commit (history);
}

void
gw_diagram_arrange (GwDiagram *diagram, const GwDiagramItem *parent)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Arrange"));
  g_autoptr (GPtrArray) nodes = gw_described_list (diagram->description, parent->node);

  for (guint i = 1; i < nodes->len; i++)
    gw_diagram_forget_position (diagram, nodes->pdata[i]);
  gw_history_commit (history);
}
