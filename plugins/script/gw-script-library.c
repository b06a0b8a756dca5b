/* A script as a library: its senses, effects and actions, called from other behaviours. Each agent
 * has its own Lua state for the file. */

#include <glib/gi18n-lib.h>
#include <gridwit/scope.h>

#include "gw-script-actions.h"
#include "gw-script.h"

/* Of one file's actions on one agent. Actions that start each other would otherwise multiply. */
#define MAX_UNDER_WAY 16
#define RUN_TYPE "(vv)"

typedef struct
{
  GwLua *lua; /* NULL if its outermost lines failed */
  const GwScope *scope;
  GVariant *fresh;
  guint n_under_way;
} State;

/* An action under way. */
typedef struct
{
  State *state;
  GwScriptActions *actions;
  GVariant *memory;
} Run;

typedef struct
{
  const GwFunction *function;
  const GwValue *arguments;
  GwValue result;
  Run *run;
  GwStatus status;
} Call;

static void
fault (GwAgent *agent, const GwFunction *function, const char *message)
{
  const GwScriptFunction *definition = function->data;

  gw_script_fault (definition->script, agent, function->name,
                   &(GError){ .message = (char *) message });
}

static State *
get_state (GwAgent *agent, const GwFunction *function)
{
  const GwScriptFunction *definition = function->data;
  State *state = gw_agent_get_library_state (agent, definition->script);

  if (state == NULL)
    fault (agent, function, _ ("this is called before it is defined, or from another file"));
  return state;
}

static int
push_call (lua_State *L, const Call *call)
{
  int count = 0;

  gw_lua_push_own_global (L, call->function->name);
  for (; count < GW_MAX_ARGUMENTS && call->function->parameters[count].name != NULL; count++)
    gw_lua_push_value (L, &call->arguments[count]);
  return count;
}

static void
call_at_once (lua_State *L, gpointer data)
{
  Call *call = data;

  lua_call (L, push_call (L, call), 1);
  if (call->function->result == GW_TYPE_BOOLEAN && lua_isnil (L, -1))
    return;
  if (call->function->result != GW_TYPE_NONE)
    call->result = gw_lua_check_value (L, -1, call->function->result, call->function->name);
}

static void
call_action (lua_State *L, gpointer data)
{
  Call *call = data;
  GVariant *memory;
  int count;

  gw_lua_push_data (L, call->run->memory);
  count = push_call (L, call);
  lua_pushvalue (L, 1);
  lua_call (L, count + 1, 1);
  call->status = gw_script_check_status (L, -1, call->function->name);

  memory = gw_lua_check_data (L, 1);
  g_variant_unref (call->run->memory);
  call->run->memory = memory;
}

/* FALSE if the agent has been stopped. The frame is the one that goes with the state's scope. */
static gboolean
enter (GwAgent *agent, const State *state, GwLuaFunc func, Call *call)
{
  const GwScriptFunction *definition = call->function->data;
  GwLuaMode mode = call->function->kind == GW_FUNCTION_SENSE ? GW_LUA_ASK : GW_LUA_ACT;
  g_autoptr (GError) error = NULL;

  if (gw_agent_get_fault (agent) == NULL &&
      !gw_script_actions_gather (call->run != NULL ? call->run->actions : NULL, state->lua,
                                 gw_instance_get_frame (gw_agent_get_instance (agent)), mode, func,
                                 call, &error))
    gw_script_fault (definition->script, agent, call->function->name, error);
  return gw_agent_get_fault (agent) == NULL;
}

static void
call_function (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  Call call = { function, arguments, *result };

  if (enter (frame->agent, get_state (frame->agent, function), call_at_once, &call))
    *result = call.result;
}

static void
start_action (GwActivity *activity)
{
  g_autofree char *too_many = NULL;
  Run *run = g_new0 (Run, 1);

  run->state = get_state (activity->agent, activity->function);
  run->actions = gw_script_actions_new (activity->agent, NULL, NULL);
  run->memory = g_variant_ref_sink (g_variant_new ("av", NULL));
  activity->state = run;

  if (run->state == NULL || ++run->state->n_under_way <= MAX_UNDER_WAY)
    return;
  too_many = g_strdup_printf (_ ("more than %d of this file’s actions are under way at once; does "
                                 "one start itself?"),
                              MAX_UNDER_WAY);
  fault (activity->agent, activity->function, too_many);
}

static GwStatus
tick_action (GwActivity *activity, double seconds)
{
  Run *run = activity->state;
  Call call = { activity->function, activity->arguments, .run = run };

  gw_script_actions_tick (run->actions, seconds);
  if (!enter (activity->agent, run->state, call_action, &call))
    return GW_STATUS_FAILURE;
  if (call.status == GW_STATUS_RUNNING)
    gw_script_actions_settle (run->actions);
  return call.status;
}

