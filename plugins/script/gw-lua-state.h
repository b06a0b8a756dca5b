/* The bytes of a saved state. They hold no code, so a damaged or forged one can run none.
 *
 * A value is a tag and what that tag lists. Tables, functions and long texts are numbered as they
 * are first met, after the globals and the constants, and go by their numbers from then on. After
 * the version comes the body of each numbered table and function in turn: pairs of values up to a
 * nil key, then a table's metatable. A function's pairs are the locals that it holds.
 *
 * Numbers take eight bytes, least first. A count takes seven bits a byte. */

#pragma once

#include "gw-lua-private.h"

G_BEGIN_DECLS

#define GW_LUA_STATE_VERSION 1
#define GW_LUA_LONG_TEXT 32

enum
{
  GW_LUA_NODE_GLOBALS = 1,
  GW_LUA_NODE_CONSTANTS,
};

typedef enum
{
  GW_LUA_TAG_NIL,
  GW_LUA_TAG_FALSE,
  GW_LUA_TAG_TRUE,
  GW_LUA_TAG_INTEGER, /* a count: twice the value, with all bits flipped if it is negative */
  GW_LUA_TAG_FLOAT,   /* a number */
  GW_LUA_TAG_TEXT,    /* a count, and so many bytes */
  GW_LUA_TAG_POINT,   /* two numbers */
  GW_LUA_TAG_OBJECT,  /* a count */
  GW_LUA_TAG_TABLE,
  GW_LUA_TAG_FUNCTION, /* a GwLuaName, as three counts */
  GW_LUA_TAG_BUILTIN,  /* two texts: a name, and a field of that or nothing */
  GW_LUA_TAG_KNOWN,    /* a count: its number */
  GW_LUA_TAG_LOST,     /* what cannot be saved. As a key it has no value */
} GwLuaTag;

/* How a function is found again after the definitions have been repeated. */
typedef struct
{
  guint64 chunk; /* the digest of the chunk after which it was first seen */
  guint64 line;
  guint64 path; /* a digest of the keys that then led to it, which outlasts edits of the text */
} GwLuaName;

/* FALSE if the function has none. */
gboolean gw_lua_get_name (lua_State *L, int function, GwLuaName *name);
void gw_lua_set_name (lua_State *L, int function, const GwLuaName *name);

G_END_DECLS
