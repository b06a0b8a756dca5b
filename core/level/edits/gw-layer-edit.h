/* Edits of a level's layers and of its size. They belong in the caller's transaction. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* The order in which Tiled writes a layer's attributes, for gw_node_set_in_order(). */
extern const char *const gw_layer_attribute_order[];

/* An empty layer just above `below`, or on top for NULL. */
GwNode *
gw_level_add_layer (const GwLevel *level, GwLayerKind kind, const char *name, const GwLayer *below);
/* A copy just above the layer. Its layers and objects get new ids, and references among them
 * follow. */
GwNode *gw_level_duplicate_layer (const GwLevel *level, const GwLayer *layer, const char *name);

/* Makes `area` the whole map, with its corner at 0, 0. Objects and images keep their places among
 * the tiles; tiles outside are dropped. */
gboolean gw_level_resize (const GwLevel *level, const GwRect *area, GError **error);
/* Stores its tiles in chunks, so that it can grow. Resizing makes it finite again. */
void gw_level_make_infinite (const GwLevel *level);

G_END_DECLS
