/* A script as a whole behaviour. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-script-actions.h"
#include "gw-script-objects.h"
#include "gw-script.h"

#define STATE_TYPE "(ymvv)"

typedef struct
{
  GwScript *script;
  const GwScope *scope;
  GArray *sites;
  const GwPart *endings[GW_STATUS_FAILURE + 1]; /* by status */
} Program;

typedef struct
{
  GwLua *lua; /* NULL before the start and after the end */
  GwScriptActions *actions;
  GwStatus status;
  gboolean has_tick;
  gboolean has_event;
} State;

/* Compiling */

static void
add_run (Program *program, GwCompiler *compiler, const GwToken *token, GwScriptSite *site)
{
  gboolean in_brackets = gw_token_is (token + 1, "(");
  const GwToken *argument = token + 1 + in_brackets;
  g_autofree char *file = gw_token_unquote (argument);

  if (file == NULL || (in_brackets && !gw_token_is (argument + 1, ")")))
    {
      gw_script_report (program->script, gw_compiler_get_problems (compiler), token->line,
                        _ ("run() needs a file’s name in quotes"));
      return;
    }
  site->file = gw_context_intern (gw_compiler_get_context (compiler), file);
  site->call = gw_compiler_behaviour (
      compiler, gw_document_get_line_node (program->script->document, token->line), NULL, file);
}

static void
add_sites (Program *program, GwCompiler *compiler, const GwTokens *tokens)
{
  g_autoptr (GHashTable) own = gw_tokens_list_own_names (tokens);

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    GwScriptSite site = { token->line };
    gboolean is_called = gw_token_is (token + 1, "(") || token[1].kind == GW_TOKEN_TEXT;

    if (!gw_token_is_variable (token) ||
        g_hash_table_contains (program->script->lines, token->spelling))
      continue;
    site.action = gw_script_find_function (program->scope, token->spelling);
    if (site.action == NULL || site.action->kind != GW_FUNCTION_ACTION)
      continue;

    if (gw_script_is_run (site.action) && is_called &&
        !g_hash_table_contains (own, token->spelling))
      add_run (program, compiler, token, &site);
    site.part = gw_compiler_add_line_part (compiler, site.line,
                                           site.file != NULL ? site.file : site.action->name);
    g_array_append_val (program->sites, site);
  }
}

static gpointer
compile (GwCompiler *compiler)
{
  GwDocument *document = gw_compiler_get_document (compiler);
  g_autoptr (GwTokens) tokens = gw_script_tokenise (document);
  Program *program = g_new0 (Program, 1);
  guint line;

  /* The file's own problems are reported as it is declared. */
  gw_compiler_declare_variables (compiler);
  program->script = gw_script_read (document, tokens, NULL);
  program->scope = gw_compiler_get_scope (compiler);
  program->sites = g_array_new (FALSE, FALSE, sizeof (GwScriptSite));
  if (program->script->chunk == NULL)
    return program;

  gw_script_check_names (program->script, tokens, program->scope,
                         gw_compiler_get_problems (compiler));
  gw_script_note_objects (tokens, compiler);
  add_sites (program, compiler, tokens);
  for (guint i = 0; i < program->script->outputs->len; i++)
    gw_compiler_add_output (compiler,
                            g_array_index (program->script->outputs, GwParameter, i).name);

  line = gw_script_find_line (program->script, "tick");
  program->endings[GW_STATUS_SUCCESS] = gw_compiler_add_line_part (compiler, line, "success");
  program->endings[GW_STATUS_FAILURE] = gw_compiler_add_line_part (compiler, line, "failure");
  gw_compiler_exempt_part (compiler, program->endings[GW_STATUS_SUCCESS]);
  gw_compiler_exempt_part (compiler, program->endings[GW_STATUS_FAILURE]);
  return program;
}

static void
free_program (gpointer data)
{
  Program *program = data;

  gw_script_free (program->script);
  g_array_unref (program->sites);
  g_free (program);
}

static gsize
get_state_size (gconstpointer program)
{
  return sizeof (State);
}

/* Running */

static GwLua *
open_lua (GwInstance *instance, GwLuaMode mode)
{
  const Program *program = gw_instance_get_data (instance);

  return gw_script_open (program->script, gw_instance_get_agent (instance), program->scope,
                         gw_instance_get_frame (instance), mode);
}

