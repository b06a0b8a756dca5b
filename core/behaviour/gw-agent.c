/* An agent's lifetime, its clock and its queue of events. */

#include "base/gw-given.h"
#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "behaviour/gw-thinking.h"
#include "behaviour/gw-timers.h"
#include "behaviour/gw-traits.h"
#include "binding/gw-orphans.h"
#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"
#include "runtime/gw-member.h"
#include "world/gw-world-private.h"
#include "world/gw-world-tools.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LATEST_TYPE "(msumvd)"
#define STATE_TYPE "(dta{sv}a(sumv)" LATEST_TYPE GW_TIMERS_TYPE GW_LIBRARY_STATES_TYPE "v)"
#define STATE_FORMAT                                                                               \
  "(dta{sv}a(sumv)@" LATEST_TYPE "@" GW_TIMERS_TYPE "@" GW_LIBRARY_STATES_TYPE "v)"
/* Agents that answer each event with more would otherwise fill the memory. */
#define MAX_QUEUED_EVENTS 100000

GwAgent *
gw_agent_new_sharing (GwProgram *program, const GwSharedVariables *shared, GwNest *nest)
{
  GwAgent *agent =
      gw_nest_alloc (nest, sizeof (GwAgent) + program->variables->len * sizeof (GwValue));

  agent->program = gw_program_ref (program);
  agent->shared = shared;
  agent->nest = nest;
  agent->variables = agent->room;
  for (guint i = 0; i < program->variables->len; i++)
    agent->variables[i] = gw_agent_get_declaration (agent, i)->initial;
  gw_random_init (&agent->random, 0, 0);
  agent->instance = gw_instance_new (agent, program, NULL);
  return agent;
}

void
gw_agent_free (GwAgent *agent)
{
  if (agent == NULL)
    return;
  if (gw_agent_is_asking (agent))
    {
      agent->is_freed = agent->removed = TRUE;
      return;
    }
  gw_recorder_forget_agent (agent->program->bindings->recorder, agent);
  gw_instance_free (agent->instance);
  gw_agent_clear_thinking (agent);
  gw_agent_close_libraries (agent);
  gw_agent_free_traits (agent);
  gw_agent_forget_orphans (agent);
  g_clear_pointer (&agent->member, gw_member_free);
  gw_program_unref (agent->program);
  if (agent->variables != agent->room)
    g_free (agent->variables);
  g_clear_pointer (&agent->events, g_array_unref);
  g_clear_pointer (&agent->latest_event.data, g_variant_unref);
  g_clear_pointer (&agent->timers, g_array_unref);
  g_free (agent->fault);
  gw_nest_free (agent->nest, agent);
}

static void
start (GwAgent *agent)
{
  if (G_UNLIKELY (!agent->instance->started))
    {
      GW_RECORD_AGENT_CALL (agent, NULL, GW_TAPE_START);

      gw_instance_start (agent->instance);
    }
}

/* Ends a call from the game, in which one of its callbacks may have freed the agent. */
static void
return_to_game (GwAgent *agent)
{
  if (agent->is_freed)
    gw_agent_free (agent);
}

void
gw_agent_start (GwAgent *agent)
{
  if (agent == NULL || gw_agent_is_asking (agent))
    return;
  start (agent);
  return_to_game (agent);
}

/* Its name is interned. */
static void
note_event (GwAgent *agent, const GwEvent *event, double time)
{
  if (event->data != NULL)
    g_variant_ref (event->data);
  g_clear_pointer (&agent->latest_event.data, g_variant_unref);
  agent->latest_event = *event;
  agent->latest_event_time = time;
}

static void
deliver (GwAgent *agent, GwEvent event)
{
  note_event (agent, &event, agent->time);
  if (G_UNLIKELY (agent->program->tracer->is_on) &&
      gw_agent_get_status (agent) == GW_STATUS_RUNNING && !agent->removed)
    gw_trace_event (agent->instance, &event);
  gw_instance_send (agent->instance, &event);
}

void
gw_agent_send (GwAgent *agent, const char *event)
{
  if (agent == NULL || !gw_check_name (event, "event", NULL))
    return;
  if (gw_agent_is_asking (agent))
    {
      gw_agent_post (agent, event, 0, NULL);
      return;
    }
  start (agent);

  GW_RECORD_AGENT_CALL (agent, NULL, GW_TAPE_SEND, .name = event);

  deliver (agent, (GwEvent){ gw_context_intern (gw_agent_get_context (agent), event) });
  return_to_game (agent);
}

