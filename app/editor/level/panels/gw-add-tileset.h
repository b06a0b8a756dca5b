/* Giving a level another tileset. Each is one undo step, and returns the map's <tileset>. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

GwNode *gw_level_session_add_tileset (GwLevelSession *self, const char *path, GError **error);
/* First writes a .tsx for the image, beside the level. */
GwNode *gw_level_session_add_sheet (
    GwLevelSession *self, const char *image_path, int tile_width, int tile_height, GError **error);

G_END_DECLS
