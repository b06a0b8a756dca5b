/* What the canvas draws over a level. */

#pragma once

#include "gw-level-view.h"

G_BEGIN_DECLS

/* The watched agent's mark and route, and what each agent is doing. */
void gw_overlay_draw_preview (const GwLevelView *view, const GwWorld *world);

G_END_DECLS
