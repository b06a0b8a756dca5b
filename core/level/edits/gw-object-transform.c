#include "level/edits/gw-object-transform.h"

#include <gridwit/maths.h>
#include <math.h>

#include "base/gw-point.h"
#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-object-edit.h"

#define MIN_SIDE 1.0

/* What an object is to become. */
typedef struct
{
  GwObjectFrame
      before; /* whatever lies at some units of this frame goes to those units of `after` */
  GwObjectFrame after;
  double rotation;
  double width;
  double height;
} Change;

static const GwObjectFrame upright = { .across = { 1, 0 }, .down = { 0, 1 } };

static GwPoint
turn (GwPoint point, double degrees)
{
  return gw_point_turn (point, degrees * G_PI / 180);
}

GwPoint
gw_object_frame_to_pixels (const GwObjectFrame *frame, GwPoint units)
{
  return gw_point_add (frame->corner, gw_point_add (gw_point_scale (frame->across, units.x),
                                                    gw_point_scale (frame->down, units.y)));
}

GwPoint
gw_object_frame_from_pixels (const GwObjectFrame *frame, GwPoint pixels)
{
  GwPoint way = gw_point_subtract (pixels, frame->corner);
  double area = frame->across.x * frame->down.y - frame->across.y * frame->down.x;

  return (GwPoint){ (way.x * frame->down.y - way.y * frame->down.x) / area,
                    (way.y * frame->across.x - way.x * frame->across.y) / area };
}

GwPoint
gw_object_frame_get_point (const GwObjectFrame *frame, GwPoint handle)
{
  return gw_object_frame_to_pixels (frame,
                                    (GwPoint){ handle.x * frame->width, handle.y * frame->height });
}

/* Tiles and text stand upright even on an isometric map. */
static gboolean
is_slanted (const GwLevel *level, const GwObject *object)
{
  return level->orientation == GW_ORIENTATION_ISOMETRIC && object->shape != GW_OBJECT_TILE &&
         object->shape != GW_OBJECT_TEXT;
}

static GwObjectFrame
make_axes (const GwLevel *level, const GwObject *object, double rotation)
{
  GwObjectFrame axes = upright;

  if (is_slanted (level, object))
    {
      GwPoint zero = gw_level_stored_to_pixels (level, (GwPoint){ 0, 0 });

      axes.across = gw_point_subtract (gw_level_stored_to_pixels (level, axes.across), zero);
      axes.down = gw_point_subtract (gw_level_stored_to_pixels (level, axes.down), zero);
    }
  axes.across = turn (axes.across, rotation);
  axes.down = turn (axes.down, rotation);
  axes.corner =
      gw_point_add (gw_level_stored_to_pixels (level, object->origin), object->layer->offset);
  return axes;
}

GwObjectFrame
gw_object_get_axes (const GwLevel *level, const GwObject *object)
{
  return make_axes (level, object, object->rotation);
}

GwObjectFrame
gw_objects_get_frame (const GwLevel *level, const GPtrArray *objects)
{
  GwObjectFrame frame = objects->len == 1 ? gw_object_get_axes (level, objects->pdata[0]) : upright;
  GwPoint low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < objects->len; i++)
    {
      g_autoptr (GArray) outline = gw_object_get_outline (objects->pdata[i]);

      for (guint j = 0; j < outline->len; j++)
        {
          GwPoint units = gw_object_frame_from_pixels (&frame, g_array_index (outline, GwPoint, j));

          low = (GwPoint){ MIN (low.x, units.x), MIN (low.y, units.y) };
          high = (GwPoint){ MAX (high.x, units.x), MAX (high.y, units.y) };
        }
    }
  if (low.x > high.x)
    return frame;

  frame.corner = gw_object_frame_to_pixels (&frame, low);
  frame.width = gw_round_coordinate (high.x - low.x) > 0 ? high.x - low.x : 0;
  frame.height = gw_round_coordinate (high.y - low.y) > 0 ? high.y - low.y : 0;
  return frame;
}

/* 0 along an axis that the handle does not stretch. */
static double
measure_factor (double side, double handle, double place)
{
  if (side == 0 || handle == 0.5)
    return 0;
  return MAX (handle == 0 ? side - place : place, MIN (MIN_SIDE, side)) / side;
}

