/* What a game needs to draw a world: how each object now looks, and which tiles have changed. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

typedef struct
{
  const char *tileset; /* its name; NULL for an object with no tile */
  uint32_t tile;       /* the id within that tileset; playing its animation is left to the game */
  bool flipped;        /* from left to right */
  uint32_t tint;       /* 0xAARRGGBB, to multiply by */
  const char *speech;  /* in its bubble, or NULL; valid until the next tick */
  void *reserved[4];
} GwLook;

/* False for an unknown object. */
bool gw_world_get_look (const GwWorld *world, GwObjectId object, GwLook *look);

typedef struct
{
  uint32_t layer; /* counts all the map's layers and groups from 0, in the file's order */
  GwCell cell;
  uint32_t gid; /* as the map would hold it, flips included; 0 is no tile */
} GwTileChange;

/* The cells that now differ from the map's, by layer and then row by row; valid until the next
 * tick. */
const GwTileChange *gw_world_get_tile_changes (const GwWorld *world, size_t *n_changes);

GW_END_DECLS
