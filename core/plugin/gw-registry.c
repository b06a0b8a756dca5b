#include "base/gw-files.h"
#include "plugin/gw-plugin-flaws.h"
#include "plugin/gw-revisions.h"
#include "project/gw-context-private.h"

#include <dlfcn.h>
#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define MODULE_SUFFIX "." G_MODULE_SUFFIX
#define MANIFEST_SUFFIX ".plugin"

void
gw_module_free (GwModule *module)
{
  g_free (module->id);
  g_free (module->suffix);
  g_free (module->language);
  g_strfreev (module->imports);
  g_free (module->path);
  g_free (module->refusal);
  g_free (module);
}

gconstpointer
gw_plugin_get_table (const GwPlugin *plugin, const char *name, guint revision)
{
  for (const GwPluginTable *entry = plugin->tables; entry != NULL && entry->name != NULL; entry++)
    if (entry->revision == revision && g_str_equal (entry->name, name))
      return entry->table;
  return NULL;
}

static const GwDescription *
get_description (const GwPlugin *plugin)
{
  return plugin != NULL
             ? gw_plugin_get_table (plugin, GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION)
             : NULL;
}

gconstpointer
gw_context_find_table (const GwContext *context, const char *name, guint revision)
{
  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (context->modules, i);
      gconstpointer table =
          module->plugin != NULL ? gw_plugin_get_table (module->plugin, name, revision) : NULL;

      if (table != NULL)
        return table;
    }
  return NULL;
}

const GwLanguageTable *
gw_context_find_language (const GwContext *context, const char *name, GError **error)
{
  const GwModule *missing = NULL;

  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (context->modules, i);
      const GwLanguageTable *language =
          module->plugin != NULL
              ? gw_plugin_get_table (module->plugin, GW_LANGUAGE_TABLE, GW_LANGUAGE_REVISION)
              : NULL;

      if (language != NULL && g_ascii_strcasecmp (language->name, name) == 0)
        return language;
      if (module->language != NULL && g_ascii_strcasecmp (module->language, name) == 0)
        missing = module;
    }

  if (missing != NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_MISSING_PLUGIN,
                 _ ("that language needs the plugin “%s”, which is not loaded: %s"), missing->id,
                 missing->refusal);
  else
    g_set_error_literal (error, GW_ERROR, GW_ERROR_MISSING_PLUGIN,
                         _ ("no plugin offers that language"));
  return NULL;
}

const GwLanguageTraceTable *
gw_context_find_language_trace (const GwContext *context, const GwLanguageTable *language)
{
  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwPlugin *plugin = ((const GwModule *) context->modules->pdata[i])->plugin;
      const GwLanguageTraceTable *table =
          plugin != NULL
              ? gw_plugin_get_table (plugin, GW_LANGUAGE_TRACE_TABLE, GW_LANGUAGE_TRACE_REVISION)
              : NULL;

      if (table != NULL && table->language == language)
        return table;
    }
  return NULL;
}

static const GwModule *
find_loaded (const GwContext *context, const char *id)
{
  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (context->modules, i);

      if (module->plugin != NULL && g_str_equal (module->id, id))
        return module;
    }
  return NULL;
}

/* Why the plugin cannot be used, or NULL. */
static char *
find_refusal (const GwContext *context, const GwPlugin *plugin)
{
  if (plugin->abi != GW_PLUGIN_ABI)
    return g_strdup_printf (_ ("it was built for plugin ABI %u, but this Gridwit has ABI %d"),
                            plugin->abi, GW_PLUGIN_ABI);
  if (plugin->id == NULL)
    return g_strdup (_ ("it has no id"));
  if (find_loaded (context, plugin->id) != NULL)
    return g_strdup_printf (_ ("a plugin with the id “%s” is already loaded"), plugin->id);
  return gw_plugin_check_revisions (plugin);
}

static GwModule *
add_module (GwContext *context, const char *id, const char *path)
{
  GwModule *module = g_new0 (GwModule, 1);

  module->id = g_strdup (id);
  module->path = g_strdup (path);
  g_ptr_array_add (context->modules, module);
  return module;
}

