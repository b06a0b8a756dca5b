/* Acting on a net's answers at every tick, and saving that. */

#include "gw-net-program.h"

#include <math.h>

/* The latest inputs; the chosen action's index, code and task; and the driver. */
#define SAVED_TYPE "(madusmv(dddd)mv)"

static void
set_variables (GwInstance *instance, const GwNetProgram *program, const GwNetPass *pass)
{
  const GwFrame *frame = gw_instance_get_frame (instance);

  for (guint i = 0; i < program->net->n_outputs; i++)
    if (program->sinks[i].slot >= 0)
      *frame->slots[program->sinks[i].slot] = gw_net_get_answer (program, pass, i);
}

/* An action that has ended starts again, for as long as it is chosen. */
static GwStatus
decide_and_act (GwInstance *instance)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  GwNetState *state = gw_instance_get_state (instance);

  gw_net_decide (instance);

  int chosen = gw_net_pass_choose_action (state->pass);
  const GwNetOutput *action = chosen >= 0 ? &program->net->outputs[chosen] : NULL;

  if (action != state->action)
    g_clear_pointer (&state->task, gw_task_stop);
  state->action = action;
  gw_net_note_active (instance, *program->is_traced);
  set_variables (instance, program, state->pass);
  if (chosen >= 0 && state->task == NULL && program->sinks[chosen].call != NULL)
    state->task = gw_task_start (instance, program->sinks[chosen].call);
  return GW_STATUS_RUNNING;
}

/* The action comes before the steering, so it wins if both would move the body. */
static GwStatus
tick (GwInstance *instance, double seconds)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  GwNetState *state = gw_instance_get_state (instance);

  decide_and_act (instance);
  if (state->task != NULL && gw_task_tick (state->task, seconds) != GW_STATUS_RUNNING)
    g_clear_pointer (&state->task, gw_task_stop);
  if (program->steering.output != NULL)
    gw_net_steer (instance, seconds);
  return GW_STATUS_RUNNING;
}

static GwStatus
pass_event (GwInstance *instance, const GwEvent *event)
{
  GwNetState *state = gw_instance_get_state (instance);

  if (state->task != NULL)
    gw_task_send (state->task, event);
  return GW_STATUS_RUNNING;
}

static double
get_next_deadline (GwInstance *instance)
{
  const GwNetState *state = gw_instance_get_state (instance);

  return state->task != NULL ? gw_task_get_next_deadline (state->task) : INFINITY;
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  const GwNetState *state = gw_instance_get_state (instance);
  const GwNetOutput *steering = program->steering.output;

  for (guint unit = 0; state->is_active != NULL && unit < program->net->n_output_units; unit++)
    {
      const GwTask *task = NULL;

      if (state->action != NULL && unit == state->action->first_unit)
        task = state->task;
      else if (steering != NULL && unit == steering->first_unit)
        task = state->driver.task;
      if (state->is_active[unit])
        func (program->parts[unit], GW_ACTIVE_INNERMOST, task, user_data);
    }
}

static void
clear (GwInstance *instance)
{
  GwNetState *state = gw_instance_get_state (instance);

  gw_task_free (state->task);
  gw_task_free (state->driver.task);
  gw_net_pass_free (state->pass);
  gw_net_pass_free (state->asked);
  gw_net_free (state->own);
  g_free (state->inputs);
  g_free (state->is_active);
  *state = (GwNetState){ 0 };
}

static void
leave_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer instance)
{
  gw_trace_leave (instance, part);
}

static void
halt (GwInstance *instance)
{
  GwNetState *state = gw_instance_get_state (instance);

  g_clear_pointer (&state->task, gw_task_stop);
  g_clear_pointer (&state->driver.task, gw_task_stop);
  list_active (instance, leave_part, instance);
  clear (instance);
}

static const char *
get_deed (const GwNetOutput *output)
{
  return output == NULL ? "" : output->action != NULL ? output->action : output->name;
}

