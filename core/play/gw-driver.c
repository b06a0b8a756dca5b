#include "play/gw-driver.h"

#include <string.h>

#include "behaviour/gw-behaviour-private.h"
#include "expr/gw-arguments.h"
#include "project/gw-context-private.h"
#include "world/gw-world-keys.h"

#define KEY_EVENT "key."
#define STATE_TYPE "(umv)"

/* A choice counts from 1: the drill's keys, and then resting. 0 is none. */
typedef struct
{
  GwDrill *drill;
  GPtrArray *senses; /* the program owns the expressions */
  GwCall calls[];    /* by choice; with no `expr` if there is none, or an edit has broken it */
} Driver;

typedef struct
{
  guint choice;
  guint pressed; /* since the last tick, however briefly */
  guint done;
  GwTask *task;
} State;

static const Driver *
get_driver (const GwInstance *instance)
{
  return gw_instance_get_data (instance);
}

static void
free_driver (gpointer data)
{
  Driver *driver = data;

  gw_drill_unref (driver->drill);
  g_ptr_array_unref (driver->senses);
  g_free (driver);
}

static GwStatus
start (GwInstance *instance)
{
  return GW_STATUS_RUNNING;
}

static GwStatus
hear (GwInstance *instance, const GwEvent *event)
{
  State *state = gw_instance_get_state (instance);
  guint index;

  if (g_str_has_prefix (event->name, KEY_EVENT) &&
      g_ptr_array_find_with_equal_func (get_driver (instance)->drill->keys,
                                        event->name + strlen (KEY_EVENT), g_str_equal, &index))
    state->pressed = index + 1;
  if (state->task != NULL)
    gw_task_send (state->task, event);
  return GW_STATUS_RUNNING;
}

static gboolean
is_held (const GwInstance *instance, guint choice)
{
  const GPtrArray *keys = get_driver (instance)->drill->keys;

  return choice - 1 < keys->len &&
         gw_world_is_key_down (instance->frame.agent->world, keys->pdata[choice - 1]);
}

static guint
choose (const GwInstance *instance, const State *state)
{
  const GwDrill *drill = get_driver (instance)->drill;

  if (state->pressed != 0)
    return state->pressed;
  if (is_held (instance, state->choice))
    return state->choice;
  for (guint choice = 1; choice <= drill->keys->len; choice++)
    if (is_held (instance, choice))
      return choice;
  if (drill->resting != NULL)
    return drill->keys->len + 1;
  return state->task != NULL ? state->choice : 0;
}

static gboolean
runs_behaviour (const GwCall *call)
{
  return gw_expr_get_callee (call->expr) == &gw_run_function;
}

static GwTask *
start_call (GwInstance *instance, const GwCall *call)
{
  g_autoptr (GError) error = NULL;
  GwValue arguments[GW_MAX_ARGUMENTS];
  GwTask *task;

  if (!runs_behaviour (call))
    return gw_task_start (instance, call);

  gw_expr_evaluate_arguments (call->expr, &instance->frame, arguments);
  task = gw_task_start_computed (instance, GW_SOURCE_FILE, arguments[0].as.string, NULL, &error);
  if (task == NULL)
    gw_agent_set_fault (instance->frame.agent, error->message);
  return task;
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  const Driver *driver = get_driver (instance);
  State *state = gw_instance_get_state (instance);
  guint choice = choose (instance, state);

  /* An agent remembers only what it has looked for, as since_seen() needs. */
  for (guint i = 0; i < driver->senses->len; i++)
    gw_expr_evaluate (driver->senses->pdata[i], &instance->frame);

  if (choice != state->choice)
    g_clear_pointer (&state->task, gw_task_stop);
  if (state->task == NULL && driver->calls[choice].expr != NULL)
    state->task = start_call (instance, &driver->calls[choice]);
  state->choice = choice;
  state->pressed = 0;
  state->done = state->task != NULL ? choice : 0;

  if (state->task != NULL && gw_task_tick (state->task, seconds) != GW_STATUS_RUNNING)
    g_clear_pointer (&state->task, gw_task_stop);
  return GW_STATUS_RUNNING;
}

static void
halt (GwInstance *instance)
{
  g_clear_pointer (&((State *) gw_instance_get_state (instance))->task, gw_task_stop);
}

static void
clear (GwInstance *instance)
{
  g_clear_pointer (&((State *) gw_instance_get_state (instance))->task, gw_task_free);
}