static void
stop_at (GwAgent *agent, const GwNode *node, const char *message)
{
  const GwContext *context = gw_agent_get_context (agent);

  if (agent->fault != NULL)
    return;

  agent->fault = g_strdup (message);
  gw_tracer_tell (&context->tracer,
                  &(GwTraceStep){ GW_TRACE_FAULT, agent, .node = node, .text = message });
  if (context->log != NULL)
    context->log (&(GwLogMessage){ GW_LOG_FAULT, agent, node, message }, context->log_data);
}

void
gw_agent_fail (GwAgent *agent, const GwNode *node, const char *message)
{
  g_autoptr (GError) error = NULL;

  gw_node_set_error (node, &error, GW_ERROR_INVALID, "%s", message);
  stop_at (agent, node, error->message);
}

void
gw_agent_set_fault (GwAgent *agent, const char *message)
{
  stop_at (agent, NULL, message);
}

static void
clear_event (gpointer data)
{
  GwEvent *event = data;

  g_clear_pointer (&event->data, g_variant_unref);
}

void
gw_agent_post (GwAgent *agent, const char *event, GwObjectId sender, GVariant *data)
{
  g_autoptr (GVariant) held = data != NULL ? g_variant_ref_sink (data) : NULL;
  GwEvent queued = { gw_context_intern (gw_agent_get_context (agent), event), sender };
  GW_RECORD_AGENT_CALL (agent, held, GW_TAPE_POST, .count = sender, .name = event);

  if (gw_agent_get_status (agent) != GW_STATUS_RUNNING)
    return;
  if (agent->events == NULL)
    {
      agent->events = g_array_new (FALSE, FALSE, sizeof (GwEvent));
      g_array_set_clear_func (agent->events, clear_event);
    }

  if (agent->events->len < MAX_QUEUED_EVENTS)
    {
      queued.data = g_steal_pointer (&held);
      g_array_append_val (agent->events, queued);
      agent->may_have_events = TRUE;
    }
  else
    gw_agent_fail (agent, gw_document_get_root (agent->program->document),
                   _ ("events are sent to this agent faster and faster, without end"));
}

/* Events posted meanwhile wait for the next tick. */
static void
deliver_events (GwAgent *agent)
{
  guint count = agent->may_have_events ? agent->events->len : 0;

  agent->may_have_events = FALSE;
  for (guint i = 0; i < count; i++)
    deliver (agent, g_array_index (agent->events, GwEvent, i));
  if (count > 0)
    g_array_remove_range (agent->events, 0, count);
}

GwStatus
gw_agent_tick_to (GwAgent *agent, double time, double seconds)
{
  start (agent);
  agent->time = time;
  agent->thought_seconds = seconds;
  if (agent->timers != NULL)
    gw_agent_ring_timers (agent);
  deliver_events (agent);
  gw_instance_tick (agent->instance, seconds);
  return gw_agent_get_status (agent);
}

GwStatus
gw_agent_tick (GwAgent *agent, double seconds)
{
  GwStatus status;

  if (agent == NULL || gw_agent_is_asking (agent))
    return gw_agent_get_status (agent);
  start (agent);

  GW_RECORD_AGENT_CALL (agent, NULL, GW_TAPE_TICK, .number = seconds);

  status = gw_agent_tick_to (agent, agent->time + seconds, seconds);
  if (agent->is_freed)
    status = GW_STATUS_FAILURE;
  return_to_game (agent);
  return status;
}

void
gw_agent_evaluate (GwAgent *agent, GwValue *outputs)
{
  if (agent == NULL || (outputs == NULL && agent->program->outputs->len > 0))
    return;
  for (guint i = 0; i < agent->program->outputs->len; i++)
    outputs[i] = gw_value_zero (GW_TYPE_NONE);
  if (agent->program->table->evaluate != NULL && !gw_agent_is_asking (agent))
    {
      GW_RECORD_AGENT_CALL (agent, NULL, GW_TAPE_EVALUATE);

      agent->program->table->evaluate (agent->instance, outputs);
    }
  return_to_game (agent);
}

GwStatus
gw_agent_get_status (const GwAgent *agent)
{
  return agent == NULL || agent->fault != NULL ? GW_STATUS_FAILURE : agent->instance->status;
}

const char *
gw_agent_get_fault (const GwAgent *agent)
{
  return agent != NULL ? agent->fault : NULL;
}

double
gw_agent_get_time (const GwAgent *agent)
{
  return agent != NULL ? agent->time : 0;
}

double
gw_agent_get_next_deadline (const GwAgent *agent)
{
  if (gw_agent_get_status (agent) != GW_STATUS_RUNNING)
    return INFINITY;
  if (agent->may_have_events && agent->events->len > 0)
    return agent->time;
  return fmin (gw_instance_get_next_deadline (agent->instance), gw_agent_get_next_timer (agent));
}

/* A playback shows free agents in a world, which their behaviours must not find. */
static gboolean
acts_as_free (const GwAgent *agent)
{
  return agent->world != NULL && G_UNLIKELY (agent->world->aliases != NULL) && agent->n_calls > 0;
}

