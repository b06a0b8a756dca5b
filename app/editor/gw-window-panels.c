/* The panels and the status round the page in use. */

#include "editor/gw-notice-page.h"
#include "editor/gw-toolkit-faults.h"
#include "editor/gw-window-private.h"
#include "editor/scenario/gw-scenario-page.h"
#include "kit/gw-dialogs.h"

static void
fill_slot (GwWindow *self, AdwBin *slot, GtkWidget *panel)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* A field stores its text as it loses the focus. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (slot)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);

  adw_bin_set_child (slot, panel);
  if (panel != NULL)
    gw_reconnect_actions (panel);
}

/* Each kind of page keeps the division that the designer last gave it. */
static void
divide_right_column (GwWindow *self, GwPage *page)
{
  GtkPaned *column = GTK_PANED (self->right_column);
  GQuark owner = g_type_qname (G_OBJECT_TYPE (page));
  int height = GPOINTER_TO_INT (g_object_get_qdata (G_OBJECT (column), owner));

  if (owner == self->right_column_owner)
    return;
  if (self->right_column_owner != 0)
    g_object_set_qdata (G_OBJECT (column), self->right_column_owner,
                        GINT_TO_POINTER (gtk_paned_get_position (column)));
  self->right_column_owner = owner;
  gtk_paned_set_position (column, height > 0 ? height : GW_PAGE_GET_CLASS (page)->inspector_height);
}

/* A scenario or a notice has no panels. It leaves those of the page beside it, or going from one to
 * the other would move what is under the pointer. */
static GwPage *
get_panel_owner (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);
  GwPage *current = gw_panes_get_current (self->panes);

  return (GW_IS_SCENARIO_PAGE (current) || GW_IS_NOTICE_PAGE (current)) && pages->len > 1 &&
                 gw_panes_is_shown (self->panes, pages->pdata[1])
             ? pages->pdata[1]
             : current;
}

static void
update_panels (GwWindow *self)
{
  AdwBin *slots[GW_N_PANELS] = { self->outline_slot, self->inspector_slot, self->palette_slot };
  GwPage *page = get_panel_owner (self);

  if (page != NULL)
    divide_right_column (self, page);
  for (int place = 0; place < GW_N_PANELS; place++)
    {
      GtkWidget *panel = page != NULL ? gw_page_get_shown_panel (page, place) : NULL;

      g_signal_group_set_target (self->panel_signals[place], panel);
      if (adw_bin_get_child (slots[place]) != panel)
        fill_slot (self, slots[place], panel);
      gtk_widget_set_visible (GTK_WIDGET (slots[place]),
                              panel != NULL && gtk_widget_get_visible (panel));
    }
  gtk_widget_set_visible (self->right_column,
                          gtk_widget_get_visible (GTK_WIDGET (self->inspector_slot)) ||
                              gtk_widget_get_visible (GTK_WIDGET (self->palette_slot)));
}

static void
update_status (GwWindow *self)
{
  GwPage *page = gw_panes_get_current (self->panes);

  gw_status_bar_set_status (self->status_bar, page != NULL ? gw_page_get_status (page) : NULL);
}

void
gw_window_show_panels (GwWindow *self)
{
  g_signal_group_set_target (self->page_signals, get_panel_owner (self));
  update_panels (self);
  update_status (self);
}

void
gw_window_init_panels (GwWindow *self)
{
  gw_paned_release_hidden_divider (GTK_PANED (self->left_column));
  gw_paned_release_hidden_divider (GTK_PANED (self->right_column));
  gw_paned_release_hidden_divider (GTK_PANED (gtk_widget_get_parent (self->right_column)));

  self->page_signals = g_signal_group_new (GW_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "panels-changed", G_CALLBACK (update_panels),
                                  self);
  g_signal_group_connect_swapped (self->page_signals, "notify::status", G_CALLBACK (update_status),
                                  self);
  for (int place = 0; place < GW_N_PANELS; place++)
    {
      self->panel_signals[place] = g_signal_group_new (GTK_TYPE_WIDGET);
      g_signal_group_connect_swapped (self->panel_signals[place], "notify::visible",
                                      G_CALLBACK (update_panels), self);
    }
}
