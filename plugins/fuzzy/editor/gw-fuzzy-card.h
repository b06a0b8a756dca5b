/* One input with its slider, or one output with its result, above the plot of its terms. It is
 * named "variable:" and its name, and uses the page's "fuzzy" actions. */

#pragma once

#include "gw-fuzzy-plot.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_CARD (gw_fuzzy_card_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyCard, gw_fuzzy_card, GW, FUZZY_CARD, GtkBox)

GtkWidget *gw_fuzzy_card_new (GwFuzzyTrial *trial, GwNode *variable);
GwNode *gw_fuzzy_card_get_node (GwFuzzyCard *self);
GwFuzzyPlot *gw_fuzzy_card_get_plot (GwFuzzyCard *self);

G_END_DECLS