static void
accept_plugin (GwContext *context, const GwPlugin *plugin, const char *path)
{
  const GwDescription *description = get_description (plugin);
  GwModule *module = add_module (context, plugin->id, path);

  module->plugin = plugin;
  if (description != NULL)
    {
      module->suffix = g_strdup (description->suffix);
      module->plain_text = description->plain_text;
      g_ptr_array_add (context->descriptions, (gpointer) description);
    }
  g_clear_pointer (&context->compiled, g_hash_table_unref);
}

bool
gw_context_add_plugin (GwContext *context, const GwPlugin *plugin, GwError **error)
{
  g_autofree char *refusal = NULL;

  if (context == NULL || plugin == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("a context and a plugin are needed"));
      return false;
    }

  refusal = find_refusal (context, plugin);
  if (refusal != NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED, refusal);
  else
    accept_plugin (context, plugin, NULL);
  return refusal == NULL;
}

/* Returns why it was refused, or NULL. */
static char *
open_module (GwContext *context, const char *id, const char *path)
{
  g_autofree char *symbol = g_strdelimit (g_strconcat ("gw_plugin_", id, NULL), "-", '_');
  const GwPlugin *(*entry_point) (void) = NULL;
  const GwPlugin *plugin = NULL;
  GModule *module;
  char *refusal;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup (_ ("the module is missing"));

  module = g_module_open (path, G_MODULE_BIND_LOCAL);
  if (module == NULL)
    return g_strdup (g_module_error ());

  if (g_module_symbol (module, symbol, (gpointer *) &entry_point) && entry_point != NULL)
    plugin = entry_point ();
  if (plugin != NULL)
    refusal = find_refusal (context, plugin);
  else
    refusal = g_strdup_printf (_ ("it has no function %s that returns a plugin"), symbol);

  if (refusal == NULL)
    refusal = gw_module_check_library (module);
  if (plugin != NULL && refusal == NULL)
    refusal = gw_plugin_find_flaw (plugin, context);

  if (plugin != NULL && refusal == NULL)
    {
      /* Programs and other contexts may point into it for as long as the process lives. */
      g_module_make_resident (module);
      accept_plugin (context, plugin, path);
    }
  g_module_close (module);
  return refusal;
}

/* A manifest is optional. It lets Gridwit say what is missing when the module is gone. */
static void
read_manifest (GwModule *module, const char *folder)
{
  g_autofree char *path = g_strconcat (folder, "/", module->id, MANIFEST_SUFFIX, NULL);
  g_autoptr (GKeyFile) manifest = g_key_file_new ();

  g_key_file_load_from_file (manifest, path, G_KEY_FILE_NONE, NULL);
  module->suffix = g_key_file_get_string (manifest, "Plugin", "Suffix", NULL);
  module->language = g_key_file_get_string (manifest, "Plugin", "Language", NULL);
  module->imports = g_key_file_get_string_list (manifest, "Plugin", "Imports", NULL, NULL);
  module->plain_text = g_key_file_get_boolean (manifest, "Plugin", "PlainText", NULL);
}

/* Whoever has rebuilt a plugin and sees no change needs to know. */
static void
note_if_shadowed (GwContext *context, const GwModule *loaded, const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *winner = loaded->path != NULL ? realpath (loaded->path, NULL) : NULL;
  GwModule *module;

  if (real == NULL || winner == NULL || g_str_equal (real, winner))
    return;

  module = add_module (context, loaded->id, path);
  module->refusal = g_strdup_printf (_ ("%s was found first"), loaded->path);
  module->is_shadowed = TRUE;
}

static void
load_module (GwContext *context, const char *folder, const char *id)
{
  g_autofree char *path = g_strconcat (folder, "/", id, MODULE_SUFFIX, NULL);
  const GwModule *loaded = find_loaded (context, id);
  char *refusal;
  GwModule *module;

  for (guint i = 0; i < context->modules->len; i++)
    if (g_strcmp0 (((GwModule *) g_ptr_array_index (context->modules, i))->path, path) == 0)
      return;
  if (loaded != NULL)
    {
      note_if_shadowed (context, loaded, path);
      return;
    }

  refusal = open_module (context, id, path);
  if (refusal == NULL)
    return;
  module = add_module (context, id, path);
  module->refusal = refusal;
  read_manifest (module, folder);
}

