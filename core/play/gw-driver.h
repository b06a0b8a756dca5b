/* A behaviour that does what a drill's keys say, in place of an agent's own. It is saved and
 * restored like any other, so a driven run can be rewound and edited. */

#pragma once

#include "play/gw-drill.h"

G_BEGIN_DECLS

/* The drill's agent is driven in all the worlds that the context makes from now on. */
void gw_context_drive (GwContext *context, GwDrill *drill);
/* A reference to what the level's object with that key runs: `own`, unless it is driven. */
GwProgram *gw_driver_choose_program (GwProgram *own, guint32 key);

gboolean gw_agent_is_driven (const GwAgent *agent);
/* The call that a driven agent made in its last thought, or NULL. */
const char *gw_driver_get_action (const GwAgent *agent);

G_END_DECLS
