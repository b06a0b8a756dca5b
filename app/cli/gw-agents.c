#include "cli/gw-agents.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "behaviour/gw-program.h"
#include "project/gw-project.h"
#include "world/gw-object-labels.h"
#include "world/gw-world-tools.h"

static gboolean
set_from_text (GwAgent *agent, const char *name, const char *text, GError **error)
{
  const GwValue *present = gw_agent_get_variable (agent, name);
  GwValue undefined = gw_value_number (NAN);

  if (present != NULL && present->type == GW_TYPE_NUMBER && g_ascii_strcasecmp (text, "nan") == 0)
    return gw_agent_set_variable (agent, name, &undefined, error);
  return gw_agent_parse_variable (agent, name, text, error);
}

static gboolean
apply_setting (const GwCli *cli, GwAgent *agent, const char *setting)
{
  g_autofree char *text = g_utf8_make_valid (setting, -1);
  char *equals = strchr (text, '=');
  g_autoptr (GError) error = NULL;

  if (equals == NULL)
    {
      gw_cli_fail_usage (cli, _ ("--set takes NAME=VALUE, not “%s”"), text);
      return FALSE;
    }

  *equals = '\0';
  if (set_from_text (agent, g_strstrip (text), equals + 1, &error))
    return TRUE;
  gw_cli_say ("%s: --set %s: %s", cli->arguments[0], setting, error->message);
  return FALSE;
}

GwAgent *
gw_cli_load_agent (GwCli *cli, const char *const *options, GStrv settings)
{
  const char *path = cli->arguments[0];
  GwDocument *document = gw_cli_open (cli, path);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) agent = NULL;

  if (document == NULL)
    return NULL;
  if (gw_document_classify (document) != GW_FILE_BEHAVIOUR)
    {
      gw_cli_say (_ ("%s: this file is not a behaviour"), path);
      return NULL;
    }

  program = gw_program_compile (document, options, problems);
  gw_cli_say_problems (problems);
  if (program == NULL)
    return NULL;

  agent = gw_agent_new (program);
  for (GStrv setting = settings; setting != NULL && *setting != NULL; setting++)
    if (!apply_setting (cli, agent, *setting))
      return NULL;
  return g_steal_pointer (&agent);
}

gboolean
gw_cli_report_fault (const GwAgent *agent)
{
  const char *fault = agent != NULL ? gw_agent_get_fault (agent) : NULL;

  if (fault != NULL)
    gw_cli_say ("%s", fault);
  return fault != NULL;
}

char *
gw_cli_write_active (GwCli *cli, const GwAgent *agent)
{
  g_autoptr (GPtrArray) labels = gw_agent_list_innermost (agent);

  gw_json_begin_array (cli->json, "active");
  for (guint i = 0; i < labels->len; i++)
    gw_json_add_text (cli->json, NULL, labels->pdata[i]);
  json_builder_end_array (cli->json);
  return gw_agent_describe (agent);
}

void
gw_cli_write_variables (GwCli *cli, const GwAgent *agent)
{
  gw_json_begin_object (cli->json, "variables");
  for (size_t i = 0; i < gw_agent_get_n_variables (agent); i++)
    {
      const char *name = gw_agent_get_variable_name (agent, i);
      const GwValue *value = gw_agent_get_variable (agent, name);
      g_autofree char *text = gw_world_value_to_string (gw_agent_get_world (agent), value);

      if (gw_agent_get_world (agent) != NULL &&
          gw_world_get_variable (gw_agent_get_world (agent), name) != NULL)
        continue;
      gw_json_add_value (cli->json, name, value);
      g_string_append_printf (cli->text, "  %s = %s\n", name, text);
    }
  json_builder_end_object (cli->json);
}
