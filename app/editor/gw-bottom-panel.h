/* The tabs across the foot of the window, below the pages.
 *
 * It is the end child of a GtkPaned, and closed while it is not visible. It keeps its height for
 * when it opens again. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define GW_TYPE_BOTTOM_PANEL (gw_bottom_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwBottomPanel, gw_bottom_panel, GW, BOTTOM_PANEL, AdwBin)

typedef struct
{
  const char *name; /* static. Its button is the widget "NAME-tab" */
  const char *title;
  GtkWidget *content;
  GtkWidget *toolbar; /* shown in the row of the tabs' buttons; or NULL */
  /* As a GwPage's, for tests, while the tab is in view; or NULL. */
  GtkWidget *(*locate) (GtkWidget *content, const char *target, graphene_rect_t *bounds);
  char *(*query) (GtkWidget *content, const char *name);
} GwBottomTab;

void gw_bottom_panel_add (GwBottomPanel *self, const GwBottomTab *tab);
/* To count what is in a tab: "Log (3)". */
void gw_bottom_panel_set_title (GwBottomPanel *self, const char *name, const char *title);
/* Opens it on that tab. The focus stays where it is. */
void gw_bottom_panel_show (GwBottomPanel *self, const char *name);
/* The same, unless the designer has opened it, closed it or chosen a tab: then it stays so. */
void gw_bottom_panel_introduce (GwBottomPanel *self, const char *name);
/* Closes it, if it is open only because it was introduced. */
void gw_bottom_panel_withdraw (GwBottomPanel *self);
/* The tab in view, or NULL while it is closed. */
const GwBottomTab *gw_bottom_panel_get_shown (GwBottomPanel *self);

G_END_DECLS
