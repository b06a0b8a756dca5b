/* Turns the pointer and the keys on a sheet into strokes. */

#include <math.h>

#include "gw-sheet-private.h"

/* How many times a stroke is reported as it crosses a slot. */
#define STEPS_IN_SLOT 6

static GwCell
clamp_slot (GwSheet *self, double x, double y)
{
  return (GwCell){ fmax (0, fmin (x, self->columns - 1)), fmax (0, fmin (y, self->rows - 1)) };
}

static GwSheetSpot
find_spot (GwSheet *self, GwPoint point)
{
  GwBox first = gw_sheet_get_slot (self, (GwCell){ 0, 0 });
  double x = (point.x - first.x) / first.width, y = (point.y - first.y) / first.height;

  return (GwSheetSpot){ clamp_slot (self, x, y),
                        gw_sheet_get_id (self, (GwCell){ floor (x), floor (y) }),
                        { x - floor (x), y - floor (y) } };
}

static void
emit (GwSheet *self, GwStrokePhase phase, GwSheetSpot spot)
{
  gboolean starts = phase == GW_STROKE_BEGIN || phase == GW_STROKE_STEP;

  if (starts && !(self->stroke.modifiers & GDK_SHIFT_MASK))
    self->stroke.start = spot;
  if (phase != GW_STROKE_HOVER)
    self->cursor = spot.slot;
  self->stroking = phase == GW_STROKE_BEGIN || phase == GW_STROKE_MOVE;
  self->stroke.phase = phase;
  self->stroke.spot = spot;
  g_signal_emit_by_name (self, "stroke", &self->stroke);
}

static void
finish (GwSheet *self, GwStrokePhase phase)
{
  if (self->stroking)
    emit (self, phase, self->stroke.spot);
}

static void
cancel (GwSheet *self)
{
  finish (self, GW_STROKE_CANCEL);
}

static void
on_drag_begin (GwSheet *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);

  self->reached = (GwPoint){ x, y };
  if (self->columns == 0 || button == GDK_BUTTON_MIDDLE)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->stroke.modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  self->stroke.erases = button == GDK_BUTTON_SECONDARY;
  self->stroke.by_key = FALSE;
  emit (self, GW_STROKE_BEGIN, find_spot (self, self->reached));
}

static void
on_drag_update (GwSheet *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GwPoint from = self->reached, to;

  gtk_gesture_drag_get_start_point (gesture, &to.x, &to.y);
  self->reached = to = (GwPoint){ to.x + dx, to.y + dy };

  GwPoint way = { to.x - from.x, to.y - from.y };

  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_MIDDLE)
    for (int i = 0; i < 2; i++)
      gtk_adjustment_set_value (self->adjustments[i],
                                gtk_adjustment_get_value (self->adjustments[i]) -
                                    (i == GTK_ORIENTATION_HORIZONTAL ? way.x : way.y));
  if (!self->stroking)
    return;

  int n_steps = ceil (STEPS_IN_SLOT * hypot (way.x / self->slot_width, way.y / self->slot_height));

  for (int i = 1; i <= n_steps; i++)
    emit (
        self, GW_STROKE_MOVE,
        find_spot (self, (GwPoint){ from.x + way.x * i / n_steps, from.y + way.y * i / n_steps }));
}

static void
on_drag_end (GwSheet *self)
{
  finish (self, GW_STROKE_END);
}

static void
on_motion (GwSheet *self, double x, double y)
{
  self->pointer = (GwPoint){ x, y };
  if (!self->stroking && self->columns > 0)
    emit (self, GW_STROKE_HOVER, find_spot (self, self->pointer));
}

static void
on_leave (GwSheet *self)
{
  if (!self->stroking)
    emit (self, GW_STROKE_HOVER, (GwSheetSpot){ .id = GW_NO_TILE });
}

static gboolean
on_scroll (GwSheet *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  if (dy != 0)
    gw_sheet_zoom_at (self, dy < 0 ? 1 : -1, self->pointer);
  return GDK_EVENT_STOP;
}

/* The digits stand for the parts of a tile, as they lie on the keypad. */
static gboolean
find_pressed_part (guint keyval, GwPoint *within)
{
  int digit = (int) gdk_keyval_to_unicode (keyval) - '1';

  if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_Delete)
    digit = 4;
  if (digit < 0 || digit > 8)
    return FALSE;

  int column = digit % 3, row = 2 - digit / 3;

  *within = (GwPoint){ 0.1 + 0.4 * column, 0.1 + 0.4 * row };
  return TRUE;
}

static gboolean
on_key_pressed (GwSheet *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GwCell step = { (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                  (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };
  GwSheetSpot spot = { clamp_slot (self, self->cursor.x + step.x, self->cursor.y + step.y) };
  gboolean presses = find_pressed_part (keyval, &spot.within);

  if (self->stroking)
    {
      if (keyval == GDK_KEY_Escape)
        cancel (self);
      return GDK_EVENT_STOP;
    }
  if (self->columns == 0 || (modifiers & GDK_ALT_MASK) || !(presses || step.x || step.y))
    return GDK_EVENT_PROPAGATE;

  spot.id = gw_sheet_get_id (self, spot.slot);
  self->stroke.modifiers = modifiers;
  self->stroke.erases = keyval == GDK_KEY_Delete;
  self->stroke.by_key = TRUE;
  gw_sheet_show_slot (self, spot.slot);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  emit (self, presses ? GW_STROKE_BEGIN : GW_STROKE_STEP, spot);
  finish (self, GW_STROKE_END);
  return GDK_EVENT_STOP;
}

GArray *
gw_sheet_list_span (GwSheet *self, const GwSheetStroke *stroke, int *width)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));
  GwCell a = clamp_slot (self, stroke->start.slot.x, stroke->start.slot.y), b = stroke->spot.slot;

  for (int y = MIN (a.y, b.y); y <= MAX (a.y, b.y); y++)
    for (int x = MIN (a.x, b.x); x <= MAX (a.x, b.x); x++)
      g_array_append_vals (ids, &(int){ gw_sheet_get_id (self, (GwCell){ x, y }) }, 1);
  if (width != NULL)
    *width = ABS (a.x - b.x) + 1;
  return ids;
}

void
gw_sheet_init_input (GwSheet *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (self, "unmap", G_CALLBACK (cancel), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}
