/* The widget that shows a level, and hands the pointer and keys to a tool.
 *
 * Properties: "show-grid", "highlight-layer", "show-parallax" and "show-animations". It emits
 * "moved" when the pointer or the view does, and "view-changed" when the view or the level may
 * have. */

#pragma once

#include "gw-viewport.h"
#include "tools/gw-level-tool.h"

G_BEGIN_DECLS

#define GW_TYPE_LEVEL_CANVAS (gw_level_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelCanvas, gw_level_canvas, GW, LEVEL_CANVAS, GtkWidget)

GwLevelCanvas *gw_level_canvas_new (GwLevelSession *session);

const GwLevelToolClass *gw_level_canvas_get_tool (GwLevelCanvas *self);
/* Cancels what the last tool had under way. */
void gw_level_canvas_set_tool (GwLevelCanvas *self, const GwLevelToolClass *klass);

/* For when the pointer is known to be there, though no event has said so. */
void gw_level_canvas_hover (GwLevelCanvas *self, GwPoint place);
/* FALSE while the pointer is not over a cell. */
gboolean gw_level_canvas_get_hovered_cell (GwLevelCanvas *self, GwCell *cell);
GwRect gw_level_canvas_get_cells_in_sight (GwLevelCanvas *self);

const GwViewport *gw_level_canvas_get_viewport (GwLevelCanvas *self);
/* Moves the map by so many of the widget's pixels. */
void gw_level_canvas_pan (GwLevelCanvas *self, double dx, double dy);

double gw_level_canvas_get_zoom (GwLevelCanvas *self);
/* These zoom at the pointer, or at the centre while it is outside. */
void gw_level_canvas_set_zoom (GwLevelCanvas *self, double zoom);
void gw_level_canvas_step_zoom (GwLevelCanvas *self, gboolean in);
void gw_level_canvas_fit (GwLevelCanvas *self);
/* Before it is first shown: see gw_viewport_place(). */
void gw_level_canvas_place (GwLevelCanvas *self, double zoom, GwPoint corner);

/* Brings the centre of an area of the map's pixels into sight, and gives the area in the widget. */
graphene_rect_t gw_level_canvas_scroll_to (GwLevelCanvas *self, const graphene_rect_t *area);

G_END_DECLS
