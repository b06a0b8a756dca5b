/* One run of an evolution, on threads of its own. It works on the project as that stood when the
 * run was made. What it tells changes only on the main thread, a few times a second.
 *
 * Signals:
 *   changed ()  it has started, stopped or tried more individuals
 */

#pragma once

#include "gw-evolution.h"

G_BEGIN_DECLS

#define GW_TYPE_EVOLVE_RUN (gw_evolve_run_get_type ())
G_DECLARE_FINAL_TYPE (GwEvolveRun, gw_evolve_run, GW, EVOLVE_RUN, GObject)

/* It has no generation yet, and is stopped. */
GwEvolveRun *gw_evolve_run_new (GwDocument *document, GError **error);

/* Restores a new run from a checkpoint, on a thread, since that tries its best individual again. An
 * error's message is the cause alone. */
void gw_evolve_run_restore_async (GwEvolveRun *self,
                                  GBytes *checkpoint,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
gboolean gw_evolve_run_restore_finish (GwEvolveRun *self, GAsyncResult *result, GError **error);
/* These two need a run that is stopped. */
GBytes *gw_evolve_run_save (GwEvolveRun *self);
gboolean gw_evolve_run_save_file (GwEvolveRun *self, const char *path, GError **error);
/* Where the document's latest run is kept, unasked, so that it outlasts its page. */
char *gw_evolve_get_last_run_path (const GwDocument *document);

void gw_evolve_run_start (GwEvolveRun *self);
/* Drops the generation in hand. It stops soon after. */
void gw_evolve_run_cancel (GwEvolveRun *self);
/* The same, but waits for that. */
void gw_evolve_run_stop (GwEvolveRun *self);
/* If it was cancelled and has not yet stopped, waits for that, and tells of it. */
void gw_evolve_run_settle (GwEvolveRun *self);

gboolean gw_evolve_run_is_running (GwEvolveRun *self);
/* Whether it is cancelled, but still running. */
gboolean gw_evolve_run_is_stopping (GwEvolveRun *self);
gboolean gw_evolve_run_is_finished (GwEvolveRun *self);
/* Whether the evolution's own file has been edited since the run was made. */
gboolean gw_evolve_run_is_stale (GwEvolveRun *self);
/* Why it stopped by itself before the end, or NULL. */
const char *gw_evolve_run_get_failure (GwEvolveRun *self);
/* How many individuals could not be tried, and why the first could not. */
guint64 gw_evolve_run_count_unfit (GwEvolveRun *self, const char **cause);
double gw_evolve_run_get_progress (GwEvolveRun *self);
/* How many individuals of the generation in hand have been tried. */
guint gw_evolve_run_count_in_hand (GwEvolveRun *self);
/* The nearest to `fitness` within the range that the run is known to have covered. */
double gw_evolve_run_clamp_fitness (GwEvolveRun *self, double fitness);

const GwEvolution *gw_evolve_run_get_evolution (GwEvolveRun *self);
/* The GwGenerationStats so far. */
const GArray *gw_evolve_run_get_history (GwEvolveRun *self);
/* These two are as the evolver's, and NULL before the first generation. */
GPtrArray *gw_evolve_run_get_population (GwEvolveRun *self);
const GwIndividual *gw_evolve_run_get_best (GwEvolveRun *self);

G_END_DECLS
