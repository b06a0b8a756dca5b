/* A row of the list of rules: a rule as a sentence with its strength, or the heading of a block.
 * It uses the page's "fuzzy" actions. */

#pragma once

#include "gw-fuzzy-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_SENTENCE (gw_fuzzy_sentence_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzySentence, gw_fuzzy_sentence, GW, FUZZY_SENTENCE, GtkListBoxRow)

GtkWidget *gw_fuzzy_sentence_new (GwFuzzyTrial *trial, GwNode *node);
GwNode *gw_fuzzy_sentence_get_node (GwFuzzySentence *self);
/* Puts the cursor at the end of the rule, until Enter or Escape, or the focus leaves. */
void gw_fuzzy_sentence_edit (GwFuzzySentence *self);

G_END_DECLS
