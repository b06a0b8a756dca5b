#include "cli/gw-test-command.h"

#include <glib/gi18n-lib.h>

#include "cli/gw-png.h"
#include "cli/gw-progress-bar.h"

/* The options as typed. */
typedef struct
{
  char *format;
  char *junit;
  char *seed;
  char *seeds;
  char *jobs;
  char *heat_map;
  char *heat_of;
  char *heat_event;
} Request;

static void
request_clear (Request *request)
{
  g_free (request->format);
  g_free (request->junit);
  g_free (request->seed);
  g_free (request->seeds);
  g_free (request->jobs);
  g_free (request->heat_map);
  g_free (request->heat_of);
  g_free (request->heat_event);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

typedef struct
{
  GwSuite *suite;
  guint index; /* of its project */
  guint count;
  GAsyncQueue *ended;
} Progress;

static gpointer
show_progress (gpointer data)
{
  const Progress *progress = data;
  GwProgressBar bar;

  gw_progress_bar_init (&bar);
  while (g_async_queue_timeout_pop (progress->ended, GW_PROGRESS_BAR_INTERVAL) == NULL)
    gw_progress_bar_show (&bar, (progress->index + gw_suite_get_progress (progress->suite)) /
                                    progress->count);
  gw_progress_bar_clear (&bar);
  return NULL;
}

static void
play_project (GPtrArray *projects, guint index, const GwSuiteOptions *options)
{
  GwTestProject *project = projects->pdata[index];
  g_autoptr (GAsyncQueue) ended = g_async_queue_new ();
  Progress progress = { NULL, index, projects->len, ended };
  GThread *thread;

  progress.suite = project->suite =
      gw_suite_new (project->context, (const char *const *) project->paths->pdata, options);
  thread = g_thread_new ("progress", show_progress, &progress);
  gw_suite_run (project->suite, NULL);
  g_async_queue_push (ended, project);
  g_thread_join (thread);
}

static gboolean
parse_bounded (const GwCli *cli, const char *option, const char *text, guint most, guint *count)
{
  guint64 number = 0;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, most, &number, NULL))
    {
      gw_cli_fail_usage (cli, _ ("%s takes a whole number from 1 to %u, not “%s”"), option, most,
                         text);
      return FALSE;
    }
  *count = number;
  return TRUE;
}

static gboolean
is_format (const Request *request, const char *format)
{
  return request->format != NULL && g_ascii_strcasecmp (request->format, format) == 0;
}

static gboolean
is_text (const char *text)
{
  return text == NULL || g_utf8_validate (text, -1, NULL);
}

static const char *
find_misuse (const GwCli *cli, const Request *request)
{
  if (request->format != NULL && !is_format (request, "tap") && !is_format (request, "junit"))
    return _ ("--format takes tap or junit");
  if (request->format != NULL && cli->wants_json)
    return _ ("--format and --json cannot be used together");
  if (request->heat_map != NULL && !gw_cli_has_suffix (request->heat_map, ".png"))
    return _ ("--heat-map must name a .png file");
  if (request->heat_map == NULL && (request->heat_of != NULL || request->heat_event != NULL))
    return _ ("--heat-of and --heat-event go with --heat-map");
  if (!is_text (request->heat_of) || !is_text (request->heat_event))
    return _ ("it is not UTF-8 text");
  return NULL;
}

static gboolean
read_request (const GwCli *cli, const Request *request, GwSuiteOptions *options)
{
  const char *misuse = find_misuse (cli, request);

  if (misuse != NULL)
    {
      gw_cli_fail_usage (cli, "%s", misuse);
      return FALSE;
    }

  options->has_seed = request->seed != NULL;
  options->wants_heat = request->heat_map != NULL;
  options->heat_who = request->heat_of;
  options->heat_event = request->heat_event;
  return gw_cli_parse_count (cli, "--seed", request->seed, &options->seed) &&
         parse_bounded (cli, "--seeds",
                        request->seeds == NULL && options->has_seed ? "1" : request->seeds,
                        GW_SCENARIO_MAX_SEEDS, &options->n_seeds) &&
         parse_bounded (cli, "--jobs", request->jobs, GW_SUITE_MAX_JOBS, &options->n_jobs);
}

