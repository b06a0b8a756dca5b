/* The learner's insides: examples sorted once, the tree grown from them, and its pruning. */

#pragma once

#include "gw-tree-learn.h"

G_BEGIN_DECLS

#define GW_TREE_MISSING G_MAXUINT32
/* Whole numbers add up exactly, so equally good questions tie, whatever the order of the rows. */
#define GW_TREE_FIXED_POINT 0x1p24
/* A pruned tree for numbers has no leaf that explains less of the variance than this. */
#define GW_TREE_LEAST_SHARE 0.001

/* A row's place in a column's order. Equal values have equal ranks; a category's is its index. */
typedef struct
{
  guint32 row;
  guint32 rank; /* GW_TREE_MISSING comes last */
} GwTreeEntry;

/* What all the trees of one job share. */
typedef struct
{
  const GwDataset *dataset;
  const GwTreeOptions *options;
  GwTreeTarget *target;
  guint min_rows; /* of a leaf */

  guint n_known; /* rows that have a target */
  guint n_features;
  guint *columns;       /* of each feature */
  GwTreeEntry *entries; /* `n_known` for each feature, in order */

  guint16 *labels;  /* each row's class */
  gint64 *purities; /* what so many rows of one class add: n log n in fixed point, or n² */
  double *numbers;  /* each row's target over `scale`, so that no square overflows */
  double scale;

  double *gains; /* NULL, or by column, for each tree to fill at its top */
  GwTreeProgressFunc progress;
  gpointer user_data;
  guint n_trees; /* to grow in all, and grown so far */
  guint n_grown;
} GwTreeExamples;

typedef struct GwTreeFork GwTreeFork;

/* A node of a learned tree. */
struct GwTreeFork
{
  GPtrArray *children; /* NULL in a leaf */
  guint column;
  /* Numbers up to this go to the first of two children. INFINITY parts known from missing. */
  double threshold;
  GwTreeFork *otherwise; /* the child for missing cells and for categories that it never saw */
  GArray *categories;    /* the guints that lead here from a parent that asks for one */

  guint n_rows;
  double prediction;
  double error; /* as a leaf: the rows of other classes, or the sum of scaled squares */
  double bits;  /* to tell the classes of its rows */
};

struct GwTreeModel
{
  const GwDataset *dataset;
  const GwTreeOptions *options;
  GwTreeTarget *target;
  GwTreeFork *top;
  double *gains;
};

GwTreeExamples *
gw_tree_examples_new (const GwDataset *dataset, const GwTreeOptions *options, GError **error);
void gw_tree_examples_free (GwTreeExamples *examples);

/* The rows of one node, while its question is sought. */
typedef struct
{
  const GwTreeExamples *examples;
  guint n_rows;
  guint *counts; /* by class */
  guint *left;   /* room for as many */
  guint *right;
  double mean; /* scaled */
} GwTreeSample;

typedef struct
{
  double score; /* the higher the better; -INFINITY while there is none */
  guint feature;
  guint last; /* of numbers: the position of the greatest that goes left */
  gboolean missing_left;
} GwTreeSplit;

/* Replaces `best` if the feature, whose entries are given, parts the sample better. */
void gw_tree_seek_split (const GwTreeSample *sample,
                         guint feature,
                         const GwTreeEntry *entries,
                         GwTreeSplit *best);
/* That of the feature's best split, or 0. */
double gw_tree_find_gain (const GwTreeSample *sample, guint feature, const GwTreeEntry *entries);

/* An unpruned tree from the rows that are marked, of which there is at least one, and which all
 * have a target. NULL if cancelled. */
GwTreeFork *gw_tree_grow (GwTreeExamples *examples, const guint8 *is_taken);
void gw_tree_fork_free (gpointer data);

void gw_tree_prune_classes (GwTreeFork *top, const GwTreeExamples *examples);
/* Keeps the leaves that each explain that share of the variance. */
void gw_tree_prune_numbers (GwTreeFork *top, double share);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTreeExamples, gw_tree_examples_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTreeFork, gw_tree_fork_free)

G_END_DECLS
