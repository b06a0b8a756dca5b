#include "plugin/gw-revisions.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>
#include <gridwit/command.h>
#include <gridwit/conversion.h>
#include <gridwit/numbers.h>
#include <gridwit/picture.h>
#include <gridwit/trace.h>
#include <gridwit/traits.h>
#include <gridwit/upgrade.h>

typedef struct
{
  const char *name;
  guint revision;
} Readable;

static const Readable readable[] = {
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION },
  { GW_CHECK_TABLE, GW_CHECK_REVISION },
  { GW_COMMAND_TABLE, GW_COMMAND_REVISION },
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION },
  { GW_EXPORTER_TABLE, GW_EXPORTER_REVISION },
  { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION },
  { GW_IMPORTER_TABLE, GW_IMPORTER_REVISION },
  { GW_LANGUAGE_TABLE, GW_LANGUAGE_REVISION },
  { GW_LANGUAGE_TRACE_TABLE, GW_LANGUAGE_TRACE_REVISION },
  { GW_LIBRARY_TABLE, GW_LIBRARY_REVISION },
  { GW_MENTIONS_TABLE, GW_MENTIONS_REVISION },
  { GW_NUMBERS_TABLE, GW_NUMBERS_REVISION },
  { GW_OUTCOMES_TABLE, GW_OUTCOMES_REVISION },
  { GW_PATHFINDER_TABLE, GW_PATHFINDER_REVISION },
  { GW_PICTURE_TABLE, GW_PICTURE_REVISION },
  { GW_TRACE_TABLE, GW_TRACE_REVISION },
  { GW_TRAIT_TABLE, GW_TRAIT_REVISION },
  { GW_UPGRADE_TABLE, GW_UPGRADE_REVISION },
};

static char *
check_table (const GwPlugin *plugin, const GwPluginTable *entry, guint revision)
{
  if (gw_plugin_get_table (plugin, entry->name, revision) != NULL || entry->revision == revision)
    return NULL;
  if (entry->revision > revision)
    return g_strdup_printf (_ ("it needs a newer Gridwit: its “%s” table is of revision %u, and "
                               "this one reads revision %u"),
                            entry->name, entry->revision, revision);
  return g_strdup_printf (_ ("it must be built again: its “%s” table is of revision %u, and this "
                             "Gridwit reads revision %u"),
                          entry->name, entry->revision, revision);
}

char *
gw_plugin_check_revisions (const GwPlugin *plugin)
{
  for (const GwPluginTable *entry = plugin->tables; entry != NULL && entry->name != NULL; entry++)
    for (guint i = 0; i < G_N_ELEMENTS (readable); i++)
      if (g_str_equal (entry->name, readable[i].name))
        {
          char *refusal = check_table (plugin, entry, readable[i].revision);

          if (refusal != NULL)
            return refusal;
        }
  return NULL;
}

char *
gw_module_check_library (GModule *module)
{
  gpointer landmark = NULL;

  if (g_module_symbol (module, "gw_plugin_get_table", &landmark) &&
      landmark != (gpointer) gw_plugin_get_table)
    return g_strdup (_ ("it uses another copy of the library than the program does"));
  return NULL;
}
