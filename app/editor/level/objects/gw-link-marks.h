/* Links on the canvas: a ring round the cell at each end, and an arrow for each way. */

#pragma once

#include "editor/level/gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_link_marks_feature;

G_END_DECLS
