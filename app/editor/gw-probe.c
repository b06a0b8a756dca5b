/* A request is a line: a verb, then its escaped arguments, parted by tabs. The answer is a line
 * too: "=" and an escaped value, or nothing. */

#include "editor/gw-probe.h"

#include "editor/gw-probe-private.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

#define LONGEST_REST_MS 250

typedef struct
{
  GtkApplication *application;
  GIOStream *connection;
  GDataInputStream *requests;
  GdkFrameClock *clock; /* while a sync waits for a frame */
  gboolean has_flushed;
  guint rest_idle;
  guint rest_limit;
} Probe;

static void read_request (Probe *probe);

static GwWindow *
get_window (Probe *probe)
{
  for (GList *l = gtk_application_get_windows (probe->application); l != NULL; l = l->next)
    if (GW_IS_WINDOW (l->data))
      return l->data;
  return NULL;
}

static void
write_answer (Probe *probe, const char *value)
{
  g_autofree char *escaped = g_strescape (value != NULL ? value : "", NULL);

  g_output_stream_printf (g_io_stream_get_output_stream (probe->connection), NULL, NULL, NULL,
                          "%s%s\n", value != NULL ? "=" : "", escaped);
}

static void
answer (Probe *probe, const char *value)
{
  write_answer (probe, value);
  read_request (probe);
}

static gulong
get_surface_id (GtkNative *native)
{
#ifdef GDK_WINDOWING_X11
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
#else
  return 0;
#endif
}

static gboolean
scroll_to (GtkAdjustment *adjustment, double position, int size)
{
  const int margin = 8;
  double value = gtk_adjustment_get_value (adjustment);

  if (position < margin || position > size - margin)
    gtk_adjustment_set_value (adjustment, value + position - size / 2.0);
  return gtk_adjustment_get_value (adjustment) != value;
}

/* A list whose rows have changed since the last frame cannot be scrolled. */
static void
lay_out_list (GtkWidget *list)
{
  GtkAllocation allocation;

  gtk_widget_get_allocation (list, &allocation);
  gtk_widget_measure (list, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (list, &allocation, -1);
}

/* Whether it had to scroll, and the point is not yet where it will be. */
static gboolean
bring_into_view (GtkWidget *widget, const graphene_point_t *point)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);
  graphene_point_t at;

  if (list != NULL)
    lay_out_list (list);
  for (GtkWidget *w = widget; w != native; w = gtk_widget_get_parent (w))
    if (GTK_IS_SCROLLED_WINDOW (w) && gtk_widget_compute_point (widget, w, point, &at) &&
        (scroll_to (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (w)), at.y,
                    gtk_widget_get_height (w)) ||
         scroll_to (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (w)), at.x,
                    gtk_widget_get_width (w))))
      return TRUE;
  return FALSE;
}

/* "SURFACE X Y", in the screen's own pixels. */
static char *
describe_place (GtkNative *native, double x, double y)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (native));

  return g_strdup_printf ("%lu %d %d", get_surface_id (native), (int) (x * scale),
                          (int) (y * scale));
}

char *
gw_probe_describe_point (GtkNative *native, const graphene_point_t *point)
{
  double dx;
  double dy;

  gtk_native_get_surface_transform (native, &dx, &dy);
  return describe_place (native, point->x + dx, point->y + dy);
}

/* The place of the target's centre. */
static char *
locate (GwWindow *window, const char *target)
{
  graphene_rect_t bounds;
  GtkWidget *widget = gw_probe_find (window, target, &bounds);
  graphene_point_t centre;
  graphene_point_t at;
  GtkNative *native;

  if (widget == NULL || gtk_widget_get_allocated_width (widget) == 0)
    return NULL;

  /* Until a text view has laid itself out, it may reach beyond the field that clips it. */
  if (GTK_IS_TEXT_VIEW (widget))
    bounds.size.height =
        MIN (bounds.size.height, gtk_widget_get_height (gtk_widget_get_parent (widget)));

  native = gtk_widget_get_native (widget);
  graphene_rect_get_center (&bounds, &centre);
  if (bring_into_view (widget, &centre) ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (native), &centre, &at))
    return NULL;
  return gw_probe_describe_point (native, &at);
}

