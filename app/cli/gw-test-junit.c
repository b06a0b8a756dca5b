/* The results of scenarios as JUnit XML. */

#include <glib/gi18n-lib.h>

#include "cli/gw-test-reports.h"

static char *
describe_errors (const GwScenarioResult *result)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < gw_problems_get_length (result->errors); i++)
    {
      g_autofree char *line = gw_problem_to_string (gw_problems_get (result->errors, i));

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }
  return g_string_free (text, FALSE);
}

static void
append_attribute (GString *xml, const char *name, const char *value)
{
  g_autofree char *flat = gw_test_flatten (value);
  g_autofree char *escaped = g_markup_escape_text (flat, -1);

  g_string_append_printf (xml, " %s=\"%s\"", name, escaped);
}

static void
append_xml_lines (GString *xml, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *flat = gw_test_flatten (lines[i]);
      g_autofree char *escaped = g_markup_escape_text (flat, -1);

      g_string_append_printf (xml, "%s%s", i > 0 ? "\n" : "", escaped);
    }
}

static void
open_suite (GString *xml, const char *start, const char *name, const GwTestCounts *counts)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (xml, start);
  append_attribute (xml, "name", name);
  g_string_append_printf (xml, " tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"%s\">\n",
                          counts->n_tests, counts->n_failures, counts->n_errors,
                          g_ascii_formatd (seconds, sizeof seconds, "%.3f", counts->seconds));
}

static void
open_case (GString *xml, const GwScenarioResult *result, const char *name, guint line)
{
  g_autofree char *class_name = gw_scenario_name_from_path (result->path);

  g_string_append (xml, "    <testcase");
  append_attribute (xml, "classname", class_name);
  append_attribute (xml, "name", name);
  append_attribute (xml, "file", result->path);
  if (line > 0)
    g_string_append_printf (xml, " line=\"%u\"", line);
}

static void
close_bad_case (GString *xml, const char *element, const char *message, const char *detail)
{
  g_string_append_printf (xml, ">\n      <%s", element);
  append_attribute (xml, "message", message);
  g_string_append_c (xml, '>');
  append_xml_lines (xml, detail);
  g_string_append_printf (xml, "</%s>\n    </testcase>\n", element);
}

static void
append_junit_judgement (GString *xml, const GwScenarioResult *result, const GwJudgement *judgement)
{
  g_autoptr (GString) detail = g_string_new (NULL);
  g_autofree char *message = NULL;

  open_case (xml, result, judgement->sentence, judgement->line);
  if (judgement->passed)
    {
      g_string_append (xml, "/>\n");
      return;
    }

  for (guint i = 0; i < MIN (judgement->failures->len, GW_TEST_MAX_TOLD_FAILURES); i++)
    gw_test_append_line (detail, "", gw_failure_describe (judgement->failures->pdata[i]));
  gw_test_append_line (detail, "", gw_test_describe_count (result, judgement));
  message = gw_failure_describe (judgement->failures->pdata[0]);
  close_bad_case (xml, "failure", message, detail->str);
}

static void
append_junit_result (GString *xml, const GwScenarioResult *result)
{
  g_autoptr (GPtrArray) judgements = gw_test_list_judgements (result);
  GwTestCounts counts = { 0 };

  gw_test_count_result (&counts, result);
  open_suite (xml, "  <testsuite", result->path, &counts);
  if (gw_test_has_errors (result))
    {
      g_autofree char *first = gw_problem_to_string (gw_problems_get (result->errors, 0));
      g_autofree char *all = describe_errors (result);

      open_case (xml, result, _ ("It cannot be played"), 0);
      close_bad_case (xml, "error", first, all);
    }
  FOR_EACH_POINTER (GwJudgement, judgement, judgements)
    append_junit_judgement (xml, result, judgement);
  g_string_append (xml, "  </testsuite>\n");
}

void
gw_test_write_junit (const GwTestReport *report, GString *text)
{
  g_autoptr (GString) coverage = g_string_new (NULL);
  GwTestCounts counts = gw_test_count_report (report);

  g_string_append (text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  open_suite (text, "<testsuites", "gridwit", &counts);
  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    append_junit_result (text, result);

  gw_test_append_coverage (coverage, report, "");
  open_suite (text, "  <testsuite", "coverage", &(GwTestCounts){ 0 });
  g_string_append (text, "    <system-out>");
  append_xml_lines (text, coverage->str);
  g_string_append (text, "</system-out>\n  </testsuite>\n</testsuites>\n");
}
