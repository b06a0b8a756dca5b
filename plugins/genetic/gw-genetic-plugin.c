#include "gw-creatures.h"
#include "gw-evolution.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_evolution_description },
  { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &gw_creature_functions },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_genetic (void);

const GwPlugin *
gw_plugin_genetic (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "genetic",
    .label = N_ ("Genetic Algorithms"),
    .summary = N_ ("Numbers and creatures that evolve"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
