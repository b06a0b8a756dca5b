/* A world that only shows free agents and entities over a level. It never ticks: a playback moves
 * its bodies and runs its agents.
 *
 * The agents' variables hold the game's object ids, so the world takes those that are small enough,
 * and knows the others as aliases. */

#pragma once

#include "recorder/gw-tape-private.h"
#include "world/gw-world-private.h"

G_BEGIN_DECLS

/* Turns an unstarted world into one, with none of the tape's roles in it yet. `source` is the
 * context in whose project files are looked for. Problems point to no node. */
void gw_puppets_open (GwWorld *world, const GwTape *tape, GwContext *source, GwProblems *problems);

/* The role's id in the world. */
GwObjectId gw_puppets_get_id (const GwWorld *world, const GwTapeRole *role);
/* Makes its body. It has none, not even one that is yet to be freed. */
void gw_puppets_join (GwWorld *world, const GwTapeRole *role);
/* One that `walks` faces the way it has come. */
void gw_puppets_place (GwWorld *world, GwBody *body, GwPoint place, gboolean walks);
/* Removes the body of the level's object with that id, unless it is an agent. */
void gw_puppets_hide (GwWorld *world, GwObjectId object);

G_END_DECLS
