#include "kit/table/gw-examples.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "expr/gw-outline.h"
#include "kit/gw-project-files.h"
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
  GPtrArray *paths = gw_list_project_files (context, GW_FILE_TABLE);

  *place = 0;
  if (chosen != NULL && !g_ptr_array_find_with_equal_func (paths, chosen, g_str_equal, place))
    g_ptr_array_insert (paths, 0, g_strdup (chosen));
  return paths;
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
