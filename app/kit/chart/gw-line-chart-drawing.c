#include <adwaita.h>
#include <math.h>

#include "kit/chart/gw-line-chart-private.h"
#include "kit/gw-dialogs.h"

#define GAP 6
#define KEY_WIDTH 24
#define LINE_WIDTH 2
#define BAND_OPACITY 0.22
#define MAX_DOTTED_POINTS 20

typedef struct
{
  GwLineChart *chart;
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA ink;
  int width;
  int height;
  int text_height;
  GwChartAxis across;
  GwChartAxis up;
} Brush;

typedef struct
{
  double left, right, low, high;
  double least_positive;
  gboolean is_x_whole, is_y_whole;
} Extent;

GdkRGBA
gw_get_series_colour (guint index)
{
  static const char *const colours[][2] = {
    { "#1a5fb4", "#78aeed" }, { "#b35900", "#ffa348" }, { "#813d9c", "#dc8add" },
    { "#1b7a4e", "#57e389" }, { "#c01c28", "#ff7b63" }, { "#0b7285", "#66d9e8" },
    { "#865e3c", "#cdab8f" },
  };
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GdkRGBA colour;

  gdk_rgba_parse (&colour, colours[index % G_N_ELEMENTS (colours)][is_dark ? 1 : 0]);
  return colour;
}

static void
set_colour (const Brush *brush, GdkRGBA colour, double opacity)
{
  cairo_set_source_rgba (brush->cr, colour.red, colour.green, colour.blue, colour.alpha * opacity);
}

static void
stroke_as (const Brush *brush, const GwChartLine *line)
{
  static const double dashes[][4] = {
    { 0 }, { 7, 3, 7, 3 }, { 2, 2, 2, 2 }, { 9, 3, 2, 3 }, { 4, 5, 4, 5 },
  };
  guint dash = line->style % G_N_ELEMENTS (dashes);

  set_colour (brush, gw_get_series_colour (line->style), 1);
  cairo_set_line_width (brush->cr, LINE_WIDTH);
  cairo_set_dash (brush->cr, dashes[dash], dash > 0 ? 4 : 0, 0);
  cairo_stroke (brush->cr);
  cairo_set_dash (brush->cr, NULL, 0, 0);
}

static void
fill_as (const Brush *brush, const GwChartLine *line)
{
  set_colour (brush, gw_get_series_colour (line->style), line->is_band ? BAND_OPACITY : 1);
  cairo_fill (brush->cr);
}

/* Returns its width. */
static int
set_text (const Brush *brush, const char *text)
{
  int width;

  pango_layout_set_text (brush->layout, text, -1);
  pango_layout_get_pixel_size (brush->layout, &width, NULL);
  return width;
}

static void
show_text (const Brush *brush, double x, double y, double opacity)
{
  set_colour (brush, brush->ink, opacity);
  cairo_move_to (brush->cr, round (x), round (y));
  pango_cairo_show_layout (brush->cr, brush->layout);
  cairo_new_path (brush->cr);
}

static void
draw_rule (const Brush *brush, double x, double y, double width, double height, double opacity)
{
  set_colour (brush, brush->ink, opacity);
  cairo_rectangle (brush->cr, floor (x), floor (y), width, height);
  cairo_fill (brush->cr);
}

static Extent
measure_points (GwLineChart *self)
{
  Extent extent = { INFINITY, -INFINITY, INFINITY, -INFINITY, INFINITY, TRUE, TRUE };

  for (guint i = 0; i < self->lines->len; i++)
    {
      const GwChartLine *line = self->lines->pdata[i];

      for (guint j = 0; j < line->points->len; j++)
        {
          const GwChartPoint *point = &g_array_index (line->points, GwChartPoint, j);
          double positive = point->low > 0 ? point->low : point->high;

          extent.left = MIN (extent.left, point->x);
          extent.right = MAX (extent.right, point->x);
          extent.is_x_whole = extent.is_x_whole && point->x == floor (point->x);
          if (isnan (point->low))
            continue;
          extent.low = MIN (extent.low, point->low);
          extent.high = MAX (extent.high, point->high);
          extent.is_y_whole = extent.is_y_whole && point->low == floor (point->low) &&
                              point->high == floor (point->high);
          if (positive > 0)
            extent.least_positive = MIN (extent.least_positive, positive);
        }
    }
  return extent;
}

