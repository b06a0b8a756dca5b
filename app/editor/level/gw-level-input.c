/* How the canvas hands the pointer and keys to its tool, or pans and zooms with them. */

#include "gw-level-canvas-private.h"

#include <math.h>

/* In the widget's pixels. */
#define SCROLL_STEP 64

static const GwLevel *
get_level (GwLevelCanvas *self)
{
  return gw_level_session_get_level (self->session);
}

GwViewport
gw_level_canvas_get_tool_viewport (GwLevelCanvas *self)
{
  return gw_level_scene_get_layer_viewport (&self->scene,
                                            self->scene.tool->klass->flags & GW_TOOL_EDITS_TILES);
}

/* How far the tool's layer is displaced in the widget. */
static GwPoint
get_layer_shift (GwLevelCanvas *self)
{
  GwViewport shifted = gw_level_canvas_get_tool_viewport (self);

  return (GwPoint){ round (shifted.corner.x) - round (self->scene.viewport.corner.x),
                    round (shifted.corner.y) - round (self->scene.viewport.corner.y) };
}

GwPointer
gw_level_canvas_get_pointer (GwLevelCanvas *self)
{
  gboolean held = self->gesture == GESTURE_TOOL;
  GwPoint shift = held ? self->press_shift : get_layer_shift (self);
  GwPoint pixels = gw_viewport_to_map (
      &self->scene.viewport, (GwPoint){ self->place.x - shift.x, self->place.y - shift.y });

  if (self->has_cursor && get_level (self) != NULL)
    pixels = gw_level_get_cell_centre (get_level (self), self->cursor);
  return (GwPointer){ pixels,
                      gw_level_get_cell_at (get_level (self), pixels),
                      GW_POINTER_REACH / self->scene.viewport.zoom,
                      held ? self->button : 0,
                      self->modifiers,
                      self->n_presses };
}

static const char *
choose_cursor (GwLevelCanvas *self)
{
  const GwLevelToolClass *klass = self->scene.tool->klass;

  if (self->gesture == GESTURE_PAN)
    return "grabbing";
  if (self->space_is_down)
    return "grab";
  if (klass->get_cursor == NULL || get_level (self) == NULL)
    return klass->cursor;

  GwPointer pointer = gw_level_canvas_get_pointer (self);
  return klass->get_cursor (self->scene.tool, &pointer);
}

static void
update_cursor (GwLevelCanvas *self)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));
  const char *name = choose_cursor (self);

  if (g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_level_canvas_follow_pointer (GwLevelCanvas *self)
{
  if (self->hovered && get_level (self) != NULL)
    gw_level_session_set_aim (self->session, gw_level_canvas_get_pointer (self).pixels);
  if (self->gesture == GESTURE_TOOL && self->scene.tool->klass->drag != NULL)
    {
      GwPointer pointer = gw_level_canvas_get_pointer (self);
      self->scene.tool->klass->drag (self->scene.tool, &pointer);
    }
  update_cursor (self);
  g_signal_emit_by_name (self, "moved");
}

void
gw_level_canvas_cancel_gesture (GwLevelCanvas *self)
{
  self->gesture = GESTURE_NONE;
  gw_level_tool_cancel (self->scene.tool);
  update_cursor (self);
}

static void
count_press (GwLevelCanvas *self, GtkGesture *gesture)
{
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture));
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  int longest, furthest;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &longest,
                "gtk-double-click-distance", &furthest, NULL);
  gboolean repeats =
      button == self->button && time - self->press_time <= (guint) longest &&
      hypot (self->place.x - self->press_place.x, self->place.y - self->press_place.y) <= furthest;

  self->n_presses = repeats ? self->n_presses + 1 : 1;
  self->button = button;
  self->press_time = time;
  self->press_place = self->place;
}

void
gw_level_canvas_press (GwLevelCanvas *self)
{
  self->press_shift = get_layer_shift (self);
  if (self->button == GDK_BUTTON_MIDDLE || self->space_is_down)
    self->gesture = GESTURE_PAN;
  else if (self->button == GDK_BUTTON_PRIMARY ||
           (self->button == GDK_BUTTON_SECONDARY &&
            (self->scene.tool->klass->flags & GW_TOOL_RIGHT_BUTTON)))
    {
      self->gesture = GESTURE_TOOL;
      GwPointer pointer = gw_level_canvas_get_pointer (self);
      if (!self->scene.tool->klass->press (self->scene.tool, &pointer))
        self->gesture = GESTURE_NONE;
    }
  update_cursor (self);
}

void
gw_level_canvas_release (GwLevelCanvas *self)
{
  if (self->gesture == GESTURE_TOOL && self->scene.tool->klass->release != NULL)
    {
      GwPointer pointer = gw_level_canvas_get_pointer (self);

      self->gesture = GESTURE_NONE;
      self->scene.tool->klass->release (self->scene.tool, &pointer);
    }
  self->gesture = GESTURE_NONE;
  gw_level_tool_commit (self->scene.tool);
  update_cursor (self);
}

