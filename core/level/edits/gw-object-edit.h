/* Edits of objects, their copies and their templates, written as Tiled writes them. They belong in
 * the caller's transaction. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* To a thousandth of a pixel, which drops the noise of arithmetic, and within the limit. */
double gw_round_coordinate (double number);

/* These give a new attribute of an <object> its place in Tiled's order. */
void gw_object_set (GwNode *object, const char *name, const char *value);
void gw_object_set_number (GwNode *object, const char *name, double number);

void gw_object_set_flips (const GwObject *object, guint32 flips);
/* Makes a polygon of a polyline, or the reverse. */
void gw_object_set_closed (const GwObject *object, gboolean closed);

typedef enum
{
  GW_RESTACK_TO_BOTTOM,
  GW_RESTACK_DOWN,
  GW_RESTACK_UP,
  GW_RESTACK_TO_TOP,
} GwRestack;

/* Reorders GwObjects, given in document order, within their layers. */
void gw_objects_restack (const GPtrArray *objects, GwRestack way);

/* The GwNodes at or below `top` whose values are ids of objects, within classes and lists too. */
void gw_list_references (GwNode *top, GPtrArray *references);

/* The gid in `map` of a tile from any file. Its tileset is added if the map lacks it. */
guint32 gw_map_adopt_tile (GwDocument *map, const GwTile *tile);
/* gw_node_add_copy(), with references to files made relative to the new place. */
GwNode *gw_node_add_rebased_copy (GwNode *parent, const GwNode *source, GwNode *before);

/* Adds copies of GwObjects of the level `source` to the <objectgroup> `layer`, or for NULL to their
 * own layers, `shift` pixels from
 * where they were. References among them go to the copies; from another map, the rest are unset.
 * Returns the new GwNodes. */
GPtrArray *gw_level_copy_objects (const GwLevel *level,
                                  GwNode *layer,
                                  const GwLevel *source,
                                  const GPtrArray *objects,
                                  GwPoint shift);
/* The text of a map that holds only these GwObjects, to be read as if it had the level's path. */
char *gw_level_excerpt_objects (const GwLevel *level, const GPtrArray *objects);

/* Gives an instance all that it took from its template, and cuts the link. */
void gw_object_detach (const GwObject *object);
/* Writes a .tx at the absolute `path`, and makes the object its instance. A template that is
 * already there is edited instead. On failure, cancel the transaction. */
gboolean gw_object_save_as_template (const GwObject *object, const char *path, GError **error);
/* The text of a map with only an instance of the .tx at `path`, likewise. */
char *gw_level_excerpt_template (const GwLevel *level, const char *path);

G_END_DECLS
