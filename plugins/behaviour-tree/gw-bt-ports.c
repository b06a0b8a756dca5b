/* Turns a node's ports and scripts into expressions and calls. */

#include "gw-bt-builder.h"
#include "gw-bt-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

const char *const gw_bt_script_names[] = {
  [GW_BT_FAILURE_IF] = "_failureIf",
  [GW_BT_SUCCESS_IF] = "_successIf",
  [GW_BT_SKIP_IF] = "_skipIf",
  [GW_BT_WHILE] = "_while",
  [GW_BT_ON_SUCCESS] = "_onSuccess",
  [GW_BT_ON_FAILURE] = "_onFailure",
  [GW_BT_POST] = "_post",
  [GW_BT_ON_HALTED] = "_onHalted",
};

static const GwVariable boolean = { .initial.type = GW_TYPE_BOOLEAN };
static const GwVariable number = { .initial.type = GW_TYPE_NUMBER };

/* NULL if it is absent or blank. */
static const char *
get_text (const GwBtSource *source, const char *attribute)
{
  const char *text = gw_node_get (source->element, attribute);

  return text != NULL && text[strspn (text, " \t\r\n")] != '\0' ? text : NULL;
}

/* The core has reported most that are absent or empty, and they are not to be reported twice. */
static const char *
require_text (GwBtBuilder *builder, const GwBtSource *source, const char *attribute)
{
  const char *text = gw_node_get (source->element, attribute);

  if (get_text (source, attribute) == NULL &&
      ((text != NULL && *text != '\0') || gw_problems_count_errors (builder->problems) == 0))
    gw_bt_refuse (builder, source->element, attribute, _ ("this %s needs “%s”"),
                  gw_bt_get_id (source->element), attribute);
  return get_text (source, attribute);
}

static const GwExpr *
compile_script (GwBtBuilder *builder,
                const GwBtSource *source,
                const char *attribute,
                const char *text,
                const GwVariable *wanted)
{
  g_autofree char *rewritten = gw_bt_keys_rewrite (builder->keys, source, attribute, text);

  return gw_compiler_text (builder->compiler, source->element, attribute, rewritten,
                           wanted != NULL ? GW_SYNTAX_VALUE : GW_SYNTAX_EFFECTS, wanted);
}

static const GwExpr *
compile_code (GwBtBuilder *builder,
              const GwBtSource *source,
              const char *attribute,
              const GwVariable *wanted)
{
  return compile_script (builder, source, attribute, require_text (builder, source, attribute),
                         wanted);
}

/* `wanted` has the port's name, and a type that may be GW_TYPE_NONE. */
static const GwExpr *
compile_port (GwBtBuilder *builder,
              const GwBtSource *source,
              const GwVariable *wanted,
              const char *text)
{
  GwParameter parameter = { wanted->name, wanted->initial.type };
  g_autofree char *expression =
      text != NULL ? gw_bt_keys_read_port (builder->keys, source, &parameter, text) : NULL;

  if (expression != NULL && *expression == '\0')
    gw_bt_refuse (builder, source->element, wanted->name, _ ("the expression is empty"));
  return gw_compiler_text (builder->compiler, source->element, wanted->name, expression,
                           GW_SYNTAX_VALUE, parameter.type != GW_TYPE_NONE ? wanted : NULL);
}

static void
compile_listed_ports (GwBtBuilder *builder, const GwBtSource *source)
{
  GwBtNode *node = source->node;

  for (guint i = 0; i < GW_BT_MAX_PORTS && node->type->ports[i].name != NULL; i++)
    {
      const GwBtPort *port = &node->type->ports[i];
      const char *text = port->fallback != NULL ? get_text (source, port->name)
                                                : require_text (builder, source, port->name);
      GwValue count;

      node->ports[i] = compile_port (builder, source, &(GwVariable){ port->name, { port->type } },
                                     text != NULL ? text : port->fallback);
      if ((node->type->traits & GW_BT_CONCURRENT) != 0 && node->n_children > 0 &&
          node->ports[i] != NULL && gw_expr_get_constant (node->ports[i], &count) &&
          count.as.number >= node->n_children + 1)
        gw_bt_refuse (builder, source->element, port->name,
                      _ ("%s is more than the number of children, %u"), port->name,
                      node->n_children);
    }
}

