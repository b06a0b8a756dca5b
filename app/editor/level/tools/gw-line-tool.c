/* Draws polygons and polylines, a click for each point. Routes are those through cells' centres. */

#include <glib/gi18n-lib.h>

#include "gw-object-tool.h"
#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-object-edit.h"

typedef struct
{
  GwLevelTool tool;
  GArray *points; /* NULL between lines; the document is edited only when one ends */
} LineTool;

static void
reset (GwLevelTool *tool)
{
  g_clear_pointer (&((LineTool *) tool)->points, g_array_unref);
}

static GwPoint
get_point (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_object_tool_snap (tool, pointer->pixels, pointer->modifiers,
                              tool->klass == &gw_route_tool_class ? gw_level_snap_to_centre
                                                                  : gw_level_snap_to_corner);
}

static gboolean
is_on_point (LineTool *self, const GwPointer *pointer, guint index)
{
  GwPoint a = get_point (&self->tool, pointer);
  GwPoint b = g_array_index (self->points, GwPoint, index);

  return gw_point_distance (a, b) <= pointer->reach;
}

static void
finish (LineTool *self, GwObjectShape shape)
{
  g_autoptr (GArray) points = g_steal_pointer (&self->points);

  if (points->len < 2 || !gw_level_session_may_add_object (self->tool.session))
    return;

  GwLevelTool *tool = &self->tool;
  const GwLevel *level = gw_level_session_get_level (tool->session);
  GwPoint origin = g_array_index (points, GwPoint, 0);

  for (guint i = 0; i < points->len; i++)
    {
      GwPoint *point = &g_array_index (points, GwPoint, i);
      GwPoint stored = gw_point_subtract (gw_level_pixels_to_stored (level, *point),
                                          gw_level_pixels_to_stored (level, origin));

      *point = (GwPoint){ gw_round_coordinate (stored.x), gw_round_coordinate (stored.y) };
    }

  gw_level_tool_begin (tool, _ (tool->klass->label));
  GwNode *line = gw_level_session_add_object (
      tool->session, tool->klass == &gw_route_tool_class ? "route" : NULL, shape, origin, 0);
  gw_object_set_points (line, &g_array_index (points, GwPoint, 0), points->len);
  gw_object_tool_finish (tool, line);
}

/* The second press of a double click lands on the point that the first one made. */
static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  LineTool *self = (LineTool *) tool;
  GwPoint point = get_point (tool, pointer);

  if (pointer->button == GDK_BUTTON_SECONDARY && self->points != NULL)
    finish (self, GW_OBJECT_POLYLINE);
  if (pointer->button == GDK_BUTTON_SECONDARY || !gw_level_session_may_add_object (tool->session))
    return FALSE;
  if (self->points == NULL)
    self->points = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  guint n_points = self->points->len;
  if (n_points >= 3 && is_on_point (self, pointer, 0))
    finish (self, GW_OBJECT_POLYGON);
  else if (n_points == 0 || !is_on_point (self, pointer, n_points - 1))
    g_array_append_val (self->points, point);
  else if (n_points >= 2)
    finish (self, GW_OBJECT_POLYLINE);
  return FALSE;
}

static gboolean
key_press (GwLevelTool *tool, guint keyval, GdkModifierType modifiers)
{
  LineTool *self = (LineTool *) tool;

  if (self->points == NULL)
    return FALSE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    finish (self, GW_OBJECT_POLYLINE);
  else if (keyval == GDK_KEY_BackSpace && self->points->len > 0)
    g_array_set_size (self->points, self->points->len - 1);
  else
    return FALSE;
  return TRUE;
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  const GArray *points = ((LineTool *) tool)->points;

  if (points != NULL)
    gw_level_view_trace_points (view, points);
  if (pointer != NULL)
    {
      GwPoint next = get_point (tool, pointer);

      cairo_line_to (view->cr, next.x, next.y);
      gw_level_view_trace_dot (view, next, 3);
    }
  for (guint i = 0; points != NULL && i < points->len; i++)
    gw_level_view_trace_dot (view, g_array_index (points, GwPoint, i), i == 0 ? 6 : 3);
  gw_level_view_stroke (view, &view->accent);
}

#define LINE_TOOL                                                                                  \
  .hint = N_ ("Click each point; Enter or a double click ends, the first point closes the loop"),  \
  .flags = GW_TOOL_EDITS_OBJECTS | GW_TOOL_RIGHT_BUTTON, .size = sizeof (LineTool),                \
  .press = press, .key_press = key_press, .reset = reset, .draw = draw, .cursor = "crosshair",     \
  .make_options = gw_object_tool_make_options

const GwLevelToolClass gw_insert_polygon_tool_class = {
  .id = "insert-polygon",
  .label = N_ ("Insert Polygon"),
  .key = "p",
  LINE_TOOL,
};

const GwLevelToolClass gw_route_tool_class = {
  .id = "route",
  .label = N_ ("Draw Route"),
  .key = "l",
  LINE_TOOL,
};
