/* One frame of the canvas, and the marks that tools and overlays draw on it. Places are in the
 * map's pixels; lines and text keep their size on screen. */

#pragma once

#include "gw-level-session.h"
#include "level/gw-geometry.h"

G_BEGIN_DECLS

typedef struct
{
  GtkWidget *widget;
  GwLevelSession *session;
  const GwLevel *level;
  cairo_t *cr; /* in the map's pixels */
  double zoom;
  graphene_rect_t area; /* what is in sight */
  GwRect cells;         /* likewise */
  GdkRGBA accent;
  GArray *labels; /* the graphene_rect_t of each so far, in the widget */
} GwLevelView;

/* The cells where a tile can be put. */
GwRect gw_level_get_paintable (const GwLevel *level);
/* The nearest of them. */
GwCell gw_level_clamp_cell (const GwLevel *level, GwCell cell);
/* The neighbour past the side that starts at that corner of gw_level_get_cell_outline(). */
GwCell gw_level_get_cell_across (const GwLevel *level, GwCell cell, guint side);
/* Adds the closed outline of some cells, of any shape, to the path. */
void gw_level_trace_area (cairo_t *cr, const GwLevel *level, const GwRect *cells);

/* These add to the path. The radius is in screen pixels. */
void gw_level_view_trace_cells (const GwLevelView *view, const GwRect *cells);
void gw_level_view_trace_points (const GwLevelView *view, const GArray *points);
void gw_level_view_trace_dot (const GwLevelView *view, GwPoint centre, double radius);
/* Strokes the path with a light edge, so that it shows on any art. */
void gw_level_view_stroke (const GwLevelView *view, const GdkRGBA *colour);

/* Tints and outlines cells. */
void gw_level_view_mark_cells (const GwLevelView *view, const GwRect *cells);
/* Plain text on a plate above `anchor`, kept in sight and clear of earlier ones. A NULL colour
 * gives a small, dark one, which is left out where there is no room. */
void gw_level_view_draw_label (const GwLevelView *view,
                               GwPoint anchor,
                               const char *text,
                               const GdkRGBA *colour);

G_END_DECLS
