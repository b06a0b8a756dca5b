/* The results of scenarios as TAP 13, JUnit XML and JSON. */

#include <glib/gi18n-lib.h>

#include "cli/gw-test-command.h"

/* Of one expectation, in the formats that people read. */
#define MAX_TOLD_FAILURES 5

#define FOR_EACH_POINTER(Type, item, array)                                                        \
  for (guint item##_index = 0; item##_index < (array)->len; item##_index++)                        \
    for (const Type *(item) = (array)->pdata[item##_index]; (item) != NULL; (item) = NULL)

static gboolean
has_errors (const GwScenarioResult *result)
{
  return gw_problems_get_length (result->errors) > 0;
}

/* The expectations, and then the faults. One that could not be played has none. */
static GPtrArray *
list_judgements (const GwScenarioResult *result)
{
  GPtrArray *judgements = g_ptr_array_new ();

  g_ptr_array_extend (judgements, result->judgements, NULL, NULL);
  if (!has_errors (result))
    g_ptr_array_add (judgements, result->faults);
  return judgements;
}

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

static char *
describe_count (const GwScenarioResult *result, const GwJudgement *judgement)
{
  return g_strdup_printf (_ ("Seeds that failed: %u of %u."), judgement->n_failed, result->n_seeds);
}

/* On one line, with paths shortened. XML can hold no control characters, U+FFFE or U+FFFF. */
static char *
flatten (const char *text)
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

static void
append_escaped (GString *output, const char *text, char special)
{
  g_autofree char *flat = flatten (text);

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

  for (guint i = 1; i < MIN (judgement->failures->len, MAX_TOLD_FAILURES); i++)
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
  g_autoptr (GPtrArray) judgements = list_judgements (result);

  if (has_errors (result))
    {
      g_autofree char *error = gw_problem_to_string (gw_problems_get (result->errors, 0));

      append_test_line (tap, FALSE, ++*number, result->path, _ ("It cannot be played"));
      g_string_append (tap, "  ---\n");
      append_yaml (tap, "message:", error);
      g_string_append (tap, "  ...\n");
    }

  FOR_EACH_POINTER (GwJudgement, judgement, judgements)
    {
      g_autofree char *count = describe_count (result, judgement);

      append_test_line (tap, judgement->passed, ++*number, result->path, judgement->sentence);
      if (!judgement->passed)
        append_tap_failures (tap, result, judgement);
      else if (judgement->n_failed > 0)
        g_string_append_printf (tap, "# %s\n", count);
    }
}

/* It takes `text`. */
static void
append_line (GString *output, const char *lead, char *text)
{
  g_autofree char *flat = flatten (text);

  g_string_append_printf (output, "%s%s\n", lead, flat);
  g_free (text);
}

static void
append_coverage (GString *output, const GwTestReport *report, const char *lead)
{
  guint n_parts = 0;
  guint n_reached = 0;

  FOR_EACH_POINTER (GwCoveredFile, file, report->files)
    {
      n_parts += file->parts->len;
      n_reached += file->n_reached;
      if (file->n_reached == 0 && file->parts->len > 0)
        append_line (output, lead, g_strdup_printf (_ ("%s: no scenario runs it"), file->path));
      FOR_EACH_POINTER (GwCoveredPart, part, file->parts)
        if (file->n_reached > 0 && !part->reached)
          append_line (
              output, lead,
              g_strdup_printf (_ ("%s:%u: not reached: %s"), file->path, part->line, part->label));
    }
  append_line (output, lead,
               g_strdup_printf (_ ("States, transitions and branches reached: %u of %u."),
                                n_reached, n_parts));
}

typedef struct
{
  guint n_tests;
  guint n_failures;
  guint n_errors;
  double seconds;
} Counts;

static void
count_result (Counts *counts, const GwScenarioResult *result)
{
  g_autoptr (GPtrArray) judgements = list_judgements (result);

  counts->n_tests += judgements->len + has_errors (result);
  counts->n_errors += has_errors (result);
  counts->seconds += result->seconds_spent;
  FOR_EACH_POINTER (GwJudgement, judgement, judgements)
    counts->n_failures += !judgement->passed;
}

static Counts
count_report (const GwTestReport *report)
{
  Counts counts = { 0 };

  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    count_result (&counts, result);
  return counts;
}

void
gw_test_write_tap (const GwTestReport *report, GString *text)
{
  Counts counts = count_report (report);
  guint n_failed = counts.n_failures + counts.n_errors;
  guint number = 0;

  g_string_append_printf (text, "TAP version 13\n1..%u\n", counts.n_tests);
  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    append_tap_result (text, result, &number);
  append_coverage (text, report, "# ");
  append_line (text, "# ",
               g_strdup_printf (_ ("Scenarios: %u. Tests passed: %u. Failed: %u."),
                                report->results->len, counts.n_tests - n_failed, n_failed));
}

static void
append_attribute (GString *xml, const char *name, const char *value)
{
  g_autofree char *flat = flatten (value);
  g_autofree char *escaped = g_markup_escape_text (flat, -1);

  g_string_append_printf (xml, " %s=\"%s\"", name, escaped);
}

static void
append_xml_lines (GString *xml, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *flat = flatten (lines[i]);
      g_autofree char *escaped = g_markup_escape_text (flat, -1);

      g_string_append_printf (xml, "%s%s", i > 0 ? "\n" : "", escaped);
    }
}

static void
open_suite (GString *xml, const char *start, const char *name, const Counts *counts)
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

  for (guint i = 0; i < MIN (judgement->failures->len, MAX_TOLD_FAILURES); i++)
    append_line (detail, "", gw_failure_describe (judgement->failures->pdata[i]));
  append_line (detail, "", describe_count (result, judgement));
  message = gw_failure_describe (judgement->failures->pdata[0]);
  close_bad_case (xml, "failure", message, detail->str);
}

static void
append_junit_result (GString *xml, const GwScenarioResult *result)
{
  g_autoptr (GPtrArray) judgements = list_judgements (result);
  Counts counts = { 0 };

  count_result (&counts, result);
  open_suite (xml, "  <testsuite", result->path, &counts);
  if (has_errors (result))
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
  Counts counts = count_report (report);

  g_string_append (text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  open_suite (text, "<testsuites", "gridwit", &counts);
  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    append_junit_result (text, result);

  append_coverage (coverage, report, "");
  open_suite (text, "  <testsuite", "coverage", &(Counts){ 0 });
  g_string_append (text, "    <system-out>");
  append_xml_lines (text, coverage->str);
  g_string_append (text, "</system-out>\n  </testsuite>\n</testsuites>\n");
}

static void
add_boolean (JsonBuilder *json, const char *name, gboolean boolean)
{
  GwValue value = gw_value_boolean (boolean);

  gw_json_add_value (json, name, &value);
}

/* As text, since a JSON number cannot hold every seed. */
static void
add_seed (JsonBuilder *json, guint64 seed)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  gw_json_add_text (json, "seed", text);
}

static void
add_failures (JsonBuilder *json, const char *name, const GwJudgement *judgement)
{
  gw_json_begin_array (json, name);
  FOR_EACH_POINTER (GwFailure, failure, judgement->failures)
    {
      gw_json_begin_object (json, NULL);
      add_seed (json, failure->seed);
      gw_json_add_number (json, "tick", (double) failure->tick);
      gw_json_add_number (json, "seconds", failure->seconds);
      gw_json_add_text (json, "object", failure->object_name);
      gw_json_add_shortened (json, "message", failure->cause);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_result (JsonBuilder *json, const GwScenarioResult *result)
{
  gw_json_begin_object (json, NULL);
  gw_json_add_shortened (json, "file", result->path);
  add_boolean (json, "passed", result->passed);
  add_seed (json, result->seed);
  gw_json_add_number (json, "seeds", result->n_seeds);

  gw_json_begin_array (json, "problems");
  for (guint i = 0; i < gw_problems_get_length (result->errors); i++)
    gw_json_add_problem (json, gw_problems_get (result->errors, i));
  json_builder_end_array (json);

  gw_json_begin_array (json, "expectations");
  FOR_EACH_POINTER (GwJudgement, judgement, result->judgements)
    {
      gw_json_begin_object (json, NULL);
      gw_json_add_text (json, "text", judgement->sentence);
      gw_json_add_number (json, "line", judgement->line);
      add_boolean (json, "passed", judgement->passed);
      gw_json_add_number (json, "failed", judgement->n_failed);
      add_failures (json, "failures", judgement);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  add_failures (json, "faults", result->faults);
  json_builder_end_object (json);
}

static void
add_covered_file (JsonBuilder *json, const GwCoveredFile *file)
{
  gw_json_begin_object (json, NULL);
  gw_json_add_shortened (json, "file", file->path);
  gw_json_add_number (json, "parts", file->parts->len);
  gw_json_add_number (json, "reached", file->n_reached);
  gw_json_begin_array (json, "unreached");
  FOR_EACH_POINTER (GwCoveredPart, part, file->parts)
    if (!part->reached)
      {
        gw_json_begin_object (json, NULL);
        gw_json_add_number (json, "line", part->line);
        gw_json_add_text (json, "label", part->label);
        json_builder_end_object (json);
      }
  json_builder_end_array (json);
  json_builder_end_object (json);
}

void
gw_test_write_json (const GwTestReport *report, JsonBuilder *json)
{
  Counts counts = count_report (report);

  add_boolean (json, "passed", counts.n_failures + counts.n_errors == 0);
  gw_json_begin_array (json, "scenarios");
  FOR_EACH_POINTER (GwScenarioResult, result, report->results)
    add_result (json, result);
  json_builder_end_array (json);

  gw_json_begin_array (json, "coverage");
  FOR_EACH_POINTER (GwCoveredFile, file, report->files)
    add_covered_file (json, file);
  json_builder_end_array (json);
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
      g_autoptr (GPtrArray) judgements = list_judgements (result);

      gw_cli_say_problems (result->errors);
      FOR_EACH_POINTER (GwJudgement, judgement, judgements)
        if (!judgement->passed)
          say_failure (result, judgement);
    }
}
