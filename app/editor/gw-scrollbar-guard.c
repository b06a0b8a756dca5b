#include "editor/gw-scrollbar-guard.h"

#include "kit/gw-widgets.h"

#define OVERFLOWS_KEY "gw-overflows"
#define PENDING_KEY "gw-scrollbar-changed"

static void
on_laid_out (GdkFrameClock *clock, GtkWidget *scrolled)
{
  if (g_object_steal_data (G_OBJECT (scrolled), PENDING_KEY) == NULL)
    return;
  for (GtkWidget *widget = scrolled; widget != NULL; widget = gtk_widget_get_parent (widget))
    gtk_widget_queue_allocate (widget);
}

static void
on_range_changed (GtkAdjustment *adjustment, GtkWidget *scrolled)
{
  gpointer overflows = GINT_TO_POINTER (gtk_adjustment_get_upper (adjustment) -
                                            gtk_adjustment_get_lower (adjustment) >
                                        gtk_adjustment_get_page_size (adjustment));

  if (overflows == g_object_get_data (G_OBJECT (adjustment), OVERFLOWS_KEY))
    return;

  g_object_set_data (G_OBJECT (adjustment), OVERFLOWS_KEY, overflows);
  g_object_set_data (G_OBJECT (scrolled), PENDING_KEY, scrolled);
}

/* A widget can be realized many times. */
static void
connect_once (gpointer source, const char *signal, GCallback func, GtkWidget *scrolled)
{
  g_signal_handlers_disconnect_by_func (source, func, scrolled);
  g_signal_connect_object (source, signal, func, scrolled, G_CONNECT_AFTER);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_SCROLLED_WINDOW (widget))
    return TRUE;

  connect_once (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (widget)), "changed",
                G_CALLBACK (on_range_changed), widget);
  connect_once (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget)), "changed",
                G_CALLBACK (on_range_changed), widget);
  connect_once (
      gdk_surface_get_frame_clock (gtk_native_get_surface (gtk_widget_get_native (widget))),
      "layout", G_CALLBACK (on_laid_out), widget);
  return TRUE;
}

void
gw_guard_scrollbars (void)
{
  gw_hook_signal (GTK_TYPE_WIDGET, "realize", on_any_realize, NULL);
}
