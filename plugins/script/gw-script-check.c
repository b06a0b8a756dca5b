/* Finds misspelt names without running the script. It does not follow Lua's scopes: a name that the
 * script gives a meaning anywhere is let pass everywhere, so what it reports is surely wrong. */

#include <glib/gi18n-lib.h>

#include "gw-script.h"

#define MAX_UNKNOWN_NAMES 50

gboolean
gw_token_is_variable (const GwToken *token)
{
  static const char *const before_others[] = { ".", ":", "goto", NULL };

  return token->kind == GW_TOKEN_NAME && !g_strv_contains (before_others, token[-1].spelling) &&
         !(gw_token_is (token - 1, "::") && gw_token_is (token + 1, "::")) &&
         !(token->in_table && gw_token_is (token + 1, "="));
}

/* Adds the names of "a, b <const>, c". */
static void
add_list (GHashTable *names, const GwToken *token)
{
  while (token->kind == GW_TOKEN_NAME)
    {
      g_hash_table_add (names, (gpointer) token++->spelling);
      if (gw_token_is (token, "<") && token[1].kind == GW_TOKEN_NAME &&
          gw_token_is (token + 2, ">"))
        {
          g_hash_table_add (names, (gpointer) token[1].spelling);
          token += 3;
        }
      if (!gw_token_is (token++, ","))
        return;
    }
}

static void
add_function (GHashTable *names, const GwToken *token)
{
  if (token->kind == GW_TOKEN_NAME && gw_token_is (token + 1, "("))
    g_hash_table_add (names, (gpointer) token->spelling);
  for (; token->kind == GW_TOKEN_NAME || gw_token_is (token, ".") || gw_token_is (token, ":");
       token++)
    if (gw_token_is (token, ":"))
      g_hash_table_add (names, (gpointer) "self");
  if (gw_token_is (token, "("))
    add_list (names, token + 1);
}

/* Goes back from the = through "a, b.c, d[1]". */
static void
add_targets (GHashTable *names, const GwToken *sign)
{
  const GwToken *token = sign - 1;

  for (; token->kind != GW_TOKEN_END && token->depth >= sign->depth; token--)
    {
      if (token->depth > sign->depth)
        continue;
      if (token->kind == GW_TOKEN_KEYWORD || gw_token_is (token, "="))
        return;
      if (!gw_token_is_variable (token))
        continue;
      if (token + 1 == sign || gw_token_is (token + 1, ","))
        g_hash_table_add (names, (gpointer) token->spelling);
      if (!gw_token_is (token - 1, ","))
        return;
    }
}

GHashTable *
gw_tokens_list_own_names (const GwTokens *tokens)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_add (names, (gpointer) "_ENV");
  GW_FOR_EACH_TOKEN (token, tokens)
  if (gw_token_is (token, "local") || gw_token_is (token, "for"))
    add_list (names, token + 1);
  else if (gw_token_is (token, "function"))
    add_function (names, token + 1);
  else if (gw_token_is (token, "=") && !token->in_table)
    add_targets (names, token);
  else if (gw_token_is (token - 1, ".") && gw_token_is (token - 2, "_G"))
    g_hash_table_add (names, (gpointer) token->spelling);
  return names;
}

static void
set_global (lua_State *L, gpointer name)
{
  lua_pushboolean (L, TRUE);
  lua_setglobal (L, name);
}

static void
get_global (lua_State *L, gpointer name)
{
  lua_getglobal (L, name);
}

/* A call that is like no known name may be meant for the game. */
static void
report_unknown (const GwScript *script,
                const GwToken *token,
                const char *cause,
                GwProblems *problems)
{
  if (gw_token_is (token + 1, "(") && g_str_has_suffix (cause, "”"))
    gw_script_report (script, problems, token->line,
                      _ ("%s; if it is the game’s own, declare it in Project Settings"), cause);
  else
    gw_script_report (script, problems, token->line, "%s", cause);
}