GwPoint
gw_object_frame_measure_stretch (const GwObjectFrame *frame,
                                 GwPoint handle,
                                 GwPoint pixels,
                                 gboolean evenly)
{
  GwPoint units = gw_object_frame_from_pixels (frame, pixels);
  double x = measure_factor (frame->width, handle.x, units.x);
  double y = measure_factor (frame->height, handle.y, units.y);

  if (evenly)
    x = y = MAX (x, y);
  return (GwPoint){ x > 0 ? x : 1, y > 0 ? y : 1 };
}

static gboolean
differs (double a, double b)
{
  return gw_round_coordinate (a - b) != 0;
}

static void
set_origin (const GwLevel *level, const GwObject *object, GwPoint pixels)
{
  GwPoint origin =
      gw_level_pixels_to_stored (level, gw_point_subtract (pixels, object->layer->offset));

  if (differs (origin.x, object->origin.x))
    gw_object_set_number (object->node, "x", origin.x);
  if (differs (origin.y, object->origin.y))
    gw_object_set_number (object->node, "y", origin.y);
}

static void
set_rotation (const GwObject *object, double degrees)
{
  if (object->shape == GW_OBJECT_POINT || !differs (remainder (degrees - object->rotation, 360), 0))
    return;

  degrees = remainder (degrees, 360);
  if (differs (degrees, gw_node_get_number (object->template_node, "rotation", 0)))
    gw_object_set_number (object->node, "rotation", degrees == -180 ? 180 : degrees);
  else
    gw_node_set (object->node, "rotation", NULL);
}

/* Tiled takes an instance's size only if it has both sides. */
static void
set_size (const GwObject *object, double width, double height)
{
  if (!differs (width, object->width) && !differs (height, object->height))
    return;

  gw_object_set_number (object->node, "width", width);
  gw_object_set_number (object->node, "height", height);
}

static void
set_outline (const GwObject *object, const GwObjectFrame *axes, const GArray *outline)
{
  g_autofree GwPoint *points = g_new (GwPoint, outline->len);
  gboolean changed = outline->len != object->points->len;

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint point = gw_object_frame_from_pixels (axes, g_array_index (outline, GwPoint, i));
      GwPoint old = i < object->points->len ? g_array_index (object->points, GwPoint, i) : point;
      gboolean moved =
          i >= object->points->len || differs (point.x, old.x) || differs (point.y, old.y);

      points[i] =
          moved ? (GwPoint){ gw_round_coordinate (point.x), gw_round_coordinate (point.y) } : old;
      changed |= moved;
    }
  if (changed)
    gw_object_set_points (object->node, points, outline->len);
}

void
gw_object_set_outline (const GwLevel *level, const GwObject *object, const GArray *outline)
{
  GwObjectFrame axes = gw_object_get_axes (level, object);

  set_outline (object, &axes, outline);
}

void
gw_object_move (const GwLevel *level, const GwObject *object, GwPoint shift)
{
  set_origin (level, object, gw_point_add (gw_object_get_axes (level, object).corner, shift));
}

void
gw_object_rotate (const GwLevel *level, const GwObject *object, GwPoint pivot, double degrees)
{
  GwPoint arm = gw_point_subtract (gw_object_get_axes (level, object).corner, pivot);

  set_origin (level, object, gw_point_add (pivot, turn (arm, degrees)));
  set_rotation (object, object->rotation + degrees);
}

static GwPoint
carry (const Change *change, GwPoint pixels)
{
  return gw_object_frame_to_pixels (&change->after,
                                    gw_object_frame_from_pixels (&change->before, pixels));
}

static void
change_line (const GwLevel *level, const GwObject *object, const Change *change)
{
  g_autoptr (GArray) outline = gw_object_get_outline (object);
  GwObjectFrame axes = make_axes (level, object, change->rotation);

  for (guint i = 0; i < outline->len; i++)
    g_array_index (outline, GwPoint, i) = carry (change, g_array_index (outline, GwPoint, i));
  axes.corner = carry (change, axes.corner);
  set_origin (level, object, axes.corner);
  set_outline (object, &axes, outline);
}

/* A tile's corner lies at a share of its size from its origin. */
static GwPoint
get_centre (const GwObject *object, double width, double height)
{
  return (GwPoint){ width * (0.5 + (object->width != 0 ? object->corner.x / object->width : 0)),
                    height *
                        (0.5 + (object->height != 0 ? object->corner.y / object->height : 0)) };
}

