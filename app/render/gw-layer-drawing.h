/* Draws each kind of layer, with the origin of `cr` at the layer's offset. */

#pragma once

#include "level/gw-region.h"
#include "render/gw-sprites.h"

G_BEGIN_DECLS

/* Added to places on the screen, so that half a pixel rounds up, as in Tiled. */
#define GW_NUDGE (1.0 / 128)

void
gw_draw_tile_layer (GwSprites *sprites, cairo_t *cr, const GwLevel *level, const GwLayer *layer);
void gw_draw_tiles (GwSprites *sprites, cairo_t *cr, const GwLevel *level, const GwRegion *tiles);
/* One tile, with the bottom left corner of its cell at `foot`. */
void
gw_draw_tile (GwSprites *sprites, cairo_t *cr, const GwLevel *level, guint32 gid, GwPoint foot);
void gw_draw_object_layer (GwSprites *sprites,
                           cairo_t *cr,
                           const GwLevel *level,
                           const GwLayer *layer,
                           const GwWorld *world);

G_END_DECLS
