/* The table library, paying a step for each item, and with a stable sort. */

#include "gw-lua-private.h"

#include <lualib.h>

static lua_Integer
check_list (lua_State *L)
{
  luaL_checktype (L, 1, LUA_TTABLE);
  return gw_lua_length (L, 1);
}

/* How many items there are from `first` to `last`, or else more than can be paid for. */
static int
count_range (lua_Integer first, lua_Integer last)
{
  return first <= last ? MIN ((guint64) last - (guint64) first, G_MAXINT32 / 2) + 1 : 0;
}

/* A metamethod can make any of these slow, so each is paid for as it is read. */
static void
push_item (lua_State *L, int table, lua_Integer position)
{
  gw_lua_charge (L, 1);
  lua_geti (L, table, position);
}

static void
copy_items (lua_State *L, int from, lua_Integer first, lua_Integer last, int to, lua_Integer place)
{
  lua_Integer count = count_range (first, last);
  gboolean backwards = place > first && place <= last;

  for (lua_Integer i = 0; i < count; i++)
    {
      lua_Integer offset = backwards ? count - 1 - i : i;

      push_item (L, from, first + offset);
      lua_seti (L, to, (guint64) place + offset);
    }
}

static int
insert (lua_State *L)
{
  lua_Integer length = check_list (L);
  lua_Integer place;

  luaL_argcheck (L, length < LUA_MAXINTEGER, 1, "list too long");
  if (lua_gettop (L) != 2 && lua_gettop (L) != 3)
    return luaL_error (L, "wrong number of arguments to 'insert'");
  place = lua_gettop (L) == 3 ? luaL_checkinteger (L, 2) : length + 1;
  luaL_argcheck (L, place >= 1 && place <= length + 1, 2, "position out of bounds");

  copy_items (L, 1, place, length, 1, (guint64) place + 1);
  lua_seti (L, 1, place);
  return 0;
}

static int
remove_item (lua_State *L)
{
  lua_Integer length = check_list (L);
  lua_Integer place = luaL_optinteger (L, 2, length);

  luaL_argcheck (L, place == length || (place >= 1 && place - 1 <= length), 2,
                 "position out of bounds");
  lua_geti (L, 1, place);
  if (place < length)
    copy_items (L, 1, place + 1, length, 1, place);
  lua_pushnil (L);
  lua_seti (L, 1, MAX (place, length));
  return 1;
}

static int
move (lua_State *L)
{
  int target = lua_isnoneornil (L, 5) ? 1 : 5;
  lua_Integer first = luaL_checkinteger (L, 2);
  lua_Integer last = luaL_checkinteger (L, 3);
  lua_Integer place = luaL_checkinteger (L, 4);

  luaL_checktype (L, 1, LUA_TTABLE);
  luaL_checktype (L, target, LUA_TTABLE);
  luaL_argcheck (L, place <= LUA_MAXINTEGER - MAX (count_range (first, last) - 1, 0), 4,
                 "destination wrap around");
  copy_items (L, 1, first, last, target, place);
  lua_pushvalue (L, target);
  return 1;
}

static int
concatenate (lua_State *L)
{
  lua_Integer last = luaL_optinteger (L, 4, check_list (L));
  lua_Integer first = luaL_optinteger (L, 3, 1);
  lua_Integer count = count_range (first, last);
  size_t separator_length;
  const char *separator = luaL_optlstring (L, 2, "", &separator_length);
  luaL_Buffer text;

  luaL_buffinit (L, &text);
  for (lua_Integer i = 0; i < count; i++)
    {
      if (i > 0)
        luaL_addlstring (&text, separator, separator_length);
      push_item (L, 1, first + i);
      if (!lua_isstring (L, -1))
        return luaL_error (L, "invalid value (%s) at index %I in table for 'concat'",
                           luaL_typename (L, -1), first + i);
      luaL_addvalue (&text);
      if (luaL_bufflen (&text) > GW_LUA_MAX_TEXT)
        return gw_lua_stop (L, GW_LUA_TEXT_TOO_LONG);
    }
  luaL_pushresult (&text);
  return 1;
}

static int
unpack (lua_State *L)
{
  lua_Integer last = luaL_optinteger (L, 3, check_list (L));
  lua_Integer first = luaL_optinteger (L, 2, 1);
  int count = count_range (first, last);

  luaL_checkstack (L, count, "too many results to unpack");
  for (int i = 0; i < count; i++)
    push_item (L, 1, first + i);
  return count;
}

/* Whether the value on top goes before the one under it. The second argument decides. */
static gboolean
top_goes_first (lua_State *L)
{
  gboolean first;

  if (lua_isnil (L, 2))
    return lua_compare (L, -1, -2, LUA_OPLT);

  lua_pushvalue (L, 2);
  lua_pushvalue (L, -2);
  lua_pushvalue (L, -4);
  lua_call (L, 2, 1);
  first = lua_toboolean (L, -1);
  lua_pop (L, 1);
  return first;
}

/* Merges the runs that start at `left` and `middle`, up to `end`, into the other table. */
static void
merge (lua_State *L, int from, int to, lua_Integer left, lua_Integer middle, lua_Integer end)
{
  lua_Integer right = middle;

  for (lua_Integer place = left; place < end; place++)
    {
      gboolean take_right = left == middle;

      gw_lua_charge (L, 1);
      if (left < middle && right < end)
        {
          lua_rawgeti (L, from, left);
          lua_rawgeti (L, from, right);
          take_right = top_goes_first (L);
          lua_pop (L, 2);
        }
      lua_rawgeti (L, from, take_right ? right++ : left++);
      lua_rawseti (L, to, place);
    }
}

static int
sort (lua_State *L)
{
  lua_Integer length = check_list (L);
  int from = 3;
  int to = 4;

  if (!lua_isnoneornil (L, 2))
    luaL_checktype (L, 2, LUA_TFUNCTION);
  lua_settop (L, 2);
  lua_newtable (L);
  lua_newtable (L);
  copy_items (L, 1, 1, length, from, 1);

  for (lua_Integer run = 1; run < length; run *= 2)
    {
      int merged = to;

      for (lua_Integer left = 1; left <= length; left += 2 * run)
        merge (L, from, to, left, MIN (left + run, length + 1), MIN (left + 2 * run, length + 1));
      to = from;
      from = merged;
    }
  copy_items (L, from, 1, length, 1, 1);
  return 0;
}

int
gw_lua_open_table (lua_State *L)
{
  static const char *const kept[] = { "pack", NULL };
  static const luaL_Reg own[] = {
    { "concat", concatenate }, { "insert", insert }, { "move", move }, { "remove", remove_item },
    { "sort", sort },          { "unpack", unpack }, { NULL },
  };

  luaopen_table (L);
  gw_lua_keep_fields (L, kept);
  luaL_setfuncs (L, own, 0);
  return 1;
}
