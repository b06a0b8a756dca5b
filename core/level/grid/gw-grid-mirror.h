/* A copy of a grid that stands still while the grid changes, for a long search. */

#pragma once

#include <gridwit/base.h>
#include <gridwit/grid.h>

G_BEGIN_DECLS

/* Gives `*copy` the cells and links of `grid`. It is made if it is NULL, or of another shape; else
 * only what differs is changed, so its graphs have little to catch up with. */
void gw_grid_mirror (GwGrid **copy, const GwGrid *grid);

G_END_DECLS
