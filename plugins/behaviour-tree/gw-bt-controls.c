/* The nodes that choose among several children. */

#include "gw-bt.h"

#include <float.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define ANY GW_BT_MAX_NODES

static gboolean
is_running (const GwBtRun *run, const GwBtNode *node)
{
  return gw_bt_cell (run, node)->is_running;
}

/* Through the children before `end`. The flag says that not all of them were skipped. */
static GwBtResult
tick_in_order (GwBtRun *run, const GwBtNode *node, gboolean is_fresh, guint end)
{
  GwBtCell *cell = gw_bt_cell (run, node);

  if (is_fresh)
    cell->flag = cell->cursor > 0;
  while (cell->cursor < end)
    {
      const GwBtNode *child = node->children[cell->cursor];
      gboolean may_yield = (node->type->traits & GW_BT_YIELDS) != 0 && !is_running (run, child);
      GwBtResult result = gw_bt_tick (run, child);

      if (result != node->type->onward && result != GW_BT_SKIPPED)
        return result;
      cell->cursor++;
      if (result == GW_BT_SKIPPED)
        continue;
      cell->flag = TRUE;
      if (may_yield && cell->cursor < end)
        return GW_BT_RUNNING;
    }

  cell->cursor = 0;
  return cell->flag ? node->type->onward : GW_BT_SKIPPED;
}

static GwBtResult
tick_sequence (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  return tick_in_order (run, node, is_fresh, node->n_children);
}

static GwBtResult
tick_reactive (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtCell *cell = gw_bt_cell (run, node);
  GwBtResult whole = GW_BT_SKIPPED;

  for (guint i = 0; i < node->n_children; i++)
    {
      GwBtResult result = gw_bt_tick (run, node->children[i]);

      if (result == node->type->onward)
        whole = result;
      else if (result != GW_BT_SKIPPED)
        {
          if (cell->cursor > i)
            gw_bt_halt (run, node->children[cell->cursor]);
          cell->cursor = i;
          return result;
        }
    }
  return whole;
}

static GwBtResult
tick_try (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtCell *cell = gw_bt_cell (run, node);
  guint last = node->n_children - 1;

  if (cell->cursor < last)
    {
      GwBtResult result = tick_in_order (run, node, is_fresh, last);

      if (result != GW_BT_FAILURE)
        return result;
      cell->cursor = last;
    }
  return gw_bt_tick (run, node->children[last]) == GW_BT_RUNNING ? GW_BT_RUNNING : GW_BT_FAILURE;
}

static void
halt_try (GwBtRun *run, const GwBtNode *node)
{
  guint last = node->n_children - 1;

  if (gw_bt_cell (run, node)->cursor == last || !gw_bt_read_port (run, node, 0).as.boolean)
    return;
  gw_bt_halt_children (run, node);
  gw_bt_tick (run, node->children[last]);
}

/* How the children of a parallel node stand, by GwBtResult. */
typedef struct
{
  guint of[GW_BT_SKIPPED + 1];
} Tally;

static Tally
count_done (const GwBtRun *run, const GwBtNode *node)
{
  Tally tally = { 0 };

  for (guint i = 0; i < node->n_children; i++)
    {
      const GwBtCell *cell = gw_bt_cell (run, node->children[i]);

      if (cell->is_done)
        tally.of[cell->last]++;
    }
  return tally;
}

static void
tick_unless_done (GwBtRun *run, const GwBtNode *child, Tally *tally)
{
  GwBtResult result;

  if (gw_bt_cell (run, child)->is_done)
    return;
  result = gw_bt_tick (run, child);
  gw_bt_cell (run, child)->is_done = result == GW_BT_SUCCESS || result == GW_BT_FAILURE;
  tally->of[result]++;
}

/* A negative count goes back from all the children. FALSE, after a fault, if it is too great. */
static gboolean
find_limit (GwBtRun *run, const GwBtNode *node, guint port, double count, guint *limit)
{
  if (!(trunc (count) <= node->n_children))
    {
      gw_instance_fault (run->instance, node->part,
                         _ ("%s is more than the number of children, %u"),
                         node->type->ports[port].name, node->n_children);
      return FALSE;
    }
  *limit = (guint) (count <= -1 ? fmax (node->n_children + trunc (count) + 1, 0) : count);
  return TRUE;
}

