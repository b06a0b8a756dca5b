/* Small things that GTK lacks. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void gw_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set);
/* Sets its children side by side if it is wide, or else one above the other. At first, and after
 * each turn, the first child gets that share. A turn changes "max-position": call again then. */
void gw_paned_arrange (GtkPaned *paned, gboolean is_wide, double start_share);
/* Calls `hook` from now on, whenever any object of that type emits the signal. */
void gw_hook_signal (GType type, const char *signal, GSignalEmissionHook hook, gpointer data);

G_END_DECLS
