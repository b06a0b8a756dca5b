#include "cli/gw-test-reports.h"

#include <glib/gi18n-lib.h>

gboolean
gw_test_has_errors (const GwScenarioResult *result)
{
  return gw_problems_get_length (result->errors) > 0;
}

GPtrArray *
gw_test_list_judgements (const GwScenarioResult *result)
{
  GPtrArray *judgements = g_ptr_array_new ();

  g_ptr_array_extend (judgements, result->judgements, NULL, NULL);
  if (!gw_test_has_errors (result))
    g_ptr_array_add (judgements, result->faults);
  return judgements;
}

char *
gw_test_describe_count (const GwScenarioResult *result, const GwJudgement *judgement)
{
  return g_strdup_printf (_ ("Seeds that failed: %u of %u."), judgement->n_failed, result->n_seeds);
}

char *
gw_test_flatten (const char *text)
{
  g_autofree char *shortened = gw_cli_shorten (text);
  GString *flat = g_string_new (NULL);

  for (const char *place = shortened; *place != '\0'; place = g_utf8_next_char (place))
    {
      gunichar letter = g_utf8_get_char (place);

      g_string_append_unichar (
          flat, g_unichar_iscntrl (letter) || letter == 0xFFFE || letter == 0xFFFF ? ' ' : letter);
    }
  return g_string_free (flat, FALSE);
}

void
gw_test_append_line (GString *output, const char *lead, char *text)
{
  g_autofree char *flat = gw_test_flatten (text);

  g_string_append_printf (output, "%s%s\n", lead, flat);
  g_free (text);
}

void
gw_test_append_coverage (GString *output, const GwTestReport *report, const char *lead)
{
  guint n_parts = 0;
  guint n_reached = 0;

  FOR_EACH_POINTER (GwCoveredFile, file, report->files)
    {
      n_parts += file->parts->len;
      n_reached += file->n_reached;
      if (file->n_reached == 0 && file->parts->len > 0)
        gw_test_append_line (output, lead,
                             g_strdup_printf (_ ("%s: no scenario runs it"), file->path));
      FOR_EACH_POINTER (GwCoveredPart, part, file->parts)
        if (file->n_reached > 0 && !part->reached)
          gw_test_append_line (
              output, lead,
              g_strdup_printf (_ ("%s:%u: not reached: %s"), file->path, part->line, part->label));
    }
  gw_test_append_line (output, lead,
                       g_strdup_printf (_ ("States, transitions and branches reached: %u of %u."),
                                        n_reached, n_parts));
}

void
gw_test_count_result (GwTestCounts *counts, const GwScenarioResult *result)
{
  g_autoptr (GPtrArray) judgements = gw_test_list_judgements (result);

  counts->n_tests += judgements->len + gw_test_has_errors (result);
  counts->n_errors += gw_test_has_errors (result);
  counts->seconds += result->seconds_spent;
  FOR_EACH_POINTER (GwJudgement, judgement, judgements)
    counts->n_failures += !judgement->passed;
}

GwTestCounts
gw_test_count_report (const GwTestReport *report)
{
  GwTestCounts counts = { 0 };

  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    gw_test_count_result (&counts, result);
  return counts;
}

static void
say_failure (const GwScenarioResult *result, const GwJudgement *judgement)
{
  g_autofree char *failure = gw_failure_describe (judgement->failures->pdata[0]);
  g_autoptr (GError) placed = NULL;

  gw_set_file_error (&placed, GW_ERROR_INVALID, result->path, judgement->line,
                     _ ("“%s” failed with %s"), judgement->sentence, failure);
  gw_cli_say ("%s", placed->message);
}

void
gw_test_say_failures (const GwTestReport *report)
{
  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    {
      g_autoptr (GPtrArray) judgements = gw_test_list_judgements (result);

      gw_cli_say_problems (result->errors);
      FOR_EACH_POINTER (GwJudgement, judgement, judgements)
        if (!judgement->passed)
          say_failure (result, judgement);
    }
}
