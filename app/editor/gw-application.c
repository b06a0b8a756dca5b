#include "editor/gw-application.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-accessible-names.h"
#include "editor/gw-high-contrast.h"
#include "editor/gw-paths.h"
#include "editor/gw-probe.h"
#include "editor/gw-scrollbar-guard.h"
#include "editor/gw-toolkit-faults.h"
#include "editor/gw-window.h"
#include "editor/playback/gw-playback-commands.h"
#include "editor/recovery/gw-recovery.h"
#include "editor/welcome/gw-preferences-window.h"
#include "editor/welcome/gw-preferences.h"
#include "editor/welcome/gw-user-state.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-editor-module.h"
#include "kit/gw-first-frame.h"
#include "kit/gw-typing.h"
#include "project/gw-project.h"

#define RESOURCE_PATH "/app/gridwit/Gridwit"

struct _GwApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (GwApplication, gw_application, ADW_TYPE_APPLICATION)

/* These win over the widget in focus, so none of them types or edits text. */
static const struct
{
  const char *action;
  const char *keys[3];
} shortcuts[] = {
  { "app.help", { "F1" } },
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "app.welcome", { "<Control><Shift>n" } },
  { "win.bottom-panel", { "<Control>F9" } },
  { "win.break-when('')", { "<Shift>F9" } },
  { "win.close-tab", { "<Control>w" } },
  { "win.export", { "<Control>e" } },
  { "win.export-options", { "<Control><Alt>e" } },
  { "win.faster", { "F7" } },
  { "win.move-tab", { "<Control>backslash" } },
  { "win.new-level", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.open-folder", { "<Control><Shift>o" } },
  { "win.play", { "F5" } },
  { "win.project-settings", { "<Alt>comma" } },
  { "win.play-from-here", { "<Control>F5" } },
  { "win.record-examples", { "<Control>F12" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.replay-input", { "<Control><Shift>r" } },
  { "win.restart", { "<Control><Shift>F5" } },
  { "win.run-tests", { "F12" } },
  { "win.save", { "<Control>s" } },
  { "win.save-scenario", { "<Control><Shift>t" } },
  { "win.search-commands", { "<Control>p" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "win.show-log", { "<Control>F8" } },
  { "win.show-problems", { "F8" } },
  { "win.slower", { "F6" } },
  { "win.speed(1.0)", { "<Shift>F6" } },
  { "win.speed(inf)", { "<Shift>F7" } },
  { "win.step", { "F10" } },
  { "win.step-back", { "<Control>F10" } },
  { "win.step-node", { "F11" } },
  { "win.step-node-back", { "<Shift>F11" } },
  { "win.stop", { "<Shift>F5" } },
  { "win.toggle-breakpoint", { "F9" } },
  { "win.undo", { "<Control>z" } },
};

GwApplication *
gw_application_new (void)
{
  return g_object_new (GW_TYPE_APPLICATION, "application-id", GW_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}

/* Without a project file, a folder's subfolders still belong to it. */
static gboolean
is_same_project (const GwContext *open, const GwContext *wanted)
{
  const char *open_folder = gw_context_get_project_folder (open);
  const char *wanted_folder = gw_context_get_project_folder (wanted);

  return gw_context_get_project (wanted) != NULL ? g_str_equal (wanted_folder, open_folder)
                                                 : gw_path_is_within (wanted_folder, open_folder);
}

/* The window of that project; an empty one for NULL. */
static GwWindow *
find_window (GwApplication *self, const GwContext *project)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next)
    {
      GwContext *context;

      if (!GW_IS_WINDOW (l->data))
        continue;

      context = gw_window_get_context (l->data);
      if (context == NULL ? project == NULL : project != NULL && is_same_project (context, project))
        return l->data;
    }
  return NULL;
}

static GtkWindow *
get_some_window (GwApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (window == NULL)
    {
      gw_read_icon_theme_ahead ();
      window = GTK_WINDOW (gw_window_new (GTK_APPLICATION (self)));
    }
  gtk_window_present (window);
  return window;
}

GwWindow *
gw_application_open_path (GwApplication *self, const char *path)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GError) error = NULL;
  GwWindow *window;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    gw_set_file_error (&error, GW_ERROR_NOT_FOUND, path, 0, _ ("there is no such file or folder"));
  else
    gw_context_load_plugins (context);

  if (error != NULL || !gw_context_open_project (context, path, &error))
    {
      gw_window_show_error (GW_WINDOW (get_some_window (self)), _ ("Cannot Open"), error);
      return NULL;
    }

  window = find_window (self, context);
  if (gw_context_classify (context, path) == GW_FILE_RECORDING &&
      !gw_choose_recording_window (GTK_APPLICATION (self), context, path, &window, &error))
    {
      gw_window_show_error (GW_WINDOW (get_some_window (self)), _ ("Cannot Open the Recording"),
                            error);
      return NULL;
    }

  if (window == NULL)
    {
      window = find_window (self, NULL);
      if (window == NULL)
        window = gw_window_new (GTK_APPLICATION (self));
      gw_window_set_context (window, g_steal_pointer (&context));
      gw_window_keep_drafts (window);
    }

  gw_window_open (window, path);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (data));

  for (GList *l = windows; l != NULL; l = l->next)
    gtk_window_close (l->data);
}

