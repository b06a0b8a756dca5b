/* Turns a scenario's cues into a world's input. */

#pragma once

#include "scenario/gw-scenario.h"

G_BEGIN_DECLS

/* Adds what can be seen to be wrong before the world plays. */
void gw_cue_check (const GwCue *cue, const GwWorld *world, GwProblems *problems);
/* The same for a starting value, whose objects must be there already. */
void gw_cue_check_at_start (const GwCue *cue, const GwWorld *world, GwProblems *problems);
/* Appends the GwTimedInputs that the world took to `given`, unless that is NULL. The error's
 * message is the cause alone. */
gboolean gw_cue_give (const GwCue *cue, GwWorld *world, GArray *given, GError **error);

G_END_DECLS
