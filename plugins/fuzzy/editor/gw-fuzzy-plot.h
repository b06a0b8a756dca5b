/* The terms of one variable as curves to shape, by dragging or by the keys, with the value that is
 * tried and, for an output, its clipped sets. It uses the page's "fuzzy" actions. */

#pragma once

#include "gw-fuzzy-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_PLOT (gw_fuzzy_plot_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyPlot, gw_fuzzy_plot, GW, FUZZY_PLOT, GtkDrawingArea)

GtkWidget *gw_fuzzy_plot_new (GwFuzzyTrial *trial, GwNode *variable);
/* Selects the term at that pixel, or else the variable. */
void gw_fuzzy_plot_select_at (GwFuzzyPlot *self, double x, double y);
/* For tests: "term:NAME" is a term's label, "handle:N" one of the selected term's, and "at:X" a
 * value, half way up. */
gboolean gw_fuzzy_plot_locate (GwFuzzyPlot *self, const char *name, graphene_rect_t *bounds);

G_END_DECLS
