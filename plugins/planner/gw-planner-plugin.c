#include "gw-pddl.h"
#include "gw-planner-agent.h"

#include <glib/gi18n-lib.h>
#include <gridwit/numbers.h>
#include <gridwit/plugin.h>

#include "gw-planner-command.h"

/* Facts are never fractions, though costs and times may be. */
static gboolean
is_whole (const GwNode *node, const GwAttributeSpec *attribute)
{
  static const char *const wholes[] = { "min", "max", "start", "effect", "limit", "budget", NULL };

  return attribute->name != NULL ? g_strv_contains (wholes, attribute->name)
                                 : attribute->type == GW_ATTRIBUTE_EFFECTS;
}

static const GwNumbersTable numbers = { .is_whole = is_whole };

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_planner_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_planner_behaviour },
  { GW_NUMBERS_TABLE, GW_NUMBERS_REVISION, &numbers },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &gw_planner_trace },
  { GW_PLANNER_OWN_TABLE, 1, &gw_planner_behaviour },
  { GW_IMPORTER_TABLE, GW_IMPORTER_REVISION, &gw_pddl_importer },
  { GW_COMMAND_TABLE, GW_COMMAND_REVISION, &gw_plan_command },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_planner (void);

const GwPlugin *
gw_plugin_planner (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "planner",
    .label = N_ ("Planning"),
    .summary = N_ ("Agents that work out the steps to their goals"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
