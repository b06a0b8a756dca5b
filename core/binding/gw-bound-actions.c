/* Actions, where the game or a tap may play them. Whoever starts one plays it to its end. */

#include "behaviour/gw-task-private.h"
#include "binding/gw-exchange.h"
#include "binding/gw-orphans.h"

#include <string.h>

static GwExchange
prepare (GwExchangeKind kind, GwActivity *activity)
{
  return (GwExchange){ kind, activity->agent, activity->function, activity->arguments, activity };
}

static const GwBinding *
find_binding (const GwActivity *activity)
{
  return gw_bindings_find (activity->agent->program->bindings, activity->function,
                           GW_FUNCTION_ACTION);
}

void
gw_activity_cancel (GwActivity *activity, gboolean by_game)
{
  GwExchange exchange = prepare (GW_EXCHANGE_CANCEL, activity);
  gboolean is_answered = gw_exchange_begin (&exchange);
  const GwBinding *binding = find_binding (activity);

  if (!by_game && activity->function->stop != NULL)
    activity->function->stop (activity);
  else if (by_game && !is_answered && binding != NULL)
    gw_exchange_ask_game (&exchange, binding->cancel, binding->data);
  exchange.by_game = by_game;
  gw_exchange_end (&exchange);
}

void
gw_bound_action_start (GwTask *task)
{
  GwActivity *activity = &task->activity;
  GwExchange exchange = prepare (GW_EXCHANGE_START, activity);

  gw_agent_cancel_orphans (activity->agent);
  if (!gw_exchange_begin (&exchange))
    {
      const GwBinding *binding = find_binding (activity);

      if (binding != NULL && binding->tick == NULL)
        exchange.status = GW_STATUS_SUCCESS;
      if (binding == NULL || !gw_exchange_ask_game (&exchange, binding->call, binding->data))
        {
          exchange.status = GW_STATUS_RUNNING;
          memset (activity->memory, 0, sizeof activity->memory);
          if (activity->function->start != NULL)
            activity->function->start (activity);
        }
    }
  task->by_game = exchange.by_game;
  task->status = exchange.status;
  gw_exchange_end (&exchange);
}

void
gw_bound_action_tick (GwTask *task, double seconds)
{
  GwActivity *activity = &task->activity;
  GwExchange exchange = prepare (GW_EXCHANGE_TICK, activity);

  exchange.seconds = seconds;
  if (!gw_exchange_begin (&exchange))
    {
      const GwBinding *binding = task->by_game ? find_binding (activity) : NULL;

      if (binding != NULL)
        gw_exchange_ask_game (&exchange, binding->tick, binding->data);
      else
        exchange.status =
            task->by_game ? GW_STATUS_FAILURE : activity->function->tick (activity, seconds);
      exchange.by_game = task->by_game;
    }
  task->status = exchange.status;
  gw_exchange_end (&exchange);
}

void
gw_bound_action_cancel (GwTask *task)
{
  gw_activity_cancel (&task->activity, task->by_game);
}

void
gw_bound_action_drop (const GwTask *task)
{
  if (task->status == GW_STATUS_RUNNING)
    gw_activity_leave_orphan (&task->activity);
}

static gboolean
has_answering_tap (const GwBindings *bindings)
{
  for (guint i = 0; bindings->taps != NULL && i < bindings->taps->len; i++)
    if (g_array_index (bindings->taps, GwTapEntry, i).tap->answer != NULL)
      return TRUE;
  return FALSE;
}

gboolean
gw_bound_action_resume (const GwTask *task)
{
  const GwBindings *bindings = task->activity.agent->program->bindings;

  if (bindings->orphans != NULL)
    return gw_activity_adopt_orphan (&task->activity);
  return find_binding (&task->activity) != NULL || has_answering_tap (bindings);
}
