#include "gw-fsm-description.h"
#include "gw-fsm-machine.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>

static const GwPluginTable tables[] = {
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_fsm_behaviour },
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_fsm_description },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &gw_fsm_trace },
  { GW_UPGRADE_TABLE, GW_UPGRADE_REVISION, &gw_fsm_upgrade },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_fsm (void);

const GwPlugin *
gw_plugin_fsm (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "fsm",
    .label = N_ ("State Machines"),
    .summary = N_ ("Nested and parallel states, stored as SCXML"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
