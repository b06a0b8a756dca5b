/* A state, and calls into it. */

#include "gw-lua-private.h"

#include <string.h>

/* The state whose call is innermost on this thread. A script reaches other states through senses
 * that the core calls, so nothing else could tell them whose budget they are spending. */
static _Thread_local GwLua *running;

GwLua *
gw_lua_from_state (lua_State *L)
{
  return *(GwLua **) lua_getextraspace (L);
}

static const GwLuaChunk *
find_chunk (const GwLua *lua, const char *name, gsize length)
{
  for (guint i = lua->chunks->len; i > 0; i--)
    {
      const GwLuaChunk *chunk = g_ptr_array_index (lua->chunks, i - 1);

      if (strlen (chunk->name + 1) == length && memcmp (chunk->name + 1, name, length) == 0)
        return chunk;
    }
  return NULL;
}

const GwLuaChunk *
gw_lua_find_place (lua_State *L, guint *line)
{
  lua_Debug place;

  for (int level = 0; lua_getstack (L, level, &place); level++)
    if (lua_getinfo (L, "Sl", &place) && place.currentline > 0)
      {
        *line = place.currentline;
        return find_chunk (gw_lua_from_state (L), place.source + 1, strlen (place.source + 1));
      }
  return NULL;
}

void
gw_lua_note_place (lua_State *L)
{
  GwLua *lua = gw_lua_from_state (L);

  if (lua->failed_chunk == NULL)
    lua->failed_chunk = gw_lua_find_place (L, &lua->failed_line);
}

GwLua *
gw_lua_new (GwContext *context, const GwScope *scope)
{
  GwLua *lua = g_new0 (GwLua, 1);

  lua->context = context;
  lua->scope = scope;
  lua->locale = newlocale (LC_ALL_MASK, "C", (locale_t) 0);
  lua->chunks = g_ptr_array_new ();
  lua->held = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  lua->main = lua->thread = lua_newstate (gw_lua_allocate, lua);
  *(GwLua **) lua_getextraspace (lua->main) = lua;

  gw_lua_open_globals (lua->main);
  gw_lua_open_operators (lua->main);
  return lua;
}

void
gw_lua_free (GwLua *lua)
{
  if (lua == NULL)
    return;
  lua->thread = NULL;
  lua_close (lua->main);
  freelocale (lua->locale);
  g_ptr_array_unref (lua->chunks);
  g_ptr_array_unref (lua->held);
  g_free (lua);
}

gsize
gw_lua_get_memory (const GwLua *lua)
{
  return lua->memory;
}

void
gw_lua_set_action_handler (GwLua *lua, lua_CFunction handler)
{
  lua->action_handler = handler;
}

void
gw_lua_set_owner (GwLua *lua, gpointer owner)
{
  lua->owner = owner;
}

gpointer
gw_lua_get_owner (const GwLua *lua)
{
  return lua->owner;
}

const GwFrame *
gw_lua_get_frame (lua_State *L)
{
  return gw_lua_from_state (L)->frame;
}

gboolean
gw_lua_may_act (lua_State *L, const char *what)
{
  const GwLua *lua = gw_lua_from_state (L);

  gw_lua_charge (L, 0);
  if (lua->mode == GW_LUA_ASK)
    luaL_error (L, "a sense must change nothing, so it cannot use “%s”", what);
  return lua->mode == GW_LUA_ACT && lua->frame != NULL;
}

int
gw_lua_push_table (lua_State *L, GwLuaTable table)
{
  const char *key = (const char *) gw_lua_from_state (L) + table;

  if (lua_rawgetp (L, LUA_REGISTRYINDEX, key) == LUA_TNIL)
    {
      lua_pop (L, 1);
      lua_newtable (L);
      lua_pushvalue (L, -1);
      lua_rawsetp (L, LUA_REGISTRYINDEX, key);
    }
  return lua_gettop (L);
}

int
gw_lua_raise (lua_State *L, char *message)
{
  lua_pushstring (L, message);
  g_free (message);
  return luaL_error (L, "%s", lua_tostring (L, -1));
}