static void
show_welcome (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *window = find_window (data, NULL);

  gtk_window_present (GTK_WINDOW (window != NULL ? window : gw_window_new (data)));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_show_preferences (gtk_application_get_active_window (data));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *path = gw_get_installed_path (GW_MANUAL_DIR, "index.html");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GdkAppLaunchContext) launch =
      gdk_display_get_app_launch_context (gdk_display_get_default ());
  g_autofree char *body = NULL;

  if (g_app_info_launch_default_for_uri (uri, G_APP_LAUNCH_CONTEXT (launch), NULL))
    return;

  body = g_strdup_printf (_ ("Open this file in a web browser:\n%s"), path);
  gw_show_error (GTK_WIDGET (get_some_window (data)), _ ("Cannot Show the Manual"), body);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_show_about (gtk_application_get_active_window (data));
}

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (RESOURCE_PATH "/css", 0, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (RESOURCE_PATH "/css/", *name, NULL);

      gw_load_style_sheet (path);
    }
}

static void
gw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", show_about }, { "help", show_help },       { "preferences", show_preferences },
    { "quit", quit },        { "welcome", show_welcome },
  };

  G_APPLICATION_CLASS (gw_application_parent_class)->startup (application);

  g_set_application_name ("Gridwit");
  gtk_window_set_default_icon_name (GW_APPLICATION_ID);
  gw_follow_preferred_style ();
  load_style_sheets ();
  gw_steady_popovers ();
  gw_confine_dividers ();
  gw_aim_presses ();
  gw_keep_slow_clicks ();
  gw_close_tabs_once ();
  gw_guard_scrollbars ();
  gw_watch_input_methods ();
  gw_free_icons_safely ();
  gw_name_controls ();
  gw_follow_high_contrast ();
  gw_guard_last_moment (GTK_APPLICATION (application));
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
  gw_probe_start_if_asked (GTK_APPLICATION (application));
}

static void
gw_application_activate (GApplication *application)
{
  g_auto (GStrv) recents = gw_recents_list ();

  if (g_settings_get_boolean (gw_get_preferences (), "reopen-project") && *recents != NULL &&
      g_file_test (*recents, G_FILE_TEST_IS_DIR))
    gw_application_open_path (GW_APPLICATION (application), *recents);
  else
    get_some_window (GW_APPLICATION (application));
}

static void
gw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);
      const char *path = g_file_peek_path (files[i]);

      gw_application_open_path (GW_APPLICATION (application), path != NULL ? path : name);
    }
}

static int
gw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("gridwit-editor %s\n", GW_VERSION);
  return 0;
}

static void
gw_application_class_init (GwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = gw_application_startup;
  application_class->activate = gw_application_activate;
  application_class->open = gw_application_open;
  application_class->handle_local_options = gw_application_handle_local_options;
}

static void
gw_application_init (GwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE|FOLDER…]"));
  g_application_set_option_context_summary (
      application, _ ("Edit 2D game levels and the behaviour of their characters."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}
