#include "gw-script-tokens.h"

#include <lauxlib.h>
#include <string.h>

#include "gw-lua-brackets.h"

static const char *const keywords[] = {
  "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
  "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
  "repeat",   "return", "then", "true", "until",  "while", NULL,
};
static const char *const openers[] = { "do", "function", "if", "repeat", "(", "[", "{", NULL };
static const char *const closers[] = { "end", "until", ")", "]", "}", NULL };
static const char *const long_symbols[] = { "...", "..", "::", "==", "~=", "<=", ">=" };

static const char *
skip_quoted (const char *start)
{
  const char *at = start + 1;

  while (*at != *start && *at != '\0' && *at != '\n')
    if (at[0] == '\\' && (at[1] == 'z' || at[1] == '\r'))
      at += 2 + strspn (at + 2, " \t\r\n");
    else
      at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
  return at + (*at == *start);
}

static const char *
skip_number (const char *start)
{
  char exponent = g_ascii_strncasecmp (start, "0x", 2) == 0 ? 'p' : 'e';
  const char *at = start + 1;

  while (g_ascii_isalnum (*at) || *at == '.' ||
         ((*at == '+' || *at == '-') && g_ascii_tolower (at[-1]) == exponent))
    at++;
  return at;
}

static const char *
skip_token (const char *at, GwTokenKind *kind)
{
  const char *end = *at == '"' || *at == '\'' ? skip_quoted (at) : gw_lua_skip_long_bracket (at);

  *kind = GW_TOKEN_TEXT;
  if (end != NULL)
    return end;

  *kind = GW_TOKEN_NUMBER;
  if (g_ascii_isdigit (at[*at == '.']))
    return skip_number (at);

  *kind = GW_TOKEN_NAME;
  for (end = at; g_ascii_isalnum (*end) || *end == '_';)
    end++;
  if (end > at)
    return end;

  *kind = GW_TOKEN_SYMBOL;
  for (guint i = 0; i < G_N_ELEMENTS (long_symbols); i++)
    if (strncmp (at, long_symbols[i], strlen (long_symbols[i])) == 0)
      return at + strlen (long_symbols[i]);
  return g_utf8_next_char (at);
}

typedef struct
{
  GwTokens *tokens;
  const char *text;
  guint line;
  guint line_of_code; /* of the last token */
  guint first_note;
  GString *open; /* the first letter of each opener */
} Lexer;

static const char *
read_comment (Lexer *lexer, const char *at)
{
  const char *end = gw_lua_skip_long_bracket (at + 2);
  GwToken note = { GW_TOKEN_NOTE, .line = lexer->line };
  const char *words = at + strspn (at, "-");

  if (end != NULL)
    return end;

  end = at + strcspn (at, "\r\n");
  if (at[2] == '-' && lexer->line != lexer->line_of_code)
    {
      note.spelling =
          g_strstrip (g_string_chunk_insert_len (lexer->tokens->spellings, words, end - words));
      g_array_append_val (lexer->tokens->notes, note);
    }
  return end;
}

static const char *
read_code (Lexer *lexer, const char *at)
{
  GString *open = lexer->open;
  GwToken token = {
    .start = at - lexer->text,
    .line = lexer->line,
    .depth = open->len,
    .in_table = open->len > 0 && open->str[open->len - 1] == '{',
    .first_note = lexer->first_note,
    .n_notes = lexer->tokens->notes->len - lexer->first_note,
  };
  const char *end = skip_token (at, &token.kind);

  token.end = end - lexer->text;
  token.spelling = g_string_chunk_insert_len (lexer->tokens->spellings, at, end - at);
  if (g_strv_contains (keywords, token.spelling))
    token.kind = GW_TOKEN_KEYWORD;
  g_array_append_val (lexer->tokens->code, token);

  if (g_strv_contains (openers, token.spelling))
    g_string_append_c (open, *at);
  else if (open->len > 0 && g_strv_contains (closers, token.spelling))
    g_string_truncate (open, open->len - 1);
  lexer->first_note = lexer->tokens->notes->len;
  lexer->line_of_code = lexer->line;
  return end;
}

GwTokens *
gw_tokens_new (const char *text)
{
  GwTokens *tokens = g_new0 (GwTokens, 1);
  g_autoptr (GString) open = g_string_new (NULL);
  Lexer lexer = { tokens, text, 1, .open = open };
  GwToken bound = { GW_TOKEN_END, "" };

  tokens->code = g_array_new (FALSE, FALSE, sizeof (GwToken));
  tokens->notes = g_array_new (FALSE, FALSE, sizeof (GwToken));
  tokens->spellings = g_string_chunk_new (1024);
  g_array_append_val (tokens->code, bound);

  for (const char *at = text, *end; *at != '\0';)
    {
      if (g_ascii_isspace (*at))
        end = at + 1;
      else
        end = at[0] == '-' && at[1] == '-' ? read_comment (&lexer, at) : read_code (&lexer, at);
      for (; at < end; at++)
        lexer.line += at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
    }

  g_array_append_val (tokens->code, bound);
  return tokens;
}

void
gw_tokens_free (GwTokens *tokens)
{
  if (tokens == NULL)
    return;
  g_array_unref (tokens->code);
  g_array_unref (tokens->notes);
  g_string_chunk_free (tokens->spellings);
  g_free (tokens);
}

gboolean
gw_token_is (const GwToken *token, const char *spelling)
{
  return g_str_equal (token->spelling, spelling);
}

/* Lua reads the one token, so that its escapes mean what they do in the script. */
char *
gw_token_unquote (const GwToken *token)
{
  g_autofree char *code = NULL;
  const char *text = NULL;
  size_t length = 0;
  lua_State *L;
  char *copy;

  if (token->kind != GW_TOKEN_TEXT)
    return NULL;

  code = g_strconcat ("return ", token->spelling, NULL);
  L = luaL_newstate ();
  if (luaL_dostring (L, code) == LUA_OK)
    text = lua_tolstring (L, -1, &length);
  copy = text != NULL && g_utf8_validate_len (text, length, NULL) ? g_strdup (text) : NULL;
  lua_close (L);
  return copy;
}
