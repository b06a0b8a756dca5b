/* Tokens to terms. Each parse_ function returns NULL once it has set the error. */

#include "gw-term.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GwExpr *expr;
  GwContext *context;
  GwToken token;
  GwToken previous;
  guint depth;
  GError *error; /* the first */
} Parser;

/* How tightly operators bind, the loosest first. */
typedef enum
{
  LEVEL_NONE,
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_COMPARISON,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_POWER,
} Level;

static const struct
{
  Level level;
  GwTermKind kind;
} operators[] = {
  [GW_TOKEN_OR] = { LEVEL_OR, GW_TERM_ANY },
  [GW_TOKEN_AND] = { LEVEL_AND, GW_TERM_ALL },
  [GW_TOKEN_EQUAL] = { LEVEL_COMPARISON, GW_TERM_EQUALITY },
  [GW_TOKEN_UNEQUAL] = { LEVEL_COMPARISON, GW_TERM_EQUALITY },
  [GW_TOKEN_LESS] = { LEVEL_COMPARISON, GW_TERM_ORDER },
  [GW_TOKEN_AT_MOST] = { LEVEL_COMPARISON, GW_TERM_ORDER },
  [GW_TOKEN_GREATER] = { LEVEL_COMPARISON, GW_TERM_ORDER },
  [GW_TOKEN_AT_LEAST] = { LEVEL_COMPARISON, GW_TERM_ORDER },
  [GW_TOKEN_PLUS] = { LEVEL_SUM, GW_TERM_SUM },
  [GW_TOKEN_MINUS] = { LEVEL_SUM, GW_TERM_SUM },
  [GW_TOKEN_TIMES] = { LEVEL_PRODUCT, GW_TERM_PRODUCT },
  [GW_TOKEN_DIVIDE] = { LEVEL_PRODUCT, GW_TERM_PRODUCT },
  [GW_TOKEN_MODULO] = { LEVEL_PRODUCT, GW_TERM_PRODUCT },
  [GW_TOKEN_POWER] = { LEVEL_POWER, GW_TERM_POWER },
};

static GwTerm *parse_value (Parser *parser);
static GwTerm *parse_operators (Parser *parser, Level loosest);

G_GNUC_PRINTF (2, 3)
static GwTerm *
fail (Parser *parser, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (parser->error == NULL)
    parser->error = g_error_new_valist (GW_ERROR, GW_ERROR_INVALID, format, arguments);
  va_end (arguments);
  return NULL;
}

static void
advance (Parser *parser)
{
  parser->previous = parser->token;
  parser->token = gw_token_read (parser->expr->text, parser->token.end,
                                 parser->error == NULL ? &parser->error : NULL);
}

static gboolean
take (Parser *parser, GwTokenKind kind)
{
  if (parser->token.kind != kind)
    return FALSE;
  advance (parser);
  return TRUE;
}

static const char *
spell (Parser *parser, const GwToken *token)
{
  return gw_expr_excerpt (parser->expr, token->start, token->end);
}

static gboolean
descend (Parser *parser)
{
  if (parser->depth++ <= GW_EXPR_MAX_DEPTH)
    return TRUE;

  if (parser->error == NULL)
    parser->error =
        g_error_new (GW_ERROR, GW_ERROR_LIMIT, _ ("the expression is nested more than %d deep"),
                     GW_EXPR_MAX_DEPTH);
  return FALSE;
}

/* A term from `start` to the last token taken. */
static GwTerm *
make_term (Parser *parser, GwTermKind kind, guint start, GwTerm *first)
{
  return gw_expr_add_term (
      parser->expr,
      &(GwTerm){ .kind = kind, .first = first, .start = start, .end = parser->previous.end });
}

/* Says why the token cannot follow the value before it. */
static GwTerm *
fail_after_value (Parser *parser)
{
  const char *here = parser->expr->text + parser->token.start;
  const char *token = spell (parser, &parser->token);

  switch (parser->token.kind)
    {
    case GW_TOKEN_END:
      return fail (parser, _ ("a “(” is not closed"));
    case GW_TOKEN_CLOSE:
      return fail (parser, _ ("a “)” has no “(” before it"));
    case GW_TOKEN_ASSIGN:
      return fail (parser, _ ("“%s” sets a variable; to compare, write “==”"), token);
    case GW_TOKEN_UPDATE:
      return fail (parser, _ ("“%s” changes a variable, which only an effect can do"), token);
    case GW_TOKEN_COMMA:
      if (g_ascii_isdigit (here[-1]) && g_ascii_isdigit (here[1]))
        return fail (parser,
                     _ ("write a decimal point instead of the comma, or point(x, y) for a place"));
      break;
    case GW_TOKEN_NAME:
    case GW_TOKEN_LITERAL:
    case GW_TOKEN_TEXT:
      return fail (parser, _ ("something is missing between “%s” and “%s”"),
                   spell (parser, &parser->previous), token);
    default:
      break;
    }
  return fail (parser, _ ("“%s” cannot follow “%s”"), token, spell (parser, &parser->previous));
}

