#include "gw-image-watch.h"

/* Milliseconds: a paint program writes in several steps, and a drag changes the level in many. */
#define REST 150

typedef struct
{
  GwLevelSession *session;
  GHashTable *monitors; /* by path */
  GHashTable *changed;  /* paths */
  guint source;
} Watch;

static void queue_update (Watch *watch);

static void
on_file_changed (
    GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event, Watch *watch)
{
  g_hash_table_add (watch->changed, g_strdup (g_object_get_data (G_OBJECT (monitor), "path")));
  queue_update (watch);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

/* A file is watched until the page closes, since the painter keeps its pixels that long. */
static void
add_monitors (Watch *watch)
{
  const GwLevel *level = gw_level_session_get_level (watch->session);
  g_autoptr (GPtrArray) paths = level != NULL ? gw_level_list_images (level) : g_ptr_array_new ();

  for (guint i = 0; i < paths->len; i++)
    if (!g_hash_table_contains (watch->monitors, paths->pdata[i]))
      {
        g_autoptr (GFile) file = g_file_new_for_path (paths->pdata[i]);
        GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

        if (monitor == NULL)
          continue;

        char *path = g_strdup (paths->pdata[i]);
        g_object_set_data (G_OBJECT (monitor), "path", path);
        g_signal_connect (monitor, "changed", G_CALLBACK (on_file_changed), watch);
        g_hash_table_insert (watch->monitors, path, monitor);
      }
}

static gboolean
forget_image (gpointer path, gpointer value, gpointer painter)
{
  gw_level_painter_forget_image (painter, path);
  return TRUE;
}

static void
update (gpointer data)
{
  Watch *watch = data;
  GwLevelSession *session = watch->session;

  watch->source = 0;
  add_monitors (watch);
  if (g_hash_table_foreach_remove (watch->changed, forget_image,
                                   gw_level_session_get_painter (session)) == 0)
    return;

  g_signal_emit_by_name (session, "damaged", NULL);
  g_signal_emit_by_name (session, "changed");
  gw_workspace_check_file (gw_level_session_get_workspace (session),
                           gw_document_get_path (gw_level_session_get_document (session)));
}

static void
queue_update (Watch *watch)
{
  g_clear_handle_id (&watch->source, g_source_remove);
  watch->source = g_timeout_add_once (REST, update, watch);
}

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  g_signal_handlers_disconnect_by_data (watch->session, watch);
  g_clear_handle_id (&watch->source, g_source_remove);
  g_hash_table_unref (watch->monitors);
  g_hash_table_unref (watch->changed);
  g_object_unref (watch->session);
  g_free (watch);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  Watch *watch = g_new0 (Watch, 1);

  watch->session = g_object_ref (session);
  watch->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor);
  watch->changed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_object_set_data_full (G_OBJECT (page), "image-watch", watch, watch_free);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (queue_update), watch);
  add_monitors (watch);
}

const GwLevelFeature gw_image_watch_feature = { .attach = attach };
