/* One <tune>: the number that it marks, and the values that it allows. */

#include <glib/gi18n-lib.h>
#include <gridwit/expr.h>
#include <math.h>
#include <string.h>

#include "gw-tuning.h"

/* A new range has about so many steps, or up to ten times as many. */
#define FEWEST_STEPS 50
/* A new list's range is at least this, either way. */
#define LIST_REACH 2
#define MOST_DECIMALS 12

const GwAttributeSpec gw_tune_attributes[] = {
  { .name = "name",
    .label = N_ ("Name"),
    .hint = N_ ("What the fitness calls it"),
    .required = TRUE,
    .use = GW_USE_TITLE },
  { .name = "file",
    .label = N_ ("File"),
    .hint = N_ ("The file that has the number"),
    .type = GW_ATTRIBUTE_FILE,
    .required = TRUE },
  { .name = "address",
    .label = N_ ("Address"),
    .hint = N_ ("Where it is in that file, such as object/@sight"),
    .required = TRUE },
  { .name = "min",
    .label = N_ ("Lowest"),
    .type = GW_ATTRIBUTE_NUMBER,
    .required = TRUE,
    .minimum = -GW_TUNE_MAX_VALUE,
    .maximum = GW_TUNE_MAX_VALUE },
  { .name = "max",
    .label = N_ ("Highest"),
    .type = GW_ATTRIBUTE_NUMBER,
    .required = TRUE,
    .minimum = -GW_TUNE_MAX_VALUE,
    .maximum = GW_TUNE_MAX_VALUE },
  { .name = "step",
    .label = N_ ("Step size"),
    .hint = N_ ("Values are so far apart, counting from the lowest; any value if empty"),
    .type = GW_ATTRIBUTE_NUMBER,
    .maximum = GW_TUNE_MAX_VALUE },
  { 0 },
};

static gboolean
is_nearly_whole (double value)
{
  return fabs (value - round (value)) <= fabs (value) * 1e-14;
}

/* So that three steps of 0.1 are written 0.3. */
static double
drop_noise (const GwTune *tune, double value)
{
  double scale = 1;

  for (guint i = 0; i <= MOST_DECIMALS && fabs (value * scale) < GW_TUNE_MAX_VALUE; i++)
    {
      if (is_nearly_whole (tune->step * scale) && is_nearly_whole (tune->minimum * scale))
        return round (value * scale) / scale;
      scale *= 10;
    }
  return value;
}

double
gw_tune_settle (const GwTune *tune, double value)
{
  double steps = (tune->maximum - tune->minimum) / tune->step;

  value = fmin (fmax (value, tune->minimum), tune->maximum);
  if (tune->step <= 0 || steps > GW_TUNE_MAX_VALUE)
    return value;

  steps = fmin (round ((value - tune->minimum) / tune->step), floor (steps + 1e-9));
  return fmin (drop_noise (tune, tune->minimum + steps * tune->step), tune->maximum) + 0.0;
}

GwNumber *
gw_tune_find_number (const GwNode *tune, GError **error)
{
  GwDocument *own = gw_node_get_document (tune);
  const char *file = gw_node_get (tune, "file");
  const char *address = gw_node_get (tune, "address");
  g_autofree char *path = file != NULL ? gw_document_resolve (own, file) : NULL;
  g_autoptr (GError) cause = NULL;
  GwDocument *document;

  if (path == NULL || address == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("no number has been chosen"));
      return NULL;
    }

  document = gw_context_open (gw_document_get_context (own), path, &cause);
  if (document == NULL)
    g_set_error (error, GW_ERROR, cause->code, _ ("cannot read “%s”: %s"), file,
                 cause->code == GW_ERROR_NOT_FOUND ? _ ("there is no such file") : cause->message);
  else if (gw_document_get_description (document) == gw_document_get_description (own))
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("an evolution’s own numbers cannot be tuned"));
  else
    return gw_document_find_number (document, address, error);
  return NULL;
}

GwNode *
gw_tune_find (const GwNode *root, const GwNumber *number)
{
  const char *wanted = gw_document_get_path (gw_node_get_document (number->node));

  GW_FOR_EACH_CHILD (tune, root, "tune")
    {
      const char *file = gw_node_get (tune, "file");
      g_autofree char *path =
          file != NULL ? gw_document_resolve (gw_node_get_document (root), file) : NULL;

      if (g_strcmp0 (path, wanted) == 0 &&
          g_strcmp0 (gw_node_get (tune, "address"), number->address) == 0)
        return tune;
    }
  return NULL;
}

