#include "gw-fuzzy-picture.h"

#include <math.h>

#include "gw-fuzzy-handles.h"
#include "kit/chart/gw-line-chart.h"
#include "kit/gw-dialogs.h"

#define SIDE_MARGIN 10
#define N_LANES 2
#define LABEL_GAP 8
#define PICK_DISTANCE 7
#define HANDLE_RADIUS 4.5

static PangoLayout *
make_text (const GwFuzzyPicture *self, const char *text, gboolean is_bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (self->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  if (is_bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static graphene_size_t
measure (PangoLayout *layout)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return GRAPHENE_SIZE_INIT ((float) width, (float) height);
}

gboolean
gw_fuzzy_picture_init (GwFuzzyPicture *self, GtkWidget *widget, GwFuzzyTrial *trial, GwNode *node)
{
  const GwFuzzyVariable *variable = gw_fuzzy_trial_find_variable (trial, node);
  GwNode *selected = gw_fuzzy_trial_get_selected (trial);

  if (variable == NULL)
    return FALSE;

  *self = (GwFuzzyPicture){ widget, gw_fuzzy_trial_get_result (trial), variable };

  g_autoptr (PangoLayout) digit = make_text (self, "0", FALSE);
  double range = variable->maximum - variable->minimum;

  if (selected != NULL && gw_node_get_parent (selected) == node)
    self->selected = gw_fuzzy_trial_find_term (trial, selected);
  self->is_live = gw_trial_is_following (GW_TRIAL (trial));
  self->low = isfinite (variable->minimum) ? variable->minimum : 0;
  self->high = self->low + (isnormal (range) && range > 0 ? range : 1);
  self->left = SIDE_MARGIN;
  self->right = MAX (gtk_widget_get_width (widget) - SIDE_MARGIN, self->left + 1);
  self->top = N_LANES * measure (digit).height + HANDLE_RADIUS + 1;
  self->bottom = MAX (gtk_widget_get_height (widget) - measure (digit).height - 5, self->top + 1);
  return TRUE;
}

/* NaN gives 0. */
static double
to_share (double value)
{
  return fmin (fmax (value, 0), 1);
}

GwPoint
gw_fuzzy_picture_to_pixels (const GwFuzzyPicture *self, GwPoint place)
{
  return (GwPoint){
    self->left +
        to_share ((place.x - self->low) / (self->high - self->low)) * (self->right - self->left),
    self->bottom - to_share (place.y) * (self->bottom - self->top),
  };
}

GwPoint
gw_fuzzy_picture_from_pixels (const GwFuzzyPicture *self, GwPoint pixel)
{
  return (GwPoint){
    self->low + (pixel.x - self->left) / (self->right - self->left) * (self->high - self->low),
    (self->bottom - pixel.y) / (self->bottom - self->top),
  };
}

static double
to_value (const GwFuzzyPicture *self, double x)
{
  return gw_fuzzy_picture_from_pixels (self, (GwPoint){ x, 0 }).x;
}

static double
to_x (const GwFuzzyPicture *self, double value)
{
  return gw_fuzzy_picture_to_pixels (self, (GwPoint){ value, 0 }).x;
}

static double
to_y (const GwFuzzyPicture *self, double degree)
{
  return gw_fuzzy_picture_to_pixels (self, (GwPoint){ 0, degree }).y;
}

static double
get_curve_y (const GwFuzzyPicture *self, const GwFuzzyTerm *term, double x)
{
  return to_y (self, gw_fuzzy_result_get_term (self->result, term, to_value (self, x)));
}

/* The middle of its first highest stretch, or its spike. */
static double
find_peak_x (const GwFuzzyPicture *self, const GwFuzzyTerm *term)
{
  double highest = INFINITY;
  int first = 0;
  int last = 0;

  if (gw_fuzzy_term_is_spike (self->variable, term))
    return to_x (self, gw_fuzzy_result_get_term (self->result, term, 0));

  for (int x = (int) self->left; x <= self->right; x += 2)
    {
      double y = get_curve_y (self, term, x);

      if (y < highest)
        {
          highest = y;
          first = last = x;
        }
      else if (y == highest && last == x - 2)
        last = x;
    }
  return (first + last) / 2.0;
}

static PangoLayout *
make_label (const GwFuzzyPicture *self, const GwFuzzyTerm *term, gboolean is_bold)
{
  g_autofree char *text =
      g_strdup_printf ("%s %.2f", term->name, fmax (self->result->degrees[term->index], 0));

  return make_text (self, text, is_bold);
}

static gboolean
is_free (const graphene_rect_t *box, const graphene_rect_t *others, guint n_others)
{
  for (guint i = 0; i < n_others; i++)
    if (others[i].size.width > 0 && others[i].origin.y == box->origin.y &&
        others[i].origin.x < box->origin.x + box->size.width + LABEL_GAP &&
        box->origin.x < others[i].origin.x + others[i].size.width + LABEL_GAP)
      return FALSE;
  return TRUE;
}

/* As if all were bold, so that selecting moves none. */
static graphene_rect_t
place_label (const GwFuzzyPicture *self, const GwFuzzyTerm *term, int lane)
{
  g_autoptr (PangoLayout) label = make_label (self, term, TRUE);
  graphene_size_t size = measure (label);
  double x =
      MIN (find_peak_x (self, term) - size.width / 2, self->right + SIDE_MARGIN - size.width);

  return GRAPHENE_RECT_INIT ((float) round (MAX (x, 0)),
                             (float) ((self->top - HANDLE_RADIUS - 1) / N_LANES * lane), size.width,
                             size.height);
}

graphene_rect_t *
gw_fuzzy_picture_place_labels (const GwFuzzyPicture *self)
{
  graphene_rect_t *boxes = g_new0 (graphene_rect_t, self->variable->n_terms);

  for (guint i = 0; i < self->variable->n_terms; i++)
    for (int lane = N_LANES - 1; lane >= 0 && boxes[i].size.width == 0; lane--)
      {
        graphene_rect_t box = place_label (self, &self->variable->terms[i], lane);

        if (is_free (&box, boxes, i))
          boxes[i] = box;
      }
  return boxes;
}

static double
measure_distance (const GwFuzzyPicture *self, const GwFuzzyTerm *term, GwPoint pixel)
{
  double least = INFINITY;

  if (gw_fuzzy_term_is_spike (self->variable, term))
    return fabs (find_peak_x (self, term) - pixel.x);

  for (int dx = -PICK_DISTANCE; dx <= PICK_DISTANCE; dx++)
    {
      double from = get_curve_y (self, term, pixel.x + dx - 0.5);
      double to = get_curve_y (self, term, pixel.x + dx + 0.5);

      /* All curves share the floor. */
      if (MIN (from, to) < self->bottom - 1)
        least = fmin (least, hypot (dx, pixel.y - CLAMP (pixel.y, MIN (from, to), MAX (from, to))));
    }
  return least;
}

const GwFuzzyTerm *
gw_fuzzy_picture_pick (const GwFuzzyPicture *self, GwPoint pixel)
{
  g_autofree graphene_rect_t *boxes = gw_fuzzy_picture_place_labels (self);
  const GwFuzzyTerm *nearest = NULL;
  const GwFuzzyTerm *over = NULL;
  double least = PICK_DISTANCE;

  for (guint i = 0; i < self->variable->n_terms; i++)
    {
      const GwFuzzyTerm *term = &self->variable->terms[i];
      double distance = measure_distance (self, term, pixel);

      if (graphene_rect_contains_point (&boxes[i],
                                        &GRAPHENE_POINT_INIT ((float) pixel.x, (float) pixel.y)))
        return term;
      if (distance < least)
        {
          least = distance;
          nearest = term;
        }
      if (!gw_fuzzy_term_is_spike (self->variable, term) && pixel.y < self->bottom &&
          get_curve_y (self, term, pixel.x) < pixel.y && (over == NULL || term == self->selected))
        over = term;
    }
  return nearest != NULL ? nearest : over;
}

static void
use_theme_colour (const GwFuzzyPicture *self, cairo_t *cr, const char *name, double alpha)
{
  GdkRGBA colour = gw_get_theme_colour (self->widget, name);

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

static void
use_term_colour (const GwFuzzyPicture *self, cairo_t *cr, const GwFuzzyTerm *term, double alpha)
{
  GdkRGBA colour = gw_get_series_colour ((guint) (term - self->variable->terms));

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}

static void
draw_axis (const GwFuzzyPicture *self, cairo_t *cr)
{
  int n_parts = self->right - self->left < 280 ? 2 : 4;

  cairo_set_line_width (cr, 1);
  for (int i = 0; i <= n_parts; i++)
    {
      double value = self->low + (self->high - self->low) / n_parts * i;
      g_autofree char *text = g_strdup_printf ("%.5g", value);
      g_autoptr (PangoLayout) label = make_text (self, text, FALSE);
      double width = measure (label).width;
      double x = round (to_x (self, value));

      use_theme_colour (self, cr, "window_fg_color", 0.12);
      cairo_move_to (cr, x + 0.5, self->top);
      cairo_line_to (cr, x + 0.5, self->bottom + 3);
      cairo_stroke (cr);
      use_theme_colour (self, cr, "window_fg_color", 0.75);
      cairo_move_to (cr, MAX (MIN (x - width / 2, self->right + SIDE_MARGIN - width), 0),
                     self->bottom + 5);
      pango_cairo_show_layout (cr, label);
    }
  use_theme_colour (self, cr, "window_fg_color", 0.4);
  cairo_move_to (cr, self->left, self->bottom + 0.5);
  cairo_line_to (cr, self->right, self->bottom + 0.5);
  cairo_stroke (cr);
}

/* Of one term, or of all together for NULL. */
static void
fill_set (const GwFuzzyPicture *self, cairo_t *cr, const GwFuzzyTerm *term)
{
  cairo_move_to (cr, self->left, self->bottom);
  for (int x = (int) self->left; x <= self->right; x++)
    cairo_line_to (cr, x,
                   to_y (self, gw_fuzzy_result_get_set (self->result, self->variable, term,
                                                        to_value (self, x))));
  cairo_line_to (cr, self->right, self->bottom);
  cairo_fill (cr);
}

static void
draw_spike (const GwFuzzyPicture *self, cairo_t *cr, const GwFuzzyTerm *term)
{
  double x = find_peak_x (self, term);
  double y = to_y (self, self->result->degrees[term->index]);

  cairo_move_to (cr, x, self->bottom);
  cairo_line_to (cr, x, self->top);
  cairo_stroke (cr);
  use_term_colour (self, cr, term, 0.5);
  cairo_rectangle (cr, x - 5, y, 10, self->bottom - y);
  cairo_fill (cr);
}

static void
draw_term (const GwFuzzyPicture *self, cairo_t *cr, const GwFuzzyTerm *term)
{
  double before = self->bottom;

  use_term_colour (self, cr, term, 1);
  cairo_set_line_width (cr, term == self->selected ? 3 : 1.5);
  if (gw_fuzzy_term_is_spike (self->variable, term))
    {
      draw_spike (self, cr, term);
      return;
    }

  for (int x = (int) self->left; x <= self->right; x++)
    {
      double y = get_curve_y (self, term, x);

      if (x == (int) self->left || MIN (y, before) > self->bottom - 0.1)
        cairo_move_to (cr, x, y);
      else
        cairo_line_to (cr, x, y);
      before = y;
    }
  cairo_stroke (cr);

  if (self->variable->is_output && self->result->degrees[term->index] > 0)
    {
      use_term_colour (self, cr, term, 0.3);
      fill_set (self, cr, term);
    }
}

static void
draw_value (const GwFuzzyPicture *self, cairo_t *cr)
{
  double value = self->result->values[self->variable->index];
  double x = to_x (self, value);

  if (isnan (value))
    return;

  use_theme_colour (self, cr, self->is_live ? "success_color" : "window_fg_color", 1);
  cairo_set_line_width (cr, 2);
  cairo_move_to (cr, x, self->top);
  cairo_line_to (cr, x, self->bottom);
  cairo_stroke (cr);
  cairo_move_to (cr, x, self->bottom - 2);
  cairo_rel_line_to (cr, 5, 7);
  cairo_rel_line_to (cr, -10, 0);
  cairo_fill (cr);

  for (guint i = 0; !self->variable->is_output && i < self->variable->n_terms; i++)
    {
      const GwFuzzyTerm *term = &self->variable->terms[i];

      if (!(self->result->degrees[term->index] > 0))
        continue;
      use_term_colour (self, cr, term, 1);
      cairo_arc (cr, x, to_y (self, self->result->degrees[term->index]), 3.5, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_label (const GwFuzzyPicture *self, cairo_t *cr, const GwFuzzyTerm *term, graphene_rect_t box)
{
  g_autoptr (PangoLayout) label = make_label (self, term, term == self->selected);

  use_term_colour (self, cr, term, 1);
  cairo_move_to (cr, box.origin.x + (box.size.width - measure (label).width) / 2, box.origin.y);
  pango_cairo_show_layout (cr, label);
  cairo_new_path (cr);
}

/* The selected term's label always shows, in place of those in its way. */
static void
draw_labels (const GwFuzzyPicture *self, cairo_t *cr)
{
  g_autofree graphene_rect_t *boxes = gw_fuzzy_picture_place_labels (self);
  graphene_rect_t chosen = { 0 };

  if (self->selected != NULL)
    {
      chosen = boxes[self->selected - self->variable->terms];
      if (chosen.size.width == 0)
        chosen = place_label (self, self->selected, N_LANES - 1);
      draw_label (self, cr, self->selected, chosen);
    }
  for (guint i = 0; i < self->variable->n_terms; i++)
    if (boxes[i].size.width > 0 && is_free (&boxes[i], &chosen, 1))
      draw_label (self, cr, &self->variable->terms[i], boxes[i]);
}

static void
draw_handles (const GwFuzzyPicture *self, cairo_t *cr, int chosen)
{
  cairo_set_line_width (cr, 2);
  for (guint i = 0; i < gw_fuzzy_term_count_handles (self->selected); i++)
    {
      GwPoint at = gw_fuzzy_picture_to_pixels (self, gw_fuzzy_term_get_handle (self->selected, i));
      double radius = HANDLE_RADIUS + ((int) i == chosen);

      cairo_rectangle (cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
      use_theme_colour (self, cr, (int) i == chosen ? "window_fg_color" : "view_bg_color", 1);
      cairo_fill_preserve (cr);
      use_term_colour (self, cr, self->selected, 1);
      cairo_stroke (cr);
    }
}

void
gw_fuzzy_picture_draw (const GwFuzzyPicture *self, cairo_t *cr, int handle)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_axis (self, cr);
  if (self->variable->is_output && self->variable->defuzzifier < GW_FUZZY_WEIGHTED_AVERAGE)
    {
      use_theme_colour (self, cr, "window_fg_color", 0.1);
      fill_set (self, cr, NULL);
    }
  for (guint i = 0; i < self->variable->n_terms; i++)
    draw_term (self, cr, &self->variable->terms[i]);
  draw_value (self, cr);
  draw_labels (self, cr);
  if (self->selected != NULL)
    draw_handles (self, cr, handle);
}
