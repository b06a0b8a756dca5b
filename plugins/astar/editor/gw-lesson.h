/* One question put to one or two settings of A*, and the truth to judge them by. */

#pragma once

#include "gw-textbook-search.h"

G_BEGIN_DECLS

#define GW_LESSON_MAX_CELLS (4096 * 4096)
#define GW_LESSON_MAX_ENTRIES 4000000
#define GW_N_SETTINGS 2

typedef struct
{
  GwHeuristic *heuristic; /* NULL for a setting that is not in use */
  GwTextbookSearch *search;
  /* The cells reached whose h is more than the true cost, and the one where it is most so. */
  guint n_overestimated;
  const GwEntry *worst;
} GwAttempt;

typedef struct
{
  GwTextbookGraph *graph;
  guint32 start;
  guint32 goal;
  GwAttempt attempts[GW_N_SETTINGS];
  double *true_costs; /* from each cell that an attempt reached to the goal, or INFINITY */
} GwLesson;

/* Takes over the graph, where the body fits both ends. The second heuristic may be NULL. */
GwLesson *
gw_lesson_new (GwTextbookGraph *graph, GwCell start, GwCell goal, GwHeuristic *const *heuristics);
/* Fills in the rest, on any thread. If it is cancelled, the lesson can only be freed. */
void gw_lesson_work_out (GwLesson *self, GCancellable *cancellable);
void gw_lesson_free (GwLesson *self);

gboolean gw_lesson_overestimates (const GwLesson *self, const GwEntry *entry);
/* By how much the attempt's path costs more than the cheapest; 0 if it does not, or there is none.
 */
double gw_lesson_get_excess (const GwLesson *self, const GwAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLesson, gw_lesson_free)

G_END_DECLS
