/* Draws a link from one cell to another, by a drag or by two clicks. */

#include <glib/gi18n-lib.h>

#include "gw-object-tool.h"
#include "level/gw-level-link.h"
#include "render/gw-link-drawing.h"

typedef struct
{
  GwLevelTool tool;
  gboolean started;
  GwCell from;
} LinkTool;

static GwCell
get_cell (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_level_clamp_cell (gw_level_session_get_level (tool->session), pointer->cell);
}

static void
reset (GwLevelTool *tool)
{
  ((LinkTool *) tool)->started = FALSE;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  LinkTool *self = (LinkTool *) tool;

  if (!self->started)
    self->from = get_cell (tool, pointer);
  self->started = gw_level_session_may_add_object (tool->session);
  return self->started;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  LinkTool *self = (LinkTool *) tool;
  GwCell to = get_cell (tool, pointer);

  if (to.x == self->from.x && to.y == self->from.y)
    return;

  self->started = FALSE;
  gw_level_tool_begin (tool, _ (tool->klass->label));
  gw_object_tool_finish (tool,
                         gw_level_session_add_line (tool->session, GW_CLASS_LINK, self->from, to));
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  const LinkTool *self = (LinkTool *) tool;

  if (!self->started && pointer == NULL)
    return;

  GwCell to = pointer != NULL ? get_cell (tool, pointer) : self->from;

  gw_link_draw (view->cr, view->level, self->started ? self->from : to, to, FALSE, view->zoom);
}

const GwLevelToolClass gw_link_tool_class = {
  .id = "link",
  .label = N_ ("Draw Link"),
  .hint = N_ ("Drag from one cell to another, for a teleporter, a ladder or a jump"),
  .key = "j",
  .flags = GW_TOOL_EDITS_OBJECTS,
  .size = sizeof (LinkTool),
  .press = press,
  .release = release,
  .reset = reset,
  .draw = draw,
  .cursor = "crosshair",
};
