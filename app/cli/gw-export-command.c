#include <glib/gi18n-lib.h>

#include "cli/gw-cli.h"
#include "project/gw-project.h"

static GwExit
run_export (GwCli *cli, GStrv words)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The folder to write: a new or empty one, or an earlier export"), N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GError) error = NULL;
  gboolean exported;

  if (!gw_cli_parse (cli, words, options) || !gw_cli_require_path (cli->arguments[0]))
    return GW_EXIT_UNUSABLE;
  if (output == NULL || *output == '\0')
    return gw_cli_fail_usage (cli, _ ("-o must name a folder"));
  if (!gw_context_open_project (cli->context, cli->arguments[0], &error))
    return gw_cli_fail (error);

  exported = gw_context_export (cli->context, output, problems, &error);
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