void
gw_context_load_plugin_folder (GwContext *context, const char *folder)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_auto (GStrv) names = gw_file_list_folder (absolute, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], MODULE_SUFFIX) || g_str_has_suffix (names[i], MANIFEST_SUFFIX))
      {
        *strrchr (names[i], '.') = '\0';
        load_module (context, absolute, names[i]);
      }
}

/* Beside the library, so that a moved prefix works. NULL if the library cannot be found. */
static char *
get_install_folder (void)
{
  static const char landmark = 0;
  g_autofree char *library = NULL;
  g_autofree char *folder = NULL;
  Dl_info info;

  if (dladdr (&landmark, &info) != 0)
    library = realpath (info.dli_fname, NULL);
  if (library == NULL)
    return NULL;

  folder = g_path_get_dirname (library);
  return g_build_filename (folder, "gridwit", "plugins", NULL);
}

GStrv
gw_list_plugin_folders (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *search_path = g_getenv ("GRIDWIT_PLUGIN_PATH");
  g_auto (GStrv) folders =
      g_strsplit (search_path != NULL ? search_path : "", G_SEARCHPATH_SEPARATOR_S, -1);
  g_autofree char *user_folder =
      g_build_filename (g_get_user_data_dir (), "gridwit", "plugins", NULL);
  g_autofree char *install_folder = get_install_folder ();

  /* An empty entry would mean the current folder, which may be a project's. */
  for (guint i = 0; folders[i] != NULL; i++)
    if (*folders[i] != '\0')
      g_strv_builder_add (builder, folders[i]);
  g_strv_builder_add (builder, user_folder);
  if (install_folder != NULL)
    g_strv_builder_add (builder, install_folder);
  return g_strv_builder_end (builder);
}

void
gw_context_load_plugins (GwContext *context)
{
  g_auto (GStrv) folders = gw_list_plugin_folders ();

  for (GStrv folder = folders; *folder != NULL; folder++)
    gw_context_load_plugin_folder (context, *folder);
}

const GPtrArray *
gw_context_get_modules (const GwContext *context)
{
  return context->modules;
}

const GPtrArray *
gw_context_get_descriptions (const GwContext *context)
{
  return context->descriptions;
}

static gboolean
owns_suffix (const GwModule *module, const char *path)
{
  return module->suffix != NULL && gw_file_has_suffix (path, module->suffix);
}

gboolean
gw_context_is_text_path (const GwContext *context, const char *path)
{
  if (gw_file_has_suffix (path, GW_TABLE_SUFFIX))
    return TRUE;
  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (context->modules, i);

      if (module->plain_text && owns_suffix (module, path))
        return TRUE;
    }
  return FALSE;
}

const GwPlugin *
gw_document_find_plugin (const GwDocument *document, GError **error)
{
  const GPtrArray *modules = gw_document_get_context (document)->modules;
  const GwNode *root = gw_document_get_root (document);
  const GwModule *by_suffix = NULL;

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (modules, i);
      const GwDescription *description = get_description (module->plugin);
      gboolean has_suffix = owns_suffix (module, gw_document_get_path (document));

      if (description != NULL &&
          (description->plain_text ? has_suffix && gw_document_is_text (document)
                                   : gw_node_is (root, description->kinds[0].element)))
        return module->plugin;
      if (has_suffix)
        by_suffix = module;
    }

  if (by_suffix == NULL)
    gw_node_set_error (root, error, GW_ERROR_MISSING_PLUGIN,
                       _ ("no loaded plugin reads <%s> files"), gw_node_get_name (root));
  else if (by_suffix->plugin == NULL)
    gw_node_set_error (root, error, GW_ERROR_MISSING_PLUGIN,
                       _ ("this file needs the plugin “%s”, which is not loaded: %s"),
                       by_suffix->id, by_suffix->refusal);
  else
    gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("a %s file starts with <%s>, not <%s>"),
                       by_suffix->suffix, get_description (by_suffix->plugin)->kinds[0].element,
                       gw_node_get_name (root));
  return NULL;
}

const GwDescription *
gw_document_get_description (const GwDocument *document)
{
  return get_description (gw_document_find_plugin (document, NULL));
}
