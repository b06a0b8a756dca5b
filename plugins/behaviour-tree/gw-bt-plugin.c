#include "gw-bt.h"

#include <glib/gi18n-lib.h>

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_bt_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_bt_behaviour },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &gw_bt_trace },
  { GW_OUTCOMES_TABLE, GW_OUTCOMES_REVISION, &gw_bt_outcomes },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_behaviour_tree (void);

const GwPlugin *
gw_plugin_behaviour_tree (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "behaviour-tree",
    .label = N_ ("Behaviour Trees"),
    .summary = N_ ("Tasks that are tried in order, in BehaviorTree.CPP’s format"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
