/* Where a straight jump ends on a uniform grid, as one bit for each cell and direction. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  int width;
  int height;
  guint64 revision;
  guint8 *steps; /* a copy of those that the bits were made from; NULL until first updated */
  /* For each straight direction. North and south go column by column, so that every jump reads
   * neighbouring bits. */
  guint64 *bits[4];
  /* By a cell's steps: the directions to turn to there, after a straight step in each direction. */
  guint8 turns[4][256];
} GwJumpStops;

void gw_jump_stops_clear (GwJumpStops *stops);
/* Rewrites the bits of the cells whose steps changed. */
void gw_jump_stops_update (GwJumpStops *stops, GwGrid *grid);

/* The number of steps from a cell to the next where the way ends or a cheapest path may turn. The
 * first step must be allowed. The grid's edge always stops a jump, so no bounds are checked. */
static inline int
gw_jump_stops_measure (const GwJumpStops *stops, int x, int y, GwDirection direction)
{
  const guint64 *bits = stops->bits[direction / 2];
  gboolean vertical = direction % 4 == 0;
  guint start = vertical ? x * stops->height + y : y * stops->width + x;

  if (direction == GW_DIRECTION_EAST || direction == GW_DIRECTION_SOUTH)
    {
      guint index = start / 64;
      guint64 word = bits[index] & (G_MAXUINT64 << 1 << start % 64);

      while (word == 0)
        word = bits[++index];
      return (int) (index * 64 + __builtin_ctzll (word) - start);
    }

  guint index = start / 64;
  guint64 word = bits[index] & ~(G_MAXUINT64 << start % 64);

  while (word == 0)
    word = bits[--index];
  return (int) (start - (index * 64 + 63 - __builtin_clzll (word)));
}

G_END_DECLS
