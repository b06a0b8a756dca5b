/* Writes an individual into documents, and plays the scenarios that measure it. */

#include <glib/gi18n-lib.h>
#include <gridwit/history.h>
#include <gridwit/snapshot.h>
#include <gridwit/tryout.h>
#include <string.h>

#include "gw-tuning.h"

/* A document keeps all that was ever written to it, so a tuner opens the project anew after about
 * so many bytes. A tune costs its attribute's length, and more for each value. */
#define MAX_BYTES_KEPT ((gsize) 16 * 1024 * 1024)
#define BYTES_PER_TUNE 512
#define BYTES_PER_VALUE 48

struct GwTuner
{
  const GwTuning *tuning;
  GwContext *context; /* NULL until it is needed */
  GPtrArray *numbers; /* one for each tune */
  GPtrArray *tryouts; /* one for each measure; NULL where an earlier one has the same runs */
  guint n_warnings;   /* of the tuned behaviours, as they are written */
  gsize bytes_kept;
};

static GwNumber *
find_number (const GwTune *tune, GwContext *context, GError **error)
{
  GwDocument *document = NULL;
  g_autoptr (GwNumber) number = NULL;

  if (tune->path == NULL || tune->address == NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("no number has been chosen"));
  else
    document = gw_context_open (context, tune->path, error);
  if (document != NULL)
    number = gw_document_find_number (document, tune->address, error);
  if (number == NULL || number->count == tune->count)
    return g_steal_pointer (&number);

  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               _ ("the length of “%s” has changed from %u to %u; evolve it again"), tune->label,
               tune->count, number->count);
  return NULL;
}

static GPtrArray *
find_numbers (const GwTuning *tuning, GwContext *context, GError **error)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_number_free);

  for (guint i = 0; i < tuning->tunes->len; i++)
    {
      GwNumber *number = find_number (&g_array_index (tuning->tunes, GwTune, i), context, error);

      if (number == NULL)
        return NULL;
      g_ptr_array_add (numbers, number);
    }
  return g_steal_pointer (&numbers);
}

static void
write_numbers (const GwTuning *tuning, const GPtrArray *numbers, const double *values)
{
  for (guint i = 0; i < numbers->len; i++)
    {
      const GwTune *tune = &g_array_index (tuning->tunes, GwTune, i);
      g_autofree double *settled = g_new (double, tune->count);

      for (guint j = 0; j < tune->count; j++)
        settled[j] = gw_tune_settle (tune, values[tune->first + j]);
      gw_number_write (numbers->pdata[i], settled);
    }
}

gboolean
gw_tuning_write (const GwTuning *self, GwContext *context, const double *values, GError **error)
{
  g_autoptr (GPtrArray) numbers = find_numbers (self, context, error);

  if (numbers != NULL)
    write_numbers (self, numbers, values);
  return numbers != NULL;
}

GwTuner *
gw_tuner_new (const GwTuning *tuning)
{
  g_return_val_if_fail (tuning->snapshot != NULL, NULL);

  return g_memdup2 (&(GwTuner){ tuning }, sizeof (GwTuner));
}

static void
close_project (GwTuner *self)
{
  g_clear_pointer (&self->tryouts, g_ptr_array_unref);
  g_clear_pointer (&self->numbers, g_ptr_array_unref);
  g_clear_pointer (&self->context, gw_context_free);
  self->bytes_kept = 0;
}

void
gw_tuner_free (GwTuner *self)
{
  if (self != NULL)
    close_project (self);
  g_free (self);
}

static const GwMeasure *
get_measure (const GwTuner *self, guint index)
{
  return &g_array_index (self->tuning->measures, GwMeasure, index);
}

static gboolean
shares_runs (const GwMeasure *a, const GwMeasure *b)
{
  return g_strcmp0 (a->path, b->path) == 0 && a->seed == b->seed && a->n_seeds == b->n_seeds;
}

static gboolean
add_tryout (GwTuner *self, GError **error)
{
  const GwMeasure *measure = get_measure (self, self->tryouts->len);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwDocument *scenario;

  for (guint i = 0; i < self->tryouts->len; i++)
    if (shares_runs (get_measure (self, i), measure))
      {
        g_ptr_array_add (self->tryouts, NULL);
        return TRUE;
      }

  scenario = gw_context_open (self->context, measure->path, error);
  if (scenario == NULL)
    return FALSE;
  g_ptr_array_add (self->tryouts, gw_tryout_new (scenario, problems));
  return gw_problems_propagate (problems, error);
}

static GwProblems *
check_behaviours (const GwTuner *self)
{
  GwProblems *problems = gw_problems_new ();

  for (guint i = 0; i < self->numbers->len; i++)
    gw_number_check_behaviour (self->numbers->pdata[i], problems);
  return problems;
}

static guint
count_warnings (const GwProblems *problems)
{
  return gw_problems_get_length (problems) - gw_problems_count_errors (problems);
}