static void
make_actions (GwInstance *instance)
{
  const Program *program = gw_instance_get_data (instance);
  State *state = gw_instance_get_state (instance);

  state->actions =
      gw_script_actions_new (gw_instance_get_agent (instance), instance, program->sites);
}

static gboolean
has_fault (const GwInstance *instance)
{
  return gw_agent_get_fault (gw_instance_get_agent (instance)) != NULL;
}

static GwStatus
end (GwInstance *instance, GwStatus status)
{
  const Program *program = gw_instance_get_data (instance);
  State *state = gw_instance_get_state (instance);

  gw_script_actions_stop (state->actions);
  g_clear_pointer (&state->lua, gw_lua_free);
  state->status = status;
  if (!has_fault (instance))
    gw_trace_enter (instance, program->endings[status], GW_ACTIVE_FINAL);
  return status;
}

static void
note_functions (lua_State *L, gpointer data)
{
  State *state = data;

  state->has_tick = gw_lua_push_own_global (L, "tick") == LUA_TFUNCTION;
  state->has_event = gw_lua_push_own_global (L, "event") == LUA_TFUNCTION;
}

typedef struct
{
  const char *function;
  const double *seconds;
  const GwEvent *event;
  State *state;
  GwStatus status;
} Turn;

static void
call_function (lua_State *L, gpointer data)
{
  Turn *turn = data;

  if (gw_lua_push_own_global (L, turn->function) == LUA_TFUNCTION)
    {
      if (turn->seconds != NULL)
        lua_pushnumber (L, *turn->seconds);
      if (turn->event != NULL)
        {
          GwValue sender = gw_value_object (turn->event->sender);

          lua_pushstring (L, turn->event->name);
          gw_lua_push_value (L, &sender);
          gw_lua_push_data (L, turn->event->data);
        }
      lua_call (L, lua_gettop (L) - 1, 1);
      turn->status = gw_script_check_status (L, -1, turn->function);
    }
  note_functions (L, turn->state);
}

/* FALSE if the agent has been stopped. */
static gboolean
call (GwInstance *instance, GwScriptActions *actions, Turn *turn)
{
  const Program *program = gw_instance_get_data (instance);
  g_autoptr (GError) error = NULL;

  turn->state = gw_instance_get_state (instance);
  if (!has_fault (instance) &&
      !gw_script_actions_gather (actions, turn->state->lua, gw_instance_get_frame (instance),
                                 GW_LUA_ACT, call_function, turn, &error))
    gw_script_fault (program->script, gw_instance_get_agent (instance), turn->function, error);
  return !has_fault (instance);
}

/* With no tick() to keep calling them, actions go on by themselves; with no event() either, there
 * is nothing to wait for once they have ended. */
static GwStatus
carry_on (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);
  GwStatus status = state->has_tick ? GW_STATUS_RUNNING : gw_script_actions_sweep (state->actions);

  return status == GW_STATUS_RUNNING || state->has_event ? GW_STATUS_RUNNING
                                                         : end (instance, status);
}

static GwStatus
take_turn (GwInstance *instance, Turn *turn)
{
  State *state = gw_instance_get_state (instance);
  gboolean is_tick = turn->seconds != NULL;

  if (!call (instance, is_tick || !state->has_tick ? state->actions : NULL, turn))
    return end (instance, GW_STATUS_FAILURE);
  if (turn->status != GW_STATUS_RUNNING)
    return end (instance, turn->status);
  if (is_tick || gw_script_actions_were_called (state->actions))
    gw_script_actions_settle (state->actions);
  return carry_on (instance);
}

static GwStatus
start (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  make_actions (instance);
  state->lua = open_lua (instance, GW_LUA_ACT);
  if (state->lua == NULL)
    return end (instance, GW_STATUS_FAILURE);
  gw_lua_call (state->lua, NULL, GW_LUA_ASK, note_functions, state, NULL);
  return take_turn (instance, &(Turn){ "start" });
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  State *state = gw_instance_get_state (instance);

  if (state->lua == NULL)
    return state->status;
  gw_script_actions_tick (state->actions, seconds);
  return state->has_tick ? take_turn (instance, &(Turn){ "tick", &seconds }) : carry_on (instance);
}

