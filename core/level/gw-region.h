/* Any set of cells, however far apart: a selection, or the tiles that a tool is about to paint.
 * Each of its cells carries a gid, which is 0 until it is set. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

GwRegion *gw_region_new (void);
/* A copy of its cells within `area`, or of all for NULL, without their tiles. */
GwRegion *gw_region_crop (const GwRegion *region, const GwRect *area);
void gw_region_free (GwRegion *region);

/* FALSE if it had the cell already. */
gboolean gw_region_add (GwRegion *region, GwCell cell);
void gw_region_add_rect (GwRegion *region, const GwRect *rect);
/* Adds the cell too. */
void gw_region_set_tile (GwRegion *region, GwCell cell, guint32 gid);

/* These change which cells `region` has, and take no tiles from `other`. */
void gw_region_unite (GwRegion *region, const GwRegion *other);
void gw_region_subtract (GwRegion *region, const GwRegion *other);
void gw_region_intersect (GwRegion *region, const GwRegion *other);
void gw_region_clip (GwRegion *region, const GwRect *area);

gboolean gw_region_holds (const GwRegion *region, GwCell cell);
guint32 gw_region_get_tile (const GwRegion *region, GwCell cell);
gsize gw_region_count (const GwRegion *region);
GwRect gw_region_get_bounds (const GwRegion *region);
/* GwRects that cover its cells and do not overlap. */
GArray *gw_region_list_rects (const GwRegion *region);

typedef struct
{
  const GwRegion *region;
  GwCell cell;
  guint32 gid;
  gsize next; /* private */
} GwRegionIter;

gboolean gw_region_iter_next (GwRegionIter *iter);

/* The order depends only on how the region was made. Its tiles may be set on the way. */
#define GW_FOR_EACH_CELL(iter, of)                                                                 \
  for (GwRegionIter (iter) = { .region = (of) }; gw_region_iter_next (&(iter));)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRegion, gw_region_free)

G_END_DECLS
