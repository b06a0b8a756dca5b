#include "table/gw-table.h"

#include <csv.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-conflict.h"
#include "document/gw-text.h"
#include "project/gw-project.h"
#include "table/gw-table-private.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A guess at how a file is laid out. */
typedef struct
{
  char separator;
  guint header;
  guint score;      /* for the header's cells that are among the names */
  guint n_too_wide; /* rows below it with more cells than it has */
} Layout;

char *
gw_table_fold_name (const char *name)
{
  /* This normal form also makes plain spaces of the other kinds. */
  g_autofree char *normal = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);

  return g_utf8_casefold (g_strdelimit (g_strstrip (normal), " \n", '_'), -1);
}

/* Each name's index plus one, by its own spelling and, where that is free, by its folded one. */
static GHashTable *
index_names (const char *const *names)
{
  GHashTable *indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    g_hash_table_insert (indices, gw_table_fold_name (names[i]), GINT_TO_POINTER (i + 1));
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    g_hash_table_insert (indices, g_strdup (names[i]), GINT_TO_POINTER (i + 1));
  return indices;
}

static int
find_name (GHashTable *indices, const char *heading)
{
  g_autofree char *folded = gw_table_fold_name (heading);
  gpointer found = g_hash_table_lookup (indices, heading);

  return GPOINTER_TO_INT (found != NULL ? found : g_hash_table_lookup (indices, folded)) - 1;
}

/* The name that a heading gives once its punctuation is gone: "length (cm)" is length_cm, and
 * "2nd" is _2nd. */
static int
find_name_loosely (GHashTable *indices, const char *heading)
{
  g_autoptr (GString) name = g_string_new ("_");
  gboolean has_gap = FALSE;
  int index;

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      gboolean is_kept = letter == '_' || g_unichar_isalnum (letter) || g_unichar_ismark (letter);

      if (is_kept && has_gap && name->len > 1)
        g_string_append_c (name, '_');
      if (is_kept)
        g_string_append_unichar (name, letter);
      has_gap = !is_kept;
    }
  if (name->len == 1)
    return -1;

  index = find_name (indices, name->str + 1);
  return index >= 0 ? index : find_name (indices, name->str);
}

/* A plain match counts for more, since a title may well be a name and a colon. */
static guint
score_heading (GHashTable *indices, const char *heading)
{
  return find_name (indices, heading) >= 0 ? 2 : find_name_loosely (indices, heading) >= 0;
}

static Layout
try_separator (const char *text, gsize length, char separator, GHashTable *indices)
{
  g_autoptr (GwRecords) records =
      gw_records_split (text, length, separator, GW_TABLE_MAX_HEADER_ROW);
  Layout layout = { separator };

  for (guint row = 0; row < records->rows->len; row++)
    {
      guint n_cells = gw_records_get_row (records, row)->n_cells;
      guint score = 0;

      for (guint column = 0; column < n_cells; column++)
        score += score_heading (indices, gw_records_get_cell (records, row, column));

      if (score > layout.score)
        layout = (Layout){ separator, row, score, 0 };
      else if (n_cells > gw_records_get_row (records, layout.header)->n_cells)
        layout.n_too_wide++;
    }
  return layout;
}

static Layout
find_layout (const char *text, gsize length, GHashTable *indices)
{
  Layout best = { 0 };

  for (const char *separator = ",;\t"; *separator != '\0'; separator++)
    {
      Layout layout = try_separator (text, length, *separator, indices);

      if (layout.score > best.score ||
          (layout.score == best.score && layout.n_too_wide < best.n_too_wide))
        best = layout;
    }
  return best;
}

static gboolean
refuse_size (const char *path, GError **error)
{
  return gw_set_file_error (error, GW_ERROR_LIMIT, path, 0,
                            _ ("a table may have at most %d columns, %d rows and %d cells"),
                            GW_TABLE_MAX_COLUMNS, GW_TABLE_MAX_ROWS, GW_TABLE_MAX_CELLS);
}

