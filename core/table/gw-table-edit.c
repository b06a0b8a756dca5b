#include "table/gw-table-edit.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "document/gw-text.h"
#include "project/gw-project.h"
#include "table/gw-table-private.h"

static const char *
get_text (const GwDocument *document)
{
  return gw_node_get (gw_document_get_root (document), NULL);
}

static GwRecord *
get_record (const GwTable *table, guint index)
{
  return &g_array_index (table->records->rows, GwRecord, index);
}

/* What ends a record, which is nothing at the end of a file that lacks it. */
static const char *
get_line_end (const char *text, const GwRecord *record)
{
  char last = text[record->end - 1];

  if (last == '\n')
    return record->end - record->start > 1 && text[record->end - 2] == '\r' ? "\r\n" : "\n";
  return last == '\r' ? "\r" : "";
}

/* As many as it was written with, and at least one for each column. */
static GPtrArray *
list_cells (const GwTable *table, guint index)
{
  guint n_cells = MAX (table->n_columns, get_record (table, index)->n_written);
  GPtrArray *cells = g_ptr_array_sized_new (n_cells + 1);

  for (guint column = 0; column < n_cells; column++)
    g_ptr_array_add (cells, (gpointer) gw_records_get_cell (table->records, index, column));
  return cells;
}

static void
append_record (GString *csv, const GwTable *table, const char *text, guint index, GPtrArray *cells)
{
  gw_table_append_cells (csv, (const char *const *) cells->pdata, cells->len, table->separator);
  g_string_append (csv, get_line_end (text, get_record (table, index)));
}

GwDocument *
gw_table_create (GwContext *context, const char *path, const char *const *headings, GError **error)
{
  g_autoptr (GString) csv = g_string_new (NULL);

  gw_table_append_row (csv, headings);
  return gw_context_create (context, path, csv->str, error);
}

static int
count_lines (const char *text, gsize length)
{
  int count = 0;

  for (gsize i = 0; i < length; i++)
    count += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
  return count;
}

/* Rewrites one record, and keeps the table in step: reading a large one again would take long. */
static gboolean
set_cell (GwTable *table,
          GwDocument *document,
          guint index,
          guint column,
          const char *value,
          GError **error)
{
  GwRecords *records = table->records;
  GwRecord *record = get_record (table, index);
  g_autoptr (GPtrArray) cells = list_cells (table, index);
  g_autoptr (GString) csv = g_string_new (NULL);
  guint length = record->end - record->start;
  guint n_cells = cells->len;
  int n_more_lines;

  cells->pdata[column] = g_string_chunk_insert (records->texts, value);
  while (n_cells > 0 && *(const char *) cells->pdata[n_cells - 1] == '\0')
    n_cells--;
  if (n_cells > 0)
    append_record (csv, table, get_text (document), index, cells);

  n_more_lines =
      count_lines (csv->str, csv->len) - count_lines (get_text (document) + record->start, length);
  if (!gw_document_splice (document, record->start, length, csv->str, error))
    return FALSE;

  *record = (GwRecord){
    .line = record->line,
    .first = records->cells->len,
    .n_cells = n_cells,
    .n_written = cells->len,
    .start = record->start,
    .end = record->start + csv->len,
  };
  g_ptr_array_extend (records->cells, cells, NULL, NULL);
  for (guint i = index + 1; i < records->rows->len; i++)
    {
      get_record (table, i)->line += n_more_lines;
      get_record (table, i)->start += csv->len - length;
      get_record (table, i)->end += csv->len - length;
    }
  if (n_cells == 0)
    g_array_remove_index (records->rows, index);
  return TRUE;
}

gboolean
gw_table_set_cell (
    GwTable *table, GwDocument *document, guint row, guint column, const char *text, GError **error)
{
  if (g_str_equal (text, gw_table_get_cell (table, row, column)))
    return TRUE;
  if (!set_cell (table, document, table->header + 1 + row, column, text, error))
    return FALSE;
  gw_table_find_decimal_comma (table, column);
  return TRUE;
}

