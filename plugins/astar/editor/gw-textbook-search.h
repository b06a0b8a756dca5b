/* A* as the textbooks have it, recorded so that any step can be looked at without running it again.
 *
 * At step 0 only the start is open. Each later step closes the open cell with the lowest f, and
 * opens every neighbour to which that gives a cheaper way, closed or not. Ties go to the lower h,
 * and then to the cell that has waited longest. Closing the goal is the last step. */

#pragma once

#include <gio/gio.h>

#include "gw-heuristic.h"

G_BEGIN_DECLS

/* What a cell holds from being put on the open list until a cheaper way to it is found. */
typedef struct
{
  double g;
  double h;
  guint32 cell;
  guint32 parent;   /* the entry that it was reached from; GW_TEXTBOOK_NONE at the start */
  guint32 replaced; /* the cell's entry before this one, or GW_TEXTBOOK_NONE */
  guint32 opened;   /* the steps at which it joined the open list, and left it */
  guint32 left;
  guint8 by_link;
  guint8 was_closed; /* the cell had been closed before it was made */
} GwEntry;

typedef struct
{
  guint32 closed;      /* an entry; GW_TEXTBOOK_NONE at step 0 */
  guint32 first_entry; /* of those that the step made */
  guint32 n_open;
  guint32 n_closed;
} GwStep;

typedef enum
{
  GW_OUTCOME_FOUND,
  GW_OUTCOME_NO_WAY,
  GW_OUTCOME_GAVE_UP,
} GwOutcome;

typedef struct
{
  const GwTextbookGraph *graph;
  GArray *entries; /* GwEntry */
  GArray *steps;   /* GwStep */
  guint32 *latest; /* for each cell, its last entry plus 1 */
  GwOutcome outcome;
  guint n_expanded; /* also the number of the last step */
  guint n_reached;
  guint n_reopened;
  double cost; /* of the path found, or INFINITY */
} GwTextbookSearch;

/* What one step did to the closed cell's neighbours. */
typedef struct
{
  guint n_opened;
  guint n_improved;
  guint n_reopened;
} GwStepEffects;

/* The graph outlives it, and the body fits both ends. It gives up when it is cancelled, or has
 * `max_entries`: with a bad heuristic, reopening can go on for exponentially long. */
GwTextbookSearch *gw_textbook_search_run (const GwTextbookGraph *graph,
                                          const GwHeuristic *heuristic,
                                          guint32 start,
                                          guint32 goal,
                                          guint max_entries,
                                          GCancellable *cancellable);
void gw_textbook_search_free (GwTextbookSearch *self);

/* Below, a step past the last counts as the last. */

const GwStep *gw_textbook_search_get_step (const GwTextbookSearch *self, guint step);
GwStepEffects gw_textbook_search_get_effects (const GwTextbookSearch *self, guint step);
/* The entry that the step closed; NULL at step 0. */
const GwEntry *gw_textbook_search_get_closed (const GwTextbookSearch *self, guint step);
/* What the cell holds after the step; NULL if it has not been reached, or is GW_TEXTBOOK_NONE. */
const GwEntry *gw_textbook_search_look (const GwTextbookSearch *self, guint32 cell, guint step);
/* What the entry's parent cell holds after the step; NULL at the start. */
const GwEntry *
gw_textbook_search_get_parent (const GwTextbookSearch *self, const GwEntry *entry, guint step);
/* Fills in up to `room` of the open list in its order, and returns how many. */
guint gw_textbook_search_list_open (const GwTextbookSearch *self,
                                    guint step,
                                    const GwEntry **entries,
                                    guint room);
/* The first step after `step` that reopens a cell, starting over at the end; 0 if none does. */
guint gw_textbook_search_find_reopening (const GwTextbookSearch *self, guint step);

/* For an entry that its cell holds after that step. */
static inline gboolean
gw_entry_is_open (const GwEntry *entry, guint step)
{
  return entry->left > step;
}

/* Whether it is so by more than rounding could explain. */
static inline gboolean
gw_cost_exceeds (double cost, double other)
{
  return cost * (1 - 1e-10) > other;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTextbookSearch, gw_textbook_search_free)

G_END_DECLS