static gboolean
read_columns (GwTable *table, const char *path, GHashTable *indices, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  table->n_columns = gw_records_get_row (table->records, table->header)->n_cells;
  if (table->n_columns > GW_TABLE_MAX_COLUMNS || gw_table_get_n_rows (table) > GW_TABLE_MAX_ROWS ||
      (guint64) table->n_columns * gw_table_get_n_rows (table) > GW_TABLE_MAX_CELLS)
    return refuse_size (path, error);

  table->columns = g_new0 (GwTableColumn, table->n_columns);
  for (guint i = 0; i < table->n_columns; i++)
    {
      GwTableColumn *column = &table->columns[i];

      gw_table_find_decimal_comma (table, i);
      column->name_index = find_name (indices, gw_table_get_heading (table, i));
      if (column->name_index < 0)
        continue;
      if (!g_hash_table_add (seen, GINT_TO_POINTER (column->name_index)))
        return gw_set_file_error (error, GW_ERROR_INVALID, path, gw_table_get_header_line (table),
                                  _ ("two columns are headed “%s”"),
                                  gw_table_get_heading (table, i));
    }

  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].name_index < 0)
      {
        int index = find_name_loosely (indices, gw_table_get_heading (table, i));

        if (index >= 0 && g_hash_table_add (seen, GINT_TO_POINTER (index)))
          table->columns[i].name_index = index;
      }
  return TRUE;
}

static gboolean
check_rows (const GwTable *table, const char *path, GError **error)
{
  if (table->records->unclosed_line > 0)
    return gw_set_file_error (error, GW_ERROR_INVALID, path, table->records->unclosed_line,
                              _ ("a quote is opened and never closed"));

  for (guint row = table->header + 1; row < table->records->rows->len; row++)
    {
      const GwRecord *record = gw_records_get_row (table->records, row);

      if (record->n_cells > table->n_columns)
        return gw_set_file_error (
            error, GW_ERROR_INVALID, path, record->line,
            _ ("this row has %u cells, but the header has %u; put quotes round "
               "a cell that holds the separator"),
            record->n_cells, table->n_columns);
    }
  return TRUE;
}

static gboolean
check_text (const char *text, gsize length, const char *path, GError **error)
{
  const char *end = NULL;
  guint line = 1;

  if (length > (gsize) GW_TABLE_MAX_BYTES)
    return gw_set_file_error (error, GW_ERROR_LIMIT, path, 0, _ ("a table may have at most %d MB"),
                              GW_TABLE_MAX_BYTES / (1024 * 1024));
  if (!gw_conflict_refuse (path, text, length, error))
    return FALSE;
  if (length == 0 || g_utf8_validate_len (text, length, &end))
    return TRUE;

  for (const char *place = text; place < end; place++)
    line += *place == '\n';
  return gw_set_file_error (error, GW_ERROR_INVALID, path, line,
                            _ ("the text is not UTF-8; save the table as “CSV UTF-8”, or name its "
                               "encoding"));
}

static gboolean
refuse_header (const char *path, const char *const *names, GError **error)
{
  g_autofree char *wanted = g_strjoinv (", ", (GStrv) names);

  return gw_set_file_error (error, GW_ERROR_INVALID, path, 1,
                            _ ("there is no header, parted by commas, semicolons or tabs, that "
                               "names any of: %s"),
                            wanted);
}

GwTable *
gw_table_parse (
    const char *path, const char *text, gsize length, const char *const *names, GError **error)
{
  g_autoptr (GHashTable) indices = index_names (names);
  g_autoptr (GwTable) table = NULL;
  Layout layout = { 0 };

  if (!check_text (text, length, path, error))
    return NULL;

  if (names == NULL)
    gw_table_find_header (text, length, &layout.separator, &layout.header);
  else
    layout = find_layout (text, length, indices);
  if (names != NULL && layout.score == 0)
    {
      refuse_header (path, names, error);
      return NULL;
    }

  table = g_new0 (GwTable, 1);
  table->path = g_strdup (path);
  table->records = gw_records_split (text, length, layout.separator, G_MAXUINT);
  table->separator = layout.separator;
  table->header = layout.header;
  if (table->records->is_too_large)
    {
      refuse_size (path, error);
      return NULL;
    }
  if (table->records->rows->len == 0)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, path, 1,
                         table->records->unclosed_line > 0
                             ? _ ("a quote is opened and never closed")
                             : _ ("the table is empty; it needs a row of headings"));
      return NULL;
    }
  if (!read_columns (table, path, indices, error) || !check_rows (table, path, error))
    return NULL;
  return g_steal_pointer (&table);
}

