/* Goes back from a goal to the start, by the first of the cheapest paths in a fixed order. So the
 * path depends neither on landmarks nor on the order in which cells were expanded. */

#pragma once

#include "gw-sweep.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 weight; /* of the way from the start */
  guint32 cell;
  guint32 n_tried : 28; /* of its moves, and then its links */
  guint32 move : 4;     /* by which it was reached, going back; GW_DIRECTION_LINK for a link */
} GwTrailCell;

typedef struct
{
  GwSweep *sweep;
  gboolean guessing;
  gint64 weight; /* of the whole path */
  gsize n_goals_tried;
  gsize n_dead_ends;
  gsize longest;

  GwTrailCell *cells; /* from the goal back */
  gsize length;
  gsize capacity;
} GwTrail;

void gw_trail_clear (GwTrail *trail);

/* By the marks of a sweep that has found a path. */
void gw_trail_follow (GwTrail *trail, GwSweep *sweep);
/* With a sweep that is only aimed: looks for a path that is as light as the estimate. On open
 * ground there are countless such paths, and a sweep would go through them all. */
void gw_trail_guess (GwTrail *trail, GwSweep *sweep);
/* Takes its work off the budget, and returns TRUE once it is done. It has then appended the GwLegs,
 * unless it was a guess and has failed. */
gboolean gw_trail_advance (GwTrail *trail, gsize *budget, GArray *legs);

G_END_DECLS
