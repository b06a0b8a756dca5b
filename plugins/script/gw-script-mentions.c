/* Finds where a script names variables, events and files. It follows Lua's scopes. */

#include "gw-script-mentions.h"

#include <string.h>

#include "gw-script.h"

typedef enum
{
  LOCAL_LIVE,
  LOCAL_WAITING, /* `local x = x` still reads the outer one */
  LOCAL_LOOPING, /* waits for the `do` of its `for` */
  LOCAL_ENDING,  /* lasts through the condition of its `until` */
} LocalState;

typedef struct
{
  const GwToken *token;
  guint depth;
  LocalState state;
} Local;

/* An open bracket or block. */
typedef struct
{
  const char *callee; /* or NULL */
  guint argument;
} Bracket;

typedef struct
{
  const GwScript *script;
  const GwScope *scope;
  GArray *locals;
  GArray *brackets;
  const GwToken *event_name; /* the first parameter of event() */
  guint n_declared;
} Reader;

static gboolean
starts_statement (const GwToken *token)
{
  static const char *const last_words[] = { ")",     "]",   "}",   "end", "true",
                                            "false", "nil", "...", NULL };
  static const char *const joining_words[] = { "and", "or", "in", NULL };
  gboolean follows_value = token[-1].kind == GW_TOKEN_NAME || token[-1].kind == GW_TOKEN_NUMBER ||
                           token[-1].kind == GW_TOKEN_TEXT ||
                           g_strv_contains (last_words, token[-1].spelling);

  return follows_value && !g_strv_contains (joining_words, token->spelling) &&
         (token->kind == GW_TOKEN_NAME || token->kind == GW_TOKEN_KEYWORD ||
          gw_token_is (token, ";"));
}

/* Adds the names of "a, b <const>, c". */
static void
add_locals (Reader *reader, const GwToken *token, guint depth, LocalState state)
{
  while (token->kind == GW_TOKEN_NAME)
    {
      Local local = { token++, depth, state };

      g_array_append_val (reader->locals, local);
      if (gw_token_is (token, "<") && token[1].kind == GW_TOKEN_NAME &&
          gw_token_is (token + 2, ">"))
        token += 3;
      if (!gw_token_is (token++, ","))
        return;
    }
}

static void
add_function (Reader *reader, const GwToken *keyword)
{
  const GwToken *token = keyword + 1;

  if (gw_token_is (keyword - 1, "local"))
    add_locals (reader, token, keyword->depth, LOCAL_LIVE);
  while (token->kind == GW_TOKEN_NAME || gw_token_is (token, ".") || gw_token_is (token, ":"))
    token++;
  if (!gw_token_is (token, "("))
    return;

  add_locals (reader, token + 1, keyword->depth + 1, LOCAL_LIVE);
  if (token == keyword + 2 && gw_token_is (keyword + 1, "event"))
    reader->event_name = token + 1;
}

static void
follow_scopes (Reader *reader, const GwToken *token)
{
  gboolean is_start = starts_statement (token);
  gboolean ends_branch = gw_token_is (token, "else") || gw_token_is (token, "elseif");

  for (guint i = reader->locals->len; i-- > 0;)
    {
      Local *local = &g_array_index (reader->locals, Local, i);

      if (local->depth < token->depth)
        break;
      if (local->depth > token->depth || ends_branch || (is_start && local->state == LOCAL_ENDING))
        g_array_remove_index (reader->locals, i);
      else if (gw_token_is (token, "until") && local->depth > 0)
        *local = (Local){ local->token, local->depth - 1, LOCAL_ENDING };
      else if (is_start)
        *local =
            (Local){ local->token, local->depth + (local->state == LOCAL_LOOPING), LOCAL_LIVE };
    }

  if (gw_token_is (token, "local"))
    add_locals (reader, token + 1, token->depth, LOCAL_WAITING);
  else if (gw_token_is (token, "for"))
    add_locals (reader, token + 1, token->depth, LOCAL_LOOPING);
  else if (gw_token_is (token, "function"))
    add_function (reader, token);
}

/* Where the local that a name stands for is declared, or NULL. */
static const GwToken *
find_local (const Reader *reader, const GwToken *token)
{
  for (guint i = reader->locals->len; i-- > 0;)
    {
      const Local *local = &g_array_index (reader->locals, Local, i);

      if (local->token == token || ((local->state == LOCAL_LIVE || local->state == LOCAL_ENDING) &&
                                    gw_token_is (token, local->token->spelling)))
        return local->token;
    }
  return NULL;
}

static void
follow_brackets (Reader *reader, const GwToken *token)
{
  Bracket *bracket;

  g_array_set_size (reader->brackets, token->depth + 1);
  bracket = &g_array_index (reader->brackets, Bracket, token->depth);
  if (gw_token_is (token - 1, "(") && gw_token_is_variable (token - 2))
    bracket->callee = token[-2].spelling;
  bracket->argument += gw_token_is (token - 1, ",");
}

