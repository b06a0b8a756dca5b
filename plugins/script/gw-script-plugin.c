#include "gw-script.h"

#include <glib/gi18n-lib.h>

#include "gw-script-mentions.h"
#include "gw-script-numbers.h"

/* A script has no conditions to explain. */
static const GwTraceTable trace = { NULL };

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_script_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_script_behaviour },
  { GW_LIBRARY_TABLE, GW_LIBRARY_REVISION, &gw_script_library_table },
  { GW_LANGUAGE_TABLE, GW_LANGUAGE_REVISION, &gw_lua_language },
  { GW_MENTIONS_TABLE, GW_MENTIONS_REVISION, &gw_script_mentions },
  { GW_NUMBERS_TABLE, GW_NUMBERS_REVISION, &gw_script_numbers },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &trace },
  { GW_LANGUAGE_TRACE_TABLE, GW_LANGUAGE_TRACE_REVISION, &gw_lua_language_trace },
  { 0 },
};

G_MODULE_EXPORT const GwPlugin *gw_plugin_script (void);

const GwPlugin *
gw_plugin_script (void)
{
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "script",
    .label = N_ ("Lua Scripts"),
    .summary = N_ ("Behaviours, senses and actions written in Lua"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
