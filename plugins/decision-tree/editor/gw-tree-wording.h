/* Counts, scores and answers in words. */

#pragma once

#include "../gw-tree-survey.h"

G_BEGIN_DECLS

/* For each GwNode of the tree, its rows, their classes or their mean, and a question's gain. */
GHashTable *gw_tree_write_remarks (const GwTreeSurvey *survey, const GwDocument *document);
/* "94.0% right", or "R² 0.35". */
char *gw_tree_write_score (const GwTreeTarget *target, const double *predictions);
/* What the tree and the table say of a row. */
char *gw_tree_write_verdict (const GwTreeSurvey *survey, guint row);

G_END_DECLS
