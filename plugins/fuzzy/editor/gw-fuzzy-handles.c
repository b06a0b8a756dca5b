#include "gw-fuzzy-handles.h"

#include <math.h>

#define N_SAMPLES 200

typedef enum
{
  PLACE, /* a value of the variable */
  WIDTH, /* its handle is `factor` times it from the place `base` */
  SLOPE, /* its handle is `factor` divided by it from that place */
  POWER, /* a bell's steepness: its handle is one width, and that part of a width, before it */
} Meaning;

typedef struct
{
  Meaning meaning;
  double usual; /* in a term that is centred on 0 and reaches 1 to each side */
  guint base;
  double factor;
} Number;

static const struct
{
  gboolean is_ordered;
  Number numbers[GW_FUZZY_MAX_NUMBERS];
} shapes[GW_FUZZY_N_SHAPES] = {
  [GW_FUZZY_TRIANGLE] = { TRUE, { { PLACE, -1 }, { PLACE, 0 }, { PLACE, 1 } } },
  [GW_FUZZY_TRAPEZOID] = { TRUE, { { PLACE, -1 }, { PLACE, -0.4 }, { PLACE, 0.4 }, { PLACE, 1 } } },
  [GW_FUZZY_RAMP] = { FALSE, { { PLACE, -1 }, { PLACE, 1 } } },
  [GW_FUZZY_RECTANGLE] = { TRUE, { { PLACE, -1 }, { PLACE, 1 } } },
  [GW_FUZZY_GAUSSIAN] = { FALSE, { { PLACE, 0 }, { WIDTH, 0.4, 0, 1 } } },
  [GW_FUZZY_GAUSSIAN_PRODUCT] = { FALSE,
                                  { { PLACE, -0.2 },
                                    { WIDTH, 0.3, 0, -1 },
                                    { PLACE, 0.2 },
                                    { WIDTH, 0.3, 2, 1 } } },
  [GW_FUZZY_BELL] = { FALSE, { { PLACE, 0 }, { WIDTH, 0.5, 0, 1 }, { POWER, 3 } } },
  [GW_FUZZY_COSINE] = { FALSE, { { PLACE, 0 }, { WIDTH, 2, 0, 0.5 } } },
  [GW_FUZZY_SPIKE] = { FALSE, { { PLACE, 0 }, { WIDTH, 2, 0, 0.1 } } },
  [GW_FUZZY_S_SHAPE] = { TRUE, { { PLACE, -1 }, { PLACE, 1 } } },
  [GW_FUZZY_Z_SHAPE] = { TRUE, { { PLACE, -1 }, { PLACE, 1 } } },
  [GW_FUZZY_PI_SHAPE] = { TRUE, { { PLACE, -1 }, { PLACE, -0.2 }, { PLACE, 0.2 }, { PLACE, 1 } } },
  [GW_FUZZY_SIGMOID] = { FALSE, { { PLACE, 0 }, { SLOPE, 5, 0, 2 } } },
  [GW_FUZZY_SIGMOID_DIFFERENCE] = { FALSE,
                                    { { PLACE, -0.5 },
                                      { SLOPE, 10, 0, -2 },
                                      { SLOPE, 10, 3, 2 },
                                      { PLACE, 0.5 } } },
  [GW_FUZZY_SIGMOID_PRODUCT] = { FALSE,
                                 { { PLACE, -0.5 },
                                   { SLOPE, 10, 0, -2 },
                                   { SLOPE, -10, 3, -2 },
                                   { PLACE, 0.5 } } },
  [GW_FUZZY_CONCAVE] = { FALSE, { { PLACE, 0 }, { PLACE, 1 } } },
  [GW_FUZZY_BINARY] = { FALSE, { { PLACE, 0 }, { PLACE, 1 } } },
};

double
gw_fuzzy_variable_get_step (const GwFuzzyVariable *variable)
{
  double range = variable->maximum - variable->minimum;

  return isnormal (range) && range > 0 ? pow (10, floor (log10 (range)) - 2) : 0.01;
}

