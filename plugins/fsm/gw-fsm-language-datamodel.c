/* A datamodel in another plugin's language. Code and locations are their interned texts. */

#include "gw-fsm-datamodel.h"

/* The variables that the chart declared, and the session. */
#define SAVED_TYPE "(asv)"

static void
language_declare (GwFsmBuilder *builder)
{
  gw_fsm_add_senses (gw_compiler_get_scope (builder->compiler));
}

static GwCodeKind
get_code_kind (GwFsmCodeKind kind)
{
  switch (kind)
    {
    case GW_FSM_CODE_EFFECTS:
      return GW_CODE_STATEMENTS;
    case GW_FSM_CODE_LOCATION:
      return GW_CODE_LOCATION;
    case GW_FSM_CODE_NAME:
      return GW_CODE_NAME;
    default:
      return GW_CODE_EXPRESSION;
    }
}

/* SCXML lets a chart catch its own syntax errors, so they are warnings. */
static gconstpointer
language_compile (GwFsmBuilder *builder, const GwFsmSource *source)
{
  g_autoptr (GError) error = NULL;

  if (builder->chart->language->check (source->text, get_code_kind (source->kind), &error))
    {
      gw_fsm_check_state_names (builder, source);
      g_array_append_vals (builder->foreign_code, source, 1);
    }
  else if (source->kind == GW_FSM_CODE_CONTENT)
    return NULL;
  else
    gw_fsm_warn (builder, source->node, source->attribute, "%s", error->message);
  return source->text;
}

static gboolean
language_test (GwFsmRun *run, gconstpointer code, GError **error)
{
  return run->chart->language->test (run->machine->session, code, error);
}

static gboolean
language_test_aloud (GwFsmRun *run, const GwFsmTransition *transition, GError **error)
{
  GwValue answer;

  if (run->chart->language_trace != NULL)
    return run->chart->language_trace->test (run->machine->session, transition->part,
                                             transition->condition, error);
  answer = gw_value_boolean (language_test (run, transition->condition, error));
  gw_trace_answer (run->instance, transition->part, transition->condition, &answer, NULL, 0);
  return answer.as.boolean;
}

static void
language_explain (GwInstance *instance, const GwFsmTransition *transition)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  const GwFsmMachine *machine = gw_instance_get_state (instance);

  if (chart->language_trace != NULL && machine->session != NULL)
    chart->language_trace->explain (machine->session, transition->part, transition->condition);
  else
    gw_trace_answer (instance, transition->part, transition->condition, &(GwValue){ GW_TYPE_NONE },
                     NULL, 0);
}

static gboolean
language_run (GwFsmRun *run, gconstpointer code, GError **error)
{
  return run->chart->language->run (run->machine->session, code, error);
}

static GVariant *
language_evaluate (GwFsmRun *run, gconstpointer code, GError **error)
{
  return run->chart->language->evaluate (run->machine->session, code, error);
}

static gboolean
language_get_value (GwFsmRun *run, gconstpointer code, GwValue *value, GError **error)
{
  g_autoptr (GVariant) data = language_evaluate (run, code, error);

  if (data != NULL)
    *value = gw_value_from_variant (gw_instance_get_context (run->instance), data);
  return data != NULL;
}

static gboolean
language_assign (GwFsmRun *run, gconstpointer location, gconstpointer code, GError **error)
{
  return run->chart->language->assign (run->machine->session, location, code, error);
}

static gboolean
language_set (GwFsmRun *run, gconstpointer location, GVariant *value, GError **error)
{
  return run->chart->language->set (run->machine->session, location, value, error);
}

static gboolean
language_for_each (
    GwFsmRun *run, const GwFsmStep *step, GwItemFunc func, gpointer user_data, GError **error)
{
  return run->chart->language->for_each (run->machine->session, step->value.code, step->location,
                                         step->index, func, user_data, error);
}

/* System variables */

static const char *
intern (GwFsmRun *run, const char *text)
{
  return gw_context_intern (gw_instance_get_context (run->instance), text);
}

/* `value` is floating. */
static void
define (GwFsmRun *run, const char *name, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autoptr (GError) error = NULL;

  if (!run->chart->language->define (run->machine->session, intern (run, name), held, &error))
    gw_fsm_report (run, run->chart->states[0].part->node, error, NULL);
}

static void
add_text (GVariantBuilder *map, const char *key, const char *text)
{
  if (text != NULL)
    g_variant_builder_add (map, "{sv}", key,
                           g_variant_new_take_string (g_utf8_make_valid (text, -1)));
}

