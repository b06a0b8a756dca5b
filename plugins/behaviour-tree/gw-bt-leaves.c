/* The nodes that have no children. */

#include "gw-bt.h"

#include <string.h>

static GwBtResult
tick_constant (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  return node->type->onward;
}

static GwBtResult
tick_condition (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  return gw_bt_test (run, node, node->ports[0]) ? GW_BT_SUCCESS : GW_BT_FAILURE;
}

static GwBtResult
tick_script (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  gw_bt_announce (run, node);
  gw_expr_evaluate (node->ports[0], run->frame);
  return GW_BT_SUCCESS;
}

static GwBtResult
tick_sleep (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  if (is_fresh)
    gw_bt_set_timer (run, node);
  return gw_bt_is_time_up (run, node) ? GW_BT_SUCCESS : GW_BT_RUNNING;
}

static void
stop_task (GwBtRun *run, const GwBtNode *node)
{
  g_clear_pointer (&gw_bt_extra (run, node)->task, gw_task_stop);
}

static GwBtResult
tick_action (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwTask **task = &gw_bt_extra (run, node)->task;
  GwBtCell *cell = gw_bt_cell (run, node);
  gboolean starts = *task == NULL;
  GwStatus status;

  if (starts)
    {
      /* One that ended at once in the last tick serves as a question. To halt a later sibling for
       * it would start that sibling again in every tick. */
      if (cell->cursor == 0 || cell->cursor % G_MAXUINT16 + 1 != run->state->ticks)
        gw_bt_make_way (run, node);
      gw_bt_announce (run, node);
      *task = gw_task_start (run->instance, node->call);
    }

  status = gw_task_tick (*task, starts ? run->seconds_left : run->seconds);
  cell->cursor = starts && status != GW_STATUS_RUNNING ? run->state->ticks : 0;
  if (status == GW_STATUS_RUNNING)
    return GW_BT_RUNNING;

  /* The tick's time is spent: a body that has walked in it does not walk again. */
  if (!starts || (status == GW_STATUS_SUCCESS && gw_task_get_instance (*task) == NULL))
    run->seconds_left = 0;
  stop_task (run, node);
  return (GwBtResult) status;
}

/* As event_is(): touch.pellet is a touch. */
static gboolean
waits_for (const GwBtNode *node, const char *event)
{
  gsize length = strlen (node->text);

  return strncmp (event, node->text, length) == 0 &&
         (event[length] == '\0' || event[length] == '.');
}

/* Events come between ticks. One that no node waits for is early: it is kept through the next tick,
 * for the first node that starts to wait for it. A waiter's flag says that its event has come. */
void
gw_bt_hear (GwBtRun *run, const char *event)
{
  const GPtrArray *waiters = run->tree->waiters;
  gboolean is_early = TRUE;

  for (guint i = 0; i < waiters->len; i++)
    if (gw_bt_cell (run, waiters->pdata[i])->is_running && waits_for (waiters->pdata[i], event))
      {
        gw_bt_cell (run, waiters->pdata[i])->flag = TRUE;
        is_early = FALSE;
      }

  for (guint i = 0; is_early && i < waiters->len; i++)
    if (waits_for (waiters->pdata[i], event))
      {
        gw_bt_cell (run, waiters->pdata[i])->flag = TRUE;
        run->state->has_early_events = TRUE;
      }
}

/* All of them, for a NULL `event`. */
void
gw_bt_forget_early_events (GwBtRun *run, const char *event)
{
  for (guint i = 0; i < run->tree->waiters->len; i++)
    {
      const GwBtNode *waiter = run->tree->waiters->pdata[i];

      if (!gw_bt_cell (run, waiter)->is_running && (event == NULL || waits_for (waiter, event)))
        gw_bt_cell (run, waiter)->flag = FALSE;
    }
}

static GwBtResult
tick_waiter (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtCell *cell = gw_bt_cell (run, node);

  if (!cell->flag)
    return GW_BT_RUNNING;

  cell->flag = FALSE;
  if (is_fresh)
    gw_bt_forget_early_events (run, node->text);
  return GW_BT_SUCCESS;
}

static void
halt_waiter (GwBtRun *run, const GwBtNode *node)
{
  gw_bt_cell (run, node)->flag = FALSE;
}

static GwBtResult
tick_foreign (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  gw_instance_fault (run->instance, node->part, "%s", node->text);
  return GW_BT_RUNNING;
}

const GwBtType gw_bt_leaves[] = {
  { "AlwaysSuccess", tick_constant, .onward = GW_BT_SUCCESS },
  { "AlwaysFailure", tick_constant, .onward = GW_BT_FAILURE },
  { "Script", tick_script },
  { "ScriptCondition", tick_condition },
  { "SetBlackboard", tick_script },
  { "Sleep", tick_sleep, .traits = GW_BT_HAS_TIME, .ports = { { "msec", GW_TYPE_NUMBER } } },
  { "WaitForEvent", tick_waiter, .halt = halt_waiter },
  { "Do", tick_action, .traits = GW_BT_HAS_TASK | GW_BT_KEEPS_PLACE, .halt = stop_task },
  { 0 },
};

const GwBtType gw_bt_sense = { "sense", tick_condition };
const GwBtType gw_bt_effect = { "effect", tick_script };
const GwBtType gw_bt_action = {
  "action",
  tick_action,
  .traits = GW_BT_HAS_TASK | GW_BT_KEEPS_PLACE,
  .halt = stop_task,
};
const GwBtType gw_bt_foreign = { "foreign", tick_foreign, 0, GW_BT_MAX_NODES };