static GwTable *
parse_document (const GwDocument *document, const char *const *names, GError **error)
{
  const char *text = gw_node_get (gw_document_get_root (document), NULL);

  return gw_table_parse (gw_document_get_path (document), text, strlen (text), names, error);
}

GwTable *
gw_table_new_for_document (const GwDocument *document, GError **error)
{
  g_return_val_if_fail (gw_document_is_text (document), NULL);

  return parse_document (document, NULL, error);
}

GwTable *
gw_table_read_encoded (GwContext *context,
                       const char *path,
                       const char *encoding,
                       const char *const *names,
                       GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  const GwDocument *document = gw_context_find_document (context, absolute);
  g_autoptr (GBytes) stored = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const char *text;
  gsize length;

  if (document != NULL && gw_document_is_text (document))
    return parse_document (document, names, error);

  stored = gw_context_read (context, path, error);
  if (stored == NULL)
    return NULL;
  bytes = encoding != NULL ? gw_text_decode (stored, encoding, path, error) : g_bytes_ref (stored);
  if (bytes == NULL)
    return NULL;

  text = g_bytes_get_data (bytes, &length);
  if (text != NULL && length >= strlen (BYTE_ORDER_MARK) &&
      memcmp (text, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    {
      text += strlen (BYTE_ORDER_MARK);
      length -= strlen (BYTE_ORDER_MARK);
    }
  return gw_table_parse (path, text != NULL ? text : "", length, names, error);
}

GwTable *
gw_table_read (GwContext *context, const char *path, const char *const *names, GError **error)
{
  return gw_table_read_encoded (context, path, NULL, names, error);
}

void
gw_table_free (GwTable *table)
{
  gw_records_free (table->records);
  g_free (table->columns);
  g_free (table->path);
  g_free (table);
}

const char *
gw_table_get_path (const GwTable *table)
{
  return table->path;
}

guint
gw_table_get_n_columns (const GwTable *table)
{
  return table->n_columns;
}

const char *
gw_table_get_heading (const GwTable *table, guint column)
{
  return gw_records_get_cell (table->records, table->header, column);
}

guint
gw_table_get_header_line (const GwTable *table)
{
  return gw_records_get_row (table->records, table->header)->line;
}

int
gw_table_get_name_index (const GwTable *table, guint column)
{
  return table->columns[column].name_index;
}

guint
gw_table_get_n_rows (const GwTable *table)
{
  return table->records->rows->len - table->header - 1;
}

guint
gw_table_get_line (const GwTable *table, guint row)
{
  return gw_records_get_row (table->records, table->header + 1 + row)->line;
}

const char *
gw_table_get_cell (const GwTable *table, guint row, guint column)
{
  return gw_records_get_cell (table->records, table->header + 1 + row, column);
}

gboolean
gw_table_is_missing (const char *cell)
{
  static const char *const words[] = { "", "?", "NA", "N/A", "#N/A", "NaN", "null" };

  if (g_ascii_isdigit (*cell))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (cell, words[i]) == 0)
      return TRUE;
  return FALSE;
}

static void
append_cell (GString *csv, const char *cell, char separator)
{
  /* A bare comma, as in 1,5, does not make the file look parted by commas. */
  const char *special = separator == ',' ? ",;\t\"\r\n" : ";\t\"\r\n";
  gsize length = strlen (cell);
  gsize start = csv->len;

  /* Unquoted, spaces at the ends would be dropped. */
  if (length > 0 && strpbrk (cell, special) == NULL && *cell != ' ' && cell[length - 1] != ' ')
    {
      g_string_append (csv, cell);
      return;
    }
  g_string_set_size (csv, start + csv_write (NULL, 0, cell, length));
  csv_write (csv->str + start, csv->len - start, cell, length);
}

void
gw_table_append_cells (GString *csv, const char *const *cells, guint n_cells, char separator)
{
  for (guint i = 0; i < n_cells; i++)
    {
      if (i > 0)
        g_string_append_c (csv, separator);
      /* Unquoted, a lone empty cell would be a blank line. */
      if (*cells[i] != '\0' || n_cells == 1)
        append_cell (csv, cells[i], separator);
    }
}

void
gw_table_append_row (GString *csv, const char *const *cells)
{
  gw_table_append_cells (csv, cells, g_strv_length ((GStrv) cells), ',');
  g_string_append_c (csv, '\n');
}
