#include "editor/welcome/gw-window-welcome.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-application.h"
#include "editor/gw-starter.h"
#include "editor/welcome/gw-places.h"
#include "editor/welcome/gw-welcome-page.h"

/* Made only now, so that a window that starts on a project does not pay for it. */
static void
on_realized (GwWindow *self)
{
  GtkWidget *page;

  if (self->workspace != NULL)
    return;

  page = gw_welcome_page_new ();
  adw_bin_set_child (self->welcome_slot, page);
  gtk_widget_grab_focus (page);
}

static void
on_active_changed (GwWindow *self)
{
  if (self->workspace == NULL && gtk_window_is_active (GTK_WINDOW (self)) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    gw_welcome_page_refresh (GW_WELCOME_PAGE (adw_bin_get_child (self->welcome_slot)));
}

/* Not translated, so that the copies are found in any language. */
static char *
get_copies_folder (void)
{
  g_autofree char *projects = gw_get_projects_folder ();

  return g_build_filename (projects, "Examples", NULL);
}

static GwWindow *
open_folder (GwWindow *self, const char *folder)
{
  return gw_application_open_path (GW_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))),
                                   folder);
}

static void
copy_example (GSimpleAction *action, GVariant *name, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *parent = get_copies_folder ();
  g_autofree char *folder =
      gw_starter_copy_example (g_variant_get_string (name, NULL), parent, &error);
  GwWindow *window = folder != NULL ? open_folder (data, folder) : NULL;

  if (folder == NULL)
    gw_window_show_error (data, _ ("Cannot Copy the Example"), error);
  else if (window != NULL)
    gw_window_tell (window, _ ("This copy is yours to change. Press F5 to play it"));
}

static void
open_example (GSimpleAction *action, GVariant *name, gpointer data)
{
  g_autofree char *parent = get_copies_folder ();
  g_autofree char *folder = gw_starter_find_copy (g_variant_get_string (name, NULL), parent);
  GwWindow *window = folder != NULL ? open_folder (data, folder) : NULL;

  if (folder == NULL)
    copy_example (action, name, data);
  if (window == NULL)
    return;

  gw_window_tell (window, _ ("This is your copy, as you left it"));
  adw_toast_set_button_label (window->toast, _ ("Make a Fresh Copy"));
  adw_toast_set_action_target_value (window->toast, name);
  adw_toast_set_action_name (window->toast, "win.copy-example");
}

void
gw_window_init_welcome (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "copy-example", copy_example, "s" },
    { "open-example", open_example, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "realize", G_CALLBACK (on_realized), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  gw_window_recall_size (self);
  gw_window_init_drops (self);
}
