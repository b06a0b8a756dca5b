/* Moves items in the picture, and makes their arrows follow. */

#include "render/diagram/gw-diagram-private.h"

static void
shift_arrow (GwDiagramArrow *arrow, GwPoint by)
{
  gw_curve_shift (&arrow->curve, by);
  arrow->tip = gw_point_along (arrow->tip, by, 1);
  arrow->label_bounds = gw_bounds_shift (arrow->label_bounds, by);
}

void
gw_diagram_shift_item (GwDiagram *diagram, GwDiagramItem *item, GwPoint by)
{
  for (guint i = item->index; i < item->end; i++)
    {
      GwDiagramItem *moved = diagram->items->pdata[i];

      moved->anchor = gw_point_along (moved->anchor, by, 1);
      moved->bounds = gw_bounds_shift (moved->bounds, by);
      for (guint j = 0; j < moved->arrows->len; j++)
        shift_arrow (moved->arrows->pdata[j], by);
    }
}

void
gw_diagram_drag_items (GwDiagram *diagram, const GPtrArray *items, GwPoint by)
{
  g_autoptr (GPtrArray) stretched = g_ptr_array_new ();
  g_autofree gboolean *moves = g_new0 (gboolean, diagram->items->len);
  gboolean begun = diagram->stale;

  diagram->stale = TRUE;
  diagram->dragged_by = gw_point_along (diagram->dragged_by, by, 1);
  for (guint i = 0; i < items->len; i++)
    moves[((const GwDiagramItem *) items->pdata[i])->index] = TRUE;

  for (guint i = 1; i < diagram->items->len; i++)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      if (moves[i] && !moves[item->parent->index])
        gw_diagram_shift_item (diagram, item, by);
      moves[i] |= moves[item->parent->index];
      /* The picture of what is carried moves as one. */
      if (begun && item->dragged != moves[i])
        g_clear_pointer (&diagram->layers, gw_diagram_layers_free);
      item->dragged |= moves[i];
    }

  for (guint i = 0; i < diagram->items->len; i++)
    {
      const GPtrArray *arrows = ((const GwDiagramItem *) diagram->items->pdata[i])->arrows;

      for (guint j = 0; j < arrows->len && !moves[i]; j++)
        {
          GwDiagramArrow *arrow = arrows->pdata[j];

          if (moves[arrow->from->index] && moves[arrow->to->index])
            shift_arrow (arrow, by);
          else if (moves[arrow->from->index] || moves[arrow->to->index])
            g_ptr_array_add (stretched, arrow);
        }
    }

  if (!gw_diagram_is_tree (diagram))
    gw_diagram_route (diagram, diagram->root, stretched, TRUE);
  else
    for (guint i = 0; i < stretched->len; i++)
      gw_diagram_link_child (stretched->pdata[i]);
}
