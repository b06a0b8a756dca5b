#include "gw-tree.h"

#include <glib/gi18n-lib.h>

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_tree_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_tree_behaviour },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &gw_tree_trace },
  { GW_UPGRADE_TABLE, GW_UPGRADE_REVISION, &gw_tree_upgrade },
  { GW_COMMAND_TABLE, GW_COMMAND_REVISION, &gw_tree_learn_command },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_decision_tree (void);

const GwPlugin *
gw_plugin_decision_tree (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "decision-tree",
    .label = N_ ("Decision Trees"),
    .summary = N_ ("Questions that lead to an action or a value"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
