#include "behaviour/gw-tracer.h"

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "project/gw-context-private.h"

struct GwListener
{
  GwTracer *tracer;
  GwListener *next;
  guint kinds;
  GwObjectId object;
  GwListenFunc func;
  gpointer user_data;
};

static void
sum_up (GwTracer *self)
{
  self->kinds = 0;
  for (const GwListener *listener = self->first; listener != NULL; listener = listener->next)
    self->kinds |= listener->kinds;
  self->is_on = self->kinds != 0;
}

GwListener *
gw_listener_new (
    GwContext *context, guint kinds, GwObjectId object, GwListenFunc func, gpointer user_data)
{
  GwListener listener = { &context->tracer, NULL, kinds, object, func, user_data };
  GwListener **link = &context->tracer.first;

  while (*link != NULL)
    link = &(*link)->next;
  *link = g_memdup2 (&listener, sizeof listener);
  sum_up (&context->tracer);
  return *link;
}

void
gw_listener_set (GwListener *self, guint kinds, GwObjectId object)
{
  self->kinds = kinds;
  self->object = object;
  sum_up (self->tracer);
}

void
gw_listener_free (GwListener *self)
{
  GwListener **link;

  if (self == NULL)
    return;

  for (link = &self->tracer->first; *link != self;)
    link = &(*link)->next;
  *link = self->next;
  sum_up (self->tracer);
  g_free (self);
}

static gboolean
listener_hears (const GwListener *self, const GwAgent *agent, guint kinds)
{
  return (self->kinds & kinds) != 0 && (self->object == 0 || self->object == agent->object);
}

gboolean
gw_tracer_hears (const GwTracer *self, const GwAgent *agent, guint kinds)
{
  if ((self->kinds & kinds) == 0)
    return FALSE;
  for (const GwListener *listener = self->first; listener != NULL; listener = listener->next)
    if (listener_hears (listener, agent, kinds))
      return TRUE;
  return FALSE;
}

void
gw_tracer_tell (const GwTracer *self, const GwTraceStep *step)
{
  for (const GwListener *listener = self->first; listener != NULL; listener = listener->next)
    if (listener_hears (listener, step->agent, step->kind))
      listener->func (step, listener->user_data);
}

guint
gw_agent_count_told (const GwAgent *agent)
{
  return agent != NULL ? agent->program->tracer->n_told : 0;
}

guint
gw_agent_count_unknown (const GwAgent *agent)
{
  return agent != NULL ? agent->program->tracer->n_unknown : 0;
}

GwGlance
gw_agent_begin_glance (GwAgent *agent)
{
  GwContext *context;
  GwGlance glance;

  if (agent == NULL)
    return (GwGlance){ 0 };

  context = gw_document_get_context (agent->program->document);
  glance = (GwGlance){ context->tracer, context->log, agent->n_calls, agent->fault != NULL,
                       g_steal_pointer (&agent->library_states) };
  context->tracer = (GwTracer){
    .n_glances = glance.tracer.n_glances + 1,
    .glanced = agent,
    .library_states =
        glance.tracer.glanced == agent ? glance.tracer.library_states : glance.library_states,
  };
  context->log = NULL;
  agent->n_calls = 0;
  return glance;
}

void
gw_agent_end_glance (GwAgent *agent, const GwGlance *glance)
{
  gboolean has_drawn;
  GwContext *context;

  if (agent == NULL)
    return;

  context = gw_document_get_context (agent->program->document);
  gw_agent_close_libraries (agent);
  agent->library_states = glance->library_states;
  has_drawn = context->tracer.has_drawn;
  context->tracer = glance->tracer;
  context->tracer.has_drawn |= has_drawn;
  context->log = glance->log;
  agent->n_calls = glance->n_calls;
  if (!glance->had_fault)
    g_clear_pointer (&agent->fault, g_free);
}
