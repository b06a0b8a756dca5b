/* Drives the fronts until they have met on every cheapest path. It leaves the true forward mark on
 * each cell of each of those paths. */

#pragma once

#include "gw-front.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 start;
  const guint32 *goals;
  gsize n_goals;
  GwFronts fronts;

  gint64 span; /* the heaviest path that it can find */
  gboolean has_met;
  gsize n_expanded;
} GwSweep;

/* Sets the weights, and the fronts' estimates by distance, for the start and goals that it has. */
void gw_sweep_aim (GwSweep *sweep, int exponent);
/* The least that a path can weigh, by the estimates as they are. */
gint64 gw_sweep_estimate (const GwSweep *sweep);

/* `table` may be NULL. */
void gw_sweep_begin (GwSweep *sweep, const GwLandmarkTable *table, gint64 span);
/* Takes its work off the budget, and returns TRUE once it is done. Then `has_met` tells whether
 * there is a path, which weighs the fronts' `best`. */
gboolean gw_sweep_advance (GwSweep *sweep, gsize *budget);
/* After one that found nothing: whether a greater span might. */
gboolean gw_sweep_was_cramped (const GwSweep *sweep);

G_END_DECLS
