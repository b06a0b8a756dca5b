/* Asks a scenario's conditions of a world's agents, of its other objects, or of the level as a
 * whole, and leaves no trace. */

#pragma once

#include "behaviour/gw-explanation.h"
#include "scenario/gw-cast.h"

G_BEGIN_DECLS

typedef struct GwOnlooker GwOnlooker;

GwOnlooker *gw_onlooker_new (GwWorld *world);
void gw_onlooker_free (GwOnlooker *self);

/* `text` is interned. The errors' messages are the cause alone. */

/* Whether it makes sense for all of the cast, and names only what the level knows. */
gboolean gw_onlooker_check (GwOnlooker *self, const char *text, const GwCast *cast, GError **error);
/* For an object that is there, or 0 for the level. `explanation` may be NULL. */
gboolean gw_onlooker_ask (GwOnlooker *self,
                          const char *text,
                          GwObjectId object,
                          gboolean *holds,
                          GwExplanation **explanation,
                          GError **error);

/* The same two for a number. A condition may stand for one: true is 1. */
gboolean
gw_onlooker_check_number (GwOnlooker *self, const char *text, const GwCast *cast, GError **error);
gboolean gw_onlooker_ask_number (
    GwOnlooker *self, const char *text, GwObjectId object, double *number, GError **error);

/* Whether a part with that label is active in its behaviour, or in one that that runs. */
gboolean gw_agent_is_in_state (const GwAgent *agent, const char *label);

G_END_DECLS