static void
compile_cases (GwBtBuilder *builder, const GwBtSource *source)
{
  const GwBtNode *node = source->node;

  for (guint i = 0; node->ports[0] != NULL && i + 1 < node->n_children; i++)
    {
      g_autofree char *name = g_strdup_printf ("case_%u", i + 1);
      GwVariable wanted = { name,
                            { gw_expr_get_type (node->ports[0]) },
                            gw_expr_get_choices (node->ports[0]) };

      node->children[i]->branch = compile_port (builder, source, &wanted, get_text (source, name));
    }
}

static void
compile_branch (GwBtBuilder *builder, const GwBtSource *source)
{
  const GwBtNode *parent = source->node->parent;
  gboolean is_weight = parent != NULL && gw_bt_is (parent, "WeightedRandom");
  const char *attribute = is_weight ? "_weight" : "_score";
  const char *text = get_text (source, attribute);
  g_autofree char *inner = text != NULL ? gw_bt_unbrace (text, "") : NULL;

  if (!is_weight && (parent == NULL || !gw_bt_is (parent, "HighestScore")))
    return;
  if (text == NULL || (inner != NULL && *inner == '\0'))
    text = is_weight ? "1" : "0";
  else if (inner != NULL)
    text = inner;
  source->node->branch = compile_script (builder, source, attribute, text, &number);
}

static void
compile_assignment (GwBtBuilder *builder, const GwBtSource *source)
{
  const char *output = require_text (builder, source, "output_key");
  const char *text = gw_node_get (source->element, "value");
  g_autofree char *key = output != NULL ? gw_bt_unbrace (output, "output_key") : NULL;
  g_autofree char *name =
      gw_bt_keys_rewrite (builder->keys, source, "output_key", key != NULL ? key : output);
  int slot = name != NULL ? gw_scope_find_variable (builder->scope, name) : -1;
  GwParameter parameter = { "value" };
  g_autofree char *value = NULL;
  g_autofree char *script = NULL;

  if (text == NULL)
    require_text (builder, source, "value");
  else if (name != NULL && slot < 0)
    gw_bt_refuse (builder, source->element, "output_key",
                  _ ("“%s” cannot name a key; use letters, digits and _"), output);
  if (text == NULL || slot < 0)
    return;

  parameter.type = gw_scope_get_variable (builder->scope, slot)->initial.type;
  value = gw_bt_keys_read_port (builder->keys, source, &parameter, text);
  script = g_strconcat (name, " = ", value, NULL);
  source->node->ports[0] = gw_compiler_text (builder->compiler, source->element, "value", script,
                                             GW_SYNTAX_EFFECTS, NULL);
}

static void
compile_do (GwBtBuilder *builder, const GwBtSource *source)
{
  g_autofree char *text = gw_bt_keys_rewrite (builder->keys, source, "action",
                                              require_text (builder, source, "action"));
  g_autoptr (GwExpr) trial =
      text != NULL ? gw_expr_compile (builder->scope, text, GW_SYNTAX_ACTION, NULL, NULL) : NULL;
  const GwFunction *callee = trial != NULL ? gw_expr_get_callee (trial) : NULL;

  if (callee == NULL || callee->kind != GW_FUNCTION_EFFECT || callee->tick != NULL)
    {
      source->node->call =
          gw_compiler_action_text (builder->compiler, source->element, "action", text);
      return;
    }

  source->node->type = &gw_bt_effect;
  source->node->ports[0] =
      gw_compiler_text (builder->compiler, source->element, "action", text, GW_SYNTAX_ACTION, NULL);
}

/* An effect that takes data takes other ports as named values. */
static void
add_other_ports (GwBtBuilder *builder, const GwBtSource *source, GPtrArray *arguments)
{
  const GwFunction *function = source->function;

  for (guint i = 0; i < gw_node_get_n_attributes (source->element); i++)
    {
      const char *port = gw_node_get_attribute_name (source->element, i);
      g_autoptr (GString) known = g_string_new (NULL);
      gboolean is_other = gw_bt_is_port (port) && get_text (source, port) != NULL;
      gboolean takes_data = FALSE;
      g_autofree char *text = NULL;

      for (guint j = 0; j < GW_MAX_ARGUMENTS && function->parameters[j].name != NULL; j++)
        {
          is_other &= !g_str_equal (function->parameters[j].name, port);
          takes_data |= function->parameters[j].type == GW_TYPE_DATA;
          g_string_append_printf (known, "%s%s", j > 0 ? ", " : "", function->parameters[j].name);
        }
      if (!is_other)
        continue;

      if (takes_data)
        {
          text = gw_bt_keys_read_port (builder->keys, source, &(GwParameter){ port },
                                       get_text (source, port));
          g_ptr_array_add (arguments, g_strconcat (port, " = ", text, NULL));
          continue;
        }
      gw_problems_add (builder->problems, GW_SEVERITY_WARNING, source->element, port,
                       _ ("%s(%s) has no port “%s”, so that is ignored"), function->name,
                       known->str, port);
    }
}

