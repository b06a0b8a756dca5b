#include "gw-fsm-datamodel.h"

#include "gw-fsm-machine.h"

#include <glib/gi18n-lib.h>

/* Each one looks at every state. */
#define MAX_SUGGESTIONS 100

/* The state that In() names, or 0 after reporting that there is none. */
static guint
resolve_in (GwFsmBuilder *builder, const GwNode *node, const char *attribute, const char *id)
{
  const GwFsmChart *chart = builder->chart;
  guint state = gw_fsm_find_state (chart, id);
  GwSpelling spelling = { id };
  g_autofree char *message = NULL;

  if (state != 0)
    return state;

  if (gw_problems_get_length (builder->problems) < MAX_SUGGESTIONS)
    for (guint i = 1; i < chart->n_states; i++)
      gw_spelling_offer (&spelling, chart->states[i].part->label);
  message = gw_spelling_explain (&spelling, _ ("there is no state “%s”"), id);
  gw_fsm_error (builder, node, attribute, "%s", message);
  return 0;
}

/* Gridwit's own expressions */

static void
call_in (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  const GwFsmChart *chart = gw_instance_get_data (frame->instance);
  guint state = gw_fsm_find_state (chart, arguments[0].as.string);

  result->as.boolean = state != 0 && gw_fsm_is_active (frame->instance, state);
}

static const GwFunction in_function = {
  .name = "In",
  .summary = N_ ("Whether the state with that name is active"),
  .kind = GW_FUNCTION_SENSE,
  .result = GW_TYPE_BOOLEAN,
  .parameters = { { "state", GW_TYPE_STRING } },
  .call = call_in,
};

