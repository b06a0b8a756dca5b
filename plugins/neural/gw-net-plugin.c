#include "gw-net.h"

#include <glib/gi18n-lib.h>

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_net_description },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_neural (void);

const GwPlugin *
gw_plugin_neural (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "neural",
    .label = N_ ("Neural Networks"),
    .summary = N_ ("Behaviour that is trained on examples, or evolved"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
