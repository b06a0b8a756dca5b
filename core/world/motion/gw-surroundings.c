#include "world/motion/gw-surroundings.h"

#include <math.h>
#include <string.h>

#include "world/gw-world-private.h"

#define MAX_REACH 12
#define MAX_AREA ((2 * MAX_REACH + 1) * (2 * MAX_REACH + 1))
#define ROW 32

G_STATIC_ASSERT (2 * MAX_REACH + 3 <= ROW);

/* Cells are counted row by row in a square with the body at its middle. */
typedef struct
{
  GwCell corner;
  guint8 is_open[ROW * ROW];   /* in the square, and not yet reached. A rim round it is not. */
  guint16 order[MAX_AREA + 1]; /* the cells reached, nearest first */
  guint n_reached;
} Flood;

static inline GwCell
get_cell (const Flood *flood, guint i)
{
  return (GwCell){ flood->corner.x + flood->order[i] % ROW,
                   flood->corner.y + flood->order[i] / ROW };
}

static void
begin (Flood *flood, const GwBody *body, int extent)
{
  GwCell middle = gw_body_get_cell (body);

  flood->corner = (GwCell){ middle.x - extent - 1, middle.y - extent - 1 };
  memset (flood->is_open, FALSE, sizeof flood->is_open);
  for (int y = 1; y <= 2 * extent + 1; y++)
    memset (&flood->is_open[y * ROW + 1], TRUE, 2 * extent + 1);
  flood->order[0] = (extent + 1) * (ROW + 1);
  flood->is_open[flood->order[0]] = FALSE;
  flood->n_reached = 1;
}

static void
fill (Flood *flood, const GwWorld *world, const GwGround *ground, guint max_steps)
{
  /* By GwDirection. */
  static const int offsets[] = { -ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -1 - ROW };
  guint ways = world->moves == 4 ? 0x55 : 0xff;
  guint count = flood->n_reached;

  for (guint steps = 0, i = 0; steps < max_steps && i < count; steps++)
    for (guint end = count; i < end; i++)
      {
        guint allowed = gw_ground_get_steps (ground, get_cell (flood, i)) & ways;
        int here = flood->order[i];

        /* With no branch, since a processor could not guess it. */
        for (int way = 0; way < GW_N_DIRECTIONS; way++)
          {
            int next = here + offsets[way];
            guint is_new = flood->is_open[next] & allowed >> way;

            flood->is_open[next] ^= is_new;
            flood->order[count] = next;
            count += is_new;
          }
      }
  flood->n_reached = count;
}

static GwPoint
get_place (const Flood *flood, const GwBody *body, guint i)
{
  return gw_ground_get_centre (body->ground, get_cell (flood, i));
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
  fill (&flood, world, body->ground, range >= 0 ? (guint) MIN (2 * range, MAX_AREA) : 0);
  for (guint i = 1; i < flood.n_reached; i++)
    {
      choices[n_choices] = i;
      n_choices += gw_point_distance (get_place (&flood, body, i), centre) <= range;
    }

  return get_place (&flood, body,
                    n_choices > 0 ? choices[gw_random_below (&body->agent->random, n_choices)] : 0);
}
