/* One microstep of the algorithm in appendix D of the SCXML recommendation: choose transitions,
 * leave states, run the transitions' steps, enter states. */

#include "gw-fsm-machine.h"

/* Targets */

typedef void (*TargetFunc) (GwFsmRun *run, guint state, gpointer data);

static gboolean
has_any_inside (const GwFsmChart *chart, const guint64 *bits, guint state)
{
  return gw_fsm_bits_next (bits, state + 1, chart->states[state].end) < chart->states[state].end;
}

static gboolean
remembers (GwFsmRun *run, guint history)
{
  guint parent = run->chart->states[history].parent;

  return has_any_inside (run->chart, gw_fsm_get_memory (run->chart, run->machine, parent), parent);
}

static void
for_each_remembered (GwFsmRun *run, guint history, TargetFunc func, gpointer data)
{
  const GwFsmChart *chart = run->chart;
  guint parent = chart->states[history].parent;
  const guint64 *memory = gw_fsm_get_memory (chart, run->machine, parent);
  gboolean deep = chart->states[history].kind == GW_FSM_DEEP_HISTORY;

  GW_FSM_FOR_EACH_BIT (state, memory, parent + 1, chart->states[parent].end)
    {
      if (deep ? !has_any_inside (chart, memory, state) : chart->states[state].parent == parent)
        func (run, state, data);
    }
}

/* Calls `func` for the effective targets, and `on_default` for each history that remembers nothing.
 */
static void
for_each_target (
    GwFsmRun *run, GwFsmRange targets, TargetFunc func, TargetFunc on_default, gpointer data)
{
  GW_FSM_FOR_RANGE (i, targets)
    {
      guint state = run->chart->targets[i];

      if (!gw_fsm_is_history (run->chart, state))
        func (run, state, data);
      else if (remembers (run, state))
        for_each_remembered (run, state, func, data);
      else
        {
          if (on_default != NULL)
            on_default (run, state, data);
          for_each_target (run, run->chart->states[state].initial, func, on_default, data);
        }
    }
}

static void
widen_span (GwFsmRun *run, guint state, gpointer data)
{
  GwFsmRange *span = data;

  span->first = MIN (span->first, state);
  span->end = MAX (span->end, state + 1);
}

static guint
get_domain (GwFsmRun *run, const GwFsmTransition *transition)
{
  GwFsmRange span = { GW_FSM_NONE, 0 };

  if (transition->domain != GW_FSM_NONE || gw_fsm_range_is_empty (transition->targets))
    return transition->domain;

  for_each_target (run, transition->targets, widen_span, NULL, &span);
  return gw_fsm_find_domain (run->chart, transition, span.first, span.end - 1);
}

/* Choosing */

static gboolean
descriptor_matches (const GwFsmChart *chart,
                    const GwFsmDescriptor *descriptor,
                    const GwFsmEvent *event)
{
  guint name = event->name.number;

  while (name > descriptor->name)
    name = gw_fsm_names_get_broader (chart->names, name);
  return name == descriptor->name &&
         (event->ended == 0 ||
          (event->ended >= descriptor->origins.first && event->ended < descriptor->origins.end));
}

static inline gboolean
is_triggered (const GwFsmChart *chart, const GwFsmTransition *transition, const GwFsmEvent *event)
{
  if (event == NULL)
    return gw_fsm_range_is_empty (transition->descriptors);

  GW_FSM_FOR_RANGE (i, transition->descriptors)
    {
      if (descriptor_matches (chart, &chart->descriptors[i], event))
        return TRUE;
    }
  return FALSE;
}

gboolean
gw_fsm_is_triggered (const GwFsmChart *chart,
                     const GwFsmTransition *transition,
                     const GwFsmEvent *event)
{
  return is_triggered (chart, transition, event);
}

static inline gboolean
holds (GwFsmRun *run, const GwFsmTransition *transition)
{
  if (transition->condition == NULL)
    return TRUE;
  return G_UNLIKELY (run->is_traced)
             ? gw_fsm_trace_test (run, transition)
             : gw_fsm_test (run, transition->condition, transition->part->node);
}

