/* Costs as whole numbers, so that equal paths tie exactly; and lower bounds on them. A bound never
 * falls by more than the weight of a step or link along it. */

#pragma once

#include "gw-landmarks.h"

G_BEGIN_DECLS

#define GW_HEAVIEST (G_GINT64_CONSTANT (1) << 59)
#define GW_MAX_TARGETS 12

typedef struct
{
  int exponent; /* a cost of 1 weighs 2 to this power */
  double per_cost;
  double half_lengths[2 * GW_N_DIRECTIONS]; /* of each move, times `per_cost`; twice round */
  gint64 straight;                          /* the lightest step across a side */
  gint64 sideways;                          /* what it adds to move a cell sideways too */
} GwWeights;

/* From somewhere in the box, the rest of the way weighs at least that. */
typedef struct
{
  GwBox box;
  gint64 rest;
} GwTarget;

typedef struct
{
  const GwTerrain *terrain;
  const GwWeights *weights;
  const guint32 *ends;
  gsize n_ends;
  GwTarget targets[GW_MAX_TARGETS]; /* the ends, and the links that may help */
  int n_targets;                    /* 0 to go by landmarks alone */

  const GwLandmarkRow *rows; /* NULL without landmarks */
  GwLandmarkRow least;       /* among the ends */
  GwLandmarkRow most;
  int shift; /* from the landmarks' units to weights */
} GwEstimate;

void gw_weights_init (GwWeights *weights, const GwTerrain *terrain, int exponent);

/* Nothing weighs 0, so no cheapest path has a loop. */
static inline gint64
gw_weigh (double scaled_cost)
{
  return (gint64) MIN (scaled_cost, (double) GW_HEAVIEST) + 1;
}

static inline gint64
gw_weigh_step (const GwWeights *weights, double from_cost, double to_cost, int move)
{
  return gw_weigh ((from_cost + to_cost) * weights->half_lengths[move]);
}

static inline gint64
gw_weigh_link (const GwWeights *weights, double cost)
{
  return gw_weigh (cost * weights->per_cost);
}

/* For the way from any cell to the nearest of the ends, which must outlive it. */
void gw_estimate_init (GwEstimate *estimate,
                       const GwTerrain *terrain,
                       const GwWeights *weights,
                       const guint32 *ends,
                       gsize n_ends,
                       GwHeading heading);
void gw_estimate_use_landmarks (GwEstimate *estimate, const GwLandmarkTable *table);

/* As if all the ground were open, and of the lowest cost. */
gint64 gw_estimate_by_distance (const GwEstimate *estimate, guint32 cell);

static inline gint64
gw_estimate_by_landmarks (const GwEstimate *estimate, guint32 cell)
{
  const GwLandmarkRow *row = &estimate->rows[cell];
  gint32 bound = 0;

  if (estimate->n_ends == 1)
    return (gint64) gw_landmark_rows_bound (row, &estimate->least) << estimate->shift;

  for (int i = 0; i < GW_N_LANDMARKS; i++)
    {
      gint32 below = estimate->least.nearness[i] - row->nearness[i];
      gint32 above = row->nearness[i] - estimate->most.nearness[i];
      gint32 outside = MAX (below, above);

      bound = MAX (bound, outside);
    }
  return (gint64) bound << estimate->shift;
}

static inline gint64
gw_estimate (const GwEstimate *estimate, guint32 cell)
{
  gint64 by_distance = estimate->n_targets > 0 ? gw_estimate_by_distance (estimate, cell) : 0;
  gint64 by_landmarks = estimate->rows != NULL ? gw_estimate_by_landmarks (estimate, cell) : 0;

  return MAX (by_distance, by_landmarks);
}

G_END_DECLS
