#include "gw-link-marks.h"

#include <math.h>

#include "base/gw-point.h"
#include "editor/level/gw-level-objects.h"
#include "level/gw-level-link.h"

/* In screen pixels. */
#define MIN_RADIUS 4
#define MAX_RADIUS 16
#define ARROW_HEAD 11

static const GdkRGBA magenta = { 0.78f, 0.13f, 0.55f, 1 };

/* Its tip lies `gap` screen pixels short of `to`. */
static void
trace_arrow_head (const GwLevelView *view, GwPoint from, GwPoint to, double gap)
{
  cairo_save (view->cr);
  cairo_translate (view->cr, to.x, to.y);
  cairo_rotate (view->cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
  cairo_move_to (view->cr, -gap - ARROW_HEAD, -ARROW_HEAD / 2.0);
  cairo_line_to (view->cr, -gap, 0);
  cairo_line_to (view->cr, -gap - ARROW_HEAD, ARROW_HEAD / 2.0);
  cairo_restore (view->cr);
}

void
gw_level_view_draw_link (const GwLevelView *view, GwCell from, GwCell to, gboolean both_ways)
{
  GwPoint start = gw_level_get_cell_centre (view->level, from);
  GwPoint end = gw_level_get_cell_centre (view->level, to);
  double radius = CLAMP (view->level->tile_height * view->zoom * 0.42, MIN_RADIUS, MAX_RADIUS);
  double length = gw_point_distance (start, end) * view->zoom;

  cairo_new_path (view->cr);
  gw_level_view_trace_dot (view, start, radius);
  gw_level_view_trace_dot (view, end, radius);
  if (length > 2 * radius)
    {
      GwPoint inset = gw_point_scale (gw_point_subtract (end, start), radius / length);

      cairo_move_to (view->cr, start.x + inset.x, start.y + inset.y);
      cairo_line_to (view->cr, end.x - inset.x, end.y - inset.y);
      trace_arrow_head (view, start, end, radius);
      if (both_ways)
        trace_arrow_head (view, end, start, radius);
    }
  gw_level_view_stroke (view, &magenta);
}

static void
draw (const GwLevelView *view)
{
  const GPtrArray *objects = view->level->objects;

  if (gw_level_session_get_world (view->session) != NULL)
    return;

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      if (!gw_object_is_link (object) || !gw_object_is_shown (object))
        continue;

      GwLevelLink link = gw_level_link_read (object, NULL);
      GwRect ends = gw_rect_unite (&(GwRect){ link.from.x, link.from.y, 1, 1 },
                                   &(GwRect){ link.to.x, link.to.y, 1, 1 });

      if (gw_rect_intersect (&ends, &view->cells).width > 0)
        gw_level_view_draw_link (view, link.from, link.to, link.both_ways);
    }
}

const GwLevelFeature gw_link_marks_feature = { .draw = draw };
