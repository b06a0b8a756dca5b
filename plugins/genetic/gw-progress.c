/* Individuals, and the record of a run that keeps its champions. */

#include "gw-evolver-private.h"

#include <math.h>

#define MAX_CHAMPIONS_SIZE (32 * 1024 * 1024)

static gsize
get_individual_size (const GwFitness *fitness)
{
  return sizeof (GwIndividual) + (fitness->genes->n_values + fitness->n_measures) * sizeof (double);
}

GwIndividual *
gw_individual_new (const GwFitness *fitness, guint born)
{
  GwIndividual *individual = g_atomic_rc_box_alloc0 (get_individual_size (fitness));

  individual->fitness = NAN;
  individual->born = born;
  individual->measures = individual->values + fitness->genes->n_values;
  for (guint i = 0; i < fitness->n_measures; i++)
    individual->measures[i] = NAN;
  return individual;
}

GwIndividual *
gw_individual_ref (const GwIndividual *individual)
{
  return g_atomic_rc_box_acquire ((GwIndividual *) individual);
}

void
gw_individual_unref (GwIndividual *individual)
{
  g_atomic_rc_box_release (individual);
}

static void
clear_stats (gpointer data)
{
  g_clear_pointer (&((GwGenerationStats *) data)->champion, gw_individual_unref);
}

void
gw_progress_init (GwProgress *progress)
{
  *progress = (GwProgress){
    .population = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_individual_unref),
    .history = g_array_new (FALSE, FALSE, sizeof (GwGenerationStats)),
  };
  g_array_set_clear_func (progress->history, clear_stats);
}

void
gw_progress_clear (GwProgress *progress)
{
  g_clear_pointer (&progress->population, g_ptr_array_unref);
  g_clear_pointer (&progress->history, g_array_unref);
  g_clear_pointer (&progress->best, gw_individual_unref);
}

void
gw_progress_record (GwProgress *progress, const GwFitness *fitness, GwGenerationStats stats)
{
  GArray *history = progress->history;

  if (history->len == 0 ||
      stats.champion != g_array_index (history, GwGenerationStats, history->len - 1).champion)
    progress->champions_size += get_individual_size (fitness);
  if (stats.champion != NULL && progress->champions_size <= MAX_CHAMPIONS_SIZE)
    gw_individual_ref (stats.champion);
  else
    {
      stats.champion = NULL;
      progress->champions_size = MAX_CHAMPIONS_SIZE;
    }
  g_array_append_val (history, stats);
}
