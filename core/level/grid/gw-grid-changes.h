/* How a grid differs from what it once was, found without a pass over its cells. */

#pragma once

#include <gridwit/base.h>
#include <gridwit/grid.h>

G_BEGIN_DECLS

/* For each cell, row by row: x, y, cost, sides of entry and of exit, and whether it blocks sight.
 */
#define GW_GRID_CHANGES_TYPE "a(iidyyb)"
/* For each link: the x and y of its ends, and its cost; INFINITY for one that has gone. */
#define GW_LINK_CHANGES_TYPE "a(iiiid)"

/* The present cells and links become those that changes are measured from. */
void gw_grid_track_changes (GwGrid *grid);
/* Sets a cell, and what its change is measured from. */
void gw_grid_set_cell_and_original (GwGrid *grid,
                                    GwCell cell,
                                    const GwGridCell *now,
                                    const GwGridCell *original);
/* Floating. */
GVariant *gw_grid_save_changes (const GwGrid *grid);
/* Undoes every change, and makes these; cells that end as they were are not touched. */
void gw_grid_restore_changes (GwGrid *grid, GVariant *changes);
/* The same for links, where NULL stands for no changes. */
GVariant *gw_grid_save_links (const GwGrid *grid);
void gw_grid_restore_links (GwGrid *grid, GVariant *changes);
/* A digest of the cells and links that changes are measured from. Only the first call reads them.
 */
guint64 gw_grid_digest_original (GwGrid *grid);

G_END_DECLS
