#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A source view may scroll while it is being drawn, and a scroll bar that is drawn after it is then
 * left without a place. This has the bar drawn first, beside the text rather than over it. */
void gw_script_steady_scroll_bar (GtkTextView *view);
/* Call once the view has its place: that moves the bar's slider, whose turn has then passed. */
void gw_script_place_scroll_bar (GtkTextView *view);
/* Brings the cursor into view, with some lines round it. */
void gw_script_scroll_to_cursor (GtkTextView *view);
gboolean gw_script_is_in_sight (GtkTextView *view, const GtkTextIter *place);

G_END_DECLS
