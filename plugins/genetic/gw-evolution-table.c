/* The fixed numbers of a <table>, written in it or in a CSV file. */

#include "gw-evolution-parts.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define SPACES " \t\r"
#define ROW_ENDS ";\n"

static gboolean
read_row (const GwNode *node, const char **text, GArray *numbers, GwProblems *problems)
{
  for (gsize length; (length = strcspn (*text += strspn (*text, SPACES), SPACES ROW_ENDS)) > 0;
       *text += length)
    {
      /* A comma before a space parts numbers; any other might be a decimal comma. */
      g_autofree char *word =
          g_strndup (*text, length - (length > 1 && (*text)[length - 1] == ','));
      double number;

      if (!gw_parse_number (word, &number))
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                           _ ("“%s” is not a number; write a table as 1 2.5 3; 4 5 6"), word);
          return FALSE;
        }
      g_array_append_val (numbers, number);
    }
  return TRUE;
}

static void
read_text (const GwNode *node, const char *text, GwOperand *table, GwProblems *problems)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_rows = 0;
  guint n_columns = 0;

  for (; *text != '\0'; text += strspn (text, ROW_ENDS))
    {
      if (!read_row (node, &text, numbers, problems))
        return;

      guint length = numbers->len - n_rows * n_columns;

      if (length == 0)
        continue;
      if (n_rows++ > 0 && length != n_columns)
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                           _ ("row %u has %u numbers, but the first has %u"), n_rows, length,
                           n_columns);
          return;
        }
      n_columns = length;
    }

  if (n_rows == 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                     _ ("give the table a file or some numbers"));
  table->n_rows = n_rows;
  table->n_columns = n_columns;
  table->numbers = g_array_steal (numbers, NULL);
}

static gboolean
copy_column (const GwDataset *dataset, guint column, double *numbers, guint stride, GError **error)
{
  const double *values = gw_dataset_get_values (dataset, column);
  const char *name = gw_dataset_get_name (dataset, column);

  if (gw_dataset_get_categories (dataset, column) != NULL)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                   _ ("the column “%s” holds text; remove it, or name the one column to use"),
                   name);
      return FALSE;
    }
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    {
      if (isnan (values[row]))
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("the column “%s” has no number in row %u"), name, row + 1);
          return FALSE;
        }
      numbers[(gsize) row * stride] = values[row];
    }
  return TRUE;
}

/* As a spreadsheet's table of distances has, down its left side. */
static gboolean
has_row_names (const GwDataset *dataset)
{
  return gw_dataset_get_n_columns (dataset) > 1 &&
         gw_dataset_get_n_categories (dataset, 0) == gw_dataset_get_n_rows (dataset);
}

static gboolean
copy_dataset (const GwDataset *dataset, const char *only, GwOperand *table, GError **error)
{
  int first =
      only != NULL ? gw_dataset_find_column (dataset, only, error) : has_row_names (dataset);
  guint n_rows = gw_dataset_get_n_rows (dataset);
  guint n_columns = only != NULL ? 1 : gw_dataset_get_n_columns (dataset) - first;
  g_autofree double *numbers = g_new (double, (gsize) n_rows *n_columns);

  if (first < 0)
    return FALSE;
  if (numbers == NULL)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("there are no rows under the headings"));
      return FALSE;
    }
  for (guint i = 0; i < n_columns; i++)
    if (!copy_column (dataset, first + i, numbers + i, n_columns, error))
      return FALSE;

  table->n_rows = n_rows;
  table->n_columns = n_columns;
  table->numbers = g_steal_pointer (&numbers);
  return TRUE;
}

void
gw_evolution_read_table (const GwNode *node,
                         GwReadDatasetFunc read_dataset,
                         gpointer user_data,
                         GwOperand *table,
                         GwProblems *problems)
{
  GwDocument *document = gw_node_get_document (node);
  const char *file = gw_evolution_get_text (node, "file");
  const char *text = gw_node_get (node, NULL);

  if (file == NULL)
    {
      read_text (node, text != NULL ? text : "", table, problems);
      return;
    }

  g_autofree char *path = gw_document_resolve (document, file);
  g_autoptr (GwDataset) dataset = NULL;
  g_autoptr (GError) error = NULL;

  if (text != NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "file",
                     _ ("a table has a file or numbers of its own, but not both"));
  else if (!g_file_test (path, G_FILE_TEST_EXISTS))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "file", _ ("there is no file “%s”"), file);
  else if (read_dataset == NULL)
    return;
  else if ((dataset = read_dataset (path, user_data, &error)) == NULL)
    gw_problems_add_error (problems, path, error);
  else if (!copy_dataset (dataset, gw_evolution_get_text (node, "column"), table, &error))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "file", "%s: %s", file, error->message);
}
