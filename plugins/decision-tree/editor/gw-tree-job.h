/* Reading a table, learning and cross-validating, on a worker. */

#pragma once

#include <gio/gio.h>

#include "../gw-tree-learn.h"
#include "kit/table/gw-examples.h"

G_BEGIN_DECLS

typedef struct
{
  GError *error;
  GwSharedDataset *examples;
  GwTreeOptions options;
  GwTreeModel *model;
  double *predictions;
  guint n_folds;
} GwTreeOutcome;

typedef struct GwTreeJob GwTreeJob;

/* Called on the main thread, unless the job was freed first. The outcome is the job's. */
typedef void (*GwTreeJobFunc) (gpointer owner, const GwTreeOutcome *outcome);

/* Gives `examples`, from the table as it now stands. */
GwTreeJob *gw_tree_job_read (GwDocument *table, GwTreeJobFunc done, gpointer owner);
/* Gives `model`. */
GwTreeJob *gw_tree_job_learn (GwSharedDataset *examples,
                              const GwTreeOptions *options,
                              GwTreeJobFunc done,
                              gpointer owner);
/* Gives `predictions` and `n_folds`. */
GwTreeJob *gw_tree_job_validate (GwSharedDataset *examples,
                                 const GwTreeOptions *options,
                                 GwTreeJobFunc done,
                                 gpointer owner);
/* Cancels it, if it is still at work. */
void gw_tree_job_free (GwTreeJob *job);

/* Keeps a progress bar up to date for as long as the job is at work. */
void gw_tree_job_show_progress (GwTreeJob *job, GObject *bar);

G_END_DECLS
