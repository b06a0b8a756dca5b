/* A gesture under way, whether the pointer or the keys drive it: its course, look and end. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "kit/gw-node-name.h"
#include "plugin/gw-described.h"
#include "render/diagram/gw-diagram-search.h"

/* In pixels of the screen. */
#define MIN_NEXT_DISTANCE 24.0
#define SNAP_REACH 7.0

#define FRAME_BORDER 12.0

/* Where the node that follows `from` would go, if the gesture ended on empty space. */
static GwDiagramItem *
find_next_parent (GwDiagramView *self, GwDiagramItem *from, GwPoint point)
{
  GwDiagram *diagram = self->diagram;
  GwDiagramItem *under = gw_diagram_get_item_at (diagram, point, NULL);
  GwDiagramItem *parent = gw_diagram_is_tree (diagram) ? from : under;

  if (gw_point_distance (point, gw_bounds_nearest (from->bounds, point)) * self->zoom <
      MIN_NEXT_DISTANCE)
    return NULL;
  if (under != diagram->root &&
      (gw_diagram_is_tree (diagram) || !gw_diagram_item_is_within (from, under) ||
       !gw_bounds_hold (gw_bounds_grow (under->bounds, -FRAME_BORDER), point) ||
       point.y < under->bounds.top + under->text_size.y))
    return NULL;
  return gw_diagram_can_add (parent, gw_diagram_get_commonest (diagram, parent, GW_ROLE_NODE))
             ? parent
             : NULL;
}

gboolean
gw_diagram_view_can_target (GwDiagramView *self, const GwDiagramItem *item)
{
  const GwGesture *gesture = &self->gesture;

  if (gesture->kind == GW_GESTURE_PARENT)
    return gw_diagram_can_add_all (item, self->carried);
  if (item == self->diagram->root)
    return FALSE;
  return gesture->kind == GW_GESTURE_TAIL
             ? gw_diagram_can_lead_from (gesture->arrow, item)
             : gw_diagram_can_connect (self->diagram, gesture->item, item);
}

static void
aim (GwDiagramView *self, GwPoint point)
{
  GwGesture *gesture = &self->gesture;
  GwDiagramItem *under = gw_diagram_get_item_at (self->diagram, point, NULL);
  gboolean adds =
      gesture->kind == GW_GESTURE_CONNECT && find_next_parent (self, gesture->item, point) != NULL;

  gesture->target = !adds && gw_diagram_view_can_target (self, under) ? under : NULL;
}

static void
carry (GwDiagramView *self, GwPoint point, gboolean snaps)
{
  GwGesture *gesture = &self->gesture;
  GwPoint by = gw_point_subtract (gw_point_subtract (point, gesture->point), gesture->snap.by);

  /* Only once they have been dragged are they told from those that stay. */
  if (!gesture->item->dragged)
    gw_diagram_drag_items (self->diagram, self->carried, (GwPoint){ 0, 0 });

  gesture->drop = gw_diagram_find_drop (self->diagram, self->carried, gesture->item, point);
  gesture->snap = (GwDiagramSnap){ 0 };
  if (snaps && !gw_diagram_is_tree (self->diagram) &&
      (gesture->drop.parent == NULL || gesture->drop.parent->children->len > 0))
    gesture->snap =
        gw_diagram_snap (self->diagram, gesture->item, gw_bounds_shift (gesture->item->bounds, by),
                         SNAP_REACH / self->zoom, gw_diagram_view_get_visible (self));
  gw_diagram_drag_items (self->diagram, self->carried, gw_point_along (by, gesture->snap.by, 1));
}

static void
add_to_set (gpointer node, gpointer value, gpointer set)
{
  g_hash_table_add (set, node);
}

static void
restore_selection (GwDiagramView *self)
{
  g_hash_table_remove_all (self->selection);
  g_hash_table_foreach (self->before_band, add_to_set, self->selection);
}

static void
stretch_band (GwDiagramView *self, GwPoint point)
{
  if (!self->gesture.started)
    {
      g_hash_table_remove_all (self->before_band);
      g_hash_table_foreach (self->selection, add_to_set, self->before_band);
    }

  restore_selection (self);
  if (!self->gesture.extends)
    g_hash_table_remove_all (self->selection);
  gw_diagram_collect (self->diagram, gw_bounds_of_segment (self->gesture.start, point),
                      self->selection);
  if (!g_hash_table_contains (self->selection, self->selected))
    self->selected = NULL;
}

