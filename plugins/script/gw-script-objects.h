#pragma once

#include "gw-script-tokens.h"

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Tells the compiler of the objects that a script names in quotes, for a level's check to seek. */
void gw_script_note_objects (const GwTokens *tokens, GwCompiler *compiler);

G_END_DECLS
