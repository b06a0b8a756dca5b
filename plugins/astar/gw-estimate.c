#include "gw-estimate.h"

#include <math.h>

/* Lengths keep this many binary places, so that round costs give exact weights. */
#define LENGTH_PRECISION 0x1p24
/* More ends, or links, than these share one box. */
#define MAX_END_TARGETS 4
#define MAX_LINK_TARGETS (GW_MAX_TARGETS - MAX_END_TARGETS)
#define MAX_LANDMARK_SHIFT 34

void
gw_weights_init (GwWeights *weights, const GwTerrain *terrain, int exponent)
{
  const GwGraphView *view = terrain->view;

  *weights = (GwWeights){ exponent, ldexp (1, exponent) };
  for (int move = 0; move < view->moves; move++)
    {
      gint64 length = (gint64) (view->lengths[terrain->directions[move]] * LENGTH_PRECISION);

      weights->half_lengths[move] = (double) length / LENGTH_PRECISION / 2 * weights->per_cost;
      weights->half_lengths[move + view->moves] = weights->half_lengths[move];
    }

  weights->straight = gw_weigh_step (weights, view->lowest_cost, view->lowest_cost, 0);
  if (view->moves == 4)
    weights->sideways = weights->straight;
  else
    weights->sideways =
        gw_weigh_step (weights, view->lowest_cost, view->lowest_cost, 1) - weights->straight;
}

static inline gint64
weigh_gap (const GwWeights *weights, const GwBox *a, const GwBox *b)
{
  int gaps[3];

#pragma GCC unroll 3
  for (guint i = 0; i < G_N_ELEMENTS (gaps); i++)
    {
      int gap = MAX (a->low[i] - b->high[i], b->low[i] - a->high[i]);

      gaps[i] = MAX (gap, 0);
    }

  int longer = MAX (gaps[0], gaps[1]), shorter = MIN (gaps[0], gaps[1]);

  return MAX (longer, gaps[2]) * weights->straight + shorter * weights->sideways;
}

static inline gint64
estimate_from_box (const GwEstimate *estimate, const GwBox *box)
{
  gint64 least = G_MAXINT64;

  for (int i = 0; i < estimate->n_targets; i++)
    {
      const GwTarget *target = &estimate->targets[i];
      gint64 weight = weigh_gap (estimate->weights, box, &target->box) + target->rest;

      least = MIN (least, weight);
    }
  return least;
}

gint64
gw_estimate_by_distance (const GwEstimate *estimate, guint32 cell)
{
  GwCell place = gw_terrain_get_place (estimate->terrain, cell);
  int third = place.x + estimate->terrain->third_axis * place.y;

  return estimate_from_box (estimate,
                            &(GwBox){ { place.x, place.y, third }, { place.x, place.y, third } });
}

static GwBox *
add_target (GwEstimate *estimate, gint64 rest)
{
  estimate->targets[estimate->n_targets] = (GwTarget){ GW_EMPTY_BOX, rest };
  return &estimate->targets[estimate->n_targets++].box;
}

/* Dijkstra's search over the links: each round adds the best that beats walking from its start. */
static void
add_each_link (GwEstimate *estimate, GwHeading heading)
{
  const GwTerrain *terrain = estimate->terrain;

  for (gsize round = 0; round < terrain->n_links; round++)
    {
      const GwLink *best = NULL;
      gint64 least = G_MAXINT64;

      for (gsize i = 0; i < terrain->n_links; i++)
        {
          const GwLink *link = &terrain->links[heading][i];
          gint64 rest = gw_weigh_link (estimate->weights, link->cost) +
                        gw_estimate_by_distance (estimate, link->to);

          if (rest < least && rest < gw_estimate_by_distance (estimate, link->from))
            {
              best = link;
              least = rest;
            }
        }
      if (best == NULL)
        return;
      gw_terrain_extend_box (terrain, add_target (estimate, least), best->from);
    }
}

static void
add_all_links (GwEstimate *estimate, GwHeading heading)
{
  const GwTerrain *terrain = estimate->terrain;
  gint64 rest = gw_weigh_link (estimate->weights, terrain->lowest_link_cost) +
                estimate_from_box (estimate, &terrain->link_starts[!heading]);

  *add_target (estimate, rest) = terrain->link_starts[heading];
}

void
gw_estimate_use_landmarks (GwEstimate *estimate, const GwLandmarkTable *table)
{
  const guint32 *ends = estimate->ends;

  estimate->shift = ilogb (table->unit) + estimate->weights->exponent;
  if (estimate->shift < 0 || estimate->shift > MAX_LANDMARK_SHIFT)
    return;

  estimate->rows = table->rows;
  estimate->least = estimate->most = table->rows[ends[0]];
  for (gsize end = 1; end < estimate->n_ends; end++)
    for (int i = 0; i < GW_N_LANDMARKS; i++)
      {
        gint32 nearness = table->rows[ends[end]].nearness[i];

        estimate->least.nearness[i] = MIN (estimate->least.nearness[i], nearness);
        estimate->most.nearness[i] = MAX (estimate->most.nearness[i], nearness);
      }
}

void
gw_estimate_init (GwEstimate *estimate,
                  const GwTerrain *terrain,
                  const GwWeights *weights,
                  const guint32 *ends,
                  gsize n_ends,
                  GwHeading heading)
{
  GwBox *box = NULL;

  estimate->terrain = terrain;
  estimate->weights = weights;
  estimate->ends = ends;
  estimate->n_ends = n_ends;
  estimate->n_targets = 0;
  estimate->rows = NULL;

  for (gsize i = 0; i < n_ends; i++)
    {
      if (i == 0 || n_ends <= MAX_END_TARGETS)
        box = add_target (estimate, 0);
      gw_terrain_extend_box (terrain, box, ends[i]);
    }

  if (terrain->n_links <= MAX_LINK_TARGETS)
    add_each_link (estimate, heading);
  else
    add_all_links (estimate, heading);
}
