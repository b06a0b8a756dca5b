/* Repeatable ^ and #. gw-lua-chunk.c says how they get here. */

#include "gw-lua-private.h"

/* Stands for the exponent, between nil ^ b and a ^ that. No object has this number. */
#define EXPONENT NULL

static gboolean
has_item (lua_State *L, int table, lua_Integer position)
{
  gboolean present = lua_rawgeti (L, table, position) != LUA_TNIL;

  lua_pop (L, 1);
  return present;
}

static lua_Integer
find_border (lua_State *L, int table)
{
  lua_Integer present = 0;
  lua_Integer absent = 1;

  while (absent <= LUA_MAXINTEGER / 2 && has_item (L, table, absent))
    {
      present = absent;
      absent *= 2;
    }
  while (absent - present > 1)
    {
      lua_Integer middle = present + (absent - present) / 2;

      if (has_item (L, table, middle))
        present = middle;
      else
        absent = middle;
    }
  return present;
}

static void
push_length (lua_State *L, int index)
{
  if (!lua_istable (L, index))
    lua_len (L, index);
  else if (!luaL_callmeta (L, index, "__len"))
    lua_pushinteger (L, find_border (L, index));
}

lua_Integer
gw_lua_length (lua_State *L, int index)
{
  int whole;
  lua_Integer length;

  push_length (L, lua_absindex (L, index));
  length = lua_tointegerx (L, -1, &whole);
  if (!whole)
    luaL_error (L, "object length is not an integer");
  lua_pop (L, 1);
  return length;
}

static double
check_operand (lua_State *L, int index)
{
  if (!lua_isnumber (L, index))
    luaL_error (L, "attempt to perform arithmetic on a %s value", luaL_typename (L, index));
  return lua_tonumber (L, index);
}

static int
apply (lua_State *L)
{
  GwLua *lua = gw_lua_from_state (L);

  if (lua_islightuserdata (L, 2) && lua_touserdata (L, 2) == EXPONENT)
    lua_pushnumber (L, gw_pow (check_operand (L, 1), lua->exponent));
  else if (lua_isnil (L, 1))
    {
      lua->exponent = check_operand (L, 2);
      lua_pushlightuserdata (L, EXPONENT);
    }
  else
    push_length (L, 2);
  return 1;
}

void
gw_lua_open_operators (lua_State *L)
{
  lua_pushnil (L);
  lua_pushboolean (L, FALSE);
  lua_pushlightuserdata (L, EXPONENT);

  lua_createtable (L, 0, 1);
  lua_pushcfunction (L, apply);
  lua_setfield (L, -2, "__pow");
  for (int i = 0; i < 3; i++)
    {
      lua_pushvalue (L, -1);
      lua_setmetatable (L, -3 - i);
    }
  lua_pop (L, 4);
}