static GwBtResult
end_all (GwBtRun *run, const GwBtNode *node, GwBtResult result)
{
  gw_bt_halt_children (run, node);
  return result;
}

static GwBtResult
tick_parallel (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  double success_count = gw_bt_read_port (run, node, 0).as.number;
  Tally tally = count_done (run, node);
  guint successes;
  guint failures;

  if (!find_limit (run, node, 0, success_count, &successes) ||
      !find_limit (run, node, 1, gw_bt_read_port (run, node, 1).as.number, &failures))
    return GW_BT_RUNNING;

  for (guint i = 0; i < node->n_children; i++)
    {
      tick_unless_done (run, node->children[i], &tally);
      if (tally.of[GW_BT_SUCCESS] + (success_count < 0 ? tally.of[GW_BT_SKIPPED] : 0) >= successes)
        return end_all (run, node, GW_BT_SUCCESS);
      if (tally.of[GW_BT_FAILURE] >= failures ||
          node->n_children - tally.of[GW_BT_FAILURE] < successes)
        return end_all (run, node, GW_BT_FAILURE);
    }
  return tally.of[GW_BT_SKIPPED] == node->n_children ? GW_BT_SKIPPED : GW_BT_RUNNING;
}

static GwBtResult
tick_parallel_all (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  Tally tally = count_done (run, node);
  guint failures;

  if (!find_limit (run, node, 0, gw_bt_read_port (run, node, 0).as.number, &failures))
    return GW_BT_RUNNING;

  for (guint i = 0; i < node->n_children; i++)
    tick_unless_done (run, node->children[i], &tally);
  if (tally.of[GW_BT_RUNNING] > 0)
    return GW_BT_RUNNING;
  if (tally.of[GW_BT_SKIPPED] == node->n_children)
    return GW_BT_SKIPPED;
  return end_all (run, node, tally.of[GW_BT_FAILURE] >= failures ? GW_BT_FAILURE : GW_BT_SUCCESS);
}

/* Halts the child that was chosen before, if it is another. */
static GwBtResult
tick_chosen (GwBtRun *run, const GwBtNode *node, guint position)
{
  GwBtCell *cell = gw_bt_cell (run, node);

  if (cell->cursor != position)
    gw_bt_halt (run, node->children[cell->cursor]);
  cell->cursor = position;
  return gw_bt_tick (run, node->children[position]);
}

static GwBtResult
tick_while (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtResult answer = gw_bt_tick (run, node->children[0]);

  if (answer == GW_BT_SKIPPED)
    gw_instance_fault (run->instance, node->part,
                       _ ("the condition of this %s was skipped, so it has no answer"),
                       node->type->name);
  if (answer == GW_BT_SKIPPED || answer == GW_BT_RUNNING)
    return GW_BT_RUNNING;
  if (answer == GW_BT_FAILURE && node->n_children == 2)
    return end_all (run, node, GW_BT_FAILURE);
  return tick_chosen (run, node, answer == GW_BT_SUCCESS ? 1 : 2);
}

static GwBtResult
tick_if (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  guint cursor = gw_bt_cell (run, node)->cursor;

  return cursor > 0 ? gw_bt_tick (run, node->children[cursor]) : tick_while (run, node, is_fresh);
}

static gboolean
matches (const GwValue *value, const GwValue *other)
{
  if (gw_value_equal (value, other))
    return TRUE;
  return value->type == GW_TYPE_NUMBER && fabs (value->as.number - other->as.number) <= FLT_EPSILON;
}

static GwValue
evaluate (GwBtRun *run, const GwBtNode *node, const GwExpr *expr)
{
  return G_UNLIKELY (run->is_traced) ? gw_trace_evaluate (run->instance, node->part, expr)
                                     : gw_expr_evaluate (expr, run->frame);
}

static GwBtResult
tick_switch (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwValue value = evaluate (run, node, node->ports[0]);
  guint position = 0;

  for (; position + 1 < node->n_children; position++)
    {
      const GwExpr *branch = node->children[position]->branch;
      GwValue other;

      if (branch == NULL)
        continue;
      other = gw_expr_evaluate (branch, run->frame);
      if (matches (&value, &other))
        break;
    }
  return tick_chosen (run, node, position);
}

