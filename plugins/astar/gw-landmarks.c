/* Building and mending are one operation: bring a cell nearer, and spread that to its neighbours
 * until no step breaks the table's promise. Steps and links count both ways, if they lead either.
 * New walls and higher costs break nothing; they only make the bounds less sharp. */

#include "gw-landmarks.h"

#include "gw-buckets.h"

#include <math.h>

/* A typical step is 2 to this power of units, and so is a bucket. */
#define STEP_BITS 8
/* Steps are rounded down, and a diagonal is shorter than any search takes it to be. */
#define DIAGONAL 1.4142135
/* A region with fewer cells is searched in no time anyway. */
#define SMALL_REGION 256
/* Looking at this many cells for a new region counts as expanding one. */
#define LOOKS_PER_EXPANSION 8
/* Searches without a table give it one part in this many of their work; less while edits keep
 * coming, since it may then never catch up. */
#define SHARE 4
#define SHARE_AMID_EDITS 32
/* A table spares a search about this many times the work that is left to it. */
#define GAIN 6
/* So that no one search waits long for a table to be mended. */
#define MAX_SAVINGS (1 << 19)
/* Once the map has been edited, a table is made afresh after this much searching for each cell. */
#define LIFETIME 256

struct GwLandmarks
{
  const GwTerrain *terrain;
  guint64 revision;
  GwLandmarkTable table;
  gpointer memory;
  gboolean ready; /* atomic */

  GMutex lock;      /* on all that follows */
  gboolean edited;  /* since the table was begun */
  gsize work;       /* of searches with no table, or an edited one */
  gsize quiet_work; /* since the last edit */
  gsize savings;

  double half_lengths[GW_N_DIRECTIONS]; /* of each move, in units for each cost */
  GwBuckets open;
  int landmark; /* whose nearness is spreading */

  guint32 n_looked_at;
  int n_placed; /* in the region at hand; 0 between regions */
  gsize region_size;
  guint32 farthest;
  float least_crowding;

  GArray *spoilt; /* cells beside which the promise may be broken */
  guint n_mended[GW_N_LANDMARKS];
};

GwLandmarks *
gw_landmarks_new (const GwTerrain *terrain)
{
  GwLandmarks *landmarks = g_new0 (GwLandmarks, 1);

  landmarks->terrain = terrain;
  landmarks->spoilt = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_mutex_init (&landmarks->lock);
  return landmarks;
}

void
gw_landmarks_free (GwLandmarks *landmarks)
{
  gw_buckets_clear (&landmarks->open);
  g_array_unref (landmarks->spoilt);
  g_mutex_clear (&landmarks->lock);
  g_free (landmarks->memory);
  g_free (landmarks);
}

static void
forget_spoilt (GwLandmarks *landmarks)
{
  g_array_set_size (landmarks->spoilt, 0);
  for (int i = 0; i < GW_N_LANDMARKS; i++)
    landmarks->n_mended[i] = 0;
}

static void
begin_table (GwLandmarks *landmarks)
{
  const GwTerrain *terrain = landmarks->terrain;
  GwLandmarkTable *table = &landmarks->table;

  table->rows = gw_terrain_allocate (terrain, sizeof (GwLandmarkRow), &landmarks->memory);
  table->unit = ldexp (1, ilogbf (terrain->typical_cost) - STEP_BITS);
  for (int move = 0; move < terrain->view->moves; move++)
    landmarks->half_lengths[move] =
        MIN (terrain->view->lengths[terrain->directions[move]], DIAGONAL) / 2 / table->unit;

  gw_buckets_reset (&landmarks->open, 0, STEP_BITS);
  forget_spoilt (landmarks);
  landmarks->n_looked_at = 0;
  landmarks->n_placed = 0;
  landmarks->edited = FALSE;
}

static void
drop_table (GwLandmarks *landmarks)
{
  g_clear_pointer (&landmarks->memory, g_free);
  landmarks->table.rows = NULL;
  landmarks->work = landmarks->savings = 0;
  g_atomic_int_set (&landmarks->ready, FALSE);
}

