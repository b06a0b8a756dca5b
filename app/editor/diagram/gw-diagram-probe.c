#include "gw-diagram-probe.h"

#include "plugin/gw-described.h"

static const char *
get_title (const GwDiagram *diagram, const GwDiagramItem *item)
{
  return item->titled ? gw_described_get_title (diagram->description, item->node)
                      : gw_diagram_item_get_heading (item);
}

static char *
name_arrow (const GwDiagram *diagram, const GwDiagramArrow *arrow)
{
  return g_strconcat (get_title (diagram, arrow->from), ">", get_title (diagram, arrow->to), NULL);
}

static const GwDiagramItem *
find_item (const GwDiagram *diagram, const char *title)
{
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (g_strcmp0 (get_title (diagram, item), title) == 0 ||
          g_str_equal (gw_diagram_item_get_heading (item), title))
        return item;
    }
  return NULL;
}

static gboolean
locate_node (GwDiagramView *view, const char *title, GwBounds *bounds)
{
  const GwDiagramItem *item = find_item (gw_diagram_view_get_diagram (view), title);

  if (item != NULL)
    *bounds =
        gw_diagram_item_get_line_bounds (item, &g_array_index (item->lines, GwDiagramLine, 0));
  return item != NULL;
}

static gboolean
locate_handle (GwDiagramView *view, const char *title, GwBounds *bounds)
{
  const GwDiagramItem *item = find_item (gw_diagram_view_get_diagram (view), title);
  GwPoint at;

  if (item == NULL || !gw_diagram_view_get_handle (view, item, &at))
    return FALSE;
  *bounds = gw_bounds_round (at, 4, 4);
  return TRUE;
}

static gboolean
locate_border (GwDiagramView *view, const char *title, GwBounds *bounds)
{
  const GwDiagramItem *item = find_item (gw_diagram_view_get_diagram (view), title);

  if (item != NULL)
    *bounds =
        gw_bounds_round ((GwPoint){ item->bounds.right, gw_bounds_centre (item->bounds).y }, 2, 2);
  return item != NULL;
}

static gboolean
locate_fold (GwDiagramView *view, const char *title, GwBounds *bounds)
{
  const GwDiagram *diagram = gw_diagram_view_get_diagram (view);
  const GwDiagramItem *item = find_item (diagram, title);

  return item != NULL && gw_diagram_get_fold_mark (diagram, item, bounds);
}

static gboolean
locate_point (GwDiagramView *view, const char *text, GwBounds *bounds)
{
  char *end;
  double x = g_ascii_strtod (text, &end);

  if (*end != ',')
    return FALSE;
  *bounds = gw_bounds_round ((GwPoint){ x, g_ascii_strtod (end + 1, NULL) }, 2, 2);
  return TRUE;
}

static gboolean
locate_detail (GwDiagramView *view, const char *text, GwBounds *bounds)
{
  const GPtrArray *items = gw_diagram_view_get_diagram (view)->items;

  for (guint i = 1; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      for (guint j = 1; j < item->lines->len; j++)
        {
          const GwDiagramLine *line = &g_array_index (item->lines, GwDiagramLine, j);

          *bounds = gw_diagram_item_get_line_bounds (item, line);
          if (g_str_equal (pango_layout_get_text (line->layout), text))
            return TRUE;
        }
    }
  return FALSE;
}

static const GwDiagramArrow *
find_arrow (const GwDiagram *diagram, const char *ends)
{
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      g_autofree char *name = name_arrow (diagram, diagram->arrows->pdata[i]);

      if (g_str_equal (name, ends))
        return diagram->arrows->pdata[i];
    }
  return NULL;
}

static gboolean
locate_edge (GwDiagramView *view, const char *ends, GwBounds *bounds)
{
  const GwDiagramArrow *arrow = find_arrow (gw_diagram_view_get_diagram (view), ends);

  if (arrow != NULL)
    *bounds = gw_diagram_arrow_get_bounds (arrow);
  return arrow != NULL;
}

static gboolean
locate_head (GwDiagramView *view, const char *ends, GwBounds *bounds)
{
  const GwDiagramArrow *arrow = find_arrow (gw_diagram_view_get_diagram (view), ends);

  if (arrow != NULL)
    *bounds = gw_bounds_round (arrow->tip, 4, 4);
  return arrow != NULL;
}

static gboolean
locate_tail (GwDiagramView *view, const char *ends, GwBounds *bounds)
{
  const GwDiagramArrow *arrow = find_arrow (gw_diagram_view_get_diagram (view), ends);

  if (arrow != NULL)
    *bounds = gw_bounds_round (arrow->curve.points[0], 4, 4);
  return arrow != NULL;
}

