/* Draws a diagram, in its own coordinates, and only what touches the clip. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

#define GW_DIAGRAM_HANDLE_RADIUS 8.0 /* in pixels of the screen */
#define GW_DIAGRAM_PATIENCE 2000     /* microseconds: leaves room for the rest of a frame */

/* How to draw it, and what to pick out. All but `scale` may be zero. */
typedef struct
{
  gboolean dark;
  double scale; /* pixels of the screen for each of the diagram's */
  const GwNode *selected;
  const GwNode *hovered;
  const GwNode *target;  /* what a drop would land on */
  const GwNode *lifted;  /* is being dragged, and goes over all else with the others that are */
  GHashTable *selection; /* a set of GwNodes, drawn as `selected` is */
  GHashTable *lit;       /* a set of GwNodes */
  GHashTable *problems;  /* each GwNode's GwSeverity */
  int density;           /* device pixels for each of the screen's; 0 counts as 1 */
  gboolean high_contrast;
} GwDiagramLook;

/* Fills the clip; with `dotted`, as squared paper that shows the view move. */
void gw_diagram_paint_background (cairo_t *cr, const GwDiagramLook *look, gboolean dotted);
void gw_diagram_paint (const GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look);
/* Fills the clip with both. What has not changed since the last call, or has only been dragged or
 * panned, is not drawn again. What has is drawn for about `patience` microseconds; if that leaves
 * parts as they were, it returns FALSE and should be called for the next frame too. A wholly new
 * view is drawn at once. */
gboolean
gw_diagram_paint_view (GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look, gint64 patience);

/* The parts of the picture during a drag, from the bottom up. */
typedef enum
{
  GW_DIAGRAM_STILL,
  GW_DIAGRAM_CARRIED,   /* the dragged items, and the arrows among them */
  GW_DIAGRAM_STRETCHED, /* the arrows between the two, and the mark on the target */
} GwDiagramLayer;

void gw_diagram_paint_layer (const GwDiagram *diagram,
                             cairo_t *cr,
                             const GwDiagramLook *look,
                             GwDiagramLayer layer);

/* Which of the nodes and edges in `problems` has its badge there, or NULL. */
GwNode *gw_diagram_find_badge (const GwDiagram *diagram, GHashTable *problems, GwPoint point);

/* A kind's shape in small, for a button. */
void gw_diagram_paint_icon (cairo_t *cr,
                            const GwDiagramLook *look,
                            const GwKindSpec *kind,
                            GwBounds bounds);
/* A knob to drag. One that `adds` shows a plus. */
void gw_diagram_paint_handle (cairo_t *cr, const GwDiagramLook *look, GwPoint at, gboolean adds);
/* An arrow that is still being drawn. */
void gw_diagram_paint_sketch (cairo_t *cr, const GwDiagramLook *look, GwPoint from, GwPoint to);
/* The gap that a dragged node would go into. */
void gw_diagram_paint_slot (cairo_t *cr, const GwDiagramLook *look, GwBounds slot);
/* A rubber band. */
void gw_diagram_paint_band (cairo_t *cr, const GwDiagramLook *look, GwBounds band);
/* A line that a dragged node has snapped to. */
void gw_diagram_paint_guide (cairo_t *cr, const GwDiagramLook *look, GwPoint from, GwPoint to);

G_END_DECLS
