#include "gw-lua-readings.h"

#include "gw-lua-private.h"
#include "gw-script-actions.h"
#include "gw-script.h"

struct GwLuaReadings
{
  GwLua *lua;
  GwInstance *instance;
  const char *expression;
  GwTokens *tokens;
  GArray *readings;
  GArray *answers; /* GwLuaAnswers */
  gboolean are_harmless;
};

static gboolean
is_called (const GwToken *token)
{
  return gw_token_is (token + 1, "(") || gw_token_is (token + 1, "{") ||
         token[1].kind == GW_TOKEN_TEXT;
}

/* Pushes a global or a constant of the session's; FALSE if it has none of that name. */
static gboolean
push_declared (lua_State *L, const char *name)
{
  if (gw_lua_push_own_global (L, name) != LUA_TNIL)
    return TRUE;
  if (lua_getfield (L, gw_lua_push_table (L, GW_LUA_DECLARED), name) == LUA_TNIL)
    return FALSE;
  lua_getfield (L, gw_lua_push_table (L, GW_LUA_CONSTANTS), name);
  return TRUE;
}

static gboolean
has_metatable (lua_State *L)
{
  if (!lua_istable (L, -1) || !lua_getmetatable (L, -1))
    return FALSE;
  lua_pop (L, 1);
  return TRUE;
}

static void
read_top (GwLuaReadings *self, lua_State *L, GwReading *reading)
{
  if (lua_isboolean (L, -1))
    reading->value = gw_value_boolean (lua_toboolean (L, -1));
  else if (lua_type (L, -1) == LUA_TNUMBER)
    reading->value = gw_value_number (lua_tonumber (L, -1));
  else if (lua_type (L, -1) == LUA_TSTRING)
    reading->value =
        gw_value_string (g_string_chunk_insert (self->tokens->spellings, lua_tostring (L, -1)));
  else if (lua_islightuserdata (L, -1))
    reading->value = gw_value_object (GPOINTER_TO_UINT (lua_touserdata (L, -1)));
  else if (gw_lua_to_point (L, -1) != NULL)
    reading->value = gw_value_point (*gw_lua_to_point (L, -1));
  else
    reading->spelling = luaL_typename (L, -1);
}

/* Follows a.b.c from the value on top, as far as no code would run. */
static void
read_path (GwLuaReadings *self, lua_State *L, const GwToken *first)
{
  const GwToken *last = first;
  GwReading reading = { first->start };

  for (; lua_istable (L, -1) && !has_metatable (L) && gw_token_is (last + 1, ".") &&
         last[2].kind == GW_TOKEN_NAME;
       last += 2)
    {
      lua_pushstring (L, last[2].spelling);
      lua_rawget (L, -2);
      lua_remove (L, -2);
    }

  if (has_metatable (L) || is_called (last))
    self->are_harmless = FALSE;
  if (is_called (last) || (lua_istable (L, -1) && last[1].kind == GW_TOKEN_SYMBOL &&
                           (gw_token_is (last + 1, ".") || gw_token_is (last + 1, "["))))
    return;

  reading.end = last->end;
  read_top (self, L, &reading);
  g_array_append_val (self->readings, reading);
}

static void
read_name (GwLuaReadings *self, lua_State *L, const GwToken *token)
{
  const GwValue *variable =
      gw_agent_get_variable (gw_instance_get_agent (self->instance), token->spelling);
  const GwFunction *function = gw_script_find_function (self->lua->scope, token->spelling);

  if (push_declared (L, token->spelling))
    read_path (self, L, token);
  else if (variable != NULL)
    g_array_append_vals (self->readings, &(GwReading){ token->start, token->end, *variable }, 1);
  else if (function != NULL ? function->kind != GW_FUNCTION_SENSE
                            : is_called (token) || gw_token_is (token + 1, "."))
    self->are_harmless = FALSE;
  lua_settop (L, 0);
}

static void
read_names (lua_State *L, gpointer data)
{
  static const char *const risky[] = { "function", ":", "[", "..", "{", NULL };
  GwLuaReadings *self = data;

  GW_FOR_EACH_TOKEN (token, self->tokens)
  {
    if (g_strv_contains (risky, token->spelling) ||
        (gw_token_is (token, ")") && (is_called (token) || gw_token_is (token + 1, "."))))
      self->are_harmless = FALSE;
    /* Its names may be locals. */
    if (gw_token_is (token, "function"))
      return;
    if (gw_token_is_variable (token))
      read_name (self, L, token);
  }
}

GwLuaReadings *
gw_lua_readings_begin (GwLua *lua, GwInstance *instance, const char *expression)
{
  GwLuaReadings *self = g_new (GwLuaReadings, 1);

  *self = (GwLuaReadings){ lua,
                           instance,
                           expression,
                           gw_tokens_new (expression),
                           g_array_new (FALSE, FALSE, sizeof (GwReading)),
                           g_array_new (FALSE, FALSE, sizeof (GwLuaAnswer)),
                           TRUE };
  if (!gw_lua_call_unmetered (lua, read_names, self, NULL))
    self->are_harmless = FALSE;
  lua->answers = self->answers;
  return self;
}

gboolean
gw_lua_readings_are_harmless (const GwLuaReadings *self)
{
  return self->are_harmless;
}

/* The last token of the call that starts at `name`. */
static const GwToken *
find_call_end (const GwToken *name)
{
  const GwToken *token = name + 1;

  for (int depth = 0; token[1].kind != GW_TOKEN_END; token++)
    {
      depth += gw_token_is (token, "(") + gw_token_is (token, "{");
      depth -= gw_token_is (token, ")") + gw_token_is (token, "}");
      if (depth == 0)
        break;
    }
  return token;
}

static gboolean
calls (const GwToken *token, const char *name)
{
  return gw_token_is_variable (token) && gw_token_is (token, name) && is_called (token);
}

/* Calls of one sense are answered in the order in which they end. If some were skipped, there is no
 * telling which, so none is shown. */
static void
add_answer (GwLuaReadings *self, const GwToken *name)
{
  const GwToken *end = find_call_end (name);
  const GwLuaAnswer *found = NULL;
  guint n_calls = 0;
  guint n_before = 0;
  guint n_answers = 0;

  GW_FOR_EACH_TOKEN (token, self->tokens)
  {
    if (!calls (token, name->spelling))
      continue;
    n_calls++;
    n_before += find_call_end (token) < end;
  }

  for (guint i = 0; i < self->answers->len; i++)
    {
      const GwLuaAnswer *answer = &g_array_index (self->answers, GwLuaAnswer, i);

      if (gw_token_is (name, answer->sense->name) && n_answers++ == n_before)
        found = answer;
    }
  if (found != NULL && n_answers == n_calls)
    g_array_append_vals (self->readings, &(GwReading){ name->start, end->end, found->value }, 1);
}

void
gw_lua_readings_report (GwLuaReadings *self, const GwPart *part, const GwValue *answer)
{
  self->lua->answers = NULL;
  GW_FOR_EACH_TOKEN (token, self->tokens)
  {
    if (self->answers->len > 0 && calls (token, token->spelling))
      add_answer (self, token);
  }

  gw_trace_answer (self->instance, part, self->expression, answer,
                   (const GwReading *) self->readings->data, self->readings->len);
  g_array_unref (self->answers);
  g_array_unref (self->readings);
  gw_tokens_free (self->tokens);
  g_free (self);
}
