#include "project/gw-game-functions.h"

#include "expr/gw-scope.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"
#include "world/gw-stand-ins.h"

#include <glib/gi18n-lib.h>

const char *const gw_game_elements[] = {
  [GW_FUNCTION_SENSE] = "sense",
  [GW_FUNCTION_EFFECT] = "effect",
  [GW_FUNCTION_ACTION] = "action",
  NULL,
};

const char *const gw_status_names[] = {
  [GW_STATUS_RUNNING] = "running",
  [GW_STATUS_SUCCESS] = "success",
  [GW_STATUS_FAILURE] = "failure",
  NULL,
};

typedef struct
{
  GwContext *context;
  GwProblems *problems;
  GPtrArray *functions;
  GHashTable *names; /* interned */
} Reader;

static void
game_function_free (gpointer data)
{
  GwGameFunction *declared = data;

  g_free ((gpointer) declared->function.choices);
  g_free (declared);
}

const char *const *
gw_game_function_get_choices (const GwGameFunction *declared)
{
  return declared->function.kind == GW_FUNCTION_ACTION ? gw_status_names
                                                       : declared->function.choices;
}

static gboolean
parse_choice (GwContext *context,
              const char *const *choices,
              const char *text,
              GwValue *value,
              GError **error)
{
  g_autofree char *list = NULL;
  gboolean is_exact = g_strv_contains (choices, text);

  for (guint i = 0; choices[i] != NULL; i++)
    if (is_exact ? g_str_equal (choices[i], text) : g_ascii_strcasecmp (choices[i], text) == 0)
      {
        *value = gw_value_string (gw_context_intern (context, choices[i]));
        return TRUE;
      }

  list = g_strjoinv (", ", (char **) choices);
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not one of the choices (%s)"), text,
               list);
  return FALSE;
}

/* A value may also be spelt as a variable's is: 'calm', point(3, 4). */
static gboolean
parse_constant (GwContext *context, GwType type, const char *text, GwValue *value)
{
  g_autoptr (GwScope) scope = gw_scope_new (context);
  g_autoptr (GwExpr) expr = gw_expr_compile (
      scope, text, GW_SYNTAX_CONSTANT, &(GwVariable){ .initial = gw_value_zero (type) }, NULL);
  GwValue constant;

  if (expr == NULL || !gw_expr_get_constant (expr, &constant) ||
      !gw_stand_in_value_is_finite (&constant))
    return FALSE;
  *value = constant;
  return TRUE;
}

gboolean
gw_game_function_parse (GwContext *context,
                        const GwGameFunction *declared,
                        const char *text,
                        GwValue *value,
                        GError **error)
{
  const char *const *choices = gw_game_function_get_choices (declared);
  GwValue constant;
  gboolean is_constant = parse_constant (context, declared->value.type, text, &constant);

  if (choices != NULL)
    return parse_choice (context, choices, is_constant ? constant.as.string : text, value, error);
  if (!is_constant)
    return gw_value_parse (context, declared->value.type, text, value, error);
  *value = constant;
  return TRUE;
}

gboolean
gw_game_check_name (const char *name, GError **error)
{
  if (name != NULL && gw_expr_is_name (name))
    return TRUE;

  if (name == NULL || *name == '\0')
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("a name cannot be empty"));
  else
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” cannot be a name; use letters, digits and _, with no digit first, and "
                    "none of the words and, or, not, true, false, nobody and pi"),
                 name);
  return FALSE;
}

/* Interned; NULL after reporting why it will not do. */
static const char *
read_name (const Reader *reader, const GwNode *node)
{
  const char *name = gw_node_get (node, "name");
  g_autoptr (GError) error = NULL;

  if (gw_game_check_name (name, &error))
    return gw_context_intern (reader->context, name);
  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "name", "%s", error->message);
  return NULL;
}

static GwType
read_type (const Reader *reader, const GwNode *node, GwType fallback)
{
  const char *name = gw_node_get (node, "type");
  GwType type = gw_type_from_name (name);

  if (name != NULL && type == GW_TYPE_NONE)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "type",
                     _ ("“%s” is not a type; use boolean, number, text, point or object"), name);
  return type != GW_TYPE_NONE ? type : fallback;
}

static void
read_parameter (const Reader *reader, const GwNode *node, GwParameter *parameters, guint index)
{
  const char *name = read_name (reader, node);
  const char *optional = gw_node_get (node, "optional");
  GwParameter *parameter = &parameters[index];

  parameter->name = name != NULL ? name : "?";
  parameter->type = read_type (reader, node, GW_TYPE_NUMBER);
  if (optional != NULL && !gw_parse_boolean (optional, &parameter->optional))
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "optional", _ ("“%s” is not %s"),
                     optional, gw_type_describe (GW_TYPE_BOOLEAN));
  if (index > 0 && parameters[index - 1].optional && !parameter->optional)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "optional",
                     _ ("“%s” follows an optional parameter, so it must be one too"),
                     parameter->name);
  for (guint i = 0; i < index; i++)
    if (parameters[i].name == name)
      gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "name",
                       _ ("there is already a parameter “%s”"), name);
}

static void
read_parameters (const Reader *reader, GwGameFunction *declared)
{
  guint count = 0;

  GW_FOR_EACH_CHILD (node, declared->node, GW_GAME_PARAMETER)
    {
      if (count == GW_MAX_ARGUMENTS)
        {
          gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, NULL,
                           _ ("“%s” can have at most %d parameters"), declared->function.name,
                           GW_MAX_ARGUMENTS);
          return;
        }
      read_parameter (reader, node, declared->function.parameters, count++);
    }
}

