/* The string and utf8 libraries, paying for their work. Making a text is paid for as it is
 * allocated. */

#include "gw-lua-private.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

/* Reading a text by characters is slower than copying it. */
#define BYTES_READ_A_STEP 16

static int
call_original (lua_State *L)
{
  return lua_tocfunction (L, lua_upvalueindex (1)) (L);
}

static int
pay_for_results (lua_State *L)
{
  int count = call_original (L);

  gw_lua_charge (L, count);
  return count;
}

static int
pay_for_reading (lua_State *L)
{
  size_t length;

  luaL_checklstring (L, 1, &length);
  gw_lua_charge (L, length / BYTES_READ_A_STEP);
  return pay_for_results (L);
}

static int
repeat (lua_State *L)
{
  size_t length;
  size_t separator_length;
  lua_Integer count = luaL_checkinteger (L, 2);

  luaL_checklstring (L, 1, &length);
  luaL_optlstring (L, 3, "", &separator_length);
  if (count > 0 &&
      (double) count * (length + separator_length) - separator_length > GW_LUA_MAX_TEXT)
    return gw_lua_stop (L, GW_LUA_TEXT_TOO_LONG);
  gw_lua_charge (L, MAX (count, 0) / BYTES_READ_A_STEP);
  return call_original (L);
}

/* Keeps addresses, and the sign of a NaN, out of what Lua's own is given. */
static int
format (lua_State *L)
{
  size_t length;
  const char *at = luaL_checklstring (L, 1, &length);
  const char *end = at + length;
  int argument = 1;

  gw_lua_charge (L, length);
  while (at < end && (at = memchr (at, '%', end - at)) != NULL)
    {
      char conversion;

      at += 1 + strspn (at + 1, "-+ #.0123456789");
      conversion = *at++;
      if (conversion == '%' || ++argument > lua_gettop (L))
        continue;
      if (conversion == 'p')
        return luaL_error (L, "“%%p” is not available: addresses are not repeatable");

      if (conversion == 's')
        gw_lua_push_as_text (L, argument, NULL);
      else if (lua_type (L, argument) == LUA_TNUMBER && isnan (lua_tonumber (L, argument)))
        lua_pushnumber (L, NAN);
      else
        continue;
      lua_replace (L, argument);
    }
  return call_original (L);
}

/* Puts `wrapper` in place of a function of the table on top. */
static void
wrap (lua_State *L, const char *name, lua_CFunction wrapper)
{
  lua_getfield (L, -1, name);
  lua_pushcclosure (L, wrapper, 1);
  lua_setfield (L, -2, name);
}

int
gw_lua_open_string (lua_State *L)
{
  static const char *const kept[] = { "byte", "char",    "format", "len",   "lower",
                                      "rep",  "reverse", "sub",    "upper", NULL };

  luaopen_string (L);
  gw_lua_keep_fields (L, kept);
  wrap (L, "byte", pay_for_results);
  wrap (L, "format", format);
  wrap (L, "rep", repeat);
  gw_lua_add_searches (L);

  /* Methods of texts come from here too. */
  lua_pushliteral (L, "");
  lua_getmetatable (L, -1);
  lua_pushvalue (L, -3);
  lua_setfield (L, -2, "__index");
  lua_pop (L, 2);
  return 1;
}

int
gw_lua_open_utf8 (lua_State *L)
{
  static const char *const kept[] = { "char", "charpattern", "codepoint", "codes",
                                      "len",  "offset",      NULL };

  luaopen_utf8 (L);
  gw_lua_keep_fields (L, kept);
  wrap (L, "codepoint", pay_for_results);
  wrap (L, "len", pay_for_reading);
  wrap (L, "offset", pay_for_reading);
  return 1;
}
