/* The names by which a screen reader calls controls.
 *
 * GTK 4.8 knows only names that were given outright: it calls a button with an icon and a tooltip
 * "GtkImage", and a row of a list nothing. Here a control without a name of its own takes the text
 * that it shows, or else its tooltip or placeholder, and follows them as they change. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on this holds for every control that is shown, plugins' too. */
void gw_name_controls (void);

/* Whether a widget is used or read as one thing, and so needs a name. */
gboolean gw_is_control (GtkWidget *widget);
/* NULL if it has none. With GTK_A11Y=none, GTK keeps no names. */
char *gw_control_get_name (GtkWidget *control);

G_END_DECLS
