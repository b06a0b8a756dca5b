/* Endings that leave no time to ask about unsaved work. */

#include <glib-unix.h>

#include "editor/gw-window-private.h"
#include "editor/recovery/gw-recovery.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

static XIOErrorHandler end_without_display;
#endif

static void
leave_drafts (GtkApplication *application, gboolean has_display)
{
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    {
      if (!GW_IS_WINDOW (l->data) || gw_window_get_context (l->data) == NULL)
        continue;
      if (has_display)
        gw_window_finish_editing (l->data);
      gw_window_abandon_drafts (l->data);
    }
}

static gboolean
on_signal (gpointer application)
{
  leave_drafts (application, TRUE);
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

#ifdef GDK_WINDOWING_X11
/* GDK's own handler ends the process on the spot. */
static int
on_display_lost (Display *display)
{
  GApplication *application = g_application_get_default ();

  if (application != NULL)
    leave_drafts (GTK_APPLICATION (application), FALSE);
  return end_without_display (display);
}
#endif

void
gw_guard_last_moment (GtkApplication *application)
{
  static const int signals[] = { SIGHUP, SIGINT, SIGTERM };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      struct sigaction present;

      /* As it is under nohup. */
      if (sigaction (signals[i], NULL, &present) != 0 || present.sa_handler != SIG_IGN)
        g_unix_signal_add_full (G_PRIORITY_HIGH, signals[i], on_signal, application, NULL);
    }

#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (gdk_display_get_default ()))
    end_without_display = XSetIOErrorHandler (on_display_lost);
#endif
}
