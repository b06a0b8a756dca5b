/* What a name means: a script's own global, a constant, one of the agent's variables, a part of the
 * standard library, or a sense or an effect, in that order. */

#include "gw-lua-private.h"

#define SPELLING_STEPS 1000

/* Each is opened on first use, which keeps a state small. */
static const luaL_Reg libraries[] = {
  { "coroutine", gw_lua_open_coroutine },
  { "math", gw_lua_open_math },
  { "table", gw_lua_open_table },
  { "utf8", gw_lua_open_utf8 },
};

static const char *const withheld[] = { "collectgarbage", "debug",    "dofile", "io",
                                        "load",           "loadfile", "os",     "package",
                                        "rawlen",         "require",  "warn",   NULL };

static GwAgent *
get_agent (lua_State *L)
{
  const GwFrame *frame = gw_lua_get_frame (L);

  return frame != NULL ? frame->agent : NULL;
}

static const GwValue *
find_variable (lua_State *L, const char *name)
{
  return get_agent (L) != NULL ? gw_agent_get_variable (get_agent (L), name) : NULL;
}

static const GwFunction *
find_function (const GwScope *scope, const char *name)
{
  const GwFunction *find = gw_scope_get_finder (scope);

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    if (g_str_equal (gw_scope_get_function (scope, i)->name, name))
      return gw_scope_get_function (scope, i);
  return find != NULL && g_str_equal (find->name, name) ? find : NULL;
}

static void
make_builtin (lua_State *L, const char *name)
{
  const GwFunction *function;

  for (guint i = 0; i < G_N_ELEMENTS (libraries); i++)
    if (g_str_equal (name, libraries[i].name))
      {
        lua_pushcfunction (L, libraries[i].func);
        lua_call (L, 0, 1);
        return;
      }

  function = find_function (gw_lua_from_state (L)->scope, name);
  if (function != NULL)
    gw_lua_push_function (L, function);
  else
    lua_pushnil (L);
}

int
gw_lua_push_builtin (lua_State *L, const char *name)
{
  int builtins = gw_lua_push_table (L, GW_LUA_BUILTINS);

  if (lua_getfield (L, builtins, name) == LUA_TNIL)
    {
      lua_pop (L, 1);
      make_builtin (L, name);
      lua_pushvalue (L, -1);
      lua_setfield (L, builtins, name);
    }
  lua_remove (L, builtins);
  return lua_type (L, -1);
}

static guint
offer_keys (lua_State *L, GwLuaTable which, GwSpelling *spelling)
{
  int table = gw_lua_push_table (L, which);
  guint count = 0;

  for (lua_pushnil (L); lua_next (L, table); lua_pop (L, 1), count++)
    gw_spelling_offer (spelling, lua_tostring (L, -2));
  lua_pop (L, 1);
  return count;
}

static int
raise_unknown (lua_State *L, const char *name)
{
  const GwScope *scope = gw_lua_from_state (L)->scope;
  const GwAgent *agent = get_agent (L);
  GwSpelling spelling = { name };

  if (g_strv_contains (withheld, name))
    return luaL_error (L, "“%s” is not available to scripts", name);

  gw_lua_charge (L, SPELLING_STEPS + 10 * offer_keys (L, GW_LUA_DECLARED, &spelling));
  offer_keys (L, GW_LUA_BUILTINS, &spelling);
  for (guint i = 0; i < G_N_ELEMENTS (libraries); i++)
    gw_spelling_offer (&spelling, libraries[i].name);
  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    gw_spelling_offer (&spelling, gw_scope_get_function (scope, i)->name);
  if (gw_scope_get_finder (scope) != NULL)
    gw_spelling_offer (&spelling, gw_scope_get_finder (scope)->name);
  for (gsize i = 0; agent != NULL && i < gw_agent_get_n_variables (agent); i++)
    gw_spelling_offer (&spelling, gw_agent_get_variable_name (agent, i));
  return gw_lua_raise (L, gw_spelling_explain (&spelling, "there is no “%s”", name));
}

