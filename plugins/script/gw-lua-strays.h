/* Characters outside ASCII that stand in code, where Lua shows only their first byte. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether Lua's syntax error is about one. If so, the text before it is made of whole tokens. */
gboolean gw_lua_is_stray_error (const char *cause);
/* That error with the character at `stray`, and what to type instead. */
char *gw_lua_explain_stray (const char *cause, const char *stray);

G_END_DECLS
