#include "editor/gw-toolkit-faults.h"

#include <adwaita.h>

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>
#endif

#include "kit/gw-widgets.h"

#define MOST_POINT_WIDTH 16 /* a text view points at its cursor with a margin */
#define HELD_KEY "gw-held-by-popover"
#define MUTED_KEY "gw-muted-tooltips"
#define UNWANTED_KEY "gw-unwanted-repeats"

static void
update_divider (GtkPaned *paned)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (paned));
  gboolean shown = gtk_widget_get_visible (gtk_paned_get_start_child (paned)) &&
                   gtk_widget_get_visible (gtk_paned_get_end_child (paned));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller))
        gtk_event_controller_set_propagation_phase (controller,
                                                    shown ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

void
gw_paned_release_hidden_divider (GtkPaned *paned)
{
  g_signal_connect_object (gtk_paned_get_start_child (paned), "notify::visible",
                           G_CALLBACK (update_divider), paned, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_paned_get_end_child (paned), "notify::visible",
                           G_CALLBACK (update_divider), paned, G_CONNECT_SWAPPED);
  update_divider (paned);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_PANED (widget))
    gtk_paned_set_wide_handle (GTK_PANED (widget), TRUE);
  return TRUE;
}

void
gw_confine_dividers (void)
{
  gw_hook_signal (GTK_TYPE_WIDGET, "realize", on_any_realize, NULL);
}

static void
ignore_click_timeout (GtkWidget *list)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (list);
  guint stopped = g_signal_lookup ("stopped", GTK_TYPE_GESTURE_CLICK);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller))
        g_signal_handlers_disconnect_matched (controller, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                              stopped, 0, NULL, NULL, list);
    }
}

static gboolean
on_any_list_realize (GSignalInvocationHint *hint,
                     guint n_values,
                     const GValue *values,
                     gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_LIST_BOX (widget))
    ignore_click_timeout (widget);
  return TRUE;
}

void
gw_keep_slow_clicks (void)
{
  gw_hook_signal (GTK_TYPE_WIDGET, "realize", on_any_list_realize, NULL);
}

static void
close_if_still_open (gpointer data)
{
  g_autoptr (GObject) tab = data;
  g_autoptr (AdwTabView) view = NULL;
  g_autoptr (AdwTabPage) page = NULL;

  if (gtk_widget_get_root (GTK_WIDGET (tab)) == NULL)
    return;

  g_object_get (tab, "view", &view, "page", &page, NULL);
  if (page != NULL)
    adw_tab_view_close_page (view, page);
}

/* The button must outlast its click. */
static void
on_close_clicked (GtkWidget *tab)
{
  g_idle_add_once (close_if_still_open, g_object_ref (tab));
}

static gboolean
on_any_tab_realize (GSignalInvocationHint *hint,
                    guint n_values,
                    const GValue *values,
                    gpointer data)
{
  GtkWidget *tab = g_value_get_object (values);
  GObject *button = g_str_equal (G_OBJECT_TYPE_NAME (tab), "AdwTab")
                        ? gtk_widget_get_template_child (tab, G_OBJECT_TYPE (tab), "close_btn")
                        : NULL;

  if (button != NULL)
    {
      g_signal_handlers_disconnect_matched (button, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                            g_signal_lookup ("clicked", GTK_TYPE_BUTTON), 0, NULL,
                                            NULL, tab);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_close_clicked), tab);
    }
  return TRUE;
}

void
gw_close_tabs_once (void)
{
  gw_hook_signal (GTK_TYPE_WIDGET, "realize", on_any_tab_realize, NULL);
}

static void
hold_scrolling (GtkWidget *popover, gboolean open)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT);

  if (viewport == NULL)
    return;

  if (open && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport)))
    {
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
      g_object_set_data (G_OBJECT (viewport), HELD_KEY, popover);
    }
  else if (!open && g_object_get_data (G_OBJECT (viewport), HELD_KEY) == popover)
    {
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
      g_object_set_data (G_OBJECT (viewport), HELD_KEY, NULL);
    }
}

