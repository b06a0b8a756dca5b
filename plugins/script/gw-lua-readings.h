/* What a Lua expression reads, found without running any of it. */

#pragma once

#include "gw-lua.h"

#include <gridwit/trace.h>

G_BEGIN_DECLS

typedef struct GwLuaReadings GwLuaReadings;

/* Notes the variables, and their fields, as they now stand. Until it is reported, it also hears
 * what senses tell the expression. */
GwLuaReadings *gw_lua_readings_begin (GwLua *lua, GwInstance *instance, const char *expression);
/* Whether the expression surely changes nothing: it calls only senses, and meets no metatable. */
gboolean gw_lua_readings_are_harmless (const GwLuaReadings *self);
/* Reports them, and frees them. */
void gw_lua_readings_report (GwLuaReadings *self, const GwPart *part, const GwValue *answer);

G_END_DECLS
