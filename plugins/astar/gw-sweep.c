#include "gw-sweep.h"

#include <math.h>

/* A bucket's width in keys is a typical step's weight times 2 to this power. Wide buckets make full
 * batches; but landmarks give many cells nearly the same key, and then their order matters. */
#define BUCKET_BITS 2
#define BUCKET_BITS_WITH_LANDMARKS (-2)
/* The fronts overshoot by a bucket, which matters between ends within so many steps. */
#define NEAR 32
#define BUCKET_BITS_WHEN_NEAR 0
#define WIDEST_BUCKET_BITS 48

void
gw_sweep_aim (GwSweep *sweep, int exponent)
{
  GwFronts *fronts = &sweep->fronts;

  gw_weights_init (&fronts->weights, fronts->terrain, exponent);
  gw_estimate_init (&fronts->front[GW_FORWARDS].ahead, fronts->terrain, &fronts->weights,
                    sweep->goals, sweep->n_goals, GW_FORWARDS);
  gw_estimate_init (&fronts->front[GW_BACKWARDS].ahead, fronts->terrain, &fronts->weights,
                    &sweep->start, 1, GW_BACKWARDS);
}

gint64
gw_sweep_estimate (const GwSweep *sweep)
{
  gint64 least = G_MAXINT64;

  for (gsize i = 0; i < sweep->n_goals; i++)
    {
      gint64 weight = gw_estimate (&sweep->fronts.front[GW_BACKWARDS].ahead, sweep->goals[i]);

      least = MIN (least, weight);
    }
  return least;
}

static void
use_landmarks (GwSweep *sweep, const GwLandmarkTable *table)
{
  GwEstimate *to_goals = &sweep->fronts.front[GW_FORWARDS].ahead;
  GwEstimate *to_start = &sweep->fronts.front[GW_BACKWARDS].ahead;
  gint64 by_distance = gw_estimate_by_distance (to_goals, sweep->start);

  gw_estimate_use_landmarks (to_goals, table);
  gw_estimate_use_landmarks (to_start, table);

  /* Where distance says so little, it is not worth working out. */
  if (to_goals->rows != NULL &&
      gw_estimate_by_landmarks (to_goals, sweep->start) > by_distance + by_distance / 4)
    to_goals->n_targets = to_start->n_targets = 0;
}

/* Whether goals lie all round it, so that no path ends there. */
static gboolean
is_inner_goal (const GwFronts *fronts, guint32 cell)
{
  const GwTerrain *terrain = fronts->terrain;
  const int *strides =
      gw_terrain_get_strides (terrain, cell, gw_terrain_get_steps (terrain, cell, GW_BACKWARDS));
  gsize n_links;

  for (int move = 0; move < terrain->view->moves; move++)
    if (fronts->marks[cell + strides[move]][GW_BACKWARDS] != fronts->ceiling)
      return FALSE;
  gw_terrain_get_links (terrain, cell, GW_BACKWARDS, &n_links);
  return n_links == 0;
}

static int
choose_bucket_bits (const GwSweep *sweep, gboolean has_landmarks)
{
  const GwFronts *fronts = &sweep->fronts;
  int bits = ilogbf (fronts->terrain->typical_cost) + fronts->weights.exponent;

  if (has_landmarks)
    bits += BUCKET_BITS_WITH_LANDMARKS;
  else if (gw_estimate (&fronts->front[GW_FORWARDS].ahead, sweep->start) <
           NEAR * fronts->weights.straight)
    bits += BUCKET_BITS_WHEN_NEAR;
  else
    bits += BUCKET_BITS;
  return CLAMP (bits, 0, WIDEST_BUCKET_BITS);
}

void
gw_sweep_begin (GwSweep *sweep, const GwLandmarkTable *table, gint64 span)
{
  GwFronts *fronts = &sweep->fronts;
  int bits = choose_bucket_bits (sweep, table != NULL);

  sweep->has_met = FALSE;
  sweep->n_expanded = 0;
  sweep->span = fronts->best = span;
  g_array_set_size (fronts->meetings, 0);
  gw_fronts_raise_ceiling (fronts, span);
  if (table != NULL)
    use_landmarks (sweep, table);

  gw_buckets_reset (&fronts->front[GW_FORWARDS].open,
                    gw_estimate (&fronts->front[GW_FORWARDS].ahead, sweep->start), bits);
  gw_buckets_reset (&fronts->front[GW_BACKWARDS].open, gw_sweep_estimate (sweep), bits);
  fronts->front[GW_FORWARDS].n_open = fronts->front[GW_BACKWARDS].n_open = 0;

  gw_fronts_open (fronts, GW_FORWARDS, sweep->start, fronts->ceiling);
  for (gsize i = 0; i < sweep->n_goals; i++)
    fronts->marks[sweep->goals[i]][GW_BACKWARDS] = fronts->ceiling;
  for (gsize i = 0; i < sweep->n_goals; i++)
    if (!is_inner_goal (fronts, sweep->goals[i]))
      gw_fronts_open (fronts, GW_BACKWARDS, sweep->goals[i], fronts->ceiling);
}

