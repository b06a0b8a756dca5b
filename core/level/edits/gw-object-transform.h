/* Moving, turning, stretching and mirroring objects, in the pixels of the map's picture.
 *
 * The edits belong in the caller's transaction. Each starts from the object as its level was
 * loaded, and writes only the values that it changes. */

#pragma once

#include "base/gw-point.h"
#include "level/gw-geometry.h"

G_BEGIN_DECLS

/* A box that may be turned, or slanted as on an isometric map. */
typedef struct
{
  GwPoint corner;
  GwPoint across; /* the pixels of one unit of its width */
  GwPoint down;
  double width;
  double height;
} GwObjectFrame;

/* The object's own axes, from its origin. It has no size. */
GwObjectFrame gw_object_get_axes (const GwLevel *level, const GwObject *object);
/* The frame round one GwObject, along its own axes, or the upright one round several. */
GwObjectFrame gw_objects_get_frame (const GwLevel *level, const GPtrArray *objects);

/* Between pixels and a frame's units from its corner. */
GwPoint gw_object_frame_to_pixels (const GwObjectFrame *frame, GwPoint units);
GwPoint gw_object_frame_from_pixels (const GwObjectFrame *frame, GwPoint pixels);
/* A `handle` is a place on a frame: (0, 0) is its corner, (1, 1) the opposite one. */
GwPoint gw_object_frame_get_point (const GwObjectFrame *frame, GwPoint handle);
/* The factors of width and height that bring a handle to `pixels` while the opposite one stays.
 * The frame never turns inside out. */
GwPoint gw_object_frame_measure_stretch (const GwObjectFrame *frame,
                                         GwPoint handle,
                                         GwPoint pixels,
                                         gboolean evenly);

void gw_object_move (const GwLevel *level, const GwObject *object, GwPoint shift);
/* Clockwise. */
void gw_object_rotate (const GwLevel *level, const GwObject *object, GwPoint pivot, double degrees);
/* A box that lies askew in the frame stays a box, about the same centre. */
void gw_object_stretch (const GwLevel *level,
                        const GwObject *object,
                        const GwObjectFrame *frame,
                        GwPoint handle,
                        GwPoint factors);
void
gw_object_flip (const GwLevel *level, const GwObject *object, GwPoint pivot, gboolean sideways);
/* Gives a polygon or polyline these GwPoints, in pixels. */
void gw_object_set_outline (const GwLevel *level, const GwObject *object, const GArray *outline);

/* The nearest corner of a cell. */
GwPoint gw_level_snap_to_corner (const GwLevel *level, GwPoint pixels);
/* The nearest corner, middle of a side or centre of a cell. */
GwPoint gw_level_snap_finely (const GwLevel *level, GwPoint pixels);
/* The shift near `shift` that snaps `start` finely and then moves it by whole cells, so that what
 * lay on a cell's corner, side or centre still does. */
GwPoint gw_level_snap_shift (const GwLevel *level, GwPoint start, GwPoint shift);

G_END_DECLS
