/* The commands for tiles: the tools' modes, the selection and the clipboard. */

#pragma once

#include "editor/level/gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_tile_commands_feature;

G_END_DECLS
