/* The basic functions, and coroutines. */

#include "gw-lua-private.h"

#include <lualib.h>
#include <math.h>

static const struct
{
  const char *name;
  const char *refusal;
} refused_metamethods[] = {
  { "__gc", "“__gc” is not available: the time of a collection is not repeatable" },
  { "__mode", "“__mode” is not available: what a weak table holds is not repeatable" },
  { "__pow", "“__pow” is not available: ^ works on numbers only" },
};

const char *
gw_lua_refuse_metamethod (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (refused_metamethods); i++)
    if (g_str_equal (name, refused_metamethods[i].name))
      return refused_metamethods[i].refusal;
  return NULL;
}

void
gw_lua_check_metatable (lua_State *L, int index)
{
  index = lua_absindex (L, index);
  for (guint i = 0; i < G_N_ELEMENTS (refused_metamethods); i++)
    {
      lua_pushstring (L, refused_metamethods[i].name);
      if (lua_rawget (L, index) != LUA_TNIL)
        luaL_error (L, "%s", refused_metamethods[i].refusal);
      lua_pop (L, 1);
    }
}

static int
set_metatable (lua_State *L)
{
  luaL_checktype (L, 1, LUA_TTABLE);
  luaL_argexpected (L, lua_isnil (L, 2) || lua_istable (L, 2), 2, "nil or table");
  if (luaL_getmetafield (L, 1, "__metatable") != LUA_TNIL)
    return luaL_error (L, "cannot change a protected metatable");
  if (lua_istable (L, 2))
    gw_lua_check_metatable (L, 2);
  lua_settop (L, 2);
  lua_setmetatable (L, 1);
  return 1;
}

/* Those of other types belong to the sandbox. */
static int
get_metatable (lua_State *L)
{
  if (!lua_istable (L, 1) || !lua_getmetatable (L, 1))
    lua_pushnil (L);
  else
    luaL_getmetafield (L, 1, "__metatable");
  return 1;
}

const char *
gw_lua_push_as_text (lua_State *L, int index, size_t *length)
{
  int type = lua_type (L, index);

  if (luaL_callmeta (L, index, "__tostring"))
    {
      if (!lua_isstring (L, -1))
        luaL_error (L, "'__tostring' must return a string");
    }
  else if (type == LUA_TNUMBER && isnan (lua_tonumber (L, index)))
    lua_pushliteral (L, "nan");
  else if (type == LUA_TLIGHTUSERDATA)
    lua_pushfstring (L, "#%I", (lua_Integer) GPOINTER_TO_UINT (lua_touserdata (L, index)));
  else if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD)
    lua_pushstring (L, lua_typename (L, type));
  else
    luaL_tolstring (L, index, NULL);
  return lua_tolstring (L, -1, length);
}

static int
to_string (lua_State *L)
{
  luaL_checkany (L, 1);
  gw_lua_push_as_text (L, 1, NULL);
  return 1;
}

static int
get_type (lua_State *L)
{
  luaL_checkany (L, 1);
  if (gw_lua_to_point (L, 1) != NULL)
    lua_pushliteral (L, "point");
  else
    lua_pushstring (L, lua_islightuserdata (L, 1) ? "object" : luaL_typename (L, 1));
  return 1;
}

static void
log_at_line (lua_State *L, const char *text, gsize length)
{
  const GwLua *lua = gw_lua_from_state (L);
  guint line = 0;
  const GwLuaChunk *chunk = gw_lua_find_place (L, &line);
  GwDocument *document = chunk != NULL ? gw_context_open (lua->context, chunk->path, NULL) : NULL;
  g_autofree char *valid = g_utf8_make_valid (text, length);

  if (document != NULL && gw_document_is_text (document))
    gw_instance_log (lua->frame->instance, gw_document_get_line_node (document, line), valid);
}

/* The text is made even if no tool listens, so that listening changes no count of steps. */
static int
print (lua_State *L)
{
  const GwLua *lua = gw_lua_from_state (L);
  int count = lua_gettop (L);
  luaL_Buffer text;

  gw_lua_charge (L, count);
  luaL_buffinit (L, &text);
  for (int i = 1; i <= count && luaL_bufflen (&text) <= GW_LUA_MAX_TEXT; i++)
    {
      luaL_addstring (&text, i > 1 ? "\t" : "");
      gw_lua_push_as_text (L, i, NULL);
      luaL_addvalue (&text);
    }
  gw_lua_charge (L, luaL_bufflen (&text) / GW_LUA_BYTES_A_STEP);

  /* A session's code has no file of its own. */
  if (lua->mode != GW_LUA_REPLAY && !lua->is_session && lua->frame != NULL &&
      lua->frame->instance != NULL && gw_instance_is_logging (lua->frame->instance))
    log_at_line (L, luaL_buffaddr (&text), luaL_bufflen (&text));
  return 0;
}

