/* The results of scenarios as JSON. */

#include "cli/gw-test-reports.h"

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
  GwTestCounts counts = gw_test_count_report (report);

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
