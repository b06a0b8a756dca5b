/* A cell-by-cell search loses most of its time to mispredicted branches and to waiting for memory.
 * So cells go through it in batches, a stage at a time, and no stage branches on what it finds. */

#include "gw-front.h"

#include <string.h>

#define HIGHEST_CEILING (G_GINT64_CONSTANT (1) << 62)
#define MAX_OFFERS (GW_BATCH_SIZE * GW_N_DIRECTIONS)

/* The way onwards from a cell fans out over some moves in a row. The others lead to its parent, or
 * to the parent's neighbours, which that has reached more cheaply. In the buckets a cell comes with
 * the first move of its fan, in the lowest bits. */
#define FAN_BITS 3
#define FAN_MASK 7
#define WIDE_FAN 5
#define NARROW_FAN 3

typedef struct
{
  guint32 fans[GW_BATCH_SIZE];
  gsize n_fans;

  /* By fan and move. */
  const int *strides[GW_BATCH_SIZE];
  gint64 offers[MAX_OFFERS];
  guint8 gains[GW_BATCH_SIZE]; /* a bit for each offer that was taken */

  guint32 gained_fans[MAX_OFFERS];
  gint64 gained_marks[MAX_OFFERS];
  gint64 leanings[MAX_OFFERS]; /* the estimate ahead less that behind */
  gsize n_gained;
} Batch;

