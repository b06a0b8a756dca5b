#include "gw-flood.h"

#include "gw-buckets.h"

#include <math.h>

/* Wiping this many cells counts as expanding one. */
#define WIPES_PER_EXPANSION 16
/* A bucket is no wider than a typical step, so nearly every cell is expanded once. */
#define BUCKET_BITS 4
#define HIGHEST_KEY 0x1p62

struct GwFlood
{
  const GwTerrain *terrain;
  const guint32 *sources;
  gsize n_sources;
  GwHeading heading;
  double *costs;
  guint32 *next;

  double keys_per_cost;
  double half_lengths[GW_N_DIRECTIONS]; /* of each move */
  guint32 n_wiped;
  GwBuckets open;
};

GwFlood *
gw_flood_new (const GwTerrain *terrain,
              const guint32 *sources,
              gsize n_sources,
              GwHeading heading,
              double *costs,
              guint32 *next)
{
  GwFlood *flood = g_new (GwFlood, 1);

  *flood = (GwFlood){ terrain, sources, n_sources, heading, costs, next };
  flood->keys_per_cost = ldexp (1, BUCKET_BITS - ilogbf (terrain->typical_cost));
  for (int move = 0; move < terrain->view->moves; move++)
    flood->half_lengths[move] = terrain->view->lengths[terrain->directions[move]] / 2;
  gw_buckets_reset (&flood->open, 0, BUCKET_BITS);
  return flood;
}

void
gw_flood_free (GwFlood *flood)
{
  gw_buckets_clear (&flood->open);
  g_free (flood);
}

static inline gint64
get_key (const GwFlood *flood, double cost)
{
  return (gint64) MIN (cost * flood->keys_per_cost, HIGHEST_KEY);
}

static inline void
reach (GwFlood *flood, guint32 cell, guint32 from, double cost)
{
  flood->costs[cell] = cost;
  flood->next[cell] = from;
  gw_buckets_add (&flood->open, get_key (flood, cost), cell, from);
}

/* Returns what is left of the budget. */
static gsize
wipe (GwFlood *flood, gsize budget)
{
  guint32 n_cells = flood->terrain->n_cells;
  gsize spent = MIN (budget, (n_cells - flood->n_wiped) / WIPES_PER_EXPANSION + 1);
  guint32 end = MIN (n_cells, flood->n_wiped + spent * WIPES_PER_EXPANSION);

  for (guint32 cell = flood->n_wiped; cell < end; cell++)
    {
      flood->costs[cell] = INFINITY;
      flood->next[cell] = cell;
    }
  flood->n_wiped = end;

  for (gsize i = 0; end == n_cells && i < flood->n_sources; i++)
    reach (flood, flood->sources[i], flood->sources[i], 0);
  return budget - spent;
}

static void
expand (GwFlood *flood, guint32 cell)
{
  const GwTerrain *terrain = flood->terrain;
  const float *ground = terrain->view->costs + cell;
  const double *costs = flood->costs + cell;
  const int *strides =
      gw_terrain_get_strides (terrain, cell, gw_terrain_get_steps (terrain, cell, flood->heading));
  double offers[GW_N_DIRECTIONS];
  guint improved = 0;
  gsize n_links;
  const GwLink *links = gw_terrain_get_links (terrain, cell, flood->heading, &n_links);

  /* Which neighbours gain cannot be predicted, so they are gathered without a branch. */
#pragma GCC unroll 8
  for (int move = 0; move < GW_N_DIRECTIONS; move++)
    {
      offers[move] =
          *costs + ((double) *ground + ground[strides[move]]) * flood->half_lengths[move];
      improved |= (guint) (offers[move] < costs[strides[move]]) << move;
    }
  for (improved &= (1U << terrain->view->moves) - 1; improved != 0; improved &= improved - 1)
    reach (flood, cell + strides[__builtin_ctz (improved)], cell, offers[__builtin_ctz (improved)]);

  for (gsize i = 0; i < n_links; i++)
    {
      double cost = MIN (*costs + links[i].cost, G_MAXDOUBLE);

      if (cost < flood->costs[links[i].to])
        reach (flood, links[i].to, cell, cost);
    }
}

gboolean
gw_flood_advance (GwFlood *flood, gsize budget)
{
  const GwTerrain *terrain = flood->terrain;
  gsize n_entries;

  if (flood->n_wiped < terrain->n_cells)
    budget = wipe (flood, budget);

  for (; budget > 0; budget -= n_entries)
    {
      const GwBucketEntry *entries = gw_buckets_take (&flood->open, budget, &n_entries);

      if (entries == NULL)
        return TRUE;
      for (gsize i = 0; i < n_entries; i++)
        {
          gw_terrain_fetch_column (terrain, terrain->view->costs, sizeof (float), entries[i].cell);
          gw_terrain_fetch_column (terrain, flood->costs, sizeof (double), entries[i].cell);
          gw_terrain_fetch_column (terrain, flood->next, sizeof (guint32), entries[i].cell);
        }
      for (gsize i = 0; i < n_entries; i++)
        if (flood->next[entries[i].cell] == entries[i].check)
          expand (flood, entries[i].cell);
    }
  return FALSE;
}
