#include "gw-diagram-test.h"

static gboolean
is_on_border (const GwDiagramItem *item, GwPoint point)
{
  GwBounds inner = gw_bounds_grow (item->bounds, -8);

  return gw_bounds_hold (gw_bounds_grow (item->bounds, 0.01), point) &&
         (!gw_bounds_hold (inner, point) ||
          fabs (point.y - item->bounds.top - item->text_size.y) < 0.01);
}

static void
check_items (const GwDiagram *diagram)
{
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      for (guint j = i + 1; j < diagram->items->len; j++)
        {
          const GwDiagramItem *other = diagram->items->pdata[j];

          if (gw_node_is_within (other->node, item->node))
            {
              g_assert_true (gw_bounds_enclose (item->bounds, other->bounds));
              g_assert_cmpfloat (other->bounds.top, >, item->bounds.top + item->text_size.y);
            }
          else
            g_assert_false (gw_bounds_overlap (item->bounds, other->bounds));
        }
    }
}

static void
check_arrow (const GwDiagram *diagram, const GwDiagramArrow *arrow)
{
  g_assert_true (is_on_border (arrow->from, arrow->curve.points[0]));
  g_assert_true (is_on_border (arrow->to, arrow->tip));

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (item->children->len > 0 && (gw_node_is_within (arrow->from->node, item->node) ||
                                      gw_node_is_within (arrow->to->node, item->node)))
        {
          GwBounds heading = item->bounds;

          heading.bottom = heading.top + item->text_size.y;
          g_assert_false (arrow->label != NULL && gw_bounds_overlap (heading, arrow->label_bounds));
          continue;
        }
      for (int step = 1; step < 200; step++)
        g_assert_false (gw_bounds_hold (gw_bounds_grow (item->bounds, -8),
                                        gw_curve_get_point (&arrow->curve, step / 200.0, NULL)));
      if (arrow->label != NULL)
        g_assert_false (gw_bounds_overlap (item->bounds, arrow->label_bounds));
    }

  for (guint i = 0; i < diagram->arrows->len && arrow->label != NULL; i++)
    {
      const GwDiagramArrow *other = diagram->arrows->pdata[i];

      if (other != arrow && other->label != NULL)
        g_assert_false (gw_bounds_overlap (other->label_bounds, arrow->label_bounds));
    }
}

void
gw_test_check_layout (GwDiagram *diagram)
{
  gw_diagram_update (diagram);
  g_assert_no_error (diagram->error);
  check_items (diagram);
  for (guint i = 0; i < diagram->arrows->len; i++)
    check_arrow (diagram, diagram->arrows->pdata[i]);
}
