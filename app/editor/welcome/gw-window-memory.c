/* The window's size, its project's tabs and the views of its levels, from one run to the next. */

#include "base/gw-files.h"
#include "editor/level/gw-level-page.h"
#include "editor/welcome/gw-preferences.h"
#include "editor/welcome/gw-user-state.h"
#include "editor/welcome/gw-window-welcome.h"
#include "project/gw-project.h"

#define WINDOW_STATE "window.ini"
#define MEMORY_KEY "gw-memory"
#define VIEW_PREFIX "View "
#define MIN_SIZE 320
#define MAX_SIZE 8192
#define MAX_TABS_A_SIDE 32
/* Soon enough to survive a crash or the end of a session, but after the first frames. */
#define SAVE_DELAY_SECONDS 2

static const char *const side_groups[GW_N_SIDES] = { "Left", "Right" };

typedef struct
{
  GwWindow *window;
  char *folder;
  char *name; /* of its state */
  GKeyFile *state;
  gboolean is_listed;
  guint timer;
} Memory;

static void
save_size (GtkWindow *window)
{
  g_autoptr (GKeyFile) state = gw_user_state_load (WINDOW_STATE);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_key_file_set_integer (state, "Window", "width", width);
  g_key_file_set_integer (state, "Window", "height", height);
  g_key_file_set_boolean (state, "Window", "maximized", gtk_window_is_maximized (window));
  gw_user_state_save (WINDOW_STATE, state);
}

static gboolean
save_size_on_closing (GtkWindow *window)
{
  save_size (window);
  return GDK_EVENT_PROPAGATE;
}

void
gw_window_recall_size (GwWindow *self)
{
  g_autoptr (GKeyFile) state = gw_user_state_load (WINDOW_STATE);
  int width = g_key_file_get_integer (state, "Window", "width", NULL);
  int height = g_key_file_get_integer (state, "Window", "height", NULL);

  if (MIN (width, height) >= MIN_SIZE && MAX (width, height) <= MAX_SIZE)
    gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_key_file_get_boolean (state, "Window", "maximized", NULL))
    gtk_window_maximize (GTK_WINDOW (self));
  g_signal_connect (self, "close-request", G_CALLBACK (save_size_on_closing), NULL);
}

static void
store_pages (
    Memory *memory, GKeyFile *state, const char *group, const char *key, GwPage **pages, guint n)
{
  g_auto (GStrv) paths = g_new0 (char *, n + 1);

  for (guint i = 0; i < n; i++)
    paths[i] = gw_file_make_relative (gw_panes_get_path (pages[i]), memory->folder);
  gw_user_state_set_paths (state, group, key, paths);
}

static char *
name_view (Memory *memory, GwPage *page)
{
  g_autofree char *path = gw_file_make_relative (gw_panes_get_path (page), memory->folder);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);

  return g_strconcat (VIEW_PREFIX, escaped, NULL);
}

static void
store_view (Memory *memory, GwPage *page)
{
  g_autofree char *group = name_view (memory, page);

  if (GW_IS_LEVEL_PAGE (page))
    gw_level_page_store_view (GW_LEVEL_PAGE (page), memory->state, group);
}

void
gw_window_recall_view (GwWindow *self, GwPage *page)
{
  Memory *memory = g_object_get_data (G_OBJECT (self), MEMORY_KEY);
  g_autofree char *group = name_view (memory, page);

  if (GW_IS_LEVEL_PAGE (page))
    gw_level_page_recall_view (GW_LEVEL_PAGE (page), memory->state, group);
}

static void
list_project (Memory *memory)
{
  if (!memory->is_listed)
    gw_recents_add (memory->folder);
  memory->is_listed = TRUE;
}

static void
save_project (Memory *memory)
{
  GwPanes *panes = memory->window->panes;
  GwPage *current = gw_panes_get_current (panes);
  GKeyFile *state = memory->state;

  g_clear_handle_id (&memory->timer, g_source_remove);
  list_project (memory);

  for (GwSide side = 0; side < GW_N_SIDES; side++)
    {
      g_autoptr (GPtrArray) list = gw_panes_list_side (panes, side);
      GwPage **pages = (GwPage **) list->pdata;

      g_key_file_remove_group (state, side_groups[side], NULL);
      store_pages (memory, state, side_groups[side], "tabs", pages, list->len);
      for (guint i = 0; i < list->len; i++)
        {
          if (gw_panes_is_shown (panes, pages[i]))
            store_pages (memory, state, side_groups[side], "shown", &pages[i], 1);
          store_view (memory, pages[i]);
        }
    }
  store_pages (memory, state, "Window", "current", &current, current != NULL);
  gw_user_state_save (memory->name, state);
}

