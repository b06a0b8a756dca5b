#include <glib/gi18n-lib.h>

#include "cli/gw-agents.h"

static void
write_agent (GwCli *cli, const GwWorld *world, GwObjectId object)
{
  const GwAgent *agent = gw_world_get_agent (world, object);
  const char *name = gw_world_get_name (world, object);
  g_autofree char *number = g_strdup_printf ("#%u", object);
  g_autofree char *active = NULL;
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];
  GwPoint position = { 0 };

  gw_world_get_position (world, object, &position);
  gw_json_begin_object (cli->json, NULL);
  gw_json_add_number (cli->json, "object", object);
  gw_json_add_text (cli->json, "name", name);
  gw_json_add_number (cli->json, "x", position.x);
  gw_json_add_number (cli->json, "y", position.y);
  active = gw_cli_write_active (cli, agent);
  g_string_append_printf (cli->text, _ ("%s at %s,%s: %s\n"), *name != '\0' ? name : number,
                          g_ascii_formatd (x, sizeof x, "%.2f", position.x),
                          g_ascii_formatd (y, sizeof y, "%.2f", position.y), active);
  gw_cli_write_variables (cli, agent);
  gw_json_add_shortened (cli->json, "fault", gw_agent_get_fault (agent));
  json_builder_end_object (cli->json);
}

static GwExit
write_world (GwCli *cli, const GwWorld *world)
{
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", gw_world_hash (world));
  GwExit status = GW_EXIT_SUCCESS;

  g_string_printf (cli->text, _ ("Hash: %s\n"), hash);
  gw_json_add_text (cli->json, "hash", hash);
  gw_json_add_number (cli->json, "ticks", gw_world_get_ticks (world));

  gw_json_begin_array (cli->json, "agents");
  for (GwObjectId object = 1; object <= gw_world_get_n_objects (world); object++)
    {
      if (gw_world_get_agent (world, object) != NULL)
        write_agent (cli, world, object);
      if (gw_cli_report_fault (gw_world_get_agent (world, object)))
        status = GW_EXIT_NEGATIVE;
    }
  json_builder_end_array (cli->json);
  return status;
}

static GwExit
play_level (GwCli *cli, guint64 seed, guint64 ticks)
{
  GwDocument *document = gw_cli_open (cli, cli->arguments[0]);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = document != NULL ? gw_cli_load_level (document, problems) : NULL;
  g_autoptr (GwWorld) world = NULL;

  if (level == NULL)
    return GW_EXIT_UNUSABLE;
  gw_cli_warn_of_problems (problems);
  world = gw_cli_play (level, seed, ticks);
  return world != NULL ? write_world (cli, world) : GW_EXIT_UNUSABLE;
}

static GwExit
run_run (GwCli *cli, GStrv words)
{
  g_autofree char *ticks_text = NULL;
  g_autofree char *seed_text = NULL;
  const GOptionEntry options[] = {
    { "ticks", 0, 0, G_OPTION_ARG_FILENAME, &ticks_text, N_ ("How many ticks to play"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_ ("The seed of chance; 0 by default"),
      "S" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 ticks = 0;
  guint64 seed = 0;

  if (!gw_cli_parse (cli, words, options) ||
      !gw_cli_parse_count (cli, "--ticks", ticks_text, &ticks) ||
      !gw_cli_parse_count (cli, "--seed", seed_text, &seed))
    return GW_EXIT_UNUSABLE;
  if (ticks_text == NULL)
    return gw_cli_fail_usage (cli, _ ("--ticks is missing"));
  return play_level (cli, seed, ticks);
}

const GwCommand gw_run_command = {
  .name = "run",
  .usage = N_ ("LEVEL --ticks N [--seed S]"),
  .summary = N_ ("Play a level, and print its hash and its agents"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_run,
};