static gboolean
is_free (const GwNode *root, const char *name)
{
  GW_FOR_EACH_CHILD (child, root, NULL)
    if (g_strcmp0 (gw_node_get (child, "name"), name) == 0)
      return FALSE;
  return gw_expr_is_name (name);
}

/* Its attribute, its property or its name in a script, or else the first word of its code or of its
 * label. */
static char *
choose_stem (const GwNumber *number)
{
  const char *quote = strstr (number->label, ": ");
  g_autofree char *lower = g_utf8_strdown (quote != NULL ? quote + 2 : number->label, -1);
  const char *start = lower;
  const char *end;

  if (number->name == NULL && number->address[0] == '@')
    {
      g_autofree char *own = g_strndup (number->address + 1, strcspn (number->address + 1, "#"));

      if (gw_expr_is_name (own))
        return g_steal_pointer (&own);
    }
  if (quote == NULL && g_strcmp0 (number->name, "value") != 0 &&
      g_strcmp0 (number->name, "expr") != 0 && gw_expr_is_name (number->name))
    return g_strdup (number->name);

  while (*start != '\0' && !g_unichar_isalpha (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  for (end = start; *end == '_' || g_unichar_isalnum (g_utf8_get_char (end));)
    end = g_utf8_next_char (end);

  g_autofree char *word = g_strndup (start, end - start);

  return g_strdup (g_utf8_strlen (word, -1) > 2 && gw_expr_is_name (word) ? word : "number");
}

static char *
choose_name (const GwNode *root, const GwNumber *number)
{
  g_autofree char *stem = choose_stem (number);
  char *name = g_strdup (stem);

  for (guint i = 2; !is_free (root, name); i++)
    {
      g_free (name);
      name = g_strdup_printf ("%s%u", stem, i);
    }
  return name;
}

/* The greatest power of ten that is not above `limit`. */
static double
choose_step (double limit)
{
  double scale = 1;

  if (limit >= 1)
    {
      while (scale * 10 <= limit)
        scale *= 10;
      return scale;
    }
  for (guint i = 0; i < MOST_DECIMALS && 1 / scale > limit; i++)
    scale *= 10;
  return 1 / scale;
}

static GwTune
choose_range (const GwNumber *number)
{
  g_autofree double *values = g_new0 (double, number->count);
  gboolean is_bounded = number->minimum < number->maximum;
  double lowest = is_bounded ? fmax (number->minimum, -GW_TUNE_MAX_VALUE) : -GW_TUNE_MAX_VALUE;
  double highest = is_bounded ? fmin (number->maximum, GW_TUNE_MAX_VALUE) : GW_TUNE_MAX_VALUE;
  double reach = LIST_REACH;
  GwTune tune = { .minimum = 0, .maximum = 1 };

  gw_number_read (number, values);
  for (guint i = 0; i < number->count; i++)
    reach = fmax (reach, ceil (fabs (values[i])));

  if (number->is_list)
    tune = (GwTune){ .minimum = -reach, .maximum = reach };
  else if (values[0] != 0)
    tune = (GwTune){ .minimum = fmin (values[0] / 2, values[0] * 2),
                     .maximum = fmax (values[0] / 2, values[0] * 2) };

  tune.step =
      choose_step ((tune.maximum - tune.minimum) / FEWEST_STEPS / (number->is_list ? 10 : 1));
  if (number->is_whole)
    tune.step = fmax (tune.step, 1);

  GwTune grid = { .step = tune.step };
  double below =
      number->is_whole ? ceil (tune.minimum / tune.step) : floor (tune.minimum / tune.step + 1e-9);

  tune.minimum = CLAMP (drop_noise (&grid, below * tune.step), lowest, highest);
  tune.maximum = CLAMP (drop_noise (&grid, ceil (tune.maximum / tune.step - 1e-9) * tune.step),
                        lowest, highest);
  return tune;
}

GwNode *
gw_tune_add (GwNode *root, const GwNumber *number)
{
  g_autofree char *name = choose_name (root, number);
  g_autofree char *file = gw_document_refer_to (
      gw_node_get_document (root), gw_document_get_path (gw_node_get_document (number->node)));
  GwTune range = choose_range (number);
  GwNode *before = gw_node_get_child (root, "measure");
  GwNode *tune;

  /* An individual's values keep their order. */
  if (before != NULL && gw_node_get_next (before, "tune") != NULL)
    before = NULL;
  tune = gw_node_add (root, "tune", before);
  gw_node_set (tune, "name", name);
  gw_node_set (tune, "file", file);
  gw_node_set (tune, "address", number->address);
  gw_node_set_number (tune, "min", range.minimum);
  gw_node_set_number (tune, "max", range.maximum);
  gw_node_set_number (tune, "step", range.step);
  return tune;
}