static GVariant *
save (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);

  return g_variant_new (STATE_TYPE, state->choice,
                        state->task != NULL ? gw_task_save (state->task) : NULL);
}

static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  const Driver *driver = get_driver (instance);
  State *state = gw_instance_get_state (instance);
  g_autoptr (GVariant) task = NULL;
  const GwCall *call;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return FALSE;
  g_variant_get (saved, STATE_TYPE, &state->choice, &task);
  if (state->choice > driver->drill->keys->len + 1)
    return FALSE;

  call = &driver->calls[state->choice];
  if (task != NULL && call->expr != NULL)
    state->task = gw_task_restore (instance, runs_behaviour (call) ? NULL : call, task);
  state->done = state->task != NULL ? state->choice : 0;
  return TRUE;
}

/* It has no parts, but a behaviour that it runs has. */
static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const State *state = gw_instance_get_state (instance);

  if (state->task != NULL && gw_task_get_instance (state->task) != NULL)
    gw_instance_list_active (gw_task_get_instance (state->task), func, user_data);
}

static const GwBehaviourTable table = {
  .free_program = free_driver,
  .start = start,
  .tick = tick,
  .event = hear,
  .halt = halt,
  .clear = clear,
  .save = save,
  .restore = restore,
  .list_active = list_active,
};

static gboolean
never_fits (GwInstance *instance, const GwProgram *program, gconstpointer data)
{
  return FALSE;
}

static const GwExpr *
add_expression (GwProgram *program, const char *text, GwSyntax syntax)
{
  GwExpr *expr = text != NULL ? gw_expr_compile (program->scope, text, syntax, NULL, NULL) : NULL;

  if (expr != NULL)
    g_ptr_array_add (program->expressions, expr);
  return expr;
}

static Driver *
compile (GwProgram *program, GwDrill *drill)
{
  guint n_keys = drill->keys->len;
  Driver *driver = g_malloc0 (sizeof (Driver) + (n_keys + 2) * sizeof (GwCall));

  driver->drill = gw_drill_ref (drill);
  driver->senses = g_ptr_array_new ();
  for (guint i = 0; i < drill->senses->len; i++)
    {
      const GwExpr *sense = add_expression (program, drill->senses->pdata[i], GW_SYNTAX_VALUE);

      if (sense != NULL)
        g_ptr_array_add (driver->senses, (gpointer) sense);
    }
  for (guint i = 0; i <= n_keys; i++)
    {
      const char *text = i < n_keys ? drill->actions->pdata[i] : drill->resting;

      driver->calls[i + 1] =
          (GwCall){ add_expression (program, text, GW_SYNTAX_ACTION), .identity = text };
    }
  return driver;
}

/* It counts as running `own`, and so has its variables, its files and the types that it spawns. */
static GwProgram *
make_program (GwProgram *own, GwDrill *drill)
{
  /* The plugin's own would take the driver's state for one of its own. */
  static const GwUpgradeTable no_upgrade = { .fits = never_fits };
  GwProgram *program = gw_program_new (own->root, &table);
  GwCall call = { .program = gw_program_ref (own) };

  g_ptr_array_add (program->calls, g_memdup2 (&call, sizeof call));
  program->sources = g_hash_table_ref (own->sources);
  program->trace = NULL;
  program->upgrade = &no_upgrade;
  program->scope = gw_drill_make_scope (own);
  for (guint i = 0; i < own->variables->len; i++)
    gw_program_add_variable (program, own->variables->pdata[i]);
  program->state_size = sizeof (State);
  program->data = compile (program, drill);
  return program;
}

void
gw_context_drive (GwContext *context, GwDrill *drill)
{
  g_clear_pointer (&context->drill, gw_drill_unref);
  context->drill = gw_drill_ref (drill);
}

GwProgram *
gw_driver_choose_program (GwProgram *own, guint32 key)
{
  GwDrill *drill = gw_document_get_context (own->document)->drill;

  return drill != NULL && drill->agent == key ? make_program (own, drill) : gw_program_ref (own);
}

gboolean
gw_agent_is_driven (const GwAgent *agent)
{
  return agent->program->table == &table;
}

const char *
gw_driver_get_action (const GwAgent *agent)
{
  const State *state = gw_instance_get_state (agent->instance);

  return get_driver (agent->instance)->calls[state->done].identity;
}
