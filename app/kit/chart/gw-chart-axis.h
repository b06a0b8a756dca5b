/* An axis of a chart: where values lie along it, and its round numbers. It needs no display. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define GW_CHART_MAX_TICKS 32

typedef struct
{
  double low;
  double high;
  gboolean is_logarithmic;
  double from; /* the pixels of `low` and of `high` */
  double to;
  double interval; /* between ticks, if it is linear */
  double ticks[GW_CHART_MAX_TICKS];
  guint n_ticks;
} GwChartAxis;

typedef enum
{
  GW_CHART_AXIS_LOGARITHMIC = 1 << 0, /* `low` is above 0 */
  GW_CHART_AXIS_WHOLE = 1 << 1,       /* no ticks between whole numbers */
  GW_CHART_AXIS_ROUNDED = 1 << 2,     /* it is widened to end on ticks */
} GwChartAxisFlags;

/* Covers `low` to `high`, which are finite, with ticks about `spacing` pixels apart or more. */
GwChartAxis gw_chart_axis_fit (
    double low, double high, double from, double to, double spacing, GwChartAxisFlags flags);
/* What lies beyond an end is put at that end. */
double gw_chart_axis_to_pixel (const GwChartAxis *axis, double value);
double gw_chart_axis_from_pixel (const GwChartAxis *axis, double pixel);
/* With as many digits as tell it from its neighbours. */
char *gw_chart_axis_write_tick (const GwChartAxis *axis, guint index);

G_END_DECLS
