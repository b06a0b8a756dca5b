/* One running copy of a program. */

#include "behaviour/gw-behaviour-private.h"
#include "project/gw-context-private.h"

#include <math.h>
#include <string.h>

#define STATE_TYPE "(ymv)"

GwInstance *
gw_instance_new (GwAgent *agent, GwProgram *program, GwInstance *owner)
{
  guint n_slots = gw_scope_get_n_variables (program->scope);
  gsize state_offset = (sizeof (GwInstance) + n_slots * sizeof (GwValue *) + G_MEM_ALIGN - 1) /
                       G_MEM_ALIGN * G_MEM_ALIGN;
  GwInstance *instance = gw_nest_alloc (agent->nest, state_offset + program->state_size);
  GwValue **slots = (GwValue **) (instance + 1);

  for (guint slot = 0; slot < n_slots; slot++)
    slots[slot] = gw_agent_get_slot (
        agent, gw_program_find_variable (agent->program,
                                         gw_scope_get_variable (program->scope, slot)->name));

  instance->program = program;
  instance->frame = (GwFrame){ slots, agent, instance };
  instance->owner = owner;
  instance->state = (char *) instance + state_offset;
  return instance;
}

void
gw_instance_free (GwInstance *instance)
{
  instance->program->table->clear (instance);
  gw_nest_free (instance->frame.agent->nest, instance);
}

static gboolean
is_running (const GwInstance *instance)
{
  return instance->started && instance->status == GW_STATUS_RUNNING &&
         instance->frame.agent->fault == NULL && !instance->frame.agent->removed;
}

/* Gives what end_call() needs. */
static inline GArray *
begin_call (GwInstance *instance)
{
  instance->frame.agent->n_calls++;
  return G_LIKELY (instance->program->trace != NULL) ? NULL : gw_instance_note_active (instance);
}

static inline void
end_call (GwInstance *instance, GArray *active)
{
  instance->frame.agent->n_calls--;
  if (G_UNLIKELY (active != NULL))
    gw_instance_report_changes (instance, active);
}

void
gw_instance_start (GwInstance *instance)
{
  GArray *active;

  if (instance->started)
    return;
  active = begin_call (instance);
  instance->started = TRUE;
  instance->status = instance->program->table->start (instance);
  end_call (instance, active);
}

GwStatus
gw_instance_tick (GwInstance *instance, double seconds)
{
  if (is_running (instance))
    {
      GArray *active = begin_call (instance);

      instance->status = instance->program->table->tick (instance, seconds);
      end_call (instance, active);
    }
  return instance->status;
}

void
gw_instance_send (GwInstance *instance, const GwEvent *event)
{
  if (is_running (instance) && instance->program->table->event != NULL)
    {
      GArray *active = begin_call (instance);

      instance->status = instance->program->table->event (instance, event);
      end_call (instance, active);
    }
}

void
gw_instance_halt (GwInstance *instance)
{
  GArray *active;

  if (!is_running (instance))
    return;
  active = begin_call (instance);
  instance->program->table->halt (instance);
  end_call (instance, active);
  instance->status = GW_STATUS_FAILURE;
}

double
gw_instance_get_next_deadline (GwInstance *instance)
{
  const GwBehaviourTable *table = instance->program->table;

  return is_running (instance) && table->get_next_deadline != NULL
             ? table->get_next_deadline (instance)
             : INFINITY;
}

GVariant *
gw_instance_save (GwInstance *instance)
{
  return g_variant_new (STATE_TYPE, instance->status,
                        instance->started ? instance->program->table->save (instance) : NULL);
}

void
gw_instance_restore (GwInstance *instance, GVariant *state)
{
  const GwBehaviourTable *table = instance->program->table;
  g_autoptr (GVariant) own = NULL;
  guint8 status = GW_STATUS_RUNNING;

  if (g_variant_is_of_type (state, G_VARIANT_TYPE (STATE_TYPE)))
    g_variant_get (state, STATE_TYPE, &status, &own);
  if (own == NULL)
    return;

  if (status <= GW_STATUS_FAILURE && table->restore (instance, own))
    {
      instance->started = TRUE;
      instance->status = status;
      return;
    }

  table->clear (instance);
  memset (instance->state, 0, instance->program->state_size);
  gw_instance_start (instance);
}

gconstpointer
gw_instance_get_data (const GwInstance *instance)
{
  return instance->program->data;
}

gpointer
gw_instance_get_state (GwInstance *instance)
{
  return instance->state;
}

GwProgram *
gw_instance_get_program (const GwInstance *instance)
{
  return instance->program;
}

GwAgent *
gw_instance_get_agent (const GwInstance *instance)
{
  return instance->frame.agent;
}

GwContext *
gw_instance_get_context (const GwInstance *instance)
{
  return gw_document_get_context (instance->program->document);
}

const GwFrame *
gw_instance_get_frame (const GwInstance *instance)
{
  return &instance->frame;
}

gboolean
gw_instance_is_nested (const GwInstance *instance)
{
  return instance->owner != NULL;
}

GwInstance *
gw_instance_get_owner (const GwInstance *instance)
{
  return instance->owner;
}

const GwBehaviourTable *
gw_instance_get_table (const GwInstance *instance)
{
  return instance->program->table;
}

GVariant *
gw_instance_get_arguments (const GwInstance *instance)
{
  return instance->arguments;
}

void
gw_context_set_log_func (GwContext *context, GwLogFunc func, gpointer user_data)
{
  context->log = func;
  context->log_data = user_data;
}

gboolean
gw_instance_is_logging (const GwInstance *instance)
{
  return gw_instance_get_context (instance)->log != NULL ||
         gw_tracer_hears (instance->program->tracer, instance->frame.agent, GW_TRACE_NOTE);
}

static void
log_as (GwLogKind kind, const GwInstance *instance, const GwNode *node, const char *text)
{
  const GwContext *context = gw_instance_get_context (instance);
  g_autoptr (GError) placed = NULL;

  gw_tracer_tell (&context->tracer,
                  &(GwTraceStep){ kind == GW_LOG_NOTE ? GW_TRACE_NOTE : GW_TRACE_FAILURE,
                                  instance->frame.agent, (GwInstance *) instance, .node = node,
                                  .text = text });
  if (context->log == NULL)
    return;
  gw_node_set_error (node, &placed, GW_ERROR_INVALID, "%s", text);
  context->log (&(GwLogMessage){ kind, instance->frame.agent, node, placed->message },
                context->log_data);
}

void
gw_instance_log (const GwInstance *instance, const GwNode *node, const char *text)
{
  log_as (GW_LOG_NOTE, instance, node, text);
}

void
gw_instance_log_failure (const GwInstance *instance, const GwNode *node, const char *text)
{
  log_as (GW_LOG_FAILURE, instance, node, text);
}

void
gw_instance_list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  if (instance->started)
    instance->program->table->list_active (instance, func, user_data);
}

void
gw_instance_fault (GwInstance *instance, const GwPart *part, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gw_agent_fail (instance->frame.agent, part != NULL ? part->node : instance->program->root,
                 message);
}
