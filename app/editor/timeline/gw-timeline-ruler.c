/* Draws the ruler: times, marks, and the stretch of the previous run. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-timeline-private.h"
#include "kit/chart/gw-plot.h"
#include "kit/gw-dialogs.h"

/* In pixels. */
#define LABEL_SPACING 84
#define MIN_TICK_WIDTH 5
#define MARK_SPACING 3
#define LABELS_HEIGHT (GW_RULER_HEIGHT - GW_MARKS_HEIGHT)

/* In seconds: the least round number of them, as a clock counts. */
static double
round_seconds (double least)
{
  static const double steps[] = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800 };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] >= least)
      return steps[i];
  return 3600 * gw_plot_round_interval (fmax (least / 3600, 1));
}

static void
draw_division (const GwTimelineBrush *brush, guint64 tick, const char *text, gboolean is_second)
{
  double x = gw_timeline_get_x (brush->view, (double) tick);
  PangoLayout *layout = gw_timeline_lay_out (brush->view, text, LABEL_SPACING, FALSE);

  gw_timeline_fill (brush, gw_fade (brush->ink, is_second ? 0.45 : 0.25), x, 3, 1,
                    GW_RULER_HEIGHT - 3);
  if (x >= GW_NAMES_WIDTH && x + 4 + gw_layout_get_width (layout) < brush->width)
    gw_timeline_write (brush, layout, gw_fade (brush->ink, is_second ? 1 : 0.7), x + 4,
                       LABELS_HEIGHT / 2.0 + 1);
}

/* Close up, the ticks between the seconds are numbered. */
static void
draw_divisions (const GwTimelineBrush *brush)
{
  GwTimelineView *self = brush->view;
  guint64 rate = gw_timeline_get_tick_rate (self);
  double least = LABEL_SPACING * self->ticks_per_pixel;
  guint64 first = (guint64) fmax (gw_timeline_get_time (self, GW_NAMES_WIDTH), 0);
  guint64 last = (guint64) gw_timeline_get_time (self, brush->width);
  guint64 step = (guint64) ceil (least);

  while (step < rate && rate % step != 0)
    step++;
  if (step >= rate)
    step = (guint64) round_seconds (least / (double) rate) * rate;

  for (guint64 tick = first; self->ticks_per_pixel * MIN_TICK_WIDTH <= 1 && tick <= last; tick++)
    gw_timeline_fill (brush, gw_fade (brush->ink, 0.25), gw_timeline_get_x (self, (double) tick),
                      GW_RULER_HEIGHT - 5, 1, 5);

  for (guint64 tick = first - first % step; tick <= last; tick += step)
    {
      guint64 seconds = tick / rate;
      g_autofree char *text = tick % rate == 0 ? g_strdup_printf ("%u:%02u", (guint) (seconds / 60),
                                                                  (guint) (seconds % 60))
                                               : g_strdup_printf (_ ("tick %.0f"), (double) tick);

      draw_division (brush, tick, text, tick % rate == 0);
    }
}

/* A stroke for input, a diamond for an edit, and a dot for a breakpoint. */
static void
trace_mark (cairo_t *cr, GwMarkKind kind, double x)
{
  double y = GW_RULER_HEIGHT - GW_MARKS_HEIGHT / 2.0 - 1;

  cairo_new_sub_path (cr);
  if (kind == GW_MARK_INPUT)
    cairo_rectangle (cr, x, y - 3.5, 2, 7);
  else if (kind == GW_MARK_HIT)
    cairo_arc (cr, x + 0.5, y, 4, 0, 2 * G_PI);
  else
    for (int corner = 0; corner < 4; corner++)
      cairo_line_to (cr, x + 0.5 + 5.5 * cos (corner * G_PI_2), y + 5.5 * sin (corner * G_PI_2));
}

static void
draw_marks (const GwTimelineBrush *brush)
{
  static const char *const colours[] = { "window_fg_color", "success_color", "error_color" };
  GwTimelineView *self = brush->view;
  cairo_t *cr = gtk_snapshot_append_cairo (
      brush->snapshot,
      &GRAPHENE_RECT_INIT (0, LABELS_HEIGHT - 2, brush->width, GW_MARKS_HEIGHT + 2));

  for (GwMarkKind kind = 0; kind < GW_N_MARK_KINDS; kind++)
    {
      GdkRGBA colour = gw_get_theme_colour (GTK_WIDGET (self), colours[kind]);
      guint64 tick = gw_timeline_get_tick (self, GW_NAMES_WIDTH);

      while (gw_timeline_find_mark (self, kind, tick, &tick))
        {
          double x = round (gw_timeline_get_x (self, (double) tick));

          if (x > brush->width)
            break;
          trace_mark (cr, kind, x);
          tick = MAX (tick + 1, gw_timeline_get_tick (self, x + MARK_SPACING));
        }
      gdk_cairo_set_source_rgba (cr, &colour);
      cairo_fill (cr);
    }
  cairo_destroy (cr);
}

static void
draw_stretch (const GwTimelineBrush *brush, guint64 first, guint64 last, double y, double height)
{
  double left = gw_timeline_get_x (brush->view, (double) first);

  gw_timeline_fill (brush, gw_fade (brush->ink, height < GW_MARKS_HEIGHT ? 0.35 : 0.07), left, y,
                    gw_timeline_get_x (brush->view, (double) last + 1) - left, height);
}

void
gw_timeline_draw_ruler (const GwTimelineBrush *brush)
{
  GwRecording *recording = gw_timeline_get_recording (brush->view);
  guint64 from, to;

  draw_stretch (brush, gw_recording_get_first (recording), gw_recording_get_end (recording), 0,
                GW_RULER_HEIGHT);
  if (gw_recording_get_previous_run (recording, &from, &to))
    draw_stretch (brush, from, to, GW_RULER_HEIGHT - 3, 2);
  draw_divisions (brush);
  draw_marks (brush);
}
