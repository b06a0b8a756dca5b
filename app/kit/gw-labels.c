#include "kit/gw-labels.h"

GtkWidget *
gw_wrapping_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
gw_hint_label_new (const char *text)
{
  GtkWidget *label = gw_wrapping_label_new (text, "caption");

  gtk_widget_add_css_class (label, "dim-label");
  return label;
}

GtkWidget *
gw_problem_label_new (void)
{
  GtkWidget *label = gw_wrapping_label_new ("", "caption");

  gtk_widget_add_css_class (label, "problem");
  gtk_widget_set_visible (label, FALSE);
  return label;
}

void
gw_problem_label_set (GtkWidget *label, GwSeverity severity, const char *message)
{
  gtk_label_set_text (GTK_LABEL (label), message != NULL ? message : "");
  gtk_widget_set_visible (label, message != NULL);
  gw_widget_mark_problem (label, severity, message != NULL);
}

void
gw_widget_mark_problem (GtkWidget *widget, GwSeverity severity, gboolean has_problem)
{
  gtk_widget_remove_css_class (widget, "error");
  gtk_widget_remove_css_class (widget, "warning");
  if (has_problem)
    gtk_widget_add_css_class (widget, severity == GW_SEVERITY_ERROR ? "error" : "warning");
}

void
gw_menu_append_plain (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
set_up_choice_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_choice_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
gw_drop_down_shorten (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) shortened = gtk_signal_list_item_factory_new ();

  g_signal_connect (shortened, "setup", G_CALLBACK (set_up_choice_label), NULL);
  g_signal_connect (shortened, "bind", G_CALLBACK (bind_choice_label), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, shortened);
}
