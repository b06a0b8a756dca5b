/* Asking the processor for an agent's memory a few turns before its own. A large crowd does not fit
 * in the caches, and waiting for memory would take most of a tick. It changes no result. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Call it before the turn of each of the GwBodies. */
void gw_prefetch_turns (const GPtrArray *actors, guint current);

G_END_DECLS
