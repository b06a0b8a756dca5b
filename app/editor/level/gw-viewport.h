/* Which part of a map a widget shows. */

#pragma once

#include <graphene.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

typedef struct
{
  int width; /* of the widget */
  int height;
  double zoom;     /* the widget's pixels for each of the map's */
  GwPoint corner;  /* where the map's pixel (0, 0) is in the widget */
  gboolean fitted; /* it follows the widget's size, until the designer zooms or pans */
} GwViewport;

/* The map's picture; of an infinite map, the box round its chunks as they are now. */
GwBox gw_level_get_extent (const GwLevel *level);
GwBox gw_box_unite (const GwBox *a, const GwBox *b);

GwPoint gw_viewport_to_map (const GwViewport *viewport, GwPoint place);
graphene_rect_t gw_viewport_from_map (const GwViewport *viewport, const GwBox *box);
/* What is in sight, in the map's pixels. */
GwBox gw_viewport_get_box (const GwViewport *viewport);
/* An area with the level's cells that are at least partly in sight. */
GwRect gw_viewport_get_cells (const GwViewport *viewport, const GwLevel *level);
/* The view of something that is displaced by `shift` of the map's pixels. */
GwViewport gw_viewport_shift (const GwViewport *viewport, GwPoint shift);

/* Puts the middle of the box in the middle of the widget. */
void gw_viewport_centre (GwViewport *viewport, const GwBox *box);
void gw_viewport_fit (GwViewport *viewport, const GwLevel *level);
/* Some of a finite map always stays in sight. */
void gw_viewport_pan (GwViewport *viewport, const GwLevel *level, double dx, double dy);
/* Keeps what is at `anchor`, a place in the widget, there. */
void gw_viewport_zoom (GwViewport *viewport, const GwLevel *level, double zoom, GwPoint anchor);
/* For before the widget has a size. What is not finite is passed over. */
void gw_viewport_place (GwViewport *viewport, double zoom, GwPoint corner);
/* The next larger or smaller of the usual zooms. */
double gw_viewport_step_zoom (const GwViewport *viewport, gboolean in);

G_END_DECLS