static void
change_box (const GwLevel *level, const GwObject *object, const Change *change)
{
  GwObjectFrame axes = gw_object_get_axes (level, object);
  GwPoint centre =
      gw_object_frame_to_pixels (&axes, get_centre (object, object->width, object->height));

  axes = make_axes (level, object, change->rotation);
  axes.corner = carry (change, centre);
  centre = get_centre (object, change->width, change->height);
  set_origin (level, object, gw_object_frame_to_pixels (&axes, gw_point_scale (centre, -1)));
  set_size (object, change->width, change->height);
}

static void
apply (const GwLevel *level, const GwObject *object, const Change *change)
{
  if (object->points != NULL)
    change_line (level, object, change);
  else if (object->shape == GW_OBJECT_POINT)
    set_origin (level, object, carry (change, gw_object_get_axes (level, object).corner));
  else
    change_box (level, object, change);
  set_rotation (object, change->rotation);
}

static double
measure_growth (const Change *change, GwPoint axis)
{
  return gw_point_distance (carry (change, axis), carry (change, (GwPoint){ 0, 0 })) /
         gw_point_length (axis);
}

void
gw_object_stretch (const GwLevel *level,
                   const GwObject *object,
                   const GwObjectFrame *frame,
                   GwPoint handle,
                   GwPoint factors)
{
  GwObjectFrame axes = gw_object_get_axes (level, object);
  GwPoint anchor = gw_object_frame_get_point (frame, (GwPoint){ 1 - handle.x, 1 - handle.y });
  Change change = {
    .before = { anchor, frame->across, frame->down },
    .after = { anchor, gw_point_scale (frame->across, factors.x),
               gw_point_scale (frame->down, factors.y) },
    .rotation = object->rotation,
  };

  change.width = object->width * measure_growth (&change, axes.across);
  change.height = object->height * measure_growth (&change, axes.down);
  apply (level, object, &change);
}

void
gw_object_flip (const GwLevel *level, const GwObject *object, GwPoint pivot, gboolean sideways)
{
  /* A mirror takes each slanted axis to the other. */
  gboolean swap = is_slanted (level, object);
  Change change = {
    .before = { pivot, upright.across, upright.down },
    .after = { pivot, { sideways ? -1 : 1, 0 }, { 0, sideways ? 1 : -1 } },
    .rotation = -object->rotation,
    .width = swap ? object->height : object->width,
    .height = swap ? object->width : object->height,
  };

  apply (level, object, &change);
  if (object->shape == GW_OBJECT_TILE)
    gw_object_set_flips (object, object->flips ^
                                     (sideways ? GW_GID_FLIP_HORIZONTAL : GW_GID_FLIP_VERTICAL));
}

static GwPoint
choose_nearer (GwPoint target, GwPoint a, GwPoint b)
{
  return gw_point_distance (b, target) < gw_point_distance (a, target) ? b : a;
}

static GwPoint
snap (const GwLevel *level, GwPoint pixels, gboolean finely)
{
  GwCell cell = gw_level_get_cell_at (level, pixels);
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint n_corners = gw_level_get_cell_outline (level, cell, corners);
  GwPoint best = finely ? gw_level_get_cell_centre (level, cell) : corners[0];

  for (guint i = 0; i < n_corners; i++)
    {
      GwPoint middle =
          gw_point_scale (gw_point_add (corners[i], corners[(i + 1) % n_corners]), 0.5);

      best = choose_nearer (pixels, best, corners[i]);
      if (finely)
        best = choose_nearer (pixels, best, middle);
    }
  return best;
}

GwPoint
gw_level_snap_to_corner (const GwLevel *level, GwPoint pixels)
{
  return snap (level, pixels, FALSE);
}

GwPoint
gw_level_snap_finely (const GwLevel *level, GwPoint pixels)
{
  return snap (level, pixels, TRUE);
}

GwPoint
gw_level_snap_shift (const GwLevel *level, GwPoint start, GwPoint shift)
{
  GwPoint from = gw_level_get_cell_centre (level, gw_level_get_cell_at (level, start));
  GwPoint to =
      gw_level_get_cell_centre (level, gw_level_get_cell_at (level, gw_point_add (from, shift)));

  return gw_point_add (gw_point_subtract (gw_level_snap_finely (level, start), start),
                       gw_point_subtract (to, from));
}
