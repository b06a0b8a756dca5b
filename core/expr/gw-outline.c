#include "expr/gw-outline.h"

#include <string.h>

#include "expr/gw-scope.h"

GwOutline *
gw_outline_new (const char *text, gssize length)
{
  GwOutline *outline = g_new (GwOutline, 1);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (GwWord));
  g_autoptr (GArray) brackets = g_array_new (FALSE, FALSE, sizeof (GwWord));
  GwWord word = { .callee = -1 };

  outline->text = length < 0 ? g_strdup (text) : g_strndup (text, length);
  do
    {
      gboolean follows_name = word.token.kind == GW_TOKEN_NAME;

      word.token = gw_token_read (outline->text, word.token.end, NULL);
      if (word.token.kind == GW_TOKEN_CLOSE && brackets->len > 0)
        {
          word.callee = g_array_index (brackets, GwWord, brackets->len - 1).callee;
          word.argument = g_array_index (brackets, GwWord, brackets->len - 1).argument;
          g_array_set_size (brackets, brackets->len - 1);
        }
      g_array_append_val (words, word);

      if (word.token.kind == GW_TOKEN_OPEN)
        g_array_append_val (brackets, word);
      if (word.token.kind == GW_TOKEN_OPEN && follows_name)
        word = (GwWord){ word.token, (int) words->len - 2 };
      else if (word.token.kind == GW_TOKEN_COMMA)
        word.argument++;
    }
  while (word.token.kind != GW_TOKEN_END);

  outline->n_words = words->len;
  outline->words = (GwWord *) g_array_free (words, FALSE);
  return outline;
}

void
gw_outline_free (GwOutline *outline)
{
  g_free (outline->text);
  g_free (outline->words);
  g_free (outline);
}

GwTokenKind
gw_outline_get_kind (const GwOutline *outline, int index)
{
  return index >= 0 && (guint) index < outline->n_words ? outline->words[index].token.kind
                                                        : GW_TOKEN_END;
}

char *
gw_outline_spell (const GwOutline *outline, guint index)
{
  const GwToken *token = &outline->words[index].token;

  return token->kind == GW_TOKEN_TEXT
             ? gw_token_read_text (token, outline->text)
             : g_strndup (outline->text + token->start, token->end - token->start);
}

gboolean
gw_outline_starts_value (const GwOutline *outline, guint index)
{
  GwTokenKind previous = gw_outline_get_kind (outline, (int) index - 1);

  return previous == GW_TOKEN_END || previous == GW_TOKEN_OPEN || previous == GW_TOKEN_COMMA ||
         previous == GW_TOKEN_QUESTION || previous == GW_TOKEN_COLON;
}

const GwParameter *
gw_outline_find_parameter (const GwOutline *outline, guint index, const GwScope *scope)
{
  const GwWord *word = &outline->words[index];
  g_autofree char *name = word->callee >= 0 ? gw_outline_spell (outline, word->callee) : NULL;
  const GwFunction *function = name != NULL ? gw_scope_find_function (scope, name) : NULL;

  if (function == NULL || word->argument >= GW_MAX_ARGUMENTS ||
      function->parameters[word->argument].name == NULL)
    return NULL;
  return &function->parameters[word->argument];
}

/* The bracket that the one at `index` closes, or -1. */
static int
find_opening (const GwOutline *outline, int index)
{
  for (int depth = 0; index >= 0; index--)
    {
      depth += (gw_outline_get_kind (outline, index) == GW_TOKEN_CLOSE) -
               (gw_outline_get_kind (outline, index) == GW_TOKEN_OPEN);
      if (depth == 0)
        break;
    }
  return index;
}

const char *const *
gw_outline_find_choices (const GwOutline *outline, guint index, const GwScope *scope)
{
  GwTokenKind sign = gw_outline_get_kind (outline, (int) index - 1);
  int subject = (int) index - 2;
  g_autofree char *name = NULL;
  const GwFunction *sense;
  int slot;

  if (sign != GW_TOKEN_EQUAL && sign != GW_TOKEN_UNEQUAL && sign != GW_TOKEN_ASSIGN)
    return NULL;
  if (gw_outline_get_kind (outline, subject) == GW_TOKEN_CLOSE)
    subject = find_opening (outline, subject) - 1;
  if (gw_outline_get_kind (outline, subject) != GW_TOKEN_NAME)
    return NULL;

  name = gw_outline_spell (outline, subject);
  slot = gw_scope_find_variable (scope, name);
  sense = gw_scope_find_function (scope, name);
  if (slot >= 0)
    return gw_scope_get_variable (scope, slot)->choices;
  return sense != NULL ? sense->choices : NULL;
}

static void
add_part (GStrvBuilder *parts, const char *text, guint start, guint end)
{
  g_autofree char *part = g_strndup (text + start, end - start);

  g_strv_builder_add (parts, g_strstrip (part));
}

GStrv
gw_call_split (const char *text)
{
  g_autoptr (GwOutline) outline = gw_outline_new (text, -1);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  const GwWord *words = outline->words;
  guint start;

  if (words[0].token.kind != GW_TOKEN_NAME)
    return NULL;
  add_part (parts, text, words[0].token.start, words[0].token.end);
  if (words[1].token.kind == GW_TOKEN_END)
    return g_strv_builder_end (parts);
  if (words[1].token.kind != GW_TOKEN_OPEN)
    return NULL;

  start = words[1].token.end;
  for (guint i = 2;; i++)
    {
      const GwToken *token = &words[i].token;
      gboolean is_last = token->kind == GW_TOKEN_END || words[i].callee < 0;

      if (is_last || (token->kind == GW_TOKEN_COMMA && words[i].callee == 0))
        {
          add_part (parts, text, start, token->start);
          start = token->end;
        }
      if (is_last)
        return gw_outline_get_kind (outline, (int) i + 1) == GW_TOKEN_END
                   ? g_strv_builder_end (parts)
                   : NULL;
    }
}

gboolean
gw_argument_is_named (const char *text)
{
  GwToken first = gw_token_read (text, 0, NULL);

  return first.kind == GW_TOKEN_NAME &&
         gw_token_read (text, first.end, NULL).kind == GW_TOKEN_ASSIGN;
}

char *
gw_call_join (const char *const *parts)
{
  GString *call = g_string_new (parts[0]);
  guint n_parts = g_strv_length ((GStrv) parts);
  const char *named =
      n_parts > 1 && gw_argument_is_named (parts[n_parts - 1]) ? parts[--n_parts] : NULL;

  while (n_parts > 1 && *parts[n_parts - 1] == '\0')
    n_parts--;

  g_string_append_c (call, '(');
  for (guint i = 1; i < n_parts; i++)
    g_string_append_printf (call, "%s%s", i > 1 ? ", " : "", parts[i]);
  if (named != NULL)
    g_string_append_printf (call, "%s%s", n_parts > 1 ? ", " : "", named);
  g_string_append_c (call, ')');
  return g_string_free (call, FALSE);
}
