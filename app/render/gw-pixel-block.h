/* Copies sprites into a block of pixels. */

#pragma once

#include "render/gw-sprites.h"

G_BEGIN_DECLS

#define GW_BLOCK_MAX_SIDE 512

typedef struct
{
  int width;
  int height;
  guint32 *pixels; /* premultiplied ARGB, row by row */
  int stride;      /* in pixels */
} GwPixelBlock;

/* Fits the sprite, turned by the GW_GID_FLIP_ bits, to `box`, which is in the block's pixels. */
void gw_pixel_block_copy (const GwPixelBlock *block,
                          const GwSprite *sprite,
                          const GwBox *box,
                          guint32 flips,
                          GwTint tint);
/* The same without the diagonal flip, and then rotated clockwise about the middle of `box`. */
void gw_pixel_block_copy_rotated (const GwPixelBlock *block,
                                  const GwSprite *sprite,
                                  const GwBox *box,
                                  guint32 flips,
                                  double radians,
                                  GwTint tint);

G_END_DECLS
