/* The edits that build a system. Each is one undo step, and selects what it adds. */

#pragma once

#include "gw-fuzzy-trial.h"

G_BEGIN_DECLS

typedef enum
{
  GW_FUZZY_NEW_INPUT,
  GW_FUZZY_NEW_MAMDANI,
  GW_FUZZY_NEW_SUGENO,
  GW_FUZZY_NEW_TSUKAMOTO,
  GW_FUZZY_NEW_CHOICE, /* an output that gives its strongest term's name */
} GwFuzzyNew;

/* Whether `node`, or a new child if that is NULL, may be called so among the children of `parent`.
 * The error holds the cause alone. */
gboolean
gw_fuzzy_check_name (const GwNode *parent, const GwNode *node, const char *name, GError **error);

/* With first terms. `tie` is the expression that it reads, or the variable that it sets; a variable
 * is declared if need be. */
GwNode *gw_fuzzy_add_variable (GwFuzzyTrial *trial,
                               GwFuzzyNew kind,
                               const char *name,
                               const char *tie,
                               double minimum,
                               double maximum);
/* Of the shape that suits the variable. A `centre` that is NAN asks for the emptiest place. */
GwNode *gw_fuzzy_add_term (GwFuzzyTrial *trial, const GwFuzzyVariable *variable, double centre);
/* After the selected rule, or else at the end of the selected block or the last. */
GwNode *gw_fuzzy_add_rule (GwFuzzyTrial *trial);
GwNode *gw_fuzzy_add_block (GwFuzzyTrial *trial);
/* Rules follow. So does the agent's variable, if it had the same name. */
gboolean
gw_fuzzy_change_name (GwWorkspace *workspace, GwNode *node, const char *name, GError **error);

G_END_DECLS