static void
on_save_due (gpointer data)
{
  Memory *memory = data;

  memory->timer = 0;
  save_project (memory);
  save_size (GTK_WINDOW (memory->window));
}

static void
queue_saving (Memory *memory)
{
  if (memory->timer == 0 && gtk_widget_get_mapped (GTK_WIDGET (memory->window)))
    memory->timer = g_timeout_add_once (SAVE_DELAY_SECONDS * 1000, on_save_due, memory);
}

/* The window that comes to the front may be a welcome page, which lists this project. */
static void
on_active_changed (Memory *memory)
{
  if (!gtk_window_is_active (GTK_WINDOW (memory->window)))
    list_project (memory);
}

static void
memory_free (gpointer data)
{
  Memory *memory = data;

  g_clear_handle_id (&memory->timer, g_source_remove);
  g_free (memory->folder);
  g_free (memory->name);
  g_key_file_unref (memory->state);
  g_free (memory);
}

/* Files that are gone, or were never saved, are passed over. */
static void
open_tabs (Memory *memory, GKeyFile *state, GwSide side)
{
  GwContext *context = gw_window_get_context (memory->window);
  g_auto (GStrv) paths = gw_user_state_get_paths (state, side_groups[side], "tabs");

  for (guint i = 0; i < MAX_TABS_A_SIDE && paths[i] != NULL; i++)
    {
      g_autofree char *path = g_canonicalize_filename (paths[i], memory->folder);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
          gw_context_classify (context, path) != GW_FILE_RECORDING &&
          gw_panes_find (memory->window->panes, path) == NULL)
        gw_window_add_tab (memory->window, path, side);
    }
}

static GwPage *
show_tab (Memory *memory, GKeyFile *state, const char *group, const char *key)
{
  g_auto (GStrv) paths = gw_user_state_get_paths (state, group, key);
  g_autofree char *path = *paths != NULL ? g_canonicalize_filename (*paths, memory->folder) : NULL;
  GwPage *page = path != NULL ? gw_panes_find (memory->window->panes, path) : NULL;

  if (page != NULL)
    gw_panes_show (memory->window->panes, page);
  return page;
}

static void
reopen_tabs (Memory *memory)
{
  GKeyFile *state = memory->state;
  GwPage *current;

  /* Should one of them bring the editor down, it does not do so at every start. */
  gw_user_state_remove (memory->name);
  for (GwSide side = 0; side < GW_N_SIDES; side++)
    {
      open_tabs (memory, state, side);
      show_tab (memory, state, side_groups[side], "shown");
    }

  current = show_tab (memory, state, "Window", "current");
  if (current == NULL)
    current = gw_panes_get_current (memory->window->panes);
  if (current != NULL)
    gw_window_focus_page (memory->window, current);
}

void
gw_window_recall_project (GwWindow *self)
{
  Memory *memory = g_new0 (Memory, 1);
  gboolean reopens = g_settings_get_boolean (gw_get_preferences (), "reopen-tabs");

  memory->window = self;
  memory->folder = g_strdup (gw_context_get_project_folder (gw_window_get_context (self)));
  memory->name = gw_user_state_name_tabs (memory->folder);
  memory->state = reopens ? gw_user_state_load (memory->name) : g_key_file_new ();
  g_object_set_data_full (G_OBJECT (self), MEMORY_KEY, memory, memory_free);

  if (reopens)
    reopen_tabs (memory);

  g_signal_connect_swapped (self->panes, "current-changed", G_CALLBACK (queue_saving), memory);
  g_signal_connect_swapped (self->panes, "closed", G_CALLBACK (store_view), memory);
  g_signal_connect_swapped (self->panes, "closed", G_CALLBACK (queue_saving), memory);
  g_signal_connect_swapped (self, "notify::default-width", G_CALLBACK (queue_saving), memory);
  g_signal_connect_swapped (self, "notify::default-height", G_CALLBACK (queue_saving), memory);
  g_signal_connect_swapped (self, "notify::maximized", G_CALLBACK (queue_saving), memory);
  g_signal_connect_swapped (self, "notify::is-active", G_CALLBACK (on_active_changed), memory);
  g_signal_connect_data (self, "map", G_CALLBACK (queue_saving), memory, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (self, "unmap", G_CALLBACK (save_project), memory);
  queue_saving (memory);
}
