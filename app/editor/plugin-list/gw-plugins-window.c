#include "editor/plugin-list/gw-plugins-window.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-editor-module.h"
#include "plugin/gw-offers.h"
#include "plugin/gw-registry.h"

struct _GwPluginsWindow
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *refused_plugins;
  AdwPreferencesGroup *loaded_plugins;
  AdwPreferencesGroup *plugin_folders;
};

G_DEFINE_FINAL_TYPE (GwPluginsWindow, gw_plugins_window, ADW_TYPE_WINDOW)

/* Rows read their texts as markup, and a path need not be UTF-8. */
static char *
escape (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_markup_escape_text (valid, -1);
}

static GtkWidget *
make_row (GType type, const char *title, const char *subtitle)
{
  g_autofree char *title_markup = escape (title);
  g_autofree char *subtitle_markup = escape (subtitle);

  return g_object_new (type, "title", title_markup, "subtitle", subtitle_markup, NULL);
}

static void
copy_refusal (GtkWidget *widget, const char *action, GVariant *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_variant_get_string (text, NULL));
}

/* A reason is worded to follow a colon. One that begins with a file's name stays as it is. */
static char *
make_sentence (char *reason)
{
  if (reason[strspn (reason, "abcdefghijklmnopqrstuvwxyz")] == ' ')
    *reason = g_ascii_toupper (*reason);
  return reason;
}

static void
add_refusal (GwPluginsWindow *self, const GwModule *module, const char *title, const char *reason)
{
  g_autofree char *both = g_strconcat (reason, "\n", module->path, NULL);
  g_autofree char *text = make_sentence (g_utf8_make_valid (
      module->path == NULL || strstr (reason, module->path) ? reason : both, -1));
  g_autofree char *name = g_strconcat ("refused:", module->id, NULL);
  GtkWidget *row = make_row (ADW_TYPE_ACTION_ROW, title, text);
  GtkWidget *icon = gtk_image_new_from_icon_name ("dialog-warning-symbolic");
  GtkWidget *copy = gtk_button_new_from_icon_name ("edit-copy-symbolic");

  gtk_widget_add_css_class (icon, "warning");
  g_object_set (copy, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                _ ("Copy the Reason"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (copy), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Copy the Reason"), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (copy), "s", text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (copy), "plugins.copy");

  gtk_widget_set_name (row, name);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), copy);
  adw_preferences_group_add (self->refused_plugins, row);
  gtk_widget_set_visible (GTK_WIDGET (self->refused_plugins), TRUE);
}

/* A plugin may offer several tables of one name. */
static char *
list_tables (const GwPlugin *plugin)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const GwPluginTable *table = plugin->tables; table != NULL && table->name != NULL; table++)
    if (!g_ptr_array_find_with_equal_func (names, table->name, g_str_equal, NULL))
      g_ptr_array_add (names, (gpointer) table->name);
  return names->len > 0 ? g_strjoinv (", ", (GStrv) names->pdata) : NULL;
}

static void
add_fact (GtkWidget *row, const char *title, const char *text)
{
  if (text != NULL)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (row), make_row (ADW_TYPE_ACTION_ROW, title, text));
}

static void
add_plugin (GwPluginsWindow *self, const GwContext *context, const GwModule *module)
{
  const GwPlugin *plugin = module->plugin;
  const char *label =
      plugin->label != NULL ? gw_plugin_translate (plugin, plugin->label) : module->id;
  GtkWidget *row =
      make_row (ADW_TYPE_EXPANDER_ROW, label, gw_plugin_translate (plugin, plugin->summary));
  g_autofree char *name = g_strconcat ("plugin:", module->id, NULL);
  g_autofree char *tables = list_tables (plugin);
  g_autoptr (GError) error = NULL;

  gtk_widget_set_name (row, name);
  add_fact (row, _ ("Id"), module->id);
  add_fact (row, _ ("File Suffix"), module->suffix);
  add_fact (row, _ ("Offers"), tables);
  add_fact (row, _ ("Module"), module->path);
  adw_preferences_group_add (self->loaded_plugins, row);
  adw_preferences_group_set_description (self->loaded_plugins, NULL);

  /* Most plugins need no editor module. */
  if (gw_editor_module_get (context, plugin, &error) == NULL &&
      !g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND))
    {
      g_autofree char *title = g_strdup_printf (_ ("The editor module of “%s”"), module->id);

      add_refusal (self, &(GwModule){ .id = module->id }, title, error->message);
    }
}

static void
add_folders (GwPluginsWindow *self)
{
  g_auto (GStrv) folders = gw_list_plugin_folders ();

  for (GStrv folder = folders; *folder != NULL; folder++)
    adw_preferences_group_add (
        self->plugin_folders,
        make_row (ADW_TYPE_ACTION_ROW, *folder,
                  g_file_test (*folder, G_FILE_TEST_IS_DIR) ? "" : _ ("It does not exist yet")));
}

void
gw_show_plugins (GtkWindow *parent, const GwContext *context)
{
  GwPluginsWindow *self = g_object_new (GW_TYPE_PLUGINS_WINDOW, "transient-for", parent, NULL);
  g_autoptr (GwContext) own = NULL;
  const GPtrArray *modules;

  if (context == NULL)
    {
      context = own = gw_context_new ();
      gw_context_load_plugins (own);
    }

  modules = gw_context_get_modules (context);
  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];

      if (module->plugin != NULL)
        add_plugin (self, context, module);
      else
        add_refusal (self, module, module->id, module->refusal);
    }
  add_folders (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
gw_plugins_window_class_init (GwPluginsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-plugins-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPluginsWindow, refused_plugins);
  gtk_widget_class_bind_template_child (widget_class, GwPluginsWindow, loaded_plugins);
  gtk_widget_class_bind_template_child (widget_class, GwPluginsWindow, plugin_folders);
  gtk_widget_class_install_action (widget_class, "plugins.copy", "s", copy_refusal);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_plugins_window_init (GwPluginsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
