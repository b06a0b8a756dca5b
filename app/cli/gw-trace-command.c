#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-program.h"
#include "cli/gw-agents.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#define MAX_SECONDS 3600

static void
note_final (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  const char **final = user_data;

  if (kind == GW_ACTIVE_FINAL)
    *final = part->label;
}

static void
write_step (GwCli *cli, const GwAgent *agent, const char *heading)
{
  g_autofree char *active = gw_cli_write_active (cli, agent);

  g_string_append_printf (cli->text, "%s: %s\n", heading, active);
}

/* `typed` is the event, or NULL for the start. */
static void
take_step (GwCli *cli, GwAgent *agent, const char *typed)
{
  g_autofree char *event = typed != NULL ? g_utf8_make_valid (typed, -1) : NULL;

  if (event != NULL)
    gw_agent_send (agent, event);
  else
    gw_agent_start (agent);

  gw_json_begin_object (cli->json, NULL);
  gw_json_add_text (cli->json, "event", event);
  write_step (cli, agent, event != NULL ? event : _ ("(start)"));
  json_builder_end_object (cli->json);
}

static void
finish (GwCli *cli, GwAgent *agent)
{
  int rate = gw_context_get_settings (cli->context)->tick_rate;
  g_autofree char *heading = NULL;
  gint64 ticks = 0;

  for (; ticks < (gint64) MAX_SECONDS * rate; ticks++)
    {
      if (gw_agent_get_status (agent) != GW_STATUS_RUNNING ||
          isinf (gw_agent_get_next_deadline (agent)))
        break;
      gw_agent_tick (agent, 1.0 / rate);
    }

  heading = g_strdup_printf (_ ("(after %.6g s)"), (double) ticks / rate);
  gw_json_begin_object (cli->json, "finish");
  gw_json_add_number (cli->json, "seconds", (double) ticks / rate);
  write_step (cli, agent, heading);
  json_builder_end_object (cli->json);
}

static void
write_end (GwCli *cli, const GwAgent *agent)
{
  static const char *const statuses[] = {
    [GW_STATUS_RUNNING] = "running",
    [GW_STATUS_SUCCESS] = "success",
    [GW_STATUS_FAILURE] = "failure",
  };
  const char *final = NULL;

  gw_instance_list_active (gw_agent_get_instance (agent), note_final, &final);
  gw_json_add_text (cli->json, "final", final);
  gw_json_add_text (cli->json, "status", statuses[gw_agent_get_status (agent)]);
  gw_cli_write_variables (cli, agent);
  if (final != NULL)
    g_string_append_printf (cli->text, _ ("Ended in %s.\n"), final);
}

static void
write_log (const GwLogMessage *message, gpointer user_data)
{
  if (message->kind != GW_LOG_FAULT)
    gw_cli_say ("%s", message->line);
}

static GwExit
run_trace (GwCli *cli, GStrv words)
{
  g_auto (GStrv) events = NULL;
  g_auto (GStrv) settings = NULL;
  g_autofree char *datamodel = NULL;
  gboolean wants_finish = FALSE;
  const GOptionEntry options[] = {
    { "event", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &events, N_ ("Send an event; may be repeated"),
      N_ ("NAME") },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings,
      N_ ("Set a variable before the start; may be repeated"), N_ ("NAME=VALUE") },
    { "datamodel", 0, 0, G_OPTION_ARG_FILENAME, &datamodel,
      N_ ("Read expressions in this language, whatever the file says"), N_ ("NAME") },
    { "finish", 0, 0, G_OPTION_ARG_NONE, &wants_finish,
      N_ ("Then run the clock while anything is pending, for at most a simulated hour") },
    G_OPTION_ENTRY_NULL,
  };
  const char *compiler_options[] = { GW_OPTION_STEPPED, "true", NULL, NULL, NULL };
  g_autoptr (GwAgent) agent = NULL;

  if (!gw_cli_parse (cli, words, options))
    return GW_EXIT_UNUSABLE;
  compiler_options[2] = datamodel != NULL ? "datamodel" : NULL;
  compiler_options[3] = datamodel;
  agent = gw_cli_load_agent (cli, compiler_options, settings);
  if (agent == NULL)
    return GW_EXIT_UNUSABLE;

  gw_context_set_log_func (cli->context, write_log, NULL);
  gw_json_begin_array (cli->json, "steps");
  take_step (cli, agent, NULL);
  for (GStrv event = events; event != NULL && *event != NULL; event++)
    take_step (cli, agent, *event);
  json_builder_end_array (cli->json);

  if (wants_finish)
    finish (cli, agent);
  write_end (cli, agent);
  return gw_cli_report_fault (agent) ? GW_EXIT_NEGATIVE : GW_EXIT_SUCCESS;
}

const GwCommand gw_trace_command = {
  .name = "trace",
  .usage = N_ ("BEHAVIOUR [--event NAME]... [--finish]"),
  .summary = N_ ("Step one behaviour through events"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_trace,
};
