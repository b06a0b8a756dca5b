#include "kit/gw-commands.h"

#define MENU_KEY "gw-offered-menu"
#define WAITING_KEY "gw-waiting-menu"
#define WITHHELD_KEY "gw-withheld-commands"

void
gw_widget_offer_menu (GtkWidget *widget, GwMenuFunc func)
{
  g_object_set_data_full (G_OBJECT (widget), MENU_KEY, g_memdup2 (&func, sizeof func), g_free);
}

void
gw_widget_withhold_commands (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (widget), WITHHELD_KEY, widget);
}

gboolean
gw_widget_withholds_commands (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), WITHHELD_KEY) != NULL;
}

GMenuModel *
gw_widget_dup_menu (GtkWidget *widget)
{
  const GwMenuFunc *func = g_object_get_data (G_OBJECT (widget), MENU_KEY);
  GMenuModel *menu = NULL;

  if (func != NULL)
    return (*func) (widget);
  if (GTK_IS_MENU_BUTTON (widget))
    g_object_get (widget, "menu-model", &menu, NULL);
  else if (GTK_IS_TEXT_VIEW (widget))
    g_object_get (widget, "extra-menu", &menu, NULL);
  return menu;
}

static GMenuModel *
dup_waiting_menu (GtkWidget *button)
{
  return g_object_ref (g_object_get_data (G_OBJECT (button), WAITING_KEY));
}

static void
make_popover (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, g_object_get_data (G_OBJECT (button), WAITING_KEY));
}

static void
set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  g_object_set_data_full (G_OBJECT (button), WAITING_KEY, g_object_ref (menu), g_object_unref);
  gtk_menu_button_set_create_popup_func (button, make_popover, NULL, NULL);
  gw_widget_offer_menu (GTK_WIDGET (button), dup_waiting_menu);
}

void
gw_widget_class_bind_menus (GtkWidgetClass *widget_class, const GwTemplateMenu *menus)
{
  for (; menus->button != NULL; menus++)
    {
      gtk_widget_class_bind_template_child_full (widget_class, menus->button, FALSE, 0);
      gtk_widget_class_bind_template_child_full (widget_class, menus->menu, FALSE, 0);
    }
}

void
gw_widget_init_menus (GtkWidget *widget, const GwTemplateMenu *menus)
{
  GType type = G_OBJECT_TYPE (widget);

  for (; menus->button != NULL; menus++)
    set_menu (GTK_MENU_BUTTON (gtk_widget_get_template_child (widget, type, menus->button)),
              G_MENU_MODEL (gtk_widget_get_template_child (widget, type, menus->menu)));
}