GwWorld *
gw_agent_get_world (const GwAgent *agent)
{
  return agent != NULL && !acts_as_free (agent) ? agent->world : NULL;
}

GwObjectId
gw_agent_get_object (const GwAgent *agent)
{
  if (agent != NULL && acts_as_free (agent))
    return gw_aliases_get_alias (agent->world->aliases, agent->object);
  return agent != NULL ? agent->object : 0;
}

GwRandom *
gw_agent_get_random (GwAgent *agent)
{
  return &agent->random;
}

GwInstance *
gw_agent_get_instance (const GwAgent *agent)
{
  return agent->instance;
}

static GVariant *
save_latest_event (const GwAgent *agent)
{
  const GwEvent *event = &agent->latest_event;

  return g_variant_new (LATEST_TYPE, event->name, event->sender, event->data,
                        agent->latest_event_time);
}

static void
restore_latest_event (GwAgent *agent, GVariant *saved)
{
  g_autoptr (GVariant) data = NULL;
  const char *name;
  GwObjectId sender;
  double time;

  g_variant_get (saved, "(m&sumvd)", &name, &sender, &data, &time);
  if (name != NULL)
    name = gw_context_intern (gw_agent_get_context (agent), name);
  note_event (agent, &(GwEvent){ name, sender, data }, time);
}

GVariant *
gw_agent_save_state (const GwAgent *agent)
{
  GVariant *traits = gw_agent_save_traits (agent);
  GVariantBuilder variables;
  GVariantBuilder events;

  g_variant_builder_init (&variables, G_VARIANT_TYPE_VARDICT);
  for (guint i = 0; i < agent->program->variables->len; i++)
    if (gw_agent_get_slot (agent, i) == &agent->variables[i])
      g_variant_builder_add (&variables, "{sv}", gw_agent_get_declaration (agent, i)->name,
                             gw_value_to_variant (&agent->variables[i]));
  if (traits != NULL)
    g_variant_builder_add (&variables, "{sv}", GW_TRAITS_KEY, traits);

  g_variant_builder_init (&events, G_VARIANT_TYPE ("a(sumv)"));
  for (guint i = 0; agent->events != NULL && i < agent->events->len; i++)
    {
      const GwEvent *event = &g_array_index (agent->events, GwEvent, i);

      g_variant_builder_add (&events, "(sumv)", event->name, event->sender, event->data);
    }

  return g_variant_new (STATE_FORMAT, agent->time, agent->random.state, &variables, &events,
                        save_latest_event (agent), gw_agent_save_timers (agent),
                        gw_agent_save_libraries (agent), gw_instance_save (agent->instance));
}

gboolean
gw_agent_restore_state (GwAgent *agent, GVariant *state, GError **error)
{
  g_autoptr (GVariantIter) variables = NULL;
  g_autoptr (GVariantIter) events = NULL;
  g_autoptr (GVariant) latest = NULL;
  g_autoptr (GVariant) timers = NULL;
  g_autoptr (GVariant) libraries = NULL;
  g_autoptr (GVariant) behaviour = NULL;
  GVariant *stored;
  const char *name;
  GwObjectId sender;

  if (!g_variant_is_of_type (state, G_VARIANT_TYPE (STATE_TYPE)))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("this is not an agent’s saved state"));
      return FALSE;
    }

  gw_recorder_note_restore (agent->program->bindings->recorder, agent);
  g_clear_pointer (&agent->fault, g_free);
  g_clear_pointer (&agent->events, g_array_unref);
  agent->may_have_events = FALSE;
  gw_instance_free (agent->instance);
  gw_agent_close_libraries (agent);
  gw_agent_free_traits (agent);
  agent->instance = gw_instance_new (agent, agent->program, NULL);

  g_variant_get (state, STATE_FORMAT, &agent->time, &agent->random.state, &variables, &events,
                 &latest, &timers, &libraries, &behaviour);
  while (g_variant_iter_loop (variables, "{&sv}", &name, &stored))
    if (g_str_equal (name, GW_TRAITS_KEY))
      gw_agent_restore_traits (agent, stored);
    else
      {
        GwValue value = gw_value_from_variant (gw_agent_get_context (agent), stored);

        gw_agent_set_variable (agent, name, &value, NULL);
      }
  while (g_variant_iter_loop (events, "(&sumv)", &name, &sender, &stored))
    gw_agent_post (agent, name, sender, stored);
  restore_latest_event (agent, latest);
  gw_agent_restore_timers (agent, timers);
  gw_agent_restore_libraries (agent, libraries);
  gw_instance_restore (agent->instance, behaviour);
  return TRUE;
}
