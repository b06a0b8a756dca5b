/* What the files of the line chart share. */

#pragma once

#include "kit/chart/gw-chart-axis.h"
#include "kit/chart/gw-line-chart.h"

G_BEGIN_DECLS

/* On a line, `low` and `high` are the same. In a gap they are NaN. */
typedef struct
{
  double x;
  double low;
  double high;
} GwChartPoint;

typedef struct
{
  char *name;
  gboolean is_band;
  guint style;
  GArray *points;
} GwChartLine;

struct _GwLineChart
{
  GtkWidget parent_instance;

  char *x_title;
  char *y_title;
  char *placeholder;
  gboolean is_logarithmic;
  gboolean is_pickable;
  GPtrArray *lines;
  guint n_styles;
  double mark;
  char *mark_label;
  GwChartAxis across; /* as last drawn; all zero if there were no points */
};

void gw_line_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
