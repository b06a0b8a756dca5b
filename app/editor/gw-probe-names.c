/* What a screen reader would find wanting. */

#include "editor/gw-accessible-names.h"
#include "editor/gw-probe-private.h"

#define N_ANCESTORS_TOLD 3

static const char *
get_id (GtkWidget *widget)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

  return id != NULL && !g_str_has_prefix (id, "___") ? id : gtk_widget_get_name (widget);
}

static void
report (GString *lines, GtkWidget *control, const char *fault)
{
  int n_told = 0;

  g_string_append_printf (lines, "%s %s has no %s", G_OBJECT_TYPE_NAME (control), get_id (control),
                          fault);
  for (GtkWidget *w = gtk_widget_get_parent (control); w != NULL && n_told < N_ANCESTORS_TOLD;
       w = gtk_widget_get_parent (w))
    if (!g_str_has_prefix (get_id (w), "Gtk"))
      {
        g_string_append_printf (lines, ", in %s", get_id (w));
        n_told++;
      }
  g_string_append_c (lines, '\n');
}

static gboolean
has_name (GtkWidget *control)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (control);
  g_autofree char *name = gw_control_get_name (control);
  gboolean is_captioned =
      gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  return name != NULL && (is_captioned || gtk_test_accessible_has_property (
                                              accessible, GTK_ACCESSIBLE_PROPERTY_LABEL));
}

static gboolean
has_role (GtkWidget *control)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (control));
  gboolean is_ours =
      g_str_has_prefix (G_OBJECT_TYPE_NAME (control), "Gw") || GTK_IS_DRAWING_AREA (control);

  return !is_ours || (role != GTK_ACCESSIBLE_ROLE_WIDGET && role != GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
collect (GtkWidget *widget, GString *lines)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (gw_is_control (widget) && !has_name (widget))
    report (lines, widget, "name");
  if (gw_is_control (widget) && !has_role (widget))
    report (lines, widget, "role");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, lines);
}

char *
gw_probe_list_unnamed (GwWindow *window)
{
  GString *lines = g_string_new (NULL);

  collect (gw_probe_get_front (window), lines);
  return g_string_free (lines, FALSE);
}

char *
gw_probe_describe_focus (GwWindow *window)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (gw_probe_get_front (window)));

  while (focus != NULL && !gw_is_control (focus))
    focus = gtk_widget_get_parent (focus);
  return focus != NULL ? gw_control_get_name (focus) : NULL;
}
