/* What any tree, learned or drawn, makes of a table's rows; and any tree as rules. */

#pragma once

#include "gw-tree-learn.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_rows;        /* that come this way and have a target */
  const guint *counts; /* of those, by class; NULL for numbers */
  double mean;         /* of their numbers */
  double gain;         /* of a question: the fall in entropy (bits), Gini impurity or variance */
} GwTreeTally;

typedef struct GwTreeSurvey GwTreeSurvey;

/* Runs each row through the tree as it now stands. Columns stand for the variables and the senses
 * that head them; a row stops at a question about any other sense. It fails if the tree has errors.
 * The document is one of its context's. The survey needs neither dataset nor options afterwards. */
GwTreeSurvey *gw_tree_survey_new (GwDocument *document,
                                  const GwDataset *dataset,
                                  const GwTreeOptions *options,
                                  GError **error);
void gw_tree_survey_free (GwTreeSurvey *survey);

const GwTreeTarget *gw_tree_survey_get_target (const GwTreeSurvey *survey);
/* NULL for an element that is no node of the tree. */
const GwTreeTally *gw_tree_survey_get_tally (const GwTreeSurvey *survey, const GwNode *node);
/* Where the row's way ends; its ancestors are the way. NULL in an empty tree. */
GwNode *gw_tree_survey_get_end (const GwTreeSurvey *survey, guint row);
/* One for each row, in the terms of the target's values; NaN for no answer, or for no class. */
const double *gw_tree_survey_get_predictions (const GwTreeSurvey *survey);

/* The same for one case. `values` maps to a GwValue each variable's name, or the text of a sense
 * such as "distance(player)"; other variables have their starting values. Returns where the way
 * ends, and gives the tree's output there, or GW_TYPE_NONE. NULL if the tree is empty or wrong. */
GwNode *gw_tree_try (GwDocument *document, GHashTable *values, GwValue *output);

typedef struct
{
  GwNode *leaf;
  char *text; /* translated: "IF outlook is sunny AND wind > 3 THEN play = 'no'" */
} GwTreeRule;

/* A GwTreeRule for each leaf, from left to right. It works while the tree has errors. */
GArray *gw_tree_list_rules (const GwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTreeSurvey, gw_tree_survey_free)

G_END_DECLS
