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
  gboolean is_new = index >= table->records->rows->len;
  guint n_cells = MAX (table->n_columns, is_new ? 0 : get_record (table, index)->n_written);
  GPtrArray *cells = g_ptr_array_sized_new (n_cells + 1);

  for (guint column = 0; column < n_cells; column++)
    g_ptr_array_add (
        cells, (gpointer) (is_new ? "" : gw_records_get_cell (table->records, index, column)));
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

/* For new rows. */
static const char *
get_usual_line_end (const GwTable *table, const char *text)
{
  const char *line_end = get_line_end (text, get_record (table, table->header));

  return *line_end != '\0' ? line_end : "\n";
}

static gboolean
is_blank (const GPtrArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (*(const char *) cells->pdata[i] != '\0')
      return FALSE;
  return TRUE;
}

/* `rewritten` has the new cells of each record, or NULL where it stays, and then of those to add.
 * It makes one splice, from the first that changes to the last. */
static gboolean
rewrite (const GwTable *table, GwDocument *document, const GPtrArray *rewritten, GError **error)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  const char *text = get_text (document);
  guint n_records = table->records->rows->len;
  guint start = 0, done = 0;

  for (guint i = 0; i < rewritten->len; i++)
    {
      GPtrArray *cells = rewritten->pdata[i];
      const GwRecord *record = get_record (table, MIN (i, n_records - 1));
      guint from = i < n_records ? record->start : record->end;

      if (cells == NULL)
        continue;
      if (done == 0)
        start = done = from;
      g_string_append_len (csv, text + done, from - done);
      done = record->end;
      if (is_blank (cells))
        continue;
      if (i < n_records)
        {
          append_record (csv, table, text, i, cells);
          continue;
        }

      if (strchr ("\r\n", csv->len > 0 ? csv->str[csv->len - 1] : text[start - 1]) == NULL)
        g_string_append (csv, get_usual_line_end (table, text));
      gw_table_append_cells (csv, (const char *const *) cells->pdata, cells->len, table->separator);
      g_string_append (csv, get_usual_line_end (table, text));
    }
  return (csv->len == done - start && memcmp (csv->str, text + start, csv->len) == 0) ||
         gw_document_splice (document, start, done - start, csv->str, error);
}

static void
free_cells (gpointer cells)
{
  if (cells != NULL)
    g_ptr_array_unref (cells);
}

/* A record's cells in `rewritten`, put there now if need be. */
static GPtrArray *
touch (const GwTable *table, GPtrArray *rewritten, guint index)
{
  if (index >= rewritten->len)
    g_ptr_array_set_size (rewritten, index + 1);
  if (rewritten->pdata[index] == NULL)
    rewritten->pdata[index] = list_cells (table, index);
  return rewritten->pdata[index];
}

gboolean
gw_table_set_cells (const GwTable *table,
                    GwDocument *document,
                    const GwCellChange *changes,
                    guint n_changes,
                    GError **error)
{
  g_autoptr (GPtrArray) rewritten = g_ptr_array_new_with_free_func (free_cells);

  for (guint i = 0; i < n_changes; i++)
    touch (table, rewritten, table->header + 1 + changes[i].row)->pdata[changes[i].column] =
        (gpointer) changes[i].text;
  return rewrite (table, document, rewritten, error);
}

gboolean
gw_table_add_rows (const GwTable *table,
                   GwDocument *document,
                   const char *const *cells,
                   guint n_rows,
                   GError **error)
{
  g_autoptr (GPtrArray) rewritten = g_ptr_array_new_with_free_func (free_cells);

  for (gsize row = 0; row < n_rows; row++)
    memcpy (touch (table, rewritten, table->records->rows->len + row)->pdata,
            cells + row * table->n_columns, table->n_columns * sizeof *cells);
  return rewrite (table, document, rewritten, error);
}

void
gw_table_remove_rows (const GwTable *table, GwDocument *document, const guint *rows, guint n_rows)
{
  g_autoptr (GPtrArray) rewritten = g_ptr_array_new_with_free_func (free_cells);

  for (guint i = 0; i < n_rows; i++)
    g_ptr_array_set_size (touch (table, rewritten, table->header + 1 + rows[i]), 0);
  rewrite (table, document, rewritten, NULL);
}

/* Adds a column, or removes one if `heading` is NULL. */
static gboolean
change_columns (
    const GwTable *table, GwDocument *document, guint column, const char *heading, GError **error)
{
  g_autoptr (GPtrArray) rewritten = g_ptr_array_new_with_free_func (free_cells);

  for (guint i = table->header; i < table->records->rows->len; i++)
    if (heading == NULL)
      g_ptr_array_remove_index (touch (table, rewritten, i), column);
    else
      g_ptr_array_insert (touch (table, rewritten, i), column,
                          (gpointer) (i == table->header ? heading : ""));
  return rewrite (table, document, rewritten, error);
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
  g_autoptr (GPtrArray) rewritten = g_ptr_array_new_with_free_func (free_cells);

  touch (table, rewritten, table->header)->pdata[column] = (gpointer) heading;
  return check_heading (table, heading, column, error) &&
         rewrite (table, document, rewritten, error);
}

void
gw_table_remove_column (const GwTable *table, GwDocument *document, guint column)
{
  g_return_if_fail (table->n_columns > 1);

  change_columns (table, document, column, NULL, NULL);
}
