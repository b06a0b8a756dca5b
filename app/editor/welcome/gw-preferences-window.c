#include "editor/welcome/gw-preferences-window.h"

#include <glib/gi18n-lib.h>

#include "editor/welcome/gw-places.h"
#include "editor/welcome/gw-preferences.h"

struct _GwPreferencesWindow
{
  AdwWindow parent_instance;

  AdwActionRow *projects_folder;
};

G_DEFINE_FINAL_TYPE (GwPreferencesWindow, gw_preferences_window, ADW_TYPE_WINDOW)

void
gw_show_preferences (GtkWindow *parent)
{
  gtk_window_present (g_object_new (GW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, NULL));
}

static void
show_folder (GwPreferencesWindow *self)
{
  g_autofree char *folder = gw_get_projects_folder ();
  g_autofree char *shown = gw_abbreviate_path (folder);

  adw_action_row_set_subtitle (self->projects_folder, shown);
}

static void
keep_folder (GtkWidget *window, const char *folder)
{
  g_settings_set (gw_get_preferences (), "projects-folder", "^ay", folder);
}

static void
choose_folder (GtkWidget *window)
{
  gw_choose_place (window, _ ("Where to Put New Projects"), NULL, keep_folder);
}

static void
gw_preferences_window_class_init (GwPreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-preferences-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPreferencesWindow, projects_folder);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_preferences_window_init (GwPreferencesWindow *self)
{
  static const char *const keys[] = { "reopen-project", "reopen-tabs", "show-animations",
                                      "show-grid", "style" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (gw_get_preferences (), keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "preferences", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (gw_get_preferences (), "changed::projects-folder",
                           G_CALLBACK (show_folder), self, G_CONNECT_SWAPPED);
  show_folder (self);
}