static inline gint32
round_down (double units)
{
  return (gint32) MIN (units, GW_LANDMARK_REACH);
}

static inline gint32
weigh_step (const GwLandmarks *landmarks, const float *ground, gssize stride, int move)
{
  return round_down (((double) *ground + ground[stride]) * landmarks->half_lengths[move]);
}

static inline const int *
get_strides (const GwTerrain *terrain, guint32 cell)
{
  return gw_terrain_get_strides (terrain, cell,
                                 gw_terrain_get_steps (terrain, cell, GW_FORWARDS) |
                                     gw_terrain_get_steps (terrain, cell, GW_BACKWARDS));
}

typedef gboolean (*Visit) (GwLandmarks *landmarks, guint32 cell, guint32 other, gint32 weight);

/* Visits each link between the cell and another, until that returns TRUE. */
GW_SPECIALISED gboolean
visit_links (GwLandmarks *landmarks, guint32 cell, Visit visit)
{
  const GwTerrain *terrain = landmarks->terrain;

  for (GwHeading heading = GW_FORWARDS; terrain->n_links > 0 && heading <= GW_BACKWARDS; heading++)
    {
      gsize n_links;
      const GwLink *links = gw_terrain_get_links (terrain, cell, heading, &n_links);

      for (gsize i = 0; i < n_links; i++)
        if (visit (landmarks, cell, links[i].to,
                   round_down (links[i].cost / landmarks->table.unit)))
          return TRUE;
    }
  return FALSE;
}

/* And each step. */
GW_SPECIALISED gboolean
visit_neighbours (GwLandmarks *landmarks, guint32 cell, Visit visit)
{
  const GwTerrain *terrain = landmarks->terrain;
  const float *ground = terrain->view->costs + cell;
  const int *strides = get_strides (terrain, cell);

  for (int move = 0; move < terrain->view->moves; move++)
    if (visit (landmarks, cell, cell + strides[move],
               weigh_step (landmarks, ground, strides[move], move)))
      return TRUE;
  return visit_links (landmarks, cell, visit);
}

static inline gint32 *
get_nearness (const GwLandmarks *landmarks, guint32 cell)
{
  return &landmarks->table.rows[cell].nearness[landmarks->landmark];
}

static inline void
bring_nearer (GwLandmarks *landmarks, guint32 cell, gint32 nearness)
{
  *get_nearness (landmarks, cell) = nearness;
  gw_buckets_add (&landmarks->open, GW_LANDMARK_REACH - nearness, cell, nearness);
}

static inline gboolean
spread_to (GwLandmarks *landmarks, guint32 cell, guint32 other, gint32 weight)
{
  gint32 nearness = *get_nearness (landmarks, cell) - weight;

  if (nearness > *get_nearness (landmarks, other))
    bring_nearer (landmarks, other, nearness);
  return FALSE;
}

static inline gboolean
spread_both_ways (GwLandmarks *landmarks, guint32 cell, guint32 other, gint32 weight)
{
  return spread_to (landmarks, other, cell, weight) || spread_to (landmarks, cell, other, weight);
}

static inline gboolean
breaks_promise (GwLandmarks *landmarks, guint32 cell, guint32 other, gint32 weight)
{
  const GwLandmarkRow *rows = landmarks->table.rows;

  return gw_landmark_rows_bound (&rows[cell], &rows[other]) > weight;
}

/* Landmarks repel each other, as charges do. */
static void
note_if_farthest (GwLandmarks *landmarks, guint32 cell)
{
  const GwLandmarkRow *row = &landmarks->table.rows[cell];
  float pushes[GW_N_LANDMARKS], crowding = 0;

  for (int i = 0; i < GW_N_LANDMARKS; i++)
    pushes[i] = 1 / (float) (GW_LANDMARK_REACH + 1 - row->nearness[i]);
#pragma GCC unroll 8
  for (int i = 0; i < GW_N_LANDMARKS; i++)
    crowding += pushes[i];

  if (crowding < landmarks->least_crowding)
    {
      landmarks->farthest = cell;
      landmarks->least_crowding = crowding;
    }
  landmarks->region_size++;
}

