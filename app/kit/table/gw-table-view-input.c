/* The pointer and the keys on a table view, and typing in its cells. */

#include "kit/table/gw-table-view-private.h"

/* Shorter texts are seldom cut off. */
#define MIN_TOOLTIP_LENGTH 12
#define MAX_TOOLTIP_LENGTH 500

static gboolean
is_typing (GwTableView *self)
{
  return self->entry != NULL && gtk_widget_get_visible (self->entry);
}

void
gw_table_view_start_typing (GwTableView *self, const char *text)
{
  if (!gw_table_view_sync (self))
    return;
  gw_table_view_move_cursor (self, self->cursor, FALSE);
  self->home_column = self->cursor.column;
  gtk_editable_set_text (GTK_EDITABLE (self->entry),
                         text != NULL ? text : gw_table_view_get_text (self, self->cursor));
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
  if (text != NULL)
    gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

gboolean
gw_table_view_stop_typing (GwTableView *self, gboolean keeps)
{
  g_autofree char *text = NULL;
  gboolean had_focus;

  if (!is_typing (self) || self->was_entered)
    return TRUE;

  text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->entry;
  gtk_widget_set_visible (self->entry, FALSE);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  return !keeps || gw_table_view_enter (self, text);
}

static void
move_by (GwTableView *self, int columns, int places, gboolean extends)
{
  gw_table_view_move_cursor (
      self, (GwTableSpot){ self->cursor.column + columns, self->cursor.place + places }, extends);
}

static void
on_entry_activated (GwTableView *self)
{
  if (gw_table_view_stop_typing (self, TRUE) && self->cursor.place != GW_HEADER_PLACE)
    move_by (self, self->home_column - self->cursor.column, 1, FALSE);
}

/* Not at once: the focus cannot be moved while it is moving. Saving takes it away to end the
 * typing, and gives it back to the entry. */
static gboolean
finish_leaving (gpointer data)
{
  GwTableView *self = data;

  self->was_entered = FALSE;
  gw_table_view_stop_typing (self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
on_entry_left (GwTableView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autofree char *text = NULL;

  if (!is_typing (self) || self->was_entered || root == NULL ||
      !gtk_window_is_active (GTK_WINDOW (root)))
    return;
  text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  self->was_entered = TRUE;
  gw_table_view_enter (self, text);
  g_idle_add_full (G_PRIORITY_HIGH, finish_leaving, g_object_ref (self), g_object_unref);
}

/* Typing goes on in the next cell, so that a row is filled without a pause. */
static void
type_in_neighbour (GwTableView *self, int step)
{
  int home_column = self->home_column;
  int column = self->cursor.column + step;

  if (!gw_table_view_stop_typing (self, TRUE))
    return;
  if (column < self->n_columns)
    move_by (self, step, 0, FALSE);
  else
    move_by (self, -self->n_columns, 1, FALSE);
  gw_table_view_start_typing (self, NULL);
  self->home_column = MIN (home_column, self->cursor.column);
}

static gboolean
on_key_while_typing (GwTableView *self, guint key)
{
  if (key == GDK_KEY_Escape)
    gw_table_view_stop_typing (self, FALSE);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    type_in_neighbour (self, key == GDK_KEY_Tab ? 1 : -1);
  else if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  else if (gw_table_view_stop_typing (self, TRUE))
    move_by (self, 0, key == GDK_KEY_Up ? -1 : 1, FALSE);
  return GDK_EVENT_STOP;
}

static void
show_menu (GwTableView *self, double x, double y)
{
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ x, y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

/* Where a key takes the cursor. FALSE if it is no such key. */
static gboolean
find_destination (GwTableView *self, guint key, gboolean is_far, GwTableSpot *spot)
{
  int page = MAX (gtk_widget_get_height (GTK_WIDGET (self)) / self->row_height - 2, 1);
  int last_place = MAX (self->n_rows - 1, 0);

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    spot->column += (key == GDK_KEY_Left ? -1 : 1) * (is_far ? self->n_columns : 1);
  else if (key == GDK_KEY_Up)
    spot->place = is_far ? 0 : spot->place - 1;
  else if (key == GDK_KEY_Down)
    spot->place = is_far ? last_place : spot->place + 1;
  else if (key == GDK_KEY_Home)
    *spot = (GwTableSpot){ 0, is_far ? 0 : spot->place };
  else if (key == GDK_KEY_End)
    *spot = (GwTableSpot){ self->n_columns, is_far ? last_place : spot->place };
  else if (key == GDK_KEY_Page_Up && !is_far)
    spot->place = MAX (spot->place - page, 0);
  else if (key == GDK_KEY_Page_Down && !is_far)
    spot->place += page;
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key_pressed (GwTableView *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;
  GwTableSpot spot;

  if (is_typing (self))
    return on_key_while_typing (self, key);
  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || !gw_table_view_sync (self) ||
      (modifiers & GDK_ALT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;

  spot = self->cursor;
  if (find_destination (self, key, (modifiers & GDK_CONTROL_MASK) != 0, &spot))
    gw_table_view_move_cursor (self, spot, is_shifted);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || (key == GDK_KEY_F2 && !is_shifted))
    gw_table_view_start_typing (self, NULL);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && is_shifted))
    {
      graphene_rect_t cell = gw_table_view_get_bounds (self, spot);

      show_menu (self, cell.origin.x, cell.origin.y + cell.size.height);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_text_typed (GwTableView *self, const char *text)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || !gw_table_view_sync (self))
    return;
  if (self->cursor.place == GW_HEADER_PLACE && g_str_equal (text, " "))
    gw_table_view_sort (self, self->cursor.column);
  else
    gw_table_view_start_typing (self, text);
}

static gboolean
is_selected (GwTableView *self, GwTableSpot spot)
{
  GwTableSpot first, last;

  gw_table_view_get_selection (self, &first, &last);
  return spot.place >= first.place && spot.place <= last.place &&
         (spot.column < 0 || (spot.column >= first.column && spot.column <= last.column));
}

static gboolean
is_on_cells (GwTableView *self, double x, double y)
{
  return gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET (self);
}

static void
on_pressed (GwTableView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  gboolean extends = (modifiers & GDK_SHIFT_MASK) != 0;
  GwTableSpot spot = gw_table_view_find_spot (self, x, y);

  if (!is_on_cells (self, x, y))
    return;
  gw_table_view_stop_typing (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!gw_table_view_sync (self))
    return;

  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY)
    {
      if (!is_selected (self, spot))
        gw_table_view_move_cursor (self, spot, FALSE);
      show_menu (self, x, y);
    }
  else if (spot.place == GW_HEADER_PLACE)
    {
      if (spot.column >= 0 && spot.column < self->n_columns)
        gw_table_view_sort (self, spot.column);
    }
  else if (spot.column < 0)
    {
      if (!extends)
        gw_table_view_move_cursor (self, spot, FALSE);
      self->anchor.column = self->n_columns - 1;
      gw_table_view_move_cursor (self, spot, TRUE);
    }
  else if (n_presses == 2)
    gw_table_view_start_typing (self, NULL);
  else
    gw_table_view_move_cursor (self, spot, extends);
}

static void
on_dragged (GwTableView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;
  GwTableSpot spot;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (is_typing (self) || y < self->row_height || self->anchor.place >= self->n_rows ||
      !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, dx, dy))
    return;

  /* Past the top or the left, it goes on a cell at a time. */
  spot =
      gw_table_view_find_spot (self, MAX (x + dx, self->edges[0]), MAX (y + dy, self->row_height));
  spot.column -= x + dx < self->edges[0];
  spot.place -= y + dy < self->row_height;
  gw_table_view_move_cursor (self, spot, TRUE);
}

static gboolean
on_query_tooltip (GwTableView *self, int x, int y, gboolean is_keyboard, GtkTooltip *tooltip)
{
  GwTableSpot spot = is_keyboard ? self->cursor : gw_table_view_find_spot (self, x, y);
  const char *text = gw_table_view_get_text (self, spot);
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, MAX_TOOLTIP_LENGTH));

  gtk_tooltip_set_text (tooltip, start);
  return length >= MIN_TOOLTIP_LENGTH && !is_typing (self);
}

static void
on_focus_changed (GwTableView *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (self)))
    gtk_im_context_focus_in (self->input_method);
  else
    gtk_im_context_focus_out (self->input_method);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_table_view_init_input (GwTableView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->entry =
      g_object_new (GTK_TYPE_ENTRY, "name", "cell-entry", "visible", FALSE, "width-chars", 1, NULL);
  gtk_widget_set_parent (self->entry, widget);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_entry_activated), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_entry_left), self);
  gtk_widget_add_controller (self->entry, focus);

  self->input_method = gtk_im_multicontext_new ();
  gtk_im_context_set_client_widget (self->input_method, widget);
  gtk_im_context_set_use_preedit (self->input_method, FALSE);
  g_signal_connect_object (self->input_method, "commit", G_CALLBACK (on_text_typed), self,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_key_set_im_context (GTK_EVENT_CONTROLLER_KEY (keys), self->input_method);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, keys);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
}
