#include "gw-checker.h"

#include <glib/gi18n-lib.h>

#define MAX_CHOICES_SHOWN 12

/* Takes `message`. */
static gboolean
fail_with (GwChecker *checker, char *message)
{
  gw_checker_fail (checker, "%s", message);
  g_free (message);
  return FALSE;
}

static gboolean
fits (const GwFunction *function, GwFunctionKind kind)
{
  return function->kind == kind ||
         (function->kind == GW_FUNCTION_EFFECT && kind == GW_FUNCTION_ACTION);
}

static void
offer_variables (GwChecker *checker, GwSpelling *spelling, gboolean only_places)
{
  for (guint i = 0; i < gw_scope_get_n_variables (checker->scope); i++)
    {
      const GwVariable *variable = gw_scope_get_variable (checker->scope, i);
      GwType type = variable->initial.type;

      if (!only_places || type == GW_TYPE_OBJECT || type == GW_TYPE_POINT)
        gw_spelling_offer (spelling, variable->name);
    }
}

static void
offer_functions (GwChecker *checker, GwSpelling *spelling, GwFunctionKind kind)
{
  for (guint i = 0; i < gw_scope_get_n_functions (checker->scope); i++)
    {
      const GwFunction *function = gw_scope_get_function (checker->scope, i);

      if (fits (function, kind))
        gw_spelling_offer (spelling, function->name);
    }
}

/* Whether the name alone calls a sense. */
static gboolean
names_plain_sense (GwChecker *checker, const char *name)
{
  const GwFunction *function = gw_scope_find_function (checker->scope, name);

  return function != NULL && function->kind == GW_FUNCTION_SENSE &&
         (function->parameters[0].name == NULL || function->parameters[0].optional);
}

gboolean
gw_checker_needs_hint (GwChecker *checker, const GwTerm *term)
{
  switch (term->kind)
    {
    case GW_TERM_NAME:
      return gw_scope_find_variable (checker->scope, term->name) < 0 &&
             !names_plain_sense (checker, term->name);
    case GW_TERM_LITERAL:
      return term->value.type == GW_TYPE_STRING;
    case GW_TERM_CHOOSE:
      return gw_checker_needs_hint (checker, term->first->next) &&
             gw_checker_needs_hint (checker, term->first->next->next);
    default:
      return FALSE;
    }
}

static void
become_literal (GwTerm *term, GwValue value)
{
  term->kind = GW_TERM_LITERAL;
  term->value = value;
  term->type = value.type;
}

static void
become_text (GwChecker *checker, GwTerm *term)
{
  become_literal (term, gw_value_string (gw_context_intern (checker->scope->context, term->name)));
}

static void
become_variable (GwChecker *checker, GwTerm *term, guint slot)
{
  const GwVariable *variable = gw_scope_get_variable (checker->scope, slot);

  become_literal (term, variable->initial);
  term->choices = variable->choices;
  if (!checker->constant)
    {
      term->kind = GW_TERM_VARIABLE;
      term->slot = slot;
      term->varies = TRUE;
    }
}

static gboolean
can_name_object (GwChecker *checker, GwWanted hint)
{
  return checker->scope->find != NULL && !checker->constant &&
         (hint.type == GW_TYPE_OBJECT || hint.type == GW_TYPE_POINT);
}

static gboolean
fail_choice (GwChecker *checker, GwSpelling *spelling, const char *const *choices)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; choices[i] != NULL; i++)
    {
      gw_spelling_offer (spelling, choices[i]);
      if (i <= MAX_CHOICES_SHOWN)
        g_string_append_printf (list, "%s%s", i > 0 ? ", " : "",
                                i < MAX_CHOICES_SHOWN ? choices[i] : "…");
    }
  return fail_with (checker,
                    gw_spelling_explain (spelling, _ ("“%s” is not one of the choices (%s)"),
                                         spelling->typed, list->str));
}

static void
note_object_name (GwChecker *checker, const char *name)
{
  if (g_hash_table_add (checker->object_names, (gpointer) name))
    g_ptr_array_add (checker->expr->object_names, (gpointer) name);
}

gboolean
gw_checker_resolve_text (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  const char *text = term->value.as.string;

  if (hint.choices != NULL && !g_strv_contains (hint.choices, text))
    return fail_choice (checker, &(GwSpelling){ .typed = text }, hint.choices);

  term->choices = hint.choices;
  if (can_name_object (checker, hint))
    {
      note_object_name (checker, text);
      gw_checker_wrap (checker, term, GW_TERM_CALL, GW_TYPE_OBJECT);
      term->function = checker->scope->find;
      term->implied = FALSE;
      term->varies = TRUE;
    }
  return TRUE;
}

static gboolean
resolve_object_name (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  GwSpelling spelling = { .typed = term->name };

  offer_variables (checker, &spelling, TRUE);
  if (spelling.best != NULL)
    return fail_with (
        checker,
        gw_spelling_explain (&spelling,
                             _ ("there is no variable “%s” (an object of that name needs quotes)"),
                             term->name));

  become_text (checker, term);
  return gw_checker_resolve_text (checker, term, hint);
}

