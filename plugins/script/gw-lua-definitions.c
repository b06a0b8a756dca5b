/* Naming the functions that a chunk has defined. */

#include "gw-lua-state.h"

#include <string.h>

/* The walk keeps these on the stack. */
enum
{
  PATHS = 1, /* from each table or function met to the digest of its path */
  QUEUE,
  NODE,
};

/* FNV-1a. */
guint64
gw_lua_digest (guint64 start, const char *bytes, gsize length)
{
  guint64 digest = start ^ G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (gsize i = 0; i < length; i++)
    digest = (digest ^ (guchar) bytes[i]) * G_GUINT64_CONSTANT (0x100000001b3);
  return digest;
}

gboolean
gw_lua_get_name (lua_State *L, int function, GwLuaName *name)
{
  gboolean named;

  function = lua_absindex (L, function);
  gw_lua_push_table (L, GW_LUA_DEFINITIONS);
  lua_pushvalue (L, function);
  named = lua_rawget (L, -2) != LUA_TNIL;
  if (named)
    memcpy (name, lua_tostring (L, -1), sizeof *name);
  lua_pop (L, 2);
  return named;
}

void
gw_lua_set_name (lua_State *L, int function, const GwLuaName *name)
{
  function = lua_absindex (L, function);
  gw_lua_push_table (L, GW_LUA_DEFINITIONS);
  if (lua_getmetatable (L, -1))
    lua_pop (L, 1);
  else
    {
      /* A name must not keep its function alive. */
      lua_createtable (L, 0, 1);
      lua_pushliteral (L, "k");
      lua_setfield (L, -2, "__mode");
      lua_setmetatable (L, -2);
    }
  lua_pushvalue (L, function);
  lua_pushlstring (L, (const char *) name, sizeof *name);
  lua_rawset (L, -3);
  lua_pop (L, 1);
}

static gboolean
holds_more (lua_State *L, int index)
{
  return lua_istable (L, index) || (lua_isfunction (L, index) && !lua_iscfunction (L, index));
}

/* Pops a value that was reached from `path` by `step`. */
static void
meet (lua_State *L, guint64 path, const char *step)
{
  int value = lua_gettop (L);

  lua_pushvalue (L, value);
  if (holds_more (L, value) && lua_rawget (L, PATHS) == LUA_TNIL)
    {
      lua_pushvalue (L, value);
      lua_pushinteger (L, gw_lua_digest (path, step, strlen (step)));
      lua_rawset (L, PATHS);
      lua_pushvalue (L, value);
      lua_rawseti (L, QUEUE, lua_rawlen (L, QUEUE) + 1);
    }
  lua_settop (L, value - 1);
}

static void
visit_table (lua_State *L, guint64 path)
{
  gw_lua_push_keys (L, NODE);
  for (lua_Integer i = 1; lua_rawgeti (L, NODE + 1, i) != LUA_TNIL; i++)
    {
      lua_pushvalue (L, -1);
      lua_rawget (L, NODE);
      if (holds_more (L, -1))
        {
          const char *key = gw_lua_push_as_text (L, NODE + 2, NULL);

          lua_insert (L, -2);
          meet (L, path, key);
        }
      lua_settop (L, NODE + 1);
    }
  if (lua_getmetatable (L, NODE))
    meet (L, path, "(metatable)");
}

static void
visit_function (lua_State *L, const GwLuaChunk *chunk, guint64 path)
{
  const char *local;
  GwLuaName name;
  lua_Debug place;

  if (!gw_lua_get_name (L, NODE, &name))
    {
      lua_pushvalue (L, NODE);
      lua_getinfo (L, ">S", &place);
      gw_lua_set_name (L, NODE, &(GwLuaName){ chunk->digest, place.linedefined, path });
    }
  for (int i = 1; (local = lua_getupvalue (L, NODE, i)) != NULL; i++)
    meet (L, path, local);
}

/* Breadth first, so that each goes by its shortest path. */
static void
name_functions (lua_State *L, gpointer chunk)
{
  lua_newtable (L);
  lua_newtable (L);
  lua_pushglobaltable (L);
  meet (L, 0, "");

  for (lua_Integer i = 1; lua_rawgeti (L, QUEUE, i) != LUA_TNIL; i++)
    {
      guint64 path;

      lua_pushvalue (L, NODE);
      lua_rawget (L, PATHS);
      path = lua_tointeger (L, -1);
      lua_pop (L, 1);

      if (lua_istable (L, NODE))
        visit_table (L, path);
      else
        visit_function (L, chunk, path);
      lua_settop (L, QUEUE);
    }
}

void
gw_lua_name_functions (GwLua *lua, const GwLuaChunk *chunk)
{
  if (chunk->has_functions)
    gw_lua_call_unmetered (lua, name_functions, (gpointer) chunk, NULL);
}

static void
run_chunk (lua_State *L, gpointer chunk)
{
  gw_lua_push_chunk (L, chunk);
  lua_call (L, 0, 0);
}

gboolean
gw_lua_define (
    GwLua *lua, const GwFrame *frame, GwLuaMode mode, const GwLuaChunk *chunk, GError **error)
{
  gboolean ok = gw_lua_call (lua, frame, mode, run_chunk, (gpointer) chunk, error);

  gw_lua_name_functions (lua, chunk);
  return ok;
}
