#include "gw-script-vocabulary.h"

#include "expr/gw-scope.h"
#include "gw-script-builtins.h"
#include "gw-script-name.h"

static void
add_variable (GPtrArray *names, const GwVariable *variable)
{
  g_autofree char *choices =
      variable->choices != NULL ? g_strjoinv (", ", (GStrv) variable->choices) : NULL;
  g_autofree char *summary = g_strdup_printf (
      _ ("Variable: %s"), choices != NULL ? choices : gw_type_describe (variable->initial.type));

  g_ptr_array_add (names, gw_script_name_new (GW_NAME_VARIABLE, variable->name, NULL, summary));
}

static GwNameKind
classify (const GwFunction *function)
{
  if (gw_function_is_maths (function))
    return GW_NAME_MATHS;
  if (function->kind == GW_FUNCTION_SENSE)
    return GW_NAME_SENSE;
  return function->kind == GW_FUNCTION_ACTION ? GW_NAME_ACTION : GW_NAME_EFFECT;
}

static void
add_function (GPtrArray *names, const GwFunction *function)
{
  g_autoptr (GString) parameters = g_string_new ("(");

  for (guint i = 0; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    g_string_append_printf (parameters, function->parameters[i].optional ? "%s[%s]" : "%s%s",
                            i > 0 ? ", " : "", function->parameters[i].name);
  g_string_append_c (parameters, ')');
  g_ptr_array_add (names, gw_script_name_new (classify (function), function->name, parameters->str,
                                              function->summary != NULL ? _ (function->summary)
                                                                        : _ ("No description")));
}

static void
add_template (GPtrArray *names, const char *word, const char *summary, const char *text)
{
  GwScriptName *name = gw_script_name_new (GW_NAME_TEMPLATE, word, NULL, summary);

  g_free (name->text);
  name->text = g_strdup (text);
  g_ptr_array_add (names, name);
}

static void
add_templates (GPtrArray *names)
{
  static const GwScriptWord callbacks[] = {
    { "start", "()", N_ ("Runs once, when the behaviour starts") },
    { "tick", "(dt)", N_ ("Runs at every tick; dt is its length in seconds") },
    { "event", "(name, sender, data)", N_ ("Runs when the agent gets an event") },
    { "halt", "()", N_ ("Runs when the behaviour is interrupted") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (callbacks); i++)
    {
      g_autofree char *head =
          g_strconcat ("function ", callbacks[i].name, callbacks[i].parameters, NULL);
      g_autofree char *text = g_strconcat (head, "\n  ‹›\nend\n", NULL);

      add_template (names, head, _ (callbacks[i].summary), text);
    }

  add_template (names, "function evaluate()", _ ("Gives outputs when asked, and changes nothing"),
                "---@return number result\nfunction evaluate()\n  return ‹0›\nend\n");
  add_template (names, "---@sense", _ ("A question of your own, for other behaviours to ask"),
                "---@sense\n---@return boolean\nfunction ‹my_sense›()\n  return true\nend\n");
  add_template (names, "---@action", _ ("Something of your own that takes time"),
                "---@action\nfunction ‹my_action›()\n  return wait(1)\nend\n");
  add_template (names, "---@effect", _ ("Something of your own that happens at once"),
                "---@effect\nfunction ‹my_effect›()\nend\n");
}

static void
add_word (GPtrArray *names, GwNameKind kind, const GwScriptWord *word)
{
  g_ptr_array_add (names, gw_script_name_new (kind, word->name, word->parameters,
                                              word->summary != NULL ? _ (word->summary) : NULL));
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) (*(GwScriptName *const *) a)->kind - (int) (*(GwScriptName *const *) b)->kind;
}

void
gw_script_list_names (const GwScope *scope, GPtrArray *names)
{
  static const char *const keywords[] = {
    "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
    "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
    "repeat",   "return", "then", "true", "until",  "while",
  };

  g_ptr_array_set_size (names, 0);
  for (guint slot = 0; slot < gw_scope_get_n_variables (scope); slot++)
    add_variable (names, gw_scope_get_variable (scope, slot));
  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    add_function (names, gw_scope_get_function (scope, i));

  add_templates (names);
  for (gsize i = 0; i < G_N_ELEMENTS (gw_script_builtins); i++)
    add_word (names, GW_NAME_LIBRARY, &gw_script_builtins[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
    add_word (names, GW_NAME_KEYWORD, &(GwScriptWord){ keywords[i] });

  g_ptr_array_sort (names, compare_kinds);
}
