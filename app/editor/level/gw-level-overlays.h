/* What the canvas draws over a level in play, and the switches for it. */

#pragma once

#include "gw-level-feature.h"

G_BEGIN_DECLS

/* Adds the actions "level.overlay-NAME". For tests it answers "captions", the text in view. */
extern const GwLevelFeature gw_overlays_feature;

void gw_overlay_draw_preview (const GwLevelView *view);

G_END_DECLS
