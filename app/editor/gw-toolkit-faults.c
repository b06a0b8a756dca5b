#include "editor/gw-toolkit-faults.h"

#define HELD_KEY "gw-held-by-popover"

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

static void
hold_scrolling (GtkWidget *popover, gboolean open)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT);

  if (viewport == NULL)
    return;

  if (open && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport)))
    {
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
      g_object_set_data (G_OBJECT (viewport), HELD_KEY, popover);
    }
  else if (!open && g_object_get_data (G_OBJECT (viewport), HELD_KEY) == popover)
    {
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
      g_object_set_data (G_OBJECT (viewport), HELD_KEY, NULL);
    }
}

static gboolean
on_any_mapping (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer open)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!GTK_IS_POPOVER (widget))
    return TRUE;

  if ((GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent)) &&
      gtk_widget_get_tooltip_text (parent) != NULL)
    gtk_widget_set_has_tooltip (parent, !GPOINTER_TO_INT (open));
  hold_scrolling (widget, GPOINTER_TO_INT (open));
  return TRUE;
}

void
gw_steady_popovers (void)
{
  /* Its signals exist only once the class does. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  GType type = G_TYPE_FROM_CLASS (widget_class);

  g_signal_add_emission_hook (g_signal_lookup ("map", type), 0, on_any_mapping,
                              GINT_TO_POINTER (TRUE), NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", type), 0, on_any_mapping,
                              GINT_TO_POINTER (FALSE), NULL);
}
