/* Draws probes, and drags their ends. The document is edited only when a gesture ends. */

#include <glib/gi18n-lib.h>

#include "base/gw-point.h"
#include "editor/level/probes/gw-path-probe-edits.h"
#include "gw-level-tool.h"
#include "render/gw-path-drawing.h"

typedef struct
{
  GwLevelTool tool;
  gboolean holding; /* an end, or a start whose goal waits for a second click */
  GwNode *probe;    /* NULL for a new one */
  GwPathEnd held;
  GwCell ends[2];
  GwCell taken_from;
  gboolean moved;
} PathTool;

static GwPathProbes *
get_probes (GwLevelTool *tool)
{
  return gw_path_probes_get (tool->session);
}

static gboolean
is_same_cell (GwCell a, GwCell b)
{
  return a.x == b.x && a.y == b.y;
}

/* The nearest end under the pointer; of those on one cell, the selected probe's. */
static const GwPathReading *
find_end (GwLevelTool *tool, const GwPointer *pointer, GwPathEnd *found_end)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  const GPtrArray *readings = gw_path_probes_list (get_probes (tool));
  const GwPathReading *selected = gw_path_probes_get_selection (get_probes (tool));
  const GwPathReading *found = NULL;
  double zoom = GW_POINTER_REACH / pointer->reach;
  double least = gw_path_get_end_reach (level, zoom) / zoom;

  for (guint i = 0; i < readings->len; i++)
    for (GwPathEnd end = GW_PATH_END_START; end <= GW_PATH_END_GOAL; end++)
      {
        const GwPathReading *reading = readings->pdata[i];
        GwCell cell = end == GW_PATH_END_START ? reading->probe.from : reading->probe.to;
        double distance =
            is_same_cell (cell, pointer->cell)
                ? 0
                : gw_point_distance (gw_level_get_cell_centre (level, cell), pointer->pixels);

        if (reading->probe.object != NULL && gw_path_probes_shows (get_probes (tool), reading) &&
            (distance < least ||
             (distance == least && (found == NULL || found != selected || reading == found))))
          {
            least = distance;
            found = reading;
            *found_end = end;
          }
      }
  return found;
}

/* With Shift, a new probe can start on the end of another. */
static const GwPathReading *
find_grip (GwLevelTool *tool, const GwPointer *pointer, GwPathEnd *end)
{
  return (pointer->modifiers & GDK_SHIFT_MASK) ? NULL : find_end (tool, pointer, end);
}

static GwCell
get_cell (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_level_clamp_cell (gw_level_session_get_level (tool->session), pointer->cell);
}

static void
reset (GwLevelTool *tool)
{
  ((PathTool *) tool)->holding = FALSE;
  gw_path_probes_stop_trying (get_probes (tool));
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  PathTool *self = (PathTool *) tool;

  if (self->holding)
    return TRUE;

  self->held = GW_PATH_END_GOAL;
  self->moved = FALSE;
  self->taken_from = get_cell (tool, pointer);

  const GwPathReading *reading = find_grip (tool, pointer, &self->held);

  self->probe = reading != NULL ? reading->probe.object->node : NULL;
  self->ends[GW_PATH_END_START] = reading != NULL ? reading->probe.from : self->taken_from;
  self->ends[GW_PATH_END_GOAL] = reading != NULL ? reading->probe.to : self->taken_from;
  self->holding = gw_path_probe_may_edit (tool->session, reading != NULL ? &reading->probe : NULL);

  g_object_set (get_probes (tool), "show-probes", TRUE, NULL);
  gw_path_probes_select (get_probes (tool), self->probe);
  return self->holding;
}

/* A click on the rim of a marker, which may be several cells wide, must not move it. */
static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  PathTool *self = (PathTool *) tool;
  GwCell cell = get_cell (tool, pointer);

  if (is_same_cell (cell, self->taken_from))
    return;

  self->moved = TRUE;
  self->ends[self->held] = self->taken_from = cell;
  gw_path_probes_try (get_probes (tool), self->probe, self->ends[0], self->ends[1]);
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  PathTool *self = (PathTool *) tool;

  if (self->probe != NULL && self->moved)
    gw_path_probe_move (tool->session, self->probe, self->ends[0], self->ends[1]);
  gw_path_probes_stop_trying (get_probes (tool));

  self->holding = self->probe == NULL && is_same_cell (self->ends[0], self->ends[1]);
  if (self->probe == NULL && !self->holding)
    gw_path_probe_add (tool->session, self->ends[0], self->ends[1]);
}

static gboolean
key_press (GwLevelTool *tool, guint keyval, GdkModifierType modifiers)
{
  const GwPathReading *selected = gw_path_probes_get_selection (get_probes (tool));

  if (selected == NULL)
    return FALSE;

  if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
    gw_path_probe_remove (tool->session, selected->probe.object->node);
  else if (keyval == GDK_KEY_Escape)
    gw_path_probes_select (get_probes (tool), NULL);
  else
    return FALSE;
  return TRUE;
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  const PathTool *self = (PathTool *) tool;

  if (!self->holding || self->probe != NULL || !is_same_cell (self->ends[0], self->ends[1]))
    return;

  if (pointer != NULL)
    {
      GwPoint start = gw_level_get_cell_centre (view->level, self->ends[0]);
      GwPoint goal = gw_level_get_cell_centre (view->level, get_cell (tool, pointer));

      cairo_move_to (view->cr, start.x, start.y);
      cairo_line_to (view->cr, goal.x, goal.y);
      gw_level_view_stroke (view, &view->accent);
      gw_path_draw_end (view->cr, view->level, get_cell (tool, pointer), GW_PATH_END_GOAL,
                        view->zoom);
    }
  gw_path_draw_end (view->cr, view->level, self->ends[0], GW_PATH_END_START, view->zoom);
}

static const char *
get_cursor (GwLevelTool *tool, const GwPointer *pointer)
{
  const PathTool *self = (PathTool *) tool;
  GwPathEnd end;

  if (self->holding)
    return self->probe != NULL ? "grabbing" : "crosshair";
  return find_grip (tool, pointer, &end) != NULL ? "grab" : "crosshair";
}

static GtkWidget *
make_options (GwLevelSession *session)
{
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "list-probes", "label", _ ("List Probes"),
                       "action-name", "level.list-probes", "focus-on-click", FALSE, "has-frame",
                       FALSE, NULL);
}

const GwLevelToolClass gw_path_tool_class = {
  .id = "path",
  .label = N_ ("Probe Paths"),
  .hint = N_ ("Drag from a start to a goal, or drag an end; the path stays while you paint"),
  .key = "k",
  .size = sizeof (PathTool),
  .press = press,
  .drag = drag,
  .release = release,
  .key_press = key_press,
  .reset = reset,
  .draw = draw,
  .get_cursor = get_cursor,
  .make_options = make_options,
};
