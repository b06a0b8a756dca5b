/* What a page tells the window of its commands and keys.
 *
 * The window's command list finds buttons and the menus of menu buttons by itself. It leaves out
 * those in the rows of lists and forms, which mean nothing apart from their row. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A line of the shortcuts window. With only a title, it is a heading. */
typedef struct
{
  const char *title; /* N_() */
  /* As GTK writes accelerators, parted by spaces. NULL for those of the window's action. */
  const char *keys;
  /* What the keys are bound to, parted by spaces; NULL if a widget reads them itself. A line with
   * one key and one action also names that command in the list, if no menu or button does. */
  const char *actions;
  gboolean by_menu_only; /* the action is always enabled, and its menu knows when it applies */
} GwShortcut;

typedef struct
{
  const char *title;           /* N_() */
  const GwShortcut *shortcuts; /* a heading first, and up to a zeroed one */
} GwShortcutSection;

/* The context menu that the widget would show now, which the caller frees; or NULL. */
typedef GMenuModel *(*GwMenuFunc) (GtkWidget *widget);

/* For a menu that is made only as it opens. A menu button's own is then passed over. */
void gw_widget_offer_menu (GtkWidget *widget, GwMenuFunc func);
/* Keeps the widget, and all in it, out of the command list. */
void gw_widget_withhold_commands (GtkWidget *widget);

/* The ids of a menu button and its menu in a template. Joined like this, in place of "menu-model",
 * the popover is made only when it first opens, since that is slow. Lists end with a zeroed one. */
typedef struct
{
  const char *button;
  const char *menu;
} GwTemplateMenu;

void gw_widget_class_bind_menus (GtkWidgetClass *widget_class, const GwTemplateMenu *menus);
/* After gtk_widget_init_template(). */
void gw_widget_init_menus (GtkWidget *widget, const GwTemplateMenu *menus);

gboolean gw_widget_withholds_commands (GtkWidget *widget);
/* What it offers, or else a menu button's or a text view's own menu; or NULL. */
GMenuModel *gw_widget_dup_menu (GtkWidget *widget);

G_END_DECLS
