/* The pixels of tiles and image layers, decoded once. */

#pragma once

#include <cairo.h>

#include "base/gw-colour.h"
#include "level/gw-geometry.h"

G_BEGIN_DECLS

/* A view of premultiplied ARGB pixels, valid as long as the cache that gave it. */
typedef struct
{
  const guint32 *pixels;
  int stride; /* in pixels */
  int width;
  int height;
} GwSprite;

/* What each channel of a premultiplied pixel is multiplied by, as 0xAARRGGBB. */
typedef guint32 GwTint;

#define GW_TINT_NONE 0xffffffffu

typedef struct GwSprites GwSprites;

GwSprites *gw_sprites_new (GwContext *context);
void gw_sprites_free (GwSprites *sprites);
/* In milliseconds: it decides which frames animated tiles show. */
void gw_sprites_set_time (GwSprites *sprites, gint64 time);
/* The image is read again when it is next needed. Its GwSprites become invalid. */
void gw_sprites_forget (GwSprites *sprites, const char *path);

/* Adds a problem if the <image> exists but cannot be decoded. One that failed is tried again. */
void gw_sprites_check (GwSprites *sprites, const GwNode *image, GwProblems *problems);
/* The whole of an <image>. FALSE, with the placeholder, if it cannot be used. */
gboolean gw_sprites_get_image (GwSprites *sprites, const GwNode *image, GwSprite *sprite);
/* The same in a tint, valid until the image is asked for in another. A backdrop is drawn a small
 * part at a time, and is too large to tint for each. */
gboolean gw_sprites_get_tinted_image (GwSprites *sprites,
                                      const GwNode *image,
                                      GwTint tint,
                                      GwSprite *sprite);
/* The tile's picture, or else one to stretch in its place. */
GwSprite gw_sprites_get_tile (GwSprites *sprites, const GwTile *tile);

/* Where a tile's picture lies in a box of that size, by its tileset's offset and fill mode. */
GwBox gw_tile_fit (const GwTile *tile, GwPoint size);

/* Fills `box` from the sprite, which lies at the origin at its own size. */
void gw_sprite_paint (
    const GwSprite *sprite, cairo_t *cr, const GwBox *box, GwTint tint, cairo_extend_t extend);
/* Fits the sprite, turned by the GW_GID_FLIP_ bits, to `box`. */
void gw_sprite_stretch (
    const GwSprite *sprite, cairo_t *cr, const GwBox *box, guint32 flips, GwTint tint);

void gw_set_source_colour (cairo_t *cr, guint32 argb, double opacity);
/* The layer's tint and opacity, with those of its groups. */
GwTint gw_layer_get_tint (const GwLayer *layer);
/* The same without the opacity. */
GwTint gw_layer_get_colour_tint (const GwLayer *layer);
GwTint gw_tint_from_colour (guint32 argb);
GwTint gw_tint_from_opacity (double opacity);
GwTint gw_tint_multiply (GwTint a, GwTint b);

G_END_DECLS
