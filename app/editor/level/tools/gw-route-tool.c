#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/gw-level-objects.h"
#include "gw-level-tool.h"
#include "level/gw-level-edit.h"

typedef struct
{
  GwLevelTool tool;
  GArray *points; /* NULL between routes; the document is edited only when one ends */
} RouteTool;

static void
reset (GwLevelTool *tool)
{
  g_clear_pointer (&((RouteTool *) tool)->points, g_array_unref);
}

static GwPoint
get_point (GwLevelTool *tool, const GwPointer *pointer)
{
  if (pointer->modifiers & GDK_CONTROL_MASK)
    return pointer->pixels;
  return gw_level_get_cell_centre (gw_level_session_get_level (tool->session), pointer->cell);
}

static gboolean
is_on_point (RouteTool *self, const GwPointer *pointer, guint index)
{
  GwPoint a = get_point (&self->tool, pointer);
  GwPoint b = g_array_index (self->points, GwPoint, index);

  return hypot (a.x - b.x, a.y - b.y) <= pointer->reach;
}

static void
finish (RouteTool *self, GwObjectShape shape)
{
  g_autoptr (GArray) points = g_steal_pointer (&self->points);

  if (points->len < 2)
    return;

  GwPoint origin = g_array_index (points, GwPoint, 0);
  for (guint i = 0; i < points->len; i++)
    {
      g_array_index (points, GwPoint, i).x -= origin.x;
      g_array_index (points, GwPoint, i).y -= origin.y;
    }

  gw_level_tool_begin (&self->tool, _ ("Draw Route"));
  GwNode *route = gw_level_session_add_object (self->tool.session, "route", shape, origin, 0);
  if (route != NULL)
    gw_object_set_points (route, &g_array_index (points, GwPoint, 0), points->len);
  gw_level_tool_commit (&self->tool);
  if (route != NULL)
    gw_level_session_select (self->tool.session, route);
}

static gboolean
start (RouteTool *self)
{
  const GwLayer *layer = gw_level_session_get_layer (self->tool.session);

  if (layer != NULL && layer->kind == GW_LAYER_OBJECTS &&
      !gw_level_session_check_layer (self->tool.session, layer))
    return FALSE;
  self->points = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  return TRUE;
}

/* The second press of a double click lands on the point that the first one made. */
static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  RouteTool *self = (RouteTool *) tool;
  GwPoint point = get_point (tool, pointer);

  if (self->points == NULL && !start (self))
    return FALSE;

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
  RouteTool *self = (RouteTool *) tool;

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
  const GArray *points = ((RouteTool *) tool)->points;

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

const GwLevelToolClass gw_route_tool_class = {
  .id = "route",
  .label = N_ ("Draw Route"),
  .hint = N_ ("Click each point; Enter or a double click ends, the first point closes the loop"),
  .key = "l",
  .size = sizeof (RouteTool),
  .press = press,
  .key_press = key_press,
  .reset = reset,
  .draw = draw,
};
