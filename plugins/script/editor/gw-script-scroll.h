#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Brings the cursor into view, with some lines round it. */
void gw_script_scroll_to_cursor (GtkTextView *view);

G_END_DECLS
