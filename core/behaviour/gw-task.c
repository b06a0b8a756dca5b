/* An action, or another behaviour, under way. */

#include "behaviour/gw-library.h"
#include "behaviour/gw-task-private.h"
#include "behaviour/gw-thinking.h"
#include "binding/gw-exchange.h"
#include "expr/gw-arguments.h"

#include <math.h>
#include <string.h>

#define STATE_TYPE "(syqv)"
/* Saved in place of an action's own state, where the game plays it. */
#define BY_GAME_TYPE "(o)"

static GwTask *
action_task_new (GwAgent *agent, const GwFunction *action, const char *identity)
{
  GwTask *task = gw_nest_alloc (
      agent->nest, action != NULL ? sizeof (GwTask) : offsetof (GwTask, activity.arguments));

  task->identity = identity;
  task->activity.function = action;
  task->activity.agent = agent;
  if (G_UNLIKELY (agent->thinking != NULL))
    gw_thinking_note_start (agent->thinking);
  return task;
}

static GwTask *
task_new (GwInstance *owner, const GwCall *call)
{
  GwTask *task = action_task_new (owner->frame.agent,
                                  call->program == NULL ? gw_expr_get_callee (call->expr) : NULL,
                                  call->identity);

  if (call->program != NULL)
    task->instance = gw_instance_new (owner->frame.agent, call->program, owner);
  return task;
}

const GwFunction *
gw_task_get_action (const GwTask *task)
{
  return task->activity.function;
}

const GwValue *
gw_task_get_arguments (const GwTask *task)
{
  return task->activity.arguments;
}

static void
start_behaviour (GwInstance *instance, GVariant *arguments)
{
  gsize n_arguments = arguments != NULL ? g_variant_n_children (arguments) : 0;

  for (gsize i = 0; i < n_arguments; i++)
    {
      g_autoptr (GVariant) argument = NULL;
      const char *name;
      GwValue value;

      g_variant_get_child (arguments, i, "{&sv}", &name, &argument);
      if (gw_scope_find_variable (instance->program->scope, name) < 0)
        continue;
      value = gw_value_from_variant (gw_instance_get_context (instance), argument);
      gw_agent_set_variable (instance->frame.agent, name, &value, NULL);
    }

  instance->arguments = arguments;
  gw_instance_start (instance);
  instance->arguments = NULL;
}

static void
start_action (GwTask *task)
{
  if (gw_agent_makes_exchanges (task->activity.agent))
    gw_bound_action_start (task);
  else if (gw_task_get_action (task)->start != NULL)
    gw_task_get_action (task)->start (&task->activity);
}

GwTask *
gw_task_start (GwInstance *instance, const GwCall *call)
{
  return gw_task_start_with (instance, call, NULL);
}

GwTask *
gw_task_start_computed (GwInstance *instance,
                        GwSourceKind kind,
                        const char *source,
                        GVariant *arguments,
                        GError **error)
{
  GwComputedCall *computed = gw_computed_call_new (instance, kind, source, error);
  GwTask *task;

  if (computed == NULL)
    return NULL;
  task = gw_task_start_with (instance, &computed->call, arguments);
  task->computed = computed;
  return task;
}

GwTask *
gw_task_start_with (GwInstance *instance, const GwCall *call, GVariant *arguments)
{
  GwTask *task = task_new (instance, call);
  const GwFunction *action;

  if (task->instance != NULL)
    {
      start_behaviour (task->instance, arguments);
      return task;
    }

  action = gw_task_get_action (task);
  if (action->tick == NULL)
    {
      gw_expr_evaluate (call->expr, &instance->frame);
      task->status = GW_STATUS_SUCCESS;
      return task;
    }

  gw_expr_evaluate_arguments (call->expr, &instance->frame, task->activity.arguments);
  start_action (task);
  return task;
}

GwTask *
gw_task_start_action (GwAgent *agent, const GwFunction *action, const GwValue *arguments)
{
  GwTask *task;

  g_return_val_if_fail (action->tick != NULL, NULL);

  task = action_task_new (agent, action, action->name);
  gw_task_steer (task, arguments);
  start_action (task);
  return task;
}

void
gw_task_steer (GwTask *task, const GwValue *arguments)
{
  g_return_if_fail (task->instance == NULL);

  memcpy (task->activity.arguments, arguments, sizeof task->activity.arguments);
}

static void
end_action (GwTask *task)
{
  if (!task->by_game && gw_task_get_action (task)->stop != NULL)
    gw_task_get_action (task)->stop (&task->activity);
}

