#include "gw-decision-map.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/chart/gw-chart-axis.h"
#include "kit/chart/gw-line-chart.h"
#include "kit/gw-dialogs.h"

#define SIDE 240
#define GAP 4
#define MARK_RADIUS 3.2
#define KEY_SIDE 14
#define MAX_KEYS 12
#define KEYS_ACROSS 3
#define MAX_TICK_WIDTH 64

struct _GwDecisionMap
{
  GtkBox parent_instance;

  GtkWidget *area;
  GtkGrid *keys;
  GwDecisionField *field;
  graphene_rect_t box; /* the field's, as last drawn */
};

G_DEFINE_FINAL_TYPE (GwDecisionMap, gw_decision_map, GTK_TYPE_BOX)

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA ink;
  int text_height;
} Brush;

static GdkRGBA
mix (GdkRGBA from, GdkRGBA to, double share)
{
  float part = (float) share;

  return (GdkRGBA){ from.red + (to.red - from.red) * part,
                    from.green + (to.green - from.green) * part,
                    from.blue + (to.blue - from.blue) * part, 1 };
}

static GdkRGBA
get_colour (const GwFieldRange *answers, double answer)
{
  if (answers->categories != NULL)
    return gw_get_series_colour ((guint) answer);
  return mix (gw_get_series_colour (0), gw_get_series_colour (1),
              gw_field_range_get_share (answers, answer));
}

/* A polygon for a class, and for a number a dot that grows with it. */
static void
trace_mark (cairo_t *cr, const GwFieldRange *answers, double answer, GwPoint at)
{
  static const struct
  {
    int n_corners;
    double turn;
    double size;
  } shapes[] = {
    { 16, 0, 1 }, { 3, -0.25, 1.4 }, { 4, 0.125, 1.25 }, { 4, 0, 1.3 }, { 3, 0.25, 1.4 }
  };
  gboolean is_class = answers->categories != NULL;
  guint shape = is_class ? (guint) answer % G_N_ELEMENTS (shapes) : 0;
  double size =
      is_class ? shapes[shape].size : 0.6 + 0.7 * gw_field_range_get_share (answers, answer);

  for (int i = 0; i < shapes[shape].n_corners; i++)
    {
      double angle = 2 * G_PI * (shapes[shape].turn + (double) i / shapes[shape].n_corners);

      cairo_line_to (cr, at.x + MARK_RADIUS * size * cos (angle),
                     at.y + MARK_RADIUS * size * sin (angle));
    }
  cairo_close_path (cr);
}

static void
draw_mark (cairo_t *cr, const GwFieldRange *answers, double answer, GwPoint at)
{
  GdkRGBA colour = get_colour (answers, answer);

  trace_mark (cr, answers, answer, at);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}

/* It is paler where the network is in doubt, or midway between the least and greatest numbers. */
static cairo_surface_t *
paint_field (const GwDecisionField *field, GdkRGBA paper)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, GW_FIELD_SIDE, GW_FIELD_SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  int stride = cairo_image_surface_get_stride (surface) / (int) sizeof *pixels;
  guint n_classes = field->answer.categories != NULL ? g_strv_length (field->answer.categories) : 0;
  double chance = 1.0 / MAX (n_classes, 2);
  g_autofree GdkRGBA *colours = g_new (GdkRGBA, MAX (n_classes, 2));

  for (guint i = 0; i < MAX (n_classes, 2); i++)
    colours[i] = gw_get_series_colour (i);
  for (int y = 0; y < GW_FIELD_SIDE; y++)
    for (int x = 0; x < GW_FIELD_SIDE; x++)
      {
        double answer = field->answers[y][x];
        double lean = 2 * gw_field_range_get_share (&field->answer, answer) - 1;
        double strength = n_classes > 0 ? fmax (field->confidences[y][x] - chance, 0) / (1 - chance)
                                        : fabs (lean);
        GdkRGBA colour = mix (paper, colours[n_classes > 0 ? (guint) answer : lean > 0],
                              (n_classes > 0 ? 0.1 : 0) + 0.32 * strength);

        pixels[y * stride + x] = (guint32) (colour.red * 255) << 16 |
                                 (guint32) (colour.green * 255) << 8 |
                                 (guint32) (colour.blue * 255);
      }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static GwPoint
