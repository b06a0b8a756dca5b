/* An output over the whole ranges of two inputs, as colours, hatched where no rule fires.
 *
 * It emits picked (guint input, double value) for each input that a click or a key moves. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_MAP (gw_fuzzy_map_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyMap, gw_fuzzy_map, GW, FUZZY_MAP, GtkBox)

GtkWidget *gw_fuzzy_map_new (GwWorkspace *workspace, GwDocument *document);
/* In the system's order. Two of them place the marker, and the rest are held there. */
void gw_fuzzy_map_set_inputs (GwFuzzyMap *self, const double *values, guint n_values);

G_END_DECLS
