/* The trails of a level in play. */

#pragma once

#include "play/gw-trails.h"
#include "render/gw-world-overlays.h"

G_BEGIN_DECLS

/* For both, `cr` is in the map's pixels, and they return how many trails were in sight. */

/* Solid lines, over the last few seconds. */
guint gw_trails_draw (const GwTrails *trails, const GwOverlayView *view, cairo_t *cr);
/* Faint dashes over those seconds and the next few, and a ring where each then stood. */
guint gw_trails_draw_previous (const GwTrails *trails, const GwOverlayView *view, cairo_t *cr);

G_END_DECLS
