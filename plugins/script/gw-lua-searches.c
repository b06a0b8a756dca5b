/* string.find, match, gmatch and gsub. */

#include "gw-lua-pattern.h"

#include <string.h>

static void
prepare (GwLuaMatch *match, lua_State *L, int text, int pattern)
{
  size_t length;

  match->L = L;
  match->text = luaL_checklstring (L, text, &length);
  match->text_end = match->text + length;
  match->pattern = luaL_checklstring (L, pattern, &length);
  match->pattern_end = match->pattern + length;
}

static gboolean
take_anchor (GwLuaMatch *match)
{
  gboolean anchored = *match->pattern == '^';

  match->pattern += anchored;
  return anchored;
}

/* The offset that the third argument gives; one past the text's length if it lies beyond. */
static lua_Integer
check_start (const GwLuaMatch *match)
{
  lua_Integer length = match->text_end - match->text;
  lua_Integer start = luaL_optinteger (match->L, 3, 1);

  return start > 0 ? MIN (start - 1, length + 1) : start < 0 ? MAX (length + start, 0) : 0;
}

/* The first of none is the whole match. */
static void
push_capture (const GwLuaMatch *match, guint index, const char *start, const char *end)
{
  const GwLuaCapture *capture = &match->captures[index];

  if (index == 0 && match->n_captures == 0)
    lua_pushlstring (match->L, start, end - start);
  else if (index >= match->n_captures)
    luaL_error (match->L, "invalid capture index %%%d in replacement string", index + 1);
  else if (capture->end == NULL)
    luaL_error (match->L, "unfinished capture");
  else if (capture->is_position)
    lua_pushinteger (match->L, capture->start - match->text + 1);
  else
    lua_pushlstring (match->L, capture->start, capture->end - capture->start);
}

static int
push_captures (const GwLuaMatch *match, guint least, const char *start, const char *end)
{
  guint count = MAX (match->n_captures, least);

  luaL_checkstack (match->L, count, "too many captures");
  for (guint i = 0; i < count; i++)
    push_capture (match, i, start, end);
  return count;
}

/* Moves `offset` to the next match that does not end at `not_at`, and returns its end or NULL. */
static const char *
search (GwLuaMatch *match, lua_Integer *offset, gboolean anchored, const char *not_at)
{
  for (; *offset <= match->text_end - match->text; ++*offset)
    {
      const char *end = gw_lua_match (match, match->text + *offset);

      if (end != NULL && end != not_at)
        return end;
      if (anchored)
        break;
    }
  return NULL;
}

static const char *
search_plainly (GwLuaMatch *match, lua_Integer *offset)
{
  gsize length = match->pattern_end - match->pattern;
  lua_Integer left = match->text_end - match->text - *offset;
  const char *found =
      left >= 0 ? memmem (match->text + *offset, left, match->pattern, length) : NULL;

  match->n_captures = 0;
  gw_lua_charge (match->L,
                 (length + (found != NULL ? found - match->text - *offset : MAX (left, 0))) /
                     GW_LUA_BYTES_A_STEP);
  if (found == NULL)
    return NULL;
  *offset = found - match->text;
  return found + length;
}

static gboolean
is_plain (const GwLuaMatch *match)
{
  const char *at = match->pattern;

  while (at < match->pattern_end && (*at == '\0' || strchr ("^$*+?.([%-", *at) == NULL))
    at++;
  gw_lua_charge (match->L, (at - match->pattern) / 8);
  return at == match->pattern_end;
}

static int
find (lua_State *L)
{
  GwLuaMatch match;
  lua_Integer offset;
  const char *end;

  prepare (&match, L, 1, 2);
  offset = check_start (&match);
  if (lua_toboolean (L, 4) || is_plain (&match))
    end = search_plainly (&match, &offset);
  else
    end = search (&match, &offset, take_anchor (&match), NULL);

  if (end == NULL)
    {
      lua_pushnil (L);
      return 1;
    }
  lua_pushinteger (L, offset + 1);
  lua_pushinteger (L, end - match.text);
  return 2 + push_captures (&match, 0, match.text + offset, end);
}

static int
match_once (lua_State *L)
{
  GwLuaMatch match;
  lua_Integer offset;
  const char *end;

  prepare (&match, L, 1, 2);
  offset = check_start (&match);
  end = search (&match, &offset, take_anchor (&match), NULL);
  if (end != NULL)
    return push_captures (&match, 1, match.text + offset, end);
  lua_pushnil (L);
  return 1;
}