/* NULL after reporting that a port is missing. */
static char *
write_call (GwBtBuilder *builder, const GwBtSource *source)
{
  const GwParameter *parameters = source->function->parameters;
  g_autoptr (GPtrArray) arguments = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  gboolean is_whole = TRUE;
  guint n_needed = 0;

  for (guint i = 0; i < GW_MAX_ARGUMENTS && parameters[i].name != NULL; i++)
    if (!parameters[i].optional || get_text (source, parameters[i].name) != NULL)
      n_needed = i + 1;
  for (guint i = 0; i < n_needed; i++)
    {
      const char *text = require_text (builder, source, parameters[i].name);

      is_whole &= text != NULL;
      if (text != NULL)
        g_ptr_array_add (arguments,
                         gw_bt_keys_read_port (builder->keys, source, &parameters[i], text));
    }
  add_other_ports (builder, source, arguments);
  if (!is_whole)
    return NULL;

  g_ptr_array_add (arguments, NULL);
  list = g_strjoinv (", ", (char **) arguments->pdata);
  return g_strdup_printf ("%s(%s)", source->function->name, list);
}

static void
compile_function (GwBtBuilder *builder, const GwBtSource *source)
{
  g_autofree char *call = write_call (builder, source);
  const char *first = source->function->parameters[0].name;
  GwBtNode *node = source->node;

  if (node->type == &gw_bt_action)
    node->call = gw_compiler_action_text (builder->compiler, source->element, first, call);
  else if (node->type == &gw_bt_effect)
    node->ports[0] =
        gw_compiler_text (builder->compiler, source->element, first, call, GW_SYNTAX_ACTION, NULL);
  else
    node->ports[0] = gw_compiler_text (builder->compiler, source->element, first, call,
                                       GW_SYNTAX_VALUE, &boolean);
}

static GwBtResult
read_result (const char *text)
{
  static const char *const names[] = {
    [GW_BT_RUNNING] = "RUNNING",
    [GW_BT_SUCCESS] = "SUCCESS",
    [GW_BT_FAILURE] = "FAILURE",
    [GW_BT_SKIPPED] = "SKIPPED",
  };

  for (guint i = 0; text != NULL && i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i]) == 0)
      return i;
  return GW_BT_FAILURE;
}

static void
compile_scripts (GwBtBuilder *builder, const GwBtSource *source)
{
  for (guint i = 0; i < GW_BT_N_SCRIPTS; i++)
    {
      const char *text = get_text (source, gw_bt_script_names[i]);

      if (text == NULL)
        continue;
      if (source->node->scripts == NULL)
        source->node->scripts = g_new0 (const GwExpr *, GW_BT_N_SCRIPTS);
      source->node->scripts[i] = compile_script (builder, source, gw_bt_script_names[i], text,
                                                 i <= GW_BT_WHILE ? &boolean : NULL);
    }
}

static void
compile_waiter (GwBtBuilder *builder, const GwBtSource *source)
{
  g_autofree char *event = g_strdup (require_text (builder, source, "event"));

  if (event != NULL)
    source->node->text =
        gw_context_intern (gw_compiler_get_context (builder->compiler), g_strstrip (event));
  g_ptr_array_add (builder->tree->waiters, source->node);
}

void
gw_bt_compile_ports (GwBtBuilder *builder, const GwBtSource *source)
{
  GwBtNode *node = source->node;

  compile_scripts (builder, source);
  compile_branch (builder, source);
  compile_listed_ports (builder, source);

  if (source->function != NULL)
    compile_function (builder, source);
  else if (gw_bt_is (node, "Do"))
    compile_do (builder, source);
  else if (gw_bt_is (node, "Script"))
    node->ports[0] = compile_code (builder, source, "code", NULL);
  else if (gw_bt_is (node, "ScriptCondition"))
    node->ports[0] = compile_code (builder, source, "code", &boolean);
  else if (gw_bt_is (node, "SetBlackboard"))
    compile_assignment (builder, source);
  else if (gw_bt_is (node, "WaitForEvent"))
    compile_waiter (builder, source);
  else if (g_str_has_prefix (node->type->name, "Switch"))
    compile_cases (builder, source);
  else if (gw_bt_is (node, "Precondition"))
    {
      node->ports[0] = compile_code (builder, source, "if", &boolean);
      node->otherwise = read_result (get_text (source, "else"));
    }
}
