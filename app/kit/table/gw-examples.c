#include "kit/table/gw-examples.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "expr/gw-outline.h"
#include "project/gw-project.h"
#include "table/gw-table-dataset.h"

char *
gw_copy_table_text (GwDocument *table)
{
  const char *text = gw_node_get (gw_document_get_root (table), NULL);

  return g_strdup (text != NULL ? text : "");
}

GwSharedDataset *
gw_shared_dataset_parse (const char *path, const char *text, GError **error)
{
  g_autoptr (GwTable) table = gw_table_parse (path, text, strlen (text), NULL, error);
  GwSharedDataset examples = { table != NULL ? gw_table_to_dataset (table, error) : NULL };

  return examples.dataset != NULL ? g_atomic_rc_box_dup (sizeof examples, &examples) : NULL;
}

GwSharedDataset *
gw_shared_dataset_ref (GwSharedDataset *examples)
{
  return g_atomic_rc_box_acquire (examples);
}

static void
clear_examples (gpointer data)
{
  gw_dataset_free (((GwSharedDataset *) data)->dataset);
}

void
gw_shared_dataset_unref (GwSharedDataset *examples)
{
  g_atomic_rc_box_release_full (examples, clear_examples);
}

GPtrArray *
gw_list_tables (GwContext *context, const char *chosen, guint *place)
{
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (file->kind == GW_FILE_TABLE)
        g_ptr_array_add (paths, g_strdup (file->path));
    }
  *place = 0;
  if (chosen != NULL && !g_ptr_array_find_with_equal_func (paths, chosen, g_str_equal, place))
    g_ptr_array_insert (paths, 0, g_strdup (chosen));
  return paths;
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
gw_shorten_paths (GwContext *context, const char *message)
{
  g_autofree char *folder = g_strconcat (gw_context_get_project_folder (context), "/", NULL);
  GString *text = g_string_new (message);

  g_string_replace (text, folder, "", 0);
  return g_string_free (text, FALSE);
}

char *
gw_describe_column (const GwDataset *dataset, guint column)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);
  guint n = gw_dataset_get_n_categories (dataset, column);
  gboolean truth;

  if (n == 0)
    return g_strdup (_ ("numbers"));
  if (n == 2 && gw_parse_boolean (categories[0], &truth) &&
      gw_parse_boolean (categories[1], &truth))
    return g_strdup (_ ("yes or no"));
  return g_strdup_printf (ngettext ("%u category", "%u categories", n), n);
}

gboolean
gw_column_holds_calls (const GwDataset *dataset, guint column)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);

  for (const char *const *text = categories; text != NULL && *text != NULL; text++)
    {
      g_auto (GStrv) parts = gw_call_split (*text);

      if (parts == NULL || !g_str_has_suffix (*text, ")") || strstr (*text, " (") != NULL)
        return FALSE;
    }
  return categories != NULL && *categories != NULL;
}

char *
gw_write_score (double score, gboolean is_accuracy)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (!isfinite (score))
    return g_strdup (_ ("no score"));
  if (is_accuracy)
    return g_strdup_printf (_ ("%s%% right"),
                            g_ascii_formatd (number, sizeof number, "%.1f", 100 * score));
  return g_strdup_printf (_ ("R² %s"), g_ascii_formatd (number, sizeof number, "%.2f", score));
}
