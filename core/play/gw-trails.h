/* Where the agents and the player of a recording went, in this run and in the previous one.
 *
 * Places are noted every few ticks, and more seldom when hundreds are on the move. Between two of
 * them an object is taken to go straight, at an even pace. */

#pragma once

#include "play/gw-recording.h"

G_BEGIN_DECLS

typedef struct GwTrails GwTrails;

typedef struct
{
  guint64 tick : 63;
  guint64 is_jump : 1; /* it was put here, and did not walk from the point before */
  float x;             /* in cells */
  float y;
} GwTrailPoint;

typedef struct
{
  GwObjectId object; /* in its own run */
  GArray *points;    /* GwTrailPoints, at least one */
} GwTrail;

/* It observes the recording, which has not started, until it is freed. */
GwTrails *gw_trails_new (GwRecording *recording);
void gw_trails_free (GwTrails *self);

/* Notes the places now, if the recording is at its end, so that a pause is exact. */
void gw_trails_catch_up (GwTrails *self);

/* GwTrails by id, which last until the recording moves. The previous run's start at the branch. */
const GArray *gw_trails_list (const GwTrails *self);
const GArray *gw_trails_list_previous (const GwTrails *self);

/* How many of its points lie at that time, in ticks, or before. */
guint gw_trail_count_up_to (const GwTrail *trail, double tick);
/* FALSE outside its time. */
gboolean gw_trail_get_place (const GwTrail *trail, double tick, GwPoint *place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrails, gw_trails_free)

G_END_DECLS