/* The same of the pointer, on the target's surface. */
static char *
locate_pointer (GwWindow *window, const char *target)
{
  graphene_rect_t bounds;
  GtkWidget *widget = gw_probe_find (window, target, &bounds);
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());
  GtkNative *native;
  double x;
  double y;

  if (widget == NULL)
    return NULL;

  native = gtk_widget_get_native (widget);
  gdk_surface_get_device_position (gtk_native_get_surface (native), gdk_seat_get_pointer (seat), &x,
                                   &y, NULL);
  return describe_place (native, x, y);
}

/* Its surface, once keys go to it. */
static char *
describe_front (GwWindow *window)
{
  GtkWidget *front = gw_probe_get_front (window);
  GdkDisplay *display = gtk_widget_get_display (front);
  GdkDevice *keyboard = gdk_seat_get_keyboard (gdk_display_get_default_seat (display));
  /* A popover that opens as a dialog closes takes the keys before its window is active again. */
  gboolean is_held =
      front == GTK_WIDGET (window) && gdk_display_device_is_grabbed (display, keyboard);

  return gtk_widget_get_mapped (front) && (gtk_window_is_active (GTK_WINDOW (front)) || is_held)
             ? g_strdup_printf ("%lu", get_surface_id (GTK_NATIVE (front)))
             : NULL;
}

static gboolean
finish_sync (gpointer probe)
{
  answer (probe, "");
  return G_SOURCE_REMOVE;
}

static void
on_events_flushed (Probe *probe)
{
  probe->has_flushed = TRUE;
}

/* A frame that was already under way has not delivered the latest motion. */
static gboolean
skip_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  const Probe *probe = data;

  return probe->has_flushed ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

/* A preview that draws without rest would starve an idle of the usual priority. */
static void
after_events (GSourceFunc func, gpointer probe)
{
  g_idle_add_full (GDK_PRIORITY_REDRAW - 1, func, probe, NULL);
}

static void
on_frame_begun (gpointer data)
{
  Probe *probe = data;

  g_signal_handlers_disconnect_by_data (probe->clock, probe);
  g_clear_object (&probe->clock);
  after_events (finish_sync, probe);
}

/* Motion is delivered, and widgets get their places, only with a frame. */
static gboolean
wait_for_frame (gpointer data)
{
  Probe *probe = data;
  GwWindow *window = get_window (probe);

  if (window == NULL || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return finish_sync (probe);

  probe->clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (window)));
  probe->has_flushed = FALSE;
  g_signal_connect_swapped (probe->clock, "flush-events", G_CALLBACK (on_events_flushed), probe);
  gdk_frame_clock_request_phase (probe->clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), skip_frame, probe, on_frame_begun);
  return G_SOURCE_REMOVE;
}

static char *
copy_text (GwWindow *window, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  return g_strdup ("");
}

static char *
disable_application_action (GwWindow *window, const char *name)
{
  GActionMap *actions = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (window)));
  GAction *action = g_action_map_lookup_action (actions, name);

  if (action == NULL)
    return NULL;
  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), FALSE);
  return g_strdup ("");
}

static char *
run_request (GwWindow *window, const char *verb, const char *first, const char *second)
{
  if (g_str_equal (verb, "locate"))
    {
      /* A problem that is about to show, or to go, moves what lies below it. */
      if (window->workspace != NULL)
        gw_workspace_update_problems (window->workspace);
      return locate (window, first);
    }
  if (g_str_equal (verb, "pointer"))
    return locate_pointer (window, first);
  if (g_str_equal (verb, "query") && g_str_equal (first, "clipped"))
    return gw_probe_list_clipped (window);
  if (g_str_equal (verb, "query") && g_str_equal (first, "contents"))
    return gw_probe_list_contents (window);
  if (g_str_equal (verb, "query") && g_str_equal (first, "controls"))
    return gw_probe_list_controls (window);
  if (g_str_equal (verb, "query"))
    return gw_probe_query (window, first);
  if (g_str_equal (verb, "surface"))
    return g_strdup_printf ("%lu", get_surface_id (GTK_NATIVE (window)));
  if (g_str_equal (verb, "front"))
    return describe_front (window);
  if (g_str_equal (verb, "copy"))
    return copy_text (window, first);
  if (g_str_equal (verb, "disable"))
    return disable_application_action (window, first);
  if (!g_str_equal (verb, "activate") ||
      !g_action_group_has_action (G_ACTION_GROUP (window), first))
    return NULL;

  g_action_group_activate_action (G_ACTION_GROUP (window), first,
                                  *second != '\0' ? g_variant_new_bytestring (second) : NULL);
  return g_strdup ("");
}