static void
stop_action (GwActivity *activity)
{
  gw_script_actions_stop (((Run *) activity->state)->actions);
}

static double
get_deadline (const GwActivity *activity)
{
  return gw_agent_get_time (activity->agent);
}

static GVariant *
save_action (const GwActivity *activity)
{
  const Run *run = activity->state;

  return g_variant_new (RUN_TYPE, run->memory, gw_script_actions_save (run->actions));
}

static void
restore_action (GwActivity *activity, GVariant *saved)
{
  g_autoptr (GVariant) memory = NULL;
  g_autoptr (GVariant) actions = NULL;
  Run *run;

  start_action (activity);
  run = activity->state;
  if (gw_agent_get_fault (activity->agent) != NULL ||
      !g_variant_is_of_type (saved, G_VARIANT_TYPE (RUN_TYPE)))
    return;

  g_variant_get (saved, RUN_TYPE, &memory, &actions);
  gw_script_actions_restore (run->actions, run->state->scope, actions);
  if (g_variant_is_of_type (memory, G_VARIANT_TYPE_ARRAY))
    {
      g_variant_unref (run->memory);
      run->memory = g_steal_pointer (&memory);
    }
}

static void
clear_action (GwActivity *activity)
{
  Run *run = activity->state;

  if (run == NULL)
    return;
  if (run->state != NULL)
    run->state->n_under_way--;
  gw_script_actions_free (run->actions);
  g_variant_unref (run->memory);
  g_free (run);
}

static void
bind (GwFunction *function)
{
  if (function->kind != GW_FUNCTION_ACTION)
    {
      function->call = call_function;
      return;
    }
  function->start = start_action;
  function->tick = tick_action;
  function->stop = stop_action;
  function->get_deadline = get_deadline;
  function->save = save_action;
  function->restore = restore_action;
  function->clear = clear_action;
}

static gpointer
read_library (GwDocument *document, GwProblems *problems)
{
  g_autoptr (GwTokens) tokens = gw_script_tokenise (document);
  GwScript *script = gw_script_read (document, tokens, problems);

  for (guint i = 0; i < script->functions->len; i++)
    bind (&((GwScriptFunction *) g_ptr_array_index (script->functions, i))->function);
  return script;
}

static void
free_library (gpointer script)
{
  gw_script_free (script);
}

static void
declare (gconstpointer library, GwScope *scope, GwProblems *problems)
{
  const GwScript *script = library;

  if (script->chunk == NULL)
    problems = NULL;

  for (guint i = 0; i < script->variables->len; i++)
    {
      const GwScriptVariable *declared = &g_array_index (script->variables, GwScriptVariable, i);
      g_autoptr (GError) error = NULL;

      if (!gw_scope_add_variable (scope, &declared->variable, &error))
        gw_script_report (script, problems, declared->line, "%s", error->message);
    }

  for (guint i = 0; i < script->functions->len; i++)
    {
      const GwScriptFunction *defined = g_ptr_array_index (script->functions, i);
      const char *name = defined->function.name;

      if (gw_expr_is_name (name) && gw_scope_allows_function (scope, name))
        gw_scope_add_function (scope, &defined->function);
      else
        gw_script_report (script, problems, defined->line,
                          _ ("the name “%s” is taken; give this function another"), name);
    }
}

/* The outermost lines see no agent, so it cannot matter when they are run. */
static GwLua *
open_lua (const GwScript *script, GwAgent *agent, const GwScope *scope)
{
  return gw_script_open (script, agent, scope, NULL, GW_LUA_REPLAY);
}

static gpointer
open_state (gconstpointer script, GwAgent *agent, const GwScope *scope, GVariant *saved)
{
  State *state = g_new0 (State, 1);

  state->scope = scope;
  state->lua = open_lua (script, agent, scope);
  if (state->lua == NULL)
    return state;

  state->fresh = g_variant_ref_sink (gw_lua_save (state->lua));
  if (saved != NULL && !gw_lua_restore (state->lua, saved, NULL))
    {
      gw_lua_free (state->lua);
      state->lua = open_lua (script, agent, scope);
    }
  return state;
}

static GVariant *
save_state (gpointer data)
{
  const State *state = data;
  g_autoptr (GVariant) saved =
      state->lua != NULL ? g_variant_ref_sink (gw_lua_save (state->lua)) : NULL;

  return saved != NULL && !g_variant_equal (saved, state->fresh) ? g_steal_pointer (&saved) : NULL;
}

static void
close_state (gpointer data)
{
  State *state = data;

  gw_lua_free (state->lua);
  g_clear_pointer (&state->fresh, g_variant_unref);
  g_free (state);
}

const GwLibraryTable gw_script_library_table = {
  .read = read_library,
  .free_library = free_library,
  .declare = declare,
  .open = open_state,
  .save = save_state,
  .close = close_state,
};
