/* A world as the editor and the command line see it. */

#pragma once

#include <gridwit/plugin.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

/* The properties that set an agent's body. */
#define GW_PROPERTY_SPEED "speed"           /* cells a second */
#define GW_PROPERTY_RADIUS "radius"         /* cells */
#define GW_PROPERTY_SIGHT "sight"           /* cells */
#define GW_PROPERTY_CONE "cone"             /* degrees of sight, from side to side */
#define GW_PROPERTY_HEARING "hearing"       /* how many times a noise's range it hears it from */
#define GW_PROPERTY_REACH "reach"           /* cells, for interact() */
#define GW_PROPERTY_THINK "think"           /* seconds between thoughts; 0 is every tick */
#define GW_PROPERTY_FACING "facing"         /* at the start: north, east, south, west, or degrees */
#define GW_PROPERTY_KEEP_APART "keep-apart" /* whether it makes room for other agents */
#define GW_PROPERTY_ROUTE "route"           /* the object that patrol() follows */

/* Whether it is one of those, the behaviour, the mover or the size, in any letter case. */
gboolean gw_is_body_property (const char *name);

/* What a spawned agent hears first, from its maker. */
#define GW_EVENT_SPAWN "spawn"

#define GW_DEFAULT_SPEED 3.0
#define GW_DEFAULT_RADIUS 0.3
#define GW_DEFAULT_SIGHT 6.0
#define GW_DEFAULT_CONE 360.0
#define GW_DEFAULT_HEARING 1.0
#define GW_DEFAULT_REACH 1.5

/* Adds the problems of the level's agents, and returns NULL if any is an error. The world keeps a
 * reference to the level, and a grid of its own. Unless `place` is NULL a player stands there: the
 * level's own `player`, or else one of the project's player type, or else a plain body. With no
 * behaviour, it follows the keys. */
GwWorld *gw_world_new (GwLevel *level, guint64 seed, const GwPoint *place, GwProblems *problems);
/* Adds the same problems, and runs nothing. */
void gw_world_check (GwLevel *level, GwProblems *problems);
/* Whether behaviours name `player`, and there is none. */
gboolean gw_world_lacks_player (const GwWorld *world);
GwLevel *gw_world_get_level (const GwWorld *world);

/* An object's <object> element (NULL if it was spawned, or has been removed), and back (0 if it is
 * not this level's; one that has been removed keeps its id). On a stage, the first gives the
 * original, and the second takes either. */
GwNode *gw_world_get_node (const GwWorld *world, GwObjectId object);
GwObjectId gw_world_find_node (const GwWorld *world, const GwNode *node);
/* NULL if it has been removed. All that are spawned from one type have the same, which lies at the
 * map's origin on the spawn layer. */
const GwObject *gw_world_get_object (const GwWorld *world, GwObjectId object);
/* Whether it is not the level's, as a temporary player is not. */
gboolean gw_world_is_spawned (const GwWorld *world, GwObjectId object);
/* One of the level's object layers or, if none will do, one that is not among its layers. */
const GwLayer *gw_world_get_spawn_layer (const GwWorld *world);
/* A shared variable's, or NULL. */
const GwVariable *gw_world_get_declaration (const GwWorld *world, const char *name);
/* Its position when it stands on a cell of its route. */
GwPoint gw_world_place_on_route (const GwWorld *world, GwObjectId object, GwCell cell);
/* How far it has gone from where its GwObject lies, in cells. */
GwPoint gw_world_get_displacement (const GwWorld *world, GwObjectId object);

/* Lists the active parts of the agent's behaviour and, after each, of the behaviour that it runs.
 * gw_node_get_document() of a part's node tells which. */
void gw_agent_list_active (const GwAgent *agent, GwActiveFunc func, gpointer user_data);
/* The labels of the innermost active parts of its own behaviour, parted by commas. */
char *gw_agent_describe (const GwAgent *agent);
/* The same labels, in an array that does not own them. */
GPtrArray *gw_agent_list_innermost (const GwAgent *agent);
/* The agent's time at which it next does something unprompted, or INFINITY. */
double gw_agent_get_next_deadline (const GwAgent *agent);

G_END_DECLS
