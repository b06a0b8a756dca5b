/* Bodies walking along paths. */

#pragma once

#include "world/gw-aspect.h"
#include "world/motion/gw-route.h"

#include <math.h>

G_BEGIN_DECLS

/* How far along a route a patrol has got. */
typedef struct
{
  GwObjectId route;
  guint32 leg;   /* of its round */
  double waited; /* seconds, at the point where that leg ends */
} GwPatrolMark;

typedef struct
{
  GArray *route;      /* the GwCells to walk through; NULL until it first walks */
  guint next;         /* the index there of the cell that it is heading for */
  gboolean has_ahead; /* these two spare a tick reading the route; see gw_walk_head_for() */
  GwCell ahead;
  gboolean has_goal; /* whether the route is a way to `goal` */
  gboolean is_stale; /* the grid has changed where that may matter */
  GwCell goal;       /* as asked for, even if the route ends beside it */
  GwCell origin;     /* where the route began */
  double bound;      /* no longer way from there to the goal could be cheaper */

  guint64 last_tick;   /* in which it walked, so that two actions at once do not double its speed */
  gboolean has_walked; /* ever */
  double setback;      /* how many cells the pushes of others have lately cost it */
  double squeeze;      /* how many more it will walk without giving way */

  GwCell heading; /* when it is steered: the way that it is going, or 0, 0 */
  GwCell turn;    /* and one asked for that it has not yet taken */
  GArray *marks;  /* GwPatrolMarks; NULL until it patrols */
  GwRoute *stops; /* of a line or polygon, for those who patrol it; else NULL */
} GwWalk;

extern const GwAspect gw_walking_aspect;

static inline gboolean
gw_cell_equal (GwCell a, GwCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gint32
gw_coordinate_get_cell (double number)
{
  gint32 whole;

  if (G_LIKELY (number >= 0 && number < GW_GRID_MAX_CELLS))
    return (gint32) number;
  if (!(fabs (number) < GW_GRID_MAX_CELLS))
    return -GW_GRID_MAX_CELLS;
  whole = (gint32) number;
  return whole - (whole > number);
}

/* A point far outside any grid, or not a number, gives a cell outside it. */
static inline GwCell
gw_point_get_cell (GwPoint point)
{
  return (GwCell){ gw_coordinate_get_cell (point.x), gw_coordinate_get_cell (point.y) };
}

static inline GwPoint
gw_cell_get_centre (GwCell cell)
{
  return (GwPoint){ cell.x + 0.5, cell.y + 0.5 };
}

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

/* Walks for `seconds` along a cheapest path to `goal`, or to beside it where it is blocked.
 * Succeeds on arriving, and fails if there is no way. */
GwStatus gw_body_walk (GwWorld *world, GwBody *body, GwPoint goal, double seconds);
void gw_body_stop (GwWorld *world, GwBody *body);
/* After a body's turn, if nothing has moved it: ends a step from cell to cell that an action left
 * half done, and walks out of a wall. */
void gw_body_finish_step (GwWorld *world, GwBody *body, double seconds);
/* A push from another body. It keeps out of walls; one that has been held up too long on its way
 * squeezes past, and is not moved. */
void gw_body_slide (GwWorld *world, GwBody *body, GwPoint offset);

/* The parts of a tick's walk. Each takes the time that it spends from `seconds`. */

/* Claims the tick, and gets it out of any wall. FALSE if it can do no more in this one. */
gboolean gw_body_begin_walk (GwWorld *world, GwBody *body, double *seconds);
/* Makes a neighbouring cell, or its own, all of its route. */
void gw_body_aim_at_cell (GwBody *body, GwCell cell);
/* Walks what is left of such a route, and returns whether it got to the end. */
gboolean gw_body_take_step (GwBody *body, double *seconds);
/* Cells a second, on the ground where it stands. */
double gw_body_get_pace (const GwBody *body);

G_END_DECLS
