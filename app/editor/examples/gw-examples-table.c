#include "editor/examples/gw-examples-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "project/gw-project.h"
#include "table/gw-table-edit.h"

#define SUFFIX ".csv"

char *
gw_examples_table_resolve (GwContext *context, const char *name, GError **error)
{
  const char *project = gw_context_get_project_folder (context);
  g_autofree char *bare = g_strstrip (g_strdup (name));
  g_autofree char *lower = g_ascii_strdown (bare, -1);
  g_autofree char *file = g_strconcat (bare, g_str_has_suffix (lower, SUFFIX) ? "" : SUFFIX, NULL);
  g_autofree char *path = g_build_filename (project, file, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  if (*file == '.' || strstr (file, "/.") != NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("Type a name that does not start with a dot"));
  else if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("The project has no such folder"));
  else
    return g_canonicalize_filename (path, NULL);
  return NULL;
}

static guint
count_senses (const GwTable *table)
{
  return gw_table_get_n_columns (table) - 1;
}

static gboolean
exists (GwContext *context, const char *path)
{
  return gw_context_find_document (context, path) != NULL || g_file_test (path, G_FILE_TEST_EXISTS);
}

char *
gw_examples_table_find_spare (GwContext *context, const char *path)
{
  int stem_length = (int) (strlen (path) - strlen (SUFFIX));

  for (guint number = 2;; number++)
    {
      g_autofree char *spare = g_strdup_printf ("%.*s-%u" SUFFIX, stem_length, path, number);

      if (!exists (context, spare))
        return g_steal_pointer (&spare);
    }
}

GwTable *
gw_examples_table_read (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GwTable) table = NULL;

  if (!exists (context, path))
    return NULL;

  table = gw_table_read (context, path, NULL, error);
  if (table == NULL || g_ascii_strcasecmp (gw_table_get_heading (table, count_senses (table)),
                                           GW_EXAMPLES_HEADING) == 0)
    return g_steal_pointer (&table);

  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               _ ("The last column of that table is not “%s”. Name a new one"),
               GW_EXAMPLES_HEADING);
  return NULL;
}

static gboolean
find_sense (const GwTable *table, guint column, const GPtrArray *senses, guint *index)
{
  return g_ptr_array_find_with_equal_func (
      (GPtrArray *) senses, gw_table_get_heading (table, column), g_str_equal, index);
}

gboolean
gw_examples_table_fits (const GwTable *table, const GPtrArray *senses, GError **error)
{
  gboolean fits = count_senses (table) == senses->len;

  for (guint column = 0; fits && column < count_senses (table); column++)
    fits = find_sense (table, column, senses, NULL);
  if (!fits)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("That table has other senses. Name a new one"));
  return fits;
}

GPtrArray *
gw_examples_table_list_actions (const GwTable *table, guint limit)
{
  GPtrArray *actions = g_ptr_array_new ();

  for (guint row = 0; row < gw_table_get_n_rows (table) && actions->len < limit; row++)
    {
      const char *cell = gw_table_get_cell (table, row, count_senses (table));

      if (*cell != '\0' && !g_ptr_array_find_with_equal_func (actions, cell, g_str_equal, NULL))
        g_ptr_array_add (actions, (gpointer) cell);
    }
  return actions;
}

/* Row after row, in the order of the table's columns. */
static const char **
arrange_cells (const GwTable *table, const GwExamples *examples)
{
  const GPtrArray *senses = gw_examples_get_drill (examples)->senses;
  gsize n_columns = senses->len + 1;
  const char **cells = g_new (const char *, gw_examples_get_n_rows (examples) * n_columns);

  for (guint column = 0; column < n_columns; column++)
    {
      guint source = senses->len;

      if (column < senses->len)
        find_sense (table, column, senses, &source);
      for (guint row = 0; row < gw_examples_get_n_rows (examples); row++)
        cells[row * n_columns + column] = gw_examples_get_row (examples, row)[source];
    }
  return cells;
}

static GwDocument *
open_or_create (GwContext *context, const char *path, const GwExamples *examples, GError **error)
{
  if (exists (context, path))
    return gw_context_open (context, path, error);
  return gw_table_create (context, path, gw_examples_get_headings (examples), error);
}

gboolean
gw_examples_table_add (GwContext *context,
                       const char *path,
                       const GwExamples *examples,
                       GError **error)
{
  GwHistory *history = gw_context_get_history (context);
  GwDocument *document = open_or_create (context, path, examples, error);
  g_autoptr (GwTable) table =
      document != NULL ? gw_examples_table_read (context, path, error) : NULL;
  g_autofree const char **cells = NULL;
  gboolean added;

  if (table == NULL ||
      !gw_examples_table_fits (table, gw_examples_get_drill (examples)->senses, error))
    return FALSE;

  cells = arrange_cells (table, examples);
  gw_history_begin (history, _ ("Record Examples"));
  added = gw_table_add_rows (table, document, cells, gw_examples_get_n_rows (examples), error);
  gw_history_commit (history);
  return added;
}
