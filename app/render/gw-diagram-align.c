#include "render/gw-diagram-align.h"

#include <glib/gi18n-lib.h>

#include "render/gw-diagram-edit-private.h"

#define MIN_GAP 24.0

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

void
gw_diagram_align (GwDiagram *diagram, const GPtrArray *items, gboolean along_x, double share)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Align"));
  double line = get_line (gw_diagram_measure_items (items), along_x, share);

  for (guint i = 0; i < items->len; i++)
    put (diagram, items->pdata[i], along_x, share, line);
  gw_diagram_write_positions (diagram, NULL);
  gw_history_commit (history);
}

static int
compare_middles (gconstpointer a, gconstpointer b, gpointer along_x)
{
  double first = get_line ((*(GwDiagramItem *const *) a)->bounds, *(gboolean *) along_x, 0.5);
  double second = get_line ((*(GwDiagramItem *const *) b)->bounds, *(gboolean *) along_x, 0.5);

  return (first > second) - (first < second);
}

void
gw_diagram_distribute (GwDiagram *diagram, const GPtrArray *items, gboolean along_x)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Distribute"));
  g_autoptr (GPtrArray) order = g_ptr_array_copy ((GPtrArray *) items, NULL, NULL);
  GwBounds all = gw_diagram_measure_items (items);
  double line = get_line (all, along_x, 0);
  double spare = get_size (all, along_x);

  g_ptr_array_sort_with_data (order, compare_middles, &along_x);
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
