/* Editing a level's objects while it plays. */

#pragma once

#include "editor/level/gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_object_editing_feature;

G_END_DECLS
