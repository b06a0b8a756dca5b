/* A crowd does not fit the processor's caches, so what will soon be needed is asked for early. None
 * of this changes a result. */

#pragma once

#include "world/gw-world-private.h"

G_BEGIN_DECLS

/* For the actors whose turns follow the `current` one's. */
void gw_prefetch_turns (const GwWorld *world, guint current);
/* The same, for their nests. Each turn asks for the thirds 0, 1 and 2, with other work between. */
void gw_prefetch_nest (const GwWorld *world, guint current, guint third);
/* For the bodies of the GwPairs that follow the `current` one. */
void gw_prefetch_pairs (const GwWorld *world, const GArray *pairs, guint current);
/* Before it is read all over, unless it is too large to stay. */
void gw_prefetch_index (const GwPointIndex *index);

G_END_DECLS
