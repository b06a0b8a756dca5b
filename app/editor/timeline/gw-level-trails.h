/* Trails over a level in play.
 *
 * Tests can ask for "trails" and "previous-trails", how many were last drawn, and for
 * "previous-cell-of:NAME", where that object stood at this tick of the previous run. */

#pragma once

#include "editor/level/gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_trails_feature;

G_END_DECLS
