#include "gw-cell-search.h"

#include "gw-trail.h"

#include <math.h>

/* The lightest step weighs at least 2 to this power, so rounding is far below a float's. */
#define STEP_BITS 28
/* The first span is for a path of 2 to this power of typical steps. */
#define SPAN_BITS 17
/* A path too heavy for any span has weight to spare: this many bits go, and it is sought again. */
#define COARSENING_BITS 8
/* A search that ends within this many cells neither waits for landmarks nor pays for them. */
#define SHORT_SEARCH 256

typedef enum
{
  STAGE_GUESS,
  STAGE_SHORT,
  STAGE_MENDING,
  STAGE_LONG,
  STAGE_TRAIL,
  STAGE_DONE,
} Stage;

struct GwCellSearch
{
  GwLandmarks *landmarks;
  gboolean has_landmarks;
  Stage stage;
  GwSweep sweep;
  GwTrail trail;
};

GwCellSearch *
gw_cell_search_new (const GwTerrain *terrain, GwLandmarks *landmarks)
{
  GwCellSearch *search = g_new0 (GwCellSearch, 1);

  search->landmarks = landmarks;
  gw_fronts_init (&search->sweep.fronts, terrain);
  return search;
}

void
gw_cell_search_free (GwCellSearch *search)
{
  gw_fronts_clear (&search->sweep.fronts);
  gw_trail_clear (&search->trail);
  g_free (search);
}

void
gw_cell_search_start (GwCellSearch *search, guint32 start, const guint32 *goals, gsize n_goals)
{
  GwSweep *sweep = &search->sweep;

  sweep->start = start;
  sweep->goals = goals;
  sweep->n_goals = n_goals;
  gw_sweep_aim (sweep, STEP_BITS - ilogbf (sweep->fronts.terrain->view->lowest_cost));
  gw_trail_guess (&search->trail, sweep);
  search->stage = STAGE_GUESS;
}

static void
begin_sweep (GwCellSearch *search, gint64 span)
{
  const GwLandmarkTable *table = gw_landmarks_get_table (search->landmarks);

  search->has_landmarks = table != NULL;
  gw_sweep_begin (&search->sweep, table, MIN (span, GW_HEAVIEST));
}

static Stage
advance_guess (GwCellSearch *search, gsize *budget, GArray *legs)
{
  const GwFronts *fronts = &search->sweep.fronts;

  if (!gw_trail_advance (&search->trail, budget, legs))
    return STAGE_GUESS;
  if (legs->len > 0)
    return STAGE_DONE;

  begin_sweep (search, gw_weigh_link (&fronts->weights,
                                      (double) fronts->terrain->typical_cost * (1 << SPAN_BITS)));
  return STAGE_SHORT;
}

static Stage
end_sweep (GwCellSearch *search)
{
  GwSweep *sweep = &search->sweep;
  int exponent = sweep->fronts.weights.exponent;

  if (sweep->has_met)
    {
      gw_trail_follow (&search->trail, sweep);
      return STAGE_TRAIL;
    }
  if (!gw_sweep_was_cramped (sweep))
    return STAGE_DONE;

  gw_sweep_aim (sweep, sweep->span == GW_HEAVIEST ? exponent - COARSENING_BITS : exponent);
  begin_sweep (search, GW_HEAVIEST);
  return STAGE_SHORT;
}

static Stage
advance_sweep (GwCellSearch *search, gsize *budget)
{
  gsize slice = search->stage == STAGE_SHORT ? MIN (*budget, SHORT_SEARCH) : *budget, left = slice;
  gboolean done = gw_sweep_advance (&search->sweep, &left);

  *budget -= slice - left;
  if (search->stage == STAGE_LONG)
    gw_landmarks_pay (search->landmarks, slice - left);

  if (done)
    return end_sweep (search);
  if (search->stage == STAGE_LONG || search->sweep.n_expanded < SHORT_SEARCH)
    return search->stage;
  return search->has_landmarks ? STAGE_LONG : STAGE_MENDING;
}

static Stage
mend_landmarks (GwCellSearch *search, gsize *budget)
{
  *budget -= gw_landmarks_mend (search->landmarks, *budget);
  if (gw_landmarks_get_table (search->landmarks) == NULL)
    return *budget > 0 ? STAGE_LONG : STAGE_MENDING;

  begin_sweep (search, search->sweep.span);
  return STAGE_LONG;
}

gboolean
gw_cell_search_advance (GwCellSearch *search, gsize budget, GArray *legs)
{
  while (budget > 0 && search->stage != STAGE_DONE)
    {
      if (search->stage == STAGE_GUESS)
        search->stage = advance_guess (search, &budget, legs);
      else if (search->stage == STAGE_MENDING)
        search->stage = mend_landmarks (search, &budget);
      else if (search->stage != STAGE_TRAIL)
        search->stage = advance_sweep (search, &budget);
      else if (gw_trail_advance (&search->trail, &budget, legs))
        search->stage = STAGE_DONE;
    }
  return search->stage == STAGE_DONE;
}
