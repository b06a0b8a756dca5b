/* The little person who stands for a character with no tile. */

#pragma once

#include "render/gw-sprites.h"
#include "world/gw-looks.h"

G_BEGIN_DECLS

#define GW_FIGURE_SIDE 16

/* Paints into `pixels`. `time` is in milliseconds. The player wears blue, and all others red. */
GwSprite gw_figure_paint (const GwAppearance *look,
                          gboolean is_player,
                          gint64 time,
                          guint32 pixels[GW_FIGURE_SIDE * GW_FIGURE_SIDE]);

G_END_DECLS