static GVariant *
save_task (const GwTask *task)
{
  return task != NULL ? gw_task_save (task) : NULL;
}

static GVariant *
save (GwInstance *instance)
{
  const GwNet *net = ((const GwNetProgram *) gw_instance_get_data (instance))->net;
  const GwNetState *state = gw_instance_get_state (instance);
  const GwNetDriver *driver = &state->driver;
  GVariant *inputs = state->pass != NULL
                         ? g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, state->inputs,
                                                      net->n_inputs, sizeof (double))
                         : NULL;

  return g_variant_new ("(m@adusmv(dddd)mv)", inputs,
                        state->action != NULL ? (guint) (state->action - net->outputs) : 0,
                        get_deed (state->action), save_task (state->task), driver->heading.x,
                        driver->heading.y, driver->faced.x, driver->faced.y,
                        save_task (driver->task));
}

/* An edit may have moved the action, or put another in its place. */
static const GwNetOutput *
find_action (const GwNet *net, guint index, const char *deed)
{
  for (guint i = 0; i < net->n_outputs; i++)
    {
      const GwNetOutput *output = &net->outputs[(index % net->n_outputs + i) % net->n_outputs];

      if (output->kind == GW_NET_ACTION && g_str_equal (get_deed (output), deed))
        return output;
    }
  return NULL;
}

/* The same inputs bring back all the activations. If an edit has changed how many there are, the
 * next tick senses them afresh. */
static void
restore_pass (GwInstance *instance, const GwNet *net, GVariant *saved)
{
  GwNetState *state = gw_instance_get_state (instance);
  gsize count = 0;
  const double *inputs = g_variant_get_fixed_array (saved, &count, sizeof (double));
  g_autofree double *kept = g_new (double, net->n_inputs + 1);

  for (guint i = 0; i < net->n_inputs; i++)
    kept[i] = count == net->n_inputs ? inputs[i] : NAN;
  gw_net_decide_again (instance, kept);
  gw_net_note_active (instance, FALSE);

  /* New weights may prefer another action, but the one that is under way stands until a tick. */
  for (guint i = 0; i < net->n_outputs; i++)
    if (net->outputs[i].kind == GW_NET_ACTION)
      state->is_active[net->outputs[i].first_unit] = &net->outputs[i] == state->action;
}

static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  GwNetState *state = gw_instance_get_state (instance);
  GwNetDriver *driver = &state->driver;
  g_autoptr (GVariant) inputs = NULL;
  g_autoptr (GVariant) task = NULL;
  g_autoptr (GVariant) walk = NULL;
  const char *deed;
  guint index;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    return FALSE;

  g_variant_get (saved, "(m@adu&smv(dddd)mv)", &inputs, &index, &deed, &task, &driver->heading.x,
                 &driver->heading.y, &driver->faced.x, &driver->faced.y, &walk);
  if (inputs == NULL)
    return TRUE;

  state->action = find_action (program->net, index, deed);
  restore_pass (instance, program->net, inputs);

  const GwCall *call =
      state->action != NULL ? program->sinks[state->action - program->net->outputs].call : NULL;

  if (task != NULL && call != NULL)
    state->task = gw_task_restore (instance, call, task);
  if (walk != NULL && program->steering.output != NULL)
    driver->task = gw_task_restore (instance, program->steering.walk, walk);
  return TRUE;
}

static gsize
get_state_size (gconstpointer program)
{
  return sizeof (GwNetState);
}

const GwBehaviourTable gw_net_behaviour = {
  .compile = gw_net_compile,
  .free_program = gw_net_program_free,
  .get_state_size = get_state_size,
  .start = decide_and_act,
  .tick = tick,
  .event = pass_event,
  .evaluate = gw_net_evaluate,
  .get_next_deadline = get_next_deadline,
  .halt = halt,
  .clear = clear,
  .save = save,
  .restore = restore,
  .list_active = list_active,
};
