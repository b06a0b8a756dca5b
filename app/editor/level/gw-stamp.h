/* A block of tiles to paint with. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

typedef struct
{
  int width;
  int height;
  guint32 gids[]; /* row by row, with their flag bits; 0 leaves a cell as it is */
} GwStamp;

typedef enum
{
  GW_TURN_FLIP_HORIZONTALLY,
  GW_TURN_FLIP_VERTICALLY,
  GW_TURN_CLOCKWISE,
  GW_TURN_ANTICLOCKWISE,
} GwTurn;

/* Stamps are freed with g_free(). */
GwStamp *gw_stamp_new (int width, int height);
/* The part of `area` that lies within `cells`; NULL if none does. */
GwStamp *gw_stamp_capture (const GwCells *cells, const GwRect *area);
GwStamp *gw_stamp_turn (const GwStamp *stamp, GwTurn turn);

/* Its first tile, or 0 if it has none or is NULL. */
guint32 gw_stamp_get_first (const GwStamp *stamp);
/* The cells that it covers when the pointer is on `cell`. */
GwRect gw_stamp_get_area (const GwStamp *stamp, GwCell cell);

/* The smallest rectangle that holds both cells. */
GwRect gw_rect_from_corners (GwCell a, GwCell b);

G_END_DECLS
