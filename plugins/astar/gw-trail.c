#include "gw-trail.h"

#define FIRST_CAPACITY 64
/* A guess is given up after this many dead ends for each cell of the longest trail so far. */
#define PATIENCE 8

void
gw_trail_clear (GwTrail *trail)
{
  g_clear_pointer (&trail->cells, g_free);
  trail->capacity = 0;
}

static void
begin (GwTrail *trail, GwSweep *sweep, gboolean guessing, gint64 weight)
{
  *trail = (GwTrail){ sweep, guessing, weight, .cells = trail->cells, .capacity = trail->capacity };
}

void
gw_trail_follow (GwTrail *trail, GwSweep *sweep)
{
  begin (trail, sweep, FALSE, sweep->fronts.best);
}

void
gw_trail_guess (GwTrail *trail, GwSweep *sweep)
{
  begin (trail, sweep, TRUE, gw_sweep_estimate (sweep));
}

/* A guess marks its dead ends with the ceiling. */
static void
turn_back (GwTrail *trail)
{
  GwFronts *fronts = &trail->sweep->fronts;

  if (trail->n_dead_ends++ == 0)
    gw_fronts_raise_ceiling (fronts, 0);
  trail->longest = MAX (trail->longest, trail->length);
  fronts->marks[trail->cells[--trail->length].cell][GW_FORWARDS] = fronts->ceiling;
}

static inline gboolean
may_weigh (const GwTrail *trail, guint32 cell, gint64 weight)
{
  const GwFronts *fronts = &trail->sweep->fronts;

  if (!trail->guessing)
    return fronts->marks[cell][GW_FORWARDS] == fronts->ceiling - weight;
  return gw_estimate_by_distance (&fronts->front[GW_BACKWARDS].ahead, cell) == weight &&
         (trail->n_dead_ends == 0 || fronts->marks[cell][GW_FORWARDS] != fronts->ceiling);
}

/* Goes on to the cell, if the way to it may have that weight. */
static inline gboolean
try_cell (GwTrail *trail, guint32 cell, gint64 weight, int move)
{
  if (!may_weigh (trail, cell, weight))
    return FALSE;

  if (trail->length == trail->capacity)
    {
      trail->capacity = MAX (2 * trail->capacity, FIRST_CAPACITY);
      trail->cells = g_renew (GwTrailCell, trail->cells, trail->capacity);
    }
  trail->cells[trail->length++] = (GwTrailCell){ weight, cell, 0, move };
  return TRUE;
}

/* Straight on comes first, and then ever sharper turns, which keeps the turns few. */
static inline int
choose_move (int moves, int last_move, int n_tried)
{
  int move = last_move + (n_tried % 2 != 0 ? (n_tried + 1) / 2 : moves - n_tried / 2);

  while (move >= moves)
    move -= moves;
  return move;
}

static void
step_back (GwTrail *trail)
{
  const GwWeights *weights = &trail->sweep->fronts.weights;
  const GwTerrain *terrain = trail->sweep->fronts.terrain;
  const float *costs = terrain->view->costs;
  guint moves = terrain->view->moves;
  GwTrailCell *last = &trail->cells[trail->length - 1];
  guint32 cell = last->cell;
  const int *strides =
      gw_terrain_get_strides (terrain, cell, gw_terrain_get_steps (terrain, cell, GW_BACKWARDS));

  while (last->n_tried < moves)
    {
      int move = choose_move (moves, last->move, last->n_tried++);
      guint32 other = cell + strides[move];
      gint64 weight = gw_weigh_step (weights, costs[other], costs[cell], move);

      if (other != cell && try_cell (trail, other, last->weight - weight, move))
        return;
    }

  gsize n_links;
  const GwLink *links = gw_terrain_get_links (terrain, cell, GW_BACKWARDS, &n_links);

  while (last->n_tried - moves < n_links)
    {
      const GwLink *link = &links[last->n_tried++ - moves];
      gint64 weight = gw_weigh_link (weights, link->cost);

      if (try_cell (trail, link->to, last->weight - weight, GW_DIRECTION_LINK))
        return;
    }

  turn_back (trail);
}

static void
write_legs (const GwTrail *trail, GArray *legs)
{
  const GwTerrain *terrain = trail->sweep->fronts.terrain;

  for (gsize i = trail->length - 1; i > 0; i--)
    {
      int move = trail->cells[i].move;

      if (move == GW_DIRECTION_LINK || i == 1 || trail->cells[i - 1].move != move)
        {
          GwLeg leg = { gw_terrain_get_cell (terrain, trail->cells[i - 1].cell),
                        GW_DIRECTION_LINK };

          if (move != GW_DIRECTION_LINK)
            leg.direction = gw_direction_reverse (terrain->directions[move]);
          g_array_append_val (legs, leg);
        }
    }
}

gboolean
gw_trail_advance (GwTrail *trail, gsize *budget, GArray *legs)
{
  const GwSweep *sweep = trail->sweep;

  for (; *budget > 0; --*budget)
    {
      if (trail->length > 0 && trail->cells[trail->length - 1].cell == sweep->start)
        {
          write_legs (trail, legs);
          return TRUE;
        }
      if (trail->n_dead_ends > PATIENCE * trail->longest)
        return TRUE;

      if (trail->length > 0)
        step_back (trail);
      else if (trail->n_goals_tried < sweep->n_goals)
        try_cell (trail, sweep->goals[trail->n_goals_tried++], trail->weight, 0);
      else
        return TRUE;
    }
  return FALSE;
}
