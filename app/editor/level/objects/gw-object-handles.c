#include "gw-object-handles.h"

#include <math.h>

#include "editor/level/gw-level-objects.h"
#include "gw-object-features.h"
#include "kit/gw-page.h"

/* In screen pixels. Handles lie outside the frame, so that a small object can still be dragged. */
#define HANDLE_RADIUS 3.5
#define HANDLE_REACH 6
#define STRETCH_GAP 5
#define ROTATE_GAP 24
#define POINT_RADIUS 6

/* The one that rotates is below, since an object's name is above. */
static const GwHandle handles[] = {
  { "top-left", { 0, 0 } },     { "top-right", { 1, 0 } }, { "bottom-left", { 0, 1 } },
  { "bottom-right", { 1, 1 } }, { "top", { 0.5, 0 } },     { "bottom", { 0.5, 1 } },
  { "left", { 0, 0.5 } },       { "right", { 1, 0.5 } },   { "rotate", { 0.5, 1 }, TRUE },
};

gboolean
gw_handles_get_frame (GwLevelSession *session, GwObjectFrame *frame)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);

  if (objects->len == 0 || gw_level_session_get_world (session) != NULL ||
      gw_level_session_is_asking (session))
    return FALSE;
  for (guint i = 0; i < objects->len; i++)
    if (((const GwObject *) objects->pdata[i])->layer->locked)
      return FALSE;

  *frame = gw_objects_get_frame (gw_level_session_get_level (session), objects);
  return frame->width > 0 || frame->height > 0;
}

/* A straight line has no thickness to stretch. */
static gboolean
has_handle (const GwObjectFrame *frame, const GwHandle *handle)
{
  return handle->rotates || ((frame->width > 0 || handle->place.x == 0.5) &&
                             (frame->height > 0 || handle->place.y == 0.5));
}

static GwPoint
get_centre (const GwObjectFrame *frame, const GwHandle *handle, double pixel)
{
  double gap = (handle->rotates ? ROTATE_GAP : STRETCH_GAP) * pixel;
  double across = gap / hypot (frame->across.x, frame->across.y);
  double down = gap / hypot (frame->down.x, frame->down.y);

  return gw_object_frame_to_pixels (
      frame, (GwPoint){ handle->place.x * (frame->width + 2 * across) - across,
                        handle->place.y * (frame->height + 2 * down) - down });
}

const GwHandle *
gw_handles_find (const GwObjectFrame *frame, GwPoint place, double pixel)
{
  const GwHandle *best = NULL;
  double nearest = HANDLE_REACH * pixel;

  for (guint i = 0; i < G_N_ELEMENTS (handles); i++)
    {
      double distance = gw_point_distance (place, get_centre (frame, &handles[i], pixel));

      if (distance < nearest && has_handle (frame, &handles[i]))
        {
          best = &handles[i];
          nearest = distance;
        }
    }
  return best;
}

void
gw_level_view_fill_handle (const GwLevelView *view, gboolean lit)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };

  gdk_cairo_set_source_rgba (view->cr, lit ? &view->accent : &white);
  cairo_fill_preserve (view->cr);
  gdk_cairo_set_source_rgba (view->cr, lit ? &white : &view->accent);
  cairo_set_line_width (view->cr, 1.5 / view->zoom);
  cairo_stroke (view->cr);
}

static void
line_to (cairo_t *cr, GwPoint point)
{
  cairo_line_to (cr, point.x, point.y);
}

static void
draw_frame (const GwLevelView *view, const GwObjectFrame *frame)
{
  static const GwPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  const GwHandle *knob = &handles[G_N_ELEMENTS (handles) - 1];

  cairo_new_path (view->cr);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    line_to (view->cr, gw_object_frame_get_point (frame, corners[i]));
  cairo_new_sub_path (view->cr);
  line_to (view->cr, gw_object_frame_get_point (frame, knob->place));
  line_to (view->cr, get_centre (frame, knob, 1 / view->zoom));
  gdk_cairo_set_source_rgba (view->cr, &view->accent);
  cairo_set_line_width (view->cr, 1 / view->zoom);
  cairo_stroke (view->cr);
}

void
gw_handles_draw (const GwLevelView *view, const GwObjectFrame *frame, const GwHandle *lit)
{
  double pixel = 1 / view->zoom, radius = HANDLE_RADIUS * pixel;

  draw_frame (view, frame);
  for (const GwHandle *handle = handles; handle < handles + G_N_ELEMENTS (handles); handle++)
    {
      GwPoint centre = get_centre (frame, handle, pixel);

      if (!has_handle (frame, handle))
        continue;
      if (handle->rotates)
        gw_level_view_trace_dot (view, centre, HANDLE_RADIUS + 1.5);
      else
        cairo_rectangle (view->cr, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
      gw_level_view_fill_handle (view, handle == lit);
    }
}

double
gw_level_session_ask_zoom (GwLevelSession *session)
{
  GwPage *page = GW_PAGE (gw_level_session_get_page (session));
  g_autofree char *zoom = GW_PAGE_GET_CLASS (page)->query (page, "zoom");

  return g_ascii_strtod (zoom, NULL);
}

gboolean
gw_handles_locate (GwLevelSession *session, const char *name, graphene_rect_t *area)
{
  GwObjectFrame frame;

  if (!g_str_has_prefix (name, "handle:") || !gw_handles_get_frame (session, &frame))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (handles); i++)
    if (g_str_equal (handles[i].name, name + strlen ("handle:")))
      {
        GwPoint centre = get_centre (&frame, &handles[i], 1 / gw_level_session_ask_zoom (session));

        *area = GRAPHENE_RECT_INIT (centre.x - 0.5, centre.y - 0.5, 1, 1);
        return TRUE;
      }
  return FALSE;
}

void
gw_level_view_trace_object (const GwLevelView *view, const GwObject *object)
{
  g_autoptr (GArray) outline = gw_level_session_get_outline (view->session, object);

  if (outline->len > 0 && object->points == NULL && object->width == 0 && object->height == 0)
    gw_level_view_trace_dot (view, g_array_index (outline, GwPoint, 0), POINT_RADIUS);
  else
    gw_level_view_trace_points (view, outline);
  if (object->shape != GW_OBJECT_POLYLINE)
    cairo_close_path (view->cr);
}

GwBox
gw_box_from_corners (GwPoint a, GwPoint b)
{
  return (GwBox){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) };
}

void
gw_level_view_draw_band (const GwLevelView *view, const GwBox *band)
{
  cairo_rectangle (view->cr, band->x, band->y, band->width, band->height);
  cairo_set_source_rgba (view->cr, view->accent.red, view->accent.green, view->accent.blue, 0.15);
  cairo_fill_preserve (view->cr);
  gw_level_view_stroke (view, &view->accent);
}
