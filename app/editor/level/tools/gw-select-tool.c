/* Selects, moves, stretches and rotates objects. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/objects/gw-sight-handles.h"
#include "editor/level/play/gw-body-drag.h"
#include "gw-object-tool.h"

#define ROTATION_STEP 15

typedef enum
{
  MODE_NONE,
  MODE_BAND,
  MODE_MOVE,
  MODE_HANDLE,
} Mode;

typedef struct
{
  GwLevelTool tool;
  Mode mode;
  GwObjectDrag drag;
  GwNode *pressed; /* the object under the press, or NULL */
  gboolean adding; /* to the selection */
  gboolean wants_menu;
  const GwHandle *handle;
  GwObjectFrame frame;
  GwBox band;
  GwSightDrag sight;
  GwBodyDrag body;
} SelectTool;

static const GwHandle *
find_handle (GwLevelTool *tool, const GwPointer *pointer, GwObjectFrame *frame)
{
  if (!gw_handles_get_frame (tool->session, frame))
    return NULL;
  return gw_handles_find (frame, pointer->pixels, pointer->reach / GW_POINTER_REACH);
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;
  const GwObject *object =
      gw_level_session_find_object (tool->session, pointer->pixels, pointer->reach);
  gboolean primary = pointer->button == GDK_BUTTON_PRIMARY;

  if (gw_level_session_is_asking (tool->session))
    {
      if (object != NULL || !primary)
        gw_level_session_answer (tool->session, primary ? object : NULL);
      return FALSE;
    }

  if (gw_body_drag_press (&self->body, tool->session, pointer))
    return TRUE;

  gw_object_drag_start (&self->drag, pointer->pixels);
  self->pressed = object != NULL ? object->node : NULL;
  self->adding = primary && (pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK));
  self->handle = primary ? find_handle (tool, pointer, &self->frame) : NULL;
  self->wants_menu = !primary;
  self->mode = MODE_NONE;

  if (gw_sight_drag_start (&self->sight, tool, pointer))
    return TRUE;
  if (object != NULL && self->handle == NULL && !self->adding &&
      !gw_level_session_is_selected (tool->session, object))
    gw_level_session_select (tool->session, object->node);
  return TRUE;
}

static void
depart (SelectTool *self, const GwPointer *pointer)
{
  GwLevelSession *session = self->tool.session;
  const GwObject *object =
      self->pressed != NULL
          ? gw_level_find_object (gw_level_session_get_level (session), self->pressed)
          : NULL;

  if (self->handle == NULL && (object == NULL || object->layer->locked ||
                               (self->adding && (pointer->modifiers & GDK_SHIFT_MASK))))
    {
      self->mode = MODE_BAND;
      return;
    }

  if (self->handle == NULL && !gw_level_session_is_selected (session, object))
    gw_level_session_select (session, self->pressed);
  if (gw_object_drag_take (&self->drag, session))
    self->mode = self->handle != NULL ? MODE_HANDLE : MODE_MOVE;
}

/* The object under the pointer snaps, and the rest keep their distance from it. */
static void
move (SelectTool *self, const GwPointer *pointer)
{
  const GwObjectDrag *drag = &self->drag;
  const GwObject *lead = gw_level_find_object (drag->level, self->pressed);
  GwPoint shift = gw_object_drag_get_shift (drag, self->tool.session, pointer, lead,
                                            gw_object_get_axes (drag->level, lead).corner);

  gw_object_tool_restart (&self->tool, _ ("Move Objects"));
  for (guint i = 0; i < drag->objects->len; i++)
    gw_object_move (drag->level, drag->objects->pdata[i], shift);
}

static void
stretch (SelectTool *self, const GwPointer *pointer)
{
  const GwObjectDrag *drag = &self->drag;
  GwPoint handle = self->handle->place;
  GwPoint target = gw_point_add (gw_object_frame_get_point (&self->frame, handle),
                                 gw_point_subtract (pointer->pixels, drag->start));
  GwPoint factors = gw_object_frame_measure_stretch (
      &self->frame, handle,
      gw_object_tool_snap (&self->tool, target, pointer->modifiers, gw_level_snap_to_corner),
      (pointer->modifiers & GDK_SHIFT_MASK) != 0);

  gw_object_tool_restart (&self->tool, _ ("Resize Objects"));
  for (guint i = 0; i < drag->objects->len; i++)
    gw_object_stretch (drag->level, drag->objects->pdata[i], &self->frame, handle, factors);
}