static gboolean
fail_unknown_name (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  GwSpelling spelling = { .typed = term->name };
  gboolean truth;

  offer_variables (checker, &spelling, FALSE);
  if (hint.choices != NULL)
    return fail_choice (checker, &spelling, hint.choices);

  if (spelling.best == NULL)
    {
      offer_functions (checker, &spelling, GW_FUNCTION_SENSE);
      gw_spelling_offer (&spelling, "true");
      gw_spelling_offer (&spelling, "false");
      gw_spelling_offer (&spelling, "nobody");
      if (gw_parse_boolean (term->name, &truth))
        spelling.best = truth ? "true" : "false";
    }
  if (spelling.best == NULL && hint.type == GW_TYPE_STRING)
    return gw_checker_fail (checker, _ ("there is no variable “%s”; a text needs quotes: '%s'"),
                            term->name, term->name);
  return fail_with (checker,
                    gw_spelling_explain (&spelling, _ ("there is no variable “%s”"), term->name));
}

gboolean
gw_checker_resolve_name (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  int slot = gw_scope_find_variable (checker->scope, term->name);

  if (hint.choices != NULL && g_strv_contains (hint.choices, term->name) &&
      (slot < 0 || gw_scope_get_variable (checker->scope, slot)->initial.type != GW_TYPE_STRING))
    {
      become_text (checker, term);
      return gw_checker_resolve_text (checker, term, hint);
    }
  if (slot >= 0)
    {
      become_variable (checker, term, slot);
      return TRUE;
    }
  if (can_name_object (checker, hint) && !names_plain_sense (checker, term->name))
    return resolve_object_name (checker, term, hint);
  if (hint.type == GW_TYPE_OBJECT && checker->constant)
    return gw_checker_fail (
        checker, _ ("“%s” is not known until the level plays; start with nobody"), term->name);
  if (gw_scope_find_function (checker->scope, term->name) != NULL &&
      (hint.choices == NULL || names_plain_sense (checker, term->name)))
    return gw_checker_resolve_call (checker, term, GW_FUNCTION_SENSE);
  return fail_unknown_name (checker, term, hint);
}

gboolean
gw_checker_resolve_class (GwChecker *checker, GwTerm *term)
{
  if (term->kind == GW_TERM_NAME && gw_checker_needs_hint (checker, term))
    become_text (checker, term);
  if (term->kind == GW_TERM_LITERAL && term->value.type == GW_TYPE_STRING)
    note_object_name (checker, term->value.as.string);
  return gw_checker_infer (checker, term, (GwWanted){ GW_TYPE_STRING });
}

gboolean
gw_checker_resolve_variable (GwChecker *checker, GwTerm *term)
{
  if (term->kind != GW_TERM_NAME)
    return gw_checker_fail (checker, _ ("“%s” cannot be set; only a variable can"),
                            gw_checker_spell (checker, term));

  int slot = gw_scope_find_variable (checker->scope, term->name);
  GwSpelling spelling = { .typed = term->name };

  if (slot >= 0)
    {
      become_variable (checker, term, slot);
      return TRUE;
    }

  offer_variables (checker, &spelling, FALSE);
  return fail_with (checker,
                    gw_spelling_explain (&spelling, _ ("there is no variable “%s”"), term->name));
}

static gboolean
fail_unknown_function (GwChecker *checker, const char *name, GwFunctionKind kind)
{
  GwSpelling spelling = { .typed = name };
  g_autofree char *message = NULL;

  if (gw_scope_find_variable (checker->scope, name) >= 0)
    return gw_checker_fail (checker, _ ("“%s” is a variable, not something to call"), name);

  offer_functions (checker, &spelling, kind);
  if (kind == GW_FUNCTION_SENSE)
    message = gw_spelling_explain (&spelling, _ ("there is no sense or function “%s”"), name);
  else if (kind == GW_FUNCTION_EFFECT)
    message = gw_spelling_explain (&spelling, _ ("there is no effect “%s”"), name);
  else
    message = gw_spelling_explain (&spelling, _ ("there is no action “%s”"), name);

  if (spelling.best != NULL || checker->constant || checker->scope->game_functions == NULL)
    return gw_checker_fail (checker, "%s", message);
  return gw_checker_fail (
      checker, _ ("%s; if it is the game’s own, declare it in Project Settings"), message);
}

static gboolean
fail_misplaced (GwChecker *checker, const GwFunction *function, GwFunctionKind kind)
{
  if (function->kind == GW_FUNCTION_SENSE)
    return gw_checker_fail (
        checker, _ ("“%s” only answers a question and does nothing; use it in a condition"),
        function->name);
  if (kind == GW_FUNCTION_EFFECT)
    return gw_checker_fail (
        checker,
        _ ("“%s” is an action that takes time, so it cannot be an effect; give it as the action"),
        function->name);
  if (function->kind == GW_FUNCTION_EFFECT)
    return gw_checker_fail (checker,
                            _ ("“%s” is an effect, so it cannot be used in a condition or a value"),
                            function->name);
  return gw_checker_fail (checker,
                          _ ("“%s” is an action, so it cannot be used in a condition or a value"),
                          function->name);
}

gboolean
gw_checker_resolve_call (GwChecker *checker, GwTerm *term, GwFunctionKind kind)
{
  const GwFunction *function = gw_scope_find_function (checker->scope, term->name);

  if (function == NULL)
    return fail_unknown_function (checker, term->name, kind);
  if (!fits (function, kind))
    return fail_misplaced (checker, function, kind);

  term->kind = GW_TERM_CALL;
  term->function = function;
  term->type = function->result;
  term->choices = function->choices;
  term->varies = !gw_function_is_maths (function);
  if (term->varies && checker->constant)
    return gw_checker_fail (
        checker, _ ("“%s” is not known until the level plays, and a fixed value is needed here"),
        term->name);
  return gw_checker_check_arguments (checker, term);
}
