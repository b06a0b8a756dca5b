/* The field that has the focus: finishing it, and keeping it in view. */

#include "kit/forms/gw-field.h"

#define SCROLL_MARGIN 8

static GtkWidget *
find_focused_field (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL ? gtk_widget_get_ancestor (focus, GW_TYPE_FIELD) : NULL;
}

void
gw_field_finish_focused (GtkWidget *widget)
{
  GtkWidget *field = find_focused_field (widget);

  if (field != NULL)
    gw_field_finish (GW_FIELD (field));
}

static gboolean
scroll_to_focused_field (gpointer viewport)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (viewport);
  GtkWidget *field = find_focused_field (viewport);
  graphene_rect_t bounds;

  if (field != NULL && gtk_widget_is_ancestor (field, viewport) &&
      gtk_widget_compute_bounds (field, viewport, &bounds))
    {
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
      GtkWidget *next = gtk_widget_get_next_sibling (field);

      /* In a row that has just been added, the next field is as much a part of the job. */
      if (GW_IS_FIELD (next) && gtk_widget_get_visible (next) &&
          gtk_widget_has_css_class (gtk_widget_get_parent (field), "form-row"))
        bounds.size.height += gtk_widget_get_height (next) + SCROLL_MARGIN;
      gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height + SCROLL_MARGIN);
      /* This ends the viewport's own glide, to where the field was before it had a place. */
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
    }
  return G_SOURCE_REMOVE;
}

/* The fields get their new places only after this. */
static void
on_content_resized (GtkViewport *viewport)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_focused_field, g_object_ref (viewport),
                   g_object_unref);
}

void
gw_field_keep_in_view (GtkViewport *viewport)
{
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                           "notify::upper", G_CALLBACK (on_content_resized), viewport,
                           G_CONNECT_SWAPPED);
}