/* To the expression compiler a state's name is any text, so a misspelt one is caught here. */
static gconstpointer
check_state_names (GwFsmBuilder *builder,
                   const GwNode *node,
                   const char *attribute,
                   const GwExpr *expr)
{
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (expr == NULL || strstr (gw_expr_get_text (expr), "In") == NULL)
    return expr;

  /* The first branch steps over texts, in which In(…) is no call. */
  regex = g_regex_new ("(['\"])(?:\\\\.|(?!\\1).)*+\\1"
                       "|\\bIn\\s*\\(\\s*['\"]([^'\"\\\\]+)['\"]\\s*\\)",
                       G_REGEX_DOTALL, 0, NULL);
  for (g_regex_match (regex, gw_expr_get_text (expr), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *id = g_match_info_fetch (match, 2);

      if (id != NULL && *id != '\0')
        resolve_in (builder, node, attribute, id);
    }
  return expr;
}

static void
own_declare (GwFsmBuilder *builder)
{
  gw_scope_add_function (gw_compiler_get_scope (builder->compiler), &in_function);
  gw_compiler_declare_variables (builder->compiler);
}

static gconstpointer
own_compile_condition (GwFsmBuilder *builder, const GwNode *node)
{
  return check_state_names (builder, node, "cond",
                            gw_compiler_condition (builder->compiler, node, "cond"));
}

static gconstpointer
own_compile_script (GwFsmBuilder *builder, const GwNode *node)
{
  return check_state_names (builder, node, NULL,
                            gw_compiler_effects (builder->compiler, node, NULL));
}

static const GwVariable *
find_location (GwFsmBuilder *builder, const GwNode *node, const char *location)
{
  const GwScope *scope = gw_compiler_get_scope (builder->compiler);
  int slot = gw_scope_find_variable (scope, location);
  GwSpelling spelling = { location };
  g_autofree char *message = NULL;

  if (slot >= 0)
    return gw_scope_get_variable (scope, slot);

  for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
    gw_spelling_offer (&spelling, gw_scope_get_variable (scope, i)->name);
  message = gw_spelling_explain (&spelling, _ ("there is no variable “%s”"), location);
  gw_fsm_error (builder, node, "location", "%s", message);
  return NULL;
}

static gconstpointer
own_compile_assign (GwFsmBuilder *builder, const GwNode *node)
{
  const char *location = gw_fsm_get_text (builder, node, "location");
  const char *attribute = gw_node_get (node, NULL) != NULL ? NULL : "expr";
  const char *value = gw_fsm_get_text (builder, node, attribute);
  const GwVariable *variable = location != NULL ? find_location (builder, node, location) : NULL;
  g_autofree char *effect = NULL;

  if (value == NULL || (attribute == NULL && gw_node_get (node, "expr") != NULL))
    {
      gw_fsm_error (builder, node, "expr", _ ("<assign> needs one value, in “expr” or as text"));
      return NULL;
    }
  /* On its own first, so that a message speaks of what the designer wrote. */
  if (variable == NULL || gw_compiler_value (builder->compiler, node, attribute, variable) == NULL)
    return NULL;

  effect = g_strdup_printf ("%s = (%s)", location, value);
  return check_state_names (
      builder, node, attribute,
      gw_compiler_text (builder->compiler, node, attribute, effect, GW_SYNTAX_EFFECTS, NULL));
}

static gconstpointer
own_compile_delay (GwFsmBuilder *builder, const GwNode *node)
{
  const GwVariable seconds = { .initial.type = GW_TYPE_NUMBER };

  return check_state_names (builder, node, "delayexpr",
                            gw_compiler_value (builder->compiler, node, "delayexpr", &seconds));
}

static void
own_check_log (GwFsmBuilder *builder, const GwNode *node)
{
  check_state_names (builder, node, "expr",
                     gw_compiler_value (builder->compiler, node, "expr", NULL));
}

static gboolean
own_test (gconstpointer code, GwInstance *instance)
{
  return gw_expr_test (code, gw_instance_get_frame (instance));
}

static void
own_run (gconstpointer code, GwInstance *instance)
{
  gw_expr_evaluate (code, gw_instance_get_frame (instance));
}

static double
own_get_delay (gconstpointer code, GwInstance *instance)
{
  return gw_expr_evaluate (code, gw_instance_get_frame (instance)).as.number;
}

/* SCXML's null datamodel, in which the code of a condition is a state's index */

static gconstpointer
null_refuse (GwFsmBuilder *builder, const GwNode *node)
{
  gw_fsm_error (builder, node, NULL,
                _ ("this <%s> needs values, and the “null” datamodel has none"),
                gw_node_get_name (node));
  return NULL;
}

static void
null_declare (GwFsmBuilder *builder)
{
  GW_FOR_EACH_CHILD (datamodel, builder->root, "datamodel")
    {
      GW_FOR_EACH_CHILD (data, datamodel, "data")
        null_refuse (builder, data);
    }
}

static gconstpointer
null_compile_condition (GwFsmBuilder *builder, const GwNode *node)
{
  const char *text = gw_fsm_get_text (builder, node, "cond");
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *id = NULL;

  if (text == NULL)
    return NULL;

  regex = g_regex_new ("^In\\s*\\(\\s*(['\"]?)([^'\"()\\s]+)\\1\\s*\\)$", 0, 0, NULL);
  if (!g_regex_match (regex, text, 0, &match))
    {
      gw_fsm_error (builder, node, "cond",
                    _ ("the only condition in the “null” datamodel is In('state')"));
      return NULL;
    }
  id = g_match_info_fetch (match, 2);
  return GUINT_TO_POINTER (resolve_in (builder, node, "cond", id));
}

/* Charts in the wild log fixed texts under this datamodel too. */
static void
null_check_log (GwFsmBuilder *builder, const GwNode *node)
{
  const char *text = gw_fsm_get_text (builder, node, "expr");

  if (text != NULL)
    gw_compiler_text (builder->compiler, node, "expr", text, GW_SYNTAX_CONSTANT, NULL);
}

static gboolean
null_test (gconstpointer code, GwInstance *instance)
{
  return gw_fsm_is_active (instance, GPOINTER_TO_UINT (code));
}

static const GwFsmDatamodel datamodels[] = {
  {
      .name = "gridwit",
      .has_own_endings = TRUE,
      .declare = own_declare,
      .compile_condition = own_compile_condition,
      .compile_script = own_compile_script,
      .compile_assign = own_compile_assign,
      .compile_delay = own_compile_delay,
      .check_log = own_check_log,
      .test = own_test,
      .run = own_run,
      .get_delay = own_get_delay,
  },
  {
      .name = "null",
      .declare = null_declare,
      .compile_condition = null_compile_condition,
      .compile_script = null_refuse,
      .compile_assign = null_refuse,
      .compile_delay = null_refuse,
      .check_log = null_check_log,
      .test = null_test,
  },
};

const GwFsmDatamodel *
gw_fsm_choose_datamodel (GwFsmBuilder *builder)
{
  const char *name = gw_compiler_get_option (builder->compiler, "datamodel");

  if (name == NULL)
    name = gw_fsm_get_text (builder, builder->root, "datamodel");
  if (name == NULL)
    return &datamodels[0];

  for (guint i = 0; i < G_N_ELEMENTS (datamodels); i++)
    if (g_ascii_strcasecmp (name, datamodels[i].name) == 0)
      return &datamodels[i];

  gw_fsm_error (builder, builder->root, "datamodel",
                _ ("this chart cannot run with the datamodel “%s”: Gridwit reads expressions only "
                   "in “gridwit” and “null”"),
                name);
  return NULL;
}
