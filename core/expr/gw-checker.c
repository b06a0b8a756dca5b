#include "gw-checker.h"

#include <glib/gi18n-lib.h>

static const GwWanted anything = { GW_TYPE_NONE };
static const GwWanted a_boolean = { GW_TYPE_BOOLEAN };
static const GwWanted a_number = { GW_TYPE_NUMBER };
static const GwWanted a_point = { GW_TYPE_POINT };

gboolean
gw_checker_fail (GwChecker *checker, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (checker->error,
                     g_error_new_valist (GW_ERROR, GW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

const char *
gw_checker_spell (GwChecker *checker, const GwTerm *term)
{
  return gw_expr_excerpt (checker->expr, term->start, term->end);
}

void
gw_checker_wrap (GwChecker *checker, GwTerm *term, GwTermKind kind, GwType type)
{
  GwTerm *inner = gw_expr_add_term (checker->expr, term);

  inner->next = NULL;
  term->first = inner;
  term->kind = kind;
  term->type = type;
  term->implied = TRUE;
}

static gboolean
is_place (const GwTerm *term)
{
  return term->type == GW_TYPE_POINT || term->type == GW_TYPE_OBJECT;
}

/* The first of `choices` that `allowed` lacks, or NULL. */
static const char *
find_foreign_choice (const char *const *choices, const char *const *allowed)
{
  if (choices == NULL || allowed == NULL || choices == allowed)
    return NULL;

  while (*choices != NULL && g_strv_contains (allowed, *choices))
    choices++;
  return *choices;
}

static gboolean
fail_type (GwChecker *checker, const GwTerm *term, GwType wanted)
{
  const char *text = gw_checker_spell (checker, term);

  if (wanted == GW_TYPE_BOOLEAN && term->type == GW_TYPE_NUMBER && term->varies)
    return gw_checker_fail (
        checker, _ ("“%s” is a number, not a condition; compare it, as in “%s > 0”"), text, text);
  /* Translators: the last two are types, such as "a number". */
  return gw_checker_fail (checker, _ ("“%s” is %s, where %s is needed"), text,
                          gw_type_describe (term->type), gw_type_describe (wanted));
}

gboolean
gw_checker_convert (GwChecker *checker, GwTerm *term, GwWanted wanted)
{
  const char *foreign = find_foreign_choice (term->choices, wanted.choices);

  if (foreign != NULL)
    return gw_checker_fail (checker, _ ("“%s” may be “%s”, which is not one of the choices here"),
                            gw_checker_spell (checker, term), foreign);
  if (wanted.type == GW_TYPE_NONE || wanted.type == term->type)
    return TRUE;

  if (term->type == GW_TYPE_OBJECT && wanted.type == GW_TYPE_BOOLEAN)
    {
      gw_checker_wrap (checker, term, GW_TERM_IS_SOMEBODY, GW_TYPE_BOOLEAN);
      return TRUE;
    }
  if (term->type == GW_TYPE_OBJECT && wanted.type == GW_TYPE_POINT && term->varies &&
      checker->scope->locate != NULL)
    {
      gw_checker_wrap (checker, term, GW_TERM_CALL, GW_TYPE_POINT);
      term->function = checker->scope->locate;
      return TRUE;
    }
  return fail_type (checker, term, wanted.type);
}

static gboolean
check (GwChecker *checker, GwTerm *term, GwWanted wanted)
{
  return gw_checker_infer (checker, term, wanted) && gw_checker_convert (checker, term, wanted);
}

static gboolean
check_operands (GwChecker *checker, GwTerm *term, GwWanted wanted, GwType result)
{
  for (GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    if (!check (checker, operand, wanted))
      return FALSE;
  term->type = result;
  return TRUE;
}

/* All are numbers, or all are points; the operands that speak for themselves say which. */
static gboolean
infer_sum (GwChecker *checker, GwTerm *sum, GwWanted hint)
{
  GwWanted each = anything;

  for (GwTerm *operand = sum->first; operand != NULL; operand = operand->next)
    {
      if (gw_checker_needs_hint (checker, operand))
        continue;
      if (!gw_checker_infer (checker, operand, hint.type == GW_TYPE_POINT ? hint : each))
        return FALSE;
      if (each.type == GW_TYPE_NONE)
        each = is_place (operand) ? a_point : a_number;
    }
  if (each.type == GW_TYPE_NONE)
    each = hint.type == GW_TYPE_POINT ? a_point : a_number;

  for (GwTerm *operand = sum->first; operand != NULL; operand = operand->next)
    if ((operand->type == GW_TYPE_NONE && !gw_checker_infer (checker, operand, each)) ||
        !gw_checker_convert (checker, operand, each))
      return FALSE;
  sum->type = each.type;
  return TRUE;
}

/* One factor may be a point, which the others scale. An unknown name is taken for a misspelt number
 * rather than an object, unless it is part of a sum. */
static gboolean
infer_product (GwChecker *checker, GwTerm *product, GwWanted hint)
{
  product->type = GW_TYPE_NUMBER;
  for (GwTerm *factor = product->first; factor != NULL; factor = factor->next)
    {
      gboolean may_be_point = product->type == GW_TYPE_NUMBER &&
                              (factor == product->first || factor->sign == GW_TOKEN_TIMES);
      gboolean passes_hint =
          may_be_point && hint.type == GW_TYPE_POINT && factor->kind == GW_TERM_SUM;

      if (!gw_checker_infer (checker, factor, passes_hint ? a_point : a_number))
        return FALSE;
      if (product->type == GW_TYPE_POINT && factor->sign == GW_TOKEN_MODULO)
        return gw_checker_fail (checker, _ ("“%%” needs numbers, not a point"));
      if (!gw_checker_convert (checker, factor,
                               may_be_point && is_place (factor) ? a_point : a_number))
        return FALSE;
      if (factor->type == GW_TYPE_POINT)
        product->type = GW_TYPE_POINT;
    }
  return TRUE;
}

static gboolean
infer_negation (GwChecker *checker, GwTerm *term)
{
  if (!gw_checker_infer (checker, term->first, a_number))
    return FALSE;

  term->type = is_place (term->first) ? GW_TYPE_POINT : GW_TYPE_NUMBER;
  return gw_checker_convert (checker, term->first, (GwWanted){ term->type });
}

/* Gives `a` and the term after it types, each helping with the other's names. */
static gboolean
infer_pair (GwChecker *checker, GwTerm *a, GwWanted hint)
{
  GwTerm *b = a->next;
  gboolean swap = gw_checker_needs_hint (checker, a) &&
                  (!gw_checker_needs_hint (checker, b) ||
                   (a->kind == GW_TERM_NAME && b->kind == GW_TERM_LITERAL));
  GwTerm *leader = swap ? b : a;
  GwTerm *follower = swap ? a : b;

  if (!gw_checker_infer (checker, leader, hint))
    return FALSE;
  if (hint.type == GW_TYPE_NONE)
    hint = (GwWanted){ leader->type, leader->choices };
  if (!gw_checker_infer (checker, follower, hint))
    return FALSE;

  if (is_place (a) && is_place (b) && a->type != b->type)
    return gw_checker_convert (checker, a, a_point) && gw_checker_convert (checker, b, a_point);
  return TRUE;
}

static gboolean
infer_equality (GwChecker *checker, GwTerm *term)
{
  GwTerm *a = term->first;
  GwTerm *b = a->next;

  term->type = GW_TYPE_BOOLEAN;
  if (!infer_pair (checker, a, anything))
    return FALSE;
  if (a->type == b->type)
    return TRUE;
  /* Translators: each part of the expression is followed by its type, such as "a number". */
  return gw_checker_fail (checker, _ ("“%s” is %s and “%s” is %s, so they cannot be compared"),
                          gw_checker_spell (checker, a), gw_type_describe (a->type),
                          gw_checker_spell (checker, b), gw_type_describe (b->type));
}

static gboolean
infer_choice (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  GwTerm *a = term->first->next;
  GwTerm *b = a->next;

  if (!check (checker, term->first, a_boolean))
    return FALSE;
  /* A text beside an enumeration need not be one of its choices. */
  if (hint.type == GW_TYPE_NONE &&
      (a->value.type == GW_TYPE_STRING || b->value.type == GW_TYPE_STRING))
    hint.type = GW_TYPE_STRING;
  if (!infer_pair (checker, a, hint))
    return FALSE;

  GwWanted each = { a->type != b->type && hint.type != GW_TYPE_NONE ? hint.type : a->type,
                    hint.choices };

  term->type = each.type;
  if (a->choices != NULL && b->choices != NULL &&
      find_foreign_choice (b->choices, a->choices) == NULL)
    term->choices = a->choices;
  return gw_checker_convert (checker, a, each) && gw_checker_convert (checker, b, each);
}

static gboolean
infer_by_kind (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  switch (term->kind)
    {
    case GW_TERM_LITERAL:
      term->type = term->value.type;
      return term->type != GW_TYPE_STRING || gw_checker_resolve_text (checker, term, hint);
    case GW_TERM_NAME:
      return gw_checker_resolve_name (checker, term, hint);
    case GW_TERM_CALL:
      return gw_checker_resolve_call (checker, term, GW_FUNCTION_SENSE);
    case GW_TERM_X:
    case GW_TERM_Y:
      return check_operands (checker, term, a_point, GW_TYPE_NUMBER);
    case GW_TERM_NEGATE:
      return infer_negation (checker, term);
    case GW_TERM_POWER:
      return check_operands (checker, term, a_number, GW_TYPE_NUMBER);
    case GW_TERM_PRODUCT:
      return infer_product (checker, term, hint);
    case GW_TERM_SUM:
      return infer_sum (checker, term, hint);
    case GW_TERM_ORDER:
      return check_operands (checker, term, a_number, GW_TYPE_BOOLEAN);
    case GW_TERM_EQUALITY:
      return infer_equality (checker, term);
    case GW_TERM_NOT:
    case GW_TERM_ALL:
    case GW_TERM_ANY:
      return check_operands (checker, term, a_boolean, GW_TYPE_BOOLEAN);
    case GW_TERM_CHOOSE:
      return infer_choice (checker, term, hint);
    default:
      g_assert_not_reached ();
    }
}

gboolean
gw_checker_infer (GwChecker *checker, GwTerm *term, GwWanted hint)
{
  if (!infer_by_kind (checker, term, hint))
    return FALSE;
  if (term->type == GW_TYPE_NONE)
    return gw_checker_fail (checker, _ ("“%s” gives no value"), gw_checker_spell (checker, term));

  for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    term->varies |= operand->varies;
  return TRUE;
}

static gboolean
check_effect (GwChecker *checker, GwTerm *term)
{
  GwTerm *target = term->first;

  if (term->kind == GW_TERM_ASSIGN)
    return gw_checker_resolve_variable (checker, target) &&
           check (checker, target->next, (GwWanted){ target->type, target->choices });
  if (term->kind == GW_TERM_CALL ||
      (term->kind == GW_TERM_NAME && gw_scope_find_variable (checker->scope, term->name) < 0))
    return gw_checker_resolve_call (checker, term, GW_FUNCTION_EFFECT);
  if (term->kind == GW_TERM_EQUALITY && target->next->sign == GW_TOKEN_EQUAL)
    return gw_checker_fail (checker, _ ("“==” compares; to set a variable, write “=”"));
  return gw_checker_fail (checker,
                          _ ("“%s” does nothing; set a variable, as in “x = 1”, or call an effect"),
                          gw_checker_spell (checker, term));
}

static gboolean
check_effects (GwChecker *checker, GwTerm *effects)
{
  effects->varies = TRUE;
  for (GwTerm *effect = effects->first; effect != NULL; effect = effect->next)
    if (!check_effect (checker, effect))
      return FALSE;
  return TRUE;
}

static gboolean
check_action (GwChecker *checker, GwTerm *term)
{
  if (term->kind == GW_TERM_CALL || term->kind == GW_TERM_NAME)
    return gw_checker_resolve_call (checker, term, GW_FUNCTION_ACTION);
  if (term->kind == GW_TERM_ASSIGN)
    return gw_checker_fail (checker, _ ("“%s” sets a variable, so it belongs in the effects"),
                            gw_checker_spell (checker, term));
  return gw_checker_fail (checker, _ ("“%s” is not an action; write one call, as in “wait(2)”"),
                          gw_checker_spell (checker, term));
}

gboolean
gw_expr_check (
    GwExpr *expr, const GwScope *scope, GwSyntax syntax, const GwVariable *wanted, GError **error)
{
  g_autoptr (GHashTable) object_names = g_hash_table_new (NULL, NULL);
  GwChecker checker = { expr, scope, syntax == GW_SYNTAX_CONSTANT, object_names, error };

  if (syntax == GW_SYNTAX_EFFECTS)
    return check_effects (&checker, expr->top);
  if (syntax == GW_SYNTAX_ACTION)
    return check_action (&checker, expr->top);
  if (wanted == NULL)
    return check (&checker, expr->top, anything);

  gboolean has_choices = wanted->choices != NULL && wanted->choices[0] != NULL;

  return check (&checker, expr->top,
                (GwWanted){ wanted->initial.type, has_choices ? wanted->choices : NULL });
}