/* After the title, in as many rows as it takes. Returns where they end. */
static int
draw_legend (const Brush *brush)
{
  int x = 0, y = 0;

  if (brush->chart->y_title != NULL)
    {
      x = set_text (brush, brush->chart->y_title) + 3 * GAP;
      show_text (brush, 0, 0, 0.7);
    }
  for (guint i = 0; i < brush->chart->lines->len; i++)
    {
      const GwChartLine *line = brush->chart->lines->pdata[i];
      int width = KEY_WIDTH + GAP + set_text (brush, line->name);
      double middle;

      if (line->points->len == 0)
        continue;
      if (x > 0 && x + width > brush->width)
        {
          x = 0;
          y += brush->text_height;
        }
      middle = round (y + brush->text_height / 2.0);
      if (line->is_band)
        {
          cairo_rectangle (brush->cr, x, middle - 5, KEY_WIDTH, 10);
          fill_as (brush, line);
        }
      else
        {
          cairo_move_to (brush->cr, x, middle);
          cairo_rel_line_to (brush->cr, KEY_WIDTH, 0);
          stroke_as (brush, line);
        }
      show_text (brush, x + KEY_WIDTH + GAP, y, 1);
      x += width + 2 * GAP;
    }
  return y + brush->text_height;
}

static int
measure_ticks (const Brush *brush, const GwChartAxis *axis)
{
  int widest = 0;

  for (guint i = 0; i < axis->n_ticks; i++)
    {
      g_autofree char *text = gw_chart_axis_write_tick (axis, i);
      int width = set_text (brush, text);

      widest = MAX (widest, width);
    }
  return widest;
}

static void
fit_axes (Brush *brush, const Extent *extent, int top)
{
  gboolean is_logarithmic = brush->chart->is_logarithmic && extent->high > 0;
  int foot = brush->height - (brush->chart->x_title != NULL ? 2 : 1) * brush->text_height - GAP / 2;
  GwChartAxisFlags flags = extent->is_x_whole ? GW_CHART_AXIS_WHOLE : 0;
  int left, right, spacing = 4 * brush->text_height;

  brush->up =
      gw_chart_axis_fit (is_logarithmic ? extent->least_positive : extent->low, extent->high,
                         MAX (foot, top + 1), top, 1.5 * brush->text_height,
                         GW_CHART_AXIS_ROUNDED | (is_logarithmic ? GW_CHART_AXIS_LOGARITHMIC : 0) |
                             (extent->is_y_whole ? GW_CHART_AXIS_WHOLE : 0));
  left = measure_ticks (brush, &brush->up) + GAP;
  right = MAX (brush->width - GAP, left + 1);
  brush->across = gw_chart_axis_fit (extent->left, extent->right, left, right, spacing, flags);
}

static void
draw_axes (const Brush *brush)
{
  const GwChartAxis *across = &brush->across, *up = &brush->up;
  double free_from = 0;

  for (guint i = 0; i < up->n_ticks; i++)
    {
      g_autofree char *text = gw_chart_axis_write_tick (up, i);
      double y = gw_chart_axis_to_pixel (up, up->ticks[i]);

      draw_rule (brush, across->from, y, across->to - across->from, 1, 0.1);
      show_text (brush, across->from - GAP - set_text (brush, text), y - brush->text_height / 2.0,
                 0.7);
    }
  for (guint i = 0; i < across->n_ticks; i++)
    {
      g_autofree char *text = gw_chart_axis_write_tick (across, i);
      double x = gw_chart_axis_to_pixel (across, across->ticks[i]);
      int width = set_text (brush, text);
      double left = fmin (x - width / 2.0, brush->width - width);

      draw_rule (brush, x, up->from, 1, 4, 0.4);
      if (left < free_from)
        continue;
      show_text (brush, left, up->from + GAP - 1, 0.7);
      free_from = left + width + GAP;
    }
  draw_rule (brush, across->from, up->from, across->to - across->from, 1, 0.4);
  if (brush->chart->x_title != NULL)
    show_text (brush, (across->from + across->to - set_text (brush, brush->chart->x_title)) / 2,
               brush->height - brush->text_height, 0.7);
}

/* From `*next` to a gap or the end, in pixels. Points in one column become one, with their whole
 * range, so that a long line costs little to draw and loses no spike. */
static GArray *
take_run (const Brush *brush, const GArray *points, guint *next)
{
  GArray *run = g_array_new (FALSE, FALSE, sizeof (GwChartPoint));
  double column_end = -INFINITY;

  for (; *next < points->len; (*next)++)
    {
      GwChartPoint point = g_array_index (points, GwChartPoint, *next);
      GwChartPoint *last;

      if (isnan (point.low) && run->len > 0)
        break;
      if (isnan (point.low))
        continue;
      if (point.x >= column_end)
        {
          point.x = gw_chart_axis_to_pixel (&brush->across, point.x);
          column_end = gw_chart_axis_from_pixel (&brush->across, floor (point.x) + 1);
          g_array_append_val (run, point);
        }
      last = &g_array_index (run, GwChartPoint, run->len - 1);
      last->low = MIN (last->low, point.low);
      last->high = MAX (last->high, point.high);
    }
  for (guint i = 0; i < run->len; i++)
    {
      GwChartPoint *point = &g_array_index (run, GwChartPoint, i);

      point->low = gw_chart_axis_to_pixel (&brush->up, point->low);
      point->high = gw_chart_axis_to_pixel (&brush->up, point->high);
    }
  return run;
}