static void
read_value (const Reader *reader, GwGameFunction *declared, const char *attribute)
{
  const char *text = gw_node_get (declared->node, attribute);
  g_autoptr (GError) error = NULL;

  if (text == NULL || *text == '\0' ||
      gw_game_function_parse (reader->context, declared, text, &declared->value, &error))
    return;
  if (declared->value.type == GW_TYPE_OBJECT)
    declared->object_name = gw_context_intern (reader->context, text);
  else
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, declared->node, attribute, "%s",
                     error->message);
}

static void
read_sense (const Reader *reader, GwGameFunction *declared)
{
  GwFunction *function = &declared->function;
  g_autofree char *listed = g_strdup (gw_node_get (declared->node, "choices"));
  g_auto (GStrv) choices =
      gw_described_split_ids (listed != NULL ? g_strdelimit (listed, ",;", ' ') : NULL);

  function->choices = gw_intern_choices (reader->context, (const char *const *) choices);
  function->result = read_type (reader, declared->node,
                                function->choices != NULL ? GW_TYPE_STRING : GW_TYPE_BOOLEAN);
  if (function->choices != NULL && function->result != GW_TYPE_STRING)
    {
      gw_problems_add (reader->problems, GW_SEVERITY_ERROR, declared->node, "choices",
                       _ ("choices are texts, but this sense gives %s"),
                       gw_type_describe (function->result));
      function->result = GW_TYPE_STRING;
    }
  declared->value = function->choices != NULL ? gw_value_string (function->choices[0])
                                              : gw_value_zero (function->result);
  read_value (reader, declared, "value");
}

static void
read_action (const Reader *reader, GwGameFunction *declared)
{
  const char *seconds = gw_node_get (declared->node, "seconds");

  if (seconds != NULL && (!gw_parse_number (seconds, &declared->seconds) || declared->seconds < 0))
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, declared->node, "seconds",
                     _ ("“%s” is not a number of seconds, from 0 up"), seconds);
  declared->value =
      gw_value_string (gw_context_intern (reader->context, gw_status_names[GW_STATUS_SUCCESS]));
  read_value (reader, declared, "result");
}

static void
report_taken (GwProblems *problems, const GwNode *node, const char *name)
{
  gw_problems_add (problems, GW_SEVERITY_ERROR, node, "name",
                   _ ("the name “%s” is taken; give this function another"), name);
}

static void
read_function (const Reader *reader, GwNode *node, GwFunctionKind kind)
{
  const char *name = read_name (reader, node);
  const char *summary = gw_node_get (node, "summary");
  GwGameFunction *declared;

  if (name == NULL)
    return;
  if (!g_hash_table_add (reader->names, (gpointer) name))
    {
      report_taken (reader->problems, node, name);
      return;
    }

  declared = g_new0 (GwGameFunction, 1);
  declared->node = node;
  declared->function = (GwFunction){ .name = name, .kind = kind, .data = declared };
  if (summary != NULL && *summary != '\0')
    declared->function.summary = gw_context_intern (reader->context, summary);
  read_parameters (reader, declared);
  if (kind == GW_FUNCTION_SENSE)
    read_sense (reader, declared);
  else if (kind == GW_FUNCTION_ACTION)
    read_action (reader, declared);
  gw_function_use_stand_in (&declared->function);
  g_ptr_array_add (reader->functions, declared);
}

static void
read_entry (const Reader *reader, GwNode *node)
{
  GwSpelling spelling = { .typed = gw_node_get_name (node) };
  g_autofree char *message = NULL;

  for (guint kind = 0; gw_game_elements[kind] != NULL; kind++)
    {
      if (gw_node_is (node, gw_game_elements[kind]))
        {
          read_function (reader, node, kind);
          return;
        }
      gw_spelling_offer (&spelling, gw_game_elements[kind]);
    }

  message = gw_spelling_explain (
      &spelling, _ ("<%s> is no sense, effect or action, and is ignored"), spelling.typed);
  gw_problems_add (reader->problems, GW_SEVERITY_WARNING, node, NULL, "%s", message);
}

GPtrArray *
gw_context_read_game_functions (GwContext *context, GwProblems *problems)
{
  const GwDocument *project = gw_context_get_project (context);
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  Reader reader = { context, problems, g_ptr_array_new_with_free_func (game_function_free), names };
  guint count = 0;

  GW_FOR_EACH_CHILD (game, project != NULL ? gw_document_get_root (project) : NULL, GW_GAME_ELEMENT)
    GW_FOR_EACH_CHILD (node, game, NULL)
      {
        if (++count > GW_GAME_MAX_FUNCTIONS)
          {
            gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                             _ ("a project can declare at most %d senses, effects and actions"),
                             GW_GAME_MAX_FUNCTIONS);
            return reader.functions;
          }
        read_entry (&reader, node);
      }
  return reader.functions;
}

void
gw_scope_add_game_functions (GwScope *scope, GwProblems *problems)
{
  g_return_if_fail (scope->game_functions == NULL);

  scope->game_functions = gw_context_read_game_functions (scope->context, problems);
  for (guint i = 0; i < scope->game_functions->len; i++)
    {
      GwGameFunction *declared = scope->game_functions->pdata[i];

      declared->finder = gw_scope_get_finder (scope);
      if (gw_scope_allows_function (scope, declared->function.name))
        gw_scope_add_function (scope, &declared->function);
      else
        report_taken (problems, declared->node, declared->function.name);
    }
}
