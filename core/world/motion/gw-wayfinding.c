#include "world/motion/gw-wayfinding.h"

#include <math.h>

#include "level/grid/gw-grid-private.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-arrival.h"
#include "world/motion/gw-clearance.h"
#include "world/senses/gw-senses-private.h"

/* An edit alters the steps between its neighbours too, and a body is not at its cell's centre. */
#define EDIT_MARGIN 4.5
#define MARGIN_A_CELL 1.5 /* of a wide body */
/* The most by which measure() exceeds a straight line. */
#define MOST_ZIGZAG 1.083
/* With more, looking through them would take longer than the searches that it spares. */
#define MAX_LINKS_MEASURED 256
/* The cells that are read from a flow field at a time. A goal that moves wastes the rest. */
#define STRETCH 24

static void
fail (const GwBody *body, const GError *error)
{
  if (gw_agent_is_acting (body->agent))
    gw_agent_fail (body->agent, body->object->node, error->message);
}

gboolean
gw_body_search (GwWorld *world, const GwBody *body, GwCell start, gboolean or_nearest)
{
  GwWays *ways = world->ways;
  g_autoptr (GError) error = NULL;

  ways->n_searches++;
  gw_path_set_nearest (ways->path, or_nearest);
  if (gw_path_find (ways->path, body->ground->graph, &start, (const GwCell *) ways->ends->data,
                    ways->ends->len, &error))
    return gw_path_get_status (ways->path) != GW_PATH_NONE;
  fail (body, error);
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

/* All but `longest`. Links that are blocked count, since an edit may open them. */
static GwRouteBounds
measure_links (GwGrid *grid, GwCell start, GwCell goal)
{
  double to_link = INFINITY, from_link = INFINITY;

  if (grid->links->len > MAX_LINKS_MEASURED)
    return (GwRouteBounds){ 0 };

  for (guint i = 0; i < grid->links->len; i++)
    {
      const GwLink *link = &g_array_index (grid->links, GwLink, i);
      double half = MIN (link->cost / gw_grid_get_lowest_cost (grid) / 2, GW_GRID_MAX_CELLS);

      to_link = MIN (to_link, measure (start, gw_grid_get_cell_at (grid, link->from)) + half);
      from_link = MIN (from_link, half + measure (gw_grid_get_cell_at (grid, link->to), goal));
    }
  return (GwRouteBounds){ 0, (float) to_link, (float) from_link };
}

/* Whether the pathfinder would be of no help in getting there. */
static gboolean
has_plain_way (const GwWorld *world, const GwBody *body, GwPoint goal)
{
  GwCell start = gw_body_get_cell (body), end = gw_ground_get_cell (body->ground, goal);
  GwRouteBounds bounds;

  if (!gw_world_walks_at_any_angle (world) ||
      !gw_body_has_straight_way (body, goal, gw_grid_get_lowest_cost (body->grid)))
    return FALSE;
  bounds = measure_links (body->grid, start, end);
  return bounds.to_link + bounds.from_link >= measure (start, end);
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
  walk->is_stale = walk->is_partial = FALSE;
  walk->goal = goal;
  walk->range = 0;
  walk->kind = GW_ERRAND_PATH;
  walk->origin = start;
  walk->bounds = measure_links (body->grid, start, goal);
  walk->bounds.longest =
      (float) MIN (length + EDIT_MARGIN + MARGIN_A_CELL * (body->ground->size - 1), G_MAXFLOAT);
  walk->heading = walk->turn = (GwCell){ 0, 0 };
  return g_array_set_size (walk->route, 0);
}

void
gw_body_plan_straight (GwWorld *world, GwBody *body, GwPoint goal)
{
  GwCell start = gw_body_get_cell (body);
  GwCell end = gw_ground_get_cell (body->ground, goal);

  g_array_append_vals (begin_route (world, body, start, end, measure (start, end)), &end, 1);
  gw_walk_head_for (&body->walk, 0);
}

void
gw_body_plan_run (GwWorld *world, GwBody *body, GwCell goal)
{
  GwCell cell = gw_body_get_cell (body);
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

static void
append_step (GArray *route, GwCell to, gboolean by_link)
{
  if (by_link)
    {
      GwCell from = g_array_index (route, GwCell, route->len - 1);

      g_array_append_val (route, from);
    }
  g_array_append_val (route, to);
}

/* A cheapest path takes a link where a step would cost more. */
static gboolean
goes_by_link (const GwGround *ground, GwCell from, GwCell to)
{
  double cost = gw_grid_get_link_cost (ground->grid, &from, &to);

  return isfinite (cost) &&
         (!gw_ground_has_step (ground, from, to) ||
          cost < measure (from, to) *
                     (gw_ground_get_cost (ground, from) + gw_ground_get_cost (ground, to)) / 2);
}

static gboolean
plan_by_search (GwWorld *world, GwBody *body, GwCell start, const GwErrand *errand)
{
  const GwGround *ground = body->ground;
  GwWays *ways = world->ways;
  GwCell goal = gw_ground_get_cell (ground, errand->goal);
  GwPoint from = gw_cell_equal (start, gw_body_get_cell (body))
                     ? body->position
                     : gw_ground_get_centre (ground, start);
  gboolean arrives = gw_ground_list_ends (ground, from, errand->goal, errand->range, ways->ends) &&
                     gw_body_search (world, body, start, FALSE);
  double length = INFINITY;
  const GwCell *cells;
  size_t n_cells;
  GArray *route;

  if (!arrives)
    {
      g_array_append_vals (g_array_set_size (ways->ends, 0), &goal, 1);
      if (errand->kind != GW_ERRAND_TOWARDS || !gw_point_is_place (errand->goal) ||
          !gw_body_search (world, body, start, TRUE))
        return FALSE;
    }

  cells = gw_path_get_cells (ways->path, &n_cells);
  if (arrives)
    length = gw_path_get_cost (ways->path) / gw_grid_get_lowest_cost (body->grid) +
             MAX (measure (cells[n_cells - 1], goal), errand->range * MOST_ZIGZAG);
  route = begin_route (world, body, start, goal, length);
  if (!gw_grid_has_links (body->grid))
    g_array_append_vals (route, cells, n_cells);
  else
    for (size_t i = 0; i < n_cells; i++)
      append_step (route, cells[i], i > 0 && goes_by_link (ground, cells[i - 1], cells[i]));
  return TRUE;
}

static gboolean
plan_by_flow (GwWorld *world, GwBody *body, GwCell start, const GwErrand *errand)
{
  const GwGround *ground = body->ground;
  GArray *ends = g_array_set_size (world->ways->ends, 0);
  GwCell goal = gw_ground_get_cell (ground, errand->goal), cell = start, next;
  g_autoptr (GError) error = NULL;
  const GwFlowField *field;
  double length;
  GArray *route;

  gw_ground_list_arrivals (ground, errand->goal, gw_ground_get_centre (ground, goal), ends);
  if (ends->len == 0)
    return FALSE;
  field = gw_flows_get_field (world->ways->flows, ground, ends, &error);
  if (field == NULL)
    fail (body, error);
  if (field == NULL || !isfinite (gw_flow_field_get_cost (field, start.x, start.y)))
    return FALSE;

  length = gw_flow_field_get_cost (field, start.x, start.y) / gw_grid_get_lowest_cost (body->grid) +
           measure (g_array_index (ends, GwCell, ends->len - 1), goal);
  route = g_array_append_vals (begin_route (world, body, start, goal, length), &start, 1);
  for (; route->len < STRETCH && gw_flow_field_get_next (field, cell.x, cell.y, &next); cell = next)
    append_step (route, next, gw_grid_has_links (body->grid) && goes_by_link (ground, cell, next));
  body->walk.is_partial = gw_flow_field_get_next (field, cell.x, cell.y, &next);
  return TRUE;
}

gboolean
gw_body_plan (GwWorld *world, GwBody *body, GwCell start, const GwErrand *errand)
{
  if (has_plain_way (world, body, errand->goal))
    gw_body_plan_straight (world, body, errand->goal);
  else if (errand->kind == GW_ERRAND_FLOW ? !plan_by_flow (world, body, start, errand)
                                          : !plan_by_search (world, body, start, errand))
    return FALSE;

  body->walk.range = errand->range;
  body->walk.kind = errand->kind;
  gw_walk_head_for (&body->walk, 0);
  return TRUE;
}

/* This asks nothing of the grid or of where the body has got to, so the answer is the same whenever
 * it is worked out: in play, or while saving. */
static gboolean
is_touched (const GwWalk *walk, const GwCell *edits, guint n_edits)
{
  for (guint i = 0; i < n_edits; i++)
    if (fmin (measure (walk->origin, edits[i]), walk->bounds.to_link) +
            fmin (measure (edits[i], walk->goal), walk->bounds.from_link) <=
        walk->bounds.longest)
      return TRUE;
  return FALSE;
}

gboolean
gw_body_has_stale_route (const GwBody *body)
{
  const GArray *edits = body->walk.has_goal ? body->grid->edits : NULL;

  return body->walk.has_goal &&
         (body->walk.is_stale || body->grid->links_edited ||
          (edits != NULL && is_touched (&body->walk, (const GwCell *) edits->data, edits->len)));
}

void
gw_world_take_in_edits (GwWorld *world, GwGrid *grid)
{
  /* A grid keeps its edits from when the first body walks on it. */
  if (grid->edits == NULL)
    grid->edits = g_array_new (FALSE, FALSE, sizeof (GwCell));
  if (!gw_grid_has_news (grid))
    return;

  GW_FOR_EACH_BODY (body, world)
    if (body->grid == grid)
      body->walk.is_stale = gw_body_has_stale_route (body);
  g_array_set_size (grid->edits, 0);
  grid->links_edited = FALSE;
}
