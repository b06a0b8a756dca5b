#include "kit/gw-editor-module.h"

#include <glib/gi18n-lib.h>

#include "plugin/gw-registry.h"

void
gw_load_style_sheet (const char *path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* NULL for a plugin that is linked in. */
static char *
make_path (const GwContext *context, const GwPlugin *plugin)
{
  const GPtrArray *modules = gw_context_get_modules (context);

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (modules, i);

      if (module->plugin == plugin && module->path != NULL)
        {
          g_autofree char *folder = g_path_get_dirname (module->path);

          return g_strconcat (folder, "/editor/", plugin->id, "-editor." G_MODULE_SUFFIX, NULL);
        }
    }
  return NULL;
}

static const GwEditorModule *
load (const char *path, const char *id, GError **error)
{
  g_autofree char *symbol = g_strdelimit (g_strconcat ("gw_editor_module_", id, NULL), "-", '_');
  /* Lazily, so that one of another version gets as far as saying so. */
  GModule *library = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  const GwEditorModule *(*entry_point) (void) = NULL;
  const GwEditorModule *module = NULL;

  if (library == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, g_module_error ());
      return NULL;
    }

  /* Its resources, and the types of the libraries that it brings, are registered for good. */
  g_module_make_resident (library);
  if (g_module_symbol (library, symbol, (gpointer *) &entry_point) && entry_point != NULL)
    module = entry_point ();
  g_module_close (library);

  if (module == NULL || module->version == NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("%s has no function %s that returns an editor module"), path, symbol);
  else if (!g_str_equal (module->version, GW_VERSION))
    g_set_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                 _ ("%s was built for Gridwit %s, but this is %s"), path, module->version,
                 GW_VERSION);
  else
    return module;
  return NULL;
}

static void
start_once (const GwEditorModule *module)
{
  static GSList *started;

  if (g_slist_find (started, module) != NULL)
    return;

  started = g_slist_prepend (started, (gpointer) module);
  if (module->init != NULL)
    module->init ();
  if (module->style_sheet != NULL)
    gw_load_style_sheet (module->style_sheet);
}

const GwEditorModule *
gw_editor_module_get (const GwContext *context, const GwPlugin *plugin, GError **error)
{
  g_autofree char *path = make_path (context, plugin);
  const GwEditorModule *module;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_set_error (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("%s is missing"),
                   path != NULL ? path : plugin->id);
      return NULL;
    }

  module = load (path, plugin->id, error);
  if (module != NULL)
    start_once (module);
  return module;
}
