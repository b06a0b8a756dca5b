/* Bodies walking along paths. */

#pragma once

#include "world/gw-aspect.h"
#include "world/motion/gw-ground.h"
#include "world/motion/gw-route.h"

G_BEGIN_DECLS

/* How far along a route a patrol has got. */
typedef struct
{
  GwObjectId route;
  guint32 leg;   /* of its round */
  double waited; /* seconds, at the point where that leg ends */
} GwPatrolMark;

typedef enum
{
  GW_ERRAND_PATH,
  GW_ERRAND_TOWARDS, /* with no way there, as near as can be */
  GW_ERRAND_FLOW,    /* by a field that it shares with all who have the same goal */
} GwErrandKind;

/* Where a body is to walk, and how. */
typedef struct
{
  GwPoint goal;
  float range; /* if above 0, it has arrived once it is that near */
  GwErrandKind kind;
} GwErrand;

/* With its origin and its goal, these tell which edits could matter to a route. They are lengths on
 * the cheapest ground. */
typedef struct
{
  float longest;   /* no longer way could be cheaper */
  float to_link;   /* no way from the origin to the middle of a link is shorter; nor than */
  float from_link; /* this, from there to the goal */
} GwRouteBounds;

typedef struct
{
  GArray *route; /* as gw_world_get_route() has it; NULL until it first walks */
  guint next;    /* the index there of the cell that it is heading for */
  GwCell ahead;  /* this and `has_ahead` spare a tick reading the route; see gw_walk_head_for() */
  guint8 has_ahead;
  guint8 has_goal;   /* whether the route is a way to `goal` */
  guint8 is_stale;   /* the grid has changed where that may matter */
  guint8 is_partial; /* the route is only the first stretch of that way */
  GwCell goal;       /* as asked for, even if the route ends beside it */
  GwCell origin;     /* where the route began */
  GwRouteBounds bounds;
  float range; /* the errand's, and its GwErrandKind */
  guint8 kind;
  guint8 has_walked; /* ever */

  guint8 has_passage; /* see gw-passage.h */
  GwCell passage_end;
  double toll; /* what is left of a link's cost */

  guint64 last_tick; /* in which it walked, so that two actions at once do not double its speed */
  double setback;    /* how many cells the pushes of others have lately cost it */
  double squeeze;    /* how many more it will walk without giving way */

  GwCell heading; /* when it is steered: the way that it is going, or 0, 0 */
  GwCell turn;    /* and one asked for that it has not yet taken */
  GArray *marks;  /* GwPatrolMarks; NULL until it patrols */
  GwRoute *stops; /* of a line or polygon, for those who patrol it; else NULL */
} GwWalk;

extern const GwAspect gw_walking_aspect;

static inline gboolean
gw_walk_has_cells_ahead (const GwWalk *walk)
{
  return walk->has_ahead;
}

/* Sets `next`. It follows every change to the route. */
static inline void
gw_walk_head_for (GwWalk *walk, guint next)
{
  walk->next = next;
  walk->has_ahead = walk->route != NULL && next < walk->route->len;
  if (walk->has_ahead)
    walk->ahead = g_array_index (walk->route, GwCell, next);
}

/* For the grid with that index among the world's, which owns it. */
const GwGround *gw_world_get_ground (const GwWorld *world, guint grid, int size);

/* Walks for `seconds` along a cheapest path to the goal, or to beside it where it is blocked.
 * Succeeds on arriving, and fails if there is no way. */
GwStatus gw_body_walk (GwWorld *world, GwBody *body, const GwErrand *errand, double seconds);
void gw_body_stop (GwWorld *world, GwBody *body);
/* After a body's turn, if nothing has moved it: ends a step from cell to cell that an action left
 * half done, and walks out of a wall. */
void gw_body_finish_step (GwWorld *world, GwBody *body, double seconds);
/* A push from another body. It keeps out of walls; one that has been held up too long on its way
 * squeezes past, and is not moved. */
void gw_body_slide (GwWorld *world, GwBody *body, GwPoint offset);

/* The parts of a tick's walk. Each takes the time that it spends from `seconds`. */

/* Claims the tick, and gets it through any passage and out of any wall. FALSE if it can do no more
 * in this one. */
gboolean gw_body_begin_walk (GwWorld *world, GwBody *body, double *seconds);
/* Makes a neighbouring cell, or its own, all of its route. */
void gw_body_aim_at_cell (GwBody *body, GwCell cell);
/* Walks what is left of such a route, and returns whether it got to the end. */
gboolean gw_body_take_step (GwBody *body, double *seconds);
/* Cells a second, on the ground where it stands. */
double gw_body_get_pace (const GwBody *body);

G_END_DECLS
