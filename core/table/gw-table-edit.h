/* Edits of a .csv, which is open as a plain-text document. They belong in a transaction, and keep
 * the separator, the line ends and the spelling of the rows that they do not touch.
 *
 * `table` is the document as it stands, from gw_table_new_for_document(). It is out of date after
 * any edit but gw_table_set_cell(). An edit fails, and changes nothing, if the file's encoding
 * cannot hold the new text. */

#pragma once

#include "table/gw-table.h"

G_BEGIN_DECLS

/* Opens a new document with these headings, up to a NULL. Fails if `path` exists. */
GwDocument *
gw_table_create (GwContext *context, const char *path, const char *const *headings, GError **error);

/* A row that is left with nothing in it is removed. */
gboolean gw_table_set_cell (GwTable *table,
                            GwDocument *document,
                            guint row,
                            guint column,
                            const char *text,
                            GError **error);

typedef struct
{
  guint row;
  guint column;
  const char *text;
} GwCellChange;

/* The same for many at once. Rows past the last are added. */
gboolean gw_table_set_cells (const GwTable *table,
                             GwDocument *document,
                             const GwCellChange *changes,
                             guint n_changes,
                             GError **error);
/* `cells` has one for each column, row after row. */
gboolean gw_table_add_rows (const GwTable *table,
                            GwDocument *document,
                            const char *const *cells,
                            guint n_rows,
                            GError **error);
/* `rows` may be in any order. */
void
gw_table_remove_rows (const GwTable *table, GwDocument *document, const guint *rows, guint n_rows);

/* A heading must not be empty, nor another column's. */
gboolean gw_table_add_column (
    const GwTable *table, GwDocument *document, guint before, const char *heading, GError **error);
gboolean gw_table_rename_column (
    const GwTable *table, GwDocument *document, guint column, const char *heading, GError **error);
/* There must be another. */
void gw_table_remove_column (const GwTable *table, GwDocument *document, guint column);

G_END_DECLS
