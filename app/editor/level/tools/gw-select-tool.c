#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/gw-level-objects.h"
#include "gw-level-tool.h"

typedef struct
{
  GwLevelTool tool;
  GwPoint grabbed_at;
  GwPoint origin; /* the object's, when it was grabbed */
  gboolean dragged;
} SelectTool;

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;
  const GwObject *object =
      gw_level_session_find_object (tool->session, pointer->pixels, pointer->reach);

  if (gw_level_session_is_asking (tool->session))
    {
      if (object != NULL)
        gw_level_session_answer (tool->session, object);
      return FALSE;
    }
  if (object != NULL)
    self->origin = object->origin;
  self->grabbed_at = pointer->pixels;
  self->dragged = FALSE;
  gw_level_session_select (tool->session, object != NULL ? object->node : NULL);
  return object != NULL;
}

static gboolean
may_move (GwLevelTool *tool, const GwObject *object)
{
  if (gw_level_session_get_world (tool->session) == NULL)
    return gw_level_session_check_layer (tool->session, object->layer);

  gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                     _ ("Stop the preview to move objects"));
  return FALSE;
}

static void
move (const GwObject *object, GwPoint origin)
{
  if (origin.x != gw_node_get_number (object->node, "x", 0))
    gw_node_set_number (object->node, "x", origin.x);
  if (origin.y != gw_node_get_number (object->node, "y", 0))
    gw_node_set_number (object->node, "y", origin.y);
}

/* Moves by whole cells from the nearest half cell, so that what lay on a cell's corner, edge or
 * centre still does. */
static double
snap (double start, double distance, int cell)
{
  return round (start * 2 / cell) * cell / 2 + round (distance / cell) * cell;
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;
  const GwLevel *level = gw_level_session_get_level (tool->session);
  const GwObject *object = gw_level_session_get_object (tool->session);
  double dx = pointer->pixels.x - self->grabbed_at.x;
  double dy = pointer->pixels.y - self->grabbed_at.y;

  if (object == NULL)
    return;
  if (!self->dragged && hypot (dx, dy) > pointer->reach)
    {
      self->dragged = TRUE;
      if (may_move (tool, object))
        gw_level_tool_begin (tool, _ ("Move Object"));
    }
  if (!tool->editing)
    return;

  if (pointer->modifiers & GDK_CONTROL_MASK)
    move (object, (GwPoint){ round (self->origin.x + dx), round (self->origin.y + dy) });
  else
    move (object, (GwPoint){ snap (self->origin.x, dx, level->tile_width),
                             snap (self->origin.y, dy, level->tile_height) });
}

/* Picking may open a page beside the level, which must not happen under a held button. */
static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  if (!tool->editing)
    gw_level_session_pick (tool->session);
}

static void
nudge (GwLevelTool *tool, const GwObject *object, int dx, int dy, GdkModifierType modifiers)
{
  GwHistory *history = gw_level_session_get_history (tool->session);
  GwPoint step = { dx, dy };

  if (!may_move (tool, object))
    return;
  if (!(modifiers & GDK_CONTROL_MASK))
    step = gw_level_cells_to_pixels (gw_level_session_get_level (tool->session), step);

  gw_history_begin (history, _ ("Move Object"));
  move (object, (GwPoint){ object->origin.x + step.x, object->origin.y + step.y });
  gw_history_commit_merging (history, object->node);
}

static void
delete_object (GwLevelTool *tool, const GwObject *object)
{
  if (!gw_level_session_check_layer (tool->session, object->layer))
    return;

  gw_level_tool_begin (tool, _ ("Delete Object"));
  gw_node_remove (object->node);
  gw_level_tool_commit (tool);
}

static gboolean
key_press (GwLevelTool *tool, guint keyval, GdkModifierType modifiers)
{
  const GwObject *object = gw_level_session_get_object (tool->session);
  int dx = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int dy = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (object == NULL || (modifiers & (GDK_SHIFT_MASK | GDK_ALT_MASK)))
    return FALSE;

  if (dx != 0 || dy != 0)
    nudge (tool, object, dx, dy, modifiers);
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
    delete_object (tool, object);
  else
    return FALSE;
  return TRUE;
}

static void
reset (GwLevelTool *tool)
{
  gw_level_session_answer (tool->session, NULL);
}

const GwLevelToolClass gw_select_tool_class = {
  .id = "select",
  .label = N_ ("Select Objects"),
  .hint = N_ ("Click an object to inspect it; drag to move it, with Ctrl to leave the grid"),
  .key = "s",
  .size = sizeof (SelectTool),
  .press = press,
  .drag = drag,
  .release = release,
  .key_press = key_press,
  .reset = reset,
};
