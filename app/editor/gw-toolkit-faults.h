/* Ways round two faults of GTK that a designer would take for ours. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* While a child is hidden, GTK still takes clicks where the divider last was. */
void gw_paned_release_hidden_divider (GtkPaned *paned);
/* From now on no menu button shows its tooltip over its own open menu. */
void gw_keep_tooltips_off_menus (void);

G_END_DECLS
