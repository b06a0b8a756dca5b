/* The math library, on the core's repeatable functions and the agent's chance. */

#include "gw-lua-private.h"

#include <lualib.h>
#include <math.h>

static double
arc_sine (double x)
{
  return gw_atan2 (x, sqrt ((1 - x) * (1 + x)));
}

static double
arc_cosine (double x)
{
  return gw_atan2 (sqrt ((1 - x) * (1 + x)), x);
}

#define DEFINE_UNARY(name, function)                                                               \
  static int name (lua_State *L)                                                                   \
  {                                                                                                \
    lua_pushnumber (L, function (luaL_checknumber (L, 1)));                                        \
    return 1;                                                                                      \
  }

DEFINE_UNARY (call_sin, gw_sin)
DEFINE_UNARY (call_cos, gw_cos)
DEFINE_UNARY (call_tan, gw_tan)
DEFINE_UNARY (call_asin, arc_sine)
DEFINE_UNARY (call_acos, arc_cosine)
DEFINE_UNARY (call_exp, gw_exp)

static int
call_atan (lua_State *L)
{
  lua_pushnumber (L, gw_atan2 (luaL_checknumber (L, 1), luaL_optnumber (L, 2, 1)));
  return 1;
}

static int
call_log (lua_State *L)
{
  double x = luaL_checknumber (L, 1);
  double result = gw_log (x);

  if (!lua_isnoneornil (L, 2))
    {
      double base = luaL_checknumber (L, 2);

      result /= gw_log (base);
      /* So that the logarithm of 1000 to base 10 is not a hair under 3. */
      if (gw_pow (base, round (result)) == x)
        result = round (result);
    }
  lua_pushnumber (L, result);
  return 1;
}

/* From 0 to `most`, both included. */
static guint64
draw_up_to (GwRandom *random, guint64 most)
{
  guint64 mask = most;
  guint64 drawn;

  for (guint shift = 1; shift < 64; shift *= 2)
    mask |= mask >> shift;
  do
    drawn = gw_random_next (random) & mask;
  while (drawn > most);
  return drawn;
}

static int
call_random (lua_State *L)
{
  int count = lua_gettop (L);
  lua_Integer low = count == 2 ? luaL_checkinteger (L, 1) : 1;
  lua_Integer high = count > 0 ? luaL_checkinteger (L, count) : 1;
  GwRandom spare = { 0 };
  GwRandom *random = &spare;

  luaL_argcheck (L, count <= 2, 3, "wrong number of arguments");
  if (count == 1 && high == 0)
    {
      low = LUA_MININTEGER;
      high = LUA_MAXINTEGER;
    }
  luaL_argcheck (L, low <= high, count, "interval is empty");

  if (gw_lua_may_act (L, "math.random"))
    random = gw_agent_get_random (gw_lua_get_frame (L)->agent);
  if (count == 0)
    lua_pushnumber (L, gw_random_fraction (random));
  else
    lua_pushinteger (L, (guint64) low + draw_up_to (random, (guint64) high - (guint64) low));
  return 1;
}

static int
call_randomseed (lua_State *L)
{
  return luaL_error (L, "“math.randomseed” is not available: the world’s seed decides chance");
}

int
gw_lua_open_math (lua_State *L)
{
  /* These are exact. */
  static const char *const kept[] = { "abs",  "ceil", "deg",        "floor", "fmod",
                                      "huge", "max",  "maxinteger", "min",   "mininteger",
                                      "modf", "pi",   "rad",        "sqrt",  "tointeger",
                                      "type", "ult",  NULL };
  static const luaL_Reg own[] = {
    { "acos", call_acos },
    { "asin", call_asin },
    { "atan", call_atan },
    { "cos", call_cos },
    { "exp", call_exp },
    { "log", call_log },
    { "sin", call_sin },
    { "random", call_random },
    { "randomseed", call_randomseed },
    { "tan", call_tan },
    { NULL },
  };

  luaopen_math (L);
  gw_lua_keep_fields (L, kept);
  luaL_setfuncs (L, own, 0);
  return 1;
}
