/* Finds the separator and the header of a table whose columns are not known beforehand. */

#include "table/gw-table-private.h"

/* Enough for the rows below the header to outnumber the titles above it. */
#define SAMPLE_ROWS (4 * GW_TABLE_MAX_HEADER_ROW)
#define SAMPLE_BYTES 65536

/* The width of most rows, leaving aside those of one cell, as titles are. */
static guint
find_usual_width (const GwRecords *records)
{
  guint usual = 1, most = 0;

  for (guint row = 0; row < records->rows->len; row++)
    {
      guint width = gw_records_get_row (records, row)->n_cells;
      guint count = 0;

      for (guint other = 0; width > 1 && other < records->rows->len; other++)
        count += gw_records_get_row (records, other)->n_cells == width;
      if (count > most || (count == most && width > usual))
        {
          usual = width;
          most = count;
        }
    }
  return usual;
}

static guint
count_filled (const GwRecords *records, guint row)
{
  guint count = 0;

  for (guint column = 0; column < gw_records_get_row (records, row)->n_cells; column++)
    count += *gw_records_get_cell (records, row, column) != '\0';
  return count;
}

static guint
count_numbers (const GwRecords *records, guint row)
{
  guint count = 0;

  for (guint column = 0; column < gw_records_get_row (records, row)->n_cells; column++)
    count += gw_table_looks_like_number (gw_records_get_cell (records, row, column));
  return count;
}

/* Whether the row above is the true header, and this one is data with too many cells. */
static gboolean
is_data (const GwRecords *records, guint row)
{
  guint n_numbers = count_numbers (records, row);

  return row > 0 && n_numbers > 0 && count_numbers (records, row - 1) == 0 &&
         (count_filled (records, row - 1) > 1 || n_numbers == count_filled (records, row));
}

static guint
find_header_row (const GwRecords *records)
{
  guint width = find_usual_width (records);
  /* A title may have a date far to its right, and a column of row numbers may have no heading. */
  guint min_filled = width > 2 ? width / 2 + 1 : 1;

  for (guint row = 0; row < MIN (records->rows->len, GW_TABLE_MAX_HEADER_ROW); row++)
    if (gw_records_get_row (records, row)->n_cells >= width &&
        count_filled (records, row) >= min_filled)
      return is_data (records, row) ? row - 1 : row;
  return 0;
}

/* A table of one column scores 0, unless the separator splits its cells. */
static int
score (const GwRecords *records, guint header)
{
  int total = 0;

  for (guint row = header; row < records->rows->len; row++)
    {
      const GwRecord *headings = gw_records_get_row (records, header);
      const GwRecord *record = gw_records_get_row (records, row);

      if (record->n_cells > headings->n_cells)
        total--;
      else if (headings->n_cells > 1)
        total += record->n_written > 1 ? 2 : -1;
      else
        total += headings->n_written > 1;
    }
  return total;
}

/* A header that is split counts even if its rows do not fit, so that they are told of. */
static gboolean
is_split (const GwRecords *records, guint header)
{
  return header == 0 && records->rows->len > 0 && gw_records_get_row (records, 0)->n_cells > 1;
}

void
gw_table_find_header (const char *text, gsize length, char *separator, guint *header)
{
  int best = G_MININT;

  for (const char *tried = ",;\t"; *tried != '\0'; tried++)
    {
      g_autoptr (GwRecords) records = gw_records_split (text, length, *tried, SAMPLE_ROWS);
      guint row = find_header_row (records);
      int points = MAX (score (records, row), is_split (records, row) ? 1 : G_MININT);
      gboolean fits = points > 0;

      if (!gw_records_are_well_quoted (text, MIN (length, SAMPLE_BYTES), *tried))
        points -= 4 * SAMPLE_ROWS;
      /* Where two fit, the commas are in numbers and headings. */
      if (points > best || (points == best && fits))
        {
          best = points;
          *separator = *tried;
          *header = row;
        }
    }
}