void
gw_task_advance (GwTask *task, double seconds)
{
  if (task->by_game || gw_agent_makes_exchanges (task->activity.agent))
    gw_bound_action_tick (task, seconds);
  else
    task->status = gw_task_get_action (task)->tick (&task->activity, seconds);
  if (task->status != GW_STATUS_RUNNING)
    end_action (task);
}

GwStatus
gw_task_tick (GwTask *task, double seconds)
{
  if (task->instance != NULL)
    return gw_instance_tick (task->instance, seconds);

  if (G_UNLIKELY (task->activity.agent->thinking != NULL))
    gw_thinking_tick_task (task->activity.agent->thinking, task, seconds);
  else if (task->status == GW_STATUS_RUNNING)
    gw_task_advance (task, seconds);
  return task->status;
}

GwStatus
gw_task_get_status (const GwTask *task)
{
  return task->instance != NULL ? task->instance->status : task->status;
}

void
gw_task_send (GwTask *task, const GwEvent *event)
{
  if (task->instance != NULL)
    gw_instance_send (task->instance, event);
}

double
gw_task_get_next_deadline (const GwTask *task)
{
  /* Its owner has yet to hear that it has ended. */
  if (gw_task_get_status (task) != GW_STATUS_RUNNING)
    return task->activity.agent->time;
  if (task->instance != NULL)
    return gw_instance_get_next_deadline (task->instance);
  return !task->by_game && gw_task_get_action (task)->get_deadline != NULL
             ? gw_task_get_action (task)->get_deadline (&task->activity)
             : INFINITY;
}

/* A behaviour that has ended still lists where. */
static void
report_leaving (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer instance)
{
  if (kind != GW_ACTIVE_TAKEN)
    gw_trace_leave (instance, part);
}

void
gw_task_stop (GwTask *task)
{
  if (task == NULL)
    return;
  if (task->instance != NULL)
    {
      gw_instance_halt (task->instance);
      if (G_UNLIKELY (task->instance->program->tracer->is_on))
        gw_instance_list_active (task->instance, report_leaving, task->instance);
    }
  else if (task->status == GW_STATUS_RUNNING)
    {
      if (task->by_game || gw_agent_makes_exchanges (task->activity.agent))
        gw_bound_action_cancel (task);
      else
        end_action (task);
      task->status = GW_STATUS_FAILURE;
    }
  gw_task_free (task);
}

void
gw_task_free (GwTask *task)
{
  if (task == NULL)
    return;
  if (task->instance != NULL)
    gw_instance_free (task->instance);
  else if (task->by_game)
    gw_bound_action_drop (task);
  else if (gw_task_get_action (task)->clear != NULL)
    gw_task_get_action (task)->clear (&task->activity);
  if (task->computed != NULL)
    gw_computed_call_free (task->computed);
  if (task->turn != 0)
    gw_thinking_forget_task (task->activity.agent->thinking, task);
  gw_nest_free (task->activity.agent->nest, task);
}

GwInstance *
gw_task_get_instance (const GwTask *task)
{
  return task->instance;
}

static GVariant *
save_activity (const GwTask *task)
{
  const GwActivity *activity = &task->activity;
  GVariantBuilder values;

  g_variant_builder_init (&values, G_VARIANT_TYPE ("av"));
  for (guint i = 0; i < GW_MAX_ARGUMENTS; i++)
    g_variant_builder_add (&values, "v", gw_value_to_variant (&activity->arguments[i]));
  for (guint i = 0; i < GW_MAX_ACTION_MEMORY; i++)
    g_variant_builder_add (&values, "v", gw_value_to_variant (&activity->memory[i]));
  if (task->by_game)
    g_variant_builder_add (&values, "v", g_variant_new (BY_GAME_TYPE, "/"));
  else if (activity->function->save != NULL)
    g_variant_builder_add (&values, "v", activity->function->save (activity));
  return g_variant_builder_end (&values);
}

GVariant *
gw_task_save (const GwTask *task)
{
  return g_variant_new (STATE_TYPE, task->identity, task->status, task->turn,
                        task->instance != NULL ? gw_instance_save (task->instance)
                                               : save_activity (task));
}

static GwValue
read_value (GwContext *context, GVariant *values, guint index)
{
  g_autoptr (GVariant) value = NULL;

  g_variant_get_child (values, index, "v", &value);
  return gw_value_from_variant (context, value);
}

