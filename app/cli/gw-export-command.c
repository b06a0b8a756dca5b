#include <glib/gi18n-lib.h>

#include "cli/gw-cli.h"
#include "cli/gw-progress-bar.h"
#include "export/gw-export.h"

typedef struct
{
  GwProgressBar bar;
  const int *interrupted; /* caught, so that no draft is left behind */
} Progress;

static gboolean
show_progress (double share, gpointer data)
{
  Progress *progress = data;

  gw_progress_bar_show (&progress->bar, share);
  return !g_atomic_int_get (progress->interrupted);
}

static GwExit
run_export (GwCli *cli, GStrv words)
{
  g_autofree char *output = NULL;
  g_autofree char *prefix = NULL;
  Progress progress;
  GwExportOptions chosen = { .progress = show_progress, .user_data = &progress };
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The folder to write: a new or empty one, or an earlier export"), N_ ("DIR") },
    { "behaviours-only", 0, 0, G_OPTION_ARG_NONE, &chosen.behaviours_only,
      N_ ("Leave the levels where they are"), NULL },
    { "grids", 0, 0, G_OPTION_ARG_NONE, &chosen.grids,
      N_ ("Add each level’s cost grid as plain XML"), NULL },
    { "header", 0, 0, G_OPTION_ARG_NONE, &chosen.header, N_ ("Add a C header of names"), NULL },
    { "prefix", 0, 0, G_OPTION_ARG_STRING, &prefix,
      N_ ("Add that header, with names that start so (default: GAME)"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GError) error = NULL;
  gboolean exported;

  if (!gw_cli_parse (cli, words, options) || !gw_cli_require_path (cli->arguments[0]))
    return GW_EXIT_UNUSABLE;
  if (output == NULL || *output == '\0')
    return gw_cli_fail_usage (cli, _ ("-o must name a folder"));
  if (prefix != NULL && !gw_export_check_prefix (prefix, &error))
    return gw_cli_fail_usage (cli, "%s", error->message);
  if (!gw_context_open_project (cli->context, cli->arguments[0], &error))
    return gw_cli_fail (error);

  chosen.header |= prefix != NULL;
  chosen.prefix = prefix;
  progress.interrupted = gw_cli_catch_interrupt ();
  gw_progress_bar_init (&progress.bar);
  exported = gw_context_export (cli->context, output, &chosen, problems, &error);
  gw_progress_bar_clear (&progress.bar);
  gw_cli_say_problems (problems);
  if (!exported && gw_problems_count_errors (problems) == 0)
    return gw_cli_fail (error);

  gw_json_add_shortened (cli->json, "output", exported ? output : NULL);
  gw_json_begin_array (cli->json, "problems");
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    gw_json_add_problem (cli->json, gw_problems_get (problems, i));
  json_builder_end_array (cli->json);

  if (!exported)
    gw_cli_say (_ ("Nothing was exported, because the project has errors."));
  return exported ? GW_EXIT_SUCCESS : GW_EXIT_NEGATIVE;
}

const GwCommand gw_export_command = {
  .name = "export",
  .usage = N_ ("PROJECT -o DIR"),
  .summary = N_ ("Check a project, and write its assets for a game"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_export,
};
