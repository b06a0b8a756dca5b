/* Writes the bytes that gw-lua-state.h describes. */

#include "gw-lua-state.h"

#include <math.h>
#include <string.h>

/* These stay on the stack. */
enum
{
  NUMBERS = 1, /* from a value to its number, or to its name if scripts did not make it */
  NODES,       /* from a number to its value */
  NODE,
};

typedef struct
{
  lua_State *L;
  GString *bytes;
  lua_Integer n_nodes;
} Writer;

static void
write_count (Writer *writer, guint64 count)
{
  for (; count >= 0x80; count >>= 7)
    g_string_append_c (writer->bytes, (char) (count | 0x80));
  g_string_append_c (writer->bytes, (char) count);
}

static void
write_number (Writer *writer, double number)
{
  guint64 bits;

  /* Processors differ in the NaNs that they make. */
  number = isnan (number) ? NAN : number;
  memcpy (&bits, &number, sizeof bits);
  bits = GUINT64_TO_LE (bits);
  g_string_append_len (writer->bytes, (const char *) &bits, sizeof bits);
}

static void
write_text (Writer *writer, const char *text, gsize length)
{
  write_count (writer, length);
  g_string_append_len (writer->bytes, text, length);
}

static void
write_builtin (Writer *writer, const char *name, const char *field)
{
  write_count (writer, GW_LUA_TAG_BUILTIN);
  write_text (writer, name, strlen (name));
  write_text (writer, field, strlen (field));
}

static void
add_node (Writer *writer, int value)
{
  lua_pushvalue (writer->L, value);
  lua_pushinteger (writer->L, ++writer->n_nodes);
  lua_rawset (writer->L, NUMBERS);
  lua_pushvalue (writer->L, value);
  lua_rawseti (writer->L, NODES, writer->n_nodes);
}

/* The least text under which the table on top holds `value`, or NULL. */
static const char *
find_field (lua_State *L, int value)
{
  const char *found = NULL;

  for (lua_pushnil (L); lua_next (L, -2); lua_pop (L, 1))
    if (lua_rawequal (L, -1, value) && lua_type (L, -2) == LUA_TSTRING &&
        (found == NULL || strcmp (lua_tostring (L, -2), found) < 0))
      found = lua_tostring (L, -2);
  return found;
}

/* Such as math.floor. */
static gboolean
write_library_function (Writer *writer, int value)
{
  lua_State *L = writer->L;
  const char *library = NULL;
  const char *field = NULL;

  gw_lua_push_table (L, GW_LUA_BUILTINS);
  for (lua_pushnil (L); lua_next (L, -2); lua_pop (L, 1))
    {
      const char *name = lua_tostring (L, -2);
      const char *found =
          lua_istable (L, -1) && !g_str_equal (name, "_G") ? find_field (L, value) : NULL;

      if (found != NULL && (library == NULL || strcmp (name, library) < 0))
        {
          library = name;
          field = found;
        }
    }
  if (library != NULL)
    write_builtin (writer, library, field);
  return library != NULL;
}

/* A value that may be met more than once. */
static void
write_shared (Writer *writer, int value)
{
  lua_State *L = writer->L;
  GwLuaName name;

  lua_pushvalue (L, value);
  if (lua_rawget (L, NUMBERS) == LUA_TNUMBER)
    {
      write_count (writer, GW_LUA_TAG_KNOWN);
      write_count (writer, lua_tointeger (L, -1));
    }
  else if (!lua_isnil (L, -1))
    write_builtin (writer, lua_tostring (L, -1), "");
  else if (lua_isstring (L, value))
    {
      write_count (writer, GW_LUA_TAG_TEXT);
      write_text (writer, lua_tostring (L, value), lua_rawlen (L, value));
      add_node (writer, value);
    }
  else if (lua_istable (L, value))
    {
      write_count (writer, GW_LUA_TAG_TABLE);
      add_node (writer, value);
    }
  else if (gw_lua_get_name (L, value, &name))
    {
      write_count (writer, GW_LUA_TAG_FUNCTION);
      write_count (writer, name.chunk);
      write_count (writer, name.line);
      write_count (writer, name.path);
      add_node (writer, value);
    }
  else if (!lua_iscfunction (L, value) || !write_library_function (writer, value))
    write_count (writer, GW_LUA_TAG_LOST);
}

