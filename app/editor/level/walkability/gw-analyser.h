/* A level page's analysis: the designer's question, and an answer that follows the brush.
 *
 * Properties: "visible"; "kind" and "corners", by their names; "moves"; and "size". Choosing a kind
 * shows it. The mover is the GwWalkView's.
 * Signals: changed (), when the question or the answer is another; legend-changed (). */

#pragma once

#include "editor/level/gw-level-view.h"
#include "render/gw-analysis.h"
#include "render/gw-legend.h"

G_BEGIN_DECLS

#define GW_TYPE_ANALYSER (gw_analyser_get_type ())
G_DECLARE_FINAL_TYPE (GwAnalyser, gw_analyser, GW, ANALYSER, GObject)

/* The session's own. */
GwAnalyser *gw_analyser_get (GwLevelSession *session);

gboolean gw_analyser_get_visible (GwAnalyser *self);
const GwAnalysis *gw_analyser_get_analysis (GwAnalyser *self);
/* FALSE unless a point is on show. */
gboolean gw_analyser_get_point (GwAnalyser *self, GwCell *point);
/* To the nearest cell where the body fits. */
void gw_analyser_place_point (GwAnalyser *self, GwCell cell);
/* To the next such cell that way, if there is one. */
void gw_analyser_step_point (GwAnalyser *self, int dx, int dy);

void gw_analyser_draw (GwAnalyser *self, const GwLevelView *view);
/* What goes over all other marks: the pin, and the numbers that paths cross. */
void gw_analyser_draw_top (GwAnalyser *self, const GwLevelView *view);
/* Of what was last drawn, or NULL. */
const GwLegend *gw_analyser_get_legend (GwAnalyser *self);
/* Its text; NULL while it is hidden or out of date. */
char *gw_analyser_read_legend (GwAnalyser *self);
/* "12.4 from the point" and the like, or NULL. */
char *gw_analyser_describe_cell (GwAnalyser *self, GwCell cell);

G_END_DECLS