gboolean
gw_fuzzy_term_is_spike (const GwFuzzyVariable *variable, const GwFuzzyTerm *term)
{
  if (term->shape == GW_FUZZY_FUNCTION)
    return variable->is_output && variable->defuzzifier >= GW_FUZZY_WEIGHTED_AVERAGE;
  return variable->is_output && term->shape >= GW_FUZZY_CONSTANT;
}

guint
gw_fuzzy_term_count_handles (const GwFuzzyTerm *term)
{
  if (term->shape == GW_FUZZY_DISCRETE)
    return term->n_points;
  return term->shape > GW_FUZZY_CONSTANT ? 0 : gw_fuzzy_shape_count_numbers (term->shape);
}

GwPoint
gw_fuzzy_term_get_handle (const GwFuzzyTerm *term, guint handle)
{
  if (term->shape == GW_FUZZY_DISCRETE)
    return (GwPoint){ term->points[handle].x, term->points[handle].y * term->height };

  const Number *number = &shapes[term->shape].numbers[handle];
  double base = term->numbers[number->base];
  double x = term->numbers[handle];

  if (number->meaning == WIDTH)
    x = base + number->factor * x;
  else if (number->meaning == SLOPE)
    x = base + number->factor / x;
  else if (number->meaning == POWER)
    x = base - term->numbers[1] * (1 + 1 / x);

  /* The feet stay at the foot, so that an upright side has a handle at each end. */
  if (term->shape <= GW_FUZZY_TRAPEZOID || term->shape == GW_FUZZY_PI_SHAPE)
    return (GwPoint){ x, fabs (number->usual) == 1 ? 0 : term->height };
  return (GwPoint){ x, term->shape == GW_FUZZY_CONSTANT ? 1 : gw_fuzzy_term_get_degree (term, x) };
}

/* With few digits, so that sums of steps leave no 0.30000000000000004. */
static void
set_rounded (GwNode *node, const char *name, double value, const char *format)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (isfinite (value))
    gw_node_set_number (
        node, name, g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, value), NULL) + 0);
}

static void
set_place (GwNode *node, const char *name, double value)
{
  set_rounded (node, name, value, "%.12g");
}

static const char *
name_number (GwFuzzyShape shape, guint index)
{
  return gw_fuzzy_shape_get_number (shape, index)->name;
}

static GwNode *
find_point (const GwFuzzyTerm *term, guint index)
{
  GW_FOR_EACH_CHILD (point, term->node, "point")
    if (!gw_node_is_off (point) && index-- == 0)
      return point;
  return NULL;
}

static void
move_point (const GwFuzzyTerm *term, guint index, GwPoint place)
{
  GwNode *point = find_point (term, index);

  if (point == NULL)
    return;
  if (index > 0)
    place.x = MAX (place.x, term->points[index - 1].x);
  if (index + 1 < term->n_points)
    place.x = MIN (place.x, term->points[index + 1].x);
  set_place (point, "x", place.x);
  set_place (point, "y", round (CLAMP (place.y / term->height, 0, 1) * 100) / 100);
}

void
gw_fuzzy_term_move_handle (const GwFuzzyTerm *term, guint handle, GwPoint place, double step)
{
  double x = round (place.x / step) * step;

  if (term->shape == GW_FUZZY_DISCRETE)
    {
      move_point (term, handle, (GwPoint){ x, place.y });
      return;
    }

  const Number *number = &shapes[term->shape].numbers[handle];
  const char *name = name_number (term->shape, handle);
  double offset = x - term->numbers[number->base];

  if (shapes[term->shape].is_ordered && handle > 0)
    x = MAX (x, term->numbers[handle - 1]);
  if (shapes[term->shape].is_ordered && handle + 1 < gw_fuzzy_term_count_handles (term))
    x = MIN (x, term->numbers[handle + 1]);

  if (number->meaning == PLACE)
    set_place (term->node, name, x);
  else if (number->meaning == WIDTH)
    set_place (term->node, name, MAX (offset / number->factor, step));
  else if (number->meaning == SLOPE)
    set_rounded (term->node, name, number->factor / offset, "%.4g");
  else
    set_rounded (term->node, name, term->numbers[1] / MAX (-offset - term->numbers[1], step),
                 "%.4g");
}

