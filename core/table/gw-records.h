/* CSV text split into rows and cells, before anything is known of a header. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct
{
  guint line;      /* where it starts */
  guint first;     /* the index of its first cell */
  guint n_cells;   /* up to the last that is not empty */
  guint n_written; /* with the empty ones at its end */
  guint start;     /* its bytes in the text, line end included */
  guint end;
} GwRecord;

typedef struct
{
  GArray *rows; /* the GwRecords that are not blank */
  GPtrArray *cells;
  GStringChunk *texts;
  guint unclosed_line;   /* of the row with a quote that never ends, or 0 */
  gboolean is_too_large; /* for a table, so the rest was not read */
} GwRecords;

/* Whether quotes stand only round whole cells, as they seldom do with the wrong separator. */
gboolean gw_records_are_well_quoted (const char *text, gsize length, char separator);
/* Stops once it has `max_rows`. */
GwRecords *gw_records_split (const char *text, gsize length, char separator, guint max_rows);
void gw_records_free (GwRecords *records);
const GwRecord *gw_records_get_row (const GwRecords *records, guint row);
/* "" past the end of the row. */
const char *gw_records_get_cell (const GwRecords *records, guint row, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRecords, gw_records_free)

G_END_DECLS
