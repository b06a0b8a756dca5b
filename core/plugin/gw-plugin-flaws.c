#include "plugin/gw-plugin-flaws.h"

#include "plugin/gw-registry.h"

#include <glib/gi18n-lib.h>

#define REQUIRE(table_name, table, member)                                                         \
  if ((table)->member == NULL)                                                                     \
  return describe_missing (table_name, #member)

static char *
describe_missing (const char *table, const char *member)
{
  return g_strdup_printf (_ ("its table “%s” has no “%s”"), table, member);
}

static char *
check_behaviour (const GwBehaviourTable *table)
{
  REQUIRE (GW_BEHAVIOUR_TABLE, table, compile);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, free_program);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, get_state_size);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, start);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, tick);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, halt);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, clear);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, save);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, restore);
  REQUIRE (GW_BEHAVIOUR_TABLE, table, list_active);
  return NULL;
}

static char *
check_kinds (const GwKindSpec *kinds)
{
  if (kinds[0].element == NULL || kinds[0].role != GW_ROLE_ROOT)
    return g_strdup (_ ("the first of its kinds is not the root"));

  for (const GwKindSpec *kind = kinds; kind->element != NULL; kind++)
    if (kind->label == NULL)
      return g_strdup_printf (_ ("its kind <%s> has no label"), kind->element);
  return NULL;
}

static char *
check_description (const GwDescription *table)
{
  REQUIRE (GW_DESCRIPTION_TABLE, table, label);
  REQUIRE (GW_DESCRIPTION_TABLE, table, suffix);
  REQUIRE (GW_DESCRIPTION_TABLE, table, blank);
  REQUIRE (GW_DESCRIPTION_TABLE, table, kinds);
  if (table->suffix[0] != '.' || table->suffix[1] == '\0')
    return g_strdup_printf (_ ("its suffix “%s” is not a dot and a name"), table->suffix);
  return check_kinds (table->kinds);
}

static const GwDescription *
get_description (const GwPlugin *plugin)
{
  return gw_plugin_get_table (plugin, GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION);
}

/* Its files would go to the other plugin. */
static char *
find_clash (const GwDescription *description, const GwContext *context)
{
  const GPtrArray *modules = gw_context_get_modules (context);
  const char *root = description->kinds[0].element;

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];
      const GwDescription *other = module->plugin != NULL ? get_description (module->plugin) : NULL;

      if (other == NULL)
        continue;
      if (g_strcmp0 (other->suffix, description->suffix) == 0)
        return g_strdup_printf (_ ("the plugin “%s” already has the suffix %s"), module->id,
                                other->suffix);
      if (!description->plain_text && g_str_equal (other->kinds[0].element, root))
        return g_strdup_printf (_ ("the plugin “%s” already reads <%s> files"), module->id, root);
    }
  return NULL;
}

char *
gw_plugin_find_flaw (const GwPlugin *plugin, const GwContext *context)
{
  const GwDescription *description = get_description (plugin);
  const GwBehaviourTable *behaviour =
      gw_plugin_get_table (plugin, GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION);
  char *flaw;

  if (description == NULL)
    return behaviour != NULL ? g_strdup (_ ("it has a behaviour, but no description of its files"))
                             : NULL;

  flaw = check_description (description);
  if (flaw == NULL && behaviour != NULL)
    flaw = check_behaviour (behaviour);
  return flaw != NULL ? flaw : find_clash (description, context);
}
