/* What the pointer does in the diagram view. */

#include "kit/gw-diagram-view-private.h"

/* In pixels of the screen. */
#define DRAG_THRESHOLD 4.0
#define ARROW_TOLERANCE 6.0
#define HANDLE_REACH (GW_DIAGRAM_HANDLE_RADIUS + 3)
#define HANDLE_DROP 3.0
#define MIN_NEXT_DISTANCE 24.0

GwDiagramHit
gw_diagram_view_hit (GwDiagramView *self, double x, double y)
{
  return gw_diagram_hit (self->diagram, gw_diagram_view_to_diagram (self, x, y),
                         ARROW_TOLERANCE / self->zoom);
}

gboolean
gw_diagram_view_get_handle (GwDiagramView *self, const GwDiagramItem *item, GwPoint *at)
{
  const GwDiagram *diagram = self->diagram;

  *at = (GwPoint){ gw_bounds_centre (item->bounds).x,
                   item->bounds.bottom + HANDLE_DROP / self->zoom };
  if (gw_diagram_is_tree (diagram))
    return gw_diagram_can_add (item, gw_diagram_get_commonest (diagram, item, GW_ROLE_NODE));
  return gw_diagram_get_commonest (diagram, item, GW_ROLE_EDGE) != NULL;
}

static GwDiagramItem *
find_handle (GwDiagramView *self, GwPoint point)
{
  for (guint i = self->diagram->items->len - 1; i > 0; i--)
    {
      GwDiagramItem *item = self->diagram->items->pdata[i];
      double below = (point.y - item->bounds.bottom) * self->zoom;
      GwPoint handle;

      /* From far away a handle must not hide the whole of its node. */
      if (below > -MIN (5, gw_bounds_height (item->bounds) * self->zoom / 4) &&
          below < HANDLE_DROP + HANDLE_REACH && gw_diagram_view_get_handle (self, item, &handle) &&
          gw_point_gap (handle, point) * self->zoom < HANDLE_REACH)
        return item;
    }
  return NULL;
}

static GwDiagramArrow *
find_arrowhead (GwDiagramView *self, GwPoint point)
{
  for (guint i = 0; i < self->diagram->arrows->len && !gw_diagram_is_tree (self->diagram); i++)
    {
      GwDiagramArrow *arrow = self->diagram->arrows->pdata[i];

      if (arrow->node == self->selected &&
          gw_point_gap (arrow->tip, point) * self->zoom < HANDLE_REACH)
        return arrow;
    }
  return NULL;
}

/* Where the node that follows `from` would go, if the gesture ended on empty space. */
static GwDiagramItem *
find_next_parent (GwDiagramView *self, GwDiagramItem *from, GwPoint point)
{
  GwDiagram *diagram = self->diagram;
  GwDiagramItem *under = gw_diagram_get_item_at (diagram, point, NULL);
  GwDiagramItem *parent = gw_diagram_is_tree (diagram) ? from : under;

  if (gw_point_gap (point, gw_bounds_nearest (from->bounds, point)) * self->zoom <
      MIN_NEXT_DISTANCE)
    return NULL;
  if (under != diagram->root &&
      (gw_diagram_is_tree (diagram) || !gw_diagram_item_is_within (from, under) ||
       !gw_bounds_hold (gw_bounds_grow (under->bounds, -2 * ARROW_TOLERANCE), point) ||
       point.y < under->bounds.top + under->text_size.y))
    return NULL;
  return gw_diagram_can_add (parent, gw_diagram_get_commonest (diagram, parent, GW_ROLE_NODE))
             ? parent
             : NULL;
}