static GtkWidget *
find_pointed_widget (GtkNative *native)
{
  GdkSurface *surface = gtk_native_get_surface (native);
  GdkSeat *seat = gdk_display_get_default_seat (gdk_surface_get_display (surface));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  double x, y, left, top;

  if (pointer == NULL || !gdk_surface_get_device_position (surface, pointer, &x, &y, NULL))
    return NULL;
  gtk_native_get_surface_transform (native, &left, &top);
  return gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, GTK_PICK_INSENSITIVE);
}

/* A widget with no tooltip shows that of the nearest one round it. */
static void
mute_tooltips (GtkWidget *widget, GPtrArray *muted)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (gtk_widget_get_has_tooltip (widget))
      {
        gtk_widget_set_has_tooltip (widget, FALSE);
        g_ptr_array_add (muted, g_object_ref (widget));
      }
}

static void
unmute_tooltip (gpointer widget)
{
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_object_unref (widget);
}

static GPtrArray *
mute_tooltips_beneath (GtkWidget *popover)
{
  GPtrArray *muted = g_ptr_array_new_with_free_func (unmute_tooltip);
  GtkWidget *parent = gtk_widget_get_parent (popover);

  mute_tooltips (parent, muted);
  mute_tooltips (find_pointed_widget (gtk_widget_get_native (parent)), muted);
  return muted;
}

static gboolean
on_any_mapping (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer open)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_POPOVER (widget))
    return TRUE;

  g_object_set_data (G_OBJECT (widget), MUTED_KEY, NULL);
  if (open && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    g_object_set_data_full (G_OBJECT (widget), MUTED_KEY, mute_tooltips_beneath (widget),
                            (GDestroyNotify) g_ptr_array_unref);
  hold_scrolling (widget, GPOINTER_TO_INT (open));
  return TRUE;
}

/* A menu has a handler for each model that it has had, and those of the earlier ones use freed
 * widgets. All that they do is align submenus. */
static void
drop_position_handlers (GtkWidget *menu)
{
  guint notify = g_signal_lookup ("notify", G_TYPE_OBJECT);
  GQuark position = g_quark_from_static_string ("position");
  gulong handler;

  while ((handler = g_signal_handler_find (menu, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DETAIL, notify,
                                           position, NULL, NULL, NULL)) != 0)
    g_signal_handler_disconnect (menu, handler);
}

/* Above or below its point GTK cuts a tall menu short, but beside it slides it to fit the screen.
 */
static gboolean
on_any_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GdkRectangle point;

  if (GTK_IS_POPOVER_MENU (widget) && gtk_popover_get_pointing_to (GTK_POPOVER (widget), &point) &&
      point.width <= MOST_POINT_WIDTH)
    {
      drop_position_handlers (widget);
      gtk_popover_set_position (GTK_POPOVER (widget), GTK_POS_RIGHT);
      gtk_widget_set_valign (widget, GTK_ALIGN_START);
    }
  return TRUE;
}

void
gw_steady_popovers (void)
{
  gw_hook_signal (GTK_TYPE_WIDGET, "realize", on_any_realized, NULL);
  gw_hook_signal (GTK_TYPE_WIDGET, "map", on_any_mapping, GINT_TO_POINTER (TRUE));
  gw_hook_signal (GTK_TYPE_WIDGET, "unmap", on_any_mapping, GINT_TO_POINTER (FALSE));
}

/* The last event that put the pointer in the surface where it really is. */
static GdkEvent *last_arrival;
static gboolean has_strayed;

static void
note_arrival (GdkEvent *event)
{
  gboolean is_made_up = gdk_event_get_time (event) == GDK_CURRENT_TIME;

  has_strayed = is_made_up && last_arrival != NULL &&
                gdk_event_get_surface (last_arrival) != gdk_event_get_surface (event);
  if (has_strayed)
    return;
  g_clear_pointer (&last_arrival, gdk_event_unref);
  last_arrival = gdk_event_ref (event);
}

