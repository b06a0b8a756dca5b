/* A compiled decision tree. */

#pragma once

#include <gridwit/command.h>
#include <gridwit/plugin.h>
#include <gridwit/trace.h>
#include <gridwit/upgrade.h>

G_BEGIN_DECLS

#define GW_TREE_DEFAULT_OUTPUT "result"

typedef enum
{
  GW_TREE_QUESTION, /* a <test>, a <switch> or a <random> */
  GW_TREE_ACTION,
  GW_TREE_VALUE,
} GwTreeKind;

typedef struct GwTreeNode GwTreeNode;

/* Answers that lead to a child: one text, or else the numbers from `low` to `high`, where yes and
 * no count as 1 and 0. Chance answers with a number from 0 to 1. */
typedef struct
{
  const char *text;
  double low;
  double high;
  const GwTreeNode *child;
} GwTreeBranch;

struct GwTreeNode
{
  GwTreeKind kind;
  const GwPart *part;
  const GwTreeNode *parent;
  const GwExpr *value; /* what a question asks, or a value leaf gives */

  gboolean is_random; /* a question with no `value` */
  GArray *branches;   /* of a question; the first that matches wins */
  const GwTreeNode *otherwise;

  const GwExpr *effects; /* of an action leaf; these two may be NULL */
  const GwCall *call;
  const char *title;
  const char *deed; /* its source text, by which it is known again after an edit; or "" */
};

typedef struct
{
  GPtrArray *nodes;      /* by the index of their parts */
  const GwTreeNode *top; /* NULL in an empty tree */
  int output_slot;       /* or -1 */
  const gboolean *is_traced;
} GwTree;

/* The child that an answer leads to, or NULL. */
static inline const GwTreeNode *
gw_tree_follow (const GwTreeNode *question, GwValue answer)
{
  double number = answer.type == GW_TYPE_BOOLEAN ? answer.as.boolean : answer.as.number;

  for (guint i = 0; i < question->branches->len; i++)
    {
      const GwTreeBranch *branch = &g_array_index (question->branches, GwTreeBranch, i);

      if (branch->text != NULL ? g_str_equal (branch->text, answer.as.string)
                               : branch->low <= number && number <= branch->high)
        return branch->child;
    }
  return question->otherwise;
}

extern const GwCommandTable gw_tree_learn_command;
extern const GwDescription gw_tree_description;
extern const GwBehaviourTable gw_tree_behaviour;
extern const GwTraceTable gw_tree_trace;
extern const GwUpgradeTable gw_tree_upgrade;

gpointer gw_tree_compile (GwCompiler *compiler);
void gw_tree_free (gpointer tree);

/* Reads the labels of a question's children into its branches, and reports what is wrong. */
void
gw_tree_compile_branches (GwCompiler *compiler, GwTreeNode *question, const GPtrArray *children);
/* The same for labels that are weights. */
void
gw_tree_compile_weights (GwCompiler *compiler, GwTreeNode *question, const GPtrArray *children);

G_END_DECLS
