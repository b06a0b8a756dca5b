/* The insides of the table view. A place is where a row stands once they are sorted. */

#pragma once

#include "kit/table/gw-table-view.h"

G_BEGIN_DECLS

#define GW_HEADER_PLACE (-1)

typedef struct
{
  int column;
  int place; /* from the header's to that of the empty row below the last */
} GwTableSpot;

struct _GwTableView
{
  GtkWidget parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision; /* of the document, as `table` has it */
  GwTable *table;
  GError *error;
  int n_rows;
  int n_columns; /* 0 while there is no table */

  guint *rows;       /* by place */
  int sorted_column; /* or -1 */
  gboolean is_descending;

  GwTableSpot cursor;
  GwTableSpot anchor; /* the selection's other corner */
  int picked;         /* the row last told of */

  int *edges; /* the left of each column, then the right of the last; the row numbers come first */
  gboolean *is_numeric;
  int row_height;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GtkScrollablePolicy policies[2];
  gboolean must_show_cursor;
  gboolean is_allocating;

  GtkWidget *entry;     /* visible while the cursor's cell is typed in */
  int home_column;      /* where Enter goes back to, after Tab */
  gboolean was_entered; /* the entry has lost the focus, and is about to go */
  GtkIMContext *input_method;
  GtkWidget *menu;
  GSimpleActionGroup *actions;
};

/* Reads the document again if it has changed. FALSE if there is no table. */
gboolean gw_table_view_sync (GwTableView *self);
/* After gw_table_set_cell() has left all rows there. */
void gw_table_view_note_cell_set (GwTableView *self);
const char *gw_table_view_get_text (GwTableView *self, GwTableSpot spot);
/* Keeps it within the table, and scrolls to it. */
void gw_table_view_move_cursor (GwTableView *self, GwTableSpot spot, gboolean extends);
/* Its corners. Only the cursor itself can be on the header or the empty row. */
void gw_table_view_get_selection (GwTableView *self, GwTableSpot *first, GwTableSpot *last);
/* Upwards, then downwards, then as in the file. */
void gw_table_view_sort (GwTableView *self, int column);
/* Fills `rows`. */
void gw_table_view_order_rows (GwTableView *self);

void gw_table_view_measure_columns (GwTableView *self);
void gw_table_view_allocate (GtkWidget *widget, int width, int height, int baseline);
void gw_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
graphene_rect_t gw_table_view_get_bounds (GwTableView *self, GwTableSpot spot);
/* Its column is -1 on the row numbers, and it may lie past the table's ends. */
GwTableSpot gw_table_view_find_spot (GwTableView *self, double x, double y);

void gw_table_view_init_input (GwTableView *self);
/* With NULL, from what the cell holds. */
void gw_table_view_start_typing (GwTableView *self, const char *text);
/* FALSE if what was typed is refused. */
gboolean gw_table_view_stop_typing (GwTableView *self, gboolean keeps);

void gw_table_view_init_actions (GwTableView *self);
void gw_table_view_update_actions (GwTableView *self);
/* Sets the cursor's cell or heading, as one step. */
gboolean gw_table_view_enter (GwTableView *self, const char *text);

G_END_DECLS
