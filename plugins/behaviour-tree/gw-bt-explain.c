/* Why a node is not running. */

#include "gw-bt.h"

#include <glib/gi18n-lib.h>

static void
say (const GwBtRun *run, const GwPart *part, const GwBtNode *cause, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

static void
say (const GwBtRun *run, const GwPart *part, const GwBtNode *cause, const char *format, ...)
{
  g_autofree char *detail = NULL;
  va_list arguments;

  va_start (arguments, format);
  detail = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_trace_pass_over (run->instance, part, GW_REASON_OTHER, cause->part, detail);
}

/* Each of these returns whether it has told what keeps `part`, at or below `node`, from running. */

static gboolean
blame_script (const GwBtRun *run, const GwPart *part, const GwBtNode *node)
{
  const char *label = node->part->label;

  for (guint i = 0; node->scripts != NULL && i <= GW_BT_WHILE; i++)
    {
      const GwExpr *script = node->scripts[i];

      if (script == NULL || (gw_expr_test (script, run->frame) != FALSE) == (i == GW_BT_WHILE))
        continue;
      say (run, part, node,
           i == GW_BT_FAILURE_IF   ? _ ("Not tried: %s fails at once while “%s” is true.")
           : i == GW_BT_SUCCESS_IF ? _ ("Not tried: %s succeeds at once while “%s” is true.")
           : i == GW_BT_SKIP_IF    ? _ ("Not tried: %s is skipped while “%s” is true.")
                                   : _ ("Not tried: %s is skipped while “%s” is false."),
           label, gw_expr_get_text (script));
      return TRUE;
    }
  return FALSE;
}

static gboolean
blame_decorator (const GwBtRun *run, const GwPart *part, const GwBtNode *node)
{
  const char *label = node->part->label;

  if ((gw_bt_is (node, "Cooldown") ||
       (gw_bt_is (node, "Delay") && gw_bt_cell (run, node)->is_running)) &&
      !gw_bt_is_time_up (run, node))
    say (run, part, node, _ ("Not tried: %s has %.3g s to go."), label,
         gw_bt_extra (run, node)->number - gw_agent_get_time (run->frame->agent));
  else if (gw_bt_is (node, "RunOnce") && gw_bt_extra (run, node)->number != 0)
    say (run, part, node, _ ("Not tried: %s has had its one run."), label);
  else if (gw_bt_is (node, "Precondition") && !gw_expr_test (node->ports[0], run->frame))
    say (run, part, node, _ ("Not tried: “%s” is false."), gw_expr_get_text (node->ports[0]));
  else
    return FALSE;
  return TRUE;
}

static gboolean
blame_earlier_sibling (const GwBtRun *run, const GwPart *part, const GwBtNode *node)
{
  const GwBtNode *parent = node->parent;

  for (guint i = 0; i < node->position; i++)
    {
      const GwBtNode *sibling = parent->children[i];
      const GwBtCell *cell = gw_bt_cell (run, sibling);

      if (!cell->is_running && (!cell->is_recent || cell->last == parent->type->onward))
        continue;
      if (parent->type->onward == GW_BT_FAILURE)
        gw_trace_pass_over (run->instance, part, GW_REASON_OUTRANKED, sibling->part, NULL);
      else if (cell->is_running)
        say (run, part, sibling, _ ("Not tried yet: %s is still running."), sibling->part->label);
      else
        say (run, part, sibling, _ ("Not tried: %s failed."), sibling->part->label);
      return TRUE;
    }
  return FALSE;
}

/* The last child that is running, or has run since its parent started. */
static const GwBtNode *
find_chosen (const GwBtRun *run, const GwBtNode *parent)
{
  if (gw_bt_cell (run, parent)->is_running)
    return parent->children[gw_bt_cell (run, parent)->cursor];
  for (guint i = parent->n_children; i-- > 0;)
    if (gw_bt_cell (run, parent->children[i])->is_recent)
      return parent->children[i];
  return NULL;
}

static gboolean
blame_choice (const GwBtRun *run, const GwPart *part, const GwBtNode *node)
{
  const GwBtNode *parent = node->parent;
  const GwBtNode *chosen = find_chosen (run, parent);

  if (chosen == NULL || chosen == node)
    return FALSE;

  if (gw_bt_is (parent, "HighestScore"))
    say (run, part, chosen, _ ("Not chosen: %s scores %.4g, and %s scores %.4g."),
         node->part->label, gw_expr_evaluate (node->branch, run->frame).as.number,
         chosen->part->label, gw_expr_evaluate (chosen->branch, run->frame).as.number);
  else if (gw_bt_is (parent, "WeightedRandom"))
    say (run, part, chosen, _ ("Not chosen: chance picked %s."), chosen->part->label);
  else if (gw_bt_is (parent, "TryCatch"))
    return FALSE;
  else
    gw_trace_pass_over (run->instance, part, GW_REASON_OTHER_ANSWER, parent->part, NULL);
  return TRUE;
}

static gboolean
blame_parent (const GwBtRun *run, const GwPart *part, const GwBtNode *node)
{
  const GwBtNode *parent = node->parent;

  if (parent == NULL || (parent->type->traits & GW_BT_CONCURRENT) != 0)
    return FALSE;
  if ((parent->type->traits & GW_BT_IN_ORDER) != 0 ||
      (gw_bt_is (parent, "TryCatch") && node->position + 1 < parent->n_children))
    return blame_earlier_sibling (run, part, node);
  return parent->n_children == 1 ? blame_decorator (run, part, parent)
                                 : blame_choice (run, part, node);
}

/* From the top down, since the first obstacle is the one that counts. */
static gboolean
blame (const GwBtRun *run, const GwPart *part, const GwBtNode *node)
{
  const GwBtCell *cell = gw_bt_cell (run, node);

  if (cell->is_running)
    return FALSE;
  if (node->parent != NULL && blame (run, part, node->parent))
    return TRUE;
  return blame_parent (run, part, node) || blame_script (run, part, node);
}

/* Of a subtree's copies, the one whose nearest running ancestor is fewest steps away. */
static const GwBtNode *
find_copy (const GwBtRun *run, const GwPart *part)
{
  const GwBtNode *best = NULL;
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < run->tree->nodes->len; i++)
    {
      const GwBtNode *node = run->tree->nodes->pdata[i];
      guint steps = 0;

      if (node->part != part)
        continue;
      for (const GwBtNode *way = node; way != NULL && !gw_bt_cell (run, way)->is_running;
           way = way->parent)
        steps++;
      if (steps < fewest)
        {
          best = node;
          fewest = steps;
        }
    }
  return best;
}

static void
explain (GwInstance *instance, const GwPart *part)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);
  const GwBtNode *node = find_copy (&run, part);
  const GwBtCell *cell = node != NULL ? gw_bt_cell (&run, node) : NULL;

  if (node == NULL)
    return;
  if (node->type == &gw_bt_sense || gw_bt_is (node, "ScriptCondition") ||
      gw_bt_is (node, "Precondition") || g_str_has_prefix (node->type->name, "Switch"))
    gw_trace_evaluate (instance, part, node->ports[0]);
  if (cell->is_running || blame (&run, part, node) || blame_decorator (&run, part, node) ||
      !cell->is_recent)
    return;

  say (&run, part, node, "%s",
       cell->last == GW_BT_SUCCESS ? _ ("It was tried, and succeeded.")
                                   : _ ("It was tried, and failed."));
}

const GwTraceTable gw_bt_trace = { .explain = explain };
