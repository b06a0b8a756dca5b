#include "gw-script-scroll.h"

#define MARGIN 0.2 /* of the view's height */

void
gw_script_scroll_to_cursor (GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextMark *mark = gtk_text_buffer_get_insert (buffer);
  GtkTextIter cursor;

  /* Scrolling to a mark waits until lines are measured, which may be in the middle of drawing: too
   * late for the scroll bar. So go at once by the heights known, and leave it only to correct that.
   */
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, mark);
  if (gtk_widget_get_height (GTK_WIDGET (view)) > 0)
    gtk_text_view_scroll_to_iter (view, &cursor, MARGIN, FALSE, 0, 0);
  gtk_text_view_scroll_to_mark (view, mark, MARGIN, FALSE, 0, 0);
}
