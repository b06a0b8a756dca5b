/* The tiles that a world has changed, and the objects that block its way. Its grids follow both
 * through the walkability rules; the level's document never does. */

#pragma once

#include <gridwit/looks.h>

#include "level/gw-region.h"
#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* What to put in the `changes` of a layer with that node, or NULL. */
const GwRegion *gw_world_get_layer_changes (const GwWorld *world, const GwNode *layer);
/* The GwTileChanges of gw_world_get_tile_changes(). The array never changes: a change makes
 * another, so one that is held on to tells what has happened since. */
GArray *gw_world_list_tile_changes (const GwWorld *world);
/* Calls `func` for each cell in which two such arrays differ. Either may be NULL. */
void gw_tile_changes_compare (const GArray *before,
                              const GArray *after,
                              void (*func) (GwCell cell, gpointer user_data),
                              gpointer user_data);

extern const GwAspect gw_tile_changes_aspect;
extern const GwFunctionsTable gw_tile_functions;

/* For those functions. */

/* The world's level, with its changes. */
const GwLevel *gw_world_get_changed_level (GwWorld *world);
/* `layer` is an index. The grids wait for gw_world_update_grids(). */
void gw_world_change_tile (GwWorld *world, guint layer, GwCell cell, guint32 gid);
/* Lets the layer's own tiles show again in an area that is one cell high. */
void gw_world_drop_tile_changes (GwWorld *world, guint layer, const GwRect *row);
void gw_world_update_grids (GwWorld *world);
/* In place of that, where the grids have been put right in another way. */
void gw_world_trust_grids (GwWorld *world);
/* These remember their answers. The first two give 0 and -1 for an unknown name. */
guint32 gw_world_find_tile (GwWorld *world, const char *name, GError **error);
int gw_world_find_tile_layer (GwWorld *world, const char *name, GError **error);
const char *gw_world_get_tile_class (GwWorld *world, guint32 gid);
/* A copy of the body's object, moved to where the body is. It owns nothing. */
GwObject gw_body_get_placed_object (const GwWorld *world, const GwBody *body);
/* Whether a walkability rule is about it, so that the grids depend on its place. */
gboolean gw_world_is_ruled (const GwWorld *world, const GwObject *object);

G_END_DECLS
