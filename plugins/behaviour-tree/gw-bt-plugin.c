#include "gw-bt-description.h"

#include <glib/gi18n-lib.h>

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_bt_description },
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