static double
get_bearing (GwPoint from, GwPoint to)
{
  return atan2 (to.y - from.y, to.x - from.x) * 180 / G_PI;
}

/* One object ends on a round angle; several turn by one. */
static void
rotate (SelectTool *self, const GwPointer *pointer)
{
  const GwObjectDrag *drag = &self->drag;
  GwPoint pivot = gw_object_frame_get_point (&self->frame, (GwPoint){ 0.5, 0.5 });
  double step = (pointer->modifiers & GDK_CONTROL_MASK) ? ROTATION_STEP : 1;
  double base = drag->objects->len == 1 ? ((GwObject *) drag->objects->pdata[0])->rotation : 0;
  double angle = base + get_bearing (pivot, pointer->pixels) - get_bearing (pivot, drag->start);

  gw_object_tool_restart (&self->tool, _ ("Rotate Objects"));
  for (guint i = 0; i < drag->objects->len; i++)
    gw_object_rotate (drag->level, drag->objects->pdata[i], pivot,
                      round (angle / step) * step - base);
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (self->body.object != 0)
    gw_body_drag_move (&self->body, tool->session, pointer);
  else if (self->sight.handle != GW_SIGHT_HANDLE_NONE)
    gw_sight_drag_update (&self->sight, tool, pointer);
  if (self->body.object != 0 || self->sight.handle != GW_SIGHT_HANDLE_NONE ||
      pointer->button != GDK_BUTTON_PRIMARY)
    return;
  if (gw_object_drag_departs (&self->drag, pointer))
    depart (self, pointer);

  if (self->mode == MODE_BAND)
    self->band = gw_box_from_corners (self->drag.start, pointer->pixels);
  else if (self->mode == MODE_MOVE)
    move (self, pointer);
  else if (self->mode == MODE_HANDLE && self->handle->rotates)
    rotate (self, pointer);
  else if (self->mode == MODE_HANDLE)
    stretch (self, pointer);
}

static GPtrArray *
list_selected_nodes (GwLevelSession *session)
{
  GPtrArray *nodes = gw_level_session_list_objects (session);

  for (guint i = 0; i < nodes->len; i++)
    nodes->pdata[i] = ((GwObject *) nodes->pdata[i])->node;
  return nodes;
}

static void
end_band_or_click (SelectTool *self)
{
  GwLevelSession *session = self->tool.session;
  g_autoptr (GPtrArray) nodes = self->adding ? list_selected_nodes (session) : g_ptr_array_new ();

  if (self->mode == MODE_BAND)
    g_ptr_array_extend_and_steal (nodes, gw_level_session_find_objects (session, &self->band));
  else if (self->pressed != NULL && !g_ptr_array_remove (nodes, self->pressed))
    g_ptr_array_add (nodes, self->pressed);
  gw_level_session_select_many (session, nodes);

  /* Picking may open a page beside the level, which must not happen under a held button. */
  if (self->mode != MODE_BAND && !self->adding && self->pressed != NULL)
    gw_level_session_pick (session);
}

static void
reset (GwLevelTool *tool)
{
  SelectTool *self = (SelectTool *) tool;

  self->mode = MODE_NONE;
  self->sight.handle = GW_SIGHT_HANDLE_NONE;
  gw_object_drag_clear (&self->drag);
  gw_body_drag_cancel (&self->body, tool->session);
  gw_level_session_answer (tool->session, NULL);
}

/* A handle is only ever dragged, so a click on it is meant for what lies beneath. */
static void
release_sight_handle (SelectTool *self)
{
  if (!self->sight.moved && self->pressed != NULL)
    end_band_or_click (self);
  else
    gw_level_tool_commit ((GwLevelTool *) self);
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (self->body.object != 0)
    gw_body_drag_release (&self->body, tool->session);
  else if (self->sight.handle != GW_SIGHT_HANDLE_NONE)
    release_sight_handle (self);
  else if (self->wants_menu)
    gw_level_session_show_object_menu (tool->session);
  else if (self->mode == MODE_BAND ||
           (!self->drag.moved && (self->handle == NULL || self->pressed != NULL)))
    end_band_or_click (self);
  reset (tool);
}

static gboolean
nudge (GwLevelTool *tool, const GwObject *lead, guint keyval, GdkModifierType modifiers)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  GwHistory *history = gw_level_session_get_history (tool->session);
  GwPoint shift;

  if (!gw_object_tool_get_nudge (tool, keyval, modifiers, gw_object_get_axes (level, lead).corner,
                                 &shift))
    return FALSE;

  g_autoptr (GPtrArray) objects = gw_level_session_list_editable (tool->session);
  gw_history_begin (history, _ ("Move Objects"));
  for (guint i = 0; objects != NULL && i < objects->len; i++)
    gw_object_move (level, objects->pdata[i], shift);
  gw_history_commit_merging (history, lead->node);
  return TRUE;
}

