/* CSV tables as spreadsheets save them: parted by commas, semicolons or tabs, with any line ends, a
 * byte order mark, blank rows, and titles above the header. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_TABLE_MAX_BYTES (256 * 1024 * 1024)
#define GW_TABLE_MAX_COLUMNS 10000
#define GW_TABLE_MAX_ROWS 5000000
#define GW_TABLE_MAX_CELLS 25000000
/* The header is among this many first rows that are not blank. */
#define GW_TABLE_MAX_HEADER_ROW 50

typedef struct GwTable GwTable;

/* `names` are the columns looked for, up to a NULL: the header is the row that has most of them. It
 * is an error if there is none, or if one heads two columns. With NULL for `names`, the header is
 * the first row that is as wide as most. An open document wins over the disk. */
GwTable *
gw_table_read (GwContext *context, const char *path, const char *const *names, GError **error);
/* The same, for a file in `encoding`, as iconv names them; NULL is UTF-8. */
GwTable *gw_table_read_encoded (GwContext *context,
                                const char *path,
                                const char *encoding,
                                const char *const *names,
                                GError **error);
/* The same, from UTF-8 text with no byte order mark, on any thread. `path` is for messages. */
GwTable *gw_table_parse (
    const char *path, const char *text, gsize length, const char *const *names, GError **error);
/* An open .csv as it now stands. */
GwTable *gw_table_new_for_document (const GwDocument *document, GError **error);
void gw_table_free (GwTable *table);

const char *gw_table_get_path (const GwTable *table);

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
/* Whether it is a number with either decimal mark, even one that could be misread. */
gboolean gw_table_looks_like_number (const char *cell);
/* Whether a cell is empty, or says that it has no value, as ? and N/A do. */
gboolean gw_table_is_missing (const char *cell);

/* Appends the cells up to a NULL as one line, quoted where they need it. */
void gw_table_append_row (GString *csv, const char *const *cells);
/* Appends `n_cells` cells, quoted where they need it, and no line end. */
void gw_table_append_cells (GString *csv, const char *const *cells, guint n_cells, char separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTable, gw_table_free)

G_END_DECLS
