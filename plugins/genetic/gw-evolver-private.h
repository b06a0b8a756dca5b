/* What an evolver shares with its checkpoints. */

#pragma once

#include "gw-crew.h"
#include "gw-evolver.h"

G_BEGIN_DECLS

/* All that a run has come to. No generator is among it: each child's comes from its number. */
typedef struct
{
  GPtrArray *population;
  GArray *history; /* GwGenerationStats */
  GwIndividual *best;
  gsize champions_size; /* in bytes */
} GwProgress;

struct GwEvolver
{
  GwFitness fitness;
  GwEvolverSettings settings;
  GPtrArray *workers;
  GwCrew *crew;
  GwProgress progress;
  GError *unfit;
  guint64 n_unfit;
  int n_in_hand; /* atomic */
};

void gw_progress_init (GwProgress *progress);
void gw_progress_clear (GwProgress *progress);
/* Appends to the history. It takes a reference to the champion, while there is room for it. */
void gw_progress_record (GwProgress *progress, const GwFitness *fitness, GwGenerationStats stats);

/* Its values are 0, and its fitness and measures NaN. */
GwIndividual *gw_individual_new (const GwFitness *fitness, guint born);
/* Best first. Equals keep their order. */
void gw_evolver_sort (const GwEvolver *evolver, GPtrArray *individuals);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwProgress, gw_progress_clear)

G_END_DECLS
