/* The pairs of an index's entries whose extents overlap. Those that might are listed once in some
 * ticks, with room to move, and meanwhile only that list is gone through. */

#pragma once

#include "world/crowd/gw-point-index.h"

G_BEGIN_DECLS

typedef struct GwVicinity GwVicinity;

GwVicinity *gw_vicinity_new (void);
void gw_vicinity_free (GwVicinity *self);

/* Appends a GwPair for each, in no order. The greater extent comes first, or else the lower id.
 * Entries with no extent are left out. */
void gw_vicinity_list (GwVicinity *self, const GwPointIndex *index, GArray *pairs);

G_END_DECLS
