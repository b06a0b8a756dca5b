/* The colours of diagrams, as 0xRRGGBB. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  guint32 fill;
  guint32 border;
} GwTint;

typedef struct
{
  guint32 paper;
  guint32 dots;
  guint32 frames[2]; /* inside parents, at odd and even depths */
  guint32 text;
  guint32 detail;
  guint32 line;
  guint32 accent;
  guint32 error;
  guint32 warning;
  guint32 guide;
  GwTint lit;
  GwTint note;
  GwTint shapes[GW_SHAPE_DOT + 1];
} GwPalette;

const GwPalette *gw_palette_get (gboolean is_dark, gboolean is_high_contrast);
/* For what is switched off. */
GwPalette gw_palette_fade (const GwPalette *palette);

G_END_DECLS
