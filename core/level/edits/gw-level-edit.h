/* Edits of TMX and TSX documents, written as Tiled writes them. They belong in the caller's
 * transaction. Ids are never reused. */

#pragma once

#include "level/edits/gw-layer-edit.h"
#include "level/edits/gw-tileset-edit.h"

G_BEGIN_DECLS

/* The text of a new map with one empty tile layer, one object layer and no tileset. */
char *gw_level_make_text (int width, int height, int tile_width, int tile_height);

/* The first gid that a new tileset can take. */
guint32 gw_level_find_free_gid (const GwLevel *level);
/* Adds a reference to the .tsx at the absolute `path`, unless the level has it. Returns its entry.
 */
GwNode *gw_level_add_tileset (const GwLevel *level, const char *path);
/* These reserve `count` unused ids in a row, and return the first. */
double gw_level_take_layer_ids (const GwLevel *level, guint count);
double gw_level_take_object_ids (const GwLevel *level, guint count);
/* An object with its origin at `pixels`. `gid` is for a tile object, which takes the tile's size.
 */
GwNode *gw_level_add_object (
    const GwLevel *level, GwNode *layer, GwObjectShape shape, GwPoint pixels, guint32 gid);
/* Sets the points of a polygon's or polyline's <object>. */
void gw_object_set_points (GwNode *object, const GwPoint *points, guint n_points);

/* `type` is Tiled's ("bool", "float", "file", "object"), or NULL for a string. A NULL `value`
 * removes the property, and the <properties> that it leaves empty. */
void gw_properties_set (GwNode *owner, const char *name, const char *type, const char *value);
/* The parts of that. The new <property> is a copy of `model`, unless that is NULL. */
GwNode *gw_properties_add (GwNode *owner, const char *name, const GwNode *model);
void gw_property_set_value (GwNode *property, const char *value);
void gw_property_rename (GwNode *property, const char *name);
void gw_property_remove (GwNode *property);

G_END_DECLS