static void
aim_press (GdkEvent *press)
{
  GdkSurface *surface = gdk_event_get_surface (press);
  gboolean is_grabless = GDK_IS_POPUP (surface) && !gdk_popup_get_autohide (GDK_POPUP (surface));
  gboolean is_dragging = (gdk_event_get_modifier_state (press) &
                          (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)) != 0;
  GdkEvent *arrival;
  gboolean handled;

  if (last_arrival == NULL || gdk_event_get_surface (last_arrival) != surface || is_dragging ||
      !(has_strayed || is_grabless))
    return;

  arrival = g_steal_pointer (&last_arrival);
  g_signal_emit_by_name (surface, "event", arrival, &handled);
  gdk_event_unref (arrival);
}

static gboolean
on_any_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY || type == GDK_ENTER_NOTIFY)
    note_arrival (event);
  else if (type == GDK_BUTTON_PRESS)
    aim_press (event);
  return TRUE;
}

void
gw_aim_presses (void)
{
  gw_hook_signal (GDK_TYPE_SURFACE, "event", on_any_event, NULL);
}

static gboolean
is_stale_grab_end (GtkEventController *controller, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_GRAB_BROKEN &&
         gdk_device_get_source (gdk_event_get_device (event)) == GDK_SOURCE_KEYBOARD &&
         !gdk_surface_get_mapped (gdk_event_get_surface (event));
}

void
gw_guard_drags (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (is_stale_grab_end), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static void
on_focus_moved (GtkWindow *window, GParamSpec *property, GWeakRef *last)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;
  g_autoptr (GtkWidget) former = g_weak_ref_get (last);

  if (menu != NULL && !gtk_widget_get_visible (menu) && former != NULL &&
      gtk_widget_get_mapped (former))
    gtk_widget_grab_focus (former);
  else
    g_weak_ref_set (last, menu == NULL ? focus : NULL);
}

static void
free_weak_ref (gpointer ref, GClosure *closure)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

void
gw_guard_focus (GtkWindow *window)
{
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_moved),
                         g_new0 (GWeakRef, 1), free_weak_ref, G_CONNECT_DEFAULT);
}

static gboolean
swallow (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return GDK_EVENT_STOP;
}

void
gw_disable_phone_preview (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control><Shift>m"),
                        gtk_callback_action_new (swallow, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

#ifdef GDK_WINDOWING_X11
static gboolean
on_x_event (GtkWindow *window, const XEvent *event)
{
  const GwKeyFunc *is_unwanted = g_object_get_data (G_OBJECT (window), UNWANTED_KEY);
  const XIDeviceEvent *key;

  if (event->type != GenericEvent || event->xcookie.evtype != XI_KeyPress)
    return GDK_EVENT_PROPAGATE;

  key = event->xcookie.data;
  return key != NULL && (key->flags & XIKeyRepeat) != 0 && (*is_unwanted) (window, key->detail);
}
#endif

void
gw_drop_key_repeats (GtkWindow *window, GwKeyFunc is_unwanted)
{
#ifdef GDK_WINDOWING_X11
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (window));

  if (!GDK_IS_X11_DISPLAY (display))
    return;

  g_object_set_data_full (G_OBJECT (window), UNWANTED_KEY,
                          g_memdup2 (&is_unwanted, sizeof is_unwanted), g_free);
  g_signal_connect_object (display, "xevent", G_CALLBACK (on_x_event), window, G_CONNECT_SWAPPED);
#endif
}

static GThread *icon_thread;
static GObjectFinalizeFunc dispose_icon;

static gboolean
let_go (gpointer icon)
{
  g_object_unref (icon);
  return G_SOURCE_REMOVE;
}

/* A reference taken in dispose keeps the object alive. */
static void
dispose_icon_safely (GObject *icon)
{
  if (g_thread_self () == icon_thread)
    dispose_icon (icon);
  else
    g_idle_add (let_go, g_object_ref (icon));
}

void
gw_free_icons_safely (void)
{
  GObjectClass *icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  icon_thread = g_thread_self ();
  dispose_icon = icon_class->dispose;
  icon_class->dispose = dispose_icon_safely;
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GTK's own file chooser leaks from many functions that have no names to suppress them by. */
int
__lsan_is_turned_off (void)
{
  return g_type_from_name ("GtkFileChooserWidget") != G_TYPE_INVALID;
}
#endif
