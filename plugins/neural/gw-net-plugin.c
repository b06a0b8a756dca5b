#include "gw-net-program.h"
#include "gw-train-model.h"

#include <glib/gi18n-lib.h>

#include "gw-net-picture.h"

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_net_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_net_behaviour },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &gw_net_trace },
  { GW_NUMBERS_TABLE, GW_NUMBERS_REVISION, &gw_net_numbers },
  { GW_TRAIT_TABLE, GW_TRAIT_REVISION, &gw_net_trait },
  { GW_PICTURE_TABLE, GW_PICTURE_REVISION, &gw_net_picture_table },
  { GW_NET_OWN_TABLE, 1, &gw_net_behaviour },
  { GW_COMMAND_TABLE, GW_COMMAND_REVISION, &gw_train_command },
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
