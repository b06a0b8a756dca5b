/* An evolution's file as something that an evolver can run. */

#include "gw-evolution-parts.h"

typedef struct
{
  const GwEvolution *evolution;
  GwTuner *tuner; /* NULL if there are no measures */
} Worker;

static void
settle (gpointer data, double *values)
{
  const GArray *tunes = ((const GwEvolution *) data)->tuning->tunes;

  for (guint t = 0; t < tunes->len; t++)
    {
      const GwTune *tune = &g_array_index (tunes, GwTune, t);

      for (guint i = tune->first; i < tune->first + tune->count; i++)
        values[i] = gw_tune_settle (tune, values[i]) + 0.0;
    }
}

static gpointer
new_worker (gpointer data, GError **error)
{
  const GwEvolution *evolution = data;
  Worker *worker = g_new0 (Worker, 1);

  worker->evolution = evolution;
  if (evolution->tuning->measures->len > 0)
    worker->tuner = gw_tuner_new (evolution->tuning);
  return worker;
}

static void
free_worker (gpointer data)
{
  Worker *worker = data;

  g_clear_pointer (&worker->tuner, gw_tuner_free);
  g_free (worker);
}

static gboolean
evaluate (gpointer data, GwIndividual *individual, const int *stop, GError **error)
{
  Worker *worker = data;
  const GwEvolution *evolution = worker->evolution;

  if (worker->tuner != NULL &&
      !gw_tuner_measure (worker->tuner, individual->values, individual->measures, stop, error))
    return FALSE;

  /* The measures follow the values. */
  if (gw_formula_evaluate (evolution->formula, individual->values, &individual->fitness, error))
    return TRUE;
  g_prefix_error (error, "%s: ", evolution->path);
  return FALSE;
}

GwEvolver *
gw_evolution_start (GwEvolution *evolution, guint n_threads, GError **error)
{
  g_return_val_if_fail (!evolution->lacks_tables, NULL);

  GwFitness fitness = {
    .genes = &evolution->genes,
    .n_measures = evolution->tuning->measures->len,
    .identity = evolution->identity,
    .data = evolution,
    .settle = settle,
    .new_worker = new_worker,
    .free_worker = free_worker,
    .evaluate = evaluate,
  };

  if (fitness.n_measures > 0 && evolution->tuning->snapshot == NULL)
    gw_tuning_freeze (evolution->tuning, evolution->context);
  return gw_evolver_new (&fitness, &evolution->settings, n_threads, error);
}
