#include "gw-evolver-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* A child that is like one of its parents' generation is mutated again, up to so many times. */
#define MAX_RETRIES 8

/* One generation in the making. */
typedef struct
{
  const GwEvolver *evolver;
  guint generation;
  GwParents *parents; /* these two are NULL for the first */
  GHashTable *known;  /* the Genomes of the last generation */
  GwIndividual **children;
  GError **errors;
  const int *stop;
  int *n_tried; /* atomic */
} Brood;

typedef struct
{
  const double *values;
  guint n_values;
} Genome;

GwEvolver *
gw_evolver_new (const GwFitness *fitness,
                const GwEvolverSettings *settings,
                guint n_threads,
                GError **error)
{
  g_return_val_if_fail (settings->elite < settings->population, NULL);

  g_autoptr (GwEvolver) evolver = g_new0 (GwEvolver, 1);

  evolver->fitness = *fitness;
  evolver->settings = *settings;
  evolver->workers = g_ptr_array_new_with_free_func (fitness->free_worker);
  gw_progress_init (&evolver->progress);

  n_threads = n_threads > 0 ? n_threads : g_get_num_processors ();
  n_threads = MIN (MIN (n_threads, GW_EVOLVER_MAX_THREADS), settings->population);
  for (guint i = 0; i < n_threads; i++)
    {
      gpointer worker = fitness->new_worker (fitness->data, error);

      if (worker == NULL)
        return NULL;
      g_ptr_array_add (evolver->workers, worker);
    }
  evolver->crew = gw_crew_new (n_threads);
  return g_steal_pointer (&evolver);
}

void
gw_evolver_free (GwEvolver *evolver)
{
  if (evolver == NULL)
    return;
  g_clear_pointer (&evolver->crew, gw_crew_free);
  g_ptr_array_unref (evolver->workers);
  gw_progress_clear (&evolver->progress);
  g_clear_error (&evolver->unfit);
  g_free (evolver);
}

/* The lower the better, whatever the aim; NaN for the unfit. */
static double
get_cost (const GwEvolver *evolver, const GwIndividual *individual)
{
  if (evolver->settings.aim == GW_AIM_TARGET)
    return fabs (individual->fitness - evolver->settings.target);
  return evolver->settings.aim == GW_AIM_MAXIMISE ? -individual->fitness : individual->fitness;
}

static int
compare (gconstpointer a, gconstpointer b, gpointer evolver)
{
  double first = get_cost (evolver, *(GwIndividual *const *) a);
  double second = get_cost (evolver, *(GwIndividual *const *) b);

  if (isnan (first) || isnan (second))
    return !!isnan (first) - !!isnan (second);
  return (first > second) - (first < second);
}

void
gw_evolver_sort (const GwEvolver *evolver, GPtrArray *individuals)
{
  g_ptr_array_sort_with_data (individuals, compare, (gpointer) evolver);
}

