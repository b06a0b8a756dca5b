/* What the keyboard does in the diagram view. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"

#define NUDGE 12.0

static const struct
{
  const char *keys;
  const char *action;
  const char *parameter;
} shortcuts[] = {
  { "Insert", "diagram.add-commonest" },
  { "<Shift>Insert", "diagram.add-commonest-inside" },
  { "<Control>Return|<Control>KP_Enter", "diagram.add-next" },
  { "<Control>t", "diagram.add-note" },
  { "<Control><Shift>Left", "diagram.align", "left" },
  { "<Control><Shift>Right", "diagram.align", "right" },
  { "<Control><Shift>Up", "diagram.align", "top" },
  { "<Control><Shift>Down", "diagram.align", "bottom" },
  { "<Control><Shift>h", "diagram.align", "row" },
  { "<Control><Shift>v", "diagram.align", "column" },
  { "<Control>r", "diagram.arrange" },
  { "<Control>k", "diagram.choose-kind" },
  { "<Control>l", "diagram.connect" },
  { "<Control><Shift>l", "diagram.connect-from" },
  { "<Control>c", "diagram.copy" },
  { "<Control>x", "diagram.cut" },
  { "Delete|KP_Delete|BackSpace", "diagram.delete" },
  { "<Control><Alt>h", "diagram.distribute", "across" },
  { "<Control><Alt>v", "diagram.distribute", "down" },
  { "<Control>d", "diagram.duplicate" },
  { "<Control><Shift>e", "diagram.export", "svg" },
  { "<Control><Shift>p", "diagram.export", "png" },
  { "<Control>j", "diagram.extract" },
  { "<Control>bracketleft", "diagram.fold" },
  { "Return|KP_Enter", "diagram.inspect" },
  { "<Control>i", "diagram.make-initial" },
  { "Menu|<Shift>F10", "diagram.menu" },
  { "<Control>m", "diagram.move-into" },
  { "<Control><Shift>m", "diagram.move-out" },
  { "<Control><Shift>j", "diagram.open-link" },
  { "<Control>v", "diagram.paste" },
  { "F2", "diagram.rename" },
  { "<Shift>F2", "diagram.rename-branch" },
  { "<Control>f", "diagram.search" },
  { "<Control>a", "diagram.select-all" },
  { "<Control>b", "diagram.switch-off" },
  { "<Control>bracketright", "diagram.unfold-all" },
  { "<Control><Shift>g", "diagram.unwrap" },
  { "<Control>g", "diagram.wrap" },
  { "<Control>slash", "diagram.zoom-fit" },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "diagram.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "diagram.zoom-out" },
  { "<Control>0", "diagram.zoom-reset" },
};

static gboolean
get_direction (guint key, GwPoint *direction)
{
  *direction = (GwPoint){ (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                          (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  return direction->x != 0 || direction->y != 0;
}

/* A parent counts as being where its heading is. */
static GwPoint
get_place (const GwDiagramItem *item)
{
  return gw_point_along ((GwPoint){ item->bounds.left, item->bounds.top }, item->text_size, 0.5);
}

static gboolean
can_pick (GwDiagramView *self, const GwDiagramItem *item)
{
  return !self->gesture.picking || gw_diagram_view_can_target (self, item);
}

static GwDiagramItem *
find_neighbour (GwDiagramView *self, GwPoint from, GwPoint direction)
{
  GwDiagramItem *nearest = NULL;
  double least = INFINITY;

  for (guint i = 1; i < self->diagram->items->len; i++)
    {
      GwDiagramItem *item = self->diagram->items->pdata[i];
      GwPoint step = gw_point_subtract (get_place (item), from);
      double ahead = gw_point_dot (step, direction);
      double cost = ahead + 2 * fabs (step.x * direction.y - step.y * direction.x);

      if (ahead > 4 && cost < least && can_pick (self, item))
        {
          least = cost;
          nearest = item;
        }
    }
  return nearest;
}

static void
go_to (GwDiagramView *self, GwNode *node)
{
  GwDiagramItem *item = gw_diagram_find_item (self->diagram, node);

  if (!self->gesture.picking)
    {
      gw_diagram_view_reveal (self, node);
      return;
    }
  self->gesture.target = item;
  self->gesture.point = get_place (item);
  gw_diagram_view_scroll_to (self, item->bounds);
}

static GwNode *
get_current (GwDiagramView *self)
{
  if (!self->gesture.picking)
    return self->selected;
  return self->gesture.target != NULL ? self->gesture.target->node : self->gesture.item->node;
}

static void
go_towards (GwDiagramView *self, GwPoint direction, gboolean extending)
{
  GwDiagramItem *item = gw_diagram_find_item (self->diagram, get_current (self));
  GwBounds bounds;

  if (item != NULL && gw_diagram_is_tree (self->diagram) && !self->gesture.picking &&
      direction.y > 0 && item->children->len > 0)
    item = item->children->pdata[0];
  else if (gw_diagram_locate (self->diagram, get_current (self), &bounds))
    item = find_neighbour (self, item != NULL ? get_place (item) : gw_bounds_centre (bounds),
                           direction);
  else if (self->diagram->items->len > 1)
    item = self->diagram->items->pdata[1];

  if (item != NULL && extending)
    {
      gw_diagram_view_set_selected (self, item->node, TRUE);
      gw_diagram_view_scroll_to (self, item->bounds);
    }
  else if (item != NULL)
    go_to (self, item->node);
}

