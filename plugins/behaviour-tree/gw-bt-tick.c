/* What ticking and halting do to a node of any type. */

#include "gw-bt.h"

/* Clocks are sums of fractions. */
#define TOLERANCE 1e-9

GwBtRun
gw_bt_run_begin (GwInstance *instance, double seconds)
{
  const GwBt *tree = gw_instance_get_data (instance);
  GwBtState *state = gw_instance_get_state (instance);

  return (GwBtRun){
    .instance = instance,
    .tree = tree,
    .frame = gw_instance_get_frame (instance),
    .state = state,
    .cells = (GwBtCell *) &state->extras[tree->holders->len],
    .seconds = seconds,
    .seconds_left = seconds,
    .is_traced = *tree->is_traced,
  };
}

void
gw_bt_announce (GwBtRun *run, const GwBtNode *node)
{
  if (G_LIKELY (!run->is_traced) || node == NULL || gw_bt_cell (run, node)->is_entered)
    return;

  gw_bt_announce (run, node->parent);
  gw_bt_cell (run, node)->is_entered = TRUE;
  gw_trace_enter (run->instance, node->part,
                  node->n_children == 0 ? GW_ACTIVE_INNERMOST : GW_ACTIVE_ON_THE_WAY);
}

static void
report_leaving (GwBtRun *run, const GwBtNode *node)
{
  if (gw_bt_cell (run, node)->is_entered)
    gw_trace_leave (run->instance, node->part);
  gw_bt_cell (run, node)->is_entered = FALSE;
}

/* A question that is only asked again, and has the same answer, would flood the log. */
static gboolean
is_news (const GwBtRun *run, const GwBtNode *node, GwBtResult result)
{
  const GwBtNode *parent = node->parent;

  if (result == GW_BT_SKIPPED)
    return FALSE;
  return result == GW_BT_RUNNING || result != gw_bt_cell (run, node)->last ||
         (parent != NULL && gw_bt_cell (run, parent)->is_entered &&
          (parent->type->traits & GW_BT_REPEATS) == 0);
}

static void
run_script (GwBtRun *run, const GwBtNode *node, GwBtScript script)
{
  if (node->scripts[script] != NULL)
    gw_expr_evaluate (node->scripts[script], run->frame);
}

static void
come_to_rest (GwBtRun *run, const GwBtNode *node)
{
  GwBtCell *cell = gw_bt_cell (run, node);

  cell->is_running = FALSE;
  if ((node->type->traits & GW_BT_KEEPS_PLACE) == 0)
    cell->cursor = 0;
}

void
gw_bt_halt_children (GwBtRun *run, const GwBtNode *node)
{
  for (guint i = 0; i < node->n_children; i++)
    {
      gw_bt_halt (run, node->children[i]);
      gw_bt_cell (run, node->children[i])->is_done = FALSE;
    }
}

void
gw_bt_halt (GwBtRun *run, const GwBtNode *node)
{
  GwBtCell *cell = gw_bt_cell (run, node);

  if (!cell->is_running)
    return;

  cell->is_running = FALSE;
  cell->is_entered = run->is_traced != FALSE;
  if (node->type->halt != NULL)
    node->type->halt (run, node);
  gw_bt_halt_children (run, node);
  come_to_rest (run, node);
  cell->last = 0;
  if (node->scripts != NULL)
    run_script (run, node, GW_BT_ON_HALTED);
  report_leaving (run, node);
}

void
gw_bt_make_way (GwBtRun *run, const GwBtNode *node)
{
  for (; node->parent != NULL; node = node->parent)
    {
      guint cursor = gw_bt_cell (run, node->parent)->cursor;

      if ((node->parent->type->traits & GW_BT_REACTIVE) != 0 && cursor > node->position)
        gw_bt_halt (run, node->parent->children[cursor]);
    }
}

/* GW_BT_RUNNING if the node may go on. */
static GwBtResult
check_preconditions (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  static const GwBtResult results[] = { GW_BT_FAILURE, GW_BT_SUCCESS, GW_BT_SKIPPED };
  const GwExpr *const *scripts = node->scripts;

  for (guint i = GW_BT_FAILURE_IF; is_fresh && i <= GW_BT_SKIP_IF; i++)
    if (scripts[i] != NULL && gw_expr_test (scripts[i], run->frame))
      return results[i];
  if (scripts[GW_BT_WHILE] == NULL || gw_expr_test (scripts[GW_BT_WHILE], run->frame))
    return GW_BT_RUNNING;

  gw_bt_halt (run, node);
  return GW_BT_SKIPPED;
}

static void
finish (GwBtRun *run, const GwBtNode *node, GwBtResult result)
{
  GwBtCell *cell = gw_bt_cell (run, node);

  come_to_rest (run, node);
  if (result == GW_BT_SKIPPED)
    return;

  cell->last = result;
  cell->is_recent = TRUE;
  if (G_UNLIKELY (node->scripts != NULL))
    {
      run_script (run, node, result == GW_BT_SUCCESS ? GW_BT_ON_SUCCESS : GW_BT_ON_FAILURE);
      run_script (run, node, GW_BT_POST);
    }
}

GwBtResult
gw_bt_tick (GwBtRun *run, const GwBtNode *node)
{
  GwBtCell *cell = gw_bt_cell (run, node);
  gboolean is_fresh = !cell->is_running;
  GwBtResult result = GW_BT_RUNNING;

  if (G_UNLIKELY (run->is_traced))
    cell->is_entered = !is_fresh;
  if (is_fresh)
    {
      cell->is_recent = FALSE;
      for (guint i = 0; i < node->n_children; i++)
        gw_bt_cell (run, node->children[i])->is_recent = FALSE;
    }

  if (G_UNLIKELY (node->scripts != NULL))
    result = check_preconditions (run, node, is_fresh);
  if (result == GW_BT_RUNNING)
    {
      cell->is_running = TRUE;
      result = node->type->tick (run, node, is_fresh);
    }

  if (G_UNLIKELY (run->is_traced) && is_news (run, node, result))
    gw_bt_announce (run, node);
  if (result == GW_BT_RUNNING)
    return result;

  finish (run, node, result);
  if (G_UNLIKELY (run->is_traced))
    report_leaving (run, node);
  return result;
}

void
gw_bt_set_timer (GwBtRun *run, const GwBtNode *node)
{
  double milliseconds = gw_bt_read_port (run, node, 0).as.number;

  gw_bt_extra (run, node)->number =
      gw_agent_get_time (run->frame->agent) + (milliseconds > 0 ? milliseconds / 1000 : 0);
}

gboolean
gw_bt_is_time_up (const GwBtRun *run, const GwBtNode *node)
{
  return gw_agent_get_time (run->frame->agent) + TOLERANCE >= gw_bt_extra (run, node)->number;
}
