/* The cells that a selected wide agent covers, and a badge on each object that has a problem. */

#pragma once

#include "editor/level/gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_footprints_feature;
extern const GwLevelFeature gw_problem_badges_feature;

G_END_DECLS
