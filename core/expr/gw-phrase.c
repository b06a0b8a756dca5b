/* The parser's terms, in the lasting form that plugins see. */

#include "gw-term.h"

#include <gridwit/maths.h>
#include <gridwit/phrase.h>

static const GwPhraseKind kinds[] = {
  [GW_TERM_LITERAL] = GW_PHRASE_LITERAL,
  [GW_TERM_NAME] = GW_PHRASE_NAME,
  [GW_TERM_CALL] = GW_PHRASE_CALL,
  [GW_TERM_X] = GW_PHRASE_X,
  [GW_TERM_Y] = GW_PHRASE_Y,
  [GW_TERM_NEGATE] = GW_PHRASE_NEGATE,
  [GW_TERM_POWER] = GW_PHRASE_ARITHMETIC,
  [GW_TERM_PRODUCT] = GW_PHRASE_ARITHMETIC,
  [GW_TERM_SUM] = GW_PHRASE_ARITHMETIC,
  [GW_TERM_ORDER] = GW_PHRASE_COMPARISON,
  [GW_TERM_EQUALITY] = GW_PHRASE_COMPARISON,
  [GW_TERM_NOT] = GW_PHRASE_NOT,
  [GW_TERM_ALL] = GW_PHRASE_AND,
  [GW_TERM_ANY] = GW_PHRASE_OR,
  [GW_TERM_CHOOSE] = GW_PHRASE_CHOICE,
  [GW_TERM_ASSIGN] = GW_PHRASE_ASSIGNMENT,
  [GW_TERM_EFFECTS] = GW_PHRASE_EFFECTS,
};

static const GwSign signs[] = {
  [GW_TOKEN_PLUS] = GW_SIGN_PLUS,       [GW_TOKEN_MINUS] = GW_SIGN_MINUS,
  [GW_TOKEN_TIMES] = GW_SIGN_TIMES,     [GW_TOKEN_DIVIDE] = GW_SIGN_DIVIDE,
  [GW_TOKEN_MODULO] = GW_SIGN_MODULO,   [GW_TOKEN_POWER] = GW_SIGN_POWER,
  [GW_TOKEN_EQUAL] = GW_SIGN_EQUAL,     [GW_TOKEN_UNEQUAL] = GW_SIGN_UNEQUAL,
  [GW_TOKEN_LESS] = GW_SIGN_LESS,       [GW_TOKEN_AT_MOST] = GW_SIGN_AT_MOST,
  [GW_TOKEN_GREATER] = GW_SIGN_GREATER, [GW_TOKEN_AT_LEAST] = GW_SIGN_AT_LEAST,
};

static GwPhrase *
make_phrase (const GwTerm *term)
{
  GwPhrase *phrase = g_new (GwPhrase, 1);
  GwPhrase **link = &phrase->first;

  *phrase = (GwPhrase){
    .kind = kinds[term->kind],
    .sign = signs[term->sign],
    .value = term->value,
    .name = g_strdup (term->name),
    .label = g_strdup (term->label),
    .start = term->start,
    .end = term->end,
  };
  for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    {
      *link = make_phrase (operand);
      link = &(*link)->next;
    }
  return phrase;
}

GwPhrase *
gw_phrase_parse (GwContext *context, const char *text, GwSyntax syntax, GError **error)
{
  g_autoptr (GwExpr) expr = gw_expr_new_parsed (context, text, syntax, GW_PHRASE_MAX_BYTES, error);

  return expr != NULL ? make_phrase (expr->top) : NULL;
}

void
gw_phrase_free (GwPhrase *phrase)
{
  while (phrase != NULL)
    {
      GwPhrase *next = phrase->next;

      gw_phrase_free (phrase->first);
      g_free (phrase->name);
      g_free (phrase->label);
      g_free (phrase);
      phrase = next;
    }
}

double
gw_sign_apply (GwSign sign, double a, double b)
{
  switch (sign)
    {
    case GW_SIGN_PLUS:
      return a + b;
    case GW_SIGN_MINUS:
      return a - b;
    case GW_SIGN_TIMES:
      return a * b;
    case GW_SIGN_DIVIDE:
      return a / b;
    case GW_SIGN_MODULO:
      return gw_term_modulo (a, b);
    case GW_SIGN_POWER:
      return gw_pow (a, b);
    case GW_SIGN_EQUAL:
      return a == b;
    case GW_SIGN_UNEQUAL:
      return a != b;
    case GW_SIGN_LESS:
      return a < b;
    case GW_SIGN_AT_MOST:
      return a <= b;
    case GW_SIGN_GREATER:
      return a > b;
    case GW_SIGN_AT_LEAST:
      return a >= b;
    default:
      g_return_val_if_reached (0);
    }
}