static gboolean
fits_parameter (const GwValue *argument, const GwParameter *parameter)
{
  return argument->type == parameter->type ||
         (argument->type == GW_TYPE_NONE && parameter->optional) ||
         (argument->type == GW_TYPE_OBJECT && parameter->takes == GW_TAKES_PLACE);
}

static gboolean
restore_activity (GwTask *task, GwContext *context, GVariant *values)
{
  const GwFunction *action = gw_task_get_action (task);
  gsize n_values = GW_MAX_ARGUMENTS + GW_MAX_ACTION_MEMORY;
  g_autoptr (GVariant) own = NULL;
  gboolean by_game;

  if (!g_variant_is_of_type (values, G_VARIANT_TYPE ("av")))
    return FALSE;
  if (g_variant_n_children (values) > n_values)
    g_variant_get_child (values, n_values, "v", &own);
  by_game = own != NULL && g_variant_is_of_type (own, G_VARIANT_TYPE (BY_GAME_TYPE));
  if (g_variant_n_children (values) != n_values + (by_game || action->restore != NULL))
    return FALSE;
  if (action->tick == NULL)
    return task->status != GW_STATUS_RUNNING;

  for (guint i = 0; i < GW_MAX_ARGUMENTS; i++)
    {
      GwValue argument = read_value (context, values, i);

      if (!fits_parameter (&argument, &action->parameters[i]))
        return FALSE;
      task->activity.arguments[i] = argument;
    }
  for (guint i = 0; i < GW_MAX_ACTION_MEMORY; i++)
    task->activity.memory[i] = read_value (context, values, GW_MAX_ARGUMENTS + i);
  if (by_game && task->status == GW_STATUS_RUNNING && !gw_bound_action_resume (task))
    return FALSE;
  task->by_game = by_game;
  if (!by_game && action->restore != NULL)
    action->restore (&task->activity, own);
  return TRUE;
}

/* What the task itself saved, or NULL if `state` is not that of a task with this identity. */
static GVariant *
unwrap (GVariant *state, const char *identity, GwStatus *status)
{
  g_autoptr (GVariant) inner = NULL;
  const char *saved_identity = NULL;
  guint8 saved_status = GW_STATUS_RUNNING;

  if (state != NULL && g_variant_is_of_type (state, G_VARIANT_TYPE (STATE_TYPE)))
    g_variant_get (state, "(&syqv)", &saved_identity, &saved_status, NULL, &inner);
  if (g_strcmp0 (saved_identity, identity) != 0 || saved_status > GW_STATUS_FAILURE)
    return NULL;
  *status = saved_status;
  return g_steal_pointer (&inner);
}

static void
restore_turn (GwTask *task, GVariant *state)
{
  guint16 turn;

  g_variant_get_child (state, 2, "q", &turn);
  if (turn != 0)
    gw_agent_restore_turn (task->activity.agent, task, turn);
}

GwTask *
gw_task_restore_action (GwAgent *agent, const GwFunction *action, GVariant *state)
{
  GwTask *task = action_task_new (agent, action, action->name);
  g_autoptr (GVariant) inner = unwrap (state, action->name, &task->status);

  if (inner == NULL || !restore_activity (task, gw_instance_get_context (agent->instance), inner))
    g_clear_pointer (&task, gw_task_free);
  else
    restore_turn (task, state);
  return task;
}

static GwTask *
restore_call (GwInstance *instance, const GwCall *call, GVariant *state)
{
  GwStatus status = GW_STATUS_RUNNING;
  g_autoptr (GVariant) inner = unwrap (state, call->identity, &status);
  GwTask *task;

  if (inner == NULL)
    return gw_task_start (instance, call);

  task = task_new (instance, call);
  task->status = status;
  if (task->instance != NULL)
    {
      gw_instance_restore (task->instance, inner);
      gw_instance_start (task->instance);
    }
  else if (!restore_activity (task, gw_instance_get_context (instance), inner))
    {
      gw_task_free (task);
      return gw_task_start (instance, call);
    }
  else
    restore_turn (task, state);
  return task;
}

GwTask *
gw_task_restore (GwInstance *instance, const GwCall *call, GVariant *state)
{
  const char *identity = "";
  GwComputedCall *computed;
  GwTask *task;

  if (call != NULL)
    return restore_call (instance, call, state);

  if (state != NULL && g_variant_is_of_type (state, G_VARIANT_TYPE (STATE_TYPE)))
    g_variant_get_child (state, 0, "&s", &identity);
  computed = gw_computed_call_restore (instance, identity);
  if (computed == NULL)
    return NULL;
  task = restore_call (instance, &computed->call, state);
  task->computed = computed;
  return task;
}
