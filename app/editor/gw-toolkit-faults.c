#include "editor/gw-toolkit-faults.h"

static void
update_divider (GtkPaned *paned)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (paned));
  gboolean shown = gtk_widget_get_visible (gtk_paned_get_start_child (paned)) &&
                   gtk_widget_get_visible (gtk_paned_get_end_child (paned));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller))
        gtk_event_controller_set_propagation_phase (controller,
                                                    shown ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

void
gw_paned_release_hidden_divider (GtkPaned *paned)
{
  g_signal_connect_object (gtk_paned_get_start_child (paned), "notify::visible",
                           G_CALLBACK (update_divider), paned, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_paned_get_end_child (paned), "notify::visible",
                           G_CALLBACK (update_divider), paned, G_CONNECT_SWAPPED);
  update_divider (paned);
}

static gboolean
update_tooltip (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer closed)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *button = GTK_IS_POPOVER (widget) ? gtk_widget_get_parent (widget) : NULL;

  if (GTK_IS_MENU_BUTTON (button) && gtk_widget_get_tooltip_text (button) != NULL)
    gtk_widget_set_has_tooltip (button, GPOINTER_TO_INT (closed));
  return TRUE;
}

void
gw_keep_tooltips_off_menus (void)
{
  /* Its signals exist only once the class does. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  GType type = G_TYPE_FROM_CLASS (widget_class);

  g_signal_add_emission_hook (g_signal_lookup ("map", type), 0, update_tooltip,
                              GINT_TO_POINTER (FALSE), NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", type), 0, update_tooltip,
                              GINT_TO_POINTER (TRUE), NULL);
}
