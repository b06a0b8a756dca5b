/* Scrubbing, clicking, zooming with the wheel, and tooltips. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-timeline-private.h"

#define WHEEL_ZOOM 1.4
/* Pixels of a touchpad's scroll that count as one notch. */
#define WHEEL_STEP 48.0

static gboolean
is_on_cross (const GwTimelineRow *row, double x)
{
  return row->plot != NULL && x >= GW_NAMES_WIDTH - GW_UNPLOT_WIDTH && x < GW_NAMES_WIDTH;
}

static void
on_drag_begun (GwTimelineView *self, double x, double y, GtkGesture *gesture)
{
  GwTimelineRow row;
  gboolean has_row;
  guint64 tick;

  if (gw_timeline_get_recording (self) == NULL)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  has_row = gw_timeline_find_row_at (self, y, &row);
  if (has_row)
    self->cursor = row.index;

  if (x >= GW_NAMES_WIDTH)
    {
      self->is_scrubbing = TRUE;
      if (!gw_timeline_pick_mark (self, x, y, &tick))
        tick = gw_timeline_get_tick (self, x);
      gw_seeker_go (self->seeker, (gint64) tick);
    }
  else if (has_row)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions),
                                    is_on_cross (&row, x) ? "remove-plot" : "watch", NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Past either edge, the view comes along. */
static void
on_dragged (GwTimelineView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  guint64 tick;

  if (!self->is_scrubbing || dx == 0 || gw_timeline_get_recording (self) == NULL)
    return;

  gtk_gesture_drag_get_start_point (gesture, &x, NULL);
  x += dx;
  tick = gw_timeline_get_tick (self, x);
  gw_seeker_go (self->seeker, (gint64) tick);
  if (x < GW_NAMES_WIDTH || x > gtk_widget_get_width (GTK_WIDGET (self)) - GW_AXIS_MARGIN)
    gw_timeline_show_tick (self, tick);
}

/* A click on a band asks about that agent then. Scrubbing leaves the watch where it is. */
static void
on_drag_ended (GwTimelineView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  gboolean is_click =
      self->is_scrubbing && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  GwTimelineRow row;
  double y;

  self->is_scrubbing = FALSE;
  if (is_click && world != NULL && gtk_gesture_drag_get_start_point (gesture, NULL, &y) &&
      gw_timeline_find_row_at (self, y, &row) && row.plot == NULL &&
      row.object != gw_preview_get_watched (gw_workspace_get_preview (self->workspace)) &&
      gw_world_get_agent (world, row.object) != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "watch", NULL);
}

static void
on_right_click (GwTimelineView *self, int n_presses, double x, double y)
{
  GwTimelineRow row;

  if (gw_timeline_get_recording (self) == NULL || !gw_timeline_find_row_at (self, y, &row))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_timeline_show_menu (self, &row, x,
                         x >= GW_NAMES_WIDTH ? gw_timeline_get_tick (self, x)
                                             : gw_seeker_get_tick (self->seeker));
}

