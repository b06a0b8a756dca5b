/* Whether the keys belong to a text that is being typed. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call once, before any window is shown. */
void gw_watch_input_methods (void);
/* Whether an input method is composing a word in the widget's window. Until it has finished, it
 * needs Enter, Escape, Tab and the arrows, so whoever hears keys ahead of a field asks this. */
gboolean gw_is_composing (GtkWidget *widget);

/* Keys without Ctrl or Alt that a field inside the widget has no use for, such as Page Up, will not
 * reach the shortcuts that were added to the widget before. */
void gw_shield_typing (GtkWidget *widget);

G_END_DECLS