static void
draw_band_run (const Brush *brush, const GwChartLine *band, const GwChartPoint *run, guint n)
{
  if (n == 1)
    cairo_rectangle (brush->cr, run->x - 2, run->high, 4, run->low - run->high);
  for (guint i = 0; n > 1 && i < n; i++)
    cairo_line_to (brush->cr, run[i].x, run[i].high);
  for (guint i = n; n > 1 && i-- > 0;)
    cairo_line_to (brush->cr, run[i].x, run[i].low);
  fill_as (brush, band);
}

static void
draw_line_run (const Brush *brush, const GwChartLine *line, const GwChartPoint *run, guint n)
{
  /* The range is filled, since dashes along a zigzag would not look like the legend's. */
  for (guint i = 0; i < n; i++)
    if (run[i].low - run[i].high > LINE_WIDTH)
      cairo_rectangle (brush->cr, floor (run[i].x), run[i].high, 1, run[i].low - run[i].high);
  set_colour (brush, gw_get_series_colour (line->style), 0.45);
  cairo_fill (brush->cr);

  for (guint i = 0; i < n; i++)
    cairo_line_to (brush->cr, run[i].x, (run[i].low + run[i].high) / 2);
  stroke_as (brush, line);

  for (guint i = 0; i < n && (n == 1 || line->points->len <= MAX_DOTTED_POINTS); i++)
    {
      cairo_arc (brush->cr, run[i].x, run[i].low, LINE_WIDTH + 0.5, 0, 2 * G_PI);
      fill_as (brush, line);
    }
}

static void
draw_lines (const Brush *brush, gboolean are_bands)
{
  for (guint i = 0; i < brush->chart->lines->len; i++)
    {
      const GwChartLine *line = brush->chart->lines->pdata[i];

      for (guint next = 0; line->is_band == are_bands && next < line->points->len;)
        {
          g_autoptr (GArray) run = take_run (brush, line->points, &next);

          (are_bands ? draw_band_run : draw_line_run) (brush, line, (GwChartPoint *) run->data,
                                                       run->len);
        }
    }
}

static void
draw_mark (const Brush *brush)
{
  double mark = brush->chart->mark;
  double x = gw_chart_axis_to_pixel (&brush->across, mark);
  double left;
  int width;

  if (!(mark >= brush->across.low && mark <= brush->across.high))
    return;
  draw_rule (brush, x, brush->up.to, 1, brush->up.from - brush->up.to, 0.8);
  if (brush->chart->mark_label == NULL)
    return;

  width = set_text (brush, brush->chart->mark_label);
  left = x + GAP + width <= brush->width ? x + GAP : x - GAP - width;
  set_colour (brush, gw_get_theme_colour (GTK_WIDGET (brush->chart), "view_bg_color"), 0.8);
  cairo_rectangle (brush->cr, round (left) - 2, brush->up.to + 1, width + 4, brush->text_height);
  cairo_fill (brush->cr);
  show_text (brush, left, brush->up.to + 1, 1);
}

static void
draw_placeholder (const Brush *brush)
{
  int height;

  pango_layout_set_ellipsize (brush->layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_alignment (brush->layout, PANGO_ALIGN_CENTER);
  set_text (brush, brush->chart->placeholder != NULL ? brush->chart->placeholder : "");
  pango_layout_get_pixel_size (brush->layout, NULL, &height);
  show_text (brush, 0, (brush->height - height) / 2.0, 0.7);
}

void
gw_line_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwLineChart *self = GW_LINE_CHART (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  Extent extent = measure_points (self);
  Brush brush = {
    .chart = self,
    .layout = layout,
    .ink = gw_get_theme_colour (widget, "view_fg_color"),
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
  };

  brush.cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) brush.width, (float) brush.height));
  cairo_set_line_join (brush.cr, CAIRO_LINE_JOIN_ROUND);
  pango_layout_get_pixel_size (layout, NULL, &brush.text_height);
  pango_layout_set_width (layout, MAX (brush.width, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (layout, FALSE);

  if (extent.low <= extent.high)
    {
      fit_axes (&brush, &extent, draw_legend (&brush) + brush.text_height / 2 + GAP / 2);
      draw_axes (&brush);
      draw_lines (&brush, TRUE);
      draw_lines (&brush, FALSE);
      draw_mark (&brush);
    }
  else
    draw_placeholder (&brush);
  self->across = brush.across;
  cairo_destroy (brush.cr);
}
