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
  GPtrArray *actions; /* GwTasks, by turn */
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
      agent->thinking = g_new0 (GwThinking, 1);
      agent->thinking->actions = g_ptr_array_new ();
      agent->thinking->last_thought = agent->thinking->next_thought = agent->time;
    }
  return agent->thinking;
}

static GwTask *
get_action (const GwThinking *self, guint index)
{
  return self->actions->pdata[index];
}

static void
forget_turns (GwThinking *self)
{
  for (guint i = 0; i < self->actions->len; i++)
    get_action (self, i)->turn = 0;
  g_ptr_array_set_size (self->actions, 0);
}

void
gw_agent_clear_thinking (GwAgent *agent)
{
  g_autofree GwThinking *self = g_steal_pointer (&agent->thinking);

  if (self == NULL)
    return;
  forget_turns (self);
  g_ptr_array_unref (self->actions);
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
  g_ptr_array_remove (self->actions, task);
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

  if (task->status == GW_STATUS_RUNNING && !task->is_spent)
    advance (self, task, self->step);
  task->is_spent = FALSE;

  if (task->status != GW_STATUS_RUNNING)
    think_soon (self);
  else if (task->turn == 0 && self->actions->len < G_MAXUINT16)
    {
      g_ptr_array_add (self->actions, task);
      task->turn = self->actions->len;
    }
}

/* Returns whether all go on. */
static gboolean
carry_on (GwAgent *agent, GwThinking *self)
{
  for (guint i = 0; i < self->actions->len; i++)
    {
      if (gw_agent_get_status (agent) != GW_STATUS_RUNNING || agent->removed)
        return TRUE;
      if (get_action (self, i)->status == GW_STATUS_RUNNING)
        advance (self, get_action (self, i), self->step);
      if (get_action (self, i)->status == GW_STATUS_RUNNING)
        continue;

      for (guint spent = 0; spent <= i; spent++)
        get_action (self, spent)->is_spent = TRUE;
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
  if (!is_due && fmin (self->next_thought, gw_agent_get_next_timer (agent)) > time + TOLERANCE &&
      (agent->events == NULL || agent->events->len == 0))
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
  if (!(self->last_thought >= 0 && self->last_thought <= agent->time))
    self->last_thought = agent->time;
}

void
gw_agent_restore_turn (GwAgent *agent, GwTask *task, guint16 turn)
{
  GwThinking *self = ensure_thinking (agent);
  guint place = self->actions->len;

  while (place > 0 && get_action (self, place - 1)->turn > turn)
    place--;
  task->turn = turn;
  g_ptr_array_insert (self->actions, (int) place, task);
}