/* Both metamethods have the table GW_LUA_DECLARED as their upvalue. */
static int
read_global (lua_State *L)
{
  const GwValue *variable;
  const char *name;

  if (lua_type (L, 2) != LUA_TSTRING)
    return 0;

  name = lua_tostring (L, 2);
  lua_pushvalue (L, 2);
  if (lua_rawget (L, lua_upvalueindex (1)) != LUA_TNIL)
    lua_getfield (L, gw_lua_push_table (L, GW_LUA_CONSTANTS), name);
  else if ((variable = find_variable (L, name)) != NULL)
    gw_lua_push_value (L, variable);
  else if (gw_lua_push_builtin (L, name) == LUA_TNIL && !g_str_equal (name, "nobody") &&
           !gw_lua_from_state (L)->is_session)
    return raise_unknown (L, name);
  return 1;
}

static void
assign_variable (lua_State *L, const char *name, GwType type)
{
  GwValue value = gw_lua_check_value (L, 3, type, name);
  GError *error = NULL;

  if (gw_lua_may_act (L, name) && !gw_agent_set_variable (get_agent (L), name, &value, &error))
    {
      char *message = g_strdup (error->message);

      g_error_free (error);
      gw_lua_raise (L, message);
    }
}

gboolean
gw_lua_is_constant (lua_State *L, const char *name)
{
  gboolean is_constant =
      lua_getfield (L, gw_lua_push_table (L, GW_LUA_DECLARED), name) != LUA_TNIL &&
      !lua_toboolean (L, -1);

  lua_pop (L, 2);
  return is_constant;
}

void
gw_lua_check_writable (lua_State *L, const char *name)
{
  if (gw_lua_is_constant (L, name))
    luaL_error (L, "“%s” cannot be changed", name);
}

static int
write_global (lua_State *L)
{
  const GwValue *variable;
  const char *name;
  gboolean declared;

  if (lua_type (L, 2) != LUA_TSTRING)
    return luaL_error (L, "a global’s name must be a text");

  name = lua_tostring (L, 2);
  lua_pushvalue (L, 2);
  declared = lua_rawget (L, lua_upvalueindex (1)) != LUA_TNIL;
  if (declared)
    gw_lua_check_writable (L, name);

  lua_settop (L, 3);
  if (!declared && (variable = find_variable (L, name)) != NULL)
    assign_variable (L, name, variable->type);
  else
    gw_lua_set_own_global (L, name);
  return 0;
}

/* Pops a table, and then a value into a field of it. */
static void
store (lua_State *L, const char *name)
{
  lua_pushstring (L, name);
  lua_rotate (L, -3, -1);
  lua_rawset (L, -3);
  lua_pop (L, 1);
}

static void
declare (lua_State *L, const char *name, gboolean writable)
{
  lua_pushboolean (L, writable);
  gw_lua_push_table (L, GW_LUA_DECLARED);
  store (L, name);
}

void
gw_lua_set_own_global (lua_State *L, const char *name)
{
  lua_pushglobaltable (L);
  store (L, name);
  declare (L, name, TRUE);
}

void
gw_lua_set_constant (lua_State *L, const char *name)
{
  gw_lua_push_table (L, GW_LUA_CONSTANTS);
  store (L, name);
  lua_pushnil (L);
  lua_pushglobaltable (L);
  store (L, name);
  declare (L, name, FALSE);
}

int
gw_lua_push_own_global (lua_State *L, const char *name)
{
  lua_pushglobaltable (L);
  lua_pushstring (L, name);
  lua_rawget (L, -2);
  lua_remove (L, -2);
  return lua_type (L, -1);
}

void
gw_lua_open_globals (lua_State *L)
{
  static const luaL_Reg methods[] = {
    { "__index", read_global },
    { "__newindex", write_global },
    { NULL },
  };
  int builtins = gw_lua_push_table (L, GW_LUA_BUILTINS);
  int base;

  gw_lua_open_base (L);
  base = lua_gettop (L);
  for (lua_pushnil (L); lua_next (L, base);)
    lua_setfield (L, builtins, lua_tostring (L, -2));
  gw_lua_open_string (L);
  lua_setfield (L, builtins, "string");

  lua_pushglobaltable (L);
  lua_createtable (L, 0, 3);
  gw_lua_push_table (L, GW_LUA_DECLARED);
  luaL_setfuncs (L, methods, 1);
  lua_pushboolean (L, FALSE);
  lua_setfield (L, -2, "__metatable");
  lua_setmetatable (L, -2);
  lua_setfield (L, builtins, "_G");

  lua_settop (L, builtins - 1);
  lua_gc (L, LUA_GCCOLLECT);
}