/* Which neighbours gain cannot be predicted, so they are gathered without a branch. */
static inline void
spread_from (GwLandmarks *landmarks, guint32 cell)
{
  const GwTerrain *terrain = landmarks->terrain;
  const float *ground = terrain->view->costs + cell;
  const int *strides = get_strides (terrain, cell);
  const gint32 *nearness = get_nearness (landmarks, cell);
  gint32 offers[GW_N_DIRECTIONS];
  guint gains = 0;

#pragma GCC unroll 8
  for (int move = 0; move < GW_N_DIRECTIONS; move++)
    {
      gssize stride = strides[move];

      offers[move] = *nearness - weigh_step (landmarks, ground, stride, move);
      gains |= (guint) (offers[move] > nearness[stride * GW_N_LANDMARKS]) << move;
    }
  for (gains &= (1U << terrain->view->moves) - 1; gains != 0; gains &= gains - 1)
    bring_nearer (landmarks, cell + strides[__builtin_ctz (gains)], offers[__builtin_ctz (gains)]);
  visit_links (landmarks, cell, spread_to);
}

static void
spread (GwLandmarks *landmarks, const GwBucketEntry *entries, gsize n_entries)
{
  const GwTerrain *terrain = landmarks->terrain;

  for (gsize i = 0; i < n_entries; i++)
    {
      const GwLandmarkRow *rows = landmarks->table.rows;
      guint32 cell = entries[i].cell;

      /* Three rows in a line span two cache lines. */
      gw_terrain_fetch_column (terrain, rows, sizeof *rows, cell - 1);
      gw_terrain_fetch_column (terrain, rows, sizeof *rows, cell + 1);
      gw_terrain_fetch_column (terrain, terrain->view->costs, sizeof (float), cell);
      __builtin_prefetch (&terrain->view->steps[cell]);
    }
  for (gsize i = 0; i < n_entries; i++)
    {
      guint32 cell = entries[i].cell;

      if (*get_nearness (landmarks, cell) != (gint32) entries[i].check)
        continue;
      if (landmarks->n_placed > 0)
        note_if_farthest (landmarks, cell);
      spread_from (landmarks, cell);
    }
}

static void
begin_spreading (GwLandmarks *landmarks, int landmark)
{
  landmarks->landmark = landmark;
  gw_buckets_reset (&landmarks->open, 0, STEP_BITS);
}

static void
place (GwLandmarks *landmarks, guint32 cell, gint32 nearness)
{
  begin_spreading (landmarks, landmarks->n_placed++ % GW_N_LANDMARKS);
  bring_nearer (landmarks, cell, nearness);
  landmarks->region_size = 0;
  landmarks->least_crowding = INFINITY;
}

/* A region's first cell stands in for a landmark, so faintly that the last to be placed covers it.
 */
static void
look_for_region (GwLandmarks *landmarks)
{
  const GwTerrain *terrain = landmarks->terrain;

  for (int i = 0; i < LOOKS_PER_EXPANSION && landmarks->n_looked_at < terrain->n_cells; i++)
    {
      guint32 cell = landmarks->n_looked_at++;

      if (terrain->view->costs[cell] != 0 && landmarks->table.rows[cell].nearness[0] == 0)
        {
          place (landmarks, cell, GW_LANDMARK_REACH / 2);
          return;
        }
    }
}

/* Returns how many spoilt cells it took up: none when all is mended. */
static gsize
begin_mending (GwLandmarks *landmarks, gsize budget)
{
  guint *n_mended = landmarks->n_mended;
  int neediest = 0;

  for (int i = 1; i < GW_N_LANDMARKS; i++)
    if (n_mended[i] < n_mended[neediest])
      neediest = i;

  gsize count = MIN (budget, landmarks->spoilt->len - n_mended[neediest]);

  begin_spreading (landmarks, neediest);
  for (gsize i = 0; i < count; i++)
    visit_neighbours (landmarks, g_array_index (landmarks->spoilt, guint32, n_mended[neediest]++),
                      spread_both_ways);
  return count;
}

