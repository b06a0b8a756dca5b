#include "gw-bt.h"

#include <glib/gi18n-lib.h>
#include <gridwit/numbers.h>

static gboolean
is_count (const GwNode *node, const GwAttributeSpec *attribute)
{
  static const char *const counts[] = { "num_cycles",    "num_attempts", "success_count",
                                        "failure_count", "max_failures", NULL };
  const char *text = gw_attribute_get (attribute, node);

  return attribute->name != NULL && g_strv_contains (counts, attribute->name) &&
         (text == NULL || gw_parse_number (text, &(double){ 0 }));
}

static const GwNumbersTable numbers = { .is_whole = is_count };

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_bt_description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &gw_bt_behaviour },
  { GW_NUMBERS_TABLE, GW_NUMBERS_REVISION, &numbers },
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
