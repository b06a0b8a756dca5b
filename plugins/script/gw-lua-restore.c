/* Reads the bytes that gw-lua-state.h describes, trusting none of them. */

#include "gw-lua-state.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* These stay on the stack. */
enum
{
  FUNCTIONS = 1, /* see index_functions(); also true for each function that has been matched */
  NODES,         /* from a number to its value, or to false for a function that is gone */
  NODE,
  KEY,
};

typedef struct
{
  lua_State *L;
  const guint8 *at;
  const guint8 *end;
  lua_Integer n_nodes;
  gboolean lost; /* whether it stopped at something that was not saved */
} Reader;

static void
require (const Reader *reader, gboolean condition)
{
  if (!condition)
    luaL_error (reader->L, "damaged");
}

static const guint8 *
read_bytes (Reader *reader, guint64 count)
{
  require (reader, count <= (guint64) (reader->end - reader->at));
  reader->at += count;
  return reader->at - count;
}

static guint64
read_count (Reader *reader)
{
  guint64 count = 0;
  guint8 byte = 0x80;

  for (guint shift = 0; byte >= 0x80; shift += 7)
    {
      require (reader, shift < 64);
      byte = *read_bytes (reader, 1);
      count |= (guint64) (byte & 0x7f) << (shift % 64);
    }
  return count;
}

static double
read_number (Reader *reader)
{
  guint64 bits;
  double number;

  memcpy (&bits, read_bytes (reader, sizeof bits), sizeof bits);
  bits = GUINT64_FROM_LE (bits);
  memcpy (&number, &bits, sizeof number);
  return number;
}

static const char *
push_text (Reader *reader)
{
  guint64 length = read_count (reader);

  return lua_pushlstring (reader->L, (const char *) read_bytes (reader, length), length);
}

/* Numbers the value on top. */
static void
add_node (Reader *reader)
{
  lua_pushvalue (reader->L, -1);
  lua_rawseti (reader->L, NODES, ++reader->n_nodes);
}

/* A session does without what was not saved; a script cannot. */
static void
note_loss (Reader *reader)
{
  reader->lost = !gw_lua_from_state (reader->L)->is_session;
  require (reader, !reader->lost);
}

/* Ways to look for a function: each is a name with some fields left as zero. */
typedef enum
{
  BY_ALL,
  BY_LINE,
  BY_CHUNK,
  BY_PATH,
} Clue;

static void
push_clue (lua_State *L, const GwLuaName *name, Clue clue)
{
  guint64 fields[] = { clue, clue != BY_PATH ? name->chunk : 0, clue <= BY_LINE ? name->line : 0,
                       clue == BY_ALL || clue == BY_PATH ? name->path : 0 };

  lua_pushlstring (L, (const char *) fields, sizeof fields);
}

/* Maps each clue to its function, or to false if it fits several. */
static void
index_functions (lua_State *L)
{
  int names = gw_lua_push_table (L, GW_LUA_DEFINITIONS);
  GwLuaName name;

  /* A function that the definitions have replaced would otherwise rival its successor. */
  lua_gc (L, LUA_GCCOLLECT);
  for (lua_pushnil (L); lua_next (L, names); lua_pop (L, 1))
    for (Clue clue = BY_ALL; clue <= BY_PATH && gw_lua_get_name (L, names + 1, &name); clue++)
      {
        gboolean is_first;

        push_clue (L, &name, clue);
        lua_pushvalue (L, -1);
        is_first = lua_rawget (L, FUNCTIONS) == LUA_TNIL;
        lua_pop (L, 1);
        if (is_first)
          lua_pushvalue (L, names + 1);
        else
          lua_pushboolean (L, FALSE);
        lua_rawset (L, FUNCTIONS);
      }
  lua_pop (L, 1);
}

static int
look_up (lua_State *L, const GwLuaName *name, Clue clue)
{
  push_clue (L, name, clue);
  return lua_rawget (L, FUNCTIONS);
}