/* Its upvalues are the text, the pattern, the offset, and whether a match ended there. */
static int
step_matches (lua_State *L)
{
  lua_Integer offset = lua_tointeger (L, lua_upvalueindex (3));
  GwLuaMatch match;
  const char *end;

  prepare (&match, L, lua_upvalueindex (1), lua_upvalueindex (2));
  end = search (&match, &offset, FALSE,
                lua_toboolean (L, lua_upvalueindex (4)) ? match.text + offset : NULL);
  if (end == NULL)
    return 0;

  lua_pushinteger (L, end - match.text);
  lua_replace (L, lua_upvalueindex (3));
  lua_pushboolean (L, TRUE);
  lua_replace (L, lua_upvalueindex (4));
  return push_captures (&match, 1, match.text + offset, end);
}

static int
match_all (lua_State *L)
{
  GwLuaMatch match;
  lua_Integer offset;

  prepare (&match, L, 1, 2);
  offset = check_start (&match);
  lua_settop (L, 2);
  lua_pushinteger (L, offset);
  lua_pushboolean (L, FALSE);
  lua_pushcclosure (L, step_matches, 4);
  return 1;
}

static void
check_length (lua_State *L, const luaL_Buffer *result)
{
  if (luaL_bufflen (result) > GW_LUA_MAX_TEXT)
    gw_lua_stop (L, GW_LUA_TEXT_TOO_LONG);
}

static void
add_template (const GwLuaMatch *match, luaL_Buffer *result, const char *start, const char *end)
{
  size_t length;
  const char *template = lua_tolstring (match->L, 3, &length);

  gw_lua_charge (match->L, length);
  for (size_t i = 0; i < length; i++)
    {
      if (template[i] != '%' || template[++i] == '%')
        luaL_addchar (result, template[i]);
      else if (template[i] == '0')
        luaL_addlstring (result, start, end - start);
      else if (g_ascii_isdigit (template[i]))
        {
          push_capture (match, template[i] - '1', start, end);
          luaL_addvalue (result);
        }
      else
        luaL_error (match->L, "invalid use of '%%' in replacement string");
      check_length (match->L, result);
    }
}

/* From the function or the table that is the third argument. */
static void
add_answer (const GwLuaMatch *match, luaL_Buffer *result, const char *start, const char *end)
{
  lua_State *L = match->L;

  if (lua_istable (L, 3))
    {
      push_capture (match, 0, start, end);
      lua_gettable (L, 3);
    }
  else
    {
      lua_pushvalue (L, 3);
      lua_call (L, push_captures (match, 1, start, end), 1);
    }

  if (!lua_toboolean (L, -1))
    {
      lua_pop (L, 1);
      lua_pushlstring (L, start, end - start);
    }
  if (!lua_isstring (L, -1))
    luaL_error (L, "invalid replacement value (a %s)", luaL_typename (L, -1));
  luaL_addvalue (result);
  check_length (L, result);
}

static int
substitute (lua_State *L)
{
  lua_Integer most = luaL_optinteger (L, 4, LUA_MAXINTEGER);
  lua_Integer count = 0;
  lua_Integer offset = 0;
  GwLuaMatch match;
  luaL_Buffer result;
  const char *copied;
  const char *end = NULL;

  prepare (&match, L, 1, 2);
  luaL_argexpected (L, lua_isstring (L, 3) || lua_istable (L, 3) || lua_isfunction (L, 3), 3,
                    "string/function/table");
  gboolean anchored = take_anchor (&match);

  luaL_buffinit (L, &result);
  for (copied = match.text; count < (anchored ? MIN (most, 1) : most); count++)
    {
      end = search (&match, &offset, anchored, end);
      if (end == NULL)
        break;

      luaL_addlstring (&result, copied, match.text + offset - copied);
      (lua_isstring (L, 3) ? add_template : add_answer) (&match, &result, match.text + offset, end);
      copied = end;
      offset = end - match.text;
    }
  luaL_addlstring (&result, copied, match.text_end - copied);
  luaL_pushresult (&result);
  lua_pushinteger (L, count);
  return 2;
}

void
gw_lua_add_searches (lua_State *L)
{
  static const luaL_Reg searches[] = {
    { "find", find }, { "gmatch", match_all }, { "gsub", substitute }, { "match", match_once },
    { NULL },
  };

  luaL_setfuncs (L, searches, 0);
}
