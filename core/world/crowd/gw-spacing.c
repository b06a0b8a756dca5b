/* Easing apart the agents that overlap. */

#include "world/crowd/gw-crowd-private.h"
#include "world/gw-prefetch.h"

#include <gridwit/maths.h>

/* An overlap of this many cells is left alone, so that a crowd comes to rest. */
#define SLACK 0.01
#define MAX_SKEW 0.2
/* Turning by this again and again spreads directions evenly. */
#define GOLDEN_ANGLE 2.399963229728653
/* How far one looks for a cell of its own. */
#define SEARCH_REACH 8
#define SEARCH_SIDE (2 * SEARCH_REACH + 1)

static gboolean
keeps_apart (const GwBody *body)
{
  return body != NULL && body->presence.is_walker && body->keeps_apart;
}

static gboolean
is_walking (const GwWorld *world, const GwBody *body)
{
  return body->presence.last_step == world->ticks;
}

/* One that stands where it chose to keeps that place against all who come later. */
static gboolean
stands_firm (const GwWorld *world, const GwBody *body, const GwBody *other)
{
  guint64 own = body->presence.last_step, others = other->presence.last_step;

  if (body->speed == 0)
    return TRUE;
  if (is_walking (world, body) || other->speed == 0)
    return FALSE;
  return is_walking (world, other) ||
         (!body->presence.is_eased && (own < others || (own == others && body->id < other->id)));
}

static void
note_easing (GwBody *body)
{
  if (!body->presence.is_eased)
    body->presence.rest = body->position;
  body->presence.is_eased = TRUE;
}

/* One that walks into another is also turned aside, so that it goes round. */
static GwPoint
deflect (const GwBody *body, GwPoint away)
{
  GwPoint right = { -body->facing.y, body->facing.x };
  double against = -(away.x * body->facing.x + away.y * body->facing.y);
  gboolean is_on_left = away.x * right.x + away.y * right.y < -GW_TOLERANCE;

  if (against <= 0)
    return away;
  away = gw_point_add (away, gw_point_scale (right, is_on_left ? -against : against));
  return gw_point_scale (away, 1 / gw_point_length (away));
}

static void
push (GwWorld *world, GwBody *body, GwPoint away, double length)
{
  if (is_walking (world, body))
    away = deflect (body, away);
  note_easing (body);
  gw_body_slide (world, body, gw_point_scale (away, MIN (length, body->speed / world->tick_rate)));
  gw_crowd_follow (body);
}

/* Each pair pushes a little askew, in its own way, so that a row that is pressed together buckles.
 */
static GwPoint
skew (GwPoint way, const GwBody *a, const GwBody *b)
{
  double share = MAX_SKEW * ((double) ((a->id * 5 + b->id * 3) % 8) / 3.5 - 1);

  return (GwPoint){ way.x - way.y * share, way.y + way.x * share };
}

static void
ease_apart (GwWorld *world, GwBody *a, GwBody *b)
{
  double distance = gw_point_distance (a->position, b->position);
  double overlap = a->radius + b->radius - distance;
  gboolean a_yields = !stands_firm (world, a, b), b_yields = !stands_firm (world, b, a);
  GwPoint way;

  if (overlap <= SLACK)
    return;

  if (distance > GW_TOLERANCE)
    way = skew (gw_point_scale (gw_point_subtract (b->position, a->position), 1 / distance), a, b);
  else
    way = (GwPoint){ gw_cos (b->id * GOLDEN_ANGLE), gw_sin (b->id * GOLDEN_ANGLE) };
  if (a_yields)
    push (world, a, gw_point_scale (way, -1), b_yields ? overlap / 2 : overlap);
  if (b_yields)
    push (world, b, way, a_yields ? overlap / 2 : overlap);
}

/* Where one that goes cell by cell stands, or will when it ends its step. */
static GwCell
get_next_cell (const GwBody *body)
{
  const GwWalk *walk = &body->walk;

  return gw_walk_has_cells_ahead (walk) ? walk->ahead : gw_body_get_cell (body);
}

