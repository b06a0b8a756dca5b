/* The rules over two inputs as a grid: a column and a row for each term, and a conclusion in each
 * cell. The cell of two terms is the widget "fuzzy-cell:COLUMN,ROW". */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_GRID (gw_fuzzy_grid_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyGrid, gw_fuzzy_grid, GW, FUZZY_GRID, GtkBox)

GtkWidget *gw_fuzzy_grid_new (GwWorkspace *workspace, GwDocument *document);
/* In the system's order. Each cell shows its rule's strength there. */
void gw_fuzzy_grid_set_inputs (GwFuzzyGrid *self, const double *values, guint n_values);

G_END_DECLS
