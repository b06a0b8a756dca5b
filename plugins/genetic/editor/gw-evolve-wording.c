#include "gw-evolve-wording.h"

#include <glib/gi18n-lib.h>
#include <gridwit/tryout.h>
#include <math.h>

#include "plugin/gw-described.h"

#define SEPARATOR " · "

char *
gw_evolve_word_value (double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (isnan (value) ? "–" : g_ascii_formatd (buffer, sizeof buffer, "%.6g", value));
}

char *
gw_evolve_word_values (const double *values, guint count, guint limit)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, limit); i++)
    {
      g_autofree char *value = gw_evolve_word_value (values[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", value);
    }
  if (count > limit)
    g_string_append (text, " …");
  return g_string_free (text, FALSE);
}

static char *
word_count (guint count)
{
  return g_strdup_printf (ngettext ("%u number", "%u numbers", count), count);
}

char *
gw_evolve_word_number (const GwNumber *number)
{
  double value = 0;

  if (number->count != 1)
    return word_count (number->count);
  gw_number_read (number, &value);
  return gw_evolve_word_value (value);
}

/* As the inspector shows it: with its default, and a choice by its label. Never NULL. */
static const char *
get_shown (const GwNode *node, const char *name)
{
  const char *value = gw_node_get (node, name);

  GW_FOR_EACH_ATTRIBUTE (attribute, gw_description_find_kind (&gw_evolution_description, node))
    {
      if (g_strcmp0 (attribute->name, name) != 0)
        continue;
      if (value == NULL)
        value = attribute->default_value;
      for (const GwChoice *choice = attribute->choices; choice && choice->value != NULL; choice++)
        if (g_strcmp0 (choice->value, value) == 0)
          return _ (choice->label);
    }
  return value != NULL ? value : "?";
}

static char *
word_tune (const GwNode *tune)
{
  g_autoptr (GwNumber) number = gw_tune_find_number (tune, NULL);
  g_autofree char *value = number != NULL ? gw_evolve_word_number (number) : NULL;
  const char *file = get_shown (tune, "file");
  g_autofree char *name = g_path_get_basename (file);
  g_autofree char *what = NULL;

  if (number == NULL)
    return g_strdup (file);
  what = strstr (number->label, name) != NULL
             ? g_strdup (number->label)
             : g_strdup_printf (_ ("%s, in %s"), number->label, file);
  return g_strdup_printf (number->count == 1 ? _ ("%s: from %s to %s, now %s")
                                             : _ ("%s: each from %s to %s, %s"),
                          what, get_shown (tune, "min"), get_shown (tune, "max"), value);
}

/* NULL if it is about all of them, or there is no such expectation. */
static char *
word_expectation (const GwNode *measure)
{
  GwDocument *document = gw_node_get_document (measure);
  const char *reference = gw_node_get (measure, "scenario");
  double number = gw_node_get_number (measure, "expectation", 0);
  g_autofree char *path =
      reference != NULL && number >= 1 ? gw_document_resolve (document, reference) : NULL;
  GwDocument *scenario =
      path != NULL ? gw_context_open (gw_document_get_context (document), path, NULL) : NULL;
  g_autoptr (GwTryout) tryout = scenario != NULL ? gw_tryout_new (scenario, NULL) : NULL;

  return tryout != NULL && number <= gw_tryout_get_n_expectations (tryout)
             ? gw_tryout_describe_expectation (tryout, (guint) number - 1)
             : NULL;
}

static char *
word_measure (const GwNode *measure)
{
  const char *scenario = get_shown (measure, "scenario");
  const char *value = gw_node_get (measure, "value");
  const char *who = gw_node_get (measure, "of");
  g_autofree char *expectation = word_expectation (measure);

  if (value != NULL && who != NULL)
    return g_strdup_printf (_ ("The mean of “%s” for %s, at the end of %s"), value, who, scenario);
  if (value != NULL)
    return g_strdup_printf (_ ("The mean of “%s” at the end of %s"), value, scenario);
  if (expectation != NULL)
    return g_strdup_printf (_ ("The share of runs of %s that meet “%s”"), scenario, expectation);
  return g_strdup_printf (_ ("The share of runs of %s that pass"), scenario);
}

static char *
word_gene (const GwNode *gene)
{
  const char *type = gw_node_get (gene, "type");
  GString *text = g_string_new (get_shown (gene, "type"));

  if (g_strcmp0 (type, "bit") != 0 && g_strcmp0 (type, "permutation") != 0)
    {
      g_string_append (text, SEPARATOR);
      g_string_append_printf (text, _ ("from %s to %s"), get_shown (gene, "min"),
                              get_shown (gene, "max"));
    }
  if (gw_node_get_number (gene, "count", 1) != 1)
    {
      g_string_append (text, SEPARATOR);
      g_string_append_printf (text, _ ("%s values"), get_shown (gene, "count"));
    }
  return g_string_free (text, FALSE);
}

char *
gw_evolve_word_part (const GwNode *node)
{
  if (gw_node_is (node, "tune"))
    return word_tune (node);
  if (gw_node_is (node, "measure"))
    return word_measure (node);
  if (gw_node_is (node, "gene"))
    return word_gene (node);
  if (gw_node_get (node, "file") != NULL)
    return g_strdup_printf (_ ("The numbers in %s"), gw_node_get (node, "file"));
  return g_strdup (_ ("A table of fixed numbers"));
}

char *
gw_evolve_word_aim (const GwNode *root)
{
  const GwNode *measure = gw_node_get_child (root, "measure");
  const char *fitness = gw_node_get (root, "fitness");
  const char *aim = gw_node_get (root, "aim");

  if (fitness == NULL && measure != NULL && gw_node_get_next (measure, "measure") == NULL)
    fitness = gw_node_get (measure, "name");
  if (fitness == NULL)
    return g_strdup (
        _ ("Write a fitness, and say whether it should be low, high or near a target"));
  if (g_strcmp0 (aim, "target") == 0)
    return g_strdup_printf (_ ("Bring “%s” close to %s"), fitness, get_shown (root, "target"));
  return g_strdup_printf (g_strcmp0 (aim, "minimise") == 0 ? _ ("Make “%s” as low as possible")
                                                           : _ ("Make “%s” as high as possible"),
                          fitness);
}

char *
gw_evolve_word_settings (const GwNode *root)
{
  static const char *const names[] = { "population", "generations", "evaluations",
                                       "selection",  "seed",        NULL };
  GString *text = g_string_new (NULL);

  GW_FOR_EACH_ATTRIBUTE (attribute, gw_evolution_description.kinds)
    if (g_strv_contains (names, attribute->name) &&
        (attribute->default_value != NULL || gw_node_get (root, attribute->name) != NULL))
      {
        g_string_append (text, text->len > 0 ? SEPARATOR : "");
        g_string_append_printf (text, _ ("%s: %s"), _ (attribute->label),
                                get_shown (root, attribute->name));
      }
  return g_string_free (text, FALSE);
}

char *
gw_evolve_word_genes (const GwEvolution *evolution, const GwIndividual *individual)
{
  GString *text = g_string_new (NULL);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < evolution->genes.n_genes; i++)
    {
      const GwGene *gene = &evolution->genes.genes[i];

      g_string_append_printf (text, "%s =", gene->name);
      for (guint j = 0; j < gene->count; j++)
        g_string_append_printf (text, " %s",
                                gw_format_number (buffer, individual->values[gene->offset + j]));
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static GwNumber *
find_tuned (const GwTune *tune, GwContext *context)
{
  GwDocument *document = gw_context_open (context, tune->path, NULL);

  return document != NULL ? gw_document_find_number (document, tune->address, NULL) : NULL;
}

static gboolean
has_values (const GwTune *tune, const double *values, GwContext *context)
{
  g_autoptr (GwNumber) number = find_tuned (tune, context);
  g_autofree double *written = NULL;
  gboolean is_same = TRUE;

  if (number == NULL || number->count != tune->count)
    return FALSE;
  written = g_new0 (double, tune->count);
  gw_number_read (number, written);
  for (guint i = 0; is_same && i < tune->count; i++)
    {
      g_autofree char *now = gw_evolve_word_value (written[i]);
      g_autofree char *then = gw_evolve_word_value (values[tune->first + i]);

      is_same = g_str_equal (now, then);
    }
  return is_same;
}

gboolean
gw_evolve_is_applied (const GwTuning *tuning, const GwIndividual *individual, GwContext *context)
{
  for (guint i = 0; i < tuning->tunes->len; i++)
    if (!has_values (&g_array_index (tuning->tunes, GwTune, i), individual->values, context))
      return FALSE;
  return tuning->tunes->len > 0;
}

char *
gw_evolve_word_applied (const GwTuning *tuning)
{
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *first =
      g_filename_display_basename (g_array_index (tuning->tunes, GwTune, 0).path);
  guint n_others;

  for (guint i = 0; i < tuning->tunes->len; i++)
    g_hash_table_add (paths, g_array_index (tuning->tunes, GwTune, i).path);
  n_others = g_hash_table_size (paths) - 1;
  if (n_others == 0)
    return g_strdup_printf (_ ("Applied to %s"), first);
  return g_strdup_printf (
      ngettext ("Applied to %s and %u other file", "Applied to %s and %u other files", n_others),
      first, n_others);
}

static char *
word_change (const GwTune *tune, const double *values, GwContext *context)
{
  g_autoptr (GwNumber) number = tune->count == 1 ? find_tuned (tune, context) : NULL;
  g_autofree char *now = number != NULL ? gw_evolve_word_number (number) : NULL;
  g_autofree char *then =
      tune->count == 1 ? gw_evolve_word_value (values[tune->first]) : word_count (tune->count);

  return now != NULL && !g_str_equal (now, then)
             ? g_strdup_printf (_ ("%s: %s → %s"), tune->name, now, then)
             : g_strdup_printf (_ ("%s: %s"), tune->name, then);
}

char *
gw_evolve_word_changes (const GwEvolution *evolution,
                        const GwIndividual *individual,
                        GwContext *context)
{
  const GArray *tunes = evolution->tuning->tunes;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < tunes->len; i++)
    {
      g_autofree char *change =
          word_change (&g_array_index (tunes, GwTune, i), individual->values, context);
      g_autoptr (GString) unbroken = g_string_new (change);

      /* A line may break only between two changes. */
      g_string_replace (unbroken, " ", "\u00a0", 0);
      g_string_append_printf (text, "%s%s", i > 0 ? SEPARATOR : "", unbroken->str);
    }
  return g_string_free (text, FALSE);
}
