/* Reads a rule's sentence. */

#include "gw-fuzzy-private.h"

#include <glib/gi18n-lib.h>

#define FULL_WIDTH_OPENING 0xff08
#define FULL_WIDTH_CLOSING 0xff09

const char *const gw_fuzzy_hedges[] = {
  "not", "very", "extremely", "somewhat", "seldom", "any", NULL,
};

typedef struct
{
  const GwFuzzySystem *system;
  const char *text;
  GwFuzzySpan word;
  GArray *clauses;
  guint depth;
  GError **error;
} Parser;

/* '(', ')' or 0. */
static char
get_bracket (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  if (c == '(' || c == FULL_WIDTH_OPENING)
    return '(';
  return c == ')' || c == FULL_WIDTH_CLOSING ? ')' : '\0';
}

gboolean
gw_fuzzy_next_word (const char *text, GwFuzzySpan *word)
{
  const char *p = text + word->end;

  while (g_unichar_isspace (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  word->start = p - text;
  if (get_bracket (p) != '\0')
    p = g_utf8_next_char (p);
  else
    while (*p != '\0' && get_bracket (p) == '\0' && !g_unichar_isspace (g_utf8_get_char (p)))
      p = g_utf8_next_char (p);
  word->end = p - text;
  return word->end > word->start;
}

gboolean
gw_fuzzy_word_is (const char *text, GwFuzzySpan word, const char *keyword)
{
  if (*keyword == '(' || *keyword == ')')
    return get_bracket (text + word.start) == *keyword;
  return strlen (keyword) == word.end - word.start &&
         g_ascii_strncasecmp (text + word.start, keyword, strlen (keyword)) == 0;
}

gboolean
gw_fuzzy_is_name (const char *text)
{
  static const char *const keywords[] = { "if", "is", "and", "or", "then", "with", NULL };
  GwFuzzySpan word = { 0 };

  return gw_fuzzy_next_word (text, &word) && word.start == 0 && text[word.end] == '\0' &&
         get_bracket (text) == '\0' && !g_strv_contains (keywords, text) &&
         !g_strv_contains (gw_fuzzy_hedges, text);
}

static char *
copy_word (const Parser *parser)
{
  return g_strndup (parser->text + parser->word.start, parser->word.end - parser->word.start);
}

static gboolean
accept (Parser *parser, const char *keyword)
{
  if (!gw_fuzzy_word_is (parser->text, parser->word, keyword))
    return FALSE;
  gw_fuzzy_next_word (parser->text, &parser->word);
  return TRUE;
}

/* Takes `message`. */
static gboolean
fail (Parser *parser, char *message)
{
  g_set_error_literal (parser->error, GW_ERROR, GW_ERROR_INVALID, message);
  g_free (message);
  return FALSE;
}

static gboolean
fail_to_find (Parser *parser, const char *wanted)
{
  g_autofree char *word = copy_word (parser);

  /* Translators: the first is what is missing, such as "a term" or "“then”". */
  return fail (parser, *word != '\0'
                           ? g_strdup_printf (_ ("expected %s, not “%s”"), wanted, word)
                           : g_strdup_printf (_ ("the rule ends too soon: add %s"), wanted));
}

static gboolean
parse_variable (Parser *parser, GwFuzzyClause *clause, gboolean is_conclusion)
{
  const GwFuzzySystem *system = parser->system;
  g_autofree char *name = copy_word (parser);
  GwSpelling spelling = { .typed = name };

  if (!gw_fuzzy_is_name (name))
    return fail_to_find (parser, is_conclusion ? _ ("an output") : _ ("an input"));

  clause->variable = gw_fuzzy_system_find (system, name);
  if (clause->variable == NULL)
    {
      for (guint i = is_conclusion ? system->n_inputs : 0; i < system->n_variables; i++)
        gw_spelling_offer (&spelling, system->variables[i].name);
      return fail (parser, gw_spelling_explain (&spelling,
                                                is_conclusion ? _ ("there is no output “%s”")
                                                              : _ ("there is no input “%s”"),
                                                name));
    }
  if (is_conclusion && !clause->variable->is_output)
    return fail (parser, g_strdup_printf (_ ("“%s” is an input, which no rule can set"), name));

  gw_fuzzy_next_word (parser->text, &parser->word);
  return TRUE;
}

static gboolean
fail_to_find_term (Parser *parser, const GwFuzzyVariable *variable, const char *name)
{
  GwSpelling spelling = { .typed = name };

  if (!gw_fuzzy_is_name (name))
    return fail_to_find (parser, _ ("a term"));
  for (guint i = 0; i < variable->n_terms; i++)
    gw_spelling_offer (&spelling, variable->terms[i].name);
  for (guint i = 0; i < GW_FUZZY_ANY; i++)
    gw_spelling_offer (&spelling, gw_fuzzy_hedges[i]);
  return fail (parser,
               gw_spelling_explain (&spelling, _ ("“%s” has no term “%s”"), variable->name, name));
}

/* Stops on the term, or on “any”. */
static gboolean
parse_hedges (Parser *parser, GwFuzzyClause *clause, gboolean is_conclusion)
{
  for (;; gw_fuzzy_next_word (parser->text, &parser->word))
    {
      g_autofree char *name = copy_word (parser);
      guint8 hedge = 0;

      clause->term = gw_fuzzy_variable_find (clause->variable, name);
      if (clause->term != NULL)
        return TRUE;

      while (hedge <= GW_FUZZY_ANY && g_ascii_strcasecmp (name, gw_fuzzy_hedges[hedge]) != 0)
        hedge++;
      if (hedge > GW_FUZZY_ANY || (hedge == GW_FUZZY_ANY && is_conclusion))
        return fail_to_find_term (parser, clause->variable, name);
      if (clause->n_hedges == GW_FUZZY_MAX_HEDGES)
        return fail (
            parser, g_strdup_printf (_ ("a term can have at most %d hedges"), GW_FUZZY_MAX_HEDGES));
      clause->hedges[clause->n_hedges++] = hedge;
      if (hedge == GW_FUZZY_ANY)
        return TRUE;
    }
}

static gboolean
parse_clause (Parser *parser, gboolean is_conclusion)
{
  GwFuzzyClause clause = { GW_FUZZY_CLAUSE_IS, .start = parser->word.start };

  if (!parse_variable (parser, &clause, is_conclusion))
    return FALSE;
  if (!accept (parser, "is"))
    return fail_to_find (parser, _ ("“is”"));
  if (!parse_hedges (parser, &clause, is_conclusion))
    return FALSE;

  clause.term_start = parser->word.start;
  clause.end = parser->word.end;
  g_array_append_val (parser->clauses, clause);
  gw_fuzzy_next_word (parser->text, &parser->word);
  return TRUE;
}

static gboolean parse_chain (Parser *parser, GwFuzzyClauseKind kind);

static gboolean
parse_operand (Parser *parser, GwFuzzyClauseKind kind)
{
  if (kind == GW_FUZZY_CLAUSE_OR)
    return parse_chain (parser, GW_FUZZY_CLAUSE_AND);
  if (!accept (parser, "("))
    return parse_clause (parser, FALSE);

  if (++parser->depth > GW_FUZZY_MAX_DEPTH)
    return fail (parser,
                 g_strdup_printf (_ ("brackets can be at most %d deep"), GW_FUZZY_MAX_DEPTH));
  if (!parse_chain (parser, GW_FUZZY_CLAUSE_OR))
    return FALSE;
  parser->depth--;
  return accept (parser, ")") || fail_to_find (parser, _ ("“and”, “or” or “)”"));
}

static gboolean
parse_chain (Parser *parser, GwFuzzyClauseKind kind)
{
  if (!parse_operand (parser, kind))
    return FALSE;
  while (accept (parser, kind == GW_FUZZY_CLAUSE_OR ? "or" : "and"))
    {
      if (!parse_operand (parser, kind))
        return FALSE;
      g_array_append_vals (parser->clauses, &(GwFuzzyClause){ kind }, 1);
    }
  return TRUE;
}

static gboolean
parse_ending (Parser *parser, double *weight)
{
  if (!accept (parser, "with"))
    return parser->word.start == parser->word.end ||
           fail_to_find (parser, _ ("“and”, “with” or the rule’s end"));

  g_autofree char *number = copy_word (parser);

  if (!gw_parse_number (number, weight) || *weight < 0)
    return fail_to_find (parser, _ ("a weight such as 0.5"));
  return !gw_fuzzy_next_word (parser->text, &parser->word) ||
         fail_to_find (parser, _ ("the rule’s end"));
}

static GwFuzzyClause *
take_clauses (Parser *parser, guint *n_clauses)
{
  *n_clauses = parser->clauses->len;
  return g_array_steal (parser->clauses, NULL);
}

static gboolean
parse_rule (Parser *parser, GwFuzzyRule *rule)
{
  if (!gw_fuzzy_next_word (parser->text, &parser->word))
    return fail (parser, g_strdup (_ ("the rule is empty")));
  if (!accept (parser, "if"))
    return fail_to_find (parser, _ ("“if”"));
  if (!parse_chain (parser, GW_FUZZY_CLAUSE_OR))
    return FALSE;
  rule->conditions = take_clauses (parser, &rule->n_conditions);

  if (!accept (parser, "then"))
    return fail_to_find (parser, _ ("“and”, “or” or “then”"));
  do
    if (!parse_clause (parser, TRUE))
      return FALSE;
  while (accept (parser, "and"));
  rule->conclusions = take_clauses (parser, &rule->n_conclusions);

  return parse_ending (parser, &rule->weight);
}

gboolean
gw_fuzzy_rule_parse (GwFuzzyRule *rule,
                     const GwFuzzySystem *system,
                     const char *text,
                     GwFuzzySpan *fault,
                     GError **error)
{
  g_autoptr (GArray) clauses = g_array_new (FALSE, FALSE, sizeof (GwFuzzyClause));
  Parser parser = { system, text != NULL ? text : "", .clauses = clauses, .error = error };

  rule->weight = 1;
  rule->text = g_strdup (parser.text);
  if (parse_rule (&parser, rule))
    return TRUE;

  gw_fuzzy_rule_clear (rule);
  if (fault != NULL)
    *fault = parser.word;
  return FALSE;
}

void
gw_fuzzy_rule_clear (GwFuzzyRule *rule)
{
  g_free (rule->text);
  g_free (rule->conditions);
  g_free (rule->conclusions);
  *rule = (GwFuzzyRule){ 0 };
}
