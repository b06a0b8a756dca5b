/* Where a term is taken hold of, and what moving that does to its numbers. The edits belong in a
 * transaction. They start from `term`, and not from what its node now holds. */

#pragma once

#include "../gw-fuzzy.h"

G_BEGIN_DECLS

/* A round number, near a hundredth of the variable's range or below, to which places are rounded.
 */
double gw_fuzzy_variable_get_step (const GwFuzzyVariable *variable);
/* Whether the term stands for one value of an output, and has no curve. */
gboolean gw_fuzzy_term_is_spike (const GwFuzzyVariable *variable, const GwFuzzyTerm *term);

guint gw_fuzzy_term_count_handles (const GwFuzzyTerm *term);
/* A value of the variable, and a degree. */
GwPoint gw_fuzzy_term_get_handle (const GwFuzzyTerm *term, guint handle);
/* It stops at the neighbours that it may not pass. Only a discrete term's handles move in y. */
void gw_fuzzy_term_move_handle (const GwFuzzyTerm *term, guint handle, GwPoint place, double step);
void gw_fuzzy_term_shift (const GwFuzzyTerm *term, double distance);

/* Makes the node a term of that shape, which reaches about `reach` to each side of `centre`. */
void gw_fuzzy_node_set_shape (GwNode *node, GwFuzzyShape shape, double centre, double reach);
/* The same, where the term now lies. */
void gw_fuzzy_term_reshape (const GwFuzzyVariable *variable,
                            const GwFuzzyTerm *term,
                            GwFuzzyShape shape);

G_END_DECLS
