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

/* In the table's units, between a cell and any of some others, which have at least and at most
 * those nearnesses. */
static inline gint32
gw_landmark_rows_bound_to_any (const GwLandmarkRow *row,
                               const GwLandmarkRow *least,
                               const GwLandmarkRow *most)
{
#ifdef __SSE2__
  /* It has a maximum only for floats. */
  __m128 bounds = _mm_setzero_ps ();

#pragma GCC unroll 2
  for (int i = 0; i < GW_N_LANDMARKS; i += 4)
    {
      __m128i nearness = _mm_loadu_si128 ((const void *) &row->nearness[i]);
      __m128i below =
          _mm_sub_epi32 (_mm_loadu_si128 ((const void *) &least->nearness[i]), nearness);
      __m128i above = _mm_sub_epi32 (nearness, _mm_loadu_si128 ((const void *) &most->nearness[i]));

      bounds = _mm_max_ps (bounds, _mm_max_ps (_mm_cvtepi32_ps (below), _mm_cvtepi32_ps (above)));
    }
  bounds = _mm_max_ps (bounds, _mm_movehl_ps (bounds, bounds));
  return _mm_cvttss_si32 (_mm_max_ss (bounds, _mm_shuffle_ps (bounds, bounds, 1)));
#else
  gint32 bound = 0;

  for (int i = 0; i < GW_N_LANDMARKS; i++)
    {
      bound = MAX (bound, least->nearness[i] - row->nearness[i]);
      bound = MAX (bound, row->nearness[i] - most->nearness[i]);
    }
  return bound;
#endif
}

static inline gint32
gw_landmark_rows_bound (const GwLandmarkRow *a, const GwLandmarkRow *b)
{
  return gw_landmark_rows_bound_to_any (a, b, b);
}

G_END_DECLS
