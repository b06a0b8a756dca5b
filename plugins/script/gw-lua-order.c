/* Walking a table in an order that depends on its keys alone: numbers, texts by their bytes, false,
 * true, then objects. Lua's own order changes from one process to the next. */

#include "gw-lua-private.h"

#include <stdlib.h>
#include <string.h>

#define NO_ORDER "a table can be walked only if its keys are numbers, texts, booleans or objects"

typedef enum
{
  RANK_NUMBER,
  RANK_TEXT,
  RANK_BOOLEAN,
  RANK_OBJECT,
} Rank;

typedef struct
{
  Rank rank;
  gboolean is_float;
  double number;
  lua_Integer integer; /* also a text's length, a boolean or an object */
  const char *text;
  lua_Integer position; /* in the list being sorted */
} Key;

static gboolean
read_key (lua_State *L, int index, Key *key)
{
  size_t length;

  switch (lua_type (L, index))
    {
    case LUA_TNUMBER:
      *key = (Key){ RANK_NUMBER, !lua_isinteger (L, index), lua_tonumber (L, index),
                    lua_tointeger (L, index) };
      return TRUE;
    case LUA_TSTRING:
      *key = (Key){ RANK_TEXT, .text = lua_tolstring (L, index, &length) };
      key->integer = length;
      return TRUE;
    case LUA_TBOOLEAN:
      *key = (Key){ RANK_BOOLEAN, .integer = lua_toboolean (L, index) };
      return TRUE;
    case LUA_TLIGHTUSERDATA:
      *key = (Key){ RANK_OBJECT, .integer = GPOINTER_TO_UINT (lua_touserdata (L, index)) };
      return TRUE;
    default:
      return FALSE;
    }
}

static void
push_key (lua_State *L, const Key *key)
{
  if (key->rank == RANK_TEXT)
    lua_pushlstring (L, key->text, key->integer);
  else if (key->rank == RANK_BOOLEAN)
    lua_pushboolean (L, key->integer);
  else if (key->rank == RANK_OBJECT)
    lua_pushlightuserdata (L, GUINT_TO_POINTER (key->integer));
  else if (key->is_float)
    lua_pushnumber (L, key->number);
  else
    lua_pushinteger (L, key->integer);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* No two keys of a table tie. */
static int
compare_keys (const void *first, const void *second)
{
  const Key *a = first;
  const Key *b = second;
  int order = COMPARE (a->rank, b->rank);

  if (order == 0 && a->rank == RANK_TEXT)
    order = memcmp (a->text, b->text, MIN (a->integer, b->integer));
  if (order == 0)
    order = COMPARE (a->number, b->number);
  if (order == 0)
    order = COMPARE (a->is_float, b->is_float);
  return order != 0 ? order : COMPARE (a->integer, b->integer);
}

static gsize
get_cost (const Key *key)
{
  return 1 + (key->rank == RANK_TEXT ? key->integer / GW_LUA_BYTES_A_STEP : 0);
}

/* Replaces the list of keys on top. */
static void
sort_keys (lua_State *L, gsize count)
{
  Key *keys;

  /* Nothing can raise an error once this has room. */
  lua_createtable (L, count, 0);
  keys = g_new0 (Key, count);
  for (gsize i = 0; i < count; i++)
    {
      lua_rawgeti (L, -2, i + 1);
      read_key (L, -1, &keys[i]);
      keys[i].position = i + 1;
      lua_pop (L, 1);
    }
  qsort (keys, count, sizeof (Key), compare_keys);
  for (gsize i = 0; i < count; i++)
    {
      lua_rawgeti (L, -2, keys[i].position);
      lua_rawseti (L, -2, i + 1);
    }
  g_free (keys);
  lua_remove (L, -2);
}

gboolean
gw_lua_push_keys (lua_State *L, int table)
{
  gboolean complete = TRUE;
  gboolean is_list = TRUE;
  gsize count = 0;
  gsize cost = 0;
  Key key;

  table = lua_absindex (L, table);
  luaL_checkstack (L, 4, NULL);
  lua_newtable (L);
  for (lua_pushnil (L); lua_next (L, table); cost++)
    {
      lua_pop (L, 1);
      if (!read_key (L, -1, &key))
        {
          complete = FALSE;
          continue;
        }
      cost += get_cost (&key);
      lua_pushvalue (L, -1);
      lua_rawseti (L, -3, ++count);
      is_list = is_list && lua_isinteger (L, -1) && key.integer == (lua_Integer) count;
    }
  gw_lua_charge (L, cost);
  if (!is_list && count > 1)
    sort_keys (L, count);
  return complete;
}

int
gw_lua_next (lua_State *L)
{
  gboolean from_start = lua_isnoneornil (L, 2);
  gboolean ordered = TRUE;
  gboolean found = FALSE;
  gsize cost = 0;
  Key previous = { 0 };
  Key least = { 0 };
  Key key;

  luaL_checktype (L, 1, LUA_TTABLE);
  luaL_argcheck (L, from_start || read_key (L, 2, &previous), 2, NO_ORDER);

  for (lua_pushnil (L); lua_next (L, 1); lua_pop (L, 1))
    {
      gboolean known = read_key (L, -2, &key);

      ordered = ordered && known;
      cost += known ? get_cost (&key) : 1;
      if (known && (from_start || compare_keys (&key, &previous) > 0) &&
          (!found || compare_keys (&key, &least) < 0))
        {
          least = key;
          found = TRUE;
        }
    }
  if (found)
    push_key (L, &least);
  else
    lua_pushnil (L);
  gw_lua_charge (L, cost);
  luaL_argcheck (L, ordered, 1, NO_ORDER);

  if (!found)
    return 1;
  lua_pushvalue (L, -1);
  lua_rawget (L, 1);
  return 2;
}

/* Its upvalues are the table, its keys, and how many of them have been passed. */
static int
step_pairs (lua_State *L)
{
  lua_Integer passed = lua_tointeger (L, lua_upvalueindex (3));

  while (lua_rawgeti (L, lua_upvalueindex (2), ++passed) != LUA_TNIL)
    {
      lua_pushinteger (L, passed);
      lua_replace (L, lua_upvalueindex (3));
      lua_pushvalue (L, -1);
      if (lua_rawget (L, lua_upvalueindex (1)) != LUA_TNIL)
        return 2;
      lua_pop (L, 2);
    }
  return 1;
}

int
gw_lua_pairs (lua_State *L)
{
  luaL_checktype (L, 1, LUA_TTABLE);
  if (luaL_getmetafield (L, 1, "__pairs") != LUA_TNIL)
    {
      lua_pushvalue (L, 1);
      lua_call (L, 1, 3);
      return 3;
    }

  lua_pushvalue (L, 1);
  luaL_argcheck (L, gw_lua_push_keys (L, 1), 1, NO_ORDER);
  lua_pushinteger (L, 0);
  lua_pushcclosure (L, step_pairs, 3);
  lua_pushvalue (L, 1);
  lua_pushnil (L);
  return 3;
}
