/* The parts of a grid that no step joins, to refuse a goal without searching for it. One-way sides
 * count as joining, so a shared region does not promise a path. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  guint32 *labels;  /* for each cell, the first cell of its region; NULL until first updated */
  guint64 revision; /* of the grid that they describe */
} GwRegions;

void gw_regions_clear (GwRegions *regions);
void gw_regions_update (GwRegions *regions, GwGrid *grid);
gboolean gw_regions_are_current (const GwRegions *regions, const GwGrid *grid);
/* FALSE too while the regions are out of date. */
gboolean gw_regions_separate (const GwRegions *regions, const GwGrid *grid, guint32 a, guint32 b);

G_END_DECLS
