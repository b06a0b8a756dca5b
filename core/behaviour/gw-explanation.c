#include "behaviour/gw-explanation.h"

#include "behaviour/gw-tracer.h"
#include "expr/gw-noting.h"
#include "world/gw-object-labels.h"
#include "world/senses/gw-sight-senses.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define SHORT_DIGITS 3
#define EXACT_DIGITS 17
#define MAX_TEXT_CHARACTERS 40

/* What is written in after some bytes of the source. */
typedef struct
{
  guint place;
  char *text;
  guint value_start; /* the bytes of it that are a value, if any */
  guint value_end;
} Insert;

/* With that many significant digits, but all of its whole part. */
static char *
format_number (double number, int digits)
{
  char format[16];
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double limit = 10;

  if (isinf (number))
    return g_strdup (number > 0 ? "∞" : "-∞");
  if (isnan (number) || digits >= EXACT_DIGITS)
    return g_strdup (gw_format_number (buffer, number));

  for (int whole = 2; whole <= 15 && fabs (number) >= limit - 0.5; whole++)
    {
      digits = MAX (digits, whole);
      limit *= 10;
    }
  g_snprintf (format, sizeof format, "%%.%dg", digits);
  return g_strdup (g_ascii_formatd (buffer, sizeof buffer, format, number + 0.0));
}

static char *
format_text (const char *text)
{
  g_autofree char *start = NULL;
  g_autofree char *cut = NULL;

  if (gw_expr_is_name (text) && g_utf8_strlen (text, -1) <= MAX_TEXT_CHARACTERS)
    return g_strdup (text);

  cut = g_utf8_make_valid (text, -1);
  if (g_utf8_strlen (cut, -1) > MAX_TEXT_CHARACTERS)
    {
      start = g_steal_pointer (&cut);
      *g_utf8_offset_to_pointer (start, MAX_TEXT_CHARACTERS) = '\0';
      cut = g_strconcat (start, "…", NULL);
    }
  return gw_expr_quote (&(GwValue){ GW_TYPE_STRING, .as.string = cut });
}

static char *
format_value (const GwValue *value, const GwWorld *world, int digits)
{
  g_autofree char *x = NULL;
  g_autofree char *y = NULL;

  switch (value->type)
    {
    case GW_TYPE_NUMBER:
      return format_number (value->as.number, digits);
    case GW_TYPE_POINT:
      x = format_number (value->as.point.x, digits);
      y = format_number (value->as.point.y, digits);
      return g_strdup_printf ("(%s, %s)", x, y);
    case GW_TYPE_STRING:
      return format_text (value->as.string);
    default:
      return gw_world_value_to_string (world, value);
    }
}

char *
gw_value_describe (const GwValue *value, const GwWorld *world)
{
  return format_value (value, world, SHORT_DIGITS);
}

GwTruth
gw_value_get_truth (const GwValue *value)
{
  if (value->type != GW_TYPE_BOOLEAN)
    return GW_TRUTH_NONE;
  return value->as.boolean ? GW_TRUTH_TRUE : GW_TRUTH_FALSE;
}

/* So that 29.999 < 30 does not read as 30 < 30. */
static int
count_telling_digits (double a, double b)
{
  int digits = SHORT_DIGITS;

  if (isinf (a) || isinf (b))
    return digits;
  for (; digits < EXACT_DIGITS && (a < b || a > b); digits++)
    {
      g_autofree char *left = format_number (a, digits);
      g_autofree char *right = format_number (b, digits);
      double short_a = g_ascii_strtod (left, NULL);
      double short_b = g_ascii_strtod (right, NULL);

      if (a < b ? short_a < short_b && short_a < b && a < short_b
                : short_a > short_b && short_a > b && a > short_b)
        break;
    }
  return digits;
}

static void
clear_insert (gpointer data)
{
  g_free (((Insert *) data)->text);
}

static GArray *
inserts_new (void)
{
  GArray *inserts = g_array_new (FALSE, FALSE, sizeof (Insert));

  g_array_set_clear_func (inserts, clear_insert);
  return inserts;
}

