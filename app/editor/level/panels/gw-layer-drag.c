#include "gw-layer-drag.h"

#include "gw-layer-edits.h"

#include <math.h>

#define THRESHOLD 6

static const char *const drop_classes[] = {
  [GW_DROP_ABOVE] = "drop-above",
  [GW_DROP_BELOW] = "drop-below",
  [GW_DROP_INSIDE] = "drop-inside",
};

typedef struct
{
  GtkListBox *list;
  GtkGesture *gesture;
  GwLevelSession *session;
  GwRowLayerFunc get_layer;

  GwNode *dragged;
  GtkEventController *escape; /* on the window, once the drag has started */
  GtkListBoxRow *target;      /* weak */
  GwLayerDrop drop;
} Drag;

static void
set_target (Drag *drag, GtkListBoxRow *row, GwLayerDrop drop)
{
  if (drag->target != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (drag->target), drop_classes[drag->drop]);
  g_set_weak_pointer (&drag->target, row);
  drag->drop = drop;
  if (row != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (row), drop_classes[drop]);
}

static void
forget (Drag *drag)
{
  set_target (drag, NULL, GW_DROP_ABOVE);
  drag->dragged = NULL;
}

static gboolean
on_key_pressed (Drag *drag, guint key)
{
  if (key == GDK_KEY_Escape)
    forget (drag);
  return key == GDK_KEY_Escape;
}

static void
on_begin (Drag *drag, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (drag->list, (int) y);

  drag->dragged = row != NULL ? drag->get_layer (row) : NULL;
}

static void
start (Drag *drag)
{
  gtk_gesture_set_state (drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  drag->escape = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (drag->escape, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag->escape, "key-pressed", G_CALLBACK (on_key_pressed), drag);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (drag->list))),
                             drag->escape);
}

/* The row nearest to `y`, and how far down it that is, from 0 to 1. */
static GtkListBoxRow *
find_row (GtkListBox *list, double y, double *share)
{
  GtkListBoxRow *found = NULL;
  GtkListBoxRow *row;
  graphene_rect_t bounds;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (list), &bounds) &&
        (found == NULL || bounds.origin.y <= y))
      {
        found = row;
        *share = CLAMP ((y - bounds.origin.y) / bounds.size.height, 0, 1);
      }
  return found;
}

static void
on_update (Drag *drag, double dx, double dy)
{
  GtkListBoxRow *row;
  double share = 0;
  double y;

  if (drag->dragged == NULL || (drag->escape == NULL && fabs (dy) < THRESHOLD))
    return;
  if (drag->escape == NULL)
    start (drag);

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (drag->gesture), NULL, &y);
  row = find_row (drag->list, y + dy, &share);
  if (row == NULL || gw_node_is_within (drag->get_layer (row), drag->dragged))
    set_target (drag, NULL, GW_DROP_ABOVE);
  else if (gw_node_is (drag->get_layer (row), "group") && share > 0.25 && share < 0.75)
    set_target (drag, row, GW_DROP_INSIDE);
  else if (fabs (share - 0.5) < 0.25)
    /* Onto a row's middle, the layer takes that row's place. */
    set_target (drag, row, dy < 0 ? GW_DROP_ABOVE : GW_DROP_BELOW);
  else
    set_target (drag, row, share < 0.5 ? GW_DROP_ABOVE : GW_DROP_BELOW);
}

static void
on_end (Drag *drag)
{
  GwNode *target = drag->target != NULL ? drag->get_layer (drag->target) : NULL;
  GwNode *dragged = drag->dragged;
  GwLayerDrop drop = drag->drop;

  forget (drag);
  if (drag->escape != NULL)
    gtk_widget_remove_controller (gtk_event_controller_get_widget (drag->escape), drag->escape);
  drag->escape = NULL;
  if (target != NULL && dragged != NULL)
    gw_level_session_move_layer (drag->session, dragged, target, drop);
}

static void
drag_free (gpointer data)
{
  Drag *drag = data;

  g_clear_weak_pointer (&drag->target);
  g_object_unref (drag->session);
  g_free (drag);
}

void
gw_layer_list_allow_dragging (GtkListBox *list, GwLevelSession *session, GwRowLayerFunc get_layer)
{
  Drag *drag = g_new0 (Drag, 1);

  *drag = (Drag){ list, gtk_gesture_drag_new (), g_object_ref (session), get_layer };
  g_object_set_data_full (G_OBJECT (drag->gesture), "gw-drag", drag, drag_free);
  g_signal_connect_swapped (drag->gesture, "drag-begin", G_CALLBACK (on_begin), drag);
  g_signal_connect_swapped (drag->gesture, "drag-update", G_CALLBACK (on_update), drag);
  g_signal_connect_swapped (drag->gesture, "drag-end", G_CALLBACK (on_end), drag);
  g_signal_connect_swapped (drag->gesture, "cancel", G_CALLBACK (forget), drag);
  /* Not in the capture phase: the list's own gesture would miss the release, and the next click. */
  gtk_widget_add_controller (GTK_WIDGET (list), GTK_EVENT_CONTROLLER (drag->gesture));
}
