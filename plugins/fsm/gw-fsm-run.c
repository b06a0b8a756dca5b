/* The working memory of one call: its queues, its limits, and its errors. */

#include "gw-fsm-datamodel.h"
#include "gw-fsm-machine.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_STATES 8

void
gw_fsm_run_begin (GwFsmRun *run, GwInstance *instance)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  gsize sets_size = sizeof (guint64) * 3 * chart->n_words;
  gsize size = sets_size + sizeof (GwFsmChoice) * chart->width;

  /* Field by field, since zeroing the spare space would cost more than a transition. */
  run->instance = instance;
  run->chart = chart;
  run->machine = gw_instance_get_state (instance);
  run->slots = gw_fsm_get_slots (chart, run->machine);
  run->faulted = FALSE;
  run->is_traced = *chart->is_traced;
  run->microsteps_left = GW_FSM_MAX_MICROSTEPS + chart->n_transitions + run->machine->n_timers;
  run->events_left = run->microsteps_left * GW_FSM_MAX_EVENTS_A_STEP;
  run->event = (GwFsmEvent){ 0 };
  run->outgoing = NULL;
  run->looping = NULL;
  run->machine->run = run;

  run->entering = memset (size <= sizeof run->space ? run->space : g_malloc (size), 0, sets_size);
  run->by_default = run->entering + chart->n_words;
  run->visited = run->by_default + chart->n_words;
  run->choices = (GwFsmChoice *) (run->visited + chart->n_words);
  run->n_choices = 0;

  run->raised = run->raised_space;
  run->queue = (GwFsmRange){ 0, 0 };
  run->raised_capacity = G_N_ELEMENTS (run->raised_space);
}

GwStatus
gw_fsm_run_end (GwFsmRun *run)
{
  run->machine->run = NULL;
  gw_fsm_event_clear (&run->event);
  GW_FSM_FOR_RANGE (i, run->queue)
    gw_fsm_event_clear (&run->raised[i]);
  if (run->entering != run->space)
    g_free (run->entering);
  if (run->raised != run->raised_space)
    g_free (run->raised);
  g_clear_pointer (&run->looping, g_free);

  if (run->faulted)
    return GW_STATUS_FAILURE;
  return run->machine->final != 0 ? GW_STATUS_SUCCESS : GW_STATUS_RUNNING;
}

static void
report_loop (GwFsmRun *run)
{
  const GwFsmChart *chart = run->chart;
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  GW_FSM_FOR_EACH_BIT (state, run->looping, 1, chart->n_states)
    {
      if (count > 0)
        g_string_append (names, ", ");
      if (count++ == MAX_NAMED_STATES)
        {
          g_string_append (names, "…");
          break;
        }
      g_string_append_printf (names, _ ("“%s”"), chart->states[state].part->label);
    }
  gw_instance_fault (run->instance, run->choices[0].transition->part,
                     _ ("transitions go round without end through %s"), names->str);
  run->faulted = TRUE;
}

gboolean
gw_fsm_count_microstep (GwFsmRun *run)
{
  if (G_LIKELY (--run->microsteps_left > GW_FSM_MAX_MICROSTEPS / 2))
    return TRUE;

  /* Only now, so as not to name the states that merely led to the loop. */
  if (run->looping == NULL)
    run->looping = g_new0 (guint64, run->chart->n_words);
  for (guint i = 0; i < run->n_choices; i++)
    gw_fsm_bits_add (run->looping, run->choices[i].transition->source);

  if (run->microsteps_left == 0)
    report_loop (run);
  return !run->faulted;
}

static const GwPart *
get_innermost (const GwFsmRun *run)
{
  return run->chart->states[gw_fsm_bits_previous (run->machine->active, run->chart->n_states)].part;
}

gboolean
gw_fsm_take_event (GwFsmRun *run, const GwFsmEvent *event)
{
  gw_fsm_event_clear (&run->event);
  run->event = *event;

  /* Events can go round with no transition: between two charts, or through a broken condition. */
  if (G_UNLIKELY (--run->events_left == 0))
    {
      gw_instance_fault (run->instance, get_innermost (run),
                         _ ("the event “%s” comes again without end in “%s”"), event->name.text,
                         get_innermost (run)->label);
      run->faulted = TRUE;
    }
  else if (run->chart->datamodel->show_event != NULL)
    run->chart->datamodel->show_event (run);
  return !run->faulted;
}

/* FALSE after dropping the event, and stopping the agent. */
static gboolean
make_room (GwFsmRun *run, guint n_waiting, const GwFsmEvent *event)
{
  if (n_waiting < GW_FSM_MAX_WAITING_EVENTS)
    return TRUE;

  if (event->data != NULL)
    g_variant_unref (event->data);
  if (!run->faulted)
    gw_instance_fault (run->instance, get_innermost (run),
                       _ ("events are sent faster than they are used: more than %d are waiting"),
                       GW_FSM_MAX_WAITING_EVENTS);
  run->faulted = TRUE;
  return FALSE;
}

/* Moves the waiting events to the front, of a larger array if they fill half of this one. */
static void
repack_queue (GwFsmRun *run)
{
  guint length = run->queue.end - run->queue.first;
  GwFsmEvent *old = run->raised;

  if (length > run->raised_capacity / 2)
    {
      run->raised_capacity *= 2;
      run->raised = g_new (GwFsmEvent, run->raised_capacity);
    }
  memmove (run->raised, old + run->queue.first, length * sizeof (GwFsmEvent));
  run->queue = (GwFsmRange){ 0, length };
  if (old != run->raised && old != run->raised_space)
    g_free (old);
}

void
gw_fsm_raise (GwFsmRun *run, const GwFsmEvent *event)
{
  if (!make_room (run, run->queue.end - run->queue.first, event))
    return;
  if (run->queue.end == run->raised_capacity)
    repack_queue (run);
  run->raised[run->queue.end++] = *event;
}

void
gw_fsm_add_timer (GwFsmRun *run, const GwFsmTimer *timer)
{
  GwFsmMachine *machine = run->machine;
  guint place = machine->n_timers;

  if (!make_room (run, machine->n_timers, &timer->event))
    return;
  if (machine->n_timers == machine->timers_capacity)
    {
      machine->timers_capacity = machine->timers_capacity * 2 + 1;
      machine->timers = g_renew (GwFsmTimer, machine->timers, machine->timers_capacity);
    }

  for (; place > 0 && machine->timers[place - 1].time > timer->time; place--)
    machine->timers[place] = machine->timers[place - 1];
  machine->timers[place] = *timer;
  machine->n_timers++;
}

void
gw_fsm_report (GwFsmRun *run, const GwNode *node, const GError *error, const char *send_id)
{
  GwFsmEvent event = { run->chart->execution_error, GW_FSM_EVENT_PLATFORM, .send_id = send_id };
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *line = NULL;

  if (g_error_matches (error, GW_ERROR, GW_ERROR_LIMIT))
    {
      gw_instance_fault (run->instance, &(GwPart){ (GwNode *) node }, "%s", cause);
      run->faulted = TRUE;
      return;
    }

  if (g_error_matches (error, GW_ERROR, GW_ERROR_IO))
    event.name = run->chart->communication_error;
  line = g_strdup_printf ("%s: %s", event.name.text, cause);
  gw_instance_log_failure (run->instance, node, line);
  event.data = g_variant_ref_sink (g_variant_new_string (cause));
  gw_fsm_raise (run, &event);
}
