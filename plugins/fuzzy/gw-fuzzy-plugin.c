#include "gw-fuzzy-program.h"

#include <glib/gi18n-lib.h>

#include "gw-fll.h"

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_fuzzy_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_fuzzy_behaviour },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &gw_fuzzy_trace },
  { GW_IMPORTER_TABLE, GW_IMPORTER_REVISION, &gw_fll_importer },
  { GW_EXPORTER_TABLE, GW_EXPORTER_REVISION, &gw_fll_exporter },
  { GW_FUZZY_OWN_TABLE, 1, &gw_fuzzy_behaviour },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_fuzzy (void);

const GwPlugin *
gw_plugin_fuzzy (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "fuzzy",
    .label = N_ ("Fuzzy Logic"),
    .summary = N_ ("Rules in words that blend into numbers and choices"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
