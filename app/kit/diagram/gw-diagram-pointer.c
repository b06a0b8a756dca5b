/* What the pointer does in the diagram view. */

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

/* In pixels of the screen. */
#define DRAG_THRESHOLD 4.0
#define ARROW_TOLERANCE 6.0
#define HANDLE_REACH (GW_DIAGRAM_HANDLE_RADIUS + 3)
#define HANDLE_DROP 3.0
#define BORDER_OUTSIDE 6.0
#define BORDER_INSIDE 3.0
#define MAX_SCROLL_STEP 20.0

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
          gw_point_distance (handle, point) * self->zoom < HANDLE_REACH)
        return item;
    }
  return NULL;
}

static GwDiagramItem *
find_border (GwDiagramView *self, GwPoint point)
{
  const GwDiagramItem *under = gw_diagram_get_item_at (self->diagram, point, NULL);

  for (guint i = self->diagram->items->len - 1; i > 0; i--)
    {
      GwDiagramItem *item = self->diagram->items->pdata[i];
      double inside = MIN (BORDER_INSIDE / self->zoom, gw_bounds_height (item->bounds) / 8);
      GwPoint handle;

      if (gw_bounds_hold (gw_bounds_grow (item->bounds, BORDER_OUTSIDE / self->zoom), point) &&
          !gw_bounds_hold (gw_bounds_grow (item->bounds, -inside), point) &&
          (under == item || under == item->parent || under == self->diagram->root) &&
          gw_diagram_view_get_handle (self, item, &handle))
        return item;
    }
  return NULL;
}

static gboolean
find_arrow_end (GwDiagramView *self, GwPoint point, GwGesture *gesture)
{
  if (gw_diagram_is_tree (self->diagram) || g_hash_table_size (self->selection) != 1)
    return FALSE;

  for (guint i = 0; i < self->diagram->arrows->len; i++)
    {
      GwDiagramArrow *arrow = self->diagram->arrows->pdata[i];
      double head = gw_point_distance (arrow->tip, point);
      double tail = gw_point_distance (arrow->curve.points[0], point);

      if (arrow->node == self->selected && MIN (head, tail) * self->zoom < HANDLE_REACH)
        {
          *gesture = (GwGesture){ head <= tail ? GW_GESTURE_HEAD : GW_GESTURE_TAIL,
                                  .item = arrow->from, .arrow = arrow, .clicked = arrow->node };
          return TRUE;
        }
    }
  return FALSE;
}

/* What a press there would begin. */
static GwGesture
find_gesture (GwDiagramView *self, GwPoint point, const GwDiagramHit *hit)
{
  GwDiagramItem *item = hit->item;
  GwDiagramItem *source = hit->fold ? NULL : find_handle (self, point);
  GwGesture gesture;

  if (find_arrow_end (self, point, &gesture))
    return gesture;
  if (source == NULL && hit->arrow == NULL && !hit->fold)
    source = find_border (self, point);
  if (source != NULL)
    return (GwGesture){ GW_GESTURE_CONNECT, .item = source, .clicked = source->node };

  /* The inside of a parent is a place to select in, until the parent itself is selected. */
  if (item != NULL && (!gw_diagram_item_is_frame (self->diagram, item) ||
                       point.y <= item->bounds.top + item->text_size.y ||
                       gw_diagram_view_is_selected (self, item->node)))
    return (GwGesture){ GW_GESTURE_MOVE, .item = item, .clicked = hit->node };
  return (GwGesture){ GW_GESTURE_BAND, .clicked = hit->node };
}

/* In a tree, notes move freely and nodes do not, so they are never carried together. */
static void
pick_up (GwDiagramView *self)
{
  GwGesture *gesture = &self->gesture;
  GwDiagramItem *held = gesture->item;

  if (!gw_diagram_view_is_selected (self, held->node) && gesture->extends)
    gw_diagram_view_set_selected (self, held->node, TRUE);
  else if (!gw_diagram_view_is_selected (self, held->node))
    gw_diagram_view_select (self, held->node);

  g_clear_pointer (&self->carried, g_ptr_array_unref);
  self->carried = gw_diagram_view_list_items (self);
  for (guint i = 0; i < self->carried->len; i++)
    if (gw_diagram_item_is_within (held, self->carried->pdata[i]))
      gesture->item = self->carried->pdata[i];
  for (guint i = self->carried->len; i-- > 0 && gw_diagram_is_tree (self->diagram);)
    if (gw_diagram_item_is_note (self->carried->pdata[i]) !=
        gw_diagram_item_is_note (gesture->item))
      g_ptr_array_remove_index (self->carried, i);
}

static void
press (GwDiagramView *self, double x, double y, GdkModifierType state)
{
  GwPoint point = gw_diagram_view_to_diagram (self, x, y);
  GwDiagramHit hit = gw_diagram_view_hit (self, x, y);
  GwGesture gesture = find_gesture (self, point, &hit);

  if (hit.fold)
    {
      gw_diagram_view_toggle_fold (self, hit.item);
      return;
    }

  gesture.start = gesture.point = point;
  gesture.extends = (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  self->dragged = FALSE;
  self->gesture = gesture;
  if (gesture.kind != GW_GESTURE_BAND && !gesture.extends &&
      !gw_diagram_view_is_selected (self, gesture.clicked))
    gw_diagram_view_select (self, gesture.clicked);
}

static GdkModifierType
get_state (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, GwDiagramView *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  self->dragged = TRUE;
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    return;

  gw_diagram_view_end_rename (self, TRUE);
  gw_diagram_adder_close (self->adder);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_diagram_view_refresh (self);
  if (button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_PRIMARY && self->space_held))
    self->gesture = (GwGesture){ GW_GESTURE_PAN, .point = { x, y } };
  else if (button == GDK_BUTTON_PRIMARY && self->gesture.picking)
    gw_diagram_view_continue_gesture (self, (GwPoint){ x, y }, FALSE);
  else if (button == GDK_BUTTON_PRIMARY)
    press (self, x, y, get_state (drag));
  else if (button == GDK_BUTTON_SECONDARY)
    {
      GwNode *node;

      gw_diagram_view_cancel_gesture (self);
      node = gw_diagram_view_hit (self, x, y).node;
      if (gw_diagram_view_is_selected (self, node))
        gw_diagram_view_set_selected (self, node, TRUE);
      else
        gw_diagram_view_select (self, node);
      self->gesture = (GwGesture){ GW_GESTURE_MENU, .point = { x, y } };
    }
}

