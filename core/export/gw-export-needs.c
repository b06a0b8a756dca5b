/* What an export needs from the game that loads it: plugins, senses, effects and actions. */

#include "base/gw-strings.h"
#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "binding/gw-function-uses.h"
#include "export/gw-export-private.h"
#include "expr/gw-scope.h"
#include "plugin/gw-registry.h"
#include "project/gw-game-functions.h"

#include <string.h>

static const GwPlugin *
get_plugin (const GwContext *context, guint index)
{
  return ((const GwModule *) gw_context_get_modules (context)->pdata[index])->plugin;
}

static gboolean
offers (const GwPlugin *plugin, gconstpointer table)
{
  for (const GwPluginTable *own = plugin->tables; own != NULL && own->name != NULL; own++)
    if (own->table == table)
      return TRUE;
  return FALSE;
}

/* `table` may be NULL. */
static void
need_plugin_of (GwNeeds *needs, gconstpointer table)
{
  const GwContext *context = needs->scope->context;

  for (guint i = 0; table != NULL && i < gw_context_get_modules (context)->len; i++)
    {
      const GwPlugin *plugin = get_plugin (context, i);

      if (plugin != NULL && offers (plugin, table) &&
          !g_ptr_array_find (needs->plugins, plugin->id, NULL))
        g_ptr_array_add (needs->plugins, (gpointer) plugin->id);
    }
}

static const GwFunctionsTable *
get_functions (const GwPlugin *plugin)
{
  return plugin != NULL ? gw_plugin_get_table (plugin, GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION)
                        : NULL;
}

static const GwPlugin *
find_provider (const GwContext *context, const GwFunction *function)
{
  for (guint i = 0; i < gw_context_get_modules (context)->len; i++)
    {
      const GwFunctionsTable *table = get_functions (get_plugin (context, i));

      for (guint j = 0; table != NULL && j < table->n_functions; j++)
        if (&table->functions[j] == function)
          return get_plugin (context, i);
    }
  return NULL;
}

static gboolean
is_declared (const GwScope *scope, const GwFunction *function)
{
  return scope->game_functions != NULL &&
         g_ptr_array_find (scope->game_functions, function->data, NULL);
}

/* By name: those that the export's own libraries give. */
static GHashTable *
list_held_functions (const GwScope *scope)
{
  g_autoptr (GwScope) own = gw_scope_new (scope->context);
  GHashTable *held = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  gw_scope_add_libraries (own, NULL);
  for (guint i = 0; i < gw_scope_get_n_functions (own); i++)
    g_hash_table_add (held, g_strdup (gw_scope_get_function (own, i)->name));
  return held;
}

static void
read_behaviour (GwNeeds *needs, GwDocument *document, GHashTable *names)
{
  const GwDescription *description = gw_document_get_description (document);
  const char *attribute = description->names != NULL ? description->names->language : NULL;
  g_autoptr (GwProgram) program = gw_program_compile (document, NULL, NULL);
  g_autoptr (GArray) uses = program != NULL ? gw_program_list_function_uses (program) : NULL;
  GwNode *root = gw_document_get_root (document);

  need_plugin_of (needs, description);
  for (GwNode *node = root; node != NULL && attribute != NULL;
       node = gw_node_get_following (node, root))
    if (gw_node_is (node, description->kinds[0].element) && gw_node_get (node, attribute) != NULL)
      need_plugin_of (needs, gw_context_find_language (needs->scope->context,
                                                       gw_node_get (node, attribute), NULL));

  for (guint i = 0; uses != NULL && i < uses->len; i++)
    g_hash_table_add (names, g_strdup (g_array_index (uses, GwFunctionUse, i).function->name));
}

static int
compare_functions (gconstpointer a, gconstpointer b)
{
  const GwFunction *one = *(const GwFunction *const *) a;
  const GwFunction *other = *(const GwFunction *const *) b;

  return one->kind != other->kind ? (int) one->kind - (int) other->kind
                                  : strcmp (one->name, other->name);
}

GwNeeds *
gw_needs_find (const GwExport *export)
{
  GwNeeds *needs = g_new0 (GwNeeds, 1);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) held = NULL;
  gboolean may_walk = FALSE;

  needs->scope = gw_context_make_scope (export->context, NULL);
  needs->functions = g_ptr_array_new ();
  needs->plugins = g_ptr_array_new ();
  held = list_held_functions (needs->scope);

  for (guint i = 0; i < export->assets->len; i++)
    {
      const GwExportAsset *asset = export->assets->pdata[i];

      may_walk |= asset->kind == GW_FILE_LEVEL;
      if (asset->document != NULL && gw_document_get_description (asset->document) != NULL)
        read_behaviour (needs, asset->document, names);
    }

  for (guint i = 0; i < gw_scope_get_n_functions (needs->scope); i++)
    {
      const GwFunction *function = gw_scope_get_function (needs->scope, i);

      if (!g_hash_table_contains (names, function->name) ||
          g_hash_table_contains (held, function->name) || function == &gw_run_function)
        continue;
      g_ptr_array_add (needs->functions, (gpointer) function);
      need_plugin_of (needs, get_functions (find_provider (export->context, function)));
      may_walk |= function->kind == GW_FUNCTION_ACTION && !is_declared (needs->scope, function);
    }

  if (may_walk)
    need_plugin_of (needs, gw_context_find_table (export->context, GW_PATHFINDER_TABLE,
                                                  GW_PATHFINDER_REVISION));
  g_ptr_array_sort (needs->functions, compare_functions);
  g_ptr_array_sort (needs->plugins, gw_compare_strings);
  return needs;
}

void
gw_needs_free (GwNeeds *needs)
{
  g_ptr_array_unref (needs->plugins);
  g_ptr_array_unref (needs->functions);
  gw_scope_free (needs->scope);
  g_free (needs);
}

static void
write_function (const GwScope *scope, const GwFunction *function, GwNode *manifest)
{
  GwNode *node = gw_node_add (manifest, gw_game_elements[function->kind], NULL);
  const GwPlugin *plugin = find_provider (scope->context, function);
  g_autofree char *choices =
      function->choices != NULL ? g_strjoinv (" ", (GStrv) function->choices) : NULL;

  gw_node_set (node, "name", function->name);
  gw_node_set (node, "from",
               plugin != NULL                  ? "plugin"
               : is_declared (scope, function) ? "game"
                                               : "core");
  gw_node_set (node, "plugin", plugin != NULL ? plugin->id : NULL);
  if (function->result != GW_TYPE_NONE)
    gw_node_set (node, "type", gw_type_get_name (function->result));
  gw_node_set (node, "choices", choices);

  for (guint i = 0; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    {
      const GwParameter *parameter = &function->parameters[i];
      GwNode *child = gw_node_add (node, GW_GAME_PARAMETER, NULL);

      gw_node_set (child, "name", parameter->name);
      gw_node_set (
          child, "type",
          gw_type_get_name (parameter->type != GW_TYPE_NONE ? parameter->type : GW_TYPE_DATA));
      gw_node_set (child, "optional", parameter->optional ? "true" : NULL);
    }
}

void
gw_needs_write (const GwNeeds *needs, GwNode *manifest)
{
  for (guint i = 0; i < needs->plugins->len; i++)
    gw_node_set (gw_node_add (manifest, "plugin", NULL), "id", needs->plugins->pdata[i]);
  for (guint i = 0; i < needs->functions->len; i++)
    write_function (needs->scope, needs->functions->pdata[i], manifest);
}