place_row (GwDecisionMap *self, const GwFieldRow *row)
{
  double across = gw_field_range_get_share (&self->field->across, row->x);
  double down = 1 - gw_field_range_get_share (&self->field->up, row->y);

  return (GwPoint){ self->box.origin.x + self->box.size.width * across,
                    self->box.origin.y + self->box.size.height * down };
}

static void
draw_field (GwDecisionMap *self, cairo_t *cr)
{
  const GwDecisionField *field = self->field;
  const GwFieldRow *rows = (const GwFieldRow *) field->rows->data;
  const graphene_rect_t *box = &self->box;
  GdkRGBA paper = gw_get_theme_colour (self->area, "view_bg_color");
  cairo_surface_t *surface = paint_field (field, paper);

  cairo_save (cr);
  cairo_translate (cr, box->origin.x, box->origin.y);
  cairo_scale (cr, box->size.width / GW_FIELD_SIDE, box->size.height / GW_FIELD_SIDE);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, GW_FIELD_SIDE, GW_FIELD_SIDE);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);

  /* All the rims come first, or in a crowd they would hide the marks. */
  gdk_cairo_set_source_rgba (cr, &paper);
  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; i < field->rows->len; i++)
    {
      trace_mark (cr, &field->answer, rows[i].answer, place_row (self, &rows[i]));
      cairo_stroke (cr);
    }
  for (guint i = 0; i < field->rows->len; i++)
    draw_mark (cr, &field->answer, rows[i].answer, place_row (self, &rows[i]));
}

/* Returns its width. */
static int
set_text (const Brush *brush, const char *text, double room)
{
  int width;

  pango_layout_set_width (brush->layout, (int) (fmax (room, 1) * PANGO_SCALE));
  pango_layout_set_text (brush->layout, text, -1);
  pango_layout_get_pixel_size (brush->layout, &width, NULL);
  return width;
}

static void
show_text (const Brush *brush, double x, double y)
{
  gdk_cairo_set_source_rgba (brush->cr, &brush->ink);
  cairo_move_to (brush->cr, round (x), round (y));
  pango_cairo_show_layout (brush->cr, brush->layout);
  cairo_new_path (brush->cr);
}

static GwChartAxis
fit_axis (const GwFieldRange *range, double from, double to, double spacing)
{
  return gw_chart_axis_fit (range->low, range->high, from, to, spacing,
                            range->categories != NULL ? GW_CHART_AXIS_WHOLE : 0);
}

static int
set_tick (const Brush *brush, const GwFieldRange *range, const GwChartAxis *axis, guint index)
{
  g_autofree char *text = range->categories != NULL
                              ? gw_field_range_write (range, axis->ticks[index])
                              : gw_chart_axis_write_tick (axis, index);

  return set_text (brush, text, MAX_TICK_WIDTH);
}

/* Returns the box that is left for the field. */
static graphene_rect_t
draw_axes (const Brush *brush, const GwDecisionField *field, int width, int height)
{
  int top = brush->text_height + GAP, foot = height - 2 * brush->text_height - GAP;
  GwChartAxis up = fit_axis (&field->up, foot, top, 1.6 * brush->text_height), across;
  double left = 0, free_from = 0;

  for (guint i = 0; i < up.n_ticks; i++)
    left = fmax (left, set_tick (brush, &field->up, &up, i) + GAP);
  for (guint i = 0; i < up.n_ticks; i++)
    show_text (brush, left - GAP - set_tick (brush, &field->up, &up, i),
               gw_chart_axis_to_pixel (&up, up.ticks[i]) - brush->text_height / 2.0);

  across = fit_axis (&field->across, left, width, 2.4 * brush->text_height);
  for (guint i = 0; i < across.n_ticks; i++)
    {
      int tick_width = set_tick (brush, &field->across, &across, i);
      double x = fmin (gw_chart_axis_to_pixel (&across, across.ticks[i]) - tick_width / 2.0,
                       width - tick_width);

      if (x < free_from)
        continue;
      show_text (brush, x, foot + GAP);
      free_from = x + tick_width + GAP;
    }

  set_text (brush, field->up.name, width);
  show_text (brush, 0, 0);
  show_text (brush, (left + width - set_text (brush, field->across.name, width - left)) / 2,
             height - brush->text_height);
  return GRAPHENE_RECT_INIT ((float) left, (float) top, (float) (width - left),
                             (float) (foot - top));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwDecisionMap *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, "0");
  Brush brush = { cr, layout, gw_get_theme_colour (self->area, "view_fg_color") };

  if (self->field == NULL)
    return;
  brush.ink.alpha *= 0.7F;
  pango_layout_get_pixel_size (layout, NULL, &brush.text_height);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  self->box = draw_axes (&brush, self->field, width, height);
  draw_field (self, cr);
}

