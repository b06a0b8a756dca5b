#include "kit/gw-widgets.h"

#define DIVIDED_KEY "gw-divided"

void
gw_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
gw_paned_arrange (GtkPaned *paned, gboolean is_wide, double start_share)
{
  GtkOrientation orientation = is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  /* Its sizes hold only once it has been laid out the new way. */
  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)) != orientation)
    {
      g_object_set_data (G_OBJECT (paned), DIVIDED_KEY, NULL);
      gtk_orientable_set_orientation (GTK_ORIENTABLE (paned), orientation);
    }
  else if (g_object_get_data (G_OBJECT (paned), DIVIDED_KEY) == NULL)
    {
      g_object_set_data (G_OBJECT (paned), DIVIDED_KEY, GINT_TO_POINTER (TRUE));
      gtk_paned_set_position (
          paned, (int) (gtk_widget_get_size (GTK_WIDGET (paned), orientation) * start_share));
    }
}

void
gw_hook_signal (GType type, const char *signal, GSignalEmissionHook hook, gpointer data)
{
  /* Signals exist only once their class does. */
  g_autoptr (GTypeClass) klass = g_type_class_ref (type);

  g_signal_add_emission_hook (g_signal_lookup (signal, G_TYPE_FROM_CLASS (klass)), 0, hook, data,
                              NULL);
}