gboolean
gw_table_add_rows (const GwTable *table,
                   GwDocument *document,
                   const char *const *cells,
                   guint n_rows,
                   GError **error)
{
  const char *text = get_text (document);
  const GwRecord *last = get_record (table, table->records->rows->len - 1);
  const char *header_end = get_line_end (text, get_record (table, table->header));
  const char *line_end = *header_end != '\0' ? header_end : "\n";
  g_autoptr (GString) csv = g_string_new (*get_line_end (text, last) == '\0' ? line_end : "");

  for (gsize row = 0; row < n_rows; row++)
    {
      gw_table_append_cells (csv, cells + row * table->n_columns, table->n_columns,
                             table->separator);
      g_string_append (csv, line_end);
    }
  return n_rows == 0 || gw_document_splice (document, last->end, 0, csv->str, error);
}

void
gw_table_remove_rows (const GwTable *table, GwDocument *document, const guint *rows, guint n_rows)
{
  g_autofree gboolean *is_removed = g_new0 (gboolean, table->records->rows->len);
  g_autoptr (GString) kept = g_string_new (NULL);
  const char *text = get_text (document);
  guint start = 0, done = 0;

  for (guint i = 0; i < n_rows; i++)
    is_removed[table->header + 1 + rows[i]] = TRUE;
  for (guint i = 0; i < table->records->rows->len; i++)
    if (is_removed[i])
      {
        const GwRecord *record = get_record (table, i);

        if (done == 0)
          start = record->start;
        else
          g_string_append_len (kept, text + done, record->start - done);
        done = record->end;
      }
  if (n_rows > 0)
    gw_document_splice (document, start, done - start, kept->str, NULL);
}

/* Adds a column, or removes one if `heading` is NULL. */
static gboolean
change_columns (
    const GwTable *table, GwDocument *document, guint column, const char *heading, GError **error)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  const char *text = get_text (document);
  guint start = get_record (table, table->header)->start;
  guint done = start;

  for (guint i = table->header; i < table->records->rows->len; i++)
    {
      g_autoptr (GPtrArray) cells = list_cells (table, i);

      if (heading == NULL)
        g_ptr_array_remove_index (cells, column);
      else
        g_ptr_array_insert (cells, column, (gpointer) (i == table->header ? heading : ""));
      g_string_append_len (csv, text + done, get_record (table, i)->start - done);
      append_record (csv, table, text, i, cells);
      done = get_record (table, i)->end;
    }
  return gw_document_splice (document, start, done - start, csv->str, error);
}

/* `own` is the column that may have it already. */
static gboolean
check_heading (const GwTable *table, const char *heading, guint own, GError **error)
{
  g_autofree char *folded = gw_table_fold_name (heading);

  if (*folded == '\0')
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("a column needs a heading"));
      return FALSE;
    }
  for (guint column = 0; column < table->n_columns; column++)
    {
      g_autofree char *other = gw_table_fold_name (gw_table_get_heading (table, column));

      if (column != own && g_str_equal (folded, other))
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("another column is headed “%s”"),
                       gw_table_get_heading (table, column));
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
gw_table_add_column (
    const GwTable *table, GwDocument *document, guint before, const char *heading, GError **error)
{
  return check_heading (table, heading, G_MAXUINT, error) &&
         change_columns (table, document, before, heading, error);
}

gboolean
gw_table_rename_column (
    const GwTable *table, GwDocument *document, guint column, const char *heading, GError **error)
{
  const GwRecord *record = get_record (table, table->header);
  g_autoptr (GPtrArray) cells = list_cells (table, table->header);
  g_autoptr (GString) csv = g_string_new (NULL);

  if (g_str_equal (heading, gw_table_get_heading (table, column)))
    return TRUE;
  cells->pdata[column] = (gpointer) heading;
  append_record (csv, table, get_text (document), table->header, cells);
  return check_heading (table, heading, column, error) &&
         gw_document_splice (document, record->start, record->end - record->start, csv->str, error);
}

void
gw_table_remove_column (const GwTable *table, GwDocument *document, guint column)
{
  g_return_if_fail (table->n_columns > 1);

  change_columns (table, document, column, NULL, NULL);
}