static void
start_sync (Probe *probe)
{
  gdk_display_sync (gdk_display_get_default ());
  after_events (wait_for_frame, probe);
}

static void
reply_to (Probe *probe, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, "\t", 3);
  GwWindow *window = get_window (probe);
  g_autofree char *value = NULL;

  if (window != NULL && g_strv_length (words) == 3)
    {
      g_autofree char *first = g_strcompress (words[1]);
      g_autofree char *second = g_strcompress (words[2]);

      value = run_request (window, words[0], first, second);
    }
  write_answer (probe, value);
}

/* Does nothing but answer, until a sync. */
static void
hold (Probe *probe)
{
  write_answer (probe, "");
  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (probe->requests, NULL, NULL, NULL);

      if (line == NULL || g_str_equal (line, "sync"))
        break;
      reply_to (probe, line);
    }
  start_sync (probe);
}

static gboolean
end_rest (gpointer data)
{
  Probe *probe = data;

  g_clear_handle_id (&probe->rest_idle, g_source_remove);
  g_clear_handle_id (&probe->rest_limit, g_source_remove);
  hold (probe);
  return G_SOURCE_REMOVE;
}

/* Holds once the idles have had their turn, as they would between two events from a hand. */
static void
rest (Probe *probe)
{
  probe->rest_idle = g_idle_add (end_rest, probe);
  probe->rest_limit = g_timeout_add (LONGEST_REST_MS, end_rest, probe);
}

static void
handle_request (Probe *probe, const char *line)
{
  if (g_str_equal (line, "sync"))
    start_sync (probe);
  else if (g_str_equal (line, "hold"))
    hold (probe);
  else if (g_str_equal (line, "rest"))
    rest (probe);
  else
    {
      reply_to (probe, line);
      read_request (probe);
    }
}

static void
on_request (GObject *source, GAsyncResult *result, gpointer data)
{
  Probe *probe = data;
  g_autofree char *line =
      g_data_input_stream_read_line_finish (probe->requests, result, NULL, NULL);
  GwWindow *window;

  if (line != NULL)
    {
      handle_request (probe, line);
      return;
    }

  /* The test is over, or has crashed. */
  while ((window = get_window (probe)) != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  g_application_quit (G_APPLICATION (probe->application));
}

static void
read_request (Probe *probe)
{
  g_data_input_stream_read_line_async (probe->requests, G_PRIORITY_DEFAULT, NULL, on_request,
                                       probe);
}

static gboolean
is_choosing_file (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (window->data), "GtkFileChooserDialog") &&
        gtk_widget_get_mapped (window->data))
      return TRUE;
  return FALSE;
}

/* The path bar of GTK 4.8's own file chooser now and then draws a button before placing it. A test
 * may name the start of one more warning. */
static gboolean
is_pardoned (const char *message)
{
  const char *pardoned = g_getenv ("GRIDWIT_PROBE_PARDONS");

  return (pardoned != NULL && g_str_has_prefix (message, pardoned)) ||
         (g_str_has_prefix (message, "Trying to snapshot GtkButton ") && is_choosing_file ());
}

/* All other warnings are fatal in tests. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && fields[i].length < 0 &&
        is_pardoned (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
gw_probe_start_if_asked (GtkApplication *application)
{
  static Probe probe;
  const char *number = g_getenv ("GRIDWIT_TEST_PROBE");
  g_autoptr (GSocket) socket = NULL;
  gint64 fd;

  if (number == NULL || !g_ascii_string_to_signed (number, 10, 0, G_MAXINT, &fd, NULL) ||
      (socket = g_socket_new_from_fd ((int) fd, NULL)) == NULL)
    return;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations",
                g_getenv ("GRIDWIT_PROBE_ANIMATES") != NULL, "gtk-cursor-blink", FALSE, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  probe.application = application;
  probe.connection = G_IO_STREAM (g_socket_connection_factory_create_connection (socket));
  probe.requests = g_data_input_stream_new (g_io_stream_get_input_stream (probe.connection));
  read_request (&probe);
}
