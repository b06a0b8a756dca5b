/* Does by chance what a designer might do to a project and to a world that plays it. */

#pragma once

#include "world/gw-world-input.h"

G_BEGIN_DECLS

typedef struct GwMeddler GwMeddler;

/* It opens the documents in the level's folder, and saves none. `chance` stays the caller's. */
GwMeddler *gw_meddler_new (GwDocument *level, GRand *chance);
void gw_meddler_free (GwMeddler *self);

/* One undo step, which may leave a file invalid. */
void gw_meddler_edit (GwMeddler *self);
/* The world will refuse some. */
GwInput gw_meddler_make_input (GwMeddler *self, const GwWorld *world);
/* An object with a behaviour, or 0 if there is none. */
GwObjectId gw_meddler_pick_agent (GwMeddler *self, const GwWorld *world);
/* An element of one of the behaviours. */
GwNode *gw_meddler_pick_part (GwMeddler *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMeddler, gw_meddler_free)

G_END_DECLS
