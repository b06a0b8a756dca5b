/* Draws a walk's atlas, zooms and pans, and turns clicks and keys into moves. */

#pragma once

#include <gtk/gtk.h>

#include "gw-planner-scene.h"
#include "gw-planner-walk.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_CANVAS (gw_planner_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerCanvas, gw_planner_canvas, GW, PLANNER_CANVAS, GtkWidget)

/* Once. */
void gw_planner_canvas_follow (GwPlannerCanvas *self, GwPlannerWalk *walk);
const GwPlannerScene *gw_planner_canvas_get_scene (GwPlannerCanvas *self);

double gw_planner_canvas_get_zoom (GwPlannerCanvas *self);
void gw_planner_canvas_set_zoom (GwPlannerCanvas *self, double zoom);
void gw_planner_canvas_fit (GwPlannerCanvas *self);
/* Scrolls to a part of the scene, and says where it then is in the widget. */
graphene_rect_t gw_planner_canvas_reveal (GwPlannerCanvas *self, GwBounds bounds);
/* Picks out a state, or none. */
void gw_planner_canvas_point_at (GwPlannerCanvas *self, const GwPlannerSpot *spot);

G_END_DECLS
