/* Finds the targets that tests/gui/gw-gui.h describes. */

#include "editor/gw-probe-private.h"

#define SCOPE_SEPARATOR " > "

GtkWidget *
gw_probe_get_front (GwWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkWindow *front = GTK_WINDOW (window);

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i);

      if (gtk_widget_get_visible (GTK_WIDGET (other)) &&
          gtk_window_get_transient_for (other) == front)
        front = other;
    }
  return GTK_WIDGET (front);
}

static gboolean
has_action (GtkActionable *widget, const char *detailed_name)
{
  const char *name = gtk_actionable_get_action_name (widget);
  GVariant *target = gtk_actionable_get_action_target_value (widget);
  g_autoptr (GVariant) wanted_target = NULL;
  g_autofree char *wanted = NULL;
  const char *dot = name != NULL ? strchr (name, '.') : NULL;

  return dot != NULL &&
         g_action_parse_detailed_name (detailed_name, &wanted, &wanted_target, NULL) &&
         (g_str_equal (wanted, name) || g_str_equal (wanted, dot + 1)) &&
         (wanted_target == NULL || (target != NULL && g_variant_equal (target, wanted_target)));
}

static gboolean
matches (GtkWidget *widget, const char *target)
{
  if (g_str_has_prefix (target, "action:"))
    return GTK_IS_ACTIONABLE (widget) &&
           has_action (GTK_ACTIONABLE (widget), target + strlen ("action:"));
  if (g_str_has_prefix (target, "label:"))
    {
      g_autofree char *text = gw_probe_get_own_text (widget);

      return g_strcmp0 (text, target + strlen ("label:")) == 0;
    }
  return g_str_equal (gtk_widget_get_name (widget), target) ||
         g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), target) == 0;
}

char *
gw_probe_get_own_text (GtkWidget *widget)
{
  char *text = NULL;

  if (GTK_IS_LABEL (widget))
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_INSCRIPTION (widget))
    return g_strdup (gtk_inscription_get_text (GTK_INSCRIPTION (widget)));
  if (GTK_IS_EDITABLE (widget))
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (widget)));
  if (GTK_IS_TEXT_VIEW (widget))
    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "text", &text, NULL);
  return text;
}

/* With `only_popovers`, what lies outside them is passed over. */
static GtkWidget *
find_widget (GtkWidget *widget, const char *target, gboolean only_popovers)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;

  only_popovers = only_popovers && !GTK_IS_POPOVER (widget);
  if (!only_popovers && matches (widget, target))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = find_widget (child, target, only_popovers);

      if (found != NULL)
        return found;
    }
  return NULL;
}

static GtkWidget *
find_in_front (GwWindow *window, const char *target)
{
  GtkWidget *front = gw_probe_get_front (window);
  GwPage *page = gw_panes_get_current (window->panes);
  GtkWidget *found = find_widget (front, target, TRUE);

  if (found == NULL && page != NULL && front == GTK_WIDGET (window))
    found = find_widget (GTK_WIDGET (page), target, FALSE);
  return found != NULL ? found : find_widget (front, target, FALSE);
}

/* `scope` is a widget that holds the page, or NULL. */
static GtkWidget *
find_drawn (GwWindow *window, GtkWidget *scope, const char *target, graphene_rect_t *bounds)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (window->panes);
  const GwBottomTab *tab = gw_bottom_panel_get_shown (window->bottom_panel);

  for (guint i = 0; i < pages->len; i++)
    {
      GtkWidget *page = pages->pdata[i];
      GtkWidget *widget = NULL;

      if (gtk_widget_get_mapped (page) && GW_PAGE_GET_CLASS (page)->locate != NULL &&
          (scope == NULL || gtk_widget_is_ancestor (page, scope)))
        widget = GW_PAGE_GET_CLASS (page)->locate (GW_PAGE (page), target, bounds);
      if (widget != NULL && gtk_widget_get_mapped (widget))
        return widget;
    }
  return tab != NULL && tab->locate != NULL ? tab->locate (tab->content, target, bounds) : NULL;
}

GtkWidget *
gw_probe_find (GwWindow *window, const char *target, graphene_rect_t *bounds)
{
  const char *separator = strstr (target, SCOPE_SEPARATOR);
  g_autofree char *scope_name = separator != NULL ? g_strndup (target, separator - target) : NULL;
  GtkWidget *scope = scope_name != NULL ? find_in_front (window, scope_name) : NULL;
  GtkWidget *widget;

  if (scope != NULL)
    target = separator + strlen (SCOPE_SEPARATOR);

  widget = scope != NULL ? find_widget (scope, target, FALSE) : find_in_front (window, target);
  if (widget != NULL)
    return gtk_widget_compute_bounds (widget, widget, bounds) ? widget : NULL;
  return gw_probe_get_front (window) == GTK_WIDGET (window)
             ? find_drawn (window, scope, target, bounds)
             : NULL;
}
