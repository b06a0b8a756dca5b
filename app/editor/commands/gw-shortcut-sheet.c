#include "editor/commands/gw-shortcut-sheet.h"

#include "kit/gw-editor-module.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

static GPtrArray *
list_own (void)
{
  GPtrArray *sections = g_ptr_array_new ();

  for (const GwShortcutSection *section = gw_editor_shortcuts; section->title != NULL; section++)
    g_ptr_array_add (sections, (gpointer) section);
  return sections;
}

static void
add_plugin (GPtrArray *sections, const GwContext *context, const GwPlugin *plugin)
{
  const GwEditorModule *module =
      plugin != NULL ? gw_editor_module_get (context, plugin, NULL) : NULL;

  if (module != NULL && module->keys.title != NULL)
    g_ptr_array_add (sections, (gpointer) &module->keys);
}

GPtrArray *
gw_shortcut_sheet_list (const GwContext *context)
{
  GPtrArray *sections = list_own ();
  g_autoptr (GwContext) own = NULL;
  const GPtrArray *modules;

  if (context == NULL)
    {
      context = own = gw_context_new ();
      gw_context_load_plugins (own);
    }

  modules = gw_context_get_modules (context);
  for (guint i = 0; i < modules->len; i++)
    add_plugin (sections, context, ((const GwModule *) modules->pdata[i])->plugin);
  return sections;
}

GPtrArray *
gw_shortcut_sheet_list_for_page (GwPage *page)
{
  GPtrArray *sections = list_own ();
  GwDocument *document = page != NULL ? gw_page_get_document (page) : NULL;

  if (document != NULL && gw_document_classify (document) == GW_FILE_BEHAVIOUR)
    add_plugin (sections, gw_document_get_context (document),
                gw_document_find_plugin (document, NULL));
  return sections;
}

const GwShortcut *
gw_shortcut_sheet_find (GPtrArray *sections, const char *detailed_action)
{
  for (guint i = 0; i < sections->len; i++)
    for (const GwShortcut *line = ((const GwShortcutSection *) sections->pdata[i])->shortcuts;
         line->title != NULL; line++)
      if (g_strcmp0 (line->actions, detailed_action) == 0 && !line->by_menu_only &&
          (line->keys == NULL || strchr (line->keys, ' ') == NULL))
        return line;
  return NULL;
}

gboolean
gw_shortcut_is_heading (const GwShortcut *shortcut)
{
  return shortcut->keys == NULL && shortcut->actions == NULL;
}

char *
gw_shortcut_dup_keys (const GwShortcut *shortcut)
{
  if (shortcut->keys != NULL)
    return g_strdup (shortcut->keys);

  g_auto (GStrv) keys = gtk_application_get_accels_for_action (
      GTK_APPLICATION (g_application_get_default ()), shortcut->actions);

  return g_strjoinv (" ", keys);
}

char *
gw_describe_accelerator (const char *accelerator)
{
  guint key;
  GdkModifierType modifiers;

  return gtk_accelerator_parse (accelerator, &key, &modifiers)
             ? gtk_accelerator_get_label (key, modifiers)
             : NULL;
}
