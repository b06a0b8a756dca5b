/* A type's sprites, as a row for each state and a column for each facing. One slot is chosen. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_SPRITE_GRID (gw_sprite_grid_get_type ())
G_DECLARE_FINAL_TYPE (GwSpriteGrid, gw_sprite_grid, GW, SPRITE_GRID, AdwBin)

/* The session's document is the .tx. */
GwSpriteGrid *gw_sprite_grid_new (GwLevelSession *session);
/* Puts a tile in the chosen slot, as an undo step, or tells the designer why not. */
void gw_sprite_grid_fill (GwSpriteGrid *self, const GwTile *tile);

G_END_DECLS
