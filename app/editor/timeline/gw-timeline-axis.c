/* Zooming and scrolling the timeline. */

#include <math.h>

#include "gw-timeline-private.h"

#define LEFT (GW_NAMES_WIDTH + GW_AXIS_MARGIN)
#define MAX_TICK_WIDTH 48
/* The whole run's scale starts at this many seconds, and grows in steps, so that it mostly rests.
 */
#define FIRST_SECONDS 10
#define GROWTH 1.25
/* Of what is kept: how much room is given to what is forgotten. */
#define FORGOTTEN_SHARE 0.1
/* Of the width: how near its edges the present may come. */
#define EDGE_SHARE 0.08

static double
get_width (GwTimelineView *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - LEFT - GW_AXIS_MARGIN, 1);
}

double
gw_timeline_get_x (GwTimelineView *self, double tick)
{
  return LEFT + (tick - self->left_tick) / self->ticks_per_pixel;
}

double
gw_timeline_get_time (GwTimelineView *self, double x)
{
  return self->left_tick + (x - LEFT) * self->ticks_per_pixel;
}

guint64
gw_timeline_get_tick (GwTimelineView *self, double x)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  double time = gw_timeline_get_time (self, x);

  return (guint64) CLAMP (time, (double) gw_recording_get_first (recording),
                          (double) gw_recording_get_end (recording));
}

/* Returns how many ticks there are to scroll through, from `start` on. */
static double
measure_run (GwTimelineView *self, double *start)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  double first = (double) gw_recording_get_first (recording);
  double least = FIRST_SECONDS * gw_timeline_get_tick_rate (self);
  guint64 from, to = 0;
  double end;

  gw_recording_get_previous_run (recording, &from, &to);
  end = (double) MAX (gw_recording_get_end (recording), to) + 1;
  *start = fmax (0, first - (end - first) * FORGOTTEN_SHARE);
  return least * pow (GROWTH, fmax (0, ceil (log ((end - *start) / least) / log (GROWTH))));
}

void
gw_timeline_update_axes (GwTimelineView *self)
{
  GtkAdjustment *rows = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double height = MAX (gtk_widget_get_height (GTK_WIDGET (self)) - GW_RULER_HEIGHT, 1);
  double width = get_width (self);
  double start;
  double length = measure_run (self, &start);

  self->is_fitted |= self->ticks_per_pixel * width >= length;
  if (self->is_fitted)
    self->ticks_per_pixel = length / width;
  self->left_tick =
      fmax (start, fmin (self->left_tick, start + length - width * self->ticks_per_pixel));

  self->is_adjusting = TRUE;
  gtk_adjustment_configure (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                            (self->left_tick - start) / self->ticks_per_pixel, 0,
                            round (length / self->ticks_per_pixel), width / 10, width * 0.9, width);
  gtk_adjustment_configure (rows, gtk_adjustment_get_value (rows), 0,
                            fmax (gw_timeline_measure_rows (self), height), GW_BAND_HEIGHT,
                            height * 0.9, height);
  self->is_adjusting = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_timeline_follow_scrollbar (GwTimelineView *self)
{
  double pixels = gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  double start;

  measure_run (self, &start);
  self->left_tick = start + pixels * self->ticks_per_pixel;
  self->is_following = FALSE;
}

void
gw_timeline_show_tick (GwTimelineView *self, guint64 tick)
{
  double span = get_width (self) * self->ticks_per_pixel;

  self->left_tick = CLAMP (self->left_tick, (double) tick - span * (1 - EDGE_SHARE),
                           (double) tick - span * EDGE_SHARE);
  gw_timeline_update_axes (self);
}

void
gw_timeline_zoom (GwTimelineView *self, double factor, double x)
{
  double kept = gw_timeline_get_time (self, x);

  self->is_fitted = FALSE;
  self->ticks_per_pixel = fmax (self->ticks_per_pixel / factor, 1.0 / MAX_TICK_WIDTH);
  self->left_tick = kept - (x - LEFT) * self->ticks_per_pixel;
  gw_timeline_update_axes (self);
}