/* Stops at an ancestor that an earlier region has looked at, since it would find the same. */
static const GwFsmTransition *
find_enabled (GwFsmRun *run, guint state, const GwFsmEvent *event)
{
  const GwFsmChart *chart = run->chart;

  for (; state != 0 && !gw_fsm_bits_has (run->visited, state); state = chart->states[state].parent)
    {
      if (chart->width > 1)
        gw_fsm_bits_add (run->visited, state);
      GW_FSM_FOR_RANGE (i, chart->states[state].transitions)
        {
          const GwFsmTransition *transition = &chart->transitions[i];

          if (is_triggered (chart, transition, event) && holds (run, transition))
            return transition;
        }
    }
  return NULL;
}

/* Two exit sets meet when one domain holds the other. The domains already chosen are disjoint and
 * in document order, so those that meet the new one are the last few. */
static void
choose (GwFsmRun *run, const GwFsmTransition *transition)
{
  const GwFsmChart *chart = run->chart;
  guint domain = get_domain (run, transition);
  guint kept = run->n_choices;

  for (; domain != GW_FSM_NONE && kept > 0; kept--)
    {
      const GwFsmChoice *rival = &run->choices[kept - 1];

      if (rival->domain == GW_FSM_NONE)
        continue;
      if (chart->states[rival->domain].end <= domain)
        break;
      if (!gw_fsm_is_inside (chart, transition->source, rival->transition->source))
        {
          if (run->is_traced)
            gw_trace_pass_over (run->instance, transition->part, GW_REASON_OUTRANKED,
                                rival->transition->part, NULL);
          return;
        }
    }

  for (guint i = kept; i < run->n_choices; i++)
    if (run->choices[i].domain == GW_FSM_NONE)
      run->choices[kept++] = run->choices[i];
    else if (run->is_traced)
      gw_trace_pass_over (run->instance, run->choices[i].transition->part, GW_REASON_OUTRANKED,
                          transition->part, NULL);
  run->choices[kept] = (GwFsmChoice){ transition, domain };
  run->n_choices = kept + 1;
}

static void
choose_all (GwFsmRun *run, const GwFsmEvent *event)
{
  const GwFsmChart *chart = run->chart;

  run->n_choices = 0;
  GW_FSM_FOR_EACH_BIT (state, run->machine->active, 1, chart->n_states)
    {
      const GwFsmTransition *transition = NULL;

      if (chart->states[state].kind <= GW_FSM_FINAL)
        transition = find_enabled (run, state, event);
      if (transition == NULL)
        continue;
      if (G_UNLIKELY (run->is_traced))
        gw_fsm_trace_rivals (run, transition, event);
      choose (run, transition);
    }
  if (chart->width > 1)
    memset (run->visited, 0, chart->n_words * sizeof (guint64));
}

/* Leaving */

static void
record_history (GwFsmRun *run, guint domain)
{
  const GwFsmChart *chart = run->chart;
  const guint64 *active = run->machine->active;

  GW_FSM_FOR_EACH_BIT (state, active, domain + 1, chart->states[domain].end)
    {
      if (chart->states[state].memory == GW_FSM_NONE)
        continue;
      for (guint word = state / 64; word <= (chart->states[state].end - 1) / 64; word++)
        gw_fsm_get_memory (chart, run->machine, state)[word] = active[word];
    }
}

static void
exit_state (GwFsmRun *run, guint index)
{
  const GwFsmState *state = &run->chart->states[index];

  if (!gw_fsm_range_is_empty (state->on_exit))
    gw_fsm_execute (run, state->on_exit);
  GW_FSM_FOR_RANGE (i, state->invokes)
    gw_fsm_free_slot (&run->slots[run->chart->invokes[i].slot]);
  gw_fsm_bits_remove (run->machine->active, index);
  /* A chart that has ended is still shown where it ended. */
  if (G_UNLIKELY (run->is_traced) && index != run->machine->final)
    gw_trace_leave (run->instance, state->part);
}

