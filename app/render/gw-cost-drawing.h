/* What the walkability rules give: walls, costs and closed sides. */

#pragma once

#include "render/gw-grid-drawing.h"

G_BEGIN_DECLS

/* Adds the marks that are in sight to the legend, and returns how many they are. */
guint gw_costs_draw (const GwGridView *view, GwGrid *grid, GwLegend *legend);
/* Only the closed and one-way sides. */
guint gw_sides_draw (const GwGridView *view, GwGrid *grid, GwLegend *legend);

G_END_DECLS
