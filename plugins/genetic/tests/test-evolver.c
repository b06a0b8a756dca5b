/* Runs: their aims, threads, cancelling and checkpoints. */

#include "gw-evolver.h"
#include "gw-test.h"

#include <math.h>
#include <string.h>

typedef struct
{
  GwGenes genes;
  double scale; /* the fitness is scale × the sum of the values + offset */
  double offset;
  int n_calls;
  int cancel_at; /* that call cancels */
  GCancellable *cancellable;
} Problem;

static gpointer
new_worker (gpointer data, GError **error)
{
  return data;
}

static gboolean
evaluate (gpointer worker, GwIndividual *individual, const int *stop, GError **error)
{
  Problem *problem = worker;
  double sum = 0;

  if (g_atomic_int_add (&problem->n_calls, 1) + 1 == problem->cancel_at)
    g_cancellable_cancel (problem->cancellable);
  for (guint i = 0; i < problem->genes.n_values; i++)
    sum += individual->values[i];
  individual->measures[0] = sum;
  individual->fitness = problem->scale * sum + problem->offset;
  return TRUE;
}

/* The sum is from 10, for the order, to 40. */
static void
set_up (Problem *problem, gconstpointer data)
{
  gw_genes_add (&problem->genes, &(GwGene){ (char *) "real", GW_GENE_REAL, 5, 0, 2 });
  gw_genes_add (&problem->genes, &(GwGene){ (char *) "whole", GW_GENE_INTEGER, 2, 0, 5 });
  gw_genes_add (&problem->genes, &(GwGene){ (char *) "bits", GW_GENE_BIT, 10 });
  gw_genes_add (&problem->genes, &(GwGene){ (char *) "order", GW_GENE_PERMUTATION, 5 });
  problem->scale = 1;
  problem->cancellable = g_cancellable_new ();
}

static void
tear_down (Problem *problem, gconstpointer data)
{
  gw_genes_clear (&problem->genes);
  g_object_unref (problem->cancellable);
}

static const GwEvolverSettings usual = {
  .seed = 7,
  .population = 30,
  .elite = 1,
  .tournament = 3,
  .breeding = { GW_CROSSOVER_BLEND, 0.9, GW_MUTATION_GAUSSIAN, 0.04, 0.2 },
  .aim = GW_AIM_MAXIMISE,
  .generations = 40,
  .enough = NAN,
};

static GwEvolver *
start (Problem *problem, const GwEvolverSettings *settings, guint n_threads)
{
  GwFitness fitness = { &problem->genes,     1, "sum", problem, .new_worker = new_worker,
                        .evaluate = evaluate };

  return gw_evolver_new (&fitness, settings, n_threads, NULL);
}

static GwEvolver *
finish (GwEvolver *evolver)
{
  while (!gw_evolver_is_finished (evolver))
    g_assert_true (gw_evolver_step (evolver, NULL, NULL));
  return evolver;
}

static void
assert_same_run (const GwEvolver *a, const GwEvolver *b)
{
  g_autoptr (GBytes) first = gw_evolver_save (a);
  g_autoptr (GBytes) second = gw_evolver_save (b);

  g_assert_true (g_bytes_equal (first, second));
}

static void
assert_best_is_kept (const GwEvolver *evolver, double sign, gboolean has_elite)
{
  double best = -INFINITY;

  for (guint i = 1; i <= gw_evolver_get_generation (evolver); i++)
    {
      const GwGenerationStats *stats = gw_evolver_get_stats (evolver, i);

      g_assert_true (!has_elite || sign * stats->best >= best);
      g_assert_cmpfloat (stats->champion->fitness, ==, stats->best);
      best = MAX (best, sign * stats->best);
    }
  g_assert_cmpfloat (sign * gw_evolver_get_best (evolver)->fitness, ==, best);
}

/* Each selection, in each direction, above and below zero, with and without an elite. */
static void
test_aims (Problem *problem, gconstpointer data)
{
  for (guint i = 0; i < 24; i++)
    {
      GwEvolverSettings settings = usual;

      settings.selection = i % 3;
      settings.aim = i / 3 % 2 ? GW_AIM_MAXIMISE : GW_AIM_MINIMISE;
      settings.elite = i / 6 % 2;
      problem->offset = i / 12 ? -1000 : 0;

      g_autoptr (GwEvolver) evolver = finish (start (problem, &settings, 1));
      double sign = settings.aim == GW_AIM_MAXIMISE ? 1 : -1;

      assert_best_is_kept (evolver, sign, settings.elite > 0);
      g_assert_cmpfloat (sign * (gw_evolver_get_best (evolver)->measures[0] - 25), >, 12);
    }
}

static void
test_equal_fitness (Problem *problem, gconstpointer data)
{
  problem->scale = 0;
  for (guint i = 0; i < 6; i++)
    {
      GwEvolverSettings settings = usual;

      settings.selection = i % 3;
      problem->offset = i < 3 ? 0 : -5;

      g_autoptr (GwEvolver) evolver = finish (start (problem, &settings, 1));
      const GwGenerationStats *last = gw_evolver_get_stats (evolver, 40);

      g_assert_cmpuint (gw_evolver_get_population (evolver)->len, ==, 30);
      g_assert_cmpfloat (last->mean, ==, problem->offset);
      g_assert_cmpfloat (last->spread, ==, 0);
    }
}

