/* How bodies look: sprites by state and facing, tints and bubbles. */

#pragma once

#include <gridwit/looks.h>

#include "level/gw-level.h"
#include "world/gw-aspect.h"

G_BEGIN_DECLS

#define GW_SPRITE_PREFIX "sprite."
#define GW_SPRITE_WALK "walk"

typedef enum
{
  GW_FACING_ANY,
  GW_FACING_NORTH,
  GW_FACING_EAST,
  GW_FACING_SOUTH,
  GW_FACING_WEST,
} GwFacing;

/* The nearest of the four. */
GwFacing gw_facing_from_direction (GwPoint direction);

/* One `sprite.STATE.FACING` property. */
typedef struct
{
  GwNode *property;
  char *state; /* "" if it has none */
  GwFacing facing;
  GwTile tile; /* its tileset is NULL if the value names no tile */
} GwSpriteEntry;

/* FALSE for the name of any other property. `state` may be NULL. */
gboolean gw_sprite_name_parse (const char *name, char **state, GwFacing *facing);
char *gw_sprite_name_make (const char *state, GwFacing facing);
/* Its own tile, or else its type's; NULL if it has neither. Sprites come from that tileset. */
const GwTile *gw_object_get_own_tile (const GwObject *object);
/* The GwSpriteEntries that it has or inherits. */
GArray *gw_object_list_sprites (const GwObject *object);

/* A body as it is to be drawn now. */
typedef struct
{
  const GwObject *object;
  GwTile tile;   /* its tileset is NULL if it has none */
  guint32 flips; /* GW_GID_FLIP_ bits */
  guint32 tint;
  GwFacing facing;
  gboolean walks;
  gboolean is_character; /* an agent that is somebody, and no trigger or mere marker */
} GwAppearance;

/* FALSE for an unknown object. */
gboolean gw_world_get_appearance (const GwWorld *world, GwObjectId object, GwAppearance *look);
/* What is in its bubble, or NULL. */
const char *gw_world_get_speech (const GwWorld *world, GwObjectId object);
/* Where to draw it, in cells: at 0 where it stood before the last tick, and at 1 where it is. */
GwPoint gw_world_blend_position (const GwWorld *world, GwObjectId object, double blend);

extern const GwAspect gw_looks_aspect;
extern const GwFunctionsTable gw_looks_functions;

G_END_DECLS
