/* What a NAME.evolve.xml says. Once read, it does not look at the document again. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/description.h>
#include <gridwit/problems.h>

#include "gw-evolver.h"
#include "gw-formula.h"
#include "gw-tuning.h"

G_BEGIN_DECLS

#define GW_EVOLUTION_MAX_POPULATION 100000
#define GW_EVOLUTION_MAX_GENERATIONS GW_EVOLVER_MAX_GENERATIONS
#define GW_EVOLUTION_MAX_EVALUATIONS 1e11
#define GW_EVOLUTION_MAX_VALUES 1000000
/* The population times each individual's values. */
#define GW_EVOLUTION_MAX_POOL 50000000

extern const GwDescription gw_evolution_description;

typedef struct
{
  GwEvolverSettings settings; /* the caller may change these before it starts a run */
  /* The <tune>s and then the <gene>s, so an individual's values suit gw_tuning_write(). */
  GwGenes genes;
  GwTuning *tuning; /* an individual's measures are in the order of its `measures` */
  GwFormula *formula;
  char *identity;
  char *path;
  GwContext *context;
  gboolean is_lone_measure; /* the fitness is the only measure, as it stands */
  gboolean lacks_tables;    /* it was only checked */
} GwEvolution;

/* Reads the CSV file of a <table>, since a plugin cannot. */
typedef GwDataset *(*GwReadDatasetFunc) (const char *path, gpointer user_data, GError **error);

/* NULL after adding errors to `problems`. With no `read_dataset` it only checks: an evolution that
 * has tables in files then cannot be started. */
GwEvolution *gw_evolution_read (GwDocument *document,
                                GwReadDatasetFunc read_dataset,
                                gpointer user_data,
                                GwProblems *problems);
void gw_evolution_free (GwEvolution *evolution);

/* A run, which the evolution must outlive. Call it on the document's thread; the run may then move
 * to another. */
GwEvolver *gw_evolution_start (GwEvolution *evolution, guint n_threads, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwEvolution, gw_evolution_free)

G_END_DECLS
