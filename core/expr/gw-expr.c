/* Compiling an expression, and asking about it. */

#include "expr/gw-arguments.h"
#include "gw-scope.h"
#include "gw-term.h"

#include <glib/gi18n-lib.h>

#define MAX_EXCERPT_CHARACTERS 60

static const GwFrame no_frame;

GwTerm *
gw_expr_add_term (GwExpr *expr, const GwTerm *model)
{
  GwTerm *term = g_memdup2 (model, sizeof *model);

  g_ptr_array_add (expr->owned, term);
  return term;
}

const char *
gw_expr_excerpt (GwExpr *expr, guint start, guint end)
{
  g_autofree char *whole = g_strndup (expr->text + start, end - start);
  gboolean is_long = g_utf8_strlen (whole, -1) > MAX_EXCERPT_CHARACTERS;

  if (is_long)
    *g_utf8_offset_to_pointer (whole, MAX_EXCERPT_CHARACTERS) = '\0';

  char *excerpt = g_strconcat (whole, is_long ? "…" : "", NULL);

  g_ptr_array_add (expr->owned, g_strdelimit (excerpt, "\r\n", ' '));
  return excerpt;
}

GwExpr *
gw_expr_new_parsed (
    GwContext *context, const char *text, GwSyntax syntax, int max_bytes, GError **error)
{
  if (strlen (text) > (gsize) max_bytes)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_LIMIT, _ ("the expression is longer than %d bytes"),
                   max_bytes);
      return NULL;
    }
  if (!g_utf8_validate (text, -1, NULL))
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the expression is not UTF-8 text"));
      return NULL;
    }

  g_autoptr (GwExpr) expr = g_new0 (GwExpr, 1);

  expr->text = g_strdup (text);
  expr->owned = g_ptr_array_new_with_free_func (g_free);
  expr->object_names = g_ptr_array_new ();
  return gw_expr_parse (expr, context, syntax, error) ? g_steal_pointer (&expr) : NULL;
}

GwExpr *
gw_expr_compile (const GwScope *scope,
                 const char *text,
                 GwSyntax syntax,
                 const GwVariable *wanted,
                 GError **error)
{
  g_autoptr (GwExpr) expr =
      gw_expr_new_parsed (scope->context, text, syntax, GW_EXPR_MAX_BYTES, error);

  if (expr == NULL || !gw_expr_check (expr, scope, syntax, wanted, error))
    return NULL;

  g_ptr_array_add (expr->object_names, NULL);
  if (expr->top->choices != NULL)
    expr->choices = gw_intern_choices (scope->context, expr->top->choices);
  return g_steal_pointer (&expr);
}

void
gw_expr_free (GwExpr *expr)
{
  if (expr == NULL)
    return;

  g_free (expr->text);
  g_free (expr->choices);
  g_ptr_array_unref (expr->owned);
  g_ptr_array_unref (expr->object_names);
  g_free (expr);
}

const char *
gw_expr_get_text (const GwExpr *expr)
{
  return expr->text;
}

GwType
gw_expr_get_type (const GwExpr *expr)
{
  return expr->top->type;
}

const char *const *
gw_expr_get_choices (const GwExpr *expr)
{
  return expr->choices;
}

const char *const *
gw_expr_get_object_names (const GwExpr *expr)
{
  return (const char *const *) expr->object_names->pdata;
}

const GwFunction *
gw_expr_get_callee (const GwExpr *expr)
{
  return expr->top->function;
}

static gboolean
get_constant (const GwTerm *term, GwValue *value)
{
  if (term == NULL || term->varies)
    return FALSE;

  *value = gw_term_evaluate (term, &no_frame);
  return TRUE;
}

gboolean
gw_expr_get_constant (const GwExpr *expr, GwValue *value)
{
  return get_constant (expr->top, value);
}

gboolean
gw_expr_get_constant_argument (const GwExpr *expr, guint index, GwValue *value)
{
  const GwTerm *argument = expr->top->first;

  for (guint i = 0; i < index && argument != NULL; i++)
    argument = argument->next;
  return get_constant (argument, value);
}