static GwBtResult
tick_random (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  const GwBtNode *chosen = node->children[gw_bt_cell (run, node)->cursor];
  GwRandom *random = gw_agent_get_random (run->frame->agent);
  double total = 0;

  if (is_running (run, chosen))
    return gw_bt_tick (run, chosen);

  /* Each takes over by its share of the weights so far, so that a weight is read only once. */
  for (guint i = 0; i < node->n_children; i++)
    {
      const GwBtNode *child = node->children[i];
      double weight = gw_expr_evaluate (child->branch, run->frame).as.number;

      if (!(weight > 0))
        continue;
      weight = fmin (weight, DBL_MAX / ANY / 2);
      total += weight;
      if (gw_random_fraction (random) < weight / total)
        chosen = child;
    }
  return total > 0 ? tick_chosen (run, node, chosen->position) : GW_BT_FAILURE;
}

static GwBtResult
tick_highest (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  const GwBtNode *best = NULL;
  double highest = 0;

  for (guint i = 0; i < node->n_children; i++)
    {
      const GwBtNode *child = node->children[i];
      double score = gw_expr_evaluate (child->branch, run->frame).as.number;

      if (best == NULL ? !isnan (score)
                       : score > highest || (score == highest && is_running (run, child)))
        {
          best = child;
          highest = score;
        }
    }
  return best != NULL ? tick_chosen (run, node, best->position)
                      : end_all (run, node, GW_BT_FAILURE);
}

#define REACTIVE (GW_BT_IN_ORDER | GW_BT_REACTIVE | GW_BT_REPEATS)

const GwBtType gw_bt_controls[] = {
  { "Sequence", tick_sequence, 1, ANY, GW_BT_IN_ORDER, GW_BT_SUCCESS },
  { "Fallback", tick_sequence, 1, ANY, GW_BT_IN_ORDER, GW_BT_FAILURE },
  { "AsyncSequence", tick_sequence, 1, ANY, GW_BT_IN_ORDER | GW_BT_YIELDS, GW_BT_SUCCESS },
  { "AsyncFallback", tick_sequence, 1, ANY, GW_BT_IN_ORDER | GW_BT_YIELDS, GW_BT_FAILURE },
  { "SequenceWithMemory", tick_sequence, 1, ANY, GW_BT_IN_ORDER | GW_BT_YIELDS | GW_BT_KEEPS_PLACE,
    GW_BT_SUCCESS },
  { "ReactiveSequence", tick_reactive, 1, ANY, REACTIVE, GW_BT_SUCCESS },
  { "ReactiveFallback", tick_reactive, 1, ANY, REACTIVE, GW_BT_FAILURE },
  { "TryCatch", tick_try, 2, ANY, .onward = GW_BT_SUCCESS,
    .ports = { { "catch_on_halt", GW_TYPE_BOOLEAN, "false" } }, .halt = halt_try },
  { "Parallel", tick_parallel, 1, ANY, GW_BT_CONCURRENT,
    .ports = { { "success_count", GW_TYPE_NUMBER, "-1" },
               { "failure_count", GW_TYPE_NUMBER, "1" } } },
  { "ParallelAll", tick_parallel_all, 1, ANY, GW_BT_CONCURRENT,
    .ports = { { "max_failures", GW_TYPE_NUMBER, "1" } } },
  { "IfThenElse", tick_if, 2, 3 },
  { "WhileDoElse", tick_while, 2, 3, GW_BT_REPEATS },
  { "Switch2", tick_switch, 3, 3, .ports = { { "variable" } } },
  { "Switch3", tick_switch, 4, 4, .ports = { { "variable" } } },
  { "Switch4", tick_switch, 5, 5, .ports = { { "variable" } } },
  { "Switch5", tick_switch, 6, 6, .ports = { { "variable" } } },
  { "Switch6", tick_switch, 7, 7, .ports = { { "variable" } } },
  { "WeightedRandom", tick_random, 1, ANY },
  { "HighestScore", tick_highest, 1, ANY },
  { 0 },
};
