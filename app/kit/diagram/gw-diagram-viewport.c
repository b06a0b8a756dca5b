/* Zooming and panning the diagram view. */

#include "kit/diagram/gw-diagram-view-private.h"

#define MIN_ZOOM 0.05
#define MAX_ZOOM 4.0
#define READABLE_ZOOM 0.5 /* it shrinks no further to get out from under something */
#define MARGIN 20.0
#define BOTTOM_MARGIN 52.0 /* leaves room for the page's zoom buttons */
#define WHEEL_STEP 48.0
#define WHEEL_ZOOM 1.15

double
gw_diagram_view_get_zoom (GwDiagramView *self)
{
  return self->zoom;
}

GwPoint
gw_diagram_view_to_diagram (GwDiagramView *self, double x, double y)
{
  return (GwPoint){ (x - self->offset.x) / self->zoom, (y - self->offset.y) / self->zoom };
}

GwBounds
gw_diagram_view_to_widget (GwDiagramView *self, GwBounds bounds)
{
  return gw_bounds_shift ((GwBounds){ bounds.left * self->zoom, bounds.top * self->zoom,
                                      bounds.right * self->zoom, bounds.bottom * self->zoom },
                          self->offset);
}

GwBounds
gw_diagram_view_get_visible (GwDiagramView *self)
{
  return gw_bounds_of_segment (
      gw_diagram_view_to_diagram (self, 0, 0),
      gw_diagram_view_to_diagram (self, self->size.x, self->size.y - BOTTOM_MARGIN + MARGIN));
}

static void
redraw (GwDiagramView *self)
{
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
get_fitting_zoom (GwBounds bounds, double width, double height)
{
  return MIN (width / MAX (gw_bounds_width (bounds), 1),
              height / MAX (gw_bounds_height (bounds), 1));
}

void
gw_diagram_view_fit (GwDiagramView *self)
{
  GwBounds bounds = self->diagram->bounds;
  GwPoint room = { self->size.x - 2 * MARGIN,
                   self->size.y - self->covered - MARGIN - BOTTOM_MARGIN };
  double zoom =
      MAX (get_fitting_zoom (bounds, room.x, room.y),
           MIN (get_fitting_zoom (bounds, room.x, room.y + self->covered), READABLE_ZOOM));
  double spare;

  self->fitted = TRUE;
  self->zoom = CLAMP (zoom, MIN_ZOOM, 1);
  /* Diagrams grow downwards, so most of the spare room goes below. */
  spare = MAX (room.y - gw_bounds_height (bounds) * self->zoom, 0);
  spare = MIN (spare / 2, gw_diagram_is_tree (self->diagram) ? 40 : 110);
  self->offset = (GwPoint){ round (self->size.x / 2 - gw_bounds_centre (bounds).x * self->zoom),
                            round (self->covered + MARGIN + spare - bounds.top * self->zoom) };
  redraw (self);
}

/* What the designer has placed stays where it was put, for as long as all of it can be seen. */
void
gw_diagram_view_keep_fitted (GwDiagramView *self)
{
  if (self->fitted &&
      (gw_diagram_is_tree (self->diagram) || self->diagram->items->len == 1 ||
       !gw_bounds_enclose (gw_diagram_view_get_visible (self), self->diagram->bounds)))
    gw_diagram_view_fit (self);
}

/* How far to move the stretch from `low` to `high` to show it, its start above all. */
static double
get_scroll (double low, double high, double size)
{
  if (low < 0)
    return MARGIN - low;
  return high > size ? MAX (size - MARGIN - high, MIN (MARGIN - low, 0)) : 0;
}

void
gw_diagram_view_scroll_to (GwDiagramView *self, GwBounds bounds)
{
  bounds = gw_diagram_view_to_widget (self, bounds);
  self->offset.x += get_scroll (bounds.left, bounds.right, self->size.x);
  self->offset.y += get_scroll (bounds.top - self->covered, bounds.bottom - self->covered,
                                self->size.y - self->covered);
  redraw (self);
}

void
gw_diagram_view_scroll_to_node (GwDiagramView *self, GwNode *node)
{
  GwBounds bounds;

  if (gw_diagram_locate (self->diagram, gw_diagram_find_shown (self->diagram, node), &bounds))
    gw_diagram_view_scroll_to (self, bounds);
}

void
gw_diagram_view_set_covered (GwDiagramView *self, double height)
{
  GwBounds bounds;

  if (height == self->covered)
    return;
  self->covered = height;
  if (self->gesture.kind != GW_GESTURE_NONE)
    return;

  if (self->fitted)
    gw_diagram_view_fit (self);
  if (height > 0 && gw_diagram_locate (self->diagram, self->selected, &bounds))
    gw_diagram_view_scroll_to (self, bounds);
}

void
gw_diagram_view_pan (GwDiagramView *self, GwPoint by)
{
  self->fitted = FALSE;
  self->offset = gw_point_along (self->offset, by, 1);
  redraw (self);
}

void
gw_diagram_view_set_zoom (GwDiagramView *self, double zoom, GwPoint fixed)
{
  GwPoint under = gw_diagram_view_to_diagram (self, fixed.x, fixed.y);

  self->fitted = FALSE;
  self->zoom = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM);
  self->offset = gw_point_along (fixed, under, -self->zoom);
  redraw (self);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, GwDiagramView *self)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double step =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;

  if (state & GDK_CONTROL_MASK)
    gw_diagram_view_set_zoom (self, self->zoom * pow (WHEEL_ZOOM, -dy * step / WHEEL_STEP),
                              self->pointer);
  else if (state & GDK_SHIFT_MASK)
    gw_diagram_view_pan (self, (GwPoint){ -dy * step, -dx * step });
  else
    gw_diagram_view_pan (self, (GwPoint){ -dx * step, -dy * step });
  return GDK_EVENT_STOP;
}

void
gw_diagram_view_init_viewport (GwDiagramView *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->zoom = 1;
  self->fitted = TRUE;
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}
