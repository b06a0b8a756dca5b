/* An open .csv as a sheet of cells, to sort and to edit; it draws only what is in sight, and
 * follows edits and undo by itself. Put it in a GtkScrolledWindow. Rows go by their index in the
 * table, however they are sorted. Below the last is an empty one, in which new rows are typed.
 *
 * Signals:
 *   row-picked (int)   the cursor is on another row, or that row has changed; -1 for none
 *   changed ()         the table, the sorting or the cursor has changed
 *
 * Actions: table.add-row, table.remove-rows, table.add-column, table.rename-column,
 * table.remove-column, table.sort, table.copy, table.paste, table.clear, table.select-all. */

#pragma once

#include "kit/gw-workspace.h"
#include "table/gw-table.h"

G_BEGIN_DECLS

#define GW_TYPE_TABLE_VIEW (gw_table_view_get_type ())
G_DECLARE_FINAL_TYPE (GwTableView, gw_table_view, GW, TABLE_VIEW, GtkWidget)

GtkWidget *gw_table_view_new (GwWorkspace *workspace);
/* NULL shows nothing. */
void gw_table_view_set_document (GwTableView *self, GwDocument *document);
/* Valid until the next edit. NULL if there is no document, or it cannot be read. */
const GwTable *gw_table_view_get_table (GwTableView *self);
/* Why it cannot be read, or NULL. */
const GError *gw_table_view_get_error (GwTableView *self);

/* The row with the cursor, or -1. */
int gw_table_view_get_picked (GwTableView *self);
/* Moves the cursor there, and scrolls to it. */
void gw_table_view_pick (GwTableView *self, guint row);

/* Its "table" actions, for buttons outside it. */
GActionGroup *gw_table_view_get_actions (GwTableView *self);

/* For a page's locate(): "cell:COLUMN,PLACE" and "heading:COLUMN", from 0, as they are sorted. */
gboolean gw_table_view_locate (GwTableView *self, const char *name, graphene_rect_t *bounds);
/* For a page's query(): "cell:COLUMN,PLACE", "heading:COLUMN", "rows", "picked-row"; or NULL. */
char *gw_table_view_query (GwTableView *self, const char *name);

G_END_DECLS
