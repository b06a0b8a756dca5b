/* CSV tables as spreadsheets save them: parted by commas, semicolons or tabs, with any line ends, a
 * byte order mark, blank rows, and titles above the header. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_TABLE_MAX_BYTES (256 * 1024 * 1024)
/* The header is among this many first rows that are not blank. */
#define GW_TABLE_MAX_HEADER_ROW 50

typedef struct GwTable GwTable;

/* `names` are the columns looked for, up to a NULL: the header is the row that has most of them. It
 * is an error if there is none, or if one heads two columns. */
GwTable *
gw_table_read (GwContext *context, const char *path, const char *const *names, GError **error);
void gw_table_free (GwTable *table);

guint gw_table_get_n_columns (const GwTable *table);
const char *gw_table_get_heading (const GwTable *table, guint column);
guint gw_table_get_header_line (const GwTable *table);
/* The index in `names` of what the column holds, or -1. Letter case does not count, nor does a
 * space in place of _. */
int gw_table_get_name_index (const GwTable *table, guint column);

/* Rows count from 0, below the header. */
guint gw_table_get_n_rows (const GwTable *table);
guint gw_table_get_line (const GwTable *table, guint row);
const char *gw_table_get_cell (const GwTable *table, guint row, guint column);
/* Takes a decimal comma too, unless it could part thousands. The error is the cause alone. */
gboolean
gw_table_get_number (const GwTable *table, guint row, guint column, double *number, GError **error);

/* Appends the cells up to a NULL as one line, quoted where they need it. */
void gw_table_append_row (GString *csv, const char *const *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTable, gw_table_free)

G_END_DECLS
