/* What a designer can read in the window, and what of it is cut short. */

#include "editor/gw-probe-private.h"

/* Rounding, borders and focus rings may stick out this far. */
#define SLACK 2
/* A longer text may scroll in its field. */
#define SHORT_VALUE 6

typedef void (*VisitFunc) (GtkWidget *widget, GString *report);

static void
visit (GtkWidget *widget, VisitFunc func, GString *report)
{
  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0)
    return;

  func (widget, report);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    visit (child, func, report);
}

static char *
survey (GwWindow *window, VisitFunc func)
{
  GtkWidget *front = gw_probe_get_front (window);
  GString *report = g_string_new (NULL);

  visit (GTK_WIDGET (window), func, report);
  if (front != GTK_WIDGET (window))
    visit (front, func, report);
  return g_string_free (report, FALSE);
}

/* A line of three fields: what it is, the widget and the nearest of ours round it, and a text. */
static void
note (GString *report, const char *kind, GtkWidget *widget, const char *text)
{
  g_autofree char *line = g_strdelimit (g_strdup (text != NULL ? text : ""), "\t\n", '|');
  GtkWidget *owner = widget;

  while (gtk_widget_get_parent (owner) != NULL &&
         !g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Gw"))
    owner = gtk_widget_get_parent (owner);
  g_string_append_printf (report, "%s\t%s in %s\t%s\n", kind, gtk_widget_get_name (widget),
                          G_OBJECT_TYPE_NAME (owner), line);
}

static gboolean
is_squeezed (GtkWidget *label)
{
  PangoRectangle needed;

  pango_layout_get_pixel_extents (gtk_label_get_layout (GTK_LABEL (label)), NULL, &needed);
  return needed.width > gtk_widget_get_width (label) + SLACK ||
         needed.height > gtk_widget_get_height (label) + SLACK;
}

static gboolean
scrolls_sideways_by_design (GtkWidget *widget)
{
  return ADW_IS_TAB_BAR (widget) || GTK_IS_COLUMN_VIEW (widget) || GTK_IS_TEXT (widget);
}

/* A list may scroll up and down, but nobody looks for a control beyond its side, or a menu's end.
 */
static gboolean
is_cut_off (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  gboolean scrolls = FALSE;
  gboolean is_cut = FALSE;
  graphene_rect_t bounds;

  for (GtkWidget *outer = widget; outer != native;)
    {
      outer = gtk_widget_get_parent (outer);
      if (scrolls_sideways_by_design (outer))
        return FALSE;

      scrolls = scrolls || (GTK_IS_SCROLLABLE (outer) && !GTK_IS_POPOVER_MENU (native));
      if ((outer != native && gtk_widget_get_overflow (outer) != GTK_OVERFLOW_HIDDEN) ||
          !gtk_widget_compute_bounds (widget, outer, &bounds))
        continue;

      is_cut =
          is_cut || bounds.origin.x < -SLACK ||
          bounds.origin.x + bounds.size.width > gtk_widget_get_width (outer) + SLACK ||
          (!scrolls && (bounds.origin.y < -SLACK || bounds.origin.y + bounds.size.height >
                                                        gtk_widget_get_height (outer) + SLACK));
    }
  return is_cut;
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      int start = pango_layout_get_line_readonly (layout, i)->start_index;

      if (start > 0 && g_ascii_isalpha (text[start - 1]) && g_ascii_isalpha (text[start]))
        return TRUE;
    }
  return FALSE;
}

static gboolean
hides_a_short_value (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return g_utf8_strlen (text, -1) <= SHORT_VALUE && width > gtk_widget_get_width (widget) + SLACK;
}

static void
note_clipping (GtkWidget *widget, GString *report)
{
  g_autofree char *text = gw_probe_get_own_text (widget);
  gboolean is_read = (text != NULL && !GTK_IS_TEXT_VIEW (widget)) || GTK_IS_BUTTON (widget) ||
                     GTK_IS_CHECK_BUTTON (widget);

  if (GTK_IS_LABEL (widget) && g_strcmp0 (text, "") == 0)
    return;

  if (GTK_IS_LABEL (widget) && is_squeezed (widget))
    note (report, "squeezed", widget, text);
  else if (is_read && is_cut_off (widget))
    note (report, "cut off", widget, text);
  else if (GTK_IS_TEXT (widget) && hides_a_short_value (widget, text))
    note (report, "too narrow", widget, text);
  else if (GTK_IS_LABEL (widget) &&
           pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    note (report, "ellipsized", widget, text);
  else if (GTK_IS_LABEL (widget) && breaks_a_word (gtk_label_get_layout (GTK_LABEL (widget))))
    note (report, "broken word", widget, text);
}

char *
gw_probe_list_clipped (GwWindow *window)
{
  return survey (window, note_clipping);
}

/* Keys are named as on the keyboard, in any language. */
static gboolean
names_a_key (GtkWidget *label)
{
  return gtk_widget_has_css_class (label, "keycap") ||
         g_str_equal (gtk_widget_get_css_name (label), "accelerator");
}

static void
note_contents (GtkWidget *widget, GString *report)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Gw"))
    note (report, "type", widget, G_OBJECT_TYPE_NAME (widget));
  if (GTK_IS_NATIVE (widget))
    {
      GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (widget));
      g_autofree char *size = g_strdup_printf ("%d %d", gdk_surface_get_width (surface),
                                               gdk_surface_get_height (surface));

      note (report, "surface", widget, size);
    }
  if (GTK_IS_LABEL (widget) && !names_a_key (widget))
    note (report, "text", widget, gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_INSCRIPTION (widget))
    note (report, "text", widget, gtk_inscription_get_text (GTK_INSCRIPTION (widget)));
  if (tooltip != NULL)
    note (report, "text", widget, tooltip);
}

char *
gw_probe_list_contents (GwWindow *window)
{
  return survey (window, note_contents);
}