void
gw_diagram_view_continue_gesture (GwDiagramView *self, GwPoint pointer, gboolean snaps)
{
  GwGesture *gesture = &self->gesture;
  GwPoint point = gw_diagram_view_to_diagram (self, pointer.x, pointer.y);

  if (gesture->kind == GW_GESTURE_PAN)
    {
      point = pointer;
      gw_diagram_view_pan (self, gw_point_subtract (point, gesture->point));
    }
  else if (gesture->kind == GW_GESTURE_BAND)
    stretch_band (self, point);
  else if (gesture->kind == GW_GESTURE_MOVE)
    carry (self, point, snaps);
  else
    aim (self, point);

  gesture->started = TRUE;
  gesture->point = point;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_diagram_view_cancel_gesture (GwDiagramView *self)
{
  gboolean banding = self->gesture.kind == GW_GESTURE_BAND && self->gesture.started;

  self->gesture = (GwGesture){ 0 };
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gw_diagram_view_refresh (self);
  if (banding)
    {
      restore_selection (self);
      gw_diagram_view_announce_selection (self);
    }
  gw_diagram_view_changed (self);
}

static void
finish_connecting (GwDiagramView *self, const GwGesture *gesture)
{
  GwDiagramItem *parent = find_next_parent (self, gesture->item, gesture->point);
  GwPoint size = GW_DIAGRAM_NEW_SIZE;
  GwDiagramSnap snap = gw_diagram_snap (
      self->diagram, self->diagram->root, gw_bounds_round (gesture->point, size.x, size.y),
      2 * SNAP_REACH / self->zoom, gw_diagram_view_get_visible (self));
  GwPoint centre = gw_point_along (gesture->point, snap.by, 1);

  if (gesture->target != NULL)
    gw_diagram_view_reveal (self,
                            gw_diagram_connect (self->diagram, gesture->item, gesture->target));
  else if (parent != NULL && !gw_diagram_view_offer_palette (self, parent))
    gw_diagram_view_add (self, (GwDiagramSite){ parent, gesture->item, &centre },
                         gw_diagram_get_commonest (self->diagram, parent, GW_ROLE_NODE), NULL,
                         NULL);
}

static void
finish_click (GwDiagramView *self, const GwGesture *gesture)
{
  if (gesture->extends)
    gw_diagram_view_set_selected (self, gesture->clicked,
                                  !gw_diagram_view_is_selected (self, gesture->clicked));
  else
    gw_diagram_view_select (self, gesture->clicked);
}

static void
finish_moving (GwDiagramView *self, const GwGesture *gesture)
{
  g_autoptr (GPtrArray) nodes = gw_diagram_view_list_selected (self);

  if (gesture->kind == GW_GESTURE_MOVE)
    gw_diagram_move_items (self->diagram, self->carried, gesture->drop.parent,
                           gesture->drop.before);
  else
    {
      gw_diagram_move_into (self->diagram, self->carried, gesture->target);
      gw_diagram_view_reveal_all (self, nodes);
    }
}

static void
explain_refusal (GwDiagramView *self, const GwDiagramItem *refuser)
{
  g_autofree char *name = gw_node_get_display_name (refuser->node);
  guint limit = refuser->kind->max_child_nodes;
  gboolean takes_all = TRUE;

  for (guint i = 0; i < self->carried->len; i++)
    {
      const GwDiagramItem *item = self->carried->pdata[i];

      takes_all &= gw_diagram_item_is_note (item) || gw_kind_holds (refuser->kind, item->kind);
    }

  if (name == NULL)
    gw_workspace_tell (self->workspace,
                       _ ("Cannot move: that cannot stand at the top of the tree"));
  else if (gw_diagram_get_commonest (self->diagram, refuser, GW_ROLE_NODE) == NULL)
    /* Translators: %s is a node, such as: Action “wander()”. */
    gw_workspace_tell (self->workspace, _ ("Cannot move: %s takes no branches"), name);
  else if (takes_all)
    gw_workspace_tell (self->workspace,
                       g_dngettext (GETTEXT_PACKAGE, "Cannot move: %s has room for only %u branch",
                                    "Cannot move: %s has room for only %u branches", limit),
                       name, limit);
  else
    gw_workspace_tell (self->workspace, _ ("Cannot move: %s does not take that kind of node"),
                       name);
}

void
gw_diagram_view_finish_gesture (GwDiagramView *self)
{
  GwGesture gesture = self->gesture;

  self->gesture = (GwGesture){ 0 };
  if (gesture.kind == GW_GESTURE_MENU)
    gw_diagram_view_show_menu (self, gesture.point);
  else if (!gesture.started && gesture.kind != GW_GESTURE_PAN)
    finish_click (self, &gesture);
  else if (gesture.kind == GW_GESTURE_BAND)
    gw_diagram_view_announce_selection (self);
  else if (gesture.drop.allowed || (gesture.kind == GW_GESTURE_PARENT && gesture.target != NULL))
    finish_moving (self, &gesture);
  else if (gesture.drop.refuser != NULL)
    explain_refusal (self, gesture.drop.refuser);
  else if (gesture.kind == GW_GESTURE_CONNECT)
    finish_connecting (self, &gesture);
  else if (gesture.kind == GW_GESTURE_HEAD && gesture.target != NULL)
    gw_diagram_reattach (self->diagram, gesture.arrow, gesture.target);
  else if (gesture.kind == GW_GESTURE_TAIL && gesture.target != NULL)
    gw_diagram_reattach_tail (self->diagram, gesture.arrow, gesture.target);
  gw_diagram_view_cancel_gesture (self);
}

static void
paint_sketch (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look)
{
  const GwGesture *gesture = &self->gesture;
  const GwDiagramItem *target = gesture->target;
  GwPoint fixed = gw_bounds_nearest (gesture->item->bounds, gesture->point);
  GwPoint loose = gesture->point;

  if (gesture->arrow != NULL)
    fixed =
        gesture->kind == GW_GESTURE_TAIL ? gesture->arrow->tip : gesture->arrow->curve.points[0];
  else if (gw_bounds_hold (gesture->item->bounds, loose))
    gw_diagram_view_get_handle (self, gesture->item, &fixed);
  if (target != NULL && target != self->diagram->root && !gw_bounds_hold (target->bounds, fixed))
    loose = gw_bounds_nearest (target->bounds, fixed);

  if (gesture->kind == GW_GESTURE_TAIL)
    gw_diagram_paint_sketch (cr, look, loose, fixed);
  else
    gw_diagram_paint_sketch (cr, look, fixed, loose);
}

/* The point of the border that is nearest to `point`, from inside too. */
static GwPoint
get_border_point (GwBounds bounds, GwPoint point)
{
  GwPoint centre = gw_bounds_centre (bounds);
  double x = point.x < centre.x ? bounds.left : bounds.right;
  double y = point.y < centre.y ? bounds.top : bounds.bottom;

  point = gw_bounds_nearest (bounds, point);
  return fabs (x - point.x) < fabs (y - point.y) ? (GwPoint){ x, point.y }
                                                 : (GwPoint){ point.x, y };
}

static void
paint_handles (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look)
{
  const GwNode *single = g_hash_table_size (self->selection) == 1 ? look->selected : NULL;
  const GwDiagramItem *selected = gw_diagram_find_item (self->diagram, single);
  const GwDiagramItem *hovered = gw_diagram_find_item (self->diagram, look->hovered);
  GwPoint pointer = gw_diagram_view_to_diagram (self, self->pointer.x, self->pointer.y);
  GwPoint at;

  if (selected != NULL && selected != hovered && gw_diagram_view_get_handle (self, selected, &at))
    gw_diagram_paint_handle (cr, look, at, TRUE);
  if (hovered != NULL && gw_diagram_view_get_handle (self, hovered, &at))
    gw_diagram_paint_handle (
        cr, look, self->on_border ? get_border_point (hovered->bounds, pointer) : at, TRUE);

  for (guint i = 0; i < self->diagram->arrows->len && !gw_diagram_is_tree (self->diagram); i++)
    {
      const GwDiagramArrow *arrow = self->diagram->arrows->pdata[i];

      if (arrow->node != single)
        continue;
      gw_diagram_paint_handle (cr, look, arrow->curve.points[0], FALSE);
      gw_diagram_paint_handle (cr, look, arrow->tip, FALSE);
    }
}

void
gw_diagram_view_paint_gesture (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look)
{
  const GwGesture *gesture = &self->gesture;

  if (!gesture->started || gesture->kind == GW_GESTURE_PAN)
    paint_handles (self, cr, look);
  else if (gesture->kind == GW_GESTURE_BAND)
    gw_diagram_paint_band (cr, look, gw_bounds_of_segment (gesture->start, gesture->point));
  else if (gesture->kind != GW_GESTURE_MOVE)
    paint_sketch (self, cr, look);
  else if (gesture->drop.between)
    gw_diagram_paint_slot (cr, look, gesture->drop.slot);

  for (guint i = 0; i < gesture->snap.n_guides; i++)
    {
      GwBounds guide = gesture->snap.guides[i];

      gw_diagram_paint_guide (cr, look, (GwPoint){ guide.left, guide.top },
                              (GwPoint){ guide.right, guide.bottom });
    }
}
