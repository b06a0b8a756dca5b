/* Bodies walking along paths. */

#include "world/gw-world-private.h"

#include <math.h>

/* How far from a blocked cell a body looks for an open one, and how many of those it tries. */
#define MAX_DETOUR 3
#define MAX_TRIES 4

static gint32
get_coordinate (double number)
{
  return fabs (number) < GW_GRID_MAX_CELLS ? (gint32) floor (number) : -GW_GRID_MAX_CELLS;
}

GwCell
gw_point_get_cell (GwPoint point)
{
  return (GwCell){ get_coordinate (point.x), get_coordinate (point.y) };
}

GwPoint
gw_cell_get_centre (GwCell cell)
{
  return (GwPoint){ cell.x + 0.5, cell.y + 0.5 };
}

static gboolean
is_same_cell (GwCell a, GwCell b)
{
  return a.x == b.x && a.y == b.y;
}

typedef struct
{
  GwCell cell;
  int offset;      /* squared, from the cell wanted */
  double distance; /* from the body */
} Candidate;

static gboolean
is_better (const Candidate *a, const Candidate *b)
{
  return a->offset != b->offset ? a->offset < b->offset : a->distance < b->distance;
}

/* The open cells nearest to `wanted`, best first: that cell alone if it is open. */
static guint
list_stand_ins (const GwGrid *grid, GwCell wanted, GwPoint from, Candidate *best)
{
  int reach = gw_grid_is_open (grid, wanted.x, wanted.y) ? 0 : MAX_DETOUR;
  guint count = 0;

  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      {
        Candidate candidate = { { wanted.x + dx, wanted.y + dy }, dx * dx + dy * dy };
        guint place = count;

        if (!gw_grid_is_open (grid, candidate.cell.x, candidate.cell.y))
          continue;

        candidate.distance = gw_point_distance (from, gw_cell_get_centre (candidate.cell));
        for (; place > 0 && is_better (&candidate, &best[place - 1]); place--)
          if (place < MAX_TRIES)
            best[place] = best[place - 1];
        if (place < MAX_TRIES)
          best[place] = candidate;
        count = MIN (count + 1, MAX_TRIES);
      }
  return count;
}

static gboolean
has_cells_ahead (const GwBody *body)
{
  return body->route != NULL && body->next < body->route->len;
}

static gboolean
is_between_cells (const GwBody *body)
{
  return has_cells_ahead (body) &&
         gw_point_distance (body->position,
                            gw_cell_get_centre (gw_point_get_cell (body->position))) > GW_TOLERANCE;
}

/* Leaves the way in the world's path. */
static gboolean
search (GwWorld *world, const GwBody *body, GwCell start, GwCell goal)
{
  Candidate starts[MAX_TRIES];
  Candidate goals[MAX_TRIES];
  guint n_starts = list_stand_ins (body->grid, start, body->position, starts);
  guint n_goals = list_stand_ins (body->grid, goal, body->position, goals);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; n_starts > 0 && i < n_goals; i++)
    {
      if (!gw_grid_find_path (body->grid, &starts[0].cell, &goals[i].cell, world->moves,
                              world->path, &error))
        {
          gw_agent_fail (body->agent, body->object->node, error->message);
          return FALSE;
        }
      if (isfinite (gw_path_get_cost (world->path)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
plan (GwWorld *world, GwBody *body, GwCell goal)
{
  GwCell here = gw_point_get_cell (body->position);
  GwCell start = world->cell_by_cell && is_between_cells (body)
                     ? g_array_index (body->route, GwCell, body->next)
                     : here;
  const GwCell *cells;
  size_t n_cells;

  if (!search (world, body, start, goal))
    return FALSE;

  if (body->route == NULL)
    body->route = g_array_new (FALSE, FALSE, sizeof (GwCell));
  cells = gw_path_get_cells (world->path, &n_cells);
  g_array_append_vals (g_array_set_size (body->route, 0), cells, n_cells);

  /* A free body need not go back to the middle of its own cell first. */
  body->next = !world->cell_by_cell && n_cells > 1 && is_same_cell (cells[0], here) ? 1 : 0;
  body->has_goal = TRUE;
  body->goal = goal;
  body->grid_revision = gw_grid_get_revision (body->grid);
  return TRUE;
}

/* Returns whether it got there, taking the time that it spent from `seconds`. */
static gboolean
step_towards (GwBody *body, GwPoint target, double *seconds)
{
  GwCell here = gw_point_get_cell (body->position);
  double distance = gw_point_distance (body->position, target);
  GwGridCell ground;
  double speed;

  if (distance <= GW_TOLERANCE)
    {
      body->position = target;
      return TRUE;
    }
  if (*seconds <= 0 || body->speed == 0)
    return FALSE;

  gw_grid_get_cell (body->grid, here.x, here.y, &ground);
  speed = ground.cost > 0 ? body->speed / ground.cost : body->speed;
  body->facing = (GwPoint){ (target.x - body->position.x) / distance,
                            (target.y - body->position.y) / distance };
  if (distance <= speed * *seconds + GW_TOLERANCE)
    {
      body->position = target;
      *seconds -= distance / speed;
      return TRUE;
    }

  body->position.x += body->facing.x * speed * *seconds;
  body->position.y += body->facing.y * speed * *seconds;
  return FALSE;
}

/* Returns whether it reached the route's end, which is at `goal` if that lies in the last cell. */
static gboolean
follow_route (GwWorld *world, GwBody *body, const GwPoint *goal, double seconds)
{
  body->last_walk_tick = world->ticks;
  for (; has_cells_ahead (body); body->next++)
    {
      GwCell cell = g_array_index (body->route, GwCell, body->next);
      gboolean holds_goal = goal != NULL && is_same_cell (cell, gw_point_get_cell (*goal));

      if (!step_towards (body, holds_goal ? *goal : gw_cell_get_centre (cell), &seconds))
        return FALSE;
    }
  body->has_goal = FALSE;
  return TRUE;
}

GwStatus
gw_body_walk (GwWorld *world, GwBody *body, GwPoint goal, double seconds)
{
  GwCell goal_cell = gw_point_get_cell (goal);
  gboolean route_holds = body->has_goal && is_same_cell (body->goal, goal_cell) &&
                         body->grid_revision == gw_grid_get_revision (body->grid);

  if (body->last_walk_tick == world->ticks)
    return GW_STATUS_RUNNING;
  if (!route_holds && !plan (world, body, goal_cell))
    return GW_STATUS_FAILURE;
  return follow_route (world, body, world->cell_by_cell ? NULL : &goal, seconds)
             ? GW_STATUS_SUCCESS
             : GW_STATUS_RUNNING;
}

void
gw_body_stop (GwWorld *world, GwBody *body)
{
  if (has_cells_ahead (body))
    g_array_set_size (body->route,
                      body->next + (world->cell_by_cell && is_between_cells (body) ? 1 : 0));
  body->has_goal = FALSE;
}

void
gw_body_finish_step (GwWorld *world, GwBody *body, double seconds)
{
  if (!body->has_goal && has_cells_ahead (body) && body->last_walk_tick != world->ticks)
    follow_route (world, body, NULL, seconds);
}
