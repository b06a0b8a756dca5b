#include "gw-evolve-command.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_PRINTED_VALUES 100

static const char *
spell (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.8g", number);
}

static void
print_values (GString *text, const char *name, const double *values, guint count)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, "  %s =", name);
  for (guint i = 0; i < MIN (count, MAX_PRINTED_VALUES); i++)
    g_string_append_printf (text, " %s", gw_format_number (buffer, values[i]));
  g_string_append (text, count > MAX_PRINTED_VALUES ? " …\n" : "\n");
}

static GVariant *
report_genes (GString *text, const GwGenes *genes, const GwIndividual *individual)
{
  GVariantBuilder map = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (guint i = 0; i < genes->n_genes; i++)
    {
      const GwGene *gene = &genes->genes[i];
      const double *values = individual->values + gene->offset;

      print_values (text, gene->name, values, gene->count);
      g_variant_builder_add (&map, "{sv}", gene->name,
                             gene->count == 1
                                 ? g_variant_new_double (values[0])
                                 : g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, values,
                                                              gene->count, sizeof (double)));
    }
  return g_variant_builder_end (&map);
}

static GVariant *
report_measures (GString *text, const GArray *measures, const GwIndividual *individual)
{
  GVariantBuilder map = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  if (measures->len > 0)
    g_string_append (text, _ ("Measured:\n"));
  for (guint i = 0; i < measures->len; i++)
    {
      const char *name = g_array_index (measures, GwMeasure, i).name;

      print_values (text, name, &individual->measures[i], 1);
      g_variant_builder_add (&map, "{sv}", name, g_variant_new_double (individual->measures[i]));
    }
  return g_variant_builder_end (&map);
}

static GVariant *
report_best (GString *text, const GwEvolution *evolution, const GwIndividual *best)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (best == NULL)
    return g_variant_new ("()");

  g_string_append_printf (text, _ ("Best fitness: %s, found in generation %u\n"),
                          spell (buffer, best->fitness), best->born);

  GVariant *genes = report_genes (text, &evolution->genes, best);
  GVariant *measures = report_measures (text, evolution->tuning->measures, best);

  return g_variant_new_parsed ("{'fitness': <%d>, 'genes': %v, 'measures': %v, 'generation': <%u>}",
                               best->fitness, genes, measures, best->born);
}

static GVariant *
report_history (GString *text, const GwEvolver *evolver)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  char buffers[3][G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, _ ("Generation  Evaluations            Best            Mean"
                            "          Spread\n"));
  for (guint i = 1; i <= gw_evolver_get_generation (evolver); i++)
    {
      const GwGenerationStats *stats = gw_evolver_get_stats (evolver, i);

      g_string_append_printf (text, "%10u %12" G_GUINT64_FORMAT " %15s %15s %15s\n", i,
                              stats->evaluations, spell (buffers[0], stats->best),
                              spell (buffers[1], stats->mean), spell (buffers[2], stats->spread));
      g_variant_builder_add_parsed (
          &list, "{'evaluations': <%t>, 'best': <%d>, 'mean': <%d>, 'spread': <%d>}",
          stats->evaluations, stats->best, stats->mean, stats->spread);
    }
  g_string_append_c (text, '\n');
  return g_variant_builder_end (&list);
}

void
gw_evolve_report (GwInvocation *invocation, const GwEvolution *evolution, const GwEvolver *evolver)
{
  GVariantBuilder *result = invocation->result;
  guint generations = gw_evolver_get_generation (evolver);
  guint64 evaluations = gw_evolver_get_evaluations (evolver);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, evolution->settings.seed);
  const char *status = gw_evolver_is_satisfied (evolver)  ? "enough"
                       : gw_evolver_is_finished (evolver) ? "limit"
                                                          : "stopped";

  if (g_variant_dict_contains (invocation->options, "history"))
    g_variant_builder_add (result, "{sv}", "history", report_history (invocation->text, evolver));
  g_variant_builder_add (result, "{sv}", "best",
                         report_best (invocation->text, evolution, gw_evolver_get_best (evolver)));
  g_variant_builder_add (result, "{sv}", "evaluations", g_variant_new_uint64 (evaluations));
  g_variant_builder_add (result, "{sv}", "generations", g_variant_new_uint32 (generations));
  g_variant_builder_add (result, "{sv}", "seed", g_variant_new_string (seed));
  g_variant_builder_add (result, "{sv}", "status", g_variant_new_string (status));
  g_string_append_printf (invocation->text, _ ("Generations: %u\nEvaluations: %.0f\n"), generations,
                          (double) evaluations);
}