static guint
hash_genome (gconstpointer data)
{
  const Genome *genome = data;
  guint64 hash = 0;

  for (guint i = 0; i < genome->n_values; i++)
    {
      guint64 bits;

      memcpy (&bits, &genome->values[i], sizeof bits);
      hash = (hash ^ (hash >> 32) ^ bits ^ (bits >> 32)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    }
  return hash >> 32;
}

static gboolean
genomes_equal (gconstpointer a, gconstpointer b)
{
  const Genome *first = a;
  const Genome *second = b;

  return memcmp (first->values, second->values, first->n_values * sizeof (double)) == 0;
}

static void
settle (const GwFitness *fitness, double *values)
{
  if (fitness->settle != NULL)
    fitness->settle (fitness->data, values);
}

static void
found (const GwFitness *fitness, gboolean is_first, GwRandom *random, double *values)
{
  gw_genes_randomise (fitness->genes, random, values);
  for (guint i = 0; is_first && i < fitness->genes->n_genes; i++)
    {
      const GwGene *gene = &fitness->genes->genes[i];

      if (gene->start != NULL)
        memcpy (values + gene->offset, gene->start, gene->count * sizeof (double));
    }
  settle (fitness, values);
}

static void
breed (const Brood *brood, GwRandom *random, double *values)
{
  const GwFitness *fitness = &brood->evolver->fitness;
  const GwBreeding *breeding = &brood->evolver->settings.breeding;
  const GPtrArray *population = brood->evolver->progress.population;
  const GwIndividual *mother = population->pdata[gw_parents_draw (brood->parents, random)];
  const GwIndividual *father = population->pdata[gw_parents_draw (brood->parents, random)];
  Genome genome = { values, fitness->genes->n_values };

  gw_genes_cross (fitness->genes, breeding, random, mother->values, father->values, values);
  gw_genes_mutate (fitness->genes, breeding, random, values);
  settle (fitness, values);

  /* A twin would cost an evaluation and teach nothing. */
  for (guint i = 0; i < MAX_RETRIES && breeding->mutation_rate > 0 &&
                    g_hash_table_contains (brood->known, &genome);
       i++)
    {
      gw_genes_mutate_one (fitness->genes, breeding, random, values);
      settle (fitness, values);
    }
}

static void
make_child (guint index, guint member, gpointer user_data)
{
  const Brood *brood = user_data;
  const GwEvolver *evolver = brood->evolver;
  GwRandom random;

  if (g_atomic_int_get (brood->stop))
    return;

  GwIndividual *child = gw_individual_new (&evolver->fitness, brood->generation);

  gw_random_init (&random, evolver->settings.seed, (guint64) brood->generation << 32 | index);
  if (brood->parents == NULL)
    found (&evolver->fitness, index == 0, &random, child->values);
  else
    breed (brood, &random, child->values);

  if (!evolver->fitness.evaluate (evolver->workers->pdata[member], child, brood->stop,
                                  &brood->errors[index]) ||
      isnan (child->fitness))
    child->fitness = NAN;
  brood->children[index] = child;
  g_atomic_int_inc (brood->n_tried);
}

static void
make_children (Brood *brood, guint n_children)
{
  const GwEvolver *evolver = brood->evolver;
  const GPtrArray *population = evolver->progress.population;
  g_autofree double *costs = g_new (double, population->len);
  g_autofree Genome *genomes = g_new (Genome, population->len);
  g_autoptr (GHashTable) known = g_hash_table_new (hash_genome, genomes_equal);
  g_autoptr (GwParents) parents = NULL;

  for (guint i = 0; i < population->len; i++)
    {
      const GwIndividual *individual = population->pdata[i];

      costs[i] = get_cost (evolver, individual);
      genomes[i] = (Genome){ individual->values, evolver->fitness.genes->n_values };
      g_hash_table_add (known, &genomes[i]);
    }
  if (population->len > 0)
    parents = gw_parents_new (evolver->settings.selection, evolver->settings.tournament, costs,
                              population->len);

  brood->parents = parents;
  brood->known = known;
  gw_crew_run (evolver->crew, n_children, make_child, brood);
}

static void
measure_spread (const GPtrArray *population, GwGenerationStats *stats)
{
  double mean = 0;
  double squares = 0;
  guint n = 0;

  for (guint i = 0; i < population->len; i++)
    {
      double fitness = ((const GwIndividual *) population->pdata[i])->fitness;

      if (!isfinite (fitness))
        continue;

      double lead = fitness - mean;

      mean += lead / ++n;
      squares += lead * (fitness - mean);
    }
  stats->mean = n > 0 ? mean : NAN;
  stats->spread = n > 0 ? sqrt (squares / n) : NAN;
}

/* The new generation is the elite and the children. */
static void
succeed (GwEvolver *evolver, GwIndividual **children, guint n_children)
{
  GwProgress *progress = &evolver->progress;
  GPtrArray *population =
      g_ptr_array_new_full (evolver->settings.population, (GDestroyNotify) gw_individual_unref);

  for (guint i = 0; i < evolver->settings.population - n_children; i++)
    g_ptr_array_add (population, gw_individual_ref (progress->population->pdata[i]));
  for (guint i = 0; i < n_children; i++)
    g_ptr_array_add (population, g_steal_pointer (&children[i]));
  gw_evolver_sort (evolver, population);
  g_ptr_array_unref (progress->population);
  progress->population = population;

  GwIndividual *champion = population->pdata[0];
  GwGenerationStats stats = {
    .generation = progress->history->len + 1,
    .evaluations = gw_evolver_get_evaluations (evolver) + n_children,
    .best = champion->fitness,
    .champion = champion,
  };

  measure_spread (population, &stats);
  gw_progress_record (progress, &evolver->fitness, stats);
  if (progress->best == NULL || compare (&champion, &progress->best, evolver) < 0)
    {
      g_clear_pointer (&progress->best, gw_individual_unref);
      progress->best = gw_individual_ref (champion);
    }
}

static guint
count_children (const GwEvolver *evolver)
{
  return evolver->settings.population -
         (evolver->progress.history->len > 0 ? evolver->settings.elite : 0);
}

static gboolean
judge (GwEvolver *evolver, const Brood *brood, guint n_children, GError **error)
{
  const GError *first = NULL;
  guint n_unfit = 0;

  if (g_atomic_int_get (brood->stop))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("the run was stopped"));
      return FALSE;
    }

  for (guint i = 0; i < n_children; i++)
    if (brood->errors[i] != NULL && n_unfit++ == 0)
      first = brood->errors[i];
  if (n_unfit == n_children && brood->generation == 1)
    {
      g_propagate_error (error, g_error_copy (first));
      return FALSE;
    }

  evolver->n_unfit += n_unfit;
  if (evolver->unfit == NULL && first != NULL)
    evolver->unfit = g_error_copy (first);
  return TRUE;
}

