/* Each cell's distance from a few far-flung cells of its region. The difference between two cells'
 * distances is a lower bound on the cost between them that knows of walls and swamps. */

#pragma once

#include "gw-terrain.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

G_BEGIN_DECLS

#define GW_N_LANDMARKS 8
/* A float holds any whole number up to this. */
#define GW_LANDMARK_REACH (1 << 24)

typedef struct
{
  /* GW_LANDMARK_REACH less the distance, so that fresh memory says "out of reach". */
  gint32 nearness[GW_N_LANDMARKS];
} GwLandmarkRow;

/* No step or link, either way, costs less than the change in any nearness along it times `unit`. */
typedef struct
{
  GwLandmarkRow *rows; /* one for each cell */
  double unit;         /* a power of two */
} GwLandmarkTable;

typedef struct GwLandmarks GwLandmarks;

/* The terrain must outlive them. */
GwLandmarks *gw_landmarks_new (const GwTerrain *terrain);
void gw_landmarks_free (GwLandmarks *landmarks);
/* After each update of the terrain, with no other thread at work. */
void gw_landmarks_update (GwLandmarks *landmarks);

/* The rest are safe on several threads. */

/* NULL while it is being built or mended; otherwise it holds until the next update. */
const GwLandmarkTable *gw_landmarks_get_table (GwLandmarks *landmarks);
void gw_landmarks_prepare (GwLandmarks *landmarks);
/* Tells of a search's work, in cells expanded. Without a table, a share of as much again goes into
 * making one. With one, it is saved up for gw_landmarks_mend(). */
void gw_landmarks_pay (GwLandmarks *landmarks, gsize work);
/* Spends savings on what edits have spoilt, and returns how many cells that took, up to `budget`.
 */
gsize gw_landmarks_mend (GwLandmarks *landmarks, gsize budget);

#ifdef __SSE2__

/* SSE2 has a maximum and an absolute value only for floats. */
static inline __m128
gw_landmark_row_load (const GwLandmarkRow *row, int first)
{
  return _mm_cvtepi32_ps (_mm_loadu_si128 ((const void *) &row->nearness[first]));
}

/* Four bounds, of which the greatest counts. */
static inline __m128
gw_landmark_rows_compare (const GwLandmarkRow *a, const GwLandmarkRow *b)
{
  __m128 low = _mm_sub_ps (gw_landmark_row_load (a, 0), gw_landmark_row_load (b, 0));
  __m128 high = _mm_sub_ps (gw_landmark_row_load (a, 4), gw_landmark_row_load (b, 4));
  __m128 sign = _mm_set1_ps (-0.0F);

  return _mm_max_ps (_mm_andnot_ps (sign, low), _mm_andnot_ps (sign, high));
}

#endif

/* In the table's units. */
static inline gint32
gw_landmark_rows_bound (const GwLandmarkRow *a, const GwLandmarkRow *b)
{
#ifdef __SSE2__
  __m128 bounds = gw_landmark_rows_compare (a, b);

  bounds = _mm_max_ps (bounds, _mm_movehl_ps (bounds, bounds));
  return _mm_cvttss_si32 (_mm_max_ss (bounds, _mm_shuffle_ps (bounds, bounds, 1)));
#else
  gint32 bound = 0;

  for (int i = 0; i < GW_N_LANDMARKS; i++)
    bound = MAX (bound, ABS (a->nearness[i] - b->nearness[i]));
  return bound;
#endif
}

G_END_DECLS
