/* A block of tiles to paint with. */

#pragma once

#include "level/gw-region.h"

G_BEGIN_DECLS

#define GW_STAMP_MAX_CELLS (4096 * 4096)

typedef struct
{
  int width;
  int height;
  gboolean shifted; /* on a staggered map, its first row or column is one that is pushed along */
  guint32 gids[];   /* row by row, with their flag bits; 0 leaves a cell as it is */
} GwStamp;

typedef enum
{
  GW_TURN_FLIP_HORIZONTALLY,
  GW_TURN_FLIP_VERTICALLY,
  GW_TURN_CLOCKWISE, /* by a quarter; on a hexagonal map, by a sixth */
  GW_TURN_ANTICLOCKWISE,
} GwTurn;

/* Stamps are freed with g_free(). */
GwStamp *gw_stamp_new (int width, int height);
/* The area round the cells of `tiles`, with what they carry. NULL if it is empty or too large. */
GwStamp *gw_stamp_from_region (const GwLevel *level, const GwRegion *tiles);
/* NULL if the result would be too large. */
GwStamp *gw_stamp_turn (const GwStamp *stamp, const GwLevel *level, GwTurn turn);

/* Its first tile, or 0 if it has none or is NULL. */
guint32 gw_stamp_get_first (const GwStamp *stamp);
/* Where its first cell lies when the pointer is on `cell`. */
GwCell gw_stamp_get_corner (const GwStamp *stamp, const GwLevel *level, GwCell cell);

/* These set the tiles of a region. A stamp with no tiles at all sets its cells to 0, to erase. */

/* Once, with the pointer on `cell`. */
void gw_stamp_place (const GwStamp *stamp, const GwLevel *level, GwCell cell, GwRegion *tiles);
/* Side by side from `corner`, over the cells that the region has. It loses those under the gaps. */
void gw_stamp_repeat (const GwStamp *stamp, const GwLevel *level, GwCell corner, GwRegion *tiles);
/* One of its tiles for each cell that the region has, picked by their probabilities. */
void gw_stamp_scatter (const GwStamp *stamp, const GwLevel *level, guint64 seed, GwRegion *tiles);

/* The smallest rectangle that holds both cells. */
GwRect gw_rect_from_corners (GwCell a, GwCell b);

G_END_DECLS
