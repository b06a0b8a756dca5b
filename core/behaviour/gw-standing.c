#include "behaviour/gw-standing.h"

#include "behaviour/gw-behaviour-private.h"
#include "plugin/gw-described.h"
#include "plugin/gw-registry.h"

typedef struct
{
  GwStanding *standing;
  const GwNode *node;
  GwInstance *found;
  GwInstance *listed;
} Search;

static void search_instance (Search *search, GwInstance *instance);

static void
search_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer data)
{
  Search *search = data;

  /* Where a behaviour runs twice, the copy in which the part is active tells more. */
  if (part == search->standing->part && kind != GW_ACTIVE_TAKEN && !search->standing->is_active)
    {
      search->standing->is_active = TRUE;
      search->found = search->listed;
    }
  if (task != NULL && gw_task_get_instance (task) != NULL)
    search_instance (search, gw_task_get_instance (task));
}

static void
search_instance (Search *search, GwInstance *instance)
{
  GwInstance *outer = search->listed;

  if (search->found == NULL &&
      (search->standing->part = gw_program_find_node (instance->program, search->node)) != NULL)
    search->found = instance;
  search->listed = instance;
  gw_instance_list_active (instance, search_part, search);
  search->listed = outer;
}

/* A copy that has not started, of the behaviour that has the node; or NULL. */
static GwInstance *
make_stand_in (GwStanding *self, GwAgent *agent, const GwNode *node)
{
  g_autoptr (GPtrArray) programs =
      agent->program->nesting > 0 ? gw_program_list_nested (agent->program) : NULL;

  for (guint i = 1; programs != NULL && i < programs->len; i++)
    if ((self->part = gw_program_find_node (programs->pdata[i], node)) != NULL)
      return gw_instance_new (agent, programs->pdata[i], agent->instance);
  return NULL;
}

static void
on_step (const GwTraceStep *step, gpointer data)
{
  GwStanding *self = data;

  if (step->part != self->part)
    return;

  if (step->kind == GW_TRACE_TEST)
    {
      gw_explanation_unref (self->condition);
      self->condition = step->explanation != NULL ? gw_explanation_ref (step->explanation) : NULL;
      self->truth = gw_value_get_truth (&step->answer);
    }
  else if (!self->has_reason)
    {
      self->has_reason = TRUE;
      self->reason = step->reason;
      self->cause = step->cause;
      self->detail = g_strdup (step->text);
    }
}

static void
explain_described (GwInstance *instance, const GwPart *part)
{
  const GwDescription *description = gw_document_get_description (instance->program->document);

  GW_FOR_EACH_ATTRIBUTE (attribute, gw_description_find_kind (description, part->node))
    {
      const char *text = attribute->type == GW_ATTRIBUTE_CONDITION
                             ? gw_attribute_get (attribute, part->node)
                             : NULL;
      g_autoptr (GwExpr) expr =
          text != NULL ? gw_expr_compile (instance->program->scope, text, GW_SYNTAX_VALUE,
                                          &(GwVariable){ .initial.type = GW_TYPE_BOOLEAN }, NULL)
                       : NULL;

      if (expr != NULL)
        {
          gw_trace_evaluate (instance, part, expr);
          return;
        }
    }
}

static void
ask_plugin (GwStanding *self, GwInstance *instance, gboolean with_values)
{
  const GwProgram *program = instance->program;
  GwGlance glance = gw_agent_begin_glance (instance->frame.agent);
  GwListener *listener = gw_listener_new (
      gw_instance_get_context (instance),
      GW_TRACE_TEST | GW_TRACE_PASS | (with_values ? GW_TRACE_DETAIL : 0), 0, on_step, self);

  if (program->trace != NULL && program->trace->explain != NULL)
    program->trace->explain (instance, self->part);
  else
    explain_described (instance, self->part);
  self->is_by_chance = program->tracer->has_drawn;
  gw_listener_free (listener);
  gw_agent_end_glance (instance->frame.agent, &glance);
}

static void
on_outcome (const GwPart *part, GwStatus status, gpointer data)
{
  GwStanding *self = data;

  self->has_failed |= part == self->part && status == GW_STATUS_FAILURE;
}

static void
ask_outcome (GwStanding *self, GwInstance *instance)
{
  const GwPlugin *plugin = gw_document_find_plugin (instance->program->document, NULL);
  const GwOutcomesTable *outcomes =
      plugin != NULL ? gw_plugin_get_table (plugin, GW_OUTCOMES_TABLE, GW_OUTCOMES_REVISION) : NULL;

  if (outcomes != NULL)
    outcomes->list (instance, on_outcome, self);
}

gboolean
gw_standing_find (GwStanding *self, GwAgent *agent, const GwNode *node, gboolean with_values)
{
  Search search = { self, node };

  *self = (GwStanding){ 0 };
  search_instance (&search, agent->instance);
  self->is_running = search.found != NULL;
  if (!self->is_running && (search.found = make_stand_in (self, agent, node)) == NULL)
    return FALSE;

  ask_plugin (self, search.found, with_values);
  if (self->is_running && with_values)
    ask_outcome (self, search.found);
  if (!self->is_running)
    gw_instance_free (search.found);
  return TRUE;
}

void
gw_standing_clear (GwStanding *self)
{
  g_clear_pointer (&self->condition, gw_explanation_unref);
  g_clear_pointer (&self->detail, g_free);
}