static void
aim (GwDiagramView *self, GwPoint point)
{
  GwGesture *gesture = &self->gesture;
  GwDiagramItem *under = gw_diagram_get_item_at (self->diagram, point, NULL);
  gboolean adds =
      gesture->kind == GW_GESTURE_CONNECT && find_next_parent (self, gesture->item, point) != NULL;

  gesture->point = point;
  gesture->target = !adds && under != self->diagram->root &&
                            gw_diagram_can_connect (self->diagram, gesture->item, under)
                        ? under
                        : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_diagram_view_cancel_gesture (GwDiagramView *self)
{
  self->gesture = (GwGesture){ 0 };
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gw_diagram_view_refresh (self);
  gw_diagram_view_changed (self);
}

static void
finish_connecting (GwDiagramView *self, const GwGesture *gesture)
{
  GwDiagramItem *parent = find_next_parent (self, gesture->item, gesture->point);

  if (gesture->target != NULL)
    gw_diagram_view_reveal (self,
                            gw_diagram_connect (self->diagram, gesture->item, gesture->target));
  else if (parent != NULL)
    gw_diagram_view_welcome (
        self, gw_diagram_add_next (self->diagram, gesture->item, parent, gesture->point));
}

void
gw_diagram_view_finish_gesture (GwDiagramView *self)
{
  GwGesture gesture = self->gesture;

  self->gesture = (GwGesture){ 0 };
  if (gesture.kind == GW_GESTURE_MOVE && gesture.drop.parent != NULL)
    gw_diagram_move (self->diagram, gesture.item, gesture.drop.parent, gesture.drop.before);
  else if (gesture.kind == GW_GESTURE_CONNECT && gesture.started)
    finish_connecting (self, &gesture);
  else if (gesture.kind == GW_GESTURE_REATTACH && gesture.target != NULL)
    gw_diagram_reattach (self->diagram, gesture.arrow, gesture.target);
  gw_diagram_view_cancel_gesture (self);
}

static void
press (GwDiagramView *self, double x, double y)
{
  GwPoint point = gw_diagram_view_to_diagram (self, x, y);
  GwDiagramArrow *arrow = find_arrowhead (self, point);
  GwDiagramItem *handled = find_handle (self, point);
  GwDiagramHit hit = gw_diagram_view_hit (self, x, y);

  if (arrow != NULL)
    self->gesture = (GwGesture){ GW_GESTURE_REATTACH, .item = arrow->from, .arrow = arrow };
  else if (handled != NULL)
    self->gesture = (GwGesture){ GW_GESTURE_CONNECT, .item = handled };
  else if (hit.item != NULL)
    self->gesture = (GwGesture){ GW_GESTURE_MOVE, .item = hit.item, .point = point };
  else if (hit.node == NULL)
    self->gesture = (GwGesture){ GW_GESTURE_PAN, .point = { x, y } };

  if (arrow == NULL)
    gw_diagram_view_select (self, handled != NULL ? handled->node : hit.node);
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, GwDiagramView *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  self->dragged = TRUE;
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    return;

  gw_diagram_view_end_rename (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_PRIMARY && self->space_held))
    self->gesture = (GwGesture){ GW_GESTURE_PAN, .point = { x, y } };
  else if (button == GDK_BUTTON_PRIMARY && self->gesture.picking)
    aim (self, gw_diagram_view_to_diagram (self, x, y));
  else if (button == GDK_BUTTON_PRIMARY)
    {
      self->dragged = FALSE;
      press (self, x, y);
    }
  else if (button == GDK_BUTTON_SECONDARY)
    {
      gw_diagram_view_cancel_gesture (self);
      gw_diagram_view_select (self, gw_diagram_view_hit (self, x, y).node);
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
      gw_diagram_view_show_menu (self, (GwPoint){ x, y });
    }
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, GwDiagramView *self)
{
  GwGesture *gesture = &self->gesture;
  GwPoint point;
  double x, y;

  if (gesture->kind == GW_GESTURE_NONE || (!gesture->started && hypot (dx, dy) < DRAG_THRESHOLD))
    return;
  gesture->started = self->dragged = TRUE;
  gtk_gesture_drag_get_start_point (drag, &x, &y);
  point = gw_diagram_view_to_diagram (self, x + dx, y + dy);

  if (gesture->kind == GW_GESTURE_PAN)
    {
      point = (GwPoint){ x + dx, y + dy };
      gw_diagram_view_pan (self, gw_point_minus (point, gesture->point));
    }
  else if (gesture->kind == GW_GESTURE_MOVE)
    {
      gw_diagram_drag (self->diagram, gesture->item, gw_point_minus (point, gesture->point));
      gesture->drop = gw_diagram_find_drop (self->diagram, gesture->item, point);
    }
  else
    aim (self, point);

  gesture->point = point;
  if (gesture->kind == GW_GESTURE_PAN || gesture->kind == GW_GESTURE_MOVE)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, GwDiagramView *self)
{
  if (self->gesture.kind == GW_GESTURE_NONE)
    return;

  on_drag_update (drag, dx, dy, self);
  gw_diagram_view_finish_gesture (self);
}

static void
add_at (GwDiagramView *self, GwDiagramItem *parent, GwPoint point)
{
  const GwKindSpec *kind = gw_diagram_get_commonest (self->diagram, parent, GW_ROLE_NODE);

  if (gw_diagram_can_add (parent, kind))
    gw_diagram_view_welcome (self, gw_diagram_add (self->diagram, parent, kind, point));
  else if (kind != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "diagram.add", "s", kind->element);
}

static void
double_click (GwDiagramView *self, double x, double y)
{
  GwPoint point = gw_diagram_view_to_diagram (self, x, y);
  GwDiagramHit hit = gw_diagram_view_hit (self, x, y);
  GwDiagramItem *item = hit.item;

  if (hit.node == NULL)
    add_at (self, self->diagram->root, point);
  else if (item == NULL && gw_diagram_is_tree (self->diagram))
    gw_diagram_view_begin_rename (self, hit.node,
                                  gw_kind_find_use (hit.arrow->to->kind, GW_USE_BRANCH));
  else if (item == NULL || hit.node != item->node)
    gw_diagram_view_inspect (self);
  else if (point.y > item->bounds.top + item->text_size.y)
    add_at (self, item, point);
  else if (hit.line == NULL || hit.line == &g_array_index (item->lines, GwDiagramLine, 0))
    gw_diagram_view_begin_rename (self, item->node, gw_diagram_item_get_title_attribute (item));
  else if (!gw_diagram_view_open_file (self, item->node, hit.line->attribute))
    gw_diagram_view_begin_rename (self, item->node, hit.line->attribute);
}

static void
on_released (GwDiagramView *self, int n_presses, double x, double y)
{
  if (n_presses != 2 || self->dragged)
    return;

  gw_diagram_view_cancel_gesture (self);
  double_click (self, x, y);
}

static void
set_hovered (GwDiagramView *self, GwNode *node)
{
  if (node != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = node;
}

static void
on_motion (GwDiagramView *self, double x, double y)
{
  GwPoint point = gw_diagram_view_to_diagram (self, x, y);
  gboolean moved = x != self->pointer.x || y != self->pointer.y;
  const GwDiagramItem *handled;

  self->pointer = (GwPoint){ x, y };
  if (self->gesture.picking && moved)
    aim (self, point);
  if (self->gesture.kind != GW_GESTURE_NONE || self->space_held)
    return;

  handled = find_handle (self, point);
  set_hovered (self, handled != NULL ? handled->node : gw_diagram_view_hit (self, x, y).node);
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self),
      handled != NULL || find_arrowhead (self, point) != NULL ? "crosshair" : NULL);
}

static void
on_leave (GwDiagramView *self)
{
  set_hovered (self, NULL);
}

void
gw_diagram_view_init_pointer (GwDiagramView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (gw_diagram_view_cancel_gesture), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);

  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
