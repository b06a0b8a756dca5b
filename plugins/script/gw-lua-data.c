/* Plain data, to and from Lua. */

#include "gw-lua-private.h"

#define ITEM_STEPS 10
#define BYTES_COPIED_A_STEP 8

/* Takes a reference, which is dropped when the call ends if `release` is never reached. */
static GVariant *
hold (lua_State *L, GVariant *variant)
{
  g_ptr_array_add (gw_lua_from_state (L)->held, g_variant_take_ref (variant));
  return variant;
}

static void
release (lua_State *L, guint count)
{
  GPtrArray *held = gw_lua_from_state (L)->held;

  g_ptr_array_set_size (held, held->len - count);
}

static void
enter_table (lua_State *L, guint depth)
{
  if (depth >= GW_DATA_MAX_DEPTH)
    luaL_error (L, "a table that holds itself, or is more than %d deep, is not plain data",
                GW_DATA_MAX_DEPTH);
  luaL_checkstack (L, LUA_MINSTACK, NULL);
}

static void push_data (lua_State *L, GVariant *data, guint depth);

static void
push_items (lua_State *L, GVariant *data, gboolean is_map, guint depth)
{
  enter_table (L, depth);
  lua_newtable (L);
  for (gsize i = 0; i < g_variant_n_children (data); i++)
    {
      const char *key = NULL;
      GVariant *item;

      if (is_map)
        g_variant_get_child (data, i, "{&sv}", &key, &item);
      else
        g_variant_get_child (data, i, "v", &item);
      hold (L, item);

      if (is_map)
        lua_pushstring (L, key);
      else
        lua_pushinteger (L, i + 1);
      push_data (L, item, depth + 1);
      lua_rawset (L, -3);
      release (L, 1);
    }
}

static void
push_data (lua_State *L, GVariant *data, guint depth)
{
  GwValue value;

  gw_lua_charge (L, 1);
  if (data == NULL || g_variant_is_of_type (data, G_VARIANT_TYPE_UNIT))
    lua_pushnil (L);
  else if (g_variant_is_of_type (data, G_VARIANT_TYPE_STRING))
    lua_pushstring (L, g_variant_get_string (data, NULL));
  else if (g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT))
    push_items (L, data, TRUE, depth);
  else if (g_variant_is_of_type (data, G_VARIANT_TYPE ("av")))
    push_items (L, data, FALSE, depth);
  else
    {
      value = gw_value_from_variant (gw_lua_from_state (L)->context, data);
      if (value.type == GW_TYPE_NONE)
        luaL_error (L, "a value of the type “%s” is not plain data",
                    g_variant_get_type_string (data));
      gw_lua_push_value (L, &value);
    }
}

void
gw_lua_push_data (lua_State *L, GVariant *data)
{
  push_data (L, data, 0);
}

lua_Integer
gw_lua_count_list (lua_State *L, int table)
{
  lua_Integer count = 0;
  lua_Integer last = 0;
  gboolean is_list = TRUE;

  table = lua_absindex (L, table);
  for (lua_pushnil (L); lua_next (L, table); lua_pop (L, 1), count++)
    if (lua_isinteger (L, -2) && lua_tointeger (L, -2) > 0)
      last = MAX (last, lua_tointeger (L, -2));
    else
      is_list = FALSE;
  gw_lua_charge (L, count);
  return is_list && last == count ? count : -1;
}

static const char *
check_text (lua_State *L, int index)
{
  size_t length;
  const char *text = lua_tolstring (L, index, &length);

  gw_lua_charge (L, length / BYTES_COPIED_A_STEP);
  if (!g_utf8_validate_len (text, length, NULL))
    luaL_error (L, "a text that is not UTF-8 is not plain data");
  return text;
}

/* Of the last `count` variants held, which it releases. */
static GVariant *
make_array (lua_State *L, const char *item_type, guint count)
{
  GPtrArray *held = gw_lua_from_state (L)->held;
  GVariant **items = count > 0 ? (GVariant **) held->pdata + held->len - count : NULL;
  GVariant *array = g_variant_new_array (G_VARIANT_TYPE (item_type), items, count);

  release (L, count);
  return array;
}

/* These read the value on top, and give a floating variant. */

static GVariant *read_data (lua_State *L, guint depth);

static GVariant *
read_list (lua_State *L, lua_Integer length, guint depth)
{
  for (lua_Integer i = 1; i <= length; i++)
    {
      lua_rawgeti (L, -1, i);
      hold (L, g_variant_new_variant (read_data (L, depth + 1)));
      lua_pop (L, 1);
    }
  return make_array (L, "v", length);
}

static GVariant *
read_map (lua_State *L, guint depth)
{
  int table = lua_gettop (L);
  gboolean ordered = gw_lua_push_keys (L, table);
  guint count = 0;

  for (; lua_rawgeti (L, table + 1, count + 1) == LUA_TSTRING; count++)
    {
      const char *key = check_text (L, -1);

      lua_rawget (L, table);
      hold (L, g_variant_new ("{sv}", key, read_data (L, depth + 1)));
      lua_pop (L, 1);
    }
  if (!ordered || !lua_isnil (L, -1))
    luaL_error (
        L, "to be plain data, a table must be a list with no gaps, or have only texts as keys");
  lua_settop (L, table);
  return make_array (L, "{sv}", count);
}

static GVariant *
read_data (lua_State *L, guint depth)
{
  GwValue value = { GW_TYPE_NONE };
  lua_Integer length;

  gw_lua_charge (L, ITEM_STEPS);
  switch (lua_type (L, -1))
    {
    case LUA_TNIL:
      break;
    case LUA_TBOOLEAN:
      value = gw_value_boolean (lua_toboolean (L, -1));
      break;
    case LUA_TNUMBER:
      value = gw_value_number (lua_tonumber (L, -1));
      break;
    case LUA_TSTRING:
      value = gw_value_string (check_text (L, -1));
      break;
    case LUA_TLIGHTUSERDATA:
      value = gw_value_object (GPOINTER_TO_UINT (lua_touserdata (L, -1)));
      break;
    case LUA_TTABLE:
      enter_table (L, depth);
      length = gw_lua_count_list (L, -1);
      return length >= 0 ? read_list (L, length, depth) : read_map (L, depth);
    default:
      if (gw_lua_to_point (L, -1) == NULL)
        luaL_error (L, "a %s is not plain data", luaL_typename (L, -1));
      value = gw_value_point (*gw_lua_to_point (L, -1));
    }
  return gw_value_to_variant (&value);
}

GVariant *
gw_lua_hold_data (lua_State *L, int index)
{
  return hold (L, gw_lua_check_data (L, index));
}

GVariant *
gw_lua_check_data (lua_State *L, int index)
{
  GVariant *data;

  if (lua_isnone (L, index))
    lua_pushnil (L);
  else
    lua_pushvalue (L, index);
  data = read_data (L, 0);
  lua_pop (L, 1);
  return g_variant_ref_sink (data);
}
