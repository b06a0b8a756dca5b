/* Completing and renaming, which must follow sentences that are unfinished or wrong. */

#include "gw-fuzzy-private.h"

typedef enum
{
  WANTS_IF,
  WANTS_VARIABLE,
  WANTS_IS,
  WANTS_TERM,
  WANTS_LINK,
  WANTS_WEIGHT,
} Wants;

typedef struct
{
  const char *text;
  Wants wants;
  GwFuzzySpan variable;
  gboolean is_concluding;
  guint depth;
} Walker;

static gboolean
spells (const char *text, GwFuzzySpan word, const char *name)
{
  return strlen (name) == word.end - word.start &&
         strncmp (text + word.start, name, word.end - word.start) == 0;
}

static gboolean
is_hedge (const char *text, GwFuzzySpan word)
{
  for (guint i = 0; i < GW_FUZZY_ANY; i++)
    if (gw_fuzzy_word_is (text, word, gw_fuzzy_hedges[i]))
      return TRUE;
  return FALSE;
}

static void
step (Walker *walker, GwFuzzySpan word)
{
  const char *text = walker->text;

  if (gw_fuzzy_word_is (text, word, "("))
    walker->depth++;
  else if (gw_fuzzy_word_is (text, word, ")"))
    walker->depth -= walker->depth > 0;
  else if (walker->wants != WANTS_VARIABLE && gw_fuzzy_word_is (text, word, "with"))
    walker->wants = WANTS_WEIGHT;
  else if (gw_fuzzy_word_is (text, word, "then"))
    {
      walker->wants = WANTS_VARIABLE;
      walker->is_concluding = TRUE;
    }
  else if (gw_fuzzy_word_is (text, word, "if") || gw_fuzzy_word_is (text, word, "and") ||
           gw_fuzzy_word_is (text, word, "or"))
    walker->wants = WANTS_VARIABLE;
  else if (walker->wants <= WANTS_VARIABLE)
    {
      walker->variable = word;
      walker->wants = WANTS_IS;
    }
  else if (walker->wants == WANTS_IS)
    walker->wants = WANTS_TERM;
  else if (walker->wants == WANTS_TERM && !is_hedge (text, word))
    walker->wants = WANTS_LINK;
}

static void
offer (GPtrArray *words, const char *word)
{
  g_ptr_array_add (words, (gpointer) word);
}

static void
list_terms (const Walker *walker, const GwFuzzySystem *system, GPtrArray *words)
{
  for (guint i = 0; i < system->n_variables; i++)
    if (spells (walker->text, walker->variable, system->variables[i].name))
      for (guint j = 0; j < system->variables[i].n_terms; j++)
        offer (words, system->variables[i].terms[j].name);
  for (guint i = 0; i < GW_FUZZY_ANY + !walker->is_concluding; i++)
    offer (words, gw_fuzzy_hedges[i]);
}

static void
list_words (const Walker *walker, const GwFuzzySystem *system, GPtrArray *words)
{
  if (walker->wants == WANTS_IF || walker->wants == WANTS_IS)
    offer (words, walker->wants == WANTS_IF ? "if" : "is");
  else if (walker->wants == WANTS_VARIABLE)
    for (guint i = walker->is_concluding ? system->n_inputs : 0; i < system->n_variables; i++)
      offer (words, system->variables[i].name);
  else if (walker->wants == WANTS_TERM)
    list_terms (walker, system, words);
  else if (walker->wants == WANTS_LINK)
    {
      if (!walker->is_concluding && walker->depth == 0)
        offer (words, "then");
      offer (words, "and");
      offer (words, walker->is_concluding ? "with" : "or");
    }
}

char **
gw_fuzzy_rule_complete (const GwFuzzySystem *system,
                        const char *text,
                        guint cursor,
                        GwFuzzySpan *word)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GStrvBuilder) matches = g_strv_builder_new ();
  Walker walker = { text };
  GwFuzzySpan next = { 0 };

  *word = (GwFuzzySpan){ cursor, cursor };
  while (gw_fuzzy_next_word (text, &next) && next.start <= cursor)
    {
      if (next.end >= cursor && !gw_fuzzy_word_is (text, next, "(") &&
          !gw_fuzzy_word_is (text, next, ")"))
        {
          *word = next;
          break;
        }
      if (next.end <= cursor)
        step (&walker, next);
    }

  g_autofree char *typed = g_utf8_casefold (text + word->start, cursor - word->start);

  list_words (&walker, system, words);
  for (guint i = 0; i < words->len; i++)
    {
      g_autofree char *folded = g_utf8_casefold (words->pdata[i], -1);

      if (*folded != '\0' && g_str_has_prefix (folded, typed))
        g_strv_builder_add (matches, words->pdata[i]);
    }
  return g_strv_builder_end (matches);
}

/* Renames the variable, or its term if that is not NULL. */
static void
rename_in_rule (GwNode *rule, const char *variable, const char *term, const char *name)
{
  Walker walker = { gw_node_get (rule, NULL) };
  g_autoptr (GString) renamed = g_string_new (NULL);
  guint copied = 0;

  if (walker.text == NULL)
    return;
  for (GwFuzzySpan word = { 0 }; gw_fuzzy_next_word (walker.text, &word); step (&walker, word))
    if (term == NULL ? walker.wants <= WANTS_VARIABLE && spells (walker.text, word, variable)
                     : walker.wants == WANTS_TERM && spells (walker.text, word, term) &&
                           spells (walker.text, walker.variable, variable))
      {
        g_string_append_len (renamed, walker.text + copied, word.start - copied);
        g_string_append (renamed, name);
        copied = word.end;
      }
  if (copied > 0)
    gw_node_set (rule, NULL, g_string_append (renamed, walker.text + copied)->str);
}

static void
rename_in_term (GwNode *node, const char *variable, const char *name)
{
  const char *formula = gw_node_is (node, "function") ? gw_node_get (node, "formula") : NULL;
  g_autofree char *renamed = formula != NULL ? gw_expr_rename (formula, variable, name) : NULL;

  if (renamed != NULL)
    gw_node_set (node, "formula", renamed);
  if (gw_node_is (node, "factor") && g_strcmp0 (gw_node_get (node, "input"), variable) == 0)
    gw_node_set (node, "input", name);
}

void
gw_fuzzy_rename (GwNode *node, const char *name)
{
  gboolean is_term = !gw_node_is (node, "input") && !gw_node_is (node, "output");
  const GwNode *owner = is_term ? gw_node_get_parent (node) : node;
  const char *variable = gw_node_get (owner, "name");
  const char *former = gw_node_get (node, "name");

  gw_node_set (node, "name", name);
  if (variable == NULL || former == NULL)
    return;

  GW_FOR_EACH_DESCENDANT (other, gw_node_get_parent (owner))
    {
      if (gw_node_is (other, "rule"))
        rename_in_rule (other, variable, is_term ? former : NULL, name);
      else if (!is_term)
        rename_in_term (other, variable, name);
    }
}
