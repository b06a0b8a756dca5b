/* The two fronts of a search over single cells: one spreads from the start, and the other back from
 * the goals. Each is A* by half the estimate of the way ahead less half that of the way behind, so
 * they rank a cheapest path's cells in opposite orders and can stop where they meet. */

#pragma once

#include "gw-buckets.h"
#include "gw-estimate.h"

G_BEGIN_DECLS

/* By GwHeading: the ceiling less the weight of the best way so far from that front's ends. */
typedef gint64 GwMarks[2];

typedef struct
{
  GwEstimate ahead;
  GwBuckets open; /* by twice the weight so far, plus the estimate ahead, less the other front's */
  gsize n_open;
} GwFront;

typedef struct
{
  const GwTerrain *terrain;
  GwWeights weights;
  GwFront front[2]; /* by GwHeading */

  /* One for each cell. The ceiling is raised for each search, so that what earlier ones left looks
   * too heavy to matter, and need not be wiped. */
  GwMarks *marks;
  gpointer memory;
  gint64 ceiling;

  gint64 best;      /* only paths that weigh no more are of interest */
  GArray *meetings; /* cells that both fronts have reached, on a path of that weight */

  /* For each byte, the places of its set bits, and their number. */
  guint8 set_bits[G_MAXUINT8 + 1][8];
  guint8 n_set_bits[G_MAXUINT8 + 1];
} GwFronts;

void gw_fronts_init (GwFronts *fronts, const GwTerrain *terrain);
void gw_fronts_clear (GwFronts *fronts);

/* Makes every mark say that its way weighs more than `span`. */
void gw_fronts_raise_ceiling (GwFronts *fronts, gint64 span);
/* Marks the cell, and opens it in all directions. */
void gw_fronts_open (GwFronts *fronts, GwHeading heading, guint32 cell, gint64 mark);
/* Takes entries of that front's buckets. Returns how many had not been overtaken. */
gsize gw_fronts_expand (GwFronts *fronts,
                        GwHeading heading,
                        const GwBucketEntry *entries,
                        gsize n_entries);

G_END_DECLS
