/* Draws each kind of layer, with the origin of `cr` at the layer's offset. */

#pragma once

#include "level/gw-region.h"
#include "render/gw-pose.h"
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
/* With a world, only the objects that it does not know: those added since play began. */
void gw_draw_object_layer (GwSprites *sprites,
                           cairo_t *cr,
                           const GwLevel *level,
                           const GwLayer *layer,
                           const GwWorld *world);

/* These two draw in the map's pixels, with no offset. */

/* The world's objects on that layer. */
void gw_draw_bodies (GwSprites *sprites, cairo_t *cr, const GwLayer *layer, const GwMoment *moment);
/* A shape or a text. `pixel` is from gw_measure_pixel(). */
void gw_draw_plain_object (cairo_t *cr, const GwObject *object, double pixel, double opacity);

/* The size of one on the screen. */
double gw_measure_pixel (cairo_t *cr);
double gw_object_get_opacity (const GwObject *object);
/* Where a tile object's picture lies, from its origin and before rotation. */
GwBox gw_object_get_tile_box (const GwObject *object);
/* No part of the object is further than this from its origin, however it is turned. */
double gw_object_measure_reach (const GwObject *object);

G_END_DECLS