/* Whether a `not` or a `!` stands just before a reading, and turns that very value round. */
static gboolean
is_negated (const char *source, const GwReading *reading)
{
  GwType type = reading->value.type;
  guint end = reading->start;
  guint start;

  if (type == GW_TYPE_NUMBER || type == GW_TYPE_POINT || type == GW_TYPE_STRING)
    return FALSE;

  while (end > 0 && g_ascii_isspace (source[end - 1]))
    end--;
  for (start = end; start > 0 && g_ascii_isalpha (source[start - 1]);)
    start--;
  return (end > 0 && source[end - 1] == '!') ||
         (end - start == strlen ("not") &&
          g_ascii_strncasecmp (source + start, "not", end - start) == 0);
}

static void
add_insert (
    GArray *inserts, const char *source, const GwReading *reading, const GwWorld *world, int digits)
{
  g_autofree char *text = reading->spelling != NULL ? g_utf8_make_valid (reading->spelling, -1)
                                                    : format_value (&reading->value, world, digits);
  g_autofree char *spelt = g_strndup (source + reading->start, reading->end - reading->start);
  gboolean has_brackets = reading->spelling == NULL && reading->value.type == GW_TYPE_POINT;
  Insert insert = { reading->end };

  /* The name of an object that has been found says it all. */
  if (reading->value.type == GW_TYPE_OBJECT &&
      g_ascii_strcasecmp (g_strstrip (g_strdelimit (spelt, "'\"", ' ')), text) == 0)
    return;

  /* "not armed (false)" would read as if the whole were false. */
  if (is_negated (source, reading))
    {
      g_array_append_vals (inserts, &(Insert){ reading->start, g_strdup ("(") }, 1);
      insert.text = g_strdup_printf (": %s)", text);
      insert.value_start = strlen (": ");
      insert.value_end = strlen (insert.text) - strlen (")");
    }
  else
    {
      insert.text = g_strdup_printf (has_brackets ? " %s" : " (%s)", text);
      insert.value_start = strlen (" ");
      insert.value_end = strlen (insert.text);
    }
  g_array_append_val (inserts, insert);
}

static int
compare_inserts (gconstpointer a, gconstpointer b)
{
  return (int) ((const Insert *) a)->place - (int) ((const Insert *) b)->place;
}

static int
compare_stretches (gconstpointer a, gconstpointer b)
{
  return (int) ((const GwStretch *) a)->start - (int) ((const GwStretch *) b)->start;
}

/* `stretches` are by the bytes of the source, and are taken over. */
static GwExplanation *
compose (const char *source,
         GArray *inserts,
         GArray *stretches,
         const GwValue *answer,
         const GwWorld *world)
{
  GwExplanation *self = g_atomic_rc_box_new0 (GwExplanation);
  gsize length = strlen (source);
  g_autofree guint *places = g_new (guint, length + 1);
  GString *text = g_string_new (NULL);
  guint n_given = stretches->len;
  guint next = 0;

  g_array_sort (inserts, compare_inserts);
  for (gsize i = 0; i <= length; i++)
    {
      for (; next < inserts->len && g_array_index (inserts, Insert, next).place == i; next++)
        {
          const Insert *insert = &g_array_index (inserts, Insert, next);
          GwStretch value = { GW_STRETCH_VALUE, text->len + insert->value_start,
                              text->len + insert->value_end };

          g_string_append (text, insert->text);
          if (value.end > value.start)
            g_array_append_val (stretches, value);
        }
      places[i] = text->len;
      if (i < length && !g_ascii_isspace (source[i]))
        g_string_append_c (text, source[i]);
      else if (text->len > 0 && i + 1 < length && !g_ascii_isspace (source[i + 1]))
        g_string_append_c (text, ' ');
    }

  for (guint i = 0; i < n_given; i++)
    {
      GwStretch *stretch = &g_array_index (stretches, GwStretch, i);

      *stretch = (GwStretch){ stretch->kind, places[stretch->start], places[stretch->end] };
    }
  g_array_sort (stretches, compare_stretches);

  self->text = g_string_free (text, FALSE);
  self->answer = answer->type != GW_TYPE_NONE ? gw_value_describe (answer, world) : NULL;
  self->truth = gw_value_get_truth (answer);
  self->stretches = stretches;
  return self;
}

static GwStretchKind
get_stretch_kind (const GwNoted *noted)
{
  if (noted->kind == GW_NOTED_SKIPPED)
    return GW_STRETCH_SKIPPED;
  return noted->value.as.boolean ? GW_STRETCH_HOLDS : GW_STRETCH_FAILS;
}

