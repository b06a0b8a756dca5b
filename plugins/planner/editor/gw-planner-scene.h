/* Where the states of an atlas and the arrows between them are drawn. States hang in a tree, a row
 * for each step, so unfolding one only pushes its neighbours aside. Any other arrow is drawn if it
 * crosses nothing, or while it matters: it is lit, was walked, or leaves the current state. */

#pragma once

#include <pango/pangocairo.h>

#include "gw-planner-atlas.h"
#include "render/diagram/gw-diagram-geometry.h"
#include "render/diagram/gw-diagram-painter.h"

G_BEGIN_DECLS

#define GW_PLANNER_HEAD 7.0 /* the length of an arrowhead */

typedef struct
{
  PangoLayout *text; /* NULL if there is none */
  GwBounds bounds;
} GwPlannerTag;

typedef struct
{
  const GwPlannerSpot *spot;
  GwPlannerTag body;
  GwPlannerTag fold;    /* "+3" or "−" */
  GwPlannerTag undrawn; /* counts the arrows from it that are left out */
} GwPlannerBox;

/* One direction of an arrow. */
typedef struct
{
  const GwPlannerLink *link; /* NULL for the way back, if there is none */
  GwPlannerTag label;
  GwPoint base;
  GwPoint tip;
} GwPlannerWay;

typedef struct
{
  GwCurve curve;
  GwPlannerWay ways[2];
  gboolean tangled;
} GwPlannerArrow;

typedef struct
{
  GArray *boxes; /* of GwPlannerBox, one for each spot */
  GArray *arrows;
  GwBounds bounds;
  gboolean roomy; /* else only the arrows down the tree have labels */

  PangoContext *context;
  GHashTable *texts;
  GHashTable *old_texts;
} GwPlannerScene;

GwPlannerScene *gw_planner_scene_new (void);
void gw_planner_scene_free (GwPlannerScene *scene);
/* The scene points into `atlas`, which may be NULL, until the next call. */
void gw_planner_scene_lay_out (GwPlannerScene *scene, const GwPlannerAtlas *atlas, gboolean roomy);

static inline GwPlannerBox *
gw_planner_scene_get_box (const GwPlannerScene *scene, const GwPlannerSpot *spot)
{
  return &g_array_index (scene->boxes, GwPlannerBox, spot->index);
}

/* `hovered` may be NULL. */
void gw_planner_scene_paint (const GwPlannerScene *scene,
                             const GwPlannerAtlas *atlas,
                             cairo_t *cr,
                             const GwDiagramLook *look,
                             const GwPlannerSpot *hovered);

/* For the stages of laying out. A tag begins centred on (0, 0). */

GwPlannerTag gw_planner_scene_write_mark (GwPlannerScene *scene, const char *text);
/* With a `pointer` such as "↓" before it, unless that is NULL. */
GwPlannerTag gw_planner_scene_write_label (GwPlannerScene *scene,
                                           const GwPlannerLink *link,
                                           const char *pointer);
void gw_planner_tag_move (GwPlannerTag *tag, GwPoint centre);
/* Adds the arrows that are no part of the tree. */
void gw_planner_scene_route (GwPlannerScene *scene, const GwPlannerAtlas *atlas);

G_END_DECLS
