#pragma once

#include "gw-planner-canvas.h"

G_BEGIN_DECLS

typedef enum
{
  GW_PLANNER_FIT_NOT,
  GW_PLANNER_FIT_READABLY,
  GW_PLANNER_FIT_ALL,
} GwPlannerFit;

struct _GwPlannerCanvas
{
  GtkWidget parent_instance;

  GwPlannerWalk *walk;
  GwPlannerScene *scene;
  const GwPlannerAtlas *atlas;
  const GwPlannerSpot *hovered;
  GBytes *current;   /* as it was last laid out */
  GHashTable *spots; /* where each state then was, as a GwPoint */
  GBytes *held;      /* a state that is being unfolded, and so stays where it is */

  GwPoint size;
  GwPoint offset;
  double zoom;
  GwPlannerFit fit;
  GwPoint pointer;
  GwPoint grabbed; /* the offset when a drag began */
  gboolean dragged;
};

static inline GwPoint
gw_planner_canvas_to_scene (GwPlannerCanvas *self, GwPoint point)
{
  return (GwPoint){ (point.x - self->offset.x) / self->zoom,
                    (point.y - self->offset.y) / self->zoom };
}

static inline GwBounds
gw_planner_canvas_get_body (GwPlannerCanvas *self, const GwPlannerSpot *spot)
{
  return gw_planner_scene_get_box (self->scene, spot)->body.bounds;
}

void gw_planner_canvas_zoom_about (GwPlannerCanvas *self, double zoom, GwPoint fixed);
/* Some of the graph always stays in sight. */
void gw_planner_canvas_pan_to (GwPlannerCanvas *self, GwPoint offset);
void gw_planner_canvas_class_init_input (GtkWidgetClass *widget_class);

G_END_DECLS
