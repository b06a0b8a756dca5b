/* The areas of a tile layer that filling and selecting work on. */

#pragma once

#include "level/gw-region.h"

G_BEGIN_DECLS

/* No area of an infinite map is wider or higher than this, in cells. */
#define GW_AREA_MAX_SIDE 4096

/* The part of `area` that the level holds. On an infinite map, that near `anchor`. */
GwRect gw_level_limit_area (const GwLevel *level, const GwRect *area, GwCell anchor);
/* All the cells; on an infinite map, those of the layer's chunks. */
GwRegion *gw_layer_select_all (const GwLevel *level, const GwLayer *layer);

/* These two look only in `window`, unless that is NULL. */

/* Those of them with the tile of `seed`, flags and all. */
GwRegion *gw_layer_select_same (const GwLevel *level,
                                const GwLayer *layer,
                                GwCell seed,
                                const GwRect *window);
/* The cells that have the tile of `seed` and are joined to it by their sides. It stays in `within`;
 * where that is NULL, in the map, which on an infinite one is the area round its chunks. */
GwRegion *gw_layer_flood (const GwLevel *level,
                          const GwLayer *layer,
                          GwCell seed,
                          const GwRect *window,
                          const GwRegion *within);

/* Adds the cells of the ellipse that fills `rect`. */
void gw_region_add_ellipse (GwRegion *region, const GwRect *rect);
/* A copy, moved as gw_level_carry_cell() does, with the tiles that it carries. */
GwRegion *gw_region_carry (const GwRegion *region, const GwLevel *level, GwCell from, GwCell to);
/* Those of its cells where the layer has a tile, with that tile. */
GwRegion *gw_region_lift (const GwRegion *region, const GwLayer *layer);

G_END_DECLS