/* Whether the value on top is a function that no other name has taken. */
static gboolean
take_function (lua_State *L)
{
  gboolean is_free;

  lua_pushvalue (L, -1);
  is_free = lua_rawget (L, FUNCTIONS) == LUA_TNIL && lua_isfunction (L, -2);
  lua_pop (L, 1);
  if (is_free)
    {
      lua_pushvalue (L, -1);
      lua_pushboolean (L, TRUE);
      lua_rawset (L, FUNCTIONS);
    }
  return is_free;
}

/* In an unchanged text the line decides, since the path may have hung on chance or a variable. */
static gboolean
push_function (Reader *reader)
{
  lua_State *L = reader->L;
  int top = lua_gettop (L);
  GwLuaName name;
  gboolean edited;
  gboolean found;

  name.chunk = read_count (reader);
  name.line = read_count (reader);
  name.path = read_count (reader);

  edited = look_up (L, &name, BY_CHUNK) == LUA_TNIL;
  if (look_up (L, &name, edited ? BY_PATH : BY_ALL) == LUA_TNIL && !edited)
    look_up (L, &name, BY_LINE);
  found = take_function (L);
  if (!found)
    lua_pushboolean (L, FALSE);
  lua_replace (L, top + 1);
  lua_settop (L, top + 1);

  if (!edited && found)
    gw_lua_set_name (L, -1, &name);
  else if (!edited)
    note_loss (reader);
  add_node (reader);
  return found;
}

static gboolean
push_builtin (Reader *reader)
{
  lua_State *L = reader->L;
  int top = lua_gettop (L);
  const char *name = push_text (reader);
  const char *field = push_text (reader);

  if (lua_getfield (L, gw_lua_push_table (L, GW_LUA_CONSTANTS), name) == LUA_TNIL ||
      gw_lua_from_state (L)->is_session)
    gw_lua_push_builtin (L, name);
  if (*field != '\0')
    {
      require (reader, lua_istable (L, -1));
      lua_pushstring (L, field);
      lua_rawget (L, -2);
    }
  lua_replace (L, top + 1);
  lua_settop (L, top + 1);
  return !lua_isnil (L, -1);
}

/* Always pushes one value. FALSE if that only stands for something that is gone. */
static gboolean
push_value (Reader *reader)
{
  lua_State *L = reader->L;
  guint64 tag = read_count (reader);
  guint64 count;
  GwPoint point;

  switch (tag)
    {
    case GW_LUA_TAG_NIL:
      lua_pushnil (L);
      return TRUE;
    case GW_LUA_TAG_FALSE:
    case GW_LUA_TAG_TRUE:
      lua_pushboolean (L, tag == GW_LUA_TAG_TRUE);
      return TRUE;
    case GW_LUA_TAG_INTEGER:
      count = read_count (reader);
      lua_pushinteger (L, count % 2 == 1 ? ~(count >> 1) : count >> 1);
      return TRUE;
    case GW_LUA_TAG_FLOAT:
      lua_pushnumber (L, read_number (reader));
      return TRUE;
    case GW_LUA_TAG_TEXT:
      push_text (reader);
      if (lua_rawlen (L, -1) >= GW_LUA_LONG_TEXT)
        add_node (reader);
      return TRUE;
    case GW_LUA_TAG_POINT:
      point.x = read_number (reader);
      point.y = read_number (reader);
      gw_lua_push_point (L, point);
      return TRUE;
    case GW_LUA_TAG_OBJECT:
      count = read_count (reader);
      require (reader, count > 0 && count <= G_MAXUINT32);
      lua_pushlightuserdata (L, GUINT_TO_POINTER (count));
      return TRUE;
    case GW_LUA_TAG_TABLE:
      lua_newtable (L);
      add_node (reader);
      return TRUE;
    case GW_LUA_TAG_FUNCTION:
      return push_function (reader);
    case GW_LUA_TAG_BUILTIN:
      return push_builtin (reader);
    case GW_LUA_TAG_KNOWN:
      count = read_count (reader);
      require (reader, count != GW_LUA_NODE_CONSTANTS && lua_rawgeti (L, NODES, count) != LUA_TNIL);
      return lua_toboolean (L, -1);
    default:
      require (reader, tag == GW_LUA_TAG_LOST);
      note_loss (reader);
      lua_pushnil (L);
      return FALSE;
    }
}

