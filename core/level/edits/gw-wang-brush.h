/* Paints a colour of a Wang set on a layer, and changes as few tiles round it as will make all
 * of them fit.
 *
 * It paints on spots, which count in half cells on the lattice of gw-lattice.h: 0, 0 is the top
 * left corner of the cell at 0, 0; 1, 0 is its top edge; and 1, 1 is the whole cell. */

#pragma once

#include "level/gw-region.h"
#include "level/gw-wang.h"

G_BEGIN_DECLS

typedef struct GwWangBrush GwWangBrush;

/* Colour 0 erases. `seed` picks among the tiles that fit. The others must outlive the brush. */
GwWangBrush *gw_wang_brush_new (
    const GwLevel *level, const GwLayer *layer, const GwWangSet *set, guint colour, guint64 seed);
void gw_wang_brush_free (GwWangBrush *brush);

/* Adds the tiles to be set to `changes`, and takes those already there as set. FALSE, with nothing
 * added, if the set lacks the tiles to join the colour up with what is near. */
gboolean gw_wang_brush_paint (const GwWangBrush *brush, GwCell spot, GwRegion *changes);

/* The spot that a pointer at a place on the lattice means. */
GwCell gw_wang_find_spot (GwWangKind kind, GwPoint place, gboolean whole_cell);
/* The GwCell spots of an unbroken stroke, after that of `from`. An edge set's stroke joins the
 * cells that it crosses. */
GArray *gw_wang_list_spots (GwWangKind kind, GwPoint from, GwPoint to, gboolean whole_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWangBrush, gw_wang_brush_free)

G_END_DECLS
