#include "kit/chart/gw-chart-axis.h"

#include <math.h>

#include "kit/chart/gw-plot.h"

/* Within these, no difference or rounding overflows or vanishes. */
#define LARGEST 1e300
#define SMALLEST 1e-290
#define SLACK 1e-9

static void
fit_linear (GwChartAxis *axis, double n_intervals, GwChartAxisFlags flags)
{
  double size = fmax (fabs (axis->low), fabs (axis->high));
  double first, last;

  if (axis->high - axis->low <= fmax (size * 1e-12, SMALLEST))
    {
      double margin = size > SMALLEST && !(flags & GW_CHART_AXIS_WHOLE) ? size / 10 : 1;

      axis->high += fmax (margin, size * 1e-9);
      if (flags & GW_CHART_AXIS_ROUNDED && axis->low != 0)
        axis->low -= margin;
    }

  axis->interval = gw_plot_round_interval ((axis->high - axis->low) / n_intervals);
  if (flags & GW_CHART_AXIS_WHOLE)
    axis->interval = fmax (axis->interval, 1);
  if (flags & GW_CHART_AXIS_ROUNDED)
    {
      first = floor (axis->low / axis->interval + SLACK);
      last = fmax (ceil (axis->high / axis->interval - SLACK), first + 1);
      axis->low = first * axis->interval;
      axis->high = last * axis->interval;
    }
  else
    {
      first = ceil (axis->low / axis->interval - SLACK);
      last = floor (axis->high / axis->interval + SLACK);
    }
  for (guint i = 0; first + i <= last && i < GW_CHART_MAX_TICKS; i++)
    axis->ticks[axis->n_ticks++] = (first + i) * axis->interval;
}

static void
fit_logarithmic (GwChartAxis *axis, double n_intervals)
{
  int first = (int) floor (log10 (fmax (axis->low, SMALLEST)) + SLACK);
  int last = MAX ((int) ceil (log10 (fmax (axis->high, SMALLEST)) - SLACK), first + 1);
  int step = (int) ceil ((last - first) / n_intervals);
  gboolean has_room = 3 * (last - first) <= n_intervals;

  axis->low = pow (10, first);
  axis->high = pow (10, last);
  for (int power = last; power >= first; power -= step)
    {
      axis->ticks[axis->n_ticks++] = pow (10, power);
      if (has_room && power > first)
        {
          axis->ticks[axis->n_ticks++] = pow (10, power) / 2;
          axis->ticks[axis->n_ticks++] = pow (10, power) / 5;
        }
    }
}

GwChartAxis
gw_chart_axis_fit (
    double low, double high, double from, double to, double spacing, GwChartAxisFlags flags)
{
  double n_intervals = CLAMP (fabs (to - from) / spacing, 2, GW_CHART_MAX_TICKS - 3);
  GwChartAxis axis = {
    .low = CLAMP (low, -LARGEST, LARGEST),
    .high = CLAMP (high, -LARGEST, LARGEST),
    .is_logarithmic = (flags & GW_CHART_AXIS_LOGARITHMIC) != 0,
    .from = from,
    .to = to,
  };

  if (axis.is_logarithmic)
    fit_logarithmic (&axis, n_intervals);
  else
    fit_linear (&axis, n_intervals, flags);
  return axis;
}

double
gw_chart_axis_to_pixel (const GwChartAxis *axis, double value)
{
  double within = CLAMP (value, axis->low, axis->high);
  double share = axis->is_logarithmic
                     ? (log (within) - log (axis->low)) / (log (axis->high) - log (axis->low))
                     : (within - axis->low) / (axis->high - axis->low);

  return axis->from + share * (axis->to - axis->from);
}

double
gw_chart_axis_from_pixel (const GwChartAxis *axis, double pixel)
{
  double share = (pixel - axis->from) / (axis->to - axis->from);

  return axis->is_logarithmic ? exp (log (axis->low) * (1 - share) + log (axis->high) * share)
                              : axis->low + share * (axis->high - axis->low);
}

char *
gw_chart_axis_write_tick (const GwChartAxis *axis, guint index)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE], format[16];
  double size = fmax (fabs (axis->low), fabs (axis->high));
  int digits = axis->is_logarithmic ? 0 : (int) ceil (log10 (size / axis->interval)) + 1;

  g_snprintf (format, sizeof format, "%%.%dg", CLAMP (digits, 7, 15));
  return g_strdup (g_ascii_formatd (text, sizeof text, format, axis->ticks[index]));
}