/* The stack holds the handler, true, and then the results or the error. */
static int
finish_xpcall (lua_State *L, int status, lua_KContext unused)
{
  if (status == LUA_OK || status == LUA_YIELD)
    return lua_gettop (L) - 1;

  lua_pushboolean (L, FALSE);
  lua_pushvalue (L, 1);
  lua_pushvalue (L, -3);
  lua_pcall (L, 1, 1, 0);
  return 2;
}

/* Lua's own calls the handler where the error arose, which for a spent budget is beyond the count
 * of steps. */
static int
call_with_handler (lua_State *L)
{
  int n_arguments = lua_gettop (L) - 2;

  luaL_checktype (L, 2, LUA_TFUNCTION);
  lua_pushvalue (L, 2);
  lua_remove (L, 2);
  lua_pushboolean (L, TRUE);
  lua_rotate (L, 1, 2);
  return finish_xpcall (L, lua_pcallk (L, n_arguments, LUA_MULTRET, 0, 0, finish_xpcall), 0);
}

void
gw_lua_keep_fields (lua_State *L, const char *const *names)
{
  lua_newtable (L);
  for (; *names != NULL; names++)
    {
      lua_getfield (L, -2, *names);
      lua_setfield (L, -2, *names);
    }
  lua_remove (L, -2);
}

int
gw_lua_open_base (lua_State *L)
{
  static const char *const kept[] = { "assert",   "error",    "ipairs", "pcall",
                                      "rawequal", "rawget",   "rawset", "select",
                                      "tonumber", "_VERSION", NULL };
  static const luaL_Reg own[] = {
    { "getmetatable", get_metatable },
    { "next", gw_lua_next },
    { "pairs", gw_lua_pairs },
    { "print", print },
    { "setmetatable", set_metatable },
    { "tostring", to_string },
    { "type", get_type },
    { "xpcall", call_with_handler },
    { NULL },
  };

  /* Lua's opens into the globals, which are then replaced. */
  lua_pushcfunction (L, luaopen_base);
  lua_call (L, 0, 1);
  lua_newtable (L);
  lua_rawseti (L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

  gw_lua_keep_fields (L, kept);
  luaL_setfuncs (L, own, 0);
  return 1;
}

/* Its upvalue is Lua's own resume. */
static int
resume (lua_State *L)
{
  GwLua *lua = gw_lua_from_state (L);
  lua_State *thread = lua_tothread (L, 1);
  int status;

  luaL_argexpected (L, thread != NULL, 1, "coroutine");
  /* A thread counts its instructions afresh, and may end before they are first looked at. */
  gw_lua_charge (L, GW_LUA_INSTRUCTIONS_BETWEEN_HOOKS);
  lua_pushvalue (L, lua_upvalueindex (1));
  lua_insert (L, 1);

  if (thread != L)
    gw_lua_watch (thread);
  lua->thread = thread;
  status = lua_pcall (L, lua_gettop (L) - 1, LUA_MULTRET, 0);
  lua->thread = L;

  gw_lua_charge (L, 0);
  return status == LUA_OK ? lua_gettop (L) : lua_error (L);
}

/* Its upvalues are Lua's own resume, and the coroutine. */
static int
resume_wrapped (lua_State *L)
{
  int n_results;

  lua_pushvalue (L, lua_upvalueindex (2));
  lua_insert (L, 1);
  n_results = resume (L);
  return lua_toboolean (L, 1) ? n_results - 1 : lua_error (L);
}

static int
wrap (lua_State *L)
{
  lua_State *thread;

  luaL_checktype (L, 1, LUA_TFUNCTION);
  lua_pushvalue (L, lua_upvalueindex (1));
  thread = lua_newthread (L);
  lua_pushvalue (L, 1);
  lua_xmove (L, thread, 1);
  lua_pushcclosure (L, resume_wrapped, 2);
  return 1;
}

int
gw_lua_open_coroutine (lua_State *L)
{
  /* Closing a stopped coroutine would run its __close methods beyond the count of steps. */
  static const char *const kept[] = { "create", "isyieldable", "resume", "running",
                                      "status", "yield",       NULL };
  static const luaL_Reg own[] = { { "resume", resume }, { "wrap", wrap }, { NULL } };

  luaopen_coroutine (L);
  gw_lua_keep_fields (L, kept);
  lua_getfield (L, -1, "resume");
  luaL_setfuncs (L, own, 1);
  return 1;
}
