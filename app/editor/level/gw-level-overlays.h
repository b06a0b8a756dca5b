/* What the canvas draws over a level. */

#pragma once

#include "gw-level-view.h"

G_BEGIN_DECLS

/* Tints blocked cells, and those that cost more or less than 1. */
void gw_overlay_draw_costs (const GwLevelView *view);
/* The watched agent's mark and route, and what each agent is doing. */
void gw_overlay_draw_preview (const GwLevelView *view, const GwWorld *world);

G_END_DECLS