static GwExit
judge (const GwTestReport *report)
{
  GwExit status = GW_EXIT_SUCCESS;

  for (guint i = 0; i < report->results->len; i++)
    {
      const GwScenarioResult *result = report->results->pdata[i];

      if (gw_problems_get_length (result->errors) > 0)
        return GW_EXIT_UNUSABLE;
      if (!result->passed)
        status = GW_EXIT_NEGATIVE;
    }
  return status;
}

static gboolean
write_junit_file (const GwTestReport *report, const char *path)
{
  GString *xml = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  gw_test_write_junit (report, xml);
  bytes = g_string_free_to_bytes (xml);
  return gw_cli_write_file (path, bytes);
}

static GwExit
report_on (GwCli *cli, GPtrArray *projects, const Request *request)
{
  g_autoptr (GPtrArray) results = g_ptr_array_new ();
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  GwTestReport report = { results, files };
  GwExit status;

  for (guint i = 0; i < projects->len; i++)
    {
      const GwSuite *suite = ((const GwTestProject *) projects->pdata[i])->suite;

      g_ptr_array_extend (results, (GPtrArray *) gw_suite_get_results (suite), NULL, NULL);
      g_ptr_array_extend (
          files, (GPtrArray *) gw_coverage_get_files (gw_suite_get_coverage (suite)), NULL, NULL);
    }

  gw_test_say_failures (&report);
  if (cli->wants_json)
    gw_test_write_json (&report, cli->json);
  else if (is_format (request, "junit"))
    gw_test_write_junit (&report, cli->text);
  else
    gw_test_write_tap (&report, cli->text);
  cli->has_result = TRUE;

  status = judge (&report);
  if (request->heat_map != NULL && status != GW_EXIT_UNUSABLE &&
      !gw_test_write_heat (projects->pdata[0], request->heat_map))
    status = GW_EXIT_UNUSABLE;
  if (request->junit != NULL && !write_junit_file (&report, request->junit))
    status = GW_EXIT_UNUSABLE;
  return status;
}

static GwExit
run_test (GwCli *cli, GStrv words)
{
  g_auto (Request) request = { NULL };
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &request.format,
      N_ ("Print the result as tap, which is the default, or junit"), "tap|junit" },
    { "junit", 0, 0, G_OPTION_ARG_FILENAME, &request.junit,
      N_ ("Also write the result to a file, as JUnit XML"), N_ ("FILE") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &request.seed,
      N_ ("Play only this seed, or with --seeds start from it"), "S" },
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &request.seeds,
      N_ ("Play each scenario with this many seeds"), "N" },
    { "jobs", 'j', 0, G_OPTION_ARG_FILENAME, &request.jobs,
      N_ ("Play this many at once; by default one for each processor"), "N" },
    { "heat-map", 0, 0, G_OPTION_ARG_FILENAME, &request.heat_map,
      N_ ("Draw where the agents went, over the level"), N_ ("OUT.png") },
    { "heat-of", 0, 0, G_OPTION_ARG_FILENAME, &request.heat_of,
      N_ ("Count only those with this name or class"), N_ ("NAME") },
    { "heat-event", 0, 0, G_OPTION_ARG_FILENAME, &request.heat_event,
      N_ ("Count where they got this event"), N_ ("EVENT") },
    G_OPTION_ENTRY_NULL,
  };
  GwSuiteOptions options = { 0 };
  g_autoptr (GPtrArray) projects = NULL;

  if (!gw_cli_parse (cli, words, entries) || !read_request (cli, &request, &options) ||
      !gw_cli_default_to_project (cli))
    return GW_EXIT_UNUSABLE;
  projects = gw_test_list_projects (cli, cli->arguments);
  if (projects == NULL || (options.wants_heat && !gw_test_check_heat (cli, projects, &options)))
    return GW_EXIT_UNUSABLE;

  for (guint i = 0; i < projects->len; i++)
    play_project (projects, i, &options);
  return report_on (cli, projects, &request);
}

const GwCommand gw_test_command = {
  .name = "test",
  .usage = N_ ("[PATH...]"),
  .summary = N_ ("Play scenarios and check what they expect"),
  .max_arguments = G_MAXUINT,
  .run = run_test,
};
