#include "render/gw-pixel-block.h"

#include <math.h>

/* Works on two channels at a time. */
static inline guint32
blend (guint32 over, guint32 under)
{
  guint32 rest = 255 - (over >> 24);
  guint32 even = (under & 0x00ff00ff) * rest + 0x00800080;
  guint32 odd = (under >> 8 & 0x00ff00ff) * rest + 0x00800080;

  even = (even + (even >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
  odd = (odd + (odd >> 8 & 0x00ff00ff)) & 0xff00ff00;
  return over + (even | odd);
}

static inline void
put_pixel (guint32 *out, guint32 pixel, GwTint tint)
{
  if (tint != GW_TINT_NONE)
    pixel = gw_tint_multiply (pixel, tint);
  *out = pixel >= 0xff000000 ? pixel : blend (pixel, *out);
}

/* One direction of a copy: the block's pixels whose centres the tile covers, and for each the
 * offset of the sprite's pixel that it shows. */
typedef struct
{
  int first;
  int end;
  int offsets[GW_BLOCK_MAX_SIDE];
} Span;

static inline void
fill_span (
    Span *span, double start, double length, int limit, int n_samples, int stride, gboolean flipped)
{
  double step = n_samples / length;

  span->first = (int) ceil (CLAMP (start - 0.5, 0, limit));
  span->end = (int) ceil (CLAMP (start + length - 0.5, 0, limit));
  for (int i = span->first; i < span->end; i++)
    {
      int sample = MIN ((int) ((i + 0.5 - start) * step), n_samples - 1);

      span->offsets[i] = (flipped ? n_samples - 1 - sample : sample) * stride;
    }
}

void
gw_pixel_block_copy (
    const GwPixelBlock *block, const GwSprite *sprite, const GwBox *box, guint32 flips, GwTint tint)
{
  gboolean turned = (flips & GW_GID_FLIP_DIAGONAL) != 0;
  Span across, down;

  fill_span (&across, box->x, box->width, block->width, turned ? sprite->height : sprite->width,
             turned ? sprite->stride : 1, (flips & GW_GID_FLIP_HORIZONTAL) != 0);
  fill_span (&down, box->y, box->height, block->height, turned ? sprite->width : sprite->height,
             turned ? 1 : sprite->stride, (flips & GW_GID_FLIP_VERTICAL) != 0);

  for (int y = down.first; y < down.end; y++)
    {
      const guint32 *in = sprite->pixels + down.offsets[y];
      guint32 *out = block->pixels + (gsize) y * block->stride;

      for (int x = across.first; x < across.end; x++)
        put_pixel (&out[x], in[across.offsets[x]], tint);
    }
}

void
gw_pixel_block_copy_rotated (const GwPixelBlock *block,
                             const GwSprite *sprite,
                             const GwBox *box,
                             guint32 flips,
                             double radians,
                             GwTint tint)
{
  GwPoint middle = { box->x + box->width / 2, box->y + box->height / 2 };
  GwPoint step = { (flips & GW_GID_FLIP_HORIZONTAL ? -1 : 1) * sprite->width / box->width,
                   (flips & GW_GID_FLIP_VERTICAL ? -1 : 1) * sprite->height / box->height };
  double reach = hypot (box->width, box->height) / 2 + 1;
  double cosine = cos (radians), sine = sin (radians);
  int left = (int) CLAMP (middle.x - reach, 0, block->width);
  int right = (int) CLAMP (middle.x + reach, 0, block->width);
  int top = (int) CLAMP (middle.y - reach, 0, block->height);
  int bottom = (int) CLAMP (middle.y + reach, 0, block->height);

  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      {
        GwPoint away = { x + 0.5 - middle.x, y + 0.5 - middle.y };
        double column = (away.x * cosine + away.y * sine) * step.x + sprite->width / 2.0;
        double row = (away.y * cosine - away.x * sine) * step.y + sprite->height / 2.0;

        if (column >= 0 && column < sprite->width && row >= 0 && row < sprite->height)
          put_pixel (&block->pixels[(gsize) y * block->stride + x],
                     sprite->pixels[(int) row * sprite->stride + (int) column], tint);
      }
}
