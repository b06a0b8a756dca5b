/* The tree as a behaviour. */

#include "gw-bt.h"

#include <math.h>

/* NULL in an empty tree. */
static const GwBtNode *
get_top (const GwBt *tree)
{
  return tree->nodes->len > 0 ? tree->nodes->pdata[0] : NULL;
}

/* An agent's own tree starts again in the next tick. */
static gboolean
can_end (const GwBtRun *run)
{
  return run->tree->is_stepped || gw_instance_is_nested (run->instance);
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  GwBtRun run = gw_bt_run_begin (instance, seconds);
  const GwBtNode *top = get_top (run.tree);
  GwBtResult result = GW_BT_FAILURE;

  run.state->ticks = run.state->ticks % G_MAXUINT16 + 1;
  if (top != NULL)
    result = gw_bt_tick (&run, top);
  if (G_UNLIKELY (run.state->has_early_events))
    {
      run.state->has_early_events = FALSE;
      gw_bt_forget_early_events (&run, NULL);
    }

  if (result == GW_BT_RUNNING || !can_end (&run))
    return GW_STATUS_RUNNING;
  return result == GW_BT_FAILURE ? GW_STATUS_FAILURE : GW_STATUS_SUCCESS;
}

/* A tree acts only when it is ticked. */
static GwStatus
tick_if_stepped (GwInstance *instance)
{
  const GwBt *tree = gw_instance_get_data (instance);

  return tree->is_stepped ? tick (instance, 0) : GW_STATUS_RUNNING;
}

/* NULL if that holder has none. */
static GwTask *
get_task (const GwBtRun *run, const GwBtNode *node)
{
  return (node->type->traits & GW_BT_HAS_TASK) != 0 ? gw_bt_extra (run, node)->task : NULL;
}

static GwStatus
hear (GwInstance *instance, const GwEvent *event)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);

  gw_bt_hear (&run, event->name);
  for (guint i = 0; i < run.tree->holders->len; i++)
    {
      GwTask *task = get_task (&run, run.tree->holders->pdata[i]);

      if (task != NULL)
        gw_task_send (task, event);
    }
  return tick_if_stepped (instance);
}

static double
find_deadline (const GwBtRun *run, const GwBtNode *node)
{
  double now = gw_agent_get_time (run->frame->agent);
  double own = (node->type->traits & GW_BT_HAS_TIME) != 0 && !gw_bt_is_time_up (run, node)
                   ? gw_bt_extra (run, node)->number
                   : INFINITY;
  double deadline = own;
  gboolean is_waiting = !isinf (own);

  if (get_task (run, node) != NULL)
    return gw_task_get_next_deadline (get_task (run, node));
  if (node->text != NULL)
    return gw_bt_cell (run, node)->flag ? now : INFINITY;

  for (guint i = 0; i < node->n_children; i++)
    if (gw_bt_cell (run, node->children[i])->is_running)
      {
        deadline = fmin (deadline, find_deadline (run, node->children[i]));
        is_waiting = TRUE;
      }
  if (is_waiting)
    return deadline;
  /* It has yielded. A loop of questions must not keep an agent that thinks seldom awake. */
  return (node->type->traits & (GW_BT_YIELDS | GW_BT_HAS_TIME)) != 0 ? now : G_MAXDOUBLE;
}

static double
get_next_deadline (GwInstance *instance)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);
  const GwBtNode *top = get_top (run.tree);

  if (run.state->ticks == 0 || run.state->has_early_events)
    return gw_agent_get_time (run.frame->agent);
  return top != NULL && gw_bt_cell (&run, top)->is_running ? find_deadline (&run, top)
                                                           : G_MAXDOUBLE;
}

static void
halt (GwInstance *instance)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);

  if (get_top (run.tree) != NULL)
    gw_bt_halt (&run, get_top (run.tree));
}

static void
clear (GwInstance *instance)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);

  for (guint i = 0; i < run.tree->holders->len; i++)
    if (get_task (&run, run.tree->holders->pdata[i]) != NULL)
      g_clear_pointer (&run.state->extras[i].task, gw_task_free);
}

static void
list_running (const GwBtRun *run, const GwBtNode *node, GwActiveFunc func, gpointer user_data)
{
  GwActiveKind kind = GW_ACTIVE_INNERMOST;

  if (!gw_bt_cell (run, node)->is_running)
    return;

  for (guint i = 0; i < node->n_children; i++)
    if (gw_bt_cell (run, node->children[i])->is_running)
      kind = GW_ACTIVE_ON_THE_WAY;
  func (node->part, kind, get_task (run, node), user_data);
  for (guint i = 0; i < node->n_children; i++)
    list_running (run, node->children[i], func, user_data);
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);
  const GwBtNode *top = get_top (run.tree);

  if (top == NULL)
    return;
  if (run.tree->is_stepped && gw_bt_cell (&run, top)->is_recent)
    func (top->part, GW_ACTIVE_FINAL, NULL, user_data);
  list_running (&run, top, func, user_data);
}

static void
list_ended (const GwBtRun *run, const GwBtNode *node, GwOutcomeFunc func, gpointer user_data)
{
  const GwBtCell *cell = gw_bt_cell (run, node);

  if (!cell->is_running && !cell->is_recent)
    return;

  if (!cell->is_running)
    func (node->part, cell->last == GW_BT_SUCCESS ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE,
          user_data);
  for (guint i = 0; i < node->n_children; i++)
    list_ended (run, node->children[i], func, user_data);
}

static void
list_outcomes (GwInstance *instance, GwOutcomeFunc func, gpointer user_data)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);

  if (get_top (run.tree) != NULL)
    list_ended (&run, get_top (run.tree), func, user_data);
}

const GwOutcomesTable gw_bt_outcomes = { .list = list_outcomes };

static gsize
get_state_size (gconstpointer data)
{
  const GwBt *tree = data;

  return sizeof (GwBtState) + tree->holders->len * sizeof (GwBtExtra) +
         tree->nodes->len * sizeof (GwBtCell);
}

const GwBehaviourTable gw_bt_behaviour = {
  .compile = gw_bt_compile,
  .free_program = gw_bt_free,
  .get_state_size = get_state_size,
  .start = tick_if_stepped,
  .tick = tick,
  .event = hear,
  .get_next_deadline = get_next_deadline,
  .halt = halt,
  .clear = clear,
  .save = gw_bt_save,
  .restore = gw_bt_restore,
  .list_active = list_active,
};
