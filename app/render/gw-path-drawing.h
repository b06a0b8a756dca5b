/* A path and its two ends, over a level of any orientation. `cr` is in the map's pixels, and `zoom`
 * is the screen's pixels for each of those. Colours are 0xAARRGGBB. */

#pragma once

#include <cairo.h>
#include <gridwit/path.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

typedef enum
{
  GW_PATH_END_START, /* a disc */
  GW_PATH_END_GOAL,  /* a diamond */
} GwPathEnd;

/* Light colours that tell paths apart, for any index. */
guint32 gw_path_pick_colour (guint index);

/* A line through its waypoints: dashed if it only leads as near as can be, and thin, in short
 * dashes, along links. */
void
gw_path_draw (cairo_t *cr, const GwLevel *level, const GwPath *path, guint32 colour, double zoom);
/* The same for one of `count` paths, which run side by side where they share a way. */
void gw_path_draw_in_lane (cairo_t *cr,
                           const GwLevel *level,
                           const GwPath *path,
                           guint32 colour,
                           double zoom,
                           guint index,
                           guint count);

void gw_path_draw_end (cairo_t *cr, const GwLevel *level, GwCell cell, GwPathEnd end, double zoom);
/* In its path's colour, where there are several. */
void gw_path_draw_coloured_end (
    cairo_t *cr, const GwLevel *level, GwCell cell, GwPathEnd end, guint32 colour, double zoom);
/* How far that mark reaches from the middle of its cell, in the screen's pixels. */
double gw_path_get_end_reach (const GwLevel *level, double zoom);

G_END_DECLS
