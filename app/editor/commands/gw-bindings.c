#include "editor/commands/gw-bindings.h"

static void
binding_free (gpointer data)
{
  GwBinding *binding = data;

  g_free (binding->action);
  g_strfreev (binding->keys);
  g_free (binding);
}

static void
add_binding (GPtrArray *bindings, GtkWidget *widget, GtkShortcut *shortcut)
{
  GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

  if (!GTK_IS_NAMED_ACTION (action))
    return;

  g_autofree char *keys = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
  GwBinding binding = {
    widget,
    g_action_print_detailed_name (gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)),
                                  gtk_shortcut_get_arguments (shortcut)),
    g_strsplit (keys, "|", -1),
  };

  g_ptr_array_add (bindings, g_memdup2 (&binding, sizeof binding));
}

static void
collect (GPtrArray *bindings, GtkWidget *widget)
{
  /* These have scores of keys, and all are GTK's. */
  if (GTK_IS_LABEL (widget) || GTK_IS_TEXT (widget) || GTK_IS_BUTTON (widget))
    return;

  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      guint n_shortcuts = GTK_IS_SHORTCUT_CONTROLLER (controller)
                              ? g_list_model_get_n_items (G_LIST_MODEL (controller))
                              : 0;

      for (guint j = 0; j < n_shortcuts; j++)
        {
          g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);

          add_binding (bindings, widget, shortcut);
        }
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (bindings, child);
}

GPtrArray *
gw_list_bindings (GtkWidget *widget)
{
  GPtrArray *bindings = g_ptr_array_new_with_free_func (binding_free);

  collect (bindings, widget);
  return bindings;
}

/* GTK tells only a button whether an action is enabled, so an unseen one is asked. */
gboolean
gw_action_applies (GtkWidget *widget, const char *detailed_action, gboolean *is_on)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkWidget *button;
  gboolean applies;

  if (!g_action_parse_detailed_name (detailed_action, &name, &target, NULL))
    return FALSE;

  button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "visible", FALSE, "action-target", target, NULL);
  gtk_widget_set_parent (button, widget);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), name);
  applies = gtk_widget_get_sensitive (button);
  if (is_on != NULL)
    *is_on = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
  gtk_widget_unparent (button);
  return applies;
}
