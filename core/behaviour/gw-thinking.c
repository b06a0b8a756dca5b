#include "behaviour/gw-thinking.h"

#include "behaviour/gw-task-private.h"
#include "behaviour/gw-timers.h"
#include "world/gw-world-tools.h"

#include <math.h>

#define STATE_TYPE "(dd)"
/* Clocks are sums of fractions. */
#define TOLERANCE 1e-9

struct GwThinking
{
  GwTask **actions; /* by turn; in the agent's nest, since every tick reads them */
  guint n_actions;
  guint capacity;
  double last_thought;
  double next_thought; /* at the latest */
  double step;         /* the seconds of this tick */
  guint depth;         /* of actions that are ticking. What one of them starts, it also ticks. */
};

static GwThinking *
ensure_thinking (GwAgent *agent)
{
  if (agent->thinking == NULL)
    {
      agent->thinking = gw_nest_alloc (agent->nest, sizeof (GwThinking));
      agent->thinking->last_thought = agent->thinking->next_thought = agent->time;
    }
  return agent->thinking;
}

static void
insert_action (GwThinking *self, guint place, GwTask *task)
{
  if (self->n_actions == self->capacity)
    {
      GwNest *nest = task->activity.agent->nest;
      GwTask **old = self->actions;

      self->capacity = MAX (2 * self->capacity, 4);
      self->actions = gw_nest_alloc (nest, self->capacity * sizeof (GwTask *));
      for (guint i = 0; i < self->n_actions; i++)
        self->actions[i] = old[i];
      gw_nest_free (nest, old);
    }

  for (guint i = self->n_actions++; i > place; i--)
    self->actions[i] = self->actions[i - 1];
  self->actions[place] = task;
}

static void
forget_turns (GwThinking *self)
{
  for (guint i = 0; i < self->n_actions; i++)
    self->actions[i]->turn = 0;
  self->n_actions = 0;
}

void
gw_agent_clear_thinking (GwAgent *agent)
{
  GwThinking *self = g_steal_pointer (&agent->thinking);

  if (self == NULL)
    return;
  forget_turns (self);
  gw_nest_free (agent->nest, self->actions);
  gw_nest_free (agent->nest, self);
}

static void
think_soon (GwThinking *self)
{
  self->next_thought = self->last_thought;
}

/* A behaviour may not tick what it has started until its next thought. */
void
gw_thinking_note_start (GwThinking *self)
{
  if (self->depth == 0)
    think_soon (self);
}

void
gw_thinking_forget_task (GwThinking *self, GwTask *task)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->n_actions; i++)
    if (self->actions[i] != task)
      self->actions[n_kept++] = self->actions[i];
  self->n_actions = n_kept;
}

static void
advance (GwThinking *self, GwTask *task, double seconds)
{
  GwAgent *agent = task->activity.agent;

  self->depth++;
  agent->n_calls++;
  gw_task_advance (task, seconds);
  agent->n_calls--;
  self->depth--;
}

void
gw_thinking_tick_task (GwThinking *self, GwTask *task, double seconds)
{
  if (self->depth > 0)
    {
      if (task->status == GW_STATUS_RUNNING)
        advance (self, task, seconds);
      return;
    }

  /* `seconds` is the time since the last thought, or 0 if the behaviour has spent this tick's. */
  if (task->status == GW_STATUS_RUNNING && !task->is_spent)
    advance (self, task, seconds > 0 ? self->step : 0);
  task->is_spent = FALSE;

  if (task->status != GW_STATUS_RUNNING)
    think_soon (self);
  else if (task->turn == 0 && self->n_actions < G_MAXUINT16)
    {
      insert_action (self, self->n_actions, task);
      task->turn = self->n_actions;
    }
}

/* Returns whether all go on. */
static gboolean
carry_on (GwAgent *agent, GwThinking *self)
{
  for (guint i = 0; i < self->n_actions; i++)
    {
      if (gw_agent_get_status (agent) != GW_STATUS_RUNNING || agent->removed)
        return TRUE;
      if (self->actions[i]->status == GW_STATUS_RUNNING)
        advance (self, self->actions[i], self->step);
      if (self->actions[i]->status == GW_STATUS_RUNNING)
        continue;

      for (guint spent = 0; spent <= i; spent++)
        self->actions[spent]->is_spent = TRUE;
      return FALSE;
    }
  return TRUE;
}

static void
think (GwAgent *agent, GwThinking *self, double time)
{
  double elapsed = time - self->last_thought;

  forget_turns (self);
  self->last_thought = time;
  self->next_thought = INFINITY;
  gw_agent_tick_to (agent, time, elapsed > 1.5 * self->step ? elapsed : self->step);
  self->next_thought = fmin (self->next_thought, gw_agent_get_next_deadline (agent));
}

void
gw_agent_tick_thinking (GwAgent *agent, double time, double seconds, gboolean is_due)
{
  GwThinking *self = ensure_thinking (agent);

  self->step = seconds;
  if (!is_due && self->next_thought > time + TOLERANCE &&
      (agent->timers == NULL || gw_agent_get_next_timer (agent) > time + TOLERANCE) &&
      (!agent->may_have_events || agent->events->len == 0))
    {
      agent->time = time;
      if (carry_on (agent, self))
        return;
    }
  think (agent, self, time);
}

GVariant *
gw_agent_save_thinking (const GwAgent *agent)
{
  const GwThinking *self = agent->thinking;

  return self != NULL ? g_variant_new (STATE_TYPE, self->last_thought, self->next_thought) : NULL;
}

void
gw_agent_restore_thinking (GwAgent *agent, GVariant *saved)
{
  GwThinking *self;

  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    {
      gw_agent_clear_thinking (agent);
      return;
    }

  self = ensure_thinking (agent);
  g_variant_get (saved, STATE_TYPE, &self->last_thought, &self->next_thought);
  if (isnan (self->next_thought))
    self->next_thought = agent->time;
  if (!(self->last_thought >= 0 && self->last_thought <= agent->time))
    self->last_thought = agent->time;
}

void
gw_agent_restore_turn (GwAgent *agent, GwTask *task, guint16 turn)
{
  GwThinking *self = ensure_thinking (agent);
  guint place = self->n_actions;

  while (place > 0 && self->actions[place - 1]->turn > turn)
    place--;
  task->turn = turn;
  insert_action (self, place, task);
}
