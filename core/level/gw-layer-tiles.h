/* The tiles of a tile layer, finite or infinite. */

#pragma once

#include <gridwit/history.h>

#include "document/gw-cells.h"
#include "document/gw-undo.h"
#include "level/gw-region.h"

G_BEGIN_DECLS

/* A block of tiles. A finite layer is one; of two that overlap, the later counts. */
typedef struct
{
  GwNode *node;
  GwRect area;
  const GwCells *cells; /* their `gids` may move with any edit */
} GwChunk;

/* With its flag bits; 0 outside the layer. */
guint32 gw_layer_get_tile (const GwLayer *layer, GwCell cell);
/* Fills `gids`, row by row. Much faster than asking for each cell. */
void gw_layer_read_tiles (const GwLayer *layer, const GwRect *area, guint32 *gids);
/* An edit. It does nothing outside a finite layer; an infinite one gains a chunk. */
void gw_layer_set_tile (const GwLayer *layer, GwCell cell, guint32 gid);
/* The same for each cell of `tiles`, with the tile that it carries, but many times faster. */
void gw_layer_set_tiles (const GwLayer *layer, const GwRegion *tiles);

/* Its GwChunks. */
const GPtrArray *gw_layer_get_chunks (const GwLayer *layer);
/* The area round them. */
GwRect gw_layer_get_bounds (const GwLayer *layer);

/* The level's cells that a GW_CHANGE_CELLS covers. */
GwRect gw_change_get_area (const GwChange *change);

/* For the level's reader. */
GwLayerTiles *gw_layer_tiles_read (GwNode *data, gboolean infinite, GError **error);
void gw_layer_tiles_free (GwLayerTiles *tiles);

G_END_DECLS
