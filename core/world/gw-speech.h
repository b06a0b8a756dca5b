/* The words in a bubble: a text with the values of `{variables}` in it. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_SPEECH_MAX_CHARACTERS 500

/* For players: an object by its name, and a number to two decimals. */
char *gw_world_spell_value (const GwWorld *world, const GwValue *given);
/* Finds the first `{name}` of a speech, and gives the name's first byte and its length. */
const char *gw_speech_find_variable (const char *text, gsize *length);
/* With the values of the agent's variables, and cut. Other braces stay as they are. */
char *gw_speech_fill_in (const GwAgent *agent, const char *text);
/* Valid UTF-8, and no longer than a bubble may be. */
char *gw_speech_cut (const char *text);

G_END_DECLS
