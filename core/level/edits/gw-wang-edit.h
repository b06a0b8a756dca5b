/* Edits of a tileset's terrains. They belong in the caller's transaction. `set` is a <wangset> as
 * Tiled has written them since 1.5, and colours are counted from 1. */

#pragma once

#include "level/gw-wang.h"

G_BEGIN_DECLS

/* Rewrites a set from an older file, which must then be read again. Returns its <wangset>. */
GwNode *gw_wang_set_upgrade (const GwWangSet *set);

/* `type` is "corner", "edge" or "mixed". */
GwNode *gw_wang_add_set (GwNode *tileset, const char *name, const char *type);
void gw_wang_remove_set (GwNode *set);

/* `colour` is "#rrggbb". */
GwNode *gw_wang_add_colour (GwNode *set, const char *name, const char *colour);
/* Tiles lose it, and the later colours move up. */
void gw_wang_remove_colour (GwNode *set, guint colour);

/* Gives a colour, or 0 for none, to each place of a tile that has its bit in `places`. */
void gw_wang_paint (GwNode *set, guint id, guint places, guint colour);

G_END_DECLS