/* The message handler: notes the place, and leaves the cause alone. */
static int
locate_error (lua_State *L)
{
  GwLua *lua = gw_lua_from_state (L);
  const char *message = lua_isstring (L, 1) ? lua_tostring (L, 1) : NULL;
  GError parsed = { .message = (char *) message };
  const char *cause;
  guint line;

  if (lua->stop == GW_LUA_GOING)
    lua->failed_chunk = NULL;

  if (message == NULL)
    lua_pushfstring (L, "the error is a %s, not a text", luaL_typename (L, 1));
  else if (lua->stop == GW_LUA_GOING && (cause = gw_lua_split_error (&parsed, &line)) != message)
    {
      const char *colon = memrchr (message, ':', cause - message - strlen (": "));

      lua->failed_chunk = find_chunk (lua, message, colon - message);
      lua->failed_line = line;
      lua_pushstring (L, lua->failed_chunk != NULL ? cause : message);
    }
  gw_lua_note_place (L);
  return 1;
}

static gboolean
report_failure (const GwLua *lua, const char *message, GError **error)
{
  g_autofree char *cause = lua->stop != GW_LUA_GOING
                               ? gw_lua_describe_stop (lua->stop)
                               : g_utf8_make_valid (message != NULL ? message : "", -1);
  GwErrorCode code = lua->stop != GW_LUA_GOING ? GW_ERROR_LIMIT : GW_ERROR_INVALID;

  if (lua->failed_chunk != NULL)
    return gw_set_file_error (error, code, lua->failed_chunk->path, lua->failed_line, "%s", cause);
  g_set_error_literal (error, GW_ERROR, code, cause);
  return FALSE;
}

typedef struct
{
  GwLuaFunc func;
  gpointer user_data;
  gboolean metered;
} Call;

static int
enter (lua_State *L)
{
  const Call *call = lua_touserdata (L, 1);

  lua_settop (L, 0);
  call->func (L, call->user_data);
  lua_settop (L, 0);
  return 0;
}

static gboolean
run (GwLua *lua, const GwFrame *frame, GwLuaMode mode, Call *call, GError **error)
{
  lua_State *L = lua->thread;
  const GwFrame *outer_frame = lua->frame;
  GwLuaMode outer_mode = lua->mode;
  GwLua *caller = running;
  GwLuaBudget outer_budget = lua->budget;
  gboolean shares_budget = caller != NULL && caller->budget.metered && call->metered;
  guint n_held = lua->held->len;
  int top = lua_gettop (L);
  locale_t outer_locale;
  gboolean ok;

  if (!lua_checkstack (L, 3))
    gw_lua_mark_stopped (lua, GW_LUA_OUT_OF_MEMORY);
  if (lua->stop != GW_LUA_GOING)
    return report_failure (lua, NULL, error);

  lua->budget = shares_budget ? caller->budget : (GwLuaBudget){ call->metered };
  /* The call may end before its instructions are first counted. */
  lua->budget.steps += shares_budget ? GW_LUA_INSTRUCTIONS_BETWEEN_HOOKS : 0;
  if (lua->depth++ == 0)
    gw_lua_watch (L);
  running = lua;
  lua->frame = frame;
  lua->mode = mode;
  outer_locale = uselocale (lua->locale);

  lua_pushcfunction (L, locate_error);
  lua_pushcfunction (L, enter);
  lua_pushlightuserdata (L, call);
  ok = lua_pcall (L, 1, 0, top + 1) == LUA_OK && lua->stop == GW_LUA_GOING;

  uselocale (outer_locale);
  lua->mode = outer_mode;
  lua->frame = outer_frame;
  lua->depth--;
  running = caller;
  if (shares_budget)
    caller->budget = lua->budget;
  else
    lua->budget = outer_budget;
  g_ptr_array_set_size (lua->held, n_held);

  if (!ok)
    report_failure (lua, lua_type (L, -1) == LUA_TSTRING ? lua_tostring (L, -1) : NULL, error);
  lua_settop (L, top);
  return ok;
}

gboolean
gw_lua_call (GwLua *lua,
             const GwFrame *frame,
             GwLuaMode mode,
             GwLuaFunc func,
             gpointer user_data,
             GError **error)
{
  return run (lua, frame, mode, &(Call){ func, user_data, TRUE }, error);
}

gboolean
gw_lua_call_unmetered (GwLua *lua, GwLuaFunc func, gpointer user_data, GError **error)
{
  return run (lua, NULL, GW_LUA_ASK, &(Call){ func, user_data, FALSE }, error);
}
