/* Tiles and tile layers, as behaviours name them. Letter case does not matter. The error is
 * GW_ERROR_INVALID for a likely misspelling, and else GW_ERROR_NOT_FOUND. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* "" if it has none. */
const char *gw_tile_node_get_class (const GwNode *tile);
/* The gid of the first tile of that class, or of `tileset:id`; 0 if there is none. */
guint32 gw_level_find_named_tile (const GwLevel *level, const char *name, GError **error);
/* The topmost of that name; NULL if there is none. */
const GwLayer *gw_level_find_tile_layer (const GwLevel *level, const char *name, GError **error);

G_END_DECLS