static GwTerm *
fail_for_lack_of_value (Parser *parser)
{
  if (parser->previous.kind != GW_TOKEN_END)
    return fail (parser, _ ("a value is missing after “%s”"), spell (parser, &parser->previous));
  if (parser->token.kind != GW_TOKEN_END)
    return fail (parser, _ ("a value is missing before “%s”"), spell (parser, &parser->token));
  return fail (parser, _ ("the expression is empty"));
}

static const char *
copy_name (Parser *parser, const GwToken *token)
{
  char *name = g_strndup (parser->expr->text + token->start, token->end - token->start);

  g_ptr_array_add (parser->expr->owned, name);
  return name;
}

static GwTerm *
parse_argument (Parser *parser)
{
  const char *label = NULL;
  GwTerm *argument;

  if (parser->token.kind == GW_TOKEN_NAME &&
      gw_token_read (parser->expr->text, parser->token.end, NULL).kind == GW_TOKEN_ASSIGN)
    {
      label = copy_name (parser, &parser->token);
      advance (parser);
      advance (parser);
    }
  argument = parse_value (parser);
  if (argument != NULL)
    argument->label = label;
  return argument;
}

static GwTerm *
parse_name (Parser *parser)
{
  GwTerm *term = make_term (parser, GW_TERM_NAME, parser->previous.start, NULL);

  term->name = copy_name (parser, &parser->previous);
  if (!take (parser, GW_TOKEN_OPEN))
    return term;

  term->kind = GW_TERM_CALL;
  for (GwTerm **link = &term->first; !take (parser, GW_TOKEN_CLOSE); link = &(*link)->next)
    {
      if (parser->token.kind == GW_TOKEN_END ||
          (term->first != NULL && !take (parser, GW_TOKEN_COMMA)))
        return fail_after_value (parser);
      *link = parse_argument (parser);
      if (*link == NULL)
        return NULL;
    }
  term->end = parser->previous.end;
  return term;
}

static GwTerm *
parse_literal (Parser *parser)
{
  GwTerm *term = make_term (parser, GW_TERM_LITERAL, parser->previous.start, NULL);

  term->value = parser->previous.value;
  if (parser->previous.kind == GW_TOKEN_TEXT)
    {
      g_autofree char *text = gw_token_read_text (&parser->previous, parser->expr->text);

      term->value = gw_value_string (gw_context_intern (parser->context, text));
    }
  return term;
}

static GwTerm *
parse_atom (Parser *parser)
{
  if (take (parser, GW_TOKEN_NAME))
    return parse_name (parser);
  if (take (parser, GW_TOKEN_LITERAL) || take (parser, GW_TOKEN_TEXT))
    return parse_literal (parser);
  if (!take (parser, GW_TOKEN_OPEN))
    return fail_for_lack_of_value (parser);

  GwTerm *term = parse_value (parser);

  if (term == NULL || take (parser, GW_TOKEN_CLOSE))
    return term;
  if (parser->token.kind == GW_TOKEN_COMMA)
    return fail (parser, _ ("write point(x, y) for a place, and a decimal point in a number"));
  return fail_after_value (parser);
}

static GwTerm *
parse_coordinate (Parser *parser)
{
  guint start = parser->token.start;
  GwTerm *term = parse_atom (parser);

  if (term == NULL || !take (parser, GW_TOKEN_DOT))
    return term;

  char axis = g_ascii_tolower (parser->expr->text[parser->token.start]);

  if ((axis != 'x' && axis != 'y') || parser->token.end != parser->token.start + 1)
    return fail (parser, _ ("only x or y can follow a dot"));
  advance (parser);
  return make_term (parser, axis == 'x' ? GW_TERM_X : GW_TERM_Y, start, term);
}

static GwTerm *
parse_nested (Parser *parser, Level loosest)
{
  GwTerm *term = descend (parser) ? parse_operators (parser, loosest) : NULL;

  parser->depth--;
  return term;
}

static GwTerm *
parse_prefixed (Parser *parser)
{
  GwToken prefix = parser->token;

  if (!take (parser, GW_TOKEN_NOT) && !take (parser, GW_TOKEN_MINUS) &&
      !take (parser, GW_TOKEN_PLUS))
    return parse_coordinate (parser);

  GwTerm *operand =
      parse_nested (parser, prefix.kind == GW_TOKEN_NOT ? LEVEL_COMPARISON : LEVEL_POWER);

  if (operand == NULL)
    return NULL;
  if (prefix.kind == GW_TOKEN_NOT)
    return make_term (parser, GW_TERM_NOT, prefix.start, operand);
  if (prefix.kind == GW_TOKEN_PLUS)
    return make_term (parser, GW_TERM_SUM, prefix.start, operand);
  if (operand->kind != GW_TERM_LITERAL || operand->value.type != GW_TYPE_NUMBER)
    return make_term (parser, GW_TERM_NEGATE, prefix.start, operand);

  operand->value.as.number = -operand->value.as.number;
  operand->start = prefix.start;
  operand->end = parser->previous.end;
  return operand;
}

