/* Gives the focus back when a menu closes. GTK leaves it in a menu that closes from one of its
 * submenus, and then no key works. */

#include "editor/gw-window-private.h"

void
gw_window_restore_focus (GwWindow *self, GtkWidget *before)
{
  if (before != NULL && gtk_widget_get_mapped (before) &&
      (GTK_IS_TEXT (before) ? gtk_text_grab_focus_without_selecting (GTK_TEXT (before))
                            : gtk_widget_grab_focus (before)))
    return;

  GwPage *page = gw_panes_get_current (self->panes);

  if (page == NULL || !gtk_widget_grab_focus (GTK_WIDGET (page)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
on_menu_closed (GwWindow *self, GtkWidget *menu)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (focus == NULL || gtk_widget_is_ancestor (focus, menu)))
    gw_window_restore_focus (self, self->focus_outside_menus);
}

static void
on_focus_changed (GwWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus == NULL)
    return;

  GtkWidget *menu = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU);

  if (menu == NULL)
    g_set_weak_pointer (&self->focus_outside_menus, focus);
  else if (g_signal_handler_find (menu, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_menu_closed, NULL) == 0)
    g_signal_connect_object (menu, "closed", G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
}

void
gw_window_init_focus (GwWindow *self)
{
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
}