void
gw_explanation_doubt (GwExplanation *self)
{
  g_clear_pointer (&self->answer, g_free);
  g_free (self->remark);
  self->remark = g_strdup (_ ("The game was not asked this in this tick."));
  self->truth = GW_TRUTH_NONE;
}

static GwExplanation *
explain (const GwExpr *expr,
         const GwFrame *frame,
         const GwWorld *world,
         gboolean is_thorough,
         GwValue *answer)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (GwNoted));
  g_autoptr (GArray) inserts = inserts_new ();
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (GwStretch));
  const GwNoted *comparison = NULL;
  guint n_unknown = gw_agent_count_unknown (frame->agent);
  char *remark = NULL;
  GwExplanation *self;
  int digits = SHORT_DIGITS;

  *answer = gw_expr_evaluate_noting (expr, frame, is_thorough, notes);
  /* Backwards, so that a comparison comes before the values in it. */
  for (guint i = notes->len; i-- > 0;)
    {
      const GwNoted *noted = &g_array_index (notes, GwNoted, i);
      gboolean is_compared =
          comparison != NULL && noted->start >= comparison->start && noted->end <= comparison->end;

      if (noted->kind == GW_NOTED_COMPARISON)
        {
          comparison = noted;
          digits = count_telling_digits (noted->value.as.point.x, noted->value.as.point.y);
        }
      else if (noted->kind == GW_NOTED_DENIAL)
        {
          if (remark == NULL && frame->agent != NULL)
            remark = gw_sight_explain (frame->agent, noted->function, &noted->value);
        }
      else if (noted->kind == GW_NOTED_UNKNOWN)
        add_insert (inserts, gw_expr_get_text (expr),
                    &(GwReading){ noted->start, noted->end, .spelling = "?" }, world, SHORT_DIGITS);
      else if (noted->kind == GW_NOTED_VALUE)
        add_insert (inserts, gw_expr_get_text (expr),
                    &(GwReading){ noted->start, noted->end, noted->value }, world,
                    is_compared ? digits : SHORT_DIGITS);
      else
        g_array_append_vals (stretches,
                             &(GwStretch){ get_stretch_kind (noted), noted->start, noted->end }, 1);
    }
  self = compose (gw_expr_get_text (expr), inserts, stretches, answer, world);
  self->remark = remark;
  if (gw_agent_count_unknown (frame->agent) != n_unknown)
    gw_explanation_doubt (self);
  return self;
}

GwExplanation *
gw_explanation_new (const GwExpr *expr, const GwFrame *frame, const GwWorld *world)
{
  GwValue answer;

  return gw_explanation_new_looking (expr, frame, world, &answer);
}

GwExplanation *
gw_explanation_new_looking (const GwExpr *expr,
                            const GwFrame *frame,
                            const GwWorld *world,
                            GwValue *answer)
{
  GwGlance glance = gw_agent_begin_glance (frame->agent);
  GwExplanation *self = explain (expr, frame, world, TRUE, answer);

  gw_agent_end_glance (frame->agent, &glance);
  return self;
}

GwExplanation *
gw_explanation_new_evaluating (const GwExpr *expr,
                               const GwFrame *frame,
                               const GwWorld *world,
                               GwValue *answer)
{
  return explain (expr, frame, world, FALSE, answer);
}

GwExplanation *
gw_explanation_new_from_readings (const char *text,
                                  const GwValue *answer,
                                  const GwReading *readings,
                                  guint n_readings,
                                  const GwWorld *world)
{
  g_autoptr (GArray) inserts = inserts_new ();
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (GwStretch));
  guint length = strlen (text);

  for (guint i = 0; i < n_readings; i++)
    if (readings[i].start <= readings[i].end && readings[i].end <= length)
      add_insert (inserts, text, &readings[i], world, 2 * SHORT_DIGITS);
  if (answer->type == GW_TYPE_BOOLEAN)
    g_array_append_vals (
        stretches,
        &(GwStretch){ answer->as.boolean ? GW_STRETCH_HOLDS : GW_STRETCH_FAILS, 0, length }, 1);
  return compose (text, inserts, stretches, answer, world);
}

GwExplanation *
gw_explanation_ref (GwExplanation *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_explanation (gpointer data)
{
  GwExplanation *self = data;

  g_free (self->text);
  g_free (self->answer);
  g_free (self->remark);
  g_array_unref (self->stretches);
}

void
gw_explanation_unref (GwExplanation *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear_explanation);
}
