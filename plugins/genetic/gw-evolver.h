/* A run of an evolution, stepped by generation. Use it from one thread at a time; a step spreads
 * its work over threads of its own. A seed gives the same run on any number of them. */

#pragma once

#include <gio/gio.h>

#include "gw-genes.h"
#include "gw-parents.h"

G_BEGIN_DECLS

#define GW_EVOLVER_MAX_THREADS 256
#define GW_EVOLVER_MAX_GENERATIONS 1000000

typedef enum
{
  GW_AIM_MINIMISE,
  GW_AIM_MAXIMISE,
  GW_AIM_TARGET,
} GwAim;

typedef struct
{
  guint64 seed;
  guint population;
  guint elite; /* less than the population */
  GwParentChoice selection;
  guint tournament;
  GwBreeding breeding;
  GwAim aim;
  double target;

  /* When it ends. These may change between a checkpoint and its resumption. */
  guint generations;   /* the first, random one counts; 0 for no limit */
  guint64 evaluations; /* no generation starts that would pass it; 0 for no limit */
  double enough;       /* a fitness that is good enough, or a distance from the target; or NaN */
} GwEvolverSettings;

/* Immutable and counted, so it may be handed to another thread. */
typedef struct
{
  double fitness; /* NaN ranks below all else */
  guint born;     /* its generation, from 1 */
  double *measures;
  double values[];
} GwIndividual;

GwIndividual *gw_individual_ref (const GwIndividual *individual);
void gw_individual_unref (GwIndividual *individual);

typedef struct
{
  guint generation;    /* from 1 */
  guint64 evaluations; /* so far */
  double best;         /* of this generation */
  double mean;         /* these two are of the finite fitnesses, and NaN if there are none */
  double spread;       /* the standard deviation */
  /* Who had `best`. NULL in late generations, once the champions kept fill some tens of MB. */
  GwIndividual *champion;
} GwGenerationStats;

/* What is evolved. All that it points to outlives the evolver. */
typedef struct
{
  const GwGenes *genes;
  guint n_measures;
  const char *identity; /* differs between problems, so that checkpoints are not mixed up */
  gpointer data;
  /* Optional: moves a newborn's values to the nearest that are meant, within their ranges. */
  void (*settle) (gpointer data, double *values);
  /* Called within gw_evolver_new(), once for each thread. */
  gpointer (*new_worker) (gpointer data, GError **error);
  void (*free_worker) (gpointer worker);
  /* On any thread. Sets `fitness` and `measures`, from `values` alone. FALSE makes the individual
   * unfit: its fitness is then NaN. It may give up once the atomic `*stop` is set. */
  gboolean (*evaluate) (gpointer worker, GwIndividual *individual, const int *stop, GError **error);
} GwFitness;

typedef struct GwEvolver GwEvolver;

/* 0 threads means one for each processor. */
GwEvolver *gw_evolver_new (const GwFitness *fitness,
                           const GwEvolverSettings *settings,
                           guint n_threads,
                           GError **error);
void gw_evolver_free (GwEvolver *evolver);

/* Breeds and evaluates one generation. It fails if the whole of the first is unfit, or with
 * G_IO_ERROR_CANCELLED; nothing has then changed. */
gboolean gw_evolver_step (GwEvolver *evolver, GCancellable *cancellable, GError **error);
/* The same, cancelled by setting the atomic `*stop`, as a signal handler can. */
gboolean gw_evolver_step_until (GwEvolver *evolver, const int *stop, GError **error);
/* Whether the best is good enough; and whether that is so, or a limit is reached. */
gboolean gw_evolver_is_satisfied (const GwEvolver *evolver);
gboolean gw_evolver_is_finished (const GwEvolver *evolver);
/* From 0 to 1. */
double gw_evolver_get_progress (const GwEvolver *evolver);

/* How many individuals the step under way has tried. Any thread may ask, at any time. */
guint gw_evolver_count_in_hand (const GwEvolver *evolver);

/* The number of generations made. */
guint gw_evolver_get_generation (const GwEvolver *evolver);
guint64 gw_evolver_get_evaluations (const GwEvolver *evolver);
/* For a generation from 1. Valid until the next step. */
const GwGenerationStats *gw_evolver_get_stats (const GwEvolver *evolver, guint generation);
/* The latest generation's GwIndividuals, best first. The array never changes: ref it to keep it. */
GPtrArray *gw_evolver_get_population (const GwEvolver *evolver);
/* The best of all generations; NULL before the first. */
const GwIndividual *gw_evolver_get_best (const GwEvolver *evolver);
/* Why the first unfit individual was so, or NULL; and how many were. Checkpoints do not keep these.
 */
const GError *gw_evolver_get_unfit (const GwEvolver *evolver, guint64 *count);

/* Checkpoints. Restoring one and going on gives what a straight run gives. One that is damaged, is
 * newer, or is of another problem or other settings is refused, with the cause alone as the
 * message, and nothing changes. Restoring evaluates the best again, to see that it still holds. */
GBytes *gw_evolver_save (const GwEvolver *evolver);
gboolean gw_evolver_restore (GwEvolver *evolver, GBytes *checkpoint, GError **error);
/* The same with files, which the messages name. Writing is atomic, and replaces only a checkpoint.
 */
gboolean gw_evolver_save_file (const GwEvolver *evolver, const char *path, GError **error);
gboolean gw_evolver_restore_file (GwEvolver *evolver, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwEvolver, gw_evolver_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwIndividual, gw_individual_unref)

G_END_DECLS
