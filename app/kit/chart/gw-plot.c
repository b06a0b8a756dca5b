#include "kit/chart/gw-plot.h"

#include <math.h>

#define LINE_WIDTH 1.5
#define DASH_LENGTH 3

static double
get_y (const GwPlot *plot, double value)
{
  /* Halves, so that no difference overflows. */
  double span = plot->high / 2 - plot->low / 2;
  double share = span > 0 ? (value / 2 - plot->low / 2) / span : 0.5;

  return plot->box.origin.y + LINE_WIDTH / 2 +
         (plot->box.size.height - LINE_WIDTH) * (1 - CLAMP (share, 0, 1));
}

static guint64
get_step (const GwPlot *plot, int x, guint64 first, guint64 last)
{
  double step = plot->left_step + x * plot->steps_per_pixel;

  return step <= (double) first ? first : step >= (double) last ? last : (guint64) step;
}

/* Each column of pixels is inked from its lowest value to its highest, and shares a step with its
 * neighbour, which joins them. */
void
gw_plot_draw (const GwPlot *plot,
              GtkSnapshot *snapshot,
              const GwSeries *series,
              guint64 first,
              guint64 last,
              const GdkRGBA *colour)
{
  double width = plot->box.size.width;
  int left = (int) CLAMP (((double) first - plot->left_step) / plot->steps_per_pixel, 0, width);
  int right = (int) CLAMP (((double) last - plot->left_step) / plot->steps_per_pixel + 1, 0, width);

  if (first > last || left >= right)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &plot->box);

  for (int x = left; x < right; x++)
    {
      double low = INFINITY, high = -INFINITY;

      gw_series_widen_range (series, get_step (plot, x, first, last),
                             get_step (plot, x + 1, first, last), &low, &high);
      /* A leap is drawn even in a gap. */
      if (low < high || (low == high && !(plot->is_dashed && x / DASH_LENGTH % 2 == 1)))
        cairo_rectangle (cr, plot->box.origin.x + x, get_y (plot, high) - LINE_WIDTH / 2, 1,
                         get_y (plot, low) - get_y (plot, high) + LINE_WIDTH);
    }
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_fill (cr);
  cairo_destroy (cr);
}

double
gw_plot_round_interval (double least)
{
  double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}