static void
test_ends (Problem *problem, gconstpointer data)
{
  GwEvolverSettings settings = usual;

  settings.evaluations = 100;

  g_autoptr (GwEvolver) limited = finish (start (problem, &settings, 1));

  g_assert_cmpint (problem->n_calls, ==, 30 + 2 * 29);
  g_assert_cmpuint (gw_evolver_get_evaluations (limited), ==, problem->n_calls);
  g_assert_false (gw_evolver_is_satisfied (limited));

  settings = usual;
  settings.aim = GW_AIM_TARGET;
  settings.target = 34;
  settings.enough = 0.05;

  g_autoptr (GwEvolver) aimed = finish (start (problem, &settings, 1));

  g_assert_true (gw_evolver_is_satisfied (aimed));
  g_assert_cmpfloat_with_epsilon (gw_evolver_get_best (aimed)->fitness, 34, 0.05);
  g_assert_cmpuint (gw_evolver_get_generation (aimed), <, 40);
}

static void
test_statistics (Problem *problem, gconstpointer data)
{
  g_autoptr (GwEvolver) evolver = finish (start (problem, &usual, 1));
  const GPtrArray *population = gw_evolver_get_population (evolver);
  const GwGenerationStats *last = gw_evolver_get_stats (evolver, 40);
  double sum = 0, squares = 0, before = INFINITY;

  for (guint i = 0; i < population->len; i++)
    {
      double fitness = ((const GwIndividual *) population->pdata[i])->fitness;

      g_assert_cmpfloat (fitness, <=, before);
      sum += before = fitness;
      squares += fitness * fitness;
    }
  g_assert_cmpfloat_with_epsilon (last->mean, sum / 30, 1e-9);
  g_assert_cmpfloat_with_epsilon (last->spread, sqrt (squares / 30 - sum * sum / 900), 1e-9);
}

static void
test_threads (Problem *problem, gconstpointer data)
{
  g_autoptr (GwEvolver) alone = finish (start (problem, &usual, 1));
  GwEvolverSettings reseeded = usual;

  for (guint n_threads = 2; n_threads < 64; n_threads *= 3)
    {
      g_autoptr (GwEvolver) shared = finish (start (problem, &usual, n_threads));

      assert_same_run (alone, shared);
    }

  reseeded.seed++;

  g_autoptr (GwEvolver) other = finish (start (problem, &reseeded, 1));

  g_assert_cmpfloat (gw_evolver_get_stats (other, 1)->mean, !=,
                     gw_evolver_get_stats (alone, 1)->mean);
}

static void
test_cancel (Problem *problem, gconstpointer data)
{
  g_autoptr (GwEvolver) straight = finish (start (problem, &usual, 1));
  g_autoptr (GwEvolver) evolver = start (problem, &usual, 3);
  g_autoptr (GError) error = NULL;

  problem->cancel_at = problem->n_calls + 100;
  while (gw_evolver_step (evolver, problem->cancellable, &error))
    ;
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (gw_evolver_get_generation (evolver), ==, 3);
  assert_same_run (finish (evolver), straight);
}

static void
test_resume (Problem *problem, gconstpointer data)
{
  g_autoptr (GwEvolver) straight = finish (start (problem, &usual, 1));
  g_autoptr (GwEvolver) evolver = start (problem, &usual, 1);

  for (guint generation = 0; generation < 8; generation++)
    {
      g_autoptr (GBytes) checkpoint = gw_evolver_save (evolver);
      g_autoptr (GwEvolver) resumed = start (problem, &usual, 2);

      g_assert_true (gw_evolver_restore (resumed, checkpoint, NULL));
      g_assert_cmpuint (gw_evolver_get_generation (resumed), ==, generation);
      assert_same_run (finish (resumed), straight);
      g_assert_true (gw_evolver_step (evolver, NULL, NULL));
    }
}

static void
assert_refused (GwEvolver *evolver, const guint8 *data, gsize size, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_false (gw_evolver_restore (evolver, bytes, &error));
  gw_assert_contains (error->message, cause);
  g_assert_cmpuint (gw_evolver_get_generation (evolver), ==, 0);
}

static void
test_bad_checkpoints (Problem *problem, gconstpointer data)
{
  g_autoptr (GwEvolver) evolver = finish (start (problem, &usual, 1));
  g_autoptr (GwEvolver) fresh = start (problem, &usual, 1);
  gsize size;
  g_autofree guint8 *bytes = g_bytes_unref_to_data (gw_evolver_save (evolver), &size);

  for (gsize i = 0; i < size; i += 1 + i / 4)
    {
      assert_refused (fresh, bytes, i, "checkpoint");
      bytes[i] ^= 4;
      assert_refused (fresh, bytes, size, "checkpoint");
      bytes[i] ^= 4;
    }

  problem->offset = 1;
  assert_refused (fresh, bytes, size, "the project has changed");
  *(guint8 *) memchr (bytes, '1', size) = '2';
  assert_refused (fresh, bytes, size, "newer version");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add ("/evolver/aims", Problem, NULL, set_up, test_aims, tear_down);
  g_test_add ("/evolver/equal-fitness", Problem, NULL, set_up, test_equal_fitness, tear_down);
  g_test_add ("/evolver/ends", Problem, NULL, set_up, test_ends, tear_down);
  g_test_add ("/evolver/statistics", Problem, NULL, set_up, test_statistics, tear_down);
  g_test_add ("/evolver/threads", Problem, NULL, set_up, test_threads, tear_down);
  g_test_add ("/evolver/cancel", Problem, NULL, set_up, test_cancel, tear_down);
  g_test_add ("/evolver/resume", Problem, NULL, set_up, test_resume, tear_down);
  g_test_add ("/evolver/bad-checkpoints", Problem, NULL, set_up, test_bad_checkpoints, tear_down);
  return g_test_run ();
}
