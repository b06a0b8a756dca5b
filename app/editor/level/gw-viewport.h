/* Which part of a map a widget shows. */

#pragma once

#include <graphene.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

typedef struct
{
  int width; /* of the widget */
  int height;
  double zoom;     /* the widget's pixels for each of the map's */
  GwPoint corner;  /* where the map's top left corner is in the widget */
  gboolean fitted; /* it follows the widget's size, until the designer zooms or pans */
} GwViewport;

GwPoint gw_viewport_to_map (const GwViewport *viewport, GwPoint place);
graphene_rect_t gw_viewport_from_map (const GwViewport *viewport, const graphene_rect_t *area);
/* What is in sight, in the map's pixels. */
graphene_rect_t gw_viewport_get_area (const GwViewport *viewport);
/* The level's cells that are at least partly in sight. */
GwRect gw_viewport_get_cells (const GwViewport *viewport, const GwLevel *level);

void gw_viewport_fit (GwViewport *viewport, const GwLevel *level);
/* Some of the map always stays in sight. */
void gw_viewport_pan (GwViewport *viewport, const GwLevel *level, double dx, double dy);
/* Keeps what is at `anchor`, a place in the widget, there. */
void gw_viewport_zoom (GwViewport *viewport, const GwLevel *level, double zoom, GwPoint anchor);
/* The next larger or smaller of the usual zooms. */
double gw_viewport_step_zoom (const GwViewport *viewport, gboolean in);

G_END_DECLS
