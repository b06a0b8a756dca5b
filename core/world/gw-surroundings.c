/* Choosing where to go, from a flood of the cells round a body. */

#include "world/gw-world-private.h"

#include <string.h>

#include "level/gw-walkability.h"

#define REACH 12
#define SIDE (2 * REACH + 1)
#define AREA (SIDE * SIDE)
#define UNREACHED G_MAXUINT16

/* Cells are counted row by row in a square with the body at its middle. */
typedef struct
{
  GwCell corner;
  guint16 steps[AREA];
  guint16 order[AREA]; /* the cells reached, nearest first */
  guint n_reached;
} Flood;

static int
find_index (const Flood *flood, GwCell cell)
{
  int x = cell.x - flood->corner.x;
  int y = cell.y - flood->corner.y;

  return x >= 0 && y >= 0 && x < SIDE && y < SIDE ? y * SIDE + x : -1;
}

static GwCell
get_cell (const Flood *flood, guint index)
{
  return (GwCell){ flood->corner.x + (int) index % SIDE, flood->corner.y + (int) index / SIDE };
}

static void
reach (Flood *flood, int index, guint steps, const Flood *rival)
{
  if (index < 0 || flood->steps[index] != UNREACHED ||
      (rival != NULL && rival->steps[index] < steps))
    return;
  flood->steps[index] = steps;
  flood->order[flood->n_reached++] = index;
}

/* With a rival, it takes only the cells that the rival would not get to first. */
static void
fill (Flood *flood, GwWorld *world, const GwBody *body, GwPoint source, const Flood *rival)
{
  const guint8 *steps = gw_grid_get_steps (body->grid);
  const GwCell *offsets = gw_direction_get_offsets ();
  GwRect bounds = gw_grid_get_bounds (body->grid);
  GwCell middle = gw_point_get_cell (body->position);
  GwCell start = gw_point_get_cell (source);

  flood->corner = (GwCell){ middle.x - REACH, middle.y - REACH };
  flood->n_reached = 0;
  memset (flood->steps, 0xff, sizeof flood->steps);
  if (gw_grid_is_open (body->grid, start.x, start.y))
    reach (flood, find_index (flood, start), 0, rival);

  for (guint i = 0; i < flood->n_reached; i++)
    {
      GwCell cell = get_cell (flood, flood->order[i]);
      guint8 allowed = steps[(cell.y - bounds.y) * bounds.width + cell.x - bounds.x];

      for (int way = 0; way < GW_N_DIRECTIONS; way += world->moves == 4 ? 2 : 1)
        if (allowed & (1 << way))
          reach (flood,
                 find_index (flood, (GwCell){ cell.x + offsets[way].x, cell.y + offsets[way].y }),
                 flood->steps[flood->order[i]] + 1, rival);
    }
}

GwPoint
gw_body_find_refuge (GwWorld *world, const GwBody *body, GwPoint threat)
{
  GwPoint best = gw_cell_get_centre (gw_point_get_cell (body->position));
  Flood theirs;
  Flood ours;

  fill (&theirs, world, body, threat, NULL);
  fill (&ours, world, body, body->position, &theirs);
  for (guint i = 0; i < ours.n_reached; i++)
    {
      GwPoint place = gw_cell_get_centre (get_cell (&ours, ours.order[i]));

      if (gw_point_distance (place, threat) > gw_point_distance (best, threat))
        best = place;
    }
  return best;
}

GwPoint
gw_body_pick_stroll (GwWorld *world, const GwBody *body, GwPoint centre, double range)
{
  guint16 choices[AREA];
  guint n_choices = 0;
  Flood flood;

  fill (&flood, world, body, body->position, NULL);
  for (guint i = 1; i < flood.n_reached; i++)
    {
      guint index = flood.order[i];

      /* A cell just behind a long wall is near, but no stroll. */
      if (flood.steps[index] <= 2 * range &&
          gw_point_distance (gw_cell_get_centre (get_cell (&flood, index)), centre) <= range)
        choices[n_choices++] = index;
    }

  if (n_choices == 0)
    return gw_cell_get_centre (gw_point_get_cell (body->position));
  return gw_cell_get_centre (
      get_cell (&flood, choices[gw_random_below (&body->agent->random, n_choices)]));
}