/* A behaviour may still run with, say, a shape's corners out of order, but that is no winner. */
static gboolean
check_warnings (const GwTuner *self, GError **error)
{
  g_autoptr (GwProblems) problems = check_behaviours (self);
  const GwProblem *last;

  if (count_warnings (problems) <= self->n_warnings)
    return TRUE;
  last = gw_problems_get (problems, gw_problems_get_length (problems) - 1);
  return gw_set_file_error (error, GW_ERROR_INVALID, last->path, last->line, "%s", last->message);
}

static gboolean
open_project (GwTuner *self, GError **error)
{
  gboolean is_open;

  self->context = gw_snapshot_open (self->tuning->snapshot);
  self->tryouts = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_tryout_free);
  self->numbers = find_numbers (self->tuning, self->context, error);
  is_open = self->numbers != NULL;
  while (is_open && self->tryouts->len < self->tuning->measures->len)
    is_open = add_tryout (self, error);
  if (!is_open)
    {
      close_project (self);
      return FALSE;
    }

  g_autoptr (GwProblems) problems = check_behaviours (self);

  self->n_warnings = count_warnings (problems);
  return TRUE;
}

static gboolean
fail_in_run (const GwMeasure *measure, guint64 seed, const char *cause, GError **error)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  return gw_set_file_error (error, GW_ERROR_INVALID, measure->path, 0, _ ("seed %s: %s"), digits,
                            cause);
}

static gboolean
play (GwTryout *tryout, const GwMeasure *measure, guint64 seed, const int *stop, GError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  if (!gw_tryout_start (tryout, seed, problems))
    {
      gw_problems_propagate (problems, error);
      return FALSE;
    }

  while (gw_tryout_get_fault (tryout) == NULL && gw_tryout_step (tryout))
    if (stop != NULL && g_atomic_int_get (stop))
      return fail_in_run (measure, seed, _ ("it was stopped"), error);
  return gw_tryout_get_fault (tryout) == NULL ||
         fail_in_run (measure, seed, gw_tryout_get_fault (tryout), error);
}

/* Of a run that has ended. */
static gboolean
add_result (GwTryout *tryout, const GwMeasure *measure, guint64 seed, double *sum, GError **error)
{
  g_autoptr (GError) cause = NULL;
  double result = 1;

  if (measure->value != NULL &&
      !gw_tryout_evaluate (tryout, measure->who, measure->value, &result, &cause))
    return fail_in_run (measure, seed, cause->message, error);

  for (guint i = 0; measure->value == NULL && i < gw_tryout_get_n_expectations (tryout); i++)
    if ((measure->expectation == 0 || measure->expectation == i + 1) &&
        gw_tryout_has_failed (tryout, i))
      result = 0;
  *sum += result;
  return TRUE;
}

/* For the measure with that index, and those that share its runs. */
static gboolean
play_seeds (GwTuner *self, guint index, double *sums, const int *stop, GError **error)
{
  const GwMeasure *measure = get_measure (self, index);
  GwTryout *tryout = self->tryouts->pdata[index];
  gboolean is_fit = TRUE;

  for (guint run = 0; is_fit && run < measure->n_seeds; run++)
    {
      guint64 seed = measure->seed + run;

      is_fit = play (tryout, measure, seed, stop, error);
      for (guint i = index; is_fit && i < self->tryouts->len; i++)
        if (shares_runs (measure, get_measure (self, i)))
          is_fit = add_result (tryout, get_measure (self, i), seed, &sums[i], error);
    }
  gw_tryout_stop (tryout);
  return is_fit;
}

static void
count_bytes (GwTuner *self)
{
  for (guint i = 0; i < self->numbers->len; i++)
    {
      const GwNumber *number = self->numbers->pdata[i];
      const char *text = gw_node_get (number->holder, number->name);

      self->bytes_kept += BYTES_PER_TUNE + (gsize) number->count * BYTES_PER_VALUE +
                          (text != NULL && !number->is_list ? 2 * strlen (text) : 0);
    }
}

gboolean
gw_tuner_measure (
    GwTuner *self, const double *values, double *results, const int *stop, GError **error)
{
  guint n_measures = self->tuning->measures->len;
  gboolean is_fit;
  GwHistory *history;

  if (n_measures == 0)
    return TRUE;
  if (self->bytes_kept > MAX_BYTES_KEPT)
    close_project (self);
  if (self->context == NULL && !open_project (self, error))
    return FALSE;

  /* It is taken back, so that no individual depends on the one that this thread had before. */
  history = gw_context_get_history (self->context);
  gw_history_begin (history, "");
  write_numbers (self->tuning, self->numbers, values);
  count_bytes (self);
  is_fit = check_warnings (self, error);

  memset (results, 0, n_measures * sizeof *results);
  for (guint i = 0; is_fit && i < n_measures; i++)
    {
      is_fit = self->tryouts->pdata[i] == NULL || play_seeds (self, i, results, stop, error);
      results[i] /= get_measure (self, i)->n_seeds;
    }
  gw_history_cancel (history);
  return is_fit;
}
