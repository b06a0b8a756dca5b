#include "editor/scenario/gw-line-list.h"

#define INDENT 22

struct _GwLineList
{
  AdwBin parent_instance;

  GwLineFunc func;
  gpointer data;
  guint n_lines;
  GtkStringList *blanks; /* one for each line */
  GPtrArray *items;      /* the GtkListItems that show one */
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (GwLineList, gw_line_list, ADW_TYPE_BIN)

static GwLine
get_line (GwLineList *self, guint index)
{
  GwLine line = { 0 };

  if (index < self->n_lines)
    self->func (index, &line, self->data);
  if (line.target != NULL)
    g_variant_take_ref (line.target);
  if (line.button_target != NULL)
    g_variant_take_ref (line.button_target);
  return line;
}

static void
line_clear (GwLine *line)
{
  g_free (line->name);
  g_free (line->lead);
  g_free (line->title);
  g_free (line->detail);
  g_clear_pointer (&line->target, g_variant_unref);
  g_clear_pointer (&line->button_target, g_variant_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwLine, line_clear)

static void
show_text (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

static void
show_button (GtkWidget *button, const GwLine *line)
{
  gtk_widget_set_visible (button, line->button_action != NULL);
  if (line->button_action == NULL)
    return;

  gtk_button_set_icon_name (GTK_BUTTON (button), line->button_icon);
  gtk_widget_set_tooltip_text (button, line->button_tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  line->button_tooltip, -1);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), line->button_target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), line->button_action);
}

static void
show_line (gpointer item, gpointer data)
{
  g_auto (GwLine) line = get_line (data, gtk_list_item_get_position (item));
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *icon = gtk_widget_get_first_child (box);
  GtkWidget *lead = gtk_widget_get_next_sibling (icon);
  GtkWidget *title = gtk_widget_get_next_sibling (lead);
  GtkWidget *detail = gtk_widget_get_next_sibling (title);
  g_autofree char *whole = g_strjoin ("\n", line.title, line.detail, NULL);

  gtk_list_item_set_activatable (item, line.action != NULL);
  gtk_widget_set_name (box, line.name);
  gtk_widget_set_margin_start (box, (int) line.indent * INDENT);
  gtk_widget_set_tooltip_text (box, whole);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), line.icon);
  gtk_widget_set_visible (icon, line.icon != NULL);
  gtk_widget_set_css_classes (icon, (const char *[]){ line.icon_class, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  line.icon_label != NULL ? line.icon_label : "", -1);
  show_text (lead, line.lead);
  show_text (title, line.title);
  gtk_widget_set_css_classes (title,
                              (const char *[]){ line.is_heading ? "line-heading" : NULL, NULL });
  show_text (detail, line.detail != NULL ? line.detail : "");
  show_button (gtk_widget_get_last_child (box), &line);
}

static void
on_setup (GwLineList *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (box, gtk_image_new ());
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 8, "css-classes",
                                     (const char *[]){ "numeric", "dim-label", NULL }, NULL));
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){ "dim-label", NULL }, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "name", "line-button", "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
on_bind (GwLineList *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  show_line (item, self);
}

static void
on_unbind (GwLineList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
on_activate (GwLineList *self, guint position)
{
  g_auto (GwLine) line = get_line (self, position);

  if (line.action != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), line.action, line.target);
}

void
gw_line_list_set_func (GwLineList *self, const char *label, GwLineFunc func, gpointer data)
{
  self->func = func;
  self->data = data;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
gw_line_list_set_max_height (GwLineList *self, int height)
{
  g_object_set (adw_bin_get_child (ADW_BIN (self)), "propagate-natural-height", TRUE,
                "max-content-height", height, NULL);
}

void
gw_line_list_update (GwLineList *self, guint n_lines)
{
  guint n_kept = MIN (n_lines, self->n_lines), n_old = self->n_lines;
  g_autofree const char **added = g_new0 (const char *, n_lines - n_kept + 1);

  for (guint i = 0; i < n_lines - n_kept; i++)
    added[i] = "";
  self->n_lines = n_lines;
  gtk_string_list_splice (self->blanks, n_kept, n_old - n_kept, added);
  g_ptr_array_foreach (self->items, show_line, self);
}

static void
gw_line_list_finalize (GObject *object)
{
  g_ptr_array_unref (GW_LINE_LIST (object)->items);
  G_OBJECT_CLASS (gw_line_list_parent_class)->finalize (object);
}

static void
gw_line_list_class_init (GwLineListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_line_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "linelist");
}

static void
gw_line_list_init (GwLineList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->items = g_ptr_array_new ();
  self->blanks = gtk_string_list_new (NULL);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  self->view = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->blanks))), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->view), TRUE);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->view, NULL));
}
