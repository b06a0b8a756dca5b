#include "behaviour/gw-query.h"

#include "behaviour/gw-behaviour-private.h"
#include "expr/gw-scope.h"

struct GwQuery
{
  GwProgram *program; /* whose scope owns the senses */
  GwExpr *expr;
  GwValue *slots[]; /* working memory, by the blackboard */
};

GwQuery *
gw_query_new (GwProgram *program, const char *text, GError **error)
{
  g_autoptr (GwScope) scope = gw_scope_new (gw_document_get_context (program->document));
  GwExpr *expr;
  GwQuery *self;

  for (guint i = 0; i < program->variables->len; i++)
    if (!gw_scope_add_variable (scope, program->variables->pdata[i], error))
      return NULL;
  for (guint i = 0; i < gw_scope_get_n_functions (program->scope); i++)
    gw_scope_add_function (scope, gw_scope_get_function (program->scope, i));
  gw_scope_set_object_senses (scope, gw_scope_get_finder (program->scope),
                              gw_scope_get_locator (program->scope));

  expr = gw_expr_compile (scope, text, GW_SYNTAX_VALUE,
                          &(GwVariable){ .initial.type = GW_TYPE_BOOLEAN }, error);
  if (expr == NULL)
    return NULL;

  self = g_malloc (sizeof (GwQuery) + program->variables->len * sizeof (GwValue *));
  self->program = gw_program_ref (program);
  self->expr = expr;
  return self;
}

void
gw_query_free (GwQuery *self)
{
  if (self == NULL)
    return;
  gw_expr_free (self->expr);
  gw_program_unref (self->program);
  g_free (self);
}

static GwFrame
make_frame (GwQuery *self, GwAgent *agent)
{
  for (guint i = 0; i < self->program->variables->len; i++)
    self->slots[i] = gw_agent_get_slot (agent, i);
  return (GwFrame){ self->slots, agent, agent->instance };
}

gboolean
gw_query_test (GwQuery *self, GwAgent *agent)
{
  GwFrame frame = make_frame (self, agent);
  GwGlance glance = gw_agent_begin_glance (agent);
  gboolean holds = gw_expr_test (self->expr, &frame);

  gw_agent_end_glance (agent, &glance);
  return holds;
}

GwExplanation *
gw_query_explain (GwQuery *self, GwAgent *agent)
{
  GwFrame frame = make_frame (self, agent);

  return gw_explanation_new (self->expr, &frame, agent->world);
}
