#include "render/gw-trail-drawing.h"

#include <math.h>

#include "base/gw-point.h"
#include "render/gw-sprites.h"
#include "world/gw-world-tools.h"

#define SECONDS_SHOWN 8
/* More would be slow to draw, and impossible to read. */
#define MAX_TRAILS 100
/* In cells. */
#define MARKER_RADIUS 0.4

#define EDGE_COLOUR 0xff241f31
#define PRESENT_COLOUR 0xff7ee0ff
#define PREVIOUS_COLOUR 0xffffffff
#define WATCHED_COLOUR 0xfffae35c

typedef struct
{
  const GwOverlayView *view;
  const GwLevel *level;
  cairo_t *cr;
  gboolean is_previous;
  double now; /* these three are in ticks */
  double from;
  double to;
} Drawing;

static void
go_to (const Drawing *self, GwPoint cells, gboolean is_jump)
{
  GwPoint pixels = gw_level_cells_to_pixels (self->level, cells);

  if (is_jump)
    cairo_new_sub_path (self->cr);
  cairo_line_to (self->cr, pixels.x, pixels.y);
}

static void
trace_trail (const Drawing *self, const GwTrail *trail)
{
  guint first = gw_trail_count_up_to (trail, self->from);
  guint end = gw_trail_count_up_to (trail, self->to);
  GwPoint place;

  if (gw_trail_get_place (trail, self->from, &place))
    go_to (self, place, TRUE);
  for (guint i = first; i < end; i++)
    {
      const GwTrailPoint *point = &g_array_index (trail->points, GwTrailPoint, i);

      go_to (self, (GwPoint){ point->x, point->y }, point->is_jump);
    }
  if (gw_trail_get_place (trail, self->to, &place))
    go_to (self, place, FALSE);
}

static gboolean
is_in_time (const Drawing *self, const GwTrail *trail)
{
  const GwTrailPoint *points = (const GwTrailPoint *) trail->points->data;

  return (double) points[0].tick <= self->to &&
         (double) points[trail->points->len - 1].tick >= self->from;
}

static gboolean
is_path_in_view (const Drawing *self)
{
  const GwBox *area = &self->view->area;
  double left, top, right, bottom;

  cairo_path_extents (self->cr, &left, &top, &right, &bottom);
  return (right > left || bottom > top) && right >= area->x && left <= area->x + area->width &&
         bottom >= area->y && top <= area->y + area->height;
}

static void
stroke (const Drawing *self, guint32 colour, double width, double opacity)
{
  gw_set_source_colour (self->cr, EDGE_COLOUR, opacity * 0.75);
  cairo_set_line_width (self->cr, (width + 2) / self->view->zoom);
  cairo_stroke_preserve (self->cr);
  gw_set_source_colour (self->cr, colour, opacity);
  cairo_set_line_width (self->cr, width / self->view->zoom);
  cairo_stroke (self->cr);
}

static void
draw_marker (const Drawing *self, GwPoint cells, guint32 colour)
{
  GwPoint centre = gw_level_cells_to_pixels (self->level, cells);
  double radius = MARKER_RADIUS * MIN (self->level->tile_width, self->level->tile_height);

  cairo_arc (self->cr, centre.x, centre.y, fmax (radius, 3 / self->view->zoom), 0, 2 * G_PI);
  gw_set_source_colour (self->cr, colour, 0.2);
  cairo_fill_preserve (self->cr);
  stroke (self, colour, 2, 1);
}

/* A marker there would only hide it. */
static gboolean
is_still_at (const Drawing *self, GwObjectId object, GwPoint place)
{
  const GwMoment *moment = &self->view->moment;

  return gw_world_has_object (moment->world, object) &&
         gw_point_distance (gw_world_blend_position (moment->world, object, moment->blend), place) <
             MARKER_RADIUS / 2;
}

static gboolean
draw_trail (const Drawing *self, const GwTrail *trail)
{
  gboolean is_watched = trail->object == self->view->watched;
  guint32 colour = is_watched          ? WATCHED_COLOUR
                   : self->is_previous ? PREVIOUS_COLOUR
                                       : PRESENT_COLOUR;
  double width = is_watched ? 3 : 1.5;
  GwPoint place;

  cairo_new_path (self->cr);
  trace_trail (self, trail);
  if (!is_path_in_view (self))
    return FALSE;

  if (!self->is_previous)
    {
      stroke (self, colour, width, 0.9);
      return TRUE;
    }

  cairo_set_dash (self->cr, (double[]){ 4 / self->view->zoom, 7 / self->view->zoom }, 2, 0);
  stroke (self, colour, width, 1);
  cairo_set_dash (self->cr, NULL, 0, 0);
  if (gw_trail_get_place (trail, self->now, &place) && !is_still_at (self, trail->object, place))
    draw_marker (self, place, colour);
  return TRUE;
}

static guint
draw_list (const GArray *list, const GwOverlayView *view, cairo_t *cr, gboolean is_previous)
{
  const GwWorld *world = view->moment.world;
  double now = fmax (0, (double) gw_world_get_ticks (world) - 1 + view->moment.blend);
  double reach = SECONDS_SHOWN * gw_world_get_tick_rate (world);
  Drawing self = {
    view,        gw_world_get_level (world),      cr, is_previous, now,
    now - reach, is_previous ? now + reach : now,
  };
  guint n_drawn = 0;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < list->len; i++)
    {
      const GwTrail *trail = &g_array_index (list, GwTrail, i);

      if ((n_drawn < MAX_TRAILS || trail->object == view->watched) && is_in_time (&self, trail))
        n_drawn += draw_trail (&self, trail);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
  return n_drawn;
}

guint
gw_trails_draw (const GwTrails *trails, const GwOverlayView *view, cairo_t *cr)
{
  return draw_list (gw_trails_list (trails), view, cr, FALSE);
}

guint
gw_trails_draw_previous (const GwTrails *trails, const GwOverlayView *view, cairo_t *cr)
{
  return draw_list (gw_trails_list_previous (trails), view, cr, TRUE);
}
