/* How a level page looks at its walkability: for which mover, and at which cell.
 *
 * Properties: "mover", which is "" for anyone, and "mover-label", read only. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "level/grid/gw-walkability.h"

G_BEGIN_DECLS

#define GW_TYPE_WALK_VIEW (gw_walk_view_get_type ())
G_DECLARE_FINAL_TYPE (GwWalkView, gw_walk_view, GW, WALK_VIEW, GObject)

extern const GwLevelFeature gw_walkability_feature;
extern const GwLevelFeature gw_analysis_top_feature;

/* The session's own. */
GwWalkView *gw_walk_view_get (GwLevelSession *session);

/* The chosen mover's, valid until the session is refreshed; NULL if the map is too large. */
GwGrid *gw_walk_view_get_grid (GwWalkView *self);
const char *gw_walk_view_get_mover (GwWalkView *self);
/* "blocked", "cost 2" and the like. */
char *gw_walk_view_describe_cell (GwWalkView *self, GwCell cell);

/* NULL asks about none. */
void gw_walk_view_ask_about (GwWalkView *self, const GwCell *cell);
/* That cell, and lines of plain text on the rules behind it; NULL if none is asked about. */
char *gw_walk_view_explain (GwWalkView *self, GwCell *cell);

/* Items for the action level.mover; none while the rules name no mover. */
GMenuModel *gw_walk_view_get_movers (GwWalkView *self);
/* A tool's options: a button that shows those items. */
GtkWidget *gw_mover_button_new (GwLevelSession *session);

G_END_DECLS
