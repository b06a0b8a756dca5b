#include "kit/gw-project-files.h"

GPtrArray *
gw_list_project_files (GwContext *context, GwFileKind kind)
{
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (file->kind == kind)
        g_ptr_array_add (paths, g_strdup (file->path));
    }
  return paths;
}

gboolean
gw_are_same_paths (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (!g_str_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

GtkStringList *
gw_name_files (GwContext *context, const GPtrArray *paths)
{
  g_autoptr (GFile) project = g_file_new_for_path (gw_context_get_project_folder (context));
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths->pdata[i]);
      g_autofree char *relative = g_file_get_relative_path (project, file);

      gtk_string_list_take (
          names, g_filename_display_name (relative != NULL ? relative : paths->pdata[i]));
    }
  return names;
}

char *
gw_shorten_paths (const GwContext *context, const char *text)
{
  g_autofree char *prefix = g_strconcat (gw_context_get_project_folder (context), "/", NULL);
  g_autoptr (GString) shortened = g_string_new (text);

  g_string_replace (shortened, prefix, "", 0);
  return g_utf8_make_valid (shortened->str, -1);
}
