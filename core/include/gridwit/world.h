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

/* Objects are numbered from 1 to this count, in the level's order. */
uint32_t gw_world_get_n_objects (const GwWorld *world);
/* The first object with that name, or else of that class in any letter case; 0 if there is none. */
GwObjectId gw_world_find_object (const GwWorld *world, const char *name);
const char *gw_world_get_name (const GwWorld *world, GwObjectId object);
/* Where the object stands, and a unit vector for the way it faces. False for an unknown object. */
bool gw_world_get_position (const GwWorld *world, GwObjectId object, GwPoint *position);
bool gw_world_get_facing (const GwWorld *world, GwObjectId object, GwPoint *facing);
/* The cells that the object has still to walk through; valid until the next tick. */
const GwCell *gw_world_get_route (const GwWorld *world, GwObjectId object, size_t *n_cells);
/* NULL for an object with no behaviour. The world owns it. */
GwAgent *gw_world_get_agent (const GwWorld *world, GwObjectId object);

GW_END_DECLS