static GwMentionKind
classify_name (Reader *reader, const GwToken *token)
{
  const GArray *variables = reader->script->variables;
  const GwScriptVariable *next =
      reader->n_declared < variables->len
          ? &g_array_index (variables, GwScriptVariable, reader->n_declared)
          : NULL;

  if (next != NULL && next->line == token->line && gw_token_is (token, next->variable.name))
    {
      reader->n_declared++;
      return GW_MENTION_DECLARATION;
    }
  return find_local (reader, token) != NULL ? GW_MENTION_LOCAL : GW_MENTION_VARIABLE;
}

static gboolean
is_compared_with_event (const Reader *reader, const GwToken *token, int side)
{
  const GwToken *sign = token + side;

  return (gw_token_is (sign, "==") || gw_token_is (sign, "~=")) && reader->event_name != NULL &&
         gw_token_is_variable (sign + side) &&
         find_local (reader, sign + side) == reader->event_name;
}

static GwMentionKind
classify_argument (const GwParameter *parameter)
{
  switch (parameter->takes)
    {
    case GW_TAKES_TIMER:
      return GW_MENTION_TIMER;
    case GW_TAKES_NOISE:
      return GW_MENTION_NOISE;
    case GW_TAKES_SPEECH:
      return GW_MENTION_SPEECH;
    case GW_TAKES_SPRITE:
      return GW_MENTION_SPRITE;
    case GW_TAKES_COLOUR:
      return GW_MENTION_COLOUR;
    case GW_TAKES_TILE:
      return GW_MENTION_TILE;
    case GW_TAKES_LAYER:
      return GW_MENTION_LAYER;
    case GW_TAKES_KEY:
      return GW_MENTION_KEY;
    case GW_TAKES_TYPE:
      return GW_MENTION_TYPE;
    default:
      if (parameter->type == GW_TYPE_STRING && g_strcmp0 (parameter->name, "variable") == 0)
        return GW_MENTION_VARIABLE;
      return g_strcmp0 (parameter->name, "event") == 0 ? GW_MENTION_EVENT : GW_MENTION_TEXT;
    }
}

static GwMentionKind
classify_text (const Reader *reader, const GwToken *token)
{
  Bracket call = g_array_index (reader->brackets, Bracket, token->depth);
  gboolean is_whole = (gw_token_is (token - 1, "(") || gw_token_is (token - 1, ",")) &&
                      (gw_token_is (token + 1, ")") || gw_token_is (token + 1, ","));

  if (is_compared_with_event (reader, token, -1) || is_compared_with_event (reader, token, 1))
    return GW_MENTION_EVENT;
  /* One text needs no brackets: broadcast "alarm". */
  if (gw_token_is_variable (token - 1))
    call = (Bracket){ token[-1].spelling };
  else if (!is_whole || call.callee == NULL || call.argument >= GW_MAX_ARGUMENTS)
    return GW_MENTION_TEXT;

  if (g_str_equal (call.callee, "run"))
    return GW_MENTION_FILE;
  for (guint i = 0; i < gw_scope_get_n_functions (reader->scope); i++)
    {
      const GwFunction *function = gw_scope_get_function (reader->scope, i);

      if (g_str_equal (function->name, call.callee))
        return classify_argument (&function->parameters[call.argument]);
    }
  return GW_MENTION_TEXT;
}

static gboolean
is_plainly_quoted (const GwToken *token)
{
  gsize length = token->end - token->start;

  return token->kind == GW_TOKEN_TEXT && length > 2 &&
         token->spelling[0] == token->spelling[length - 1] &&
         strchr (token->spelling, '\\') == NULL;
}

static void
list (GwDocument *document, const GwScope *scope, GwMentionFunc func, gpointer user_data)
{
  g_autoptr (GwTokens) tokens = gw_script_tokenise (document);
  g_autoptr (GwProblems) unread = gw_problems_new ();
  g_autoptr (GArray) locals = g_array_new (FALSE, FALSE, sizeof (Local));
  g_autoptr (GArray) brackets = g_array_new (FALSE, TRUE, sizeof (Bracket));
  GwScript *script = gw_script_read (document, tokens, unread);
  Reader reader = { script, scope, locals, brackets };

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    follow_scopes (&reader, token);
    follow_brackets (&reader, token);
    if (gw_token_is_variable (token))
      func (classify_name (&reader, token), token->start, token->end, user_data);
    else if (is_plainly_quoted (token))
      func (classify_text (&reader, token), token->start + 1, token->end - 1, user_data);
  }
  gw_script_free (script);
}

static gboolean
is_name (const char *name)
{
  g_autoptr (GwTokens) tokens = gw_tokens_new (name);
  const GwToken *first = &g_array_index (tokens->code, GwToken, 1);

  return first->kind == GW_TOKEN_NAME && gw_token_is (first, name);
}

const GwMentionsTable gw_script_mentions = { list, is_name };
