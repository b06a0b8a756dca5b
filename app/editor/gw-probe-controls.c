/* What the pointer could act on now, for a test that chooses at random. */

#include "editor/gw-accessible-names.h"
#include "editor/gw-probe-private.h"

#define LEAST_CANVAS_SIDE 48

static gboolean
is_canvas (GtkWidget *widget, const graphene_rect_t *bounds)
{
  GtkWidgetClass *plain = g_type_class_peek (GTK_TYPE_WIDGET);
  gboolean draws = g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Gw") &&
                   GTK_WIDGET_GET_CLASS (widget)->snapshot != plain->snapshot;

  return (draws || GTK_IS_DRAWING_AREA (widget)) &&
         MAX (bounds->size.width, bounds->size.height) >= LEAST_CANVAS_SIDE;
}

static const char *
get_kind (GtkWidget *widget, const graphene_rect_t *bounds)
{
  if (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
    return "text";
  if (GTK_IS_RANGE (widget))
    return "slider";
  if (is_canvas (widget, bounds))
    return "canvas";
  if (!gw_is_control (widget) || GTK_IS_EDITABLE (widget) || GTK_IS_LIST_BOX (widget) ||
      GTK_IS_LIST_VIEW (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    return NULL;
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ? "button"
                                                                                          : "row";
}

static const char *
get_zone (GwWindow *window, GtkWidget *widget)
{
  if (gtk_widget_get_native (widget) != GTK_NATIVE (window))
    return "front";

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (widget == GTK_WIDGET (gw_panes_get_current (window->panes)))
      return "page";
    else if (widget == window->right_column || widget == GTK_WIDGET (window->outline_slot))
      return "panel";
  return "window";
}

/* `clip` is what can be seen of the parent, in the coordinates of their surface's widget. */
static void
collect (GwWindow *window, GtkWidget *widget, const graphene_rect_t *clip, GString *lines)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  const char *kind;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds) ||
      (!GTK_IS_NATIVE (widget) && !graphene_rect_intersection (&bounds, clip, &bounds)))
    return;

  kind = GTK_IS_NATIVE (widget) ? NULL : get_kind (widget, &bounds);
  if (kind != NULL)
    {
      g_autofree char *name =
          gw_control_get_name (GTK_IS_TEXT (widget) ? gtk_widget_get_parent (widget) : widget);
      g_autofree char *place = gw_probe_describe_point (native, &bounds.origin);

      g_string_append_printf (lines, "%s\t%s\t%s %d %d\t%s %s\n", get_zone (window, widget), kind,
                              place, (int) bounds.size.width, (int) bounds.size.height,
                              G_OBJECT_TYPE_NAME (widget),
                              name != NULL ? g_strdelimit (name, "\t\n", ' ') : "");
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (window, child, &bounds, lines);
}

char *
gw_probe_list_controls (GwWindow *window)
{
  GString *lines = g_string_new (NULL);

  collect (window, gw_probe_get_front (window), NULL, lines);
  return g_string_free (lines, FALSE);
}
