/* Stands for a file manager: a window from which its arguments are dragged as files. It prints a
 * line once it is drawn. */

#include <gtk/gtk.h>

static gboolean
announce (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  if (!gtk_window_is_active (GTK_WINDOW (window)))
    return G_SOURCE_CONTINUE;

  g_print ("ready\n");
  return G_SOURCE_REMOVE;
}

static void
on_drag_begun (void)
{
  g_print ("dragging\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GdkContentProvider) content = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GtkDragSource *source;
  GtkWidget *window;

  gtk_init ();
  for (int i = 1; i < argc; i++)
    {
      g_autofree char *uri = g_filename_to_uri (argv[i], NULL, NULL);

      g_string_append_printf (list, "%s\r\n", uri);
    }
  bytes = g_bytes_new (list->str, list->len);
  content = gdk_content_provider_new_for_bytes ("text/uri-list", bytes);
  source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  g_signal_connect (source, "drag-begin", on_drag_begun, NULL);

  window = g_object_new (GTK_TYPE_WINDOW, "title", "drag-source", "decorated", FALSE,
                         "default-width", 100, "default-height", 100, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_tick_callback (window, announce, NULL, NULL);
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