/* Pops it. */
static void
write_value (Writer *writer)
{
  lua_State *L = writer->L;
  int value = lua_gettop (L);
  int type = lua_type (L, value);
  const GwPoint *point = gw_lua_to_point (L, value);

  if (type == LUA_TNIL)
    write_count (writer, GW_LUA_TAG_NIL);
  else if (type == LUA_TBOOLEAN)
    write_count (writer, lua_toboolean (L, value) ? GW_LUA_TAG_TRUE : GW_LUA_TAG_FALSE);
  else if (lua_isinteger (L, value))
    {
      guint64 twice = (guint64) lua_tointeger (L, value) << 1;

      write_count (writer, GW_LUA_TAG_INTEGER);
      write_count (writer, lua_tointeger (L, value) < 0 ? ~twice : twice);
    }
  else if (type == LUA_TNUMBER)
    {
      write_count (writer, GW_LUA_TAG_FLOAT);
      write_number (writer, lua_tonumber (L, value));
    }
  else if (type == LUA_TSTRING && lua_rawlen (L, value) < GW_LUA_LONG_TEXT)
    {
      write_count (writer, GW_LUA_TAG_TEXT);
      write_text (writer, lua_tostring (L, value), lua_rawlen (L, value));
    }
  else if (type == LUA_TLIGHTUSERDATA)
    {
      write_count (writer, GW_LUA_TAG_OBJECT);
      write_count (writer, GPOINTER_TO_UINT (lua_touserdata (L, value)));
    }
  else if (point != NULL)
    {
      write_count (writer, GW_LUA_TAG_POINT);
      write_number (writer, point->x);
      write_number (writer, point->y);
    }
  else
    write_shared (writer, value);
  lua_settop (L, value - 1);
}

static void
write_fields (Writer *writer)
{
  lua_State *L = writer->L;

  if (!gw_lua_push_keys (L, NODE))
    write_count (writer, GW_LUA_TAG_LOST);
  for (lua_Integer i = 1; lua_rawgeti (L, NODE + 1, i) != LUA_TNIL; i++)
    {
      lua_pushvalue (L, -1);
      write_value (writer);
      lua_rawget (L, NODE);
      write_value (writer);
    }
  lua_settop (L, NODE);
}

/* A name that holds nil is not the same as an unknown one. */
static void
write_empty_names (Writer *writer, gboolean writable)
{
  lua_State *L = writer->L;
  int declared = gw_lua_push_table (L, GW_LUA_DECLARED);

  gw_lua_push_keys (L, declared);
  for (lua_Integer i = 1; lua_rawgeti (L, declared + 1, i) != LUA_TNIL; i++)
    {
      lua_pushvalue (L, declared + 2);
      lua_rawget (L, declared);
      lua_pushvalue (L, declared + 2);
      if (lua_rawget (L, NODE) == LUA_TNIL && lua_toboolean (L, -2) == writable)
        {
          lua_settop (L, declared + 2);
          write_value (writer);
          write_count (writer, GW_LUA_TAG_NIL);
        }
      lua_settop (L, declared + 1);
    }
  lua_settop (L, NODE);
}

static void
write_table (Writer *writer, lua_Integer number)
{
  gboolean is_root = number <= GW_LUA_NODE_CONSTANTS;

  if (number != GW_LUA_NODE_CONSTANTS || gw_lua_from_state (writer->L)->is_session)
    {
      write_fields (writer);
      if (is_root)
        write_empty_names (writer, number == GW_LUA_NODE_GLOBALS);
    }
  write_count (writer, GW_LUA_TAG_NIL);

  if (is_root || !lua_getmetatable (writer->L, NODE))
    lua_pushnil (writer->L);
  write_value (writer);
}

static void
write_locals (Writer *writer)
{
  const char *name;

  for (int i = 1; (name = lua_getupvalue (writer->L, NODE, i)) != NULL; i++)
    {
      lua_pushstring (writer->L, name);
      write_value (writer);
      write_value (writer);
    }
  write_count (writer, GW_LUA_TAG_NIL);
}

/* The tables and functions in it go by their names. */
static void
note_builtins (lua_State *L, GwLuaTable which)
{
  int table = gw_lua_push_table (L, which);

  gw_lua_push_keys (L, table);
  for (lua_Integer i = 1; lua_rawgeti (L, table + 1, i) != LUA_TNIL; i++)
    {
      lua_pushvalue (L, -1);
      lua_rawget (L, table);
      lua_insert (L, -2);
      if (lua_istable (L, -2) || lua_isfunction (L, -2))
        lua_rawset (L, NUMBERS);
      lua_settop (L, table + 1);
    }
  lua_settop (L, table - 1);
}

static void
write_state (lua_State *L, gpointer bytes)
{
  Writer writer = { L, bytes };

  lua_newtable (L);
  lua_newtable (L);
  note_builtins (L, GW_LUA_BUILTINS);
  if (!gw_lua_from_state (L)->is_session)
    note_builtins (L, GW_LUA_CONSTANTS);
  lua_pushglobaltable (L);
  add_node (&writer, NODE);
  add_node (&writer, gw_lua_push_table (L, GW_LUA_CONSTANTS));
  lua_settop (L, NODES);

  write_count (&writer, GW_LUA_STATE_VERSION);
  for (lua_Integer number = 1; number <= writer.n_nodes; number++)
    {
      if (lua_rawgeti (L, NODES, number) == LUA_TTABLE)
        write_table (&writer, number);
      else if (lua_isfunction (L, NODE))
        write_locals (&writer);
      lua_settop (L, NODES);
    }
}

GVariant *
gw_lua_save (GwLua *lua)
{
  g_autoptr (GString) bytes = g_string_new (NULL);

  /* A stopped state has no future to save. */
  if (!gw_lua_call_unmetered (lua, write_state, bytes, NULL))
    g_string_truncate (bytes, 0);
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes->str, bytes->len, 1);
}