static void
append_value (GString *text, const GwFieldRange *range, double value)
{
  g_autofree char *written = gw_field_range_write (range, value);

  g_string_append_printf (text, _ ("%s: %s"), range->name, written);
  g_string_append_c (text, '\n');
}

static gboolean
on_query_tooltip (GwDecisionMap *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GwDecisionField *field = self->field;
  double across = (x - (double) self->box.origin.x) / self->box.size.width;
  double down = (y - (double) self->box.origin.y) / self->box.size.height;
  g_autoptr (GString) text = NULL;
  int column, row;

  if (field == NULL || !(across >= 0 && across < 1 && down >= 0 && down < 1))
    return FALSE;

  column = (int) (across * GW_FIELD_SIDE);
  row = (int) (down * GW_FIELD_SIDE);
  text = g_string_new (NULL);
  append_value (text, &field->across, gw_field_range_get_value (&field->across, column));
  append_value (text, &field->up, gw_field_range_get_value (&field->up, GW_FIELD_SIDE - 1 - row));
  append_value (text, &field->answer, field->answers[row][column]);
  if (field->answer.categories != NULL)
    g_string_append_printf (text, _ ("Confidence: %.0f%%"), 100 * field->confidences[row][column]);
  gtk_tooltip_set_text (tooltip, g_strchomp (text->str));
  return TRUE;
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer answer)
{
  GwDecisionMap *self =
      GW_DECISION_MAP (gtk_widget_get_ancestor (GTK_WIDGET (area), GW_TYPE_DECISION_MAP));

  draw_mark (cr, &self->field->answer, *(double *) answer, (GwPoint){ width / 2.0, height / 2.0 });
}

static void
add_key (GwDecisionMap *self, int place, double answer)
{
  g_autofree char *text = gw_field_range_write (&self->field->answer, answer);
  GtkWidget *key = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkDrawingArea *mark = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", KEY_SIDE, NULL);

  gtk_drawing_area_set_draw_func (mark, draw_key, g_memdup2 (&answer, sizeof answer), g_free);
  gtk_box_append (GTK_BOX (key), GTK_WIDGET (mark));
  gtk_box_append (GTK_BOX (key),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "ellipsize",
                                PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 10, NULL));
  gtk_grid_attach (self->keys, key, place % KEYS_ACROSS, place / KEYS_ACROSS, 1, 1);
}

static void
add_keys (GwDecisionMap *self)
{
  const GwFieldRange *answer = &self->field->answer;

  for (int i = 0; answer->categories != NULL && answer->categories[i] != NULL && i < MAX_KEYS; i++)
    add_key (self, i, i);
  for (int i = 0; answer->categories == NULL && i < 3; i++)
    add_key (self, i, answer->low + (answer->high - answer->low) * i / 2);
}

void
gw_decision_map_set_field (GwDecisionMap *self, GwDecisionField *field)
{
  gboolean is_first = self->field == NULL;
  GtkWidget *key;

  g_clear_pointer (&self->field, gw_decision_field_free);
  self->field = field;
  while (field == NULL && (key = gtk_widget_get_first_child (GTK_WIDGET (self->keys))) != NULL)
    gtk_grid_remove (self->keys, key);
  if (field != NULL && is_first)
    add_keys (self);
  gtk_widget_queue_draw (self->area);
}

static void
gw_decision_map_finalize (GObject *object)
{
  g_clear_pointer (&GW_DECISION_MAP (object)->field, gw_decision_field_free);
  G_OBJECT_CLASS (gw_decision_map_parent_class)->finalize (object);
}

static void
gw_decision_map_class_init (GwDecisionMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_decision_map_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "decisionmap");
}

static void
gw_decision_map_init (GwDecisionMap *self)
{
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "name", "decision-field", "content-width", SIDE,
                             "content-height", SIDE, "has-tooltip", TRUE, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_IMG, NULL);
  self->keys = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What the network answers for each pair of inputs"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->area);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->keys));
}
