/* Gridwit's own expressions. Code is a GwExpr, and a location is a variable's slot + 1. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static void
own_declare (GwFsmBuilder *builder)
{
  gw_fsm_add_senses (gw_compiler_get_scope (builder->compiler));
  gw_compiler_declare_variables (builder->compiler);
}

static guint
get_slot (gconstpointer location)
{
  return GPOINTER_TO_UINT (location) - 1;
}

static gconstpointer
compile_location (GwFsmBuilder *builder, const GwFsmSource *source)
{
  const GwScope *scope = builder->chart->scope;
  int slot = gw_scope_find_variable (scope, source->text);
  GwSpelling spelling = { source->text };
  g_autofree char *message = NULL;

  if (slot >= 0)
    return GUINT_TO_POINTER (slot + 1);

  for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
    gw_spelling_offer (&spelling, gw_scope_get_variable (scope, i)->name);
  message = gw_spelling_explain (&spelling, _ ("there is no variable “%s”"), source->text);
  gw_fsm_error (builder, source->node, source->attribute, "%s", message);
  return NULL;
}

static const GwExpr *
compile_as (GwFsmBuilder *builder, const GwFsmSource *source, GwSyntax syntax, GwType type)
{
  const GwVariable of_type = { .initial.type = type };
  const GwVariable *wanted = type != GW_TYPE_NONE ? &of_type : NULL;
  const GwExpr *expr;

  if (source->location != NULL)
    wanted = gw_scope_get_variable (builder->chart->scope, get_slot (source->location));
  expr = gw_compiler_text (builder->compiler, source->node, source->attribute, source->text, syntax,
                           wanted);
  if (expr != NULL)
    gw_fsm_check_state_names (builder, source);
  return expr;
}

/* GW_TYPE_NONE if it does not read as a value. */
static GwType
guess_type (GwFsmBuilder *builder, const GwFsmSource *source)
{
  g_autoptr (GwExpr) expr =
      gw_expr_compile (builder->chart->scope, source->text, GW_SYNTAX_VALUE, NULL, NULL);

  return expr != NULL ? gw_expr_get_type (expr) : GW_TYPE_NONE;
}

static gconstpointer
own_compile (GwFsmBuilder *builder, const GwFsmSource *source)
{
  switch (source->kind)
    {
    case GW_FSM_CODE_CONDITION:
      return compile_as (builder, source, GW_SYNTAX_VALUE, GW_TYPE_BOOLEAN);
    case GW_FSM_CODE_EFFECTS:
      return compile_as (builder, source, GW_SYNTAX_EFFECTS, GW_TYPE_NONE);
    case GW_FSM_CODE_TEXT:
      return compile_as (builder, source, GW_SYNTAX_VALUE, GW_TYPE_STRING);
    case GW_FSM_CODE_DELAY:
      return compile_as (builder, source, GW_SYNTAX_VALUE,
                         guess_type (builder, source) == GW_TYPE_STRING ? GW_TYPE_STRING
                                                                        : GW_TYPE_NUMBER);
    case GW_FSM_CODE_CONTENT:
      if (source->location == NULL && guess_type (builder, source) == GW_TYPE_NONE)
        return NULL;
      G_GNUC_FALLTHROUGH;
    case GW_FSM_CODE_VALUE:
    case GW_FSM_CODE_LOG:
      return compile_as (builder, source, GW_SYNTAX_VALUE, GW_TYPE_NONE);
    case GW_FSM_CODE_LOCATION:
    case GW_FSM_CODE_NAME:
      return compile_location (builder, source);
    case GW_FSM_CODE_LIST:
      gw_fsm_error (builder, source->node, source->attribute,
                    _ ("For Each needs a list, and the “gridwit” datamodel has none"));
    }
  return NULL;
}

static gboolean
own_test (GwFsmRun *run, gconstpointer code, GError **error)
{
  return gw_expr_test (code, gw_instance_get_frame (run->instance));
}

static gboolean
own_test_aloud (GwFsmRun *run, const GwFsmTransition *transition, GError **error)
{
  return gw_trace_evaluate (run->instance, transition->part, transition->condition).as.boolean;
}

static void
own_explain (GwInstance *instance, const GwFsmTransition *transition)
{
  gw_trace_evaluate (instance, transition->part, transition->condition);
}

static gboolean
own_get_value (GwFsmRun *run, gconstpointer code, GwValue *value, GError **error)
{
  *value = gw_expr_evaluate (code, gw_instance_get_frame (run->instance));
  return TRUE;
}

static gboolean
own_run (GwFsmRun *run, gconstpointer code, GError **error)
{
  gw_expr_evaluate (code, gw_instance_get_frame (run->instance));
  return TRUE;
}

static GVariant *
own_evaluate (GwFsmRun *run, gconstpointer code, GError **error)
{
  GwValue value = gw_expr_evaluate (code, gw_instance_get_frame (run->instance));

  return g_variant_ref_sink (gw_value_to_variant (&value));
}

static gboolean
own_assign (GwFsmRun *run, gconstpointer location, gconstpointer code, GError **error)
{
  const GwFrame *frame = gw_instance_get_frame (run->instance);

  *frame->slots[get_slot (location)] = gw_expr_evaluate (code, frame);
  return TRUE;
}

static gboolean
own_set (GwFsmRun *run, gconstpointer location, GVariant *data, GError **error)
{
  GwValue value = gw_value_from_variant (gw_instance_get_context (run->instance), data);

  return gw_agent_set_variable (
      gw_instance_get_agent (run->instance),
      gw_scope_get_variable (run->chart->scope, get_slot (location))->name, &value, error);
}

const GwFsmDatamodel gw_fsm_own_datamodel = {
  .is_bound_by_agent = TRUE,
  .delays_a_second = 1,
  .declare = own_declare,
  .compile = own_compile,
  .test = own_test,
  .test_aloud = own_test_aloud,
  .explain = own_explain,
  .run = own_run,
  .evaluate = own_evaluate,
  .get_value = own_get_value,
  .assign = own_assign,
  .set = own_set,
};