/* How far the pointer is beyond the widget, up to a limit. */
static GwPoint
get_overshoot (GwDiagramView *self)
{
  GwPoint over = gw_point_subtract (
      self->pointer,
      gw_bounds_nearest ((GwBounds){ 0, 0, self->size.x, self->size.y }, self->pointer));

  return gw_bounds_nearest (
      gw_bounds_round ((GwPoint){ 0, 0 }, 2 * MAX_SCROLL_STEP, 2 * MAX_SCROLL_STEP), over);
}

static gboolean
scroll_after_pointer (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (widget);
  GwPoint over = get_overshoot (self);

  if (!self->gesture.started || self->gesture.picking || self->gesture.kind == GW_GESTURE_PAN ||
      (over.x == 0 && over.y == 0))
    {
      self->scroll_tick = 0;
      return G_SOURCE_REMOVE;
    }

  gw_diagram_view_pan (self, (GwPoint){ round (-over.x / 2), round (-over.y / 2) });
  gw_diagram_view_continue_gesture (self, self->pointer, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, GwDiagramView *self)
{
  GwGesture *gesture = &self->gesture;
  double x, y;

  if (gesture->kind == GW_GESTURE_NONE || gesture->kind == GW_GESTURE_MENU ||
      (!gesture->started && hypot (dx, dy) < DRAG_THRESHOLD))
    return;
  if (!gesture->started && gesture->kind == GW_GESTURE_MOVE)
    pick_up (self);

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  self->dragged = TRUE;
  self->pointer = (GwPoint){ x + dx, y + dy };
  gw_diagram_view_continue_gesture (self, self->pointer,
                                    (get_state (drag) & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0);

  if (gesture->kind == GW_GESTURE_PAN || gesture->kind == GW_GESTURE_MOVE)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_after_pointer, NULL, NULL);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, GwDiagramView *self)
{
  gw_diagram_view_refresh (self);
  if (self->gesture.kind == GW_GESTURE_NONE)
    return;

  on_drag_update (drag, dx, dy, self);
  gw_diagram_view_finish_gesture (self);
}

static void
add_at (GwDiagramView *self, GwDiagramItem *parent, GwPoint point)
{
  const GwKindSpec *kind = gw_diagram_get_commonest (self->diagram, parent, GW_ROLE_NODE);

  if (gw_diagram_view_offer_palette (self, parent))
    return;
  if (gw_diagram_can_add (parent, kind))
    gw_diagram_view_add (self, (GwDiagramSite){ parent, NULL, &point }, kind, NULL, NULL);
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
    gw_diagram_view_begin_rename (self, hit.node,
                                  gw_diagram_get_title_attribute (self->diagram, hit.node));
  else if (gw_diagram_item_is_frame (self->diagram, item) &&
           point.y > item->bounds.top + item->text_size.y)
    add_at (self, item, point);
  else if (gw_diagram_view_follow_link (self, item))
    return;
  else if (hit.line == NULL || hit.line == &g_array_index (item->lines, GwDiagramLine, 0))
    gw_diagram_view_begin_rename (self, item->node,
                                  gw_diagram_get_title_attribute (self->diagram, item->node));
  else if (!gw_diagram_view_open_file (self, item->node, hit.line->attribute))
    gw_diagram_view_begin_rename (self, item->node, hit.line->attribute);
}

static void
on_released (GtkGestureClick *click, int n_presses, double x, double y, GwDiagramView *self)
{
  if (n_presses != 2 || self->dragged ||
      (get_state (click) & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0)
    return;

  gw_diagram_view_cancel_gesture (self);
  double_click (self, x, y);
}

static void
set_hovered (GwDiagramView *self, GwNode *node, gboolean on_border)
{
  if (node != self->hovered || on_border || self->on_border)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = node;
  self->on_border = on_border;
}

static void
on_motion (GwDiagramView *self, double x, double y)
{
  GwPoint point = gw_diagram_view_to_diagram (self, x, y);
  gboolean moved = x != self->pointer.x || y != self->pointer.y;
  GwDiagramHit hit;
  GwGesture gesture;

  self->pointer = (GwPoint){ x, y };
  if (self->gesture.picking && moved)
    gw_diagram_view_continue_gesture (self, self->pointer, FALSE);
  if (self->gesture.kind != GW_GESTURE_NONE || self->space_held)
    return;

  hit = gw_diagram_view_hit (self, x, y);
  gesture = find_gesture (self, point, &hit);
  set_hovered (self, gesture.clicked,
               gesture.kind == GW_GESTURE_CONNECT && find_handle (self, point) == NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   gesture.kind >= GW_GESTURE_CONNECT ? "crosshair" : NULL);
}

static void
on_leave (GwDiagramView *self)
{
  set_hovered (self, NULL, FALSE);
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
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);

  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