void
gw_fsm_exit_inside (GwFsmRun *run, guint domain)
{
  const guint64 *active = run->machine->active;

  if (run->chart->n_memory_words > 0)
    record_history (run, domain);
  for (guint state = gw_fsm_bits_previous (active, run->chart->states[domain].end); state > domain;
       state = gw_fsm_bits_previous (active, state))
    exit_state (run, state);
}

/* Entering */

static void plan_targets (GwFsmRun *run, GwFsmRange targets, guint domain);
static void plan_descendants (GwFsmRun *run, guint state, gpointer unused);

static void
plan_default (GwFsmRun *run, guint state, gpointer unused)
{
  if (!gw_fsm_range_is_empty (run->chart->states[state].on_initial))
    gw_fsm_bits_add (run->by_default, state);
}

static void
plan_missing_regions (GwFsmRun *run, guint parallel)
{
  GW_FSM_FOR_EACH_CHILD (child, run->chart, parallel)
    {
      if (!gw_fsm_is_history (run->chart, child) &&
          !gw_fsm_bits_has (run->machine->active, child) &&
          !has_any_inside (run->chart, run->entering, child))
        plan_descendants (run, child, NULL);
    }
}

static void
plan_descendants (GwFsmRun *run, guint state, gpointer unused)
{
  GwFsmKind kind = run->chart->states[state].kind;

  gw_fsm_bits_add (run->entering, state);
  if (kind == GW_FSM_COMPOUND)
    {
      plan_default (run, state, NULL);
      plan_targets (run, run->chart->states[state].initial, state);
    }
  else if (kind == GW_FSM_PARALLEL)
    plan_missing_regions (run, state);
}

static void
plan_ancestors (GwFsmRun *run, guint state, gpointer domain)
{
  const GwFsmState *states = run->chart->states;

  for (guint ancestor = states[state].parent;
       ancestor > GPOINTER_TO_UINT (domain) && !gw_fsm_bits_has (run->entering, ancestor);
       ancestor = states[ancestor].parent)
    {
      gw_fsm_bits_add (run->entering, ancestor);
      if (states[ancestor].kind == GW_FSM_PARALLEL)
        plan_missing_regions (run, ancestor);
    }
}

/* The appendix enters everything between a history's states and its parent, even what was never
 * left. Here the domain is the limit, as it is for any other target. */
static void
plan_targets (GwFsmRun *run, GwFsmRange targets, guint domain)
{
  for_each_target (run, targets, plan_descendants, plan_default, NULL);
  for_each_target (run, targets, plan_ancestors, NULL, GUINT_TO_POINTER (domain));
}

static gboolean
is_finished (GwFsmRun *run, guint state)
{
  const GwFsmChart *chart = run->chart;
  guint end = chart->states[state].end;

  if (chart->states[state].kind != GW_FSM_PARALLEL)
    {
      guint child = gw_fsm_bits_next (run->machine->active, state + 1, end);

      return child < end && chart->states[child].kind == GW_FSM_FINAL;
    }

  GW_FSM_FOR_EACH_CHILD (child, chart, state)
    {
      if (!gw_fsm_is_history (chart, child) && !is_finished (run, child))
        return FALSE;
    }
  return TRUE;
}

/* The appendix looks one parallel state up. Section 3.4 has any of them end with its last region,
 * so this goes on through those that are nested. */
static void
announce_final (GwFsmRun *run, guint final)
{
  const GwFsmState *states = run->chart->states;
  guint state = states[final].parent;
  GVariant *result;

  if (state == 0)
    {
      run->machine->final = final;
      return;
    }

  result = gw_fsm_make_result (run, final);
  do
    {
      gw_fsm_raise (run, &(GwFsmEvent){ states[state].done, GW_FSM_EVENT_PLATFORM, state,
                                        .data = g_steal_pointer (&result) });
      state = states[state].parent;
    }
  while (states[state].kind == GW_FSM_PARALLEL && is_finished (run, state));
}

