/* Learning a tree from examples. All but what takes a document may run on any thread. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_TREE_MAX_DEPTH 200
#define GW_TREE_MAX_CLASSES 1000
#define GW_TREE_DEFAULT_FOLDS 10

/* How a question is chosen for classes. For numbers it is always by the fall in variance. */
typedef enum
{
  GW_TREE_INFORMATION_GAIN,
  GW_TREE_GINI,
} GwTreeCriterion;

/* All zero, but for the target, gives the defaults. */
typedef struct
{
  char *target;  /* the column to predict */
  GStrv ignored; /* columns not to ask about; or NULL */
  GwTreeCriterion criterion;
  gboolean unpruned;
  guint max_depth;     /* questions on any way down; 0 for GW_TREE_MAX_DEPTH */
  gboolean as_classes; /* the target's numbers name classes, as they always do if all are 0 or 1 */
  gboolean as_actions; /* headings are expressions, and the target's cells are actions */
} GwTreeOptions;

void gw_tree_options_clear (GwTreeOptions *options);
/* An edit: notes on the tree's root how it was learned, and from which table, an absolute path. */
void gw_tree_options_write (const GwTreeOptions *options, const char *table, GwDocument *document);
/* Fills `options` from those notes, and returns the table's absolute path; or NULL for none. */
char *gw_tree_options_read (GwTreeOptions *options, const GwDocument *document);

/* The column to predict, as it is learned. */
typedef struct
{
  guint column;
  guint n_rows;
  GStrv classes; /* NULL for numbers */
  guint n_classes;
  double *values; /* each row's number, or the index of its class; NaN where it is missing */
} GwTreeTarget;

GwTreeTarget *
gw_tree_target_new (const GwDataset *dataset, const GwTreeOptions *options, GError **error);
void gw_tree_target_free (GwTreeTarget *target);
/* Accuracy, or R², of one prediction for each row, over the rows that have a target. */
double gw_tree_target_score (const GwTreeTarget *target, const double *predictions);

/* Returns FALSE to cancel the work, which then fails with G_IO_ERROR_CANCELLED. */
typedef gboolean (*GwTreeProgressFunc) (double fraction, gpointer user_data);

/* A learned tree. It refers to the dataset and the options, which must outlive it. */
typedef struct GwTreeModel GwTreeModel;

/* `progress` may be NULL. Rows that lack the target are left out. */
GwTreeModel *gw_tree_learn (const GwDataset *dataset,
                            const GwTreeOptions *options,
                            GwTreeProgressFunc progress,
                            gpointer user_data,
                            GError **error);
void gw_tree_model_free (GwTreeModel *model);
guint gw_tree_model_count_leaves (const GwTreeModel *model);
/* What the best question about a column would gain at the top: the fall in entropy (bits), Gini
 * impurity or variance. NaN for the target, and for a column that is left out. */
double gw_tree_model_get_gain (const GwTreeModel *model, guint column);
/* For a row of its dataset, in the terms of GwTreeTarget's values. */
double gw_tree_model_predict (const GwTreeModel *model, guint row);
/* An edit: replaces the nodes and the output of a tree's document, and declares the variables that
 * it lacks. It fails, having changed nothing, if a heading or a cell is not the code it should be.
 */
gboolean gw_tree_model_write (const GwTreeModel *model, GwDocument *document, GError **error);

/* Predicts each row by a tree learned without its fold: row i is in fold i mod `n_folds`. The
 * caller frees the predictions, which are in the terms of GwTreeTarget's values. */
double *gw_tree_cross_validate (const GwDataset *dataset,
                                const GwTreeOptions *options,
                                guint n_folds,
                                GwTreeProgressFunc progress,
                                gpointer user_data,
                                GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTreeOptions, gw_tree_options_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTreeModel, gw_tree_model_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTreeTarget, gw_tree_target_free)

G_END_DECLS