/* What is left of two equal numbers is their rounding. */
static double
add_exactly (double a, double b)
{
  return fabs (a + b) < fabs (b) * 1e-12 ? 0 : a + b;
}

void
gw_fuzzy_term_shift (const GwFuzzyTerm *term, double distance)
{
  for (guint i = 0; i < gw_fuzzy_term_count_handles (term); i++)
    if (term->shape == GW_FUZZY_DISCRETE && find_point (term, i) != NULL)
      set_place (find_point (term, i), "x", add_exactly (term->points[i].x, distance));
    else if (term->shape != GW_FUZZY_DISCRETE && shapes[term->shape].numbers[i].meaning == PLACE)
      set_place (term->node, name_number (term->shape, i),
                 add_exactly (term->numbers[i], distance));
}

static void
strip_shape (GwNode *node)
{
  GwNode *child;

  for (GwFuzzyShape shape = 0; shape < GW_FUZZY_N_SHAPES; shape++)
    for (guint i = 0; i < gw_fuzzy_shape_count_numbers (shape); i++)
      gw_node_set (node, name_number (shape, i), NULL);
  gw_node_set (node, "formula", NULL);
  while ((child = gw_node_get_child (node, "point")) != NULL ||
         (child = gw_node_get_child (node, "factor")) != NULL)
    gw_node_remove (child);
}

void
gw_fuzzy_node_set_shape (GwNode *node, GwFuzzyShape shape, double centre, double reach)
{
  strip_shape (node);
  gw_node_rename (node, gw_fuzzy_shape_get_kind (shape)->element);
  if (shape >= GW_FUZZY_CONSTANT)
    gw_node_set (node, "height", NULL);
  if (shape == GW_FUZZY_FUNCTION)
    set_place (node, "formula", centre);

  for (int i = -2; shape == GW_FUZZY_DISCRETE && i <= 2; i++)
    {
      GwNode *point = gw_node_add (node, "point", NULL);

      set_place (point, "x", add_exactly (centre, i * reach / 2));
      set_place (point, "y", 1 - ABS (i) / 2.0);
    }

  for (guint i = 0; i < gw_fuzzy_shape_count_numbers (shape); i++)
    {
      const Number *number = &shapes[shape].numbers[i];
      const char *name = name_number (shape, i);

      if (number->meaning == PLACE)
        set_place (node, name, add_exactly (centre, number->usual * reach));
      else if (number->meaning == WIDTH)
        set_place (node, name, number->usual * reach);
      else
        set_rounded (node, name, number->usual / (number->meaning == SLOPE ? reach : 1), "%.4g");
    }
}

void
gw_fuzzy_term_reshape (const GwFuzzyVariable *variable, const GwFuzzyTerm *term, GwFuzzyShape shape)
{
  double range = variable->maximum - variable->minimum;
  double step = gw_fuzzy_variable_get_step (variable);
  double first = INFINITY;
  double last = -INFINITY;

  for (int i = 0; term->shape < GW_FUZZY_CONSTANT && i <= N_SAMPLES; i++)
    {
      double x = variable->minimum + range * i / N_SAMPLES;

      if (gw_fuzzy_term_get_degree (term, x) > 0.001)
        {
          first = MIN (first, x);
          last = x;
        }
    }

  double centre = first <= last ? (first + last) / 2 : variable->minimum + range / 2;
  double reach = first < last ? (last - first + range / N_SAMPLES) / 2 : range / 4;
  gboolean falls = first < last && gw_fuzzy_term_get_degree (term, first) >
                                       gw_fuzzy_term_get_degree (term, last) + term->height / 2;
  gboolean can_turn = shape == GW_FUZZY_RAMP || shape == GW_FUZZY_SIGMOID ||
                      shape == GW_FUZZY_CONCAVE || shape == GW_FUZZY_BINARY;

  centre = term->shape == GW_FUZZY_CONSTANT ? term->numbers[0] : round (centre / step) * step;
  reach = MAX (round (reach / step), 1) * step;
  gw_fuzzy_node_set_shape (term->node, shape, centre, falls && can_turn ? -reach : reach);
}
