/* Files and folders that are dropped on the window. */

#include <glib/gi18n-lib.h>

#include "editor/tileset/gw-tileset-images.h"
#include "editor/welcome/gw-window-welcome.h"
#include "plugin/gw-conversions.h"
#include "project/gw-project.h"

/* Each may need a window of its own. */
#define MAX_FILES 20

typedef struct
{
  GwWindow *window; /* weak */
  GSList *files;
} Drop;

static gboolean
can_open (const char *path)
{
  g_autoptr (GwContext) context = gw_context_new ();

  gw_context_load_plugins (context);
  return g_file_test (path, G_FILE_TEST_IS_DIR) ||
         gw_context_classify (context, path) != GW_FILE_OTHER ||
         gw_context_find_importer (context, path) != NULL;
}

static gboolean
is_image (GFile *file)
{
  g_autoptr (GtkFileFilter) filter = gw_image_filter_new ();
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::*", 0, NULL, NULL);

  return info != NULL && gtk_filter_match (GTK_FILTER (filter), info);
}

static void
take_files (GwWindow *self, GSList *files)
{
  const char *image = NULL;

  for (GSList *l = files; l != NULL; l = l->next)
    {
      const char *path = g_file_peek_path (l->data);
      g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

      if (path == NULL)
        gw_window_tell (self, _ ("Drop a file or a folder that is on this computer"));
      else if (can_open (path))
        gtk_widget_activate_action (GTK_WIDGET (self), "win.open-path", "^ay", path);
      else if (!is_image (l->data))
        gw_window_tell (self, _ ("“%s” is not a kind of file that Gridwit opens"), name);
      else if (image == NULL)
        image = path;
      else
        gw_window_tell (self, _ ("A tileset is made from one image at a time"));
    }

  if (image != NULL && self->workspace != NULL)
    gw_window_ask_for_tileset (GTK_WIDGET (self), image);
  else if (image != NULL)
    gw_window_tell (self, _ ("Open a project first, to make a tileset from an image"));
}

static void
finish_drop (gpointer data)
{
  Drop *drop = data;

  if (drop->window != NULL && g_slist_length (drop->files) > MAX_FILES)
    gw_window_tell (drop->window, _ ("Drop at most %d files at once, or their folder"), MAX_FILES);
  else if (drop->window != NULL)
    take_files (drop->window, drop->files);

  g_clear_weak_pointer (&drop->window);
  g_slist_free_full (drop->files, g_object_unref);
  g_free (drop);
}

/* The other program waits until this returns, so the opening comes after. */
static gboolean
on_drop (GwWindow *self, const GValue *value)
{
  Drop *drop = g_new0 (Drop, 1);

  g_set_weak_pointer (&drop->window, self);
  drop->files = gdk_file_list_get_files (g_value_get_boxed (value));
  for (GSList *l = drop->files; l != NULL; l = l->next)
    g_object_ref (l->data);
  g_timeout_add_once (0, finish_drop, drop);
  return TRUE;
}

void
gw_window_init_drops (GwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  /* Ahead of fields and scripts, which would take the path as text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