gboolean
gw_evolver_step_until (GwEvolver *evolver, const int *stop, GError **error)
{
  guint n_children = count_children (evolver);
  g_autofree GwIndividual **children = g_new0 (GwIndividual *, n_children);
  g_autofree GError **errors = g_new0 (GError *, n_children);
  Brood brood = {
    .evolver = evolver,
    .generation = evolver->progress.history->len + 1,
    .children = children,
    .errors = errors,
    .stop = stop,
    .n_tried = &evolver->n_in_hand,
  };

  make_children (&brood, n_children);

  gboolean is_whole = judge (evolver, &brood, n_children, error);

  if (is_whole)
    succeed (evolver, children, n_children);
  for (guint i = 0; i < n_children; i++)
    {
      g_clear_pointer (&children[i], gw_individual_unref);
      g_clear_error (&errors[i]);
    }
  g_atomic_int_set (&evolver->n_in_hand, 0);
  return is_whole;
}

static void
set_stop (GCancellable *cancellable, gpointer stop)
{
  g_atomic_int_set ((int *) stop, TRUE);
}

gboolean
gw_evolver_step (GwEvolver *evolver, GCancellable *cancellable, GError **error)
{
  int stop = FALSE;
  gulong handler = cancellable != NULL
                       ? g_cancellable_connect (cancellable, G_CALLBACK (set_stop), &stop, NULL)
                       : 0;
  gboolean is_whole = gw_evolver_step_until (evolver, &stop, error);

  g_cancellable_disconnect (cancellable, handler);
  return is_whole;
}

gboolean
gw_evolver_is_satisfied (const GwEvolver *evolver)
{
  const GwEvolverSettings *settings = &evolver->settings;

  if (evolver->progress.best == NULL)
    return FALSE;

  double cost = get_cost (evolver, evolver->progress.best);

  if (settings->aim == GW_AIM_TARGET && cost == 0)
    return TRUE;
  return cost <= (settings->aim == GW_AIM_MAXIMISE ? -settings->enough : settings->enough);
}

gboolean
gw_evolver_is_finished (const GwEvolver *evolver)
{
  const GwEvolverSettings *settings = &evolver->settings;
  guint generation = gw_evolver_get_generation (evolver);

  if (generation == 0)
    return FALSE;
  return gw_evolver_is_satisfied (evolver) || generation >= GW_EVOLVER_MAX_GENERATIONS ||
         (settings->generations > 0 && generation >= settings->generations) ||
         (settings->evaluations > 0 &&
          gw_evolver_get_evaluations (evolver) + count_children (evolver) > settings->evaluations);
}

double
gw_evolver_get_progress (const GwEvolver *evolver)
{
  const GwEvolverSettings *settings = &evolver->settings;
  double generations = settings->generations > 0 ? settings->generations : INFINITY;
  double evaluations = settings->evaluations > 0 ? (double) settings->evaluations : INFINITY;

  if (gw_evolver_is_finished (evolver))
    return 1;
  return fmax (gw_evolver_get_generation (evolver) / generations,
               (double) gw_evolver_get_evaluations (evolver) / evaluations);
}

guint
gw_evolver_count_in_hand (const GwEvolver *evolver)
{
  return (guint) g_atomic_int_get (&evolver->n_in_hand);
}

guint
gw_evolver_get_generation (const GwEvolver *evolver)
{
  return evolver->progress.history->len;
}

guint64
gw_evolver_get_evaluations (const GwEvolver *evolver)
{
  guint generation = gw_evolver_get_generation (evolver);

  return generation > 0 ? gw_evolver_get_stats (evolver, generation)->evaluations : 0;
}

const GwGenerationStats *
gw_evolver_get_stats (const GwEvolver *evolver, guint generation)
{
  g_assert (generation >= 1 && generation <= evolver->progress.history->len);

  return &g_array_index (evolver->progress.history, GwGenerationStats, generation - 1);
}

GPtrArray *
gw_evolver_get_population (const GwEvolver *evolver)
{
  return evolver->progress.population;
}

const GwIndividual *
gw_evolver_get_best (const GwEvolver *evolver)
{
  return evolver->progress.best;
}

const GError *
gw_evolver_get_unfit (const GwEvolver *evolver, guint64 *count)
{
  *count = evolver->n_unfit;
  return evolver->unfit;
}
