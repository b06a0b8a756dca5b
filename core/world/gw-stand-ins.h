/* What plays the part of the game's own senses and actions. They give what the project declares,
 * until GW_INPUT_STAND_IN chooses something else. */

#pragma once

#include "project/gw-game-functions.h"
#include "world/gw-aspect.h"
#include "world/gw-world-input.h"

G_BEGIN_DECLS

#define GW_MAX_RECENT_CALLS 32

/* An effect that was called or an action that was started. The same again only counts. */
typedef struct
{
  GwObjectId object;
  const char *name;
  GwValue arguments[GW_MAX_ARGUMENTS];
  guint64 tick; /* of the last time */
  guint64 count;
} GwGameCall;

extern const GwAspect gw_stand_ins_aspect;

/* Sets the callbacks of a GwGameFunction's function. */
void gw_function_use_stand_in (GwFunction *function);
/* Whether it is a GwGameFunction's. */
gboolean gw_function_is_declared (const GwFunction *function);
/* FALSE for a number or a point with an infinity or a NaN. */
gboolean gw_stand_in_value_is_finite (const GwValue *value);

/* The GwGameFunctions as they were when the world was made. */
GPtrArray *gw_world_get_game_functions (const GwWorld *world);
/* The sense or action among them with that name. It fails with a guess at what was meant. */
const GwGameFunction *
gw_world_find_stand_in (const GwWorld *world, const char *name, GError **error);

/* For GW_INPUT_STAND_IN. The value is the sense's, or one of gw_status_names; GW_TYPE_NONE takes
 * the choice back. A choice for nobody is for all, and replaces those made for single agents. */
gboolean gw_world_choose_stand_in (GwWorld *world, const GwInput *input, GError **error);
/* What has been chosen for just that object, or for all with nobody; NULL if nothing has. */
const GwValue *
gw_world_get_stand_in_choice (const GwWorld *world, GwObjectId object, const char *name);
/* What the stand-in gives that object now. */
GwValue
gw_world_get_stand_in (const GwWorld *world, GwObjectId object, const GwGameFunction *declared);

/* The latest is at 0; NULL past the oldest that is kept. They are neither saved nor hashed. */
const GwGameCall *gw_world_get_recent_call (const GwWorld *world, guint age);

G_END_DECLS