static void
on_motion (GwTimelineView *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

/* Over the ruler there are no rows to scroll, so the wheel zooms there without Ctrl too. */
static gboolean
on_scroll (GwTimelineView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  gboolean is_on_ruler = self->pointer.y < GW_RULER_HEIGHT && !(state & GDK_SHIFT_MASK);

  if (gw_timeline_get_recording (self) == NULL || fabs (dx) > fabs (dy) ||
      !(is_on_ruler || state & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  gw_timeline_zoom (self, pow (WHEEL_ZOOM, is_wheel ? -dy : -dy / WHEEL_STEP),
                    fmax (self->pointer.x, GW_NAMES_WIDTH));
  return GDK_EVENT_STOP;
}

void
gw_timeline_init_pointer (GwTimelineView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_right_click), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}

/* ---- Tooltips ---- */

static char *
describe_band (GwTimelineView *self, const GwTimelineRow *row, guint64 tick)
{
  guint64 end;
  const GwBand *band = gw_timeline_find_band (self, row->object, tick, &end);

  if (band == NULL)
    return NULL;

  g_autofree char *state = gw_band_describe (band);
  g_autofree char *start = gw_timeline_describe_tick (self, band->start);
  guint64 last = gw_recording_get_end (gw_timeline_get_recording (self));
  g_autofree char *length = gw_describe_duration ((double) (MIN (end, last) - band->start) /
                                                  gw_timeline_get_tick_rate (self));

  /* Translators: an agent, its state, when that began, and how long it lasted. */
  return g_strdup_printf (_ ("%s: %s\nFrom %s, for %s"), gw_timeline_get_row_name (self, row),
                          *state != '\0' ? state : "–", start, length);
}

/* With what the previous run did then, if that differs. */
static char *
describe_bands (GwTimelineView *self, const GwTimelineRow *row, guint64 tick)
{
  guint64 end;
  const GwBand *old = gw_timeline_find_old_band (self, row->object, tick, &end);
  g_autofree char *text = tick <= gw_recording_get_end (gw_timeline_get_recording (self))
                              ? describe_band (self, row, tick)
                              : NULL;

  if (old == NULL)
    return g_steal_pointer (&text);

  g_autofree char *state = gw_band_describe (old);
  g_autofree char *line =
      g_strdup_printf (_ ("In the previous run: %s"), *state != '\0' ? state : "–");

  return text != NULL ? g_strconcat (text, "\n", line, NULL) : g_steal_pointer (&line);
}

static char *
describe_plot (GwTimelineView *self, const GwChosenPlot *plot, guint64 tick)
{
  g_autofree char *value = gw_chosen_plot_describe (plot, gw_chosen_plot_get (plot, tick));
  g_autofree char *time = gw_timeline_describe_tick (self, tick);

  return g_strdup_printf ("%s = %s\n%s", plot->title, value, time);
}

static char *
describe_ruler (GwTimelineView *self, double x, double y)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  guint64 tick = (guint64) fmax (gw_timeline_get_time (self, x), 0);
  gboolean has_mark = gw_timeline_pick_mark (self, x, y, &tick);
  g_autofree char *time = gw_timeline_describe_tick (self, tick);
  GString *text = g_string_new (time);
  guint64 from, to;

  if (has_mark)
    gw_timeline_describe_marks (self, tick, text);
  else if (gw_recording_get_previous_run (recording, &from, &to) && tick >= from && tick <= to)
    g_string_append_printf (text, "\n%s", _ ("The previous run went another way here"));
  return g_string_free (text, FALSE);
}

char *
gw_timeline_get_tip (GwTimelineView *self, double x, double y)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  GwTimelineRow row;
  gboolean has_row = recording != NULL && gw_timeline_find_row_at (self, y, &row);
  double time = gw_timeline_get_time (self, x);

  if (recording == NULL || self->is_scrubbing || gtk_widget_get_visible (self->menu))
    return NULL;

  if (x < GW_NAMES_WIDTH && has_row && row.plot != NULL)
    return g_strdup (is_on_cross (&row, x) ? _ ("Remove Plot (Delete)") : row.plot->title);
  if (x < GW_NAMES_WIDTH)
    return has_row ? g_strdup_printf (_ ("Watch %s"), gw_timeline_get_row_name (self, &row)) : NULL;
  if (gw_recording_get_first (recording) > 0 && time < (double) gw_recording_get_first (recording))
    return g_strdup (_ ("The memory for history is full, so the oldest ticks are forgotten"));
  if (y < GW_RULER_HEIGHT)
    return describe_ruler (self, x, y);
  if (has_row && row.plot == NULL)
    return describe_bands (self, &row, (guint64) fmax (time, 0));
  if (!has_row || time >= (double) gw_recording_get_end (recording) + 1)
    return NULL;
  return describe_plot (self, row.plot, gw_timeline_get_tick (self, x));
}
