/* Writing the unsaved files, and the ways out when that fails. */

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"
#include "editor/welcome/gw-places.h"
#include "level/gw-moving-ai.h"
#include "project/gw-project.h"

#define MAX_CAUSES_LISTED 8

static gboolean
has_lost_folder (const GwDocument *document)
{
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (document));

  return !g_file_test (folder, G_FILE_TEST_EXISTS);
}

/* A folder that cannot be made is reported by the writing. */
static gboolean
write_with_folder (GwDocument *document, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = gw_document_write (document);

  g_mkdir_with_parents (folder, 0777);
  return gw_file_write (path, bytes, error);
}

static char *
find_free_path (const char *folder, const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  for (guint i = 2; g_file_test (path, G_FILE_TEST_EXISTS); i++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s %u", folder, name, i);
    }
  return path;
}

/* Its place in the project; a file from outside goes to the top. */
static char *
name_copy (const GwDocument *document, const char *project)
{
  const char *path = gw_document_get_path (document);
  g_autofree char *name = gw_path_is_within (path, project) ? gw_file_make_relative (path, project)
                                                            : g_path_get_basename (path);

  return g_strconcat (name, gw_file_has_suffix (name, GW_MOVING_AI_SUFFIX) ? ".tmx" : "", NULL);
}

static void
save_copy (GtkWidget *window, const char *place)
{
  GwWindow *self = GW_WINDOW (window);
  const char *project = gw_context_get_project_folder (gw_window_get_context (self));
  g_autoptr (GPtrArray) modified = gw_window_list_modified (self);
  g_autofree char *project_name = g_filename_display_basename (project);
  /* Translators: the name of a folder; %s is the project's. */
  g_autofree char *name = g_strdup_printf (_ ("%s copy"), project_name);
  g_autofree char *folder = find_free_path (place, name);
  g_autofree char *shown = gw_abbreviate_path (folder);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < modified->len; i++)
    {
      g_autofree char *relative = name_copy (modified->pdata[i], project);
      g_autofree char *path = find_free_path (folder, relative);

      if (!write_with_folder (modified->pdata[i], path, &error))
        {
          gw_window_show_error (self, _ ("Cannot Save a Copy"), error);
          return;
        }
    }
  gw_window_tell (self, _ ("Saved a copy in %s"), shown);
}

/* The open files that went with a folder may now be the only ones left. */
static void
make_folders (GwWindow *self)
{
  const GPtrArray *documents = gw_context_get_documents (gw_window_get_context (self));
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    if (has_lost_folder (documents->pdata[i]))
      g_ptr_array_add (lost, documents->pdata[i]);

  for (guint i = 0; i < lost->len; i++)
    {
      g_autofree char *folder = g_path_get_dirname (gw_document_get_path (lost->pdata[i]));

      if (g_mkdir_with_parents (folder, 0777) == 0)
        gw_document_save (lost->pdata[i], NULL);
    }
}

static void
on_answered (GtkWidget *window, const char *id, GtkWidget *extra)
{
  if (g_str_equal (id, "folder"))
    make_folders (GW_WINDOW (window));

  if (g_str_equal (id, "copy"))
    gw_choose_file (window, GW_CHOOSE_FOLDER, _ ("Choose a Place for the Copy"), g_get_home_dir (),
                    NULL, save_copy);
  else if (!g_str_equal (id, "close"))
    gtk_widget_activate_action (window, "win.save", NULL);
}

static void
offer_ways_out (GwWindow *self, const char *causes, gboolean lacks_folder)
{
  const GwAnswer answers[] = {
    { "close", _ ("_Close") },
    { "copy", _ ("_Save a Copy…") },
    { lacks_folder ? "folder" : "again",
      lacks_folder ? _ ("_Make the Folder Again") : _ ("_Try Again"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *text = g_strconcat (
      causes, "\n", _ ("Your changes are still here. Mend the cause, then save again."), NULL);

  g_free (self->message);
  self->message = gw_shorten_paths (gw_window_get_context (self), text);
  gw_ask (GTK_WIDGET (self), _ ("Cannot Save"), self->message, NULL, answers, on_answered);
}

/* One file that cannot be written does not keep the others from being saved. */
gboolean
gw_window_save_all (GwWindow *self)
{
  g_autoptr (GPtrArray) modified = gw_window_list_modified (self);
  g_autoptr (GString) causes = g_string_new (NULL);
  gboolean lacks_folder = FALSE;
  guint n_failed = 0;

  for (guint i = 0; i < modified->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (gw_document_save (modified->pdata[i], &error))
        continue;
      lacks_folder |= has_lost_folder (modified->pdata[i]);
      if (++n_failed <= MAX_CAUSES_LISTED)
        g_string_append_printf (causes, "%s\n", error->message);
    }
  if (n_failed > 0)
    offer_ways_out (self, causes->str, lacks_folder);
  return n_failed == 0;
}