static gboolean
is_taken (const GwWorld *world, const GwGround *ground, GwCell cell)
{
  GwPoint centre = gw_ground_get_centre (ground, cell);
  const GwPointIndex *index = world->crowd->actor_places;
  GwBucketRange buckets = gw_point_index_cover (index, centre, (GwPoint){ 1, 1 });

  GW_FOR_EACH_ENTRY (entry, index, buckets)
    {
      const GwBody *body = gw_world_get_body (world, entry->object);

      if (keeps_apart (body) && !is_walking (world, body) &&
          gw_point_distance (entry->place, centre) <= 1 &&
          gw_cell_equal (get_next_cell (body), cell))
        return TRUE;
    }
  return FALSE;
}

/* The first step of the shortest way, in straight steps, to a cell that nobody has taken. */
static gboolean
find_vacancy (const GwWorld *world, const GwBody *body, GwCell *step)
{
  const GwCell *offsets = gw_direction_get_offsets ();
  GwCell start = gw_body_get_cell (body);
  gboolean seen[SEARCH_SIDE][SEARCH_SIDE] = { [SEARCH_REACH][SEARCH_REACH] = TRUE };
  GwCell cells[SEARCH_SIDE * SEARCH_SIDE], firsts[SEARCH_SIDE * SEARCH_SIDE];
  guint n_cells = 1;

  cells[0] = start;
  for (guint i = 0; i < n_cells; i++)
    for (int way = 0; way < GW_N_DIRECTIONS; way += 2)
      {
        GwCell cell = { cells[i].x + offsets[way].x, cells[i].y + offsets[way].y };
        int dx = cell.x - start.x, dy = cell.y - start.y;

        if (!(gw_ground_get_steps (body->ground, cells[i]) >> way & 1) || ABS (dx) > SEARCH_REACH ||
            ABS (dy) > SEARCH_REACH || seen[dy + SEARCH_REACH][dx + SEARCH_REACH])
          continue;

        *step = i == 0 ? cell : firsts[i];
        if (!is_taken (world, body->ground, cell))
          return TRUE;
        seen[dy + SEARCH_REACH][dx + SEARCH_REACH] = TRUE;
        firsts[n_cells] = *step;
        cells[n_cells++] = cell;
      }
  return FALSE;
}

static gboolean
is_at_rest (const GwWorld *world, const GwBody *body)
{
  return !is_walking (world, body) && !gw_walk_has_cells_ahead (&body->walk);
}

static void
step_aside (GwWorld *world, GwBody *a, GwBody *b)
{
  GwBody *yielder = stands_firm (world, b, a) ? a : b;
  double seconds = 1.0 / world->tick_rate;
  GwCell step;

  if (!is_at_rest (world, a) || !is_at_rest (world, b) || yielder->speed == 0 ||
      !gw_cell_equal (gw_body_get_cell (a), gw_body_get_cell (b)) ||
      !find_vacancy (world, yielder, &step))
    return;

  note_easing (yielder);
  gw_body_aim_at_cell (yielder, step);
  /* It sets off at once, since stopping an action cancels a step that has not begun. */
  gw_body_take_step (yielder, &seconds);
  gw_crowd_follow (yielder);
}

void
gw_crowd_keep_apart (GwWorld *world)
{
  const GArray *touches = world->crowd->touches.held;

  for (guint i = 0; i < touches->len; i++)
    {
      GwBody *a = gw_world_get_body (world, GW_PAIR_FIRST (g_array_index (touches, GwPair, i)));
      GwBody *b = gw_world_get_body (world, GW_PAIR_SECOND (g_array_index (touches, GwPair, i)));

      gw_prefetch_pairs (world, touches, i);
      if (!keeps_apart (a) || !keeps_apart (b))
        continue;
      if (world->cell_by_cell)
        step_aside (world, a, b);
      else
        ease_apart (world, a, b);
    }
}

gboolean
gw_body_has_made_room_at (const GwBody *body, GwPoint place)
{
  return body->presence.is_eased &&
         gw_cell_equal (gw_ground_get_cell (body->ground, body->presence.rest),
                        gw_ground_get_cell (body->ground, place));
}