/* An empty state that knows the names is asked, so that its answers are those of a run. */
static void
check_uses (const GwScript *script,
            const GwTokens *tokens,
            const GwScope *scope,
            GwProblems *problems)
{
  g_autoptr (GHashTable) known = gw_tokens_list_own_names (tokens);
  g_autoptr (GwLua) lua = gw_lua_new (gw_document_get_context (script->document), scope);
  g_autofree gpointer *names = NULL;
  guint n_unknown = 0;

  for (guint slot = 0; slot < gw_scope_get_n_variables (scope); slot++)
    g_hash_table_add (known, (gpointer) gw_scope_get_variable (scope, slot)->name);
  names = g_hash_table_get_keys_as_array (known, NULL);
  for (guint i = 0; names[i] != NULL; i++)
    gw_lua_call (lua, NULL, GW_LUA_ACT, set_global, names[i], NULL);

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    g_autoptr (GError) error = NULL;

    if (!gw_token_is_variable (token) || g_hash_table_contains (known, token->spelling))
      continue;
    if (gw_lua_call (lua, NULL, GW_LUA_ASK, get_global, (gpointer) token->spelling, &error))
      g_hash_table_add (known, (gpointer) token->spelling);
    else if (error->code == GW_ERROR_LIMIT || n_unknown++ == MAX_UNKNOWN_NAMES)
      return;
    else
      report_unknown (script, token, error->message, problems);
  }
}

static gboolean
is_assigned (const GwToken *token)
{
  return gw_token_is_variable (token) && gw_token_is (token + 1, "=") &&
         !gw_token_is (token - 1, "local") && !gw_token_is (token - 1, "for") &&
         !gw_token_is (token - 1, ",");
}

/* The variables, and the script's own names that it does more with than assign to. */
static GHashTable *
list_used_names (const GwTokens *tokens, const GwScope *scope)
{
  g_autoptr (GHashTable) own = gw_tokens_list_own_names (tokens);
  GHashTable *used = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint slot = 0; slot < gw_scope_get_n_variables (scope); slot++)
    g_hash_table_add (used, (gpointer) gw_scope_get_variable (scope, slot)->name);
  GW_FOR_EACH_TOKEN (token, tokens)
  if (!is_assigned (token) && g_hash_table_contains (own, token->spelling))
    g_hash_table_add (used, (gpointer) token->spelling);
  return used;
}

static void
offer_name (gpointer name, gpointer unused, gpointer spelling)
{
  gw_spelling_offer (spelling, name);
}

/* Assigning to a misspelt name makes a new global, so a run never notices. */
static void
check_assignments (const GwScript *script,
                   const GwTokens *tokens,
                   const GwScope *scope,
                   GwProblems *problems)
{
  g_autoptr (GHashTable) used = list_used_names (tokens, scope);
  guint n_unread = 0;

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    GwSpelling spelling = { token->spelling };
    g_autofree char *message = NULL;

    if (token->depth == 0 || !is_assigned (token) || g_hash_table_contains (used, token->spelling))
      continue;
    if (n_unread++ == MAX_UNKNOWN_NAMES)
      return;
    g_hash_table_foreach (used, offer_name, &spelling);
    if (spelling.best == NULL)
      continue;
    message = gw_spelling_explain (&spelling, _ ("“%s” is set but never read"), token->spelling);
    gw_problems_add (problems, GW_SEVERITY_WARNING,
                     gw_document_get_line_node (script->document, token->line), NULL, "%s",
                     message);
  }
}

static gboolean
has_entry (const GwScript *script, const GwTokens *tokens)
{
  static const char *const entries[] = { "start", "tick", "event", "evaluate" };
  g_autoptr (GHashTable) own = gw_tokens_list_own_names (tokens);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (g_hash_table_contains (own, entries[i]))
      return TRUE;
  return script->functions->len > 0;
}

void
gw_script_check_names (const GwScript *script,
                       const GwTokens *tokens,
                       const GwScope *scope,
                       GwProblems *problems)
{
  check_uses (script, tokens, scope, problems);
  check_assignments (script, tokens, scope, problems);
  if (g_hash_table_size (script->lines) > 0 && !has_entry (script, tokens))
    gw_problems_add (problems, GW_SEVERITY_WARNING, gw_document_get_line_node (script->document, 1),
                     NULL,
                     _ ("none of this script’s functions is ever run; name one start, tick or "
                        "event, or mark it ---@sense or ---@action"));
}
