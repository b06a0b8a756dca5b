#include "editor/disk/gw-folder-watch.h"

#include "editor/gw-paths.h"

/* Milliseconds: a checkout writes many files, and a program may write one in steps. */
#define REST 200
/* A file that is written without end must not hold up the others. */
#define LONGEST_WAIT (2 * G_TIME_SPAN_SECOND)
/* Of one walk. A lone file's project may be a home folder. */
#define MAX_ENTRIES 20000

struct GwFolderWatch
{
  char *top;
  GwFolderWatchFunc func;
  gpointer user_data;

  GHashTable *monitors; /* by folder */
  GHashTable *paths;
  gboolean has_begun;
  guint source;
  gint64 waiting_since;
};

static void
on_changed (GwFolderWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *path = g_file_peek_path (file);
  gboolean came_or_went =
      event == G_FILE_MONITOR_EVENT_CREATED || event == G_FILE_MONITOR_EVENT_DELETED;

  if (name[0] == '.')
    return;
  if (came_or_went || !g_hash_table_contains (self->paths, path))
    g_hash_table_insert (self->paths, g_strdup (path), GINT_TO_POINTER (came_or_went));
  gw_folder_watch_queue (self);
}

static void
drop_monitor (gpointer monitor)
{
  if (monitor == NULL)
    return;
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static gboolean
add_folder (GwFolderWatch *self, const char *folder)
{
  g_autoptr (GFile) file = NULL;
  GFileMonitor *monitor;

  if (g_hash_table_contains (self->monitors, folder))
    return FALSE;

  file = g_file_new_for_path (folder);
  monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor != NULL)
    g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_changed), self);
  g_hash_table_insert (self->monitors, g_strdup (folder), monitor);
  return TRUE;
}

static void
add_tree (GwFolderWatch *self, const char *folder, guint *n_entries)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  if (listing == NULL || g_hash_table_size (self->monitors) >= GW_WATCH_MAX_FOLDERS)
    return;

  add_folder (self, folder);
  while (++*n_entries < MAX_ENTRIES && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (name[0] != '.' && g_file_test (path, G_FILE_TEST_IS_DIR) &&
          !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        add_tree (self, path, n_entries);
    }
}

gboolean
gw_folder_watch_add_file (GwFolderWatch *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *target =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? realpath (path, NULL) : NULL;
  g_autofree char *other = target != NULL ? g_path_get_dirname (target) : NULL;
  gboolean is_new = add_folder (self, folder);

  return (other != NULL && add_folder (self, other)) || is_new;
}

static gboolean
lies_within (gpointer folder, gpointer monitor, gpointer top)
{
  return g_str_equal (folder, top) || gw_path_is_within (folder, top);
}

/* A monitor does not pass to a folder that takes the place of its own. */
static void
follow_folders (GwFolderWatch *self)
{
  GHashTableIter iter;
  gpointer path, came_or_went;
  guint n_entries = 0;

  if (!self->has_begun)
    add_tree (self, self->top, &n_entries);
  self->has_begun = TRUE;

  g_hash_table_iter_init (&iter, self->paths);
  while (g_hash_table_iter_next (&iter, &path, &came_or_went))
    if (came_or_went != NULL && g_hash_table_contains (self->monitors, path))
      g_hash_table_foreach_remove (self->monitors, lies_within, path);

  g_hash_table_iter_init (&iter, self->paths);
  while (g_hash_table_iter_next (&iter, &path, &came_or_went))
    if (came_or_went != NULL && lies_within (path, NULL, self->top) &&
        !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      add_tree (self, path, &n_entries);
}

static void
pass_on (gpointer data)
{
  GwFolderWatch *self = data;

  self->source = 0;
  follow_folders (self);
  if (self->func (self->paths, self->user_data))
    g_hash_table_remove_all (self->paths);
  else
    gw_folder_watch_queue (self);
}

void
gw_folder_watch_queue (GwFolderWatch *self)
{
  if (self->source == 0)
    self->waiting_since = g_get_monotonic_time ();
  else if (g_get_monotonic_time () - self->waiting_since > LONGEST_WAIT)
    return;
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_once (REST, pass_on, self);
}

GwFolderWatch *
gw_folder_watch_new (const char *top, GwFolderWatchFunc func, gpointer user_data)
{
  GwFolderWatch *self = g_new (GwFolderWatch, 1);

  *self = (GwFolderWatch){ g_strdup (top), func, user_data };
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor);
  self->paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  add_folder (self, top);
  gw_folder_watch_queue (self);
  return self;
}

void
gw_folder_watch_free (GwFolderWatch *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->paths);
  g_free (self->top);
  g_free (self);
}