/* These pop a value into the field KEY. */

static void
set_name (Reader *reader, lua_Integer number)
{
  lua_State *L = reader->L;
  const char *name = lua_tostring (L, KEY);

  if (number == GW_LUA_NODE_CONSTANTS)
    {
      require (reader, gw_lua_from_state (L)->is_session);
      gw_lua_set_constant (L, name);
    }
  else if (!gw_lua_is_constant (L, name))
    gw_lua_set_own_global (L, name);
}

static void
set_local (Reader *reader)
{
  lua_State *L = reader->L;
  const char *name;

  require (reader, lua_type (L, KEY) == LUA_TSTRING);
  for (int i = 1; (name = lua_getupvalue (L, NODE, i)) != NULL; i++)
    {
      lua_pop (L, 1);
      if (g_str_equal (name, lua_tostring (L, KEY)))
        {
          lua_setupvalue (L, NODE, i);
          return;
        }
    }
}

static void
read_fields (Reader *reader, lua_Integer number)
{
  lua_State *L = reader->L;

  for (;; lua_settop (L, NODE))
    {
      if (!push_value (reader))
        continue;
      if (lua_isnil (L, KEY))
        break;
      if (!push_value (reader))
        continue;

      if (!lua_istable (L, NODE))
        set_local (reader);
      else if (number <= GW_LUA_NODE_CONSTANTS && lua_type (L, KEY) == LUA_TSTRING)
        set_name (reader, number);
      else
        {
          require (reader, number != GW_LUA_NODE_CONSTANTS);
          lua_rawset (L, NODE);
        }
    }
  lua_settop (L, NODE);
}

static void
read_metatable (Reader *reader, lua_Integer number)
{
  lua_State *L = reader->L;

  if (!push_value (reader) || lua_isnil (L, -1))
    return;
  require (reader, number > GW_LUA_NODE_CONSTANTS && lua_istable (L, -1));
  gw_lua_check_metatable (L, -1);
  lua_setmetatable (L, NODE);
}

static void
read_state (lua_State *L, gpointer user_data)
{
  Reader *reader = user_data;

  reader->L = L;
  lua_newtable (L);
  lua_newtable (L);
  index_functions (L);
  lua_pushglobaltable (L);
  add_node (reader);
  gw_lua_push_table (L, GW_LUA_CONSTANTS);
  add_node (reader);

  require (reader, read_count (reader) == GW_LUA_STATE_VERSION);
  for (lua_Integer number = 1; number <= reader->n_nodes; number++)
    {
      lua_settop (L, NODES);
      if (lua_rawgeti (L, NODES, number) != LUA_TSTRING)
        read_fields (reader, number);
      if (lua_istable (L, NODE))
        read_metatable (reader, number);
    }
  require (reader, reader->at == reader->end);
}

static void
do_nothing (lua_State *L, gpointer user_data)
{
}

gboolean
gw_lua_restore (GwLua *lua, GVariant *state, GError **error)
{
  Reader reader = { 0 };
  gsize size = 0;

  if (g_variant_is_of_type (state, G_VARIANT_TYPE_BYTESTRING))
    reader.at = g_variant_get_fixed_array (state, &size, 1);
  if (size > 0)
    {
      reader.end = reader.at + size;
      /* The second call holds the result to the budget of memory. */
      if (gw_lua_call_unmetered (lua, read_state, &reader, NULL) &&
          gw_lua_call (lua, NULL, GW_LUA_ASK, do_nothing, NULL, NULL))
        return TRUE;
    }

  if (reader.lost)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                         _ ("the script held what cannot be saved: a coroutine, a function made "
                            "while it ran, or a table or point as a key"));
  else
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("the script’s saved state is damaged"));
  return FALSE;
}
