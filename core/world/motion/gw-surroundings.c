#include "world/motion/gw-surroundings.h"

#include <math.h>
#include <string.h>

#include "world/gw-world-private.h"
#include "world/motion/gw-clearance.h"

#define MAX_REACH 12
#define MAX_AREA ((2 * MAX_REACH + 1) * (2 * MAX_REACH + 1))
#define UNREACHED G_MAXUINT16

/* Cells are counted row by row in a square with the body at its middle. */
typedef struct
{
  GwCell corner;
  int side;
  guint16 steps[MAX_AREA];
  GwCell order[MAX_AREA]; /* the cells reached, nearest first, counted from the corner */
  guint n_reached;
} Flood;

static inline int
find_index (const Flood *flood, GwCell local)
{
  return (guint) local.x < (guint) flood->side && (guint) local.y < (guint) flood->side
             ? local.y * flood->side + local.x
             : -1;
}

static inline GwCell
add (GwCell a, GwCell b)
{
  return (GwCell){ a.x + b.x, a.y + b.y };
}

static inline void
reach (Flood *flood, GwCell local, guint steps)
{
  int index = find_index (flood, local);

  if (index < 0 || flood->steps[index] != UNREACHED)
    return;
  flood->steps[index] = steps;
  flood->order[flood->n_reached++] = local;
}

static void
begin (Flood *flood, const GwBody *body, int extent)
{
  GwCell middle = gw_point_get_cell (body->position);

  flood->corner = (GwCell){ middle.x - extent, middle.y - extent };
  flood->side = 2 * extent + 1;
  memset (flood->steps, 0xff, sizeof (guint16) * flood->side * flood->side);
  flood->steps[extent * flood->side + extent] = 0;
  flood->order[0] = (GwCell){ extent, extent };
  flood->n_reached = 1;
}

static void
fill (Flood *flood, const GwWorld *world, GwGrid *grid, guint max_steps)
{
  const GwCell *offsets = gw_direction_get_offsets ();

  for (guint i = 0; i < flood->n_reached; i++)
    {
      GwCell local = flood->order[i];
      guint steps = flood->steps[find_index (flood, local)];
      guint allowed = gw_cell_get_steps (grid, add (flood->corner, local));

      if (steps == max_steps)
        break;
      for (int way = 0; way < GW_N_DIRECTIONS; way += world->moves == 4 ? 2 : 1)
        if (allowed & (1U << way))
          reach (flood, add (local, offsets[way]), steps + 1);
    }
}

static GwPoint
get_place (const Flood *flood, guint i)
{
  return gw_cell_get_centre (add (flood->corner, flood->order[i]));
}

GwPoint
gw_body_pick_stroll (GwWorld *world, const GwBody *body, GwPoint centre, double range)
{
  double furthest = range + gw_point_distance (body->position, centre) + 1;
  guint16 choices[MAX_AREA];
  guint n_choices = 0;
  Flood flood;

  begin (&flood, body, furthest >= 0 ? (int) MIN (furthest, MAX_REACH) : 0);
  /* A cell just behind a long wall is near, but no stroll. */
  fill (&flood, world, body->grid, range >= 0 ? (guint) MIN (2 * range, MAX_AREA) : 0);
  for (guint i = 1; i < flood.n_reached; i++)
    if (gw_point_distance (get_place (&flood, i), centre) <= range)
      choices[n_choices++] = i;

  return get_place (&flood,
                    n_choices > 0 ? choices[gw_random_below (&body->agent->random, n_choices)] : 0);
}