static void
language_show_event (GwFsmRun *run)
{
  static const char *const types[] = {
    [GW_FSM_EVENT_INTERNAL] = "internal",
    [GW_FSM_EVENT_PLATFORM] = "platform",
    [GW_FSM_EVENT_EXTERNAL] = "external",
    [GW_FSM_EVENT_FROM_CHILD] = "external",
  };
  const GwFsmEvent *event = &run->event;
  GVariantBuilder map = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autofree char *origin = event->origin == NULL && event->sender != 0
                                ? g_strdup_printf (GW_FSM_SESSION_PREFIX "%u", event->sender)
                                : g_strdup (event->origin);

  if (event->data != NULL)
    g_variant_builder_add (&map, "{sv}", "data", event->data);
  add_text (&map, "invokeid", event->invoke_id);
  add_text (&map, "name", event->name.text);
  add_text (&map, "origin", origin);
  add_text (&map, "origintype", origin != NULL ? GW_FSM_PROCESSOR : NULL);
  if (event->sender != 0)
    g_variant_builder_add (&map, "{sv}", "sender", g_variant_new_uint32 (event->sender));
  add_text (&map, "sendid", event->send_id);
  add_text (&map, "type", types[event->kind]);
  define (run, "_event", g_variant_builder_end (&map));
}

static void
language_open (GwFsmRun *run)
{
  const GwFsmChart *chart = run->chart;
  const char *address = gw_fsm_get_address (run->instance);

  run->machine->session = chart->language->open (run->instance, chart->scope);
  define (run, "_event", g_variant_new ("()"));
  define (run, "_ioprocessors",
          g_variant_new_parsed ("{%s: <{'location': <%s>}>, 'scxml': <{'location': <%s>}>}",
                                GW_FSM_PROCESSOR, address, address));
  define (run, "_name",
          chart->name != NULL ? g_variant_new_string (chart->name) : g_variant_new ("()"));
  define (run, "_sessionid", g_variant_new_string (address + strlen (GW_FSM_SESSION_PREFIX)));

  for (guint i = 0; i < chart->variables->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (!chart->language->declare (run->machine->session, chart->variables->pdata[i], &error))
        gw_fsm_report (run, chart->states[0].part->node, error, NULL);
    }
}

/* Saving */

static GVariant *
language_save (GwInstance *instance)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  const GwFsmMachine *machine = gw_instance_get_state (instance);

  return g_variant_new (
      "(@asv)",
      g_variant_new_strv ((const char *const *) chart->variables->pdata, chart->variables->len),
      chart->language->save (machine->session));
}

static void
bind_new_variables (GwFsmRun *run, GwFsmRange steps, const char *const *known)
{
  GW_FSM_FOR_RANGE (i, steps)
    {
      if (!g_strv_contains (known, run->chart->steps[i].name))
        gw_fsm_execute (run, (GwFsmRange){ i, i + 1 });
    }
}

static void
add_definitions (GArray *definitions, const GwFsmChart *chart, GwFsmRange steps)
{
  GW_FSM_FOR_RANGE (i, steps)
    {
      GwDefinition definition = { chart->steps[i].location, chart->steps[i].value.code };

      if (definition.code != NULL)
        g_array_append_val (definitions, definition);
    }
}

static gboolean
language_restore (GwFsmRun *run, GVariant *saved)
{
  const GwFsmChart *chart = run->chart;
  g_autoptr (GArray) definitions = g_array_new (TRUE, FALSE, sizeof (GwDefinition));
  g_autofree const char **known = NULL;
  g_autoptr (GVariant) session = NULL;

  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    return FALSE;
  g_variant_get (saved, "(^a&sv)", &known, &session);

  add_definitions (definitions, chart, chart->bind);
  add_definitions (definitions, chart, chart->script);
  if (chart->n_bound_words > 0)
    GW_FSM_FOR_EACH_BIT (state, gw_fsm_get_bound (chart, run->machine), 1, chart->n_states)
      add_definitions (definitions, chart, chart->states[state].on_first_entry);

  /* What opening raises was handled at the start. */
  language_open (run);
  for (; !gw_fsm_range_is_empty (run->queue); run->queue.first++)
    gw_fsm_event_clear (&run->raised[run->queue.first]);
  if (!chart->language->restore (run->machine->session, (const GwDefinition *) definitions->data,
                                 session))
    return FALSE;

  bind_new_variables (run, chart->bind, known);
  if (chart->n_bound_words > 0)
    GW_FSM_FOR_EACH_BIT (state, gw_fsm_get_bound (chart, run->machine), 1, chart->n_states)
      bind_new_variables (run, chart->states[state].on_first_entry, known);
  return TRUE;
}

const GwFsmDatamodel gw_fsm_language_datamodel = {
  .is_standard = TRUE,
  .delays_a_second = 1000,
  .declare = language_declare,
  .compile = language_compile,
  .test = language_test,
  .test_aloud = language_test_aloud,
  .explain = language_explain,
  .run = language_run,
  .evaluate = language_evaluate,
  .get_value = language_get_value,
  .assign = language_assign,
  .set = language_set,
  .for_each = language_for_each,
  .open = language_open,
  .show_event = language_show_event,
  .save = language_save,
  .restore = language_restore,
};