static gint64
get_floor (const GwSweep *sweep, GwHeading heading)
{
  return gw_buckets_get_floor (&sweep->fronts.front[heading].open);
}

/* A cell's two keys add up to twice the weight of the best path through it. So once the floors add
 * up to more than that, one front or the other is done with it. */
static gboolean
advance_fronts (GwSweep *sweep, gsize *budget)
{
  GwFronts *fronts = &sweep->fronts;

  while (*budget > 0)
    {
      /* The shorter front gains ground for less work. */
      GwHeading heading = fronts->front[GW_BACKWARDS].n_open < fronts->front[GW_FORWARDS].n_open;
      gsize count;
      const GwBucketEntry *entries =
          gw_buckets_take (&fronts->front[heading].open, *budget, &count);

      if (entries == NULL ||
          get_floor (sweep, GW_FORWARDS) > 2 * fronts->best - get_floor (sweep, GW_BACKWARDS))
        return TRUE;

      count = gw_fronts_expand (fronts, heading, entries, count);
      sweep->n_expanded += count;
      *budget -= count;
    }
  return FALSE;
}

/* If the cell is next on a cheapest path. Its backward mark goes, so that it is taken only once. */
static inline void
carry_to (GwFronts *fronts, guint32 cell, gint64 mark)
{
  gint64 *marks = fronts->marks[cell];

  if (fronts->ceiling - marks[GW_BACKWARDS] != fronts->best - (fronts->ceiling - mark))
    return;
  marks[GW_FORWARDS] = mark;
  marks[GW_BACKWARDS] = 0;
  g_array_append_val (fronts->meetings, cell);
}

/* Takes the forward marks a step further, over the ground that the other front has covered. */
static void
carry_on (GwFronts *fronts)
{
  const GwTerrain *terrain = fronts->terrain;
  const float *costs = terrain->view->costs;
  guint32 cell = g_array_index (fronts->meetings, guint32, --fronts->meetings->len);
  gint64 mark = fronts->marks[cell][GW_FORWARDS];
  const int *strides = gw_terrain_get_strides (terrain, cell, terrain->view->steps[cell]);
  gsize n_links;
  const GwLink *links = gw_terrain_get_links (terrain, cell, GW_FORWARDS, &n_links);

  for (int move = 0; move < terrain->view->moves; move++)
    {
      guint32 next = cell + strides[move];

      carry_to (fronts, next,
                mark - gw_weigh_step (&fronts->weights, costs[cell], costs[next], move));
    }
  for (gsize i = 0; i < n_links; i++)
    carry_to (fronts, links[i].to, mark - gw_weigh_link (&fronts->weights, links[i].cost));
}

gboolean
gw_sweep_advance (GwSweep *sweep, gsize *budget)
{
  GArray *meetings = sweep->fronts.meetings;

  if (!sweep->has_met)
    {
      if (!advance_fronts (sweep, budget))
        return FALSE;
      sweep->has_met = meetings->len > 0;
    }

  for (; *budget > 0 && meetings->len > 0; --*budget)
    carry_on (&sweep->fronts);
  return meetings->len == 0;
}

gboolean
gw_sweep_was_cramped (const GwSweep *sweep)
{
  const GwFronts *fronts = &sweep->fronts;
  const GwGraphView *view = fronts->terrain->view;
  gint64 floor = MAX (get_floor (sweep, GW_FORWARDS), get_floor (sweep, GW_BACKWARDS));
  gint64 width = G_GINT64_CONSTANT (1) << fronts->front[GW_FORWARDS].open.shift;
  double dearest = 2.0 * view->highest_cost;

  for (gsize i = 0; i < view->n_links; i++)
    dearest = MAX (dearest, view->links[i].cost);

  /* No cell's weight is above its key. Could a step from one have passed the span? */
  return floor + width >= sweep->span - gw_weigh_link (&fronts->weights, dearest);
}
