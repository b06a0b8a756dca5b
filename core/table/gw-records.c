#include "table/gw-records.h"

#include <csv.h>

#include "table/gw-table.h"

/* With room for what stands above a header, and for the empty cells at the end of a row. */
#define MAX_ROWS (GW_TABLE_MAX_ROWS + GW_TABLE_MAX_HEADER_ROW)
#define MAX_ROW_CELLS (10 * GW_TABLE_MAX_COLUMNS)
#define MAX_CELLS (GW_TABLE_MAX_CELLS + GW_TABLE_MAX_HEADER_ROW * MAX_ROW_CELLS)
#define PIECE_BYTES 65536

typedef struct
{
  GwRecords *records;
  GwRecord row; /* being read */
  guint line;
  guint line_end;
} Reader;

/* libcsv would trim tabs too, which may be the separator. */
static int
is_space (unsigned char character)
{
  return character == ' ';
}

static void
add_cell (void *text, size_t length, void *user_data)
{
  Reader *reader = user_data;
  GwRecords *records = reader->records;

  g_ptr_array_add (records->cells, length > 0
                                       ? g_string_chunk_insert_len (records->texts, text, length)
                                       : (gpointer) "");
  if (length > 0)
    reader->row.n_cells = records->cells->len - reader->row.first;
  if (records->cells->len - reader->row.first > MAX_ROW_CELLS || records->cells->len > MAX_CELLS ||
      records->rows->len > MAX_ROWS)
    records->is_too_large = TRUE;
}

static void
end_row (int terminator, void *user_data)
{
  Reader *reader = user_data;
  GwRecords *records = reader->records;

  reader->row.n_written = records->cells->len - reader->row.first;
  reader->row.end = reader->line_end;
  if (reader->row.n_cells > 0)
    g_array_append_val (records->rows, reader->row);
  g_ptr_array_set_size (records->cells, reader->row.first + reader->row.n_cells);
  reader->row = (GwRecord){ .line = reader->line + 1,
                            .first = records->cells->len,
                            .start = reader->line_end };
}

static gsize
measure_line (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\n' || (text[i] == '\r' && (i + 1 == length || text[i + 1] != '\n')))
      return i + 1;
  return length;
}

static void
init_parser (struct csv_parser *parser, unsigned char options, char separator, gsize length)
{
  csv_init (parser, options);
  csv_set_delim (parser, separator);
  csv_set_space_func (parser, is_space);
  csv_set_realloc_func (parser, g_realloc);
  csv_set_free_func (parser, g_free);
  /* Room for any cell at once: growing by libcsv's small steps would take quadratic time. */
  csv_set_blk_size (parser, length + 1);
}

gboolean
gw_records_are_well_quoted (const char *text, gsize length, char separator)
{
  struct csv_parser parser;
  gsize n_parsed;

  init_parser (&parser, CSV_STRICT, separator, length);
  n_parsed = csv_parse (&parser, text, length, NULL, NULL, NULL);
  csv_free (&parser);
  return n_parsed == length;
}

GwRecords *
gw_records_split (const char *text, gsize length, char separator, guint max_rows)
{
  GwRecords *records = g_new0 (GwRecords, 1);
  Reader reader = { records, { .line = 1 }, 0 };
  struct csv_parser parser;

  records->rows = g_array_new (FALSE, FALSE, sizeof (GwRecord));
  records->cells = g_ptr_array_new ();
  records->texts = g_string_chunk_new (4096);

  init_parser (&parser, CSV_REPALL_NL, separator, length);

  /* A line at a time, since libcsv does not count them. */
  for (gsize done = 0; done < length && records->rows->len < max_rows && !records->is_too_large;)
    {
      gsize line_length = measure_line (text + done, length - done);

      reader.line++;
      reader.line_end = done + line_length;
      for (gsize at = done; at < reader.line_end && !records->is_too_large; at += PIECE_BYTES)
        csv_parse (&parser, text + at, MIN (reader.line_end - at, PIECE_BYTES), add_cell, end_row,
                   &reader);
      done += line_length;
    }

  csv_set_opts (&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini (&parser, add_cell, end_row, &reader) != 0)
    records->unclosed_line = reader.row.line;
  csv_free (&parser);
  return records;
}

void
gw_records_free (GwRecords *records)
{
  g_array_unref (records->rows);
  g_ptr_array_unref (records->cells);
  g_string_chunk_free (records->texts);
  g_free (records);
}

const GwRecord *
gw_records_get_row (const GwRecords *records, guint row)
{
  return &g_array_index (records->rows, GwRecord, row);
}

const char *
gw_records_get_cell (const GwRecords *records, guint row, guint column)
{
  const GwRecord *record = gw_records_get_row (records, row);

  return column < record->n_cells ? records->cells->pdata[record->first + column] : "";
}