static GwStatus
handle_event (GwInstance *instance, const GwEvent *event)
{
  State *state = gw_instance_get_state (instance);

  if (state->lua == NULL)
    return state->status;
  gw_script_actions_send (state->actions, event);
  return take_turn (instance, &(Turn){ "event", .event = event });
}

static void
halt (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  if (state->lua == NULL)
    return;
  gw_script_actions_stop (state->actions);
  call (instance, NULL, &(Turn){ "halt" });
  g_clear_pointer (&state->lua, gw_lua_free);
}

static void
clear (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  gw_script_actions_free (state->actions);
  gw_lua_free (state->lua);
}

static double
get_next_deadline (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);

  return MIN (gw_script_actions_get_next_deadline (state->actions),
              state->has_tick ? G_MAXDOUBLE : INFINITY);
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const Program *program = gw_instance_get_data (instance);
  const State *state = gw_instance_get_state (instance);

  if (state->status == GW_STATUS_RUNNING)
    gw_script_actions_list (state->actions, func, user_data);
  else if (!has_fault (instance))
    func (program->endings[state->status], GW_ACTIVE_FINAL, NULL, user_data);
}

/* Evaluating */

typedef struct
{
  const GArray *declared;
  GwValue *values;
} Outputs;

static void
call_evaluate (lua_State *L, gpointer data)
{
  const Outputs *outputs = data;

  luaL_checkstack (L, (int) outputs->declared->len + LUA_MINSTACK, "too many outputs");
  gw_lua_push_own_global (L, "evaluate");
  lua_call (L, 0, LUA_MULTRET);
  for (int i = 0; i < (int) outputs->declared->len && i < lua_gettop (L); i++)
    {
      const GwParameter *output = &g_array_index (outputs->declared, GwParameter, i);

      if (!lua_isnil (L, i + 1))
        outputs->values[i] = gw_lua_check_value (L, i + 1, output->type, output->name);
    }
}

/* In a state of its own, so that no answer depends on those before it. */
static void
evaluate (GwInstance *instance, GwValue *values)
{
  const Program *program = gw_instance_get_data (instance);
  Outputs outputs = { program->script->outputs, values };
  g_autoptr (GwLua) lua = NULL;
  g_autoptr (GError) error = NULL;

  if (outputs.declared->len > 0 && !has_fault (instance))
    lua = open_lua (instance, GW_LUA_REPLAY);
  if (lua != NULL && !gw_lua_call (lua, gw_instance_get_frame (instance), GW_LUA_ASK, call_evaluate,
                                   &outputs, &error))
    gw_script_fault (program->script, gw_instance_get_agent (instance), "evaluate", error);
}

/* Saving */

static GVariant *
save (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);

  return g_variant_new (STATE_TYPE, state->status,
                        state->lua != NULL ? gw_lua_save (state->lua) : NULL,
                        gw_script_actions_save (state->actions));
}

static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  const Program *program = gw_instance_get_data (instance);
  State *state = gw_instance_get_state (instance);
  g_autoptr (GVariant) data = NULL;
  g_autoptr (GVariant) actions = NULL;
  guint8 status;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return FALSE;
  g_variant_get (saved, STATE_TYPE, &status, &data, &actions);
  if (status > GW_STATUS_FAILURE || (status == GW_STATUS_RUNNING) != (data != NULL))
    return FALSE;

  make_actions (instance);
  state->status = status;
  if (data == NULL)
    return TRUE;

  state->lua = open_lua (instance, GW_LUA_REPLAY);
  if (state->lua == NULL || !gw_lua_restore (state->lua, data, NULL))
    return FALSE;
  gw_lua_call (state->lua, NULL, GW_LUA_ASK, note_functions, state, NULL);
  gw_script_actions_restore (state->actions, program->scope, actions);
  return TRUE;
}

const GwBehaviourTable gw_script_behaviour = {
  .compile = compile,
  .free_program = free_program,
  .get_state_size = get_state_size,
  .start = start,
  .tick = tick,
  .event = handle_event,
  .evaluate = evaluate,
  .get_next_deadline = get_next_deadline,
  .halt = halt,
  .clear = clear,
  .save = save,
  .restore = restore,
  .list_active = list_active,
};
