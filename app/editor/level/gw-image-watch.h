/* Reads a level's images again when they change on disk. */

#pragma once

#include "gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_image_watch_feature;

G_END_DECLS
