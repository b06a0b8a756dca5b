/* Actions, where the game or a tap may play them. Whoever starts one plays it to its end. */

#include "behaviour/gw-task-private.h"
#include "binding/gw-exchange.h"

#include <string.h>

/* One of the game's actions, between the freeing and the restoring of its agent in a reload. */
typedef struct
{
  GwFunction function; /* the name and the parameters: the program that had it may be gone */
  GwActivity activity;
} Orphan;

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

static void
cancel (GwActivity *activity, gboolean by_game)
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

/* Those of one agent, or of all for NULL. */
static void
cancel_orphans (GwBindings *bindings, const GwAgent *agent)
{
  for (guint i = 0; bindings->orphans != NULL && i < bindings->orphans->len;)
    {
      Orphan orphan = g_array_index (bindings->orphans, Orphan, i++);

      if (agent != NULL && orphan.activity.agent != agent)
        continue;
      g_array_remove_index (bindings->orphans, --i);
      orphan.activity.function = &orphan.function;
      cancel (&orphan.activity, TRUE);
    }
}

void
gw_bound_action_start (GwTask *task)
{
  GwActivity *activity = &task->activity;
  GwExchange exchange = prepare (GW_EXCHANGE_START, activity);

  cancel_orphans (activity->agent->program->bindings, activity->agent);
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
  cancel (&task->activity, task->by_game);
}

void
gw_bindings_begin_reload (GwBindings *self)
{
  self->orphans = g_array_new (FALSE, FALSE, sizeof (Orphan));
}

void
gw_bindings_end_reload (GwBindings *self)
{
  cancel_orphans (self, NULL);
  g_clear_pointer (&self->orphans, g_array_unref);
}

void
gw_bound_action_drop (const GwTask *task)
{
  const GwFunction *action = task->activity.function;
  const GwProgram *program = task->activity.agent->program;
  Orphan orphan = { { .kind = action->kind }, task->activity };

  if (program->bindings->orphans == NULL || task->status != GW_STATUS_RUNNING)
    return;
  orphan.function.name =
      gw_context_intern (gw_document_get_context (program->document), action->name);
  g_array_append_val (program->bindings->orphans, orphan);
}

static gboolean
adopt_orphan (GArray *orphans, const GwActivity *activity)
{
  for (guint i = orphans->len; i-- > 0;)
    {
      const Orphan *orphan = &g_array_index (orphans, Orphan, i);
      gboolean is_same = orphan->activity.agent == activity->agent &&
                         g_str_equal (orphan->function.name, activity->function->name);

      for (guint j = 0; is_same && j < GW_MAX_ARGUMENTS; j++)
        is_same = gw_value_equal (&orphan->activity.arguments[j], &activity->arguments[j]);
      if (is_same)
        {
          g_array_remove_index (orphans, i);
          return TRUE;
        }
    }
  return FALSE;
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
    return adopt_orphan (bindings->orphans, &task->activity);
  return find_binding (&task->activity) != NULL || has_answering_tap (bindings);
}