/* The operators of one level that follow `first`, with their operands. */
static GwTerm *
parse_chain (Parser *parser, GwTerm *first, guint start)
{
  Level level = operators[parser->token.kind].level;
  GwTermKind kind = operators[parser->token.kind].kind;

  for (GwTerm *last = first; operators[parser->token.kind].level == level; last = last->next)
    {
      GwTokenKind sign = parser->token.kind;

      if (level == LEVEL_COMPARISON && last != first)
        return fail (
            parser,
            _ ("comparisons cannot be chained; join them with “and”, as in “a < b and b < c”"));

      advance (parser);
      last->next =
          level == LEVEL_POWER ? parse_nested (parser, level) : parse_operators (parser, level + 1);
      if (last->next == NULL)
        return NULL;
      last->next->sign = sign;
    }
  return make_term (parser, kind, start, first);
}

static GwTerm *
parse_operators (Parser *parser, Level loosest)
{
  guint start = parser->token.start;
  GwTerm *term = parse_prefixed (parser);

  while (term != NULL && operators[parser->token.kind].level >= loosest)
    term = parse_chain (parser, term, start);
  return term;
}

static GwTerm *
parse_choice (Parser *parser)
{
  guint start = parser->token.start;
  GwTerm *condition = parse_operators (parser, LEVEL_OR);

  if (condition == NULL || !take (parser, GW_TOKEN_QUESTION))
    return condition;

  condition->next = parse_value (parser);
  if (condition->next == NULL)
    return NULL;
  if (!take (parser, GW_TOKEN_COLON))
    return fail (parser, _ ("“?” needs a “:”, as in “condition ? if_true : if_false”"));

  condition->next->next = parse_value (parser);
  return condition->next->next != NULL ? make_term (parser, GW_TERM_CHOOSE, start, condition)
                                       : NULL;
}

static GwTerm *
parse_value (Parser *parser)
{
  GwTerm *term = descend (parser) ? parse_choice (parser) : NULL;

  parser->depth--;
  return term;
}

static GwTerm *
parse_effect (Parser *parser)
{
  guint start = parser->token.start;
  GwTerm *target = parse_value (parser);
  GwToken sign = parser->token;

  if (target == NULL || (!take (parser, GW_TOKEN_ASSIGN) && !take (parser, GW_TOKEN_UPDATE)))
    return target;

  GwTerm *value = parse_value (parser);

  if (value == NULL)
    return NULL;
  if (sign.kind == GW_TOKEN_UPDATE)
    {
      GwTerm *old = gw_expr_add_term (parser->expr, target);

      old->next = value;
      value->sign = sign.operation;
      value = make_term (parser, operators[sign.operation].kind, start, old);
    }
  target->next = value;
  return make_term (parser, GW_TERM_ASSIGN, start, target);
}

static GwTerm *
parse_effects (Parser *parser)
{
  GwTerm *effects = make_term (parser, GW_TERM_EFFECTS, 0, NULL);
  GwTerm **link = &effects->first;

  while (parser->token.kind != GW_TOKEN_END)
    {
      if (take (parser, GW_TOKEN_SEMICOLON))
        continue;

      *link = parse_effect (parser);
      if (*link == NULL)
        return NULL;
      link = &(*link)->next;

      GwTokenKind next = parser->token.kind;

      if (next == GW_TOKEN_END || next == GW_TOKEN_SEMICOLON || parser->token.starts_line)
        continue;
      if (next == GW_TOKEN_NAME ||
          (next == GW_TOKEN_COMMA && !g_ascii_isdigit (parser->expr->text[parser->token.end])))
        return fail (parser, _ ("put “;” or a line end between effects, after “%s”"),
                     spell (parser, &parser->previous));
      return fail_after_value (parser);
    }
  return effects;
}

/* An assignment is let through, for the checker to say that it is no action. */
static GwTerm *
parse_action (Parser *parser)
{
  GwTerm *term = parse_effect (parser);

  if (term != NULL && take (parser, GW_TOKEN_SEMICOLON) && parser->token.kind != GW_TOKEN_END)
    return fail (parser, _ ("only one action can be given here"));
  return term;
}

gboolean
gw_expr_parse (GwExpr *expr, GwContext *context, GwSyntax syntax, GError **error)
{
  Parser parser = { .expr = expr, .context = context };

  advance (&parser);
  if (syntax == GW_SYNTAX_EFFECTS)
    expr->top = parse_effects (&parser);
  else if (syntax == GW_SYNTAX_ACTION)
    expr->top = parse_action (&parser);
  else
    expr->top = parse_value (&parser);

  if (expr->top != NULL && parser.token.kind != GW_TOKEN_END)
    fail_after_value (&parser);
  if (parser.error == NULL)
    return TRUE;

  g_propagate_error (error, parser.error);
  return FALSE;
}
