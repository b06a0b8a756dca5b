#include "render/gw-link-drawing.h"

#include <math.h>

#include "base/gw-point.h"
#include "level/gw-level-link.h"
#include "render/gw-sprites.h"

/* In screen pixels. */
#define MIN_RADIUS 4
#define MAX_RADIUS 16
#define ARROW_HEAD 13

#define COLOUR 0xffc7218c
#define EDGE_COLOUR 0xd9ffffff

static void
trace_arrow_head (cairo_t *cr, double tip, double base)
{
  cairo_move_to (cr, base, -ARROW_HEAD / 2.5);
  cairo_line_to (cr, tip, 0);
  cairo_line_to (cr, base, ARROW_HEAD / 2.5);
  cairo_close_path (cr);
}

static void
trace_arrow_heads (cairo_t *cr, double start, double end, gboolean both_ways)
{
  double head = MIN (ARROW_HEAD, (end - start) / 2);

  if (head > 0)
    trace_arrow_head (cr, end, end - head);
  if (head > 0 && both_ways)
    trace_arrow_head (cr, start, start + head);
}

void
gw_link_draw (
    cairo_t *cr, const GwLevel *level, GwCell from, GwCell to, gboolean both_ways, double zoom)
{
  GwPoint start = gw_level_get_cell_centre (level, from);
  GwPoint end = gw_level_get_cell_centre (level, to);
  double radius = CLAMP (level->tile_height * zoom * 0.42, MIN_RADIUS, MAX_RADIUS);
  double length = gw_point_distance (start, end) * zoom;

  cairo_save (cr);
  cairo_translate (cr, start.x, start.y);
  cairo_rotate (cr, atan2 (end.y - start.y, end.x - start.x));
  cairo_scale (cr, 1 / zoom, 1 / zoom);

  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_line_to (cr, MAX (length - radius, radius), 0);
  cairo_new_sub_path (cr);
  cairo_arc (cr, length, 0, radius, 0, 2 * G_PI);
  trace_arrow_heads (cr, radius, length - radius, both_ways);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  gw_set_source_colour (cr, EDGE_COLOUR, 1);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, COLOUR, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
  trace_arrow_heads (cr, radius, length - radius, both_ways);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
gw_links_draw (cairo_t *cr, const GwLevel *level, double zoom)
{
  double margin = MAX_RADIUS / zoom, left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (!gw_object_is_link (object) || !object->visible || !object->layer->visible)
        continue;

      GwLevelLink link = gw_level_link_read (object, NULL);
      GwPoint a = gw_level_get_cell_centre (level, link.from);
      GwPoint b = gw_level_get_cell_centre (level, link.to);

      if (MAX (a.x, b.x) + margin > left && MIN (a.x, b.x) - margin < right &&
          MAX (a.y, b.y) + margin > top && MIN (a.y, b.y) - margin < bottom)
        gw_link_draw (cr, level, link.from, link.to, link.both_ways, zoom);
    }
}
