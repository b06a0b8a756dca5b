/* The results of scenarios as TAP 13. */

#include <glib/gi18n-lib.h>

#include "cli/gw-test-reports.h"

static void
append_escaped (GString *output, const char *text, char special)
{
  g_autofree char *flat = gw_test_flatten (text);

  for (const char *place = flat; *place != '\0'; place++)
    {
      if (*place == special || *place == '\\')
        g_string_append_c (output, '\\');
      g_string_append_c (output, *place);
    }
}

static void
append_yaml (GString *tap, const char *lead, const char *text)
{
  g_string_append_printf (tap, "  %s \"", lead);
  append_escaped (tap, text, '"');
  g_string_append (tap, "\"\n");
}

/* A # would start a directive, such as one to skip the test. */
static void
append_test_line (GString *tap, gboolean passed, guint number, const char *path, const char *what)
{
  g_autofree char *description = g_strdup_printf ("%s: %s", path, what);

  g_string_append_printf (tap, "%s %u - ", passed ? "ok" : "not ok", number);
  append_escaped (tap, description, '#');
  g_string_append_c (tap, '\n');
}

static void
append_tap_failures (GString *tap, const GwScenarioResult *result, const GwJudgement *judgement)
{
  const GwFailure *first = judgement->failures->pdata[0];
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (tap, "  ---\n");
  append_yaml (tap, "message:", first->cause);
  append_yaml (tap, "file:", result->path);
  if (judgement->line > 0)
    g_string_append_printf (tap, "  line: %u\n", judgement->line);
  g_string_append_printf (
      tap, "  seed: %" G_GUINT64_FORMAT "\n  tick: %" G_GUINT64_FORMAT "\n  seconds: %s\n",
      first->seed, first->tick, gw_format_number (seconds, first->seconds));
  if (first->object_name != NULL)
    append_yaml (tap, "object:", first->object_name);
  if (result->n_seeds > 1)
    g_string_append_printf (tap, "  seeds: %u\n  failed: %u\n", result->n_seeds,
                            judgement->n_failed);

  for (guint i = 1; i < MIN (judgement->failures->len, GW_TEST_MAX_TOLD_FAILURES); i++)
    {
      g_autofree char *other = gw_failure_describe (judgement->failures->pdata[i]);

      g_string_append (tap, i == 1 ? "  others:\n" : "");
      append_yaml (tap, "  -", other);
    }
  g_string_append (tap, "  ...\n");
}

static void
append_tap_result (GString *tap, const GwScenarioResult *result, guint *number)
{
  g_autoptr (GPtrArray) judgements = gw_test_list_judgements (result);

  if (gw_test_has_errors (result))
    {
      g_autofree char *error = gw_problem_to_string (gw_problems_get (result->errors, 0));

      append_test_line (tap, FALSE, ++*number, result->path, _ ("It cannot be played"));
      g_string_append (tap, "  ---\n");
      append_yaml (tap, "message:", error);
      g_string_append (tap, "  ...\n");
    }

  FOR_EACH_POINTER (GwJudgement, judgement, judgements)
    {
      g_autofree char *count = gw_test_describe_count (result, judgement);

      append_test_line (tap, judgement->passed, ++*number, result->path, judgement->sentence);
      if (!judgement->passed)
        append_tap_failures (tap, result, judgement);
      else if (judgement->n_failed > 0)
        g_string_append_printf (tap, "# %s\n", count);
    }
}

void
gw_test_write_tap (const GwTestReport *report, GString *text)
{
  GwTestCounts counts = gw_test_count_report (report);
  guint n_failed = counts.n_failures + counts.n_errors;
  guint number = 0;

  g_string_append_printf (text, "TAP version 13\n1..%u\n", counts.n_tests);
  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    append_tap_result (text, result, &number);
  gw_test_append_coverage (text, report, "# ");
  gw_test_append_line (text, "# ",
                       g_strdup_printf (_ ("Scenarios: %u. Tests passed: %u. Failed: %u."),
                                        report->results->len, counts.n_tests - n_failed, n_failed));
}