/* Through the nodes and edges in the file's order. Past either end the focus moves on. */
static gboolean
go_in_order (GwDiagramView *self, int step)
{
  GwNode *root = self->diagram->root->node;
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  int count, next;
  guint current;

  GW_FOR_EACH_DESCENDANT (node, root)
    {
      const GwDiagramItem *item = gw_diagram_find_item (self->diagram, node);

      if (self->gesture.picking ? item != NULL && can_pick (self, item)
                                : gw_diagram_find_shown (self->diagram, node) == node)
        g_ptr_array_add (stops, node);
    }

  count = (int) stops->len;
  if (g_ptr_array_find (stops, get_current (self), &current))
    next = (int) current + step;
  else
    next = step > 0 ? 0 : count - 1;
  if (self->gesture.picking && count > 0)
    next = (next + count) % count;
  if (next < 0 || next >= count)
    return FALSE;

  go_to (self, stops->pdata[next]);
  return TRUE;
}

/* Past the sibling before the first, or after the last, of those that share the first's parent. */
static void
reorder (GwDiagram *diagram, GPtrArray *items, gboolean forwards)
{
  const GwDiagramItem *parent = ((GwDiagramItem *) items->pdata[0])->parent;
  GPtrArray *siblings = parent->children;
  guint place = 0;

  for (guint i = items->len; i-- > 0;)
    if (!g_ptr_array_find (siblings, items->pdata[i], NULL))
      g_ptr_array_remove_index (items, i);
  if (items->len == 0)
    return;

  g_ptr_array_find (siblings, items->pdata[forwards ? items->len - 1 : 0], &place);
  place = forwards ? place + 2 : MAX (place, 1) - 1;
  gw_diagram_move_items (diagram, items, parent,
                         place < siblings->len ? siblings->pdata[place] : NULL);
}

/* Moves the selected nodes a little; in a tree, past a sibling. */
static void
nudge (GwDiagramView *self, GwPoint direction)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GPtrArray) items = gw_diagram_view_list_items (self);
  GwBounds bounds;

  if (items->len == 0)
    return;

  gw_history_begin (history, _ ("Move"));
  if (gw_diagram_is_tree (self->diagram) && !gw_diagram_item_is_note (items->pdata[0]))
    reorder (self->diagram, items, direction.x + direction.y > 0);
  else
    {
      gw_diagram_drag_items (self->diagram, items,
                             gw_point_along ((GwPoint){ 0, 0 }, direction, NUDGE));
      gw_diagram_move_items (self->diagram, items, NULL, NULL);
    }
  /* A key that is held down makes one step. */
  gw_history_commit_merging (history, self->selected);

  gw_diagram_view_refresh (self);
  if (gw_diagram_locate (self->diagram, self->selected, &bounds))
    gw_diagram_view_scroll_to (self, bounds);
}

static gboolean
start_typing (GwDiagramView *self, guint key)
{
  gunichar character = gdk_keyval_to_unicode (key);
  char text[8] = "";

  if (!g_unichar_isgraph (character))
    return GDK_EVENT_PROPAGATE;
  g_unichar_to_utf8 (character, text);
  gw_diagram_adder_open_for (self->adder, GW_ADDER_ADD, text);
  return GDK_EVENT_STOP;
}

static void
hold_space (GwDiagramView *self, gboolean held)
{
  self->space_held = held;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), held ? "grab" : NULL);
}

static gboolean
on_key_pressed (GwDiagramView *self, guint key, guint code, GdkModifierType state)
{
  gboolean busy;
  GwPoint direction;

  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  /* The last edit may not have been drawn yet. */
  gw_diagram_view_refresh (self);
  busy = self->gesture.kind != GW_GESTURE_NONE;
  if (!busy && (state & gtk_accelerator_get_default_mod_mask ()) == GDK_CONTROL_MASK &&
      get_direction (key, &direction))
    {
      go_towards (self, direction, TRUE);
      return GDK_EVENT_STOP;
    }
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 && key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape && busy)
    gw_diagram_view_cancel_gesture (self);
  else if (key == GDK_KEY_Escape)
    gw_diagram_view_select (self, NULL);
  else if (key == GDK_KEY_space)
    hold_space (self, TRUE);
  else if (busy && !self->gesture.picking)
    return GDK_EVENT_STOP;
  else if (busy && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    gw_diagram_view_finish_gesture (self);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    return go_in_order (self, state & GDK_SHIFT_MASK ? -1 : 1);
  else if (!get_direction (key, &direction))
    return busy || start_typing (self, key);
  else if ((state & GDK_SHIFT_MASK) != 0 && !busy)
    nudge (self, direction);
  else
    go_towards (self, direction, FALSE);
  return GDK_EVENT_STOP;
}

static void
on_key_released (GwDiagramView *self, guint key)
{
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_left (GwDiagramView *self)
{
  hold_space (self, FALSE);
}

void
gw_diagram_view_init_keys (GwDiagramView *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      GtkShortcut *shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action));

      if (shortcuts[i].parameter != NULL)
        gtk_shortcut_set_arguments (shortcut, g_variant_new_string (shortcuts[i].parameter));
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);

  /* The one added last hears a key first. */
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