/* With other tools in hand, these keys turn the stamp. */
static const char *
find_command (guint keyval, gboolean shifted)
{
  switch (gdk_keyval_to_lower (keyval))
    {
    case GDK_KEY_x:
      return "level.flip-objects-horizontally";
    case GDK_KEY_y:
      return "level.flip-objects-vertically";
    case GDK_KEY_z:
      return shifted ? "level.rotate-objects-left" : "level.rotate-objects-right";
    case GDK_KEY_BackSpace:
      return "level.delete-objects";
    default:
      return NULL;
    }
}

static gboolean
key_press (GwLevelTool *tool, guint keyval, GdkModifierType modifiers)
{
  const char *command = find_command (keyval, (modifiers & GDK_SHIFT_MASK) != 0);

  if (!gw_level_session_holds_objects (tool->session))
    return FALSE;
  if (command != NULL && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return gtk_widget_activate_action (gw_level_session_get_page (tool->session), command, NULL);
  return nudge (tool, gw_level_session_get_object (tool->session), keyval, modifiers);
}

/* Outlines what a click would take. */
static void
draw_hover (const GwLevelView *view, const GwPointer *pointer)
{
  const GwObject *object =
      gw_level_session_find_object (view->session, pointer->pixels, pointer->reach);
  GdkRGBA faint = view->accent;

  if (object == NULL || gw_level_session_is_selected (view->session, object))
    return;

  faint.alpha = gw_level_session_is_asking (view->session) ? 1 : 0.4f;
  gw_level_view_trace_object (view, object);
  gw_level_view_stroke (view, &faint);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;
  gboolean hovering = pointer != NULL && pointer->button == 0;
  GwObjectFrame frame;
  const GwHandle *lit = hovering ? find_handle (tool, pointer, &frame) : NULL;

  if (hovering && lit == NULL &&
      (gw_level_session_get_world (tool->session) == NULL ||
       gw_level_session_is_asking (tool->session)))
    draw_hover (view, pointer);
  if (self->mode == MODE_BAND)
    gw_level_view_draw_band (view, &self->band);
  else if (self->mode == MODE_NONE && gw_handles_get_frame (tool->session, &frame))
    gw_handles_draw (view, &frame, lit);
  if (self->mode == MODE_NONE)
    gw_sight_handles_draw (view, &self->sight, pointer);
}

static const char *
get_cursor (GwLevelTool *tool, const GwPointer *pointer)
{
  static const char *const arrows[] = { "ew-resize", "nwse-resize", "ns-resize", "nesw-resize" };
  SelectTool *self = (SelectTool *) tool;
  GwObjectFrame frame = self->frame;
  const GwHandle *handle =
      pointer->button != 0 ? self->handle : find_handle (tool, pointer, &frame);

  if (gw_level_session_is_asking (tool->session))
    return "crosshair";
  if (self->sight.handle != GW_SIGHT_HANDLE_NONE)
    return "grabbing";
  if (pointer->button == 0 &&
      gw_sight_handles_find (tool->session, pointer) != GW_SIGHT_HANDLE_NONE)
    return "grab";
  if (self->body.object != 0)
    return "grabbing";
  if (handle == NULL && pointer->button == 0 && gw_body_drag_find (tool->session, pointer) != 0)
    return "grab";
  if (handle == NULL)
    return self->mode == MODE_MOVE ? "move" : NULL;
  if (handle->rotates)
    return pointer->button != 0 ? "grabbing" : "grab";

  GwPoint outward = { handle->place.x - 0.5, handle->place.y - 0.5 };
  double bearing = get_bearing (frame.corner, gw_object_frame_to_pixels (&frame, outward));
  return arrows[(lround (bearing / 45) + 4) % 4];
}

const GwLevelToolClass gw_select_tool_class = {
  .id = "select",
  .label = N_ ("Select Objects"),
  .hint =
      N_ ("Click or drag round objects; drag them to move, or their handles to resize and rotate"),
  .key = "s",
  .flags = GW_TOOL_EDITS_OBJECTS | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (SelectTool),
  .press = press,
  .drag = drag,
  .release = release,
  .key_press = key_press,
  .reset = reset,
  .draw = draw,
  .get_cursor = get_cursor,
  .make_options = gw_object_tool_make_options,
};