static void
on_drag_begin (GwLevelCanvas *self, double x, double y, GtkGesture *gesture)
{
  gw_level_canvas_hide_cursor (self);
  self->hovered = TRUE;
  /* A field that had the focus makes its edit now, before the tool's. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_level_session_refresh (self->session);
  if (get_level (self) == NULL)
    return;

  self->place = (GwPoint){ x, y };
  count_press (self, gesture);
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  gw_level_canvas_press (self);
}

static void
on_drag_update (GwLevelCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GwPoint last = self->place;

  if (self->gesture == GESTURE_NONE)
    return;

  gtk_gesture_drag_get_start_point (gesture, &self->place.x, &self->place.y);
  self->place = (GwPoint){ self->place.x + dx, self->place.y + dy };
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  if (self->gesture == GESTURE_PAN)
    gw_level_canvas_pan (self, self->place.x - last.x, self->place.y - last.y);
  else
    gw_level_canvas_follow_pointer (self);
}

/* This follows "cancel" too, which must not take the edit back: GTK cancels a quick click when it
 * polls the pointer after a layout and finds the button already up. */
static void
on_drag_end (GwLevelCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  gw_level_canvas_release (self);
}

static void
on_motion (GwLevelCanvas *self, double x, double y, GtkEventController *controller)
{
  /* After a layout GTK repeats the last motion. */
  if (self->has_cursor &&
      (self->cursor_is_down || hypot (x - self->mouse.x, y - self->mouse.y) < 1))
    return;

  gw_level_canvas_hide_cursor (self);
  self->mouse = (GwPoint){ x, y };
  self->hovered = TRUE;
  if (self->gesture != GESTURE_NONE)
    return;

  self->place = (GwPoint){ x, y };
  self->modifiers = gtk_event_controller_get_current_event_state (controller);
  gw_level_canvas_follow_pointer (self);
}

void
gw_level_canvas_hover (GwLevelCanvas *self, GwPoint place)
{
  gw_level_canvas_hide_cursor (self);
  self->hovered = TRUE;
  self->place = place;
  gw_level_canvas_follow_pointer (self);
}

static void
on_leave (GwLevelCanvas *self)
{
  self->hovered = self->has_cursor;
  gw_level_canvas_follow_pointer (self);
}

static gboolean
on_scroll (GwLevelCanvas *self, double dx, double dy, GtkEventController *controller)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);
  gboolean wheel = gtk_event_controller_scroll_get_unit (
                       GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL;
  double step = wheel ? SCROLL_STEP : 1;

  if (get_level (self) == NULL)
    return GDK_EVENT_PROPAGATE;

  if (modifiers & GDK_CONTROL_MASK)
    {
      self->unspent_zoom += dy * step / SCROLL_STEP;
      if (fabs (self->unspent_zoom) >= 1)
        {
          gw_level_canvas_step_zoom (self, self->unspent_zoom < 0);
          self->unspent_zoom = 0;
        }
    }
  else if (modifiers & GDK_SHIFT_MASK)
    gw_level_canvas_pan (self, -dy * step, -dx * step);
  else
    gw_level_canvas_pan (self, -dx * step, -dy * step);
  return GDK_EVENT_STOP;
}

/* An event's own state is that before its key went down or up. */
static void
note_key (GwLevelCanvas *self, guint keyval, GdkModifierType modifiers, gboolean down)
{
  GdkModifierType bit = 0;

  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    bit = GDK_SHIFT_MASK;
  else if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R)
    bit = GDK_CONTROL_MASK;
  else if (keyval == GDK_KEY_Alt_L || keyval == GDK_KEY_Alt_R)
    bit = GDK_ALT_MASK;
  else if (keyval == GDK_KEY_space)
    self->space_is_down = down && !self->has_cursor;

  self->modifiers = down ? modifiers | bit : modifiers & ~bit;
  if (bit != 0)
    gw_level_canvas_follow_pointer (self);
  else
    update_cursor (self);
}

static gboolean
pan_by_key (GwLevelCanvas *self, guint keyval)
{
  int dx = (keyval == GDK_KEY_Left) - (keyval == GDK_KEY_Right);
  int dy = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);

  if ((dx == 0 && dy == 0) ||
      (self->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  gw_level_canvas_pan (self, dx * SCROLL_STEP, dy * SCROLL_STEP);
  return TRUE;
}

static gboolean
on_key_pressed (GwLevelCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const GwLevelToolClass *klass = self->scene.tool->klass;

  note_key (self, keyval, modifiers, TRUE);
  if (self->gesture == GESTURE_NONE)
    gw_level_session_refresh (self->session);
  if (gw_level_canvas_steer_cursor (self, keyval))
    return GDK_EVENT_STOP;

  /* No other command may edit while a gesture's transaction is open. */
  if (keyval == GDK_KEY_space || self->gesture == GESTURE_TOOL)
    {
      if (keyval == GDK_KEY_Escape)
        gw_level_canvas_cancel_gesture (self);
      return GDK_EVENT_STOP;
    }

  if (get_level (self) == NULL)
    return GDK_EVENT_PROPAGATE;
  if (klass->key_press != NULL && klass->key_press (self->scene.tool, keyval, modifiers))
    return GDK_EVENT_STOP;
  if (keyval == GDK_KEY_Escape)
    {
      gw_level_canvas_cancel_gesture (self);
      gw_level_canvas_hide_cursor (self);
    }
  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || self->gesture != GESTURE_NONE)
    return pan_by_key (self, keyval);

  if (self->has_cursor)
    gw_level_canvas_hide_cursor (self);
  else
    gw_level_canvas_show_cursor (self);
  return GDK_EVENT_STOP;
}

static void
on_key_released (GwLevelCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  note_key (self, keyval, modifiers, FALSE);
  if (keyval == GDK_KEY_space)
    gw_level_canvas_release_cursor (self);
}

static void
on_focus_left (GwLevelCanvas *self)
{
  note_key (self, GDK_KEY_space, 0, FALSE);
  gw_level_canvas_release_cursor (self);
}

void
gw_level_canvas_add_input (GwLevelCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}