void
gw_fronts_init (GwFronts *fronts, const GwTerrain *terrain)
{
  *fronts = (GwFronts){ terrain, .meetings = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  for (guint byte = 0; byte <= G_MAXUINT8; byte++)
    for (guint bits = byte; bits != 0; bits &= bits - 1)
      fronts->set_bits[byte][fronts->n_set_bits[byte]++] = __builtin_ctz (bits);
}

void
gw_fronts_clear (GwFronts *fronts)
{
  gw_buckets_clear (&fronts->front[GW_FORWARDS].open);
  gw_buckets_clear (&fronts->front[GW_BACKWARDS].open);
  g_clear_pointer (&fronts->memory, g_free);
  g_clear_pointer (&fronts->meetings, g_array_unref);
}

void
gw_fronts_raise_ceiling (GwFronts *fronts, gint64 span)
{
  if (fronts->marks == NULL || fronts->ceiling > HIGHEST_CEILING)
    {
      g_free (fronts->memory);
      fronts->marks = gw_terrain_allocate (fronts->terrain, sizeof (GwMarks), &fronts->memory);
      fronts->ceiling = 0;
    }
  fronts->ceiling += span + 1;
}

/* Two marks with one check cost a needless expansion at worst. Round costs have dull low bits. */
static inline guint32
get_check (gint64 mark)
{
  return (guint32) (mark >> 4);
}

static inline gint64
get_leaning (const GwFronts *fronts, GwHeading heading, guint32 cell)
{
  return gw_estimate (&fronts->front[heading].ahead, cell) -
         gw_estimate (&fronts->front[!heading].ahead, cell);
}

void
gw_fronts_open (GwFronts *fronts, GwHeading heading, guint32 cell, gint64 mark)
{
  GwFront *front = &fronts->front[heading];
  gint64 key = 2 * (fronts->ceiling - mark) + get_leaning (fronts, heading, cell);

  fronts->marks[cell][heading] = mark;
  gw_buckets_add (&front->open, key, cell << FAN_BITS, get_check (mark));
  gw_buckets_add (&front->open, key, cell << FAN_BITS | fronts->terrain->view->moves / 2,
                  get_check (mark));
  front->n_open += 2;
}

static void
note_meeting (GwFronts *fronts, guint32 cell, gint64 weight)
{
  if (weight < fronts->best)
    g_array_set_size (fronts->meetings, 0);
  fronts->best = weight;
  g_array_append_val (fronts->meetings, cell);
}

static inline void
pick_live (GwFronts *fronts,
           GwHeading heading,
           const GwBucketEntry *entries,
           gsize n_entries,
           Batch *batch)
{
  guint8 live[GW_BATCH_SIZE];
  gsize n_fans = 0;

  for (gsize i = 0; i < n_entries; i++)
    {
      const gint64 *marks = fronts->marks[entries[i].cell >> FAN_BITS];
      guint64 weight = 2 * (guint64) fronts->ceiling - marks[0] - marks[1];

      live[i] = get_check (marks[heading]) == entries[i].check;
      if (G_UNLIKELY (weight <= (guint64) fronts->best))
        note_meeting (fronts, entries[i].cell >> FAN_BITS, (gint64) weight);
    }
  for (gsize i = 0; i < n_entries; i++)
    {
      batch->fans[n_fans] = entries[i].cell;
      n_fans += live[i];
    }
  batch->n_fans = n_fans;
}

/* A full fan is for closed sides, and for steps so heavy that they must be capped. */
GW_SPECIALISED void
make_offers (GwFronts *fronts, GwHeading heading, Batch *batch, int fan, gboolean is_square)
{
  const GwTerrain *terrain = fronts->terrain;
  const guint8 *all_steps = terrain->view->steps;
  const float *all_costs = terrain->view->costs;
  GwMarks *all_marks = fronts->marks;

  for (gsize i = 0, n_fans = batch->n_fans; i < n_fans; i++)
    {
      guint32 cell = batch->fans[i] >> FAN_BITS, first = batch->fans[i] & FAN_MASK;
      guint steps =
          fan == GW_N_DIRECTIONS ? gw_terrain_get_steps (terrain, cell, heading) : all_steps[cell];
      const int *strides =
          &terrain->strides[is_square ? 0 : gw_terrain_get_parity (terrain, cell)][steps][first];
      const double *half_lengths = &fronts->weights.half_lengths[first];
      const float *costs = &all_costs[cell];
      gint64 *marks = &all_marks[cell][heading], mark = *marks;
      double cost = *costs;
      guint gains = 0;

#pragma GCC unroll 8
      for (int move = fan - 1; move >= 0; move--)
        {
          gssize stride = strides[move];
          double scaled = (cost + costs[stride]) * half_lengths[move];
          gint64 offer =
              fan == GW_N_DIRECTIONS ? mark - gw_weigh (scaled) : mark - 1 - (gint64) scaled;
          gint64 old = marks[2 * stride];

          batch->offers[i * GW_N_DIRECTIONS + move] = offer;
          marks[2 * stride] = MAX (old, offer);
          gains += gains + (guint) ((guint64) (old - offer) >> 63);
        }
      batch->strides[i] = strides;
      batch->gains[i] = gains;
    }
}

GW_SPECIALISED void
gather_gains (const GwFronts *fronts, Batch *batch, int fan)
{
  const GwTerrain *terrain = fronts->terrain;
  guint moves = terrain->view->moves;
  guint8 offers[MAX_OFFERS + 8];
  gsize n_gained = 0;

  /* Eight bytes at once, of which the next fan's overwrite those that were not needed. */
  for (gsize i = 0; i < batch->n_fans; i++)
    {
      guint64 eight;

      memcpy (&eight, fronts->set_bits[batch->gains[i]], sizeof eight);
      eight += i * G_GUINT64_CONSTANT (0x0808080808080808);
      memcpy (&offers[n_gained], &eight, sizeof eight);
      n_gained += fronts->n_set_bits[batch->gains[i]];
    }

  for (gsize i = 0; i < n_gained; i++)
    {
      guint from = offers[i] / GW_N_DIRECTIONS, move = offers[i] % GW_N_DIRECTIONS;
      guint32 cell = (batch->fans[from] >> FAN_BITS) + batch->strides[from][move];
      guint first = 0;

      if (fan == WIDE_FAN)
        first = (batch->fans[from] + move - fan / 2) & FAN_MASK;
      else if (fan == NARROW_FAN)
        first = ((batch->fans[from] & FAN_MASK) + move + moves - fan / 2) % moves;
      batch->gained_fans[i] = cell << FAN_BITS | first;
      batch->gained_marks[i] = batch->offers[offers[i]];
    }
  batch->n_gained = n_gained;
}

GW_SPECIALISED void
relax (GwFronts *fronts, GwHeading heading, Batch *batch, int fan, gboolean is_square)
{
  make_offers (fronts, heading, batch, fan, is_square);
  gather_gains (fronts, batch, fan);
}

static inline gint64
weigh_distance (const GwWeights *weights, GwCell cell, const GwEstimate *estimate)
{
  const int *end = estimate->targets[0].box.low;
  int dx = ABS (cell.x - end[0]), dy = ABS (cell.y - end[1]);

  return MAX (dx, dy) * weights->straight + MIN (dx, dy) * weights->sideways;
}

/* get_leaning(), cut down for one goal, and for distances on a square grid without links. */
GW_SPECIALISED void
lean (const GwFronts *fronts,
      GwHeading heading,
      Batch *batch,
      gboolean by_distance,
      gboolean by_landmarks)
{
  const GwEstimate *ahead = &fronts->front[heading].ahead, *behind = &fronts->front[!heading].ahead;
  const GwLandmarkRow ends[2] = { ahead->least, behind->least }, *rows = ahead->rows;
  int shift = by_landmarks ? ahead->shift : 0;

  for (gsize i = 0; i < batch->n_gained; i++)
    {
      guint32 index = batch->gained_fans[i] >> FAN_BITS;
      gint64 to_go = 0, gone = 0;

      if (by_landmarks)
        {
          to_go = (gint64) gw_landmark_rows_bound (&rows[index], &ends[0]) << shift;
          gone = (gint64) gw_landmark_rows_bound (&rows[index], &ends[1]) << shift;
        }
      if (by_distance)
        {
          GwCell cell = gw_terrain_get_cell (fronts->terrain, index);
          gint64 distance_to_go = weigh_distance (&fronts->weights, cell, ahead);
          gint64 distance_gone = weigh_distance (&fronts->weights, cell, behind);

          to_go = by_landmarks ? MAX (to_go, distance_to_go) : distance_to_go;
          gone = by_landmarks ? MAX (gone, distance_gone) : distance_gone;
        }
      batch->leanings[i] = to_go - gone;
    }
}

static inline void
find_leanings (const GwFronts *fronts, GwHeading heading, Batch *batch)
{
  const GwEstimate *to_goals = &fronts->front[GW_FORWARDS].ahead;
  gboolean is_plain = fronts->terrain->view->layout == GW_GRID_LAYOUT_SQUARE &&
                      to_goals->n_targets == 1 && fronts->front[GW_BACKWARDS].ahead.n_targets == 1;

  if (to_goals->n_ends == 1 && to_goals->n_targets == 0)
    lean (fronts, heading, batch, FALSE, TRUE);
  else if (to_goals->n_ends == 1 && is_plain && to_goals->rows != NULL)
    lean (fronts, heading, batch, TRUE, TRUE);
  else if (to_goals->n_ends == 1 && is_plain)
    lean (fronts, heading, batch, TRUE, FALSE);
  else
    for (gsize i = 0; i < batch->n_gained; i++)
      batch->leanings[i] = get_leaning (fronts, heading, batch->gained_fans[i] >> FAN_BITS);
}

/* What it will take to expand them. */
GW_SPECIALISED void
fetch_surroundings (const GwFronts *fronts, const guint32 *fans, gsize n_fans)
{
  const GwTerrain *terrain = fronts->terrain;
  const GwGraphView *view = terrain->view;
  const GwLandmarkRow *rows = fronts->front[GW_FORWARDS].ahead.rows;

  for (gsize i = 0; i < n_fans; i++)
    {
      guint32 cell = fans[i] >> FAN_BITS;

      if (rows != NULL)
        gw_terrain_fetch_column (terrain, rows, sizeof *rows, cell);
      gw_terrain_fetch_column (terrain, fronts->marks, sizeof (GwMarks), cell);
      gw_terrain_fetch_column (terrain, view->costs, sizeof (float), cell);
      __builtin_prefetch (&view->steps[cell]);
    }
}

static inline void
open_gains (GwFronts *fronts, GwHeading heading, const Batch *batch)
{
  GwFront *front = &fronts->front[heading];
  gint64 ceiling = fronts->ceiling;

  for (gsize i = 0; i < batch->n_gained; i++)
    gw_buckets_add (&front->open, 2 * (ceiling - batch->gained_marks[i]) + batch->leanings[i],
                    batch->gained_fans[i], get_check (batch->gained_marks[i]));
  front->n_open += batch->n_gained;
}

static void
follow_links (GwFronts *fronts, GwHeading heading, guint32 cell)
{
  gsize n_links;
  const GwLink *links = gw_terrain_get_links (fronts->terrain, cell, heading, &n_links);

  for (gsize i = 0; i < n_links; i++)
    {
      gint64 offer = fronts->marks[cell][heading] - gw_weigh_link (&fronts->weights, links[i].cost);

      if (offer > fronts->marks[links[i].to][heading])
        gw_fronts_open (fronts, heading, links[i].to, offer);
    }
}

gsize
gw_fronts_expand (GwFronts *fronts,
                  GwHeading heading,
                  const GwBucketEntry *entries,
                  gsize n_entries)
{
  const GwGraphView *view = fronts->terrain->view;
  Batch batch;

  fronts->front[heading].n_open -= n_entries;
  pick_live (fronts, heading, entries, n_entries, &batch);

  if (view->has_closed_sides || 2 * fronts->weights.per_cost * view->highest_cost >= GW_HEAVIEST)
    relax (fronts, heading, &batch, GW_N_DIRECTIONS, FALSE);
  else if (view->moves < 8)
    relax (fronts, heading, &batch, NARROW_FAN, FALSE);
  else if (view->layout == GW_GRID_LAYOUT_SQUARE)
    relax (fronts, heading, &batch, WIDE_FAN, TRUE);
  else
    relax (fronts, heading, &batch, WIDE_FAN, FALSE);

  fetch_surroundings (fronts, batch.gained_fans, batch.n_gained);
  find_leanings (fronts, heading, &batch);
  open_gains (fronts, heading, &batch);

  for (gsize i = 0; view->n_links > 0 && i < batch.n_fans; i++)
    follow_links (fronts, heading, batch.fans[i] >> FAN_BITS);
  return batch.n_fans;
}
