/* Where a body can be put down. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* How many cells away it looks. */
#define GW_ROOM_RANGE 256

/* Moves `place` to the nearest where the object would stand clear of walls; where bodies go cell by
 * cell, that is a cell's centre. FALSE if there is none in range. It changes nothing. */
gboolean gw_world_find_room (const GwWorld *world, GwObjectId object, GwPoint *place);

G_END_DECLS
