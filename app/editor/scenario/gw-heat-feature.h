/* A heat map over a level's tiles. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "render/gw-heat-drawing.h"

G_BEGIN_DECLS

/* For tests it answers "heat-title", and "heat-cells" as "3,4=20 4,4=7". */
extern const GwLevelFeature gw_heat_feature;
/* It goes over the marks of other features. */
extern const GwLevelFeature gw_heat_legend_feature;

/* Takes it over. It came of playing the scenario or level at `path`, in an era of the test results.
 * The session then emits "changed". */
void
gw_level_session_set_heat (GwLevelSession *session, GwHeatView *heat, const char *path, guint era);
/* Lies over the level while that has a heat map, and clears it. */
GtkWidget *gw_clear_heat_button_new (GwLevelSession *session);

G_END_DECLS
