/* Lua's long strings and comments. */

#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

/* NULL if no [[ or [=[ starts here. One that is never closed runs to the end. */
static inline const char *
gw_lua_skip_long_bracket (const char *at)
{
  gsize level = *at == '[' ? strspn (at + 1, "=") : 0;

  if (*at != '[' || at[level + 1] != '[')
    return NULL;
  for (at += level + 2; *at != '\0'; at++)
    if (*at == ']' && strspn (at + 1, "=") == level && at[level + 1] == ']')
      return at + level + 2;
  return at;
}

G_END_DECLS
