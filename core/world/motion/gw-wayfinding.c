#include "world/motion/gw-wayfinding.h"

#include <math.h>

#include "level/gw-grid-private.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-clearance.h"

/* How far from a blocked cell a body looks for an open one, and how many of those it tries. */
#define MAX_DETOUR 3
#define MAX_TRIES 4
/* An edit alters the steps between its neighbours too, and a body is not at its cell's centre. */
#define EDIT_MARGIN 4.5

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

/* Leaves the way in the world's path. */
static gboolean
search (GwWorld *world, const GwBody *body, GwCell start, GwCell goal)
{
  Candidate goals[MAX_TRIES];
  guint n_goals = list_stand_ins (body->grid, goal, body->position, goals);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < n_goals; i++)
    {
      if (!gw_grid_find_path (body->grid, &start, &goals[i].cell, world->moves, world->path,
                              &error))
        {
          gw_agent_fail (body->agent, body->object->node, error->message);
          return FALSE;
        }
      if (isfinite (gw_path_get_cost (world->path)))
        return TRUE;
    }
  return FALSE;
}

/* The length of the shortest way that there could be. */
static double
measure (GwCell a, GwCell b)
{
  double x = fabs ((double) a.x - b.x);
  double y = fabs ((double) a.y - b.y);

  return MAX (x, y) + (G_SQRT2 - 1) * MIN (x, y);
}

gboolean
gw_world_walks_at_any_angle (const GwWorld *world)
{
  return !world->cell_by_cell && world->moves == 8;
}

gboolean
gw_body_has_plain_way (const GwWorld *world, const GwBody *body, GwPoint goal)
{
  return gw_world_walks_at_any_angle (world) &&
         gw_body_has_straight_way (body, goal, gw_grid_get_lowest_cost (body->grid));
}

/* Returns the route, empty. A cheaper way, if one opened, would be no longer than `length`. */
static GArray *
begin_route (GwWorld *world, GwBody *body, GwCell start, GwCell goal, double length)
{
  GwWalk *walk = &body->walk;

  gw_world_take_in_edits (world, body->grid);
  if (walk->route == NULL)
    walk->route = g_array_new (FALSE, FALSE, sizeof (GwCell));
  walk->has_goal = TRUE;
  walk->is_stale = FALSE;
  walk->goal = goal;
  walk->origin = start;
  walk->bound = length + EDIT_MARGIN;
  walk->heading = walk->turn = (GwCell){ 0, 0 };
  return g_array_set_size (walk->route, 0);
}

void
gw_body_plan_straight (GwWorld *world, GwBody *body, GwPoint goal)
{
  GwCell start = gw_point_get_cell (body->position);
  GwCell end = gw_point_get_cell (goal);

  g_array_append_vals (begin_route (world, body, start, end, measure (start, end)), &end, 1);
  gw_walk_head_for (&body->walk, 0);
}

void
gw_body_plan_run (GwWorld *world, GwBody *body, GwCell goal)
{
  GwCell cell = gw_point_get_cell (body->position);
  GArray *route = begin_route (world, body, cell, goal, measure (cell, goal));

  if (world->cell_by_cell)
    g_array_append_val (route, cell);
  do
    {
      cell.x += (goal.x > cell.x) - (goal.x < cell.x);
      cell.y += (goal.y > cell.y) - (goal.y < cell.y);
      g_array_append_val (route, cell);
    }
  while (!gw_cell_equal (cell, goal));
  gw_walk_head_for (&body->walk, 0);
}

gboolean
gw_body_plan (GwWorld *world, GwBody *body, GwCell start, GwPoint goal)
{
  GwCell end = gw_point_get_cell (goal);
  const GwCell *cells;
  size_t n_cells;
  double length;

  if (gw_body_has_plain_way (world, body, goal))
    {
      gw_body_plan_straight (world, body, goal);
      return TRUE;
    }
  if (!search (world, body, start, end))
    return FALSE;

  cells = gw_path_get_cells (world->path, &n_cells);
  length = gw_path_get_cost (world->path) / gw_grid_get_lowest_cost (body->grid) +
           measure (cells[n_cells - 1], end);
  g_array_append_vals (begin_route (world, body, start, end, length), cells, n_cells);
  gw_walk_head_for (&body->walk, 0);
  return TRUE;
}

/* This asks nothing of the grid or of where the body has got to, so the answer is the same whenever
 * it is worked out: in play, or while saving. */
static gboolean
is_touched (const GwWalk *walk, const GwCell *edits, guint n_edits)
{
  for (guint i = 0; i < n_edits; i++)
    if (measure (walk->origin, edits[i]) + measure (edits[i], walk->goal) <= walk->bound)
      return TRUE;
  return FALSE;
}

gboolean
gw_body_has_stale_route (const GwBody *body)
{
  const GArray *edits = body->walk.has_goal ? body->grid->edits : NULL;

  return body->walk.has_goal &&
         (body->walk.is_stale ||
          (edits != NULL && is_touched (&body->walk, (const GwCell *) edits->data, edits->len)));
}

void
gw_world_take_in_edits (GwWorld *world, GwGrid *grid)
{
  /* A grid keeps its edits from when the first body walks on it. */
  if (grid->edits == NULL)
    grid->edits = g_array_new (FALSE, FALSE, sizeof (GwCell));
  if (grid->edits->len == 0)
    return;

  GW_FOR_EACH_BODY (body, world)
    if (body->grid == grid)
      body->walk.is_stale = gw_body_has_stale_route (body);
  g_array_set_size (grid->edits, 0);
}
