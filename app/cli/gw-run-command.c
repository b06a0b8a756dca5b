#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "cli/gw-agents.h"
#include "cli/gw-playing.h"
#include "world/gw-object-labels.h"

static void
write_agent (GwCli *cli, const GwWorld *world, GwObjectId object)
{
  const GwAgent *agent = gw_world_get_agent (world, object);
  const char *name = gw_world_get_name (world, object);
  g_autofree char *label = gw_world_describe_object (world, object);
  g_autofree char *active = NULL;
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];
  GwPoint position = { 0 };

  gw_world_get_position (world, object, &position);
  gw_json_begin_object (cli->json, NULL);
  gw_json_add_number (cli->json, "object", object);
  gw_json_add_number (cli->json, "id", (double) gw_world_get_map_id (world, object));
  gw_json_add_text (cli->json, "name", name);
  gw_json_add_text (cli->json, "class", gw_world_get_class (world, object));
  gw_json_add_number (cli->json, "x", position.x);
  gw_json_add_number (cli->json, "y", position.y);
  active = gw_cli_write_active (cli, agent);
  g_string_append_printf (cli->text, _ ("%s at %s,%s: %s\n"), label,
                          g_ascii_formatd (x, sizeof x, "%.2f", position.x),
                          g_ascii_formatd (y, sizeof y, "%.2f", position.y), active);
  gw_cli_write_variables (cli, agent);
  gw_json_add_shortened (cli->json, "fault", gw_agent_get_fault (agent));
  json_builder_end_object (cli->json);
}

static void
write_shared_variables (GwCli *cli, const GwWorld *world)
{
  gw_json_begin_object (cli->json, "variables");
  for (size_t i = 0; i < gw_world_get_n_variables (world); i++)
    {
      const char *name = gw_world_get_variable_name (world, i);
      const GwValue *value = gw_world_get_variable (world, name);
      g_autofree char *text = gw_world_value_to_string (world, value);

      gw_json_add_value (cli->json, name, value);
      g_string_append_printf (cli->text, "%s = %s\n", name, text);
    }
  json_builder_end_object (cli->json);
}

/* It need not be an agent. */
static void
write_player (GwCli *cli, const GwWorld *world)
{
  GwValue place = gw_value_point ((GwPoint){ 0, 0 });

  if (!gw_world_get_position (world, gw_world_get_player (world), &place.as.point))
    place = gw_value_zero (GW_TYPE_NONE);
  gw_json_add_value (cli->json, "player", &place);
}

static GwExit
write_world (GwCli *cli, const GwWorld *world)
{
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", gw_world_hash (world));
  GwExit status = GW_EXIT_SUCCESS;

  g_string_printf (cli->text, _ ("Hash: %s\n"), hash);
  gw_json_add_text (cli->json, "hash", hash);
  gw_json_add_number (cli->json, "ticks", gw_world_get_ticks (world));
  write_shared_variables (cli, world);
  write_player (cli, world);

  gw_json_begin_array (cli->json, "agents");
  for (GwObjectId object = 0; (object = gw_world_get_next_object (world, object)) != 0;)
    {
      if (gw_world_get_agent (world, object) != NULL)
        write_agent (cli, world, object);
      if (gw_cli_report_fault (gw_world_get_agent (world, object)))
        status = GW_EXIT_NEGATIVE;
    }
  json_builder_end_array (cli->json);
  return status;
}

static gboolean
save_world (const GwWorld *world, const char *path)
{
  size_t size;
  void *save = gw_world_save (world, &size);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (save, size, gw_world_free_save, save);
  g_autoptr (GError) error = NULL;

  if (!gw_file_write (path, bytes, &error))
    gw_cli_fail (error);
  return error == NULL;
}

static GwExit
play_level (GwCli *cli, const GwPlaying *playing, const char *save)
{
  GwDocument *document = gw_cli_open (cli, cli->arguments[0]);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = document != NULL ? gw_cli_load_level (document, problems) : NULL;
  g_autoptr (GwWorld) world = NULL;

  if (level == NULL)
    return GW_EXIT_UNUSABLE;
  gw_cli_warn_of_problems (problems);
  world = gw_playing_run (playing, cli, level);
  if (world == NULL || (save != NULL && !save_world (world, save)))
    return GW_EXIT_UNUSABLE;
  return write_world (cli, world);
}

static GwExit
run_run (GwCli *cli, GStrv words)
{
  g_auto (GwPlaying) playing = { NULL };
  g_autofree char *save = NULL;
  GOptionEntry options[] = {
    [GW_N_PLAYING_OPTIONS] = { "save", 0, 0, G_OPTION_ARG_FILENAME, &save,
                               N_ ("Save the world at the end"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  gw_playing_list_options (&playing, options);
  if (!gw_cli_parse (cli, words, options) || !gw_playing_parse (&playing, cli))
    return GW_EXIT_UNUSABLE;
  if (playing.ticks_text == NULL)
    return gw_cli_fail_usage (cli, _ ("--ticks is missing"));
  return play_level (cli, &playing, save);
}

const GwCommand gw_run_command = {
  .name = "run",
  .usage = N_ ("LEVEL --ticks N [--seed S]"),
  .summary = N_ ("Play a level, and print its hash and its agents"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_run,
};
