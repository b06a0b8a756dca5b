#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/walkability/gw-walk-view.h"
#include "gw-level-tool.h"

typedef struct
{
  GwLevelTool tool;
  GwMarker marker; /* the one held last */
  gboolean holding;
  GwCell taken_from;
} PathTool;

static double
get_distance (GwLevelTool *tool, GwMarker marker, const GwPointer *pointer)
{
  GwPoint centre = gw_level_get_cell_centre (gw_level_session_get_level (tool->session),
                                             gw_path_probe_get_marker (tool->probe, marker));

  return hypot (centre.x - pointer->pixels.x, centre.y - pointer->pixels.y);
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  gw_path_probe_set_marker (tool->probe, ((PathTool *) tool)->marker, pointer->cell);
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  PathTool *self = (PathTool *) tool;
  gboolean start_is_nearer =
      get_distance (tool, GW_MARKER_START, pointer) < get_distance (tool, GW_MARKER_GOAL, pointer);

  if (!gw_path_probe_get_visible (tool->probe))
    {
      gw_path_probe_tell_refusal (tool->probe);
      return FALSE;
    }

  self->marker = start_is_nearer ? GW_MARKER_START : GW_MARKER_GOAL;
  self->taken_from = gw_path_probe_get_marker (tool->probe, self->marker);
  self->holding = TRUE;
  drag (tool, pointer);
  return TRUE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  ((PathTool *) tool)->holding = FALSE;
}

static void
reset (GwLevelTool *tool)
{
  PathTool *self = (PathTool *) tool;

  if (self->holding && gw_path_probe_get_visible (tool->probe))
    gw_path_probe_set_marker (tool->probe, self->marker, self->taken_from);
  self->holding = FALSE;
}

const GwLevelToolClass gw_path_tool_class = {
  .id = "path",
  .label = N_ ("Try a Path"),
  .hint = N_ ("Drag the two markers; the path stays while you paint"),
  .key = "k",
  .flags = GW_TOOL_SHOWS_PATH,
  .size = sizeof (PathTool),
  .press = press,
  .drag = drag,
  .release = release,
  .reset = reset,
  .make_options = gw_mover_button_new,
};