/* With the lock held. Returns how much of the budget it spent. */
static gsize
work_on_table (GwLandmarks *landmarks, gsize budget)
{
  gsize spent = 0;

  if (landmarks->table.rows == NULL)
    begin_table (landmarks);

  while (spent < budget && !g_atomic_int_get (&landmarks->ready))
    {
      gsize count = 1;
      const GwBucketEntry *entries = gw_buckets_take (&landmarks->open, budget - spent, &count);

      if (entries != NULL)
        spread (landmarks, entries, count);
      else if (landmarks->n_placed > GW_N_LANDMARKS ||
               (landmarks->n_placed > 0 && landmarks->region_size < SMALL_REGION))
        landmarks->n_placed = 0;
      else if (landmarks->n_placed > 0)
        place (landmarks, landmarks->farthest, GW_LANDMARK_REACH);
      else if (landmarks->n_looked_at < landmarks->terrain->n_cells)
        look_for_region (landmarks);
      else if ((count = begin_mending (landmarks, budget - spent)) == 0)
        {
          forget_spoilt (landmarks);
          g_atomic_int_set (&landmarks->ready, TRUE);
        }
      spent += count;
    }
  return spent;
}

void
gw_landmarks_update (GwLandmarks *landmarks)
{
  const GwTerrain *terrain = landmarks->terrain;
  guint64 revision = landmarks->revision;
  gboolean was_ready = g_atomic_int_get (&landmarks->ready);
  gsize n_changes = 0;

  landmarks->revision = terrain->view->revision;
  landmarks->quiet_work = 0;
  if (landmarks->table.rows == NULL || revision == landmarks->revision)
    return;

  const guint32 *changes = gw_graph_list_changes (terrain->graph, revision, &n_changes);

  if (changes == NULL || landmarks->spoilt->len > terrain->n_cells / 4 ||
      landmarks->work / LIFETIME > terrain->n_cells)
    {
      drop_table (landmarks);
      return;
    }

  for (gsize i = 0; i < n_changes; i++)
    if (!was_ready || visit_neighbours (landmarks, changes[i], breaks_promise))
      g_array_append_val (landmarks->spoilt, changes[i]);
  if (landmarks->spoilt->len > 0)
    g_atomic_int_set (&landmarks->ready, FALSE);
  landmarks->edited = TRUE;
}

const GwLandmarkTable *
gw_landmarks_get_table (GwLandmarks *landmarks)
{
  return g_atomic_int_get (&landmarks->ready) ? &landmarks->table : NULL;
}

void
gw_landmarks_prepare (GwLandmarks *landmarks)
{
  g_mutex_lock (&landmarks->lock);
  work_on_table (landmarks, G_MAXSIZE);
  /* A table that was asked for is worth mending. */
  landmarks->savings = MAX_SAVINGS;
  g_mutex_unlock (&landmarks->lock);
}

void
gw_landmarks_pay (GwLandmarks *landmarks, gsize work)
{
  gsize n_cells = landmarks->terrain->n_cells;

  if (!g_mutex_trylock (&landmarks->lock))
    return;

  if (landmarks->edited || landmarks->table.rows == NULL)
    landmarks->work += work;
  landmarks->quiet_work += work;

  gsize share = landmarks->quiet_work > n_cells ? SHARE : SHARE_AMID_EDITS;

  if (g_atomic_int_get (&landmarks->ready))
    landmarks->savings = MIN (landmarks->savings + GAIN * work, MAX_SAVINGS);
  else if (landmarks->table.rows != NULL || landmarks->work > n_cells)
    work_on_table (landmarks, (work + share - 1) / share);
  g_mutex_unlock (&landmarks->lock);
}

gsize
gw_landmarks_mend (GwLandmarks *landmarks, gsize budget)
{
  gsize spent = 0;

  if (!g_mutex_trylock (&landmarks->lock))
    return 0;

  if (landmarks->savings > 0)
    spent = work_on_table (landmarks, MIN (budget, landmarks->savings));
  landmarks->savings -= spent;
  g_mutex_unlock (&landmarks->lock);
  return spent;
}
