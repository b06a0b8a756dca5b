/* Lua's patterns, matched a paid step at a time: its own matcher can backtrack for years. */

#pragma once

#include "gw-lua-private.h"

G_BEGIN_DECLS

#define GW_LUA_MAX_CAPTURES 32

typedef struct
{
  const char *start;
  const char *end; /* NULL while it is open */
  gboolean is_position;
} GwLuaCapture;

/* Both texts have a zero after their end, as Lua's do. */
typedef struct
{
  lua_State *L;
  const char *text;
  const char *text_end;
  const char *pattern;
  const char *pattern_end;
  guint depth;
  guint n_captures;
  GwLuaCapture captures[GW_LUA_MAX_CAPTURES];
} GwLuaMatch;

/* Where a match that starts at `at` ends, or NULL. It raises an error for a malformed pattern. */
const char *gw_lua_match (GwLuaMatch *match, const char *at);

G_END_DECLS
