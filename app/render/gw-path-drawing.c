#include "render/gw-path-drawing.h"

#include "base/gw-point.h"
#include "render/gw-sprites.h"

/* In the screen's pixels. */
#define STEP_WIDTH 3.5
#define LINK_WIDTH 2
#define EDGE_WIDTH 2.5
#define EDGE_COLOUR 0xb3241f30
/* A diamond looks as large as a disc when it reaches this much further. */
#define DIAMOND_SCALE 1.2
#define MAX_LANES 5
#define MIN_LANE_WIDTH 3.25
#define MAX_LANE_WIDTH 4.75

guint32
gw_path_pick_colour (guint index)
{
  static const guint32 colours[] = { 0xfffae35c, 0xff62e0f0, 0xffffa348,
                                     0xfff5a3e8, 0xff8ff0a4, 0xffffffff };

  return colours[index % G_N_ELEMENTS (colours)];
}

/* The same for both directions of a leg, so that paths which meet head on keep their lanes. */
static GwPoint
get_normal (GwPoint from, GwPoint to)
{
  GwPoint normal = gw_point_scale ((GwPoint){ from.y - to.y, to.x - from.x },
                                   1 / MAX (gw_point_distance (from, to), 1e-9));

  return gw_point_scale (normal, normal.x + 0.4 * normal.y < 0 ? -1 : 1);
}

/* Where the legs before and after a waypoint meet, each moved sideways by `shift`. */
static GwPoint
get_corner (const GwLevel *level, const GwCell *waypoints, size_t n, size_t i, double shift)
{
  GwPoint here = gw_level_get_cell_centre (level, waypoints[i]);

  if (shift == 0)
    return here;

  GwPoint before =
      get_normal (gw_level_get_cell_centre (level, waypoints[i > 0 ? i - 1 : 1]), here);
  GwPoint after =
      i + 1 < n ? get_normal (here, gw_level_get_cell_centre (level, waypoints[i + 1])) : before;
  double mitre = shift / MAX (1 + gw_point_dot (before, after), 0.25);

  return gw_point_add (here, gw_point_scale (gw_point_add (before, after), mitre));
}

/* Either its links, or all the rest. */
static void
trace_legs (cairo_t *cr, const GwLevel *level, const GwPath *path, bool links, double shift)
{
  size_t n_waypoints;
  const GwCell *waypoints = gw_path_get_waypoints (path, &n_waypoints);

  cairo_new_path (cr);
  for (size_t i = 1; i < n_waypoints; i++)
    {
      GwPoint from = get_corner (level, waypoints, n_waypoints, i - 1, shift);
      GwPoint to = get_corner (level, waypoints, n_waypoints, i, shift);

      if (gw_path_arrives_by_link (path, i) != links)
        continue;
      if (i == 1 || gw_path_arrives_by_link (path, i - 1) != links)
        cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
}

static void
stroke (cairo_t *cr, guint32 colour, double width, double zoom)
{
  gw_set_source_colour (cr, EDGE_COLOUR, 1);
  cairo_set_line_width (cr, (width + EDGE_WIDTH) / zoom);
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, colour, 1);
  cairo_set_line_width (cr, width / zoom);
  cairo_stroke (cr);
}

void
gw_path_draw (cairo_t *cr, const GwLevel *level, const GwPath *path, guint32 colour, double zoom)
{
  gw_path_draw_in_lane (cr, level, path, colour, zoom, 0, 1);
}

void
gw_path_draw_in_lane (cairo_t *cr,
                      const GwLevel *level,
                      const GwPath *path,
                      guint32 colour,
                      double zoom,
                      guint index,
                      guint count)
{
  guint n_lanes = CLAMP (count, 1, MAX_LANES);
  double width = CLAMP (level->tile_height * zoom * 0.8 / n_lanes, MIN_LANE_WIDTH, MAX_LANE_WIDTH);
  double shift = (index % n_lanes - (n_lanes - 1) / 2.0) * width / zoom;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (gw_path_get_status (path) == GW_PATH_NEAREST)
    cairo_set_dash (cr, (double[]){ 9 / zoom, 10 / zoom }, 2, 0);
  trace_legs (cr, level, path, false, shift);
  stroke (cr, colour, STEP_WIDTH, zoom);

  cairo_set_dash (cr, (double[]){ 3 / zoom, 7 / zoom }, 2, 0);
  trace_legs (cr, level, path, true, shift);
  stroke (cr, colour, LINK_WIDTH, zoom);
  cairo_restore (cr);
}

double
gw_path_get_end_reach (const GwLevel *level, double zoom)
{
  return DIAMOND_SCALE * CLAMP (level->tile_height * zoom * 0.38, 7, 13);
}

static void
draw_end (cairo_t *cr,
          const GwLevel *level,
          GwCell cell,
          GwPathEnd end,
          double zoom,
          guint32 fill,
          guint32 edge)
{
  GwPoint centre = gw_level_get_cell_centre (level, cell);
  double reach = gw_path_get_end_reach (level, zoom) / zoom;
  double radius = reach / DIAMOND_SCALE;

  cairo_save (cr);
  cairo_new_path (cr);
  if (end == GW_PATH_END_START)
    cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  else
    {
      cairo_move_to (cr, centre.x, centre.y - reach);
      cairo_line_to (cr, centre.x + reach, centre.y);
      cairo_line_to (cr, centre.x, centre.y + reach);
      cairo_line_to (cr, centre.x - reach, centre.y);
    }
  cairo_close_path (cr);
  gw_set_source_colour (cr, fill, 1);
  cairo_fill_preserve (cr);

  gw_set_source_colour (cr, edge, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 / zoom);
  cairo_stroke (cr);
  cairo_arc (cr, centre.x, centre.y, radius / 3, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
gw_path_draw_end (cairo_t *cr, const GwLevel *level, GwCell cell, GwPathEnd end, double zoom)
{
  draw_end (cr, level, cell, end, zoom, end == GW_PATH_END_START ? 0xff1a5fb4 : 0xffe01b24,
            0xffffffff);
}

void
gw_path_draw_coloured_end (
    cairo_t *cr, const GwLevel *level, GwCell cell, GwPathEnd end, guint32 colour, double zoom)
{
  draw_end (cr, level, cell, end, zoom, colour, EDGE_COLOUR | 0xff000000);
}
