/* SCXML's null datamodel. The code of a condition is a state's index + 1. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static void
null_declare (GwFsmBuilder *builder)
{
}

static gconstpointer
compile_condition (GwFsmBuilder *builder, const GwFsmSource *source)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^In\\s*\\(\\s*(['\"]?)([^'\"()\\s]+)\\1\\s*\\)$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *id = NULL;

  if (!g_regex_match (regex, source->text, 0, &match))
    {
      gw_fsm_error (builder, source->node, source->attribute,
                    _ ("the only condition in the “null” datamodel is In('state')"));
      return NULL;
    }
  id = g_match_info_fetch (match, 2);
  return GUINT_TO_POINTER (gw_fsm_resolve_in (builder, source, id) + 1);
}

static gconstpointer
null_compile (GwFsmBuilder *builder, const GwFsmSource *source)
{
  if (source->kind == GW_FSM_CODE_CONDITION)
    return compile_condition (builder, source);

  /* Charts in the wild log fixed texts under this datamodel too. */
  if (source->kind == GW_FSM_CODE_LOG)
    return gw_compiler_text (builder->compiler, source->node, source->attribute, source->text,
                             GW_SYNTAX_CONSTANT, NULL);

  if (source->kind != GW_FSM_CODE_CONTENT)
    gw_fsm_error (builder, source->node, NULL,
                  _ ("this %s needs values, and the “null” datamodel has none"),
                  gw_fsm_get_kind_label (source->node));
  return NULL;
}

static gboolean
holds (GwInstance *instance, gconstpointer code)
{
  guint state = GPOINTER_TO_UINT (code) - 1;

  return state != 0 && gw_fsm_is_active (instance, state);
}

static gboolean
null_test (GwFsmRun *run, gconstpointer code, GError **error)
{
  return holds (run->instance, code);
}

static void
null_explain (GwInstance *instance, const GwFsmTransition *transition)
{
  const char *written = gw_node_get (transition->part->node, "cond");
  const char *text = written != NULL ? written : "";
  GwReading reading = { 0, strlen (text),
                        gw_value_boolean (holds (instance, transition->condition)) };

  gw_trace_answer (instance, transition->part, text, &reading.value, &reading, 1);
}

static gboolean
null_test_aloud (GwFsmRun *run, const GwFsmTransition *transition, GError **error)
{
  null_explain (run->instance, transition);
  return holds (run->instance, transition->condition);
}

static GVariant *
null_evaluate (GwFsmRun *run, gconstpointer code, GError **error)
{
  return gw_fsm_own_datamodel.evaluate (run, code, error);
}

static gboolean
null_get_value (GwFsmRun *run, gconstpointer code, GwValue *value, GError **error)
{
  return gw_fsm_own_datamodel.get_value (run, code, value, error);
}

const GwFsmDatamodel gw_fsm_null_datamodel = {
  .is_standard = TRUE,
  .declare = null_declare,
  .compile = null_compile,
  .test = null_test,
  .test_aloud = null_test_aloud,
  .explain = null_explain,
  .evaluate = null_evaluate,
  .get_value = null_get_value,
};
