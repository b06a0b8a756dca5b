/* A world plays a level: its agents, a fixed-step clock and seeded chance. The same files and
 * seed give the same hash at every tick. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

GwWorld *gw_world_load (GwContext *context, const char *level_path, uint64_t seed, GwError **error);
void gw_world_free (GwWorld *world);

void gw_world_tick (GwWorld *world);
uint64_t gw_world_get_ticks (const GwWorld *world);
/* Ticks a second. */
int gw_world_get_tick_rate (const GwWorld *world);
/* A digest of everything that decides what happens next. */
uint64_t gw_world_hash (const GwWorld *world);
/* The grid of all who are no special kind of mover. */
GwGrid *gw_world_get_grid (const GwWorld *world);
/* The grid that an object walks on and sees by: each kind of mover that the walkability rules name
 * has its own. NULL for an unknown object. */
GwGrid *gw_world_get_object_grid (const GwWorld *world, GwObjectId object);

/* How many objects a world can hold at once, and how many in all of one run. */
#define GW_WORLD_MAX_OBJECTS 100000
#define GW_WORLD_MAX_IDS 10000000

/* Objects are numbered from 1 to this count: the level's in its order, and then those that are
 * spawned. A removed object is unknown from then on, and its id is never used again. */
uint32_t gw_world_get_n_objects (const GwWorld *world);
bool gw_world_has_object (const GwWorld *world, GwObjectId object);
/* The first that it has above `after`, or 0. Start from 0 to go through them all. */
GwObjectId gw_world_get_next_object (const GwWorld *world, GwObjectId after);
/* The first object with that name, or else of that class in any letter case; 0 if there is none. */
GwObjectId gw_world_find_object (const GwWorld *world, const char *name);
/* The object that is called `player`, or is of that class; or 0. */
GwObjectId gw_world_get_player (const GwWorld *world);
/* "" if it has none; NULL for an unknown object. */
const char *gw_world_get_name (const GwWorld *world, GwObjectId object);
const char *gw_world_get_class (const GwWorld *world, GwObjectId object);
/* Where the object stands, and a unit vector for the way it faces. False for an unknown object. */
bool gw_world_get_position (const GwWorld *world, GwObjectId object, GwPoint *position);
bool gw_world_get_facing (const GwWorld *world, GwObjectId object, GwPoint *facing);
/* The cells that the object has still to walk through; valid until the next tick. A cell that it
 * will leave by a link comes twice. */
const GwCell *gw_world_get_route (const GwWorld *world, GwObjectId object, size_t *n_cells);
/* NULL for an object with no behaviour. The world owns it, and may free it in a tick or a restore.
 */
GwAgent *gw_world_get_agent (const GwWorld *world, GwObjectId object);

/* The variables that the project shares among all of a level's agents. */
size_t gw_world_get_n_variables (const GwWorld *world);
const char *gw_world_get_variable_name (const GwWorld *world, size_t index);
/* NULL if there is no such variable. */
const GwValue *gw_world_get_variable (const GwWorld *world, const char *name);
bool
gw_world_set_variable (GwWorld *world, const char *name, const GwValue *value, GwError **error);

/* Input comes between ticks. On failure nothing has changed. */

/* Presses or releases one of the project's named keys, such as "up" or "interact". */
bool gw_world_press_key (GwWorld *world, const char *name, bool down, GwError **error);
/* Queues an event for the next tick of an agent, or of all for object 0. `value` may be NULL. */
bool gw_world_post_event (
    GwWorld *world, GwObjectId object, const char *event, const GwValue *value, GwError **error);
bool
gw_world_move_object (GwWorld *world, GwObjectId object, const GwPoint *place, GwError **error);
/* `type` is a .tx, from the project's folder. Gives the new object, or 0. */
GwObjectId gw_world_spawn (GwWorld *world, const char *type, const GwPoint *place, GwError **error);
bool gw_world_remove_object (GwWorld *world, GwObjectId object, GwError **error);

/* All that decides what happens next, as `size` bytes that any machine can restore. Between ticks.
 * Free them with gw_world_free_save(). */
void *gw_world_save (const GwWorld *world, size_t *size);
void gw_world_free_save (void *save);
/* Takes a world of the same level forwards or backwards to a save, with the object ids of that.
 * Bytes that are damaged, or from another level, are refused, and the world stays as it was. */
bool gw_world_restore (GwWorld *world, const void *save, size_t size, GwError **error);

GW_END_DECLS
