/* Gridwit's values in Lua, and calls of its senses and effects. A point is a userdata that never
 * changes, and an object a light userdata that holds its number. */

#include "gw-lua-private.h"

#include <math.h>
#include <string.h>

#define POINT "point"
/* What a sense or an effect costs, whatever it does. */
#define CALL_STEPS 20

const GwPoint *
gw_lua_to_point (lua_State *L, int index)
{
  return luaL_testudata (L, index, POINT);
}

static GwPoint
check_point (lua_State *L, int index)
{
  return gw_lua_check_value (L, index, GW_TYPE_POINT, POINT).as.point;
}

static int
give_point (lua_State *L, double x, double y)
{
  gw_lua_push_point (L, (GwPoint){ x, y });
  return 1;
}

static int
index_point (lua_State *L)
{
  GwPoint point = check_point (L, 1);
  const char *field = luaL_checkstring (L, 2);

  if (!g_str_equal (field, "x") && !g_str_equal (field, "y"))
    return luaL_error (L, "a point has “x” and “y”, but no “%s”", field);
  gw_lua_push_value (L,
                     &(GwValue){ GW_TYPE_NUMBER, { .number = *field == 'x' ? point.x : point.y } });
  return 1;
}

static int
change_point (lua_State *L)
{
  return luaL_error (L, "a point cannot be changed; make another with point(x, y)");
}

static int
add_points (lua_State *L)
{
  GwPoint a = check_point (L, 1);
  GwPoint b = check_point (L, 2);

  return give_point (L, a.x + b.x, a.y + b.y);
}

static int
subtract_points (lua_State *L)
{
  GwPoint a = check_point (L, 1);
  GwPoint b = check_point (L, 2);

  return give_point (L, a.x - b.x, a.y - b.y);
}

static int
multiply_point (lua_State *L)
{
  gboolean number_first = lua_isnumber (L, 1);
  GwPoint point = check_point (L, number_first ? 2 : 1);
  double factor = luaL_checknumber (L, number_first ? 1 : 2);

  return give_point (L, point.x * factor, point.y * factor);
}

static int
divide_point (lua_State *L)
{
  GwPoint point = check_point (L, 1);
  double divisor = luaL_checknumber (L, 2);

  return give_point (L, point.x / divisor, point.y / divisor);
}

static int
negate_point (lua_State *L)
{
  GwPoint point = check_point (L, 1);

  return give_point (L, -point.x, -point.y);
}

static int
compare_points (lua_State *L)
{
  GwPoint a = check_point (L, 1);
  GwPoint b = check_point (L, 2);

  lua_pushboolean (L, a.x == b.x && a.y == b.y);
  return 1;
}

static int
describe_point (lua_State *L)
{
  GwPoint point = check_point (L, 1);
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];

  lua_pushfstring (L, "(%s, %s)", gw_format_number (x, point.x), gw_format_number (y, point.y));
  return 1;
}

void
gw_lua_push_point (lua_State *L, GwPoint point)
{
  static const luaL_Reg methods[] = {
    { "__index", index_point },       { "__newindex", change_point },
    { "__add", add_points },          { "__sub", subtract_points },
    { "__mul", multiply_point },      { "__div", divide_point },
    { "__unm", negate_point },        { "__eq", compare_points },
    { "__tostring", describe_point }, { NULL },
  };

  *(GwPoint *) lua_newuserdatauv (L, sizeof point, 0) = point;
  if (luaL_newmetatable (L, POINT))
    luaL_setfuncs (L, methods, 0);
  lua_setmetatable (L, -2);
}

void
gw_lua_push_value (lua_State *L, const GwValue *value)
{
  if (value->type == GW_TYPE_BOOLEAN)
    lua_pushboolean (L, value->as.boolean);
  /* Larger integers would wrap round when two are multiplied. */
  else if (value->type == GW_TYPE_NUMBER && fabs (value->as.number) <= G_MAXINT32 &&
           floor (value->as.number) == value->as.number)
    lua_pushinteger (L, (lua_Integer) value->as.number);
  else if (value->type == GW_TYPE_NUMBER)
    lua_pushnumber (L, value->as.number);
  else if (value->type == GW_TYPE_STRING)
    lua_pushstring (L, value->as.string);
  else if (value->type == GW_TYPE_POINT)
    gw_lua_push_point (L, value->as.point);
  else if (value->type == GW_TYPE_OBJECT && value->as.object != 0)
    lua_pushlightuserdata (L, GUINT_TO_POINTER (value->as.object));
  else
    lua_pushnil (L);
}

static GwValue
ask (lua_State *L, const GwFunction *function, const GwValue *arguments)
{
  const GwFrame *frame = gw_lua_get_frame (L);
  GwValue result = gw_value_zero (function->result);

  gw_lua_charge (L, CALL_STEPS);
  if (frame != NULL)
    gw_function_call (function, frame, arguments, &result);
  /* It may have run other scripts. */
  gw_lua_charge (L, 0);
  return result;
}

static GwValue
convert (lua_State *L, const GwFunction *sense, GwValue value)
{
  GwValue arguments[GW_MAX_ARGUMENTS] = { value };

  return sense != NULL ? ask (L, sense, arguments) : value;
}

static GwValue
read_text (lua_State *L, int index, const char *what)
{
  size_t length;
  const char *text = lua_tolstring (L, index, &length);

  /* The context keeps it for good. */
  gw_lua_charge (L, length);
  if (!g_utf8_validate_len (text, length, NULL))
    luaL_error (L, "“%s” must be UTF-8 text", what);
  return gw_value_string (gw_context_intern (gw_lua_from_state (L)->context, text));
}