/* First the spots with room for a node and its arrows, then any that can be clicked. */
static gboolean
locate_blank (GwDiagramView *view, const char *number, GwBounds *bounds)
{
  static const struct
  {
    int margin;
    int step;
    double width;
    double height;
  } passes[] = { { 90, 150, 200, 170 }, { 12, 41, 24, 28 } };
  const GwDiagram *diagram = gw_diagram_view_get_diagram (view);
  guint64 left = g_ascii_strtoull (number, NULL, 10);
  int width = gtk_widget_get_width (GTK_WIDGET (view));
  int height = gtk_widget_get_height (GTK_WIDGET (view));

  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    for (int y = passes[i].margin; y < height - 70; y += passes[i].step)
      for (int x = passes[i].margin; x < width - passes[i].margin * 2 / 3; x += passes[i].step)
        {
          *bounds = gw_bounds_round (gw_diagram_view_to_diagram (view, x, y), passes[i].width,
                                     passes[i].height);
          if (gw_diagram_is_free (diagram, *bounds, diagram->root) && left-- == 0)
            return TRUE;
        }
  return FALSE;
}

gboolean
gw_diagram_probe_locate (GwDiagramView *view, const char *name, graphene_rect_t *rect)
{
  static const struct
  {
    const char *prefix;
    gboolean (*locate) (GwDiagramView *view, const char *name, GwBounds *bounds);
  } places[] = {
    { "node:", locate_node },     { "handle:", locate_handle }, { "detail:", locate_detail },
    { "edge:", locate_edge },     { "head:", locate_head },     { "blank:", locate_blank },
    { "border:", locate_border }, { "fold:", locate_fold },     { "point:", locate_point },
    { "tail:", locate_tail },
  };
  GwBounds bounds;

  if (gw_diagram_view_get_diagram (view)->placing)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (g_str_has_prefix (name, places[i].prefix) &&
        places[i].locate (view, name + strlen (places[i].prefix), &bounds))
      {
        bounds = gw_diagram_view_to_widget (view, bounds);
        graphene_rect_init (rect, bounds.left, bounds.top, gw_bounds_width (bounds),
                            gw_bounds_height (bounds));
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_any (GwDiagramView *view, const GwNode *node)
{
  return TRUE;
}

static char *
list_titles (GwDiagramView *view,
             gboolean (*test) (GwDiagramView *view, const GwNode *node),
             gboolean with_edges)
{
  const GwDiagram *diagram = gw_diagram_view_get_diagram (view);
  GString *list = g_string_new (NULL);

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (test (view, item->node))
        g_string_append_printf (list, "%s%s", list->len > 0 ? "," : "", get_title (diagram, item));
      for (guint j = 0; with_edges && j < item->lines->len; j++)
        {
          const GwNode *edge = g_array_index (item->lines, GwDiagramLine, j).edge;

          if (edge != NULL && test (view, edge))
            g_string_append_printf (list, "%s%s>", list->len > 0 ? "," : "",
                                    get_title (diagram, item));
        }
    }

  for (guint i = 0; i < diagram->arrows->len && with_edges && !gw_diagram_is_tree (diagram); i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];
      g_autofree char *name = name_arrow (diagram, arrow);

      if (test (view, arrow->node))
        g_string_append_printf (list, "%s%s", list->len > 0 ? "," : "", name);
    }
  return g_string_free (list, FALSE);
}

static gboolean
has_status (GwDiagramView *view, const GwNode *node, GwStatus wanted)
{
  GwStatus status;

  return gw_diagram_view_get_outcome (view, node, &status) && status == wanted;
}

static gboolean
is_running (GwDiagramView *view, const GwNode *node)
{
  return has_status (view, node, GW_STATUS_RUNNING);
}

static gboolean
has_succeeded (GwDiagramView *view, const GwNode *node)
{
  return has_status (view, node, GW_STATUS_SUCCESS);
}

static gboolean
has_failed (GwDiagramView *view, const GwNode *node)
{
  return has_status (view, node, GW_STATUS_FAILURE);
}

char *
gw_diagram_probe_query (GwDiagramView *view, const char *name)
{
  if (g_str_equal (name, "running"))
    return list_titles (view, is_running, FALSE);
  if (g_str_equal (name, "succeeded"))
    return list_titles (view, has_succeeded, FALSE);
  if (g_str_equal (name, "failed"))
    return list_titles (view, has_failed, FALSE);
  if (g_str_equal (name, "lit"))
    return list_titles (view, gw_diagram_view_is_lit, FALSE);
  if (g_str_equal (name, "selected"))
    return list_titles (view, gw_diagram_view_is_selected, TRUE);
  if (g_str_equal (name, "nodes"))
    return list_titles (view, is_any, FALSE);
  if (g_str_equal (name, "badges"))
    return list_titles (view, gw_diagram_view_has_problem, TRUE);
  if (g_str_equal (name, "breakpoints"))
    return list_titles (view, gw_diagram_view_has_breakpoint, TRUE);
  if (g_str_equal (name, "at-step"))
    return list_titles (view, gw_diagram_view_is_at_step, TRUE);
  if (g_str_equal (name, "diagram-zoom"))
    return g_strdup_printf ("%.0f", 100 * gw_diagram_view_get_zoom (view));
  return NULL;
}
