#include "gw-creatures.h"
#include "gw-evolve-command.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>
#include <gridwit/plugin.h>

static gboolean
is_blank (const GwNode *root)
{
  return gw_node_is (root, "evolution") && gw_node_get_child (root, NULL) == NULL &&
         gw_node_get_n_attributes (root) == 1 &&
         g_strcmp0 (gw_node_get (root, "version"), "1") == 0;
}

/* A new file holds no mistake yet. Running it still says what it lacks. */
static void
check (GwDocument *document, GwProblems *problems)
{
  if (!is_blank (gw_document_get_root (document)))
    gw_evolution_free (gw_evolution_read (document, NULL, NULL, problems));
}

static const GwCheckTable check_table = { check };

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &gw_evolution_description },
  { GW_CHECK_TABLE, GW_CHECK_REVISION, &check_table },
  { GW_COMMAND_TABLE, GW_COMMAND_REVISION, &gw_evolve_command },
  { GW_NUMBERS_TABLE, GW_NUMBERS_REVISION, &gw_tuning_marks },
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