static GwValue
read_coordinates (lua_State *L, int table)
{
  gboolean has_x = lua_getfield (L, table, "x") == LUA_TNUMBER;
  gboolean has_y = lua_getfield (L, table, "y") == LUA_TNUMBER;
  GwPoint point = { lua_tonumber (L, -2), lua_tonumber (L, -1) };

  lua_pop (L, 2);
  return has_x && has_y ? gw_value_point (point) : gw_value_zero (GW_TYPE_NONE);
}

static GwValue
read_value (lua_State *L, int index, const char *what)
{
  switch (lua_type (L, index))
    {
    case LUA_TNONE:
    case LUA_TNIL:
    case LUA_TLIGHTUSERDATA:
      return gw_value_object (GPOINTER_TO_UINT (lua_touserdata (L, index)));
    case LUA_TBOOLEAN:
      return gw_value_boolean (lua_toboolean (L, index));
    case LUA_TNUMBER:
      return gw_value_number (lua_tonumber (L, index));
    case LUA_TSTRING:
      return read_text (L, index, what);
    case LUA_TTABLE:
      return read_coordinates (L, index);
    default:
      return gw_lua_to_point (L, index) != NULL ? gw_value_point (*gw_lua_to_point (L, index))
                                                : gw_value_zero (GW_TYPE_NONE);
    }
}

GwValue
gw_lua_check_value (lua_State *L, int index, GwType type, const char *what)
{
  const GwScope *scope = gw_lua_from_state (L)->scope;
  GwValue value = read_value (L, lua_absindex (L, index), what);
  GwType given = lua_isnoneornil (L, index) ? GW_TYPE_NONE : value.type;

  if (value.type == GW_TYPE_STRING && (type == GW_TYPE_OBJECT || type == GW_TYPE_POINT))
    value = convert (L, gw_scope_get_finder (scope), value);
  if (value.type == GW_TYPE_OBJECT && type == GW_TYPE_POINT)
    value = convert (L, gw_scope_get_locator (scope), value);

  if (value.type != type)
    luaL_error (L, "“%s” must be %s, not %s", what, gw_type_describe (type),
                given != GW_TYPE_NONE ? gw_type_describe (given)
                : lua_isnoneornil (L, index)
                    ? "nil"
                    : lua_pushfstring (L, "a %s", luaL_typename (L, index)));
  return value;
}

static GwValue
check_argument (lua_State *L, int index, const GwParameter *parameter)
{
  int given = lua_type (L, index);
  gboolean is_object = given == LUA_TNIL || given == LUA_TLIGHTUSERDATA || given == LUA_TSTRING;

  if (parameter->type == GW_TYPE_DATA)
    return (GwValue){ GW_TYPE_DATA, .as.data = gw_lua_hold_data (L, index) };
  return gw_lua_check_value (
      L, index, parameter->takes == GW_TAKES_PLACE && is_object ? GW_TYPE_OBJECT : parameter->type,
      parameter->name);
}

void
gw_lua_check_arguments (lua_State *L, const GwFunction *function, GwValue *arguments)
{
  int count = lua_gettop (L);
  int i = 0;

  memset (arguments, 0, GW_MAX_ARGUMENTS * sizeof (GwValue));
  for (; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    {
      const GwParameter *parameter = &function->parameters[i];
      gboolean may_be_nobody =
          parameter->type == GW_TYPE_OBJECT || parameter->type == GW_TYPE_POINT;

      if (i >= count && !parameter->optional)
        luaL_error (L, "“%s” needs its argument “%s”", function->name, parameter->name);
      if (i < count && (may_be_nobody || !parameter->optional || !lua_isnil (L, i + 1)))
        arguments[i] = check_argument (L, i + 1, parameter);
    }
  if (count > i)
    luaL_error (L, "too many arguments for “%s”, which takes %d", function->name, i);
}

static void
note_answer (lua_State *L, const GwFunction *sense, GwValue value)
{
  lua_Debug caller;

  if (lua_getstack (L, 1, &caller) && lua_getinfo (L, "S", &caller) &&
      g_str_equal (caller.what, "main"))
    g_array_append_vals (gw_lua_from_state (L)->answers, &(GwLuaAnswer){ sense, value }, 1);
}

static int
call_function (lua_State *L)
{
  const GwFunction *function = lua_touserdata (L, lua_upvalueindex (1));
  lua_CFunction action_handler = gw_lua_from_state (L)->action_handler;
  GwValue arguments[GW_MAX_ARGUMENTS];
  GwValue result = gw_value_zero (function->result);

  if (function->kind == GW_FUNCTION_ACTION && action_handler != NULL)
    return action_handler (L);
  if (function->kind == GW_FUNCTION_ACTION)
    return luaL_error (L, "“%s” is an action, which takes time; it cannot be called here",
                       function->name);

  gw_lua_check_arguments (L, function, arguments);
  if (function->kind == GW_FUNCTION_SENSE || gw_lua_may_act (L, function->name))
    result = ask (L, function, arguments);
  if (G_UNLIKELY (gw_lua_from_state (L)->answers != NULL) && function->kind == GW_FUNCTION_SENSE)
    note_answer (L, function, result);
  gw_lua_push_value (L, &result);
  return 1;
}

void
gw_lua_push_function (lua_State *L, const GwFunction *function)
{
  lua_pushlightuserdata (L, (gpointer) function);
  lua_pushcclosure (L, call_function, 1);
}