static void
run_default_steps (GwFsmRun *run, guint state)
{
  if (gw_fsm_bits_has (run->by_default, state))
    gw_fsm_execute (run, run->chart->states[state].on_initial);
}

static void
enter_state (GwFsmRun *run, guint index)
{
  const GwFsmChart *chart = run->chart;
  const GwFsmState *state = &chart->states[index];

  gw_fsm_bits_add (run->machine->active, index);
  gw_fsm_await_tasks (run, index);
  if (G_UNLIKELY (run->is_traced))
    gw_fsm_trace_entry (run, index);

  if (!gw_fsm_range_is_empty (state->on_first_entry) &&
      !gw_fsm_bits_has (gw_fsm_get_bound (chart, run->machine), index))
    {
      gw_fsm_bits_add (gw_fsm_get_bound (chart, run->machine), index);
      gw_fsm_execute (run, state->on_first_entry);
    }
  if (!gw_fsm_range_is_empty (state->on_entry))
    gw_fsm_execute (run, state->on_entry);
  run_default_steps (run, index);
  if (state->memory != GW_FSM_NONE)
    {
      GW_FSM_FOR_EACH_CHILD (child, chart, index)
        {
          if (gw_fsm_is_history (chart, child))
            run_default_steps (run, child);
        }
    }

  if (state->kind == GW_FSM_FINAL)
    announce_final (run, index);
}

static void
enter_planned (GwFsmRun *run)
{
  GW_FSM_FOR_EACH_BIT (state, run->entering, 1, run->chart->n_states)
    enter_state (run, state);

  for (guint i = 0; i < run->chart->n_words; i++)
    run->entering[i] = run->by_default[i] = 0;
}

gboolean
gw_fsm_complete_configuration (GwFsmRun *run)
{
  const GwFsmChart *chart = run->chart;
  const guint64 *active = run->machine->active;

  GW_FSM_FOR_EACH_BIT (state, active, 0, chart->n_states)
    {
      if (chart->states[state].kind == GW_FSM_PARALLEL)
        plan_missing_regions (run, state);
      else if (!has_any_inside (chart, active, state))
        plan_targets (run, chart->states[state].initial, state);
    }

  if (!has_any_inside (chart, run->entering, 0))
    return FALSE;
  enter_planned (run);
  return TRUE;
}

/* The commonest step, to one innermost state beside the source, needs no plan. 0 for any other. */
static guint
get_sole_target (const GwFsmRun *run)
{
  const GwFsmChoice *choice = &run->choices[0];
  GwFsmRange targets = choice->transition->targets;
  guint target;

  if (run->n_choices > 1 || targets.end - targets.first != 1)
    return 0;
  target = run->chart->targets[targets.first];
  return run->chart->states[target].kind <= GW_FSM_FINAL &&
                 run->chart->states[target].parent == choice->domain
             ? target
             : 0;
}

gboolean
gw_fsm_microstep (GwFsmRun *run, const GwFsmEvent *event)
{
  const GwFsmChoice *choices = run->choices;
  guint sole_target;

  choose_all (run, event);
  if (run->n_choices == 0 || run->faulted || !gw_fsm_count_microstep (run))
    return FALSE;

  for (guint i = run->n_choices; i-- > 0;)
    if (choices[i].domain != GW_FSM_NONE)
      gw_fsm_exit_inside (run, choices[i].domain);

  sole_target = get_sole_target (run);
  for (guint i = 0; i < run->n_choices; i++)
    {
      if (G_UNLIKELY (run->is_traced))
        gw_fsm_trace_taking (run, choices[i].transition);
      if (!gw_fsm_range_is_empty (choices[i].transition->steps))
        gw_fsm_execute (run, choices[i].transition->steps);
      if (sole_target == 0)
        plan_targets (run, choices[i].transition->targets, choices[i].domain);
      run->machine->taken = choices[i].transition - run->chart->transitions + 1;
    }

  if (sole_target != 0)
    enter_state (run, sole_target);
  else
    enter_planned (run);
  return TRUE;
}
