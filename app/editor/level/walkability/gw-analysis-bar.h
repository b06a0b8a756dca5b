/* The bar under the canvas that chooses an analysis, and the pin of its point on the canvas. */

#pragma once

#include "editor/level/gw-level-canvas.h"

G_BEGIN_DECLS

#define GW_TYPE_ANALYSIS_BAR (gw_analysis_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwAnalysisBar, gw_analysis_bar, GW, ANALYSIS_BAR, AdwBin)

/* It shows itself with the analysis, and adds the actions that move the point. */
GtkWidget *
gw_analysis_bar_new (GwLevelSession *session, GwLevelCanvas *canvas, GActionMap *actions);
/* Items for the action level.analysis. */
GMenuModel *gw_analysis_menu_new (void);

G_END_DECLS
