/* The pointer, the keys and the menu on a network's diagram. */

#include "gw-net-menu.h"
#include "gw-net-view-private.h"
#include "kit/gw-commands.h"

#define WHEEL_ROWS 3

static GMenuModel *
make_menu (GtkWidget *widget)
{
  return gw_net_menu_new (GW_NET_VIEW (widget)->trial, widget);
}

static void
show_menu (GwNetView *self, GwPoint point)
{
  g_autoptr (GMenuModel) menu = make_menu (GTK_WIDGET (self));

  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), menu);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
show_menu_at_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNetView *self = GW_NET_VIEW (widget);
  Hit hit = { HIT_PLACE, gw_net_trial_get_selected (self->trial) };

  show_menu (self, gw_net_view_is_drawn (self, hit)
                       ? gw_bounds_centre (gw_net_view_get_bounds (self, hit))
                       : self->picture.columns[0].heading);
}

static void
on_pressed (GwNetView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_trial_update (GW_TRIAL (self->trial));

  Hit hit = gw_net_view_pick (self, (GwPoint){ x, y });
  guint button = gtk_gesture_single_get_current_button (gesture);

  if (hit.kind == HIT_COUNT && button == GDK_BUTTON_PRIMARY)
    {
      const GwNetColumn *column = &self->picture.columns[hit.place.column];
      int next = column->first + column->n_shown;

      gw_net_view_scroll_column (self, hit.place.column, next < column->n_units ? next : 0);
      return;
    }

  gw_net_trial_select (self->trial, hit.place);
  if (hit.kind != HIT_PLACE && button == GDK_BUTTON_PRIMARY)
    gtk_widget_activate_action (GTK_WIDGET (self), "net.resize", "i",
                                hit.kind == HIT_MORE ? 1 : -1);
}

/* On release, since the press would take the focus back from the inspector or the menu. */
static void
on_released (GwNetView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  Hit hit = gw_net_view_pick (self, (GwPoint){ x, y });

  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY)
    show_menu (self, (GwPoint){ x, y });
  else if (n_presses == 2 && hit.kind == HIT_PLACE && hit.place.column >= 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "net.edit", NULL);
}

static void
on_motion (GwNetView *self, double x, double y)
{
  self->pointer = (GwPoint){ x, y };
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self),
      gw_net_view_pick (self, self->pointer).kind != HIT_PLACE ? "pointer" : NULL);
}

static gboolean
on_scroll (GwNetView *self, double dx, double dy)
{
  const GwNetColumn *columns = self->picture.columns;
  int nearest = 0;

  for (int i = 1; i < self->picture.n_columns; i++)
    if (fabs (columns[i].x - self->pointer.x) < fabs (columns[nearest].x - self->pointer.x))
      nearest = i;
  if (columns[nearest].n_shown == columns[nearest].n_units)
    return GDK_EVENT_PROPAGATE;
  gw_net_view_scroll_column (self, nearest, columns[nearest].first + (int) dy * WHEEL_ROWS);
  return GDK_EVENT_STOP;
}

/* Sideways it goes to the unit that is most nearly level. */
static void
move_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNetView *self = GW_NET_VIEW (widget);
  int across, down;

  g_variant_get (parameter, "(ii)", &across, &down);
  gw_trial_update (GW_TRIAL (self->trial));

  GwNetPlace from = gw_net_trial_get_selected (self->trial);
  GwNetPlace to = { CLAMP (from.column + across, 0, self->picture.n_columns - 1),
                    from.unit + down };
  const GwNetColumn *column = &self->picture.columns[to.column];

  if (to.column != from.column && from.unit != GW_NET_HEADING)
    {
      double y = gw_net_column_locate (&self->picture.columns[from.column], from.unit).y;
      int row = (int) round ((y - column->top) / column->pitch);

      to.unit = column->first + MAX (MIN (row, column->n_shown - 1), 0);
    }
  to.unit = CLAMP (to.unit, GW_NET_HEADING, column->n_units - 1);
  gw_net_trial_select (self->trial, to);
}

static void
select_nothing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_net_trial_select (GW_NET_VIEW (widget)->trial, GW_NET_NOWHERE);
}

static void
add_bindings (GtkWidgetClass *klass)
{
  /* clang-format off */
  static const struct { guint key; int across; int down; } moves[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Page_Up, 0, -10 }, { GDK_KEY_Page_Down, 0, 10 },
    { GDK_KEY_Home, 0, -GW_NET_MAX_UNITS }, { GDK_KEY_End, 0, GW_NET_MAX_UNITS },
  };
  static const struct { guint key; const char *action; } plain[] = {
    { GDK_KEY_Insert, "net.insert" }, { GDK_KEY_Delete, "net.remove" },
    { GDK_KEY_Return, "net.edit" }, { GDK_KEY_F2, "net.edit" },
    { GDK_KEY_a, "net.next-activation" }, { GDK_KEY_Escape, "view.select-nothing" },
    { GDK_KEY_Menu, "view.menu" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_add_binding_action (klass, moves[i].key, 0, "view.move", "(ii)",
                                         moves[i].across, moves[i].down);
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    gtk_widget_class_add_binding_action (klass, plain[i].key, 0, plain[i].action, NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F10, GDK_SHIFT_MASK, "view.menu", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_equal, 0, "net.resize", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_KP_Add, 0, "net.resize", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_plus, 0, "net.resize", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_minus, 0, "net.resize", "i", -1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_KP_Subtract, 0, "net.resize", "i", -1);
}

void
gw_net_view_class_add_input (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "view.move", "(ii)", move_selection);
  gtk_widget_class_install_action (klass, "view.select-nothing", NULL, select_nothing);
  gtk_widget_class_install_action (klass, "view.menu", NULL, show_menu_at_selection);
  add_bindings (klass);
}

void
gw_net_view_add_input (GwNetView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gw_widget_offer_menu (GTK_WIDGET (self), make_menu);
  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_popover_set_position (GTK_POPOVER (self->menu), GTK_POS_RIGHT);
  gtk_widget_set_valign (self->menu, GTK_ALIGN_START);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}
