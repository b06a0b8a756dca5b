#include "gw-script-scroll.h"

#define MARGIN 0.2 /* of the view's height */

void
gw_script_steady_scroll_bar (GtkTextView *view)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (view)));

  gtk_scrolled_window_set_overlay_scrolling (scroller, FALSE);
  gtk_widget_insert_after (gtk_scrolled_window_get_vscrollbar (scroller), GTK_WIDGET (scroller),
                           NULL);
}

void
gw_script_place_scroll_bar (GtkTextView *view)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (view)));
  GtkWidget *bar = gtk_scrolled_window_get_vscrollbar (scroller);
  GtkAllocation place;

  gtk_widget_get_allocation (bar, &place);
  if (!gtk_widget_get_mapped (bar) || place.height == 0)
    return;

  gtk_widget_measure (bar, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (bar, &place, -1);
}

void
gw_script_scroll_to_cursor (GtkTextView *view)
{
  GtkTextMark *cursor = gtk_text_buffer_get_insert (gtk_text_view_get_buffer (view));

  gtk_text_view_scroll_to_mark (view, cursor, MARGIN, FALSE, 0, 0);
}

gboolean
gw_script_is_in_sight (GtkTextView *view, const GtkTextIter *place)
{
  GdkRectangle visible, bounds;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_iter_location (view, place, &bounds);
  return bounds.y + bounds.height >= visible.y && bounds.y <= visible.y + visible.height;
}
