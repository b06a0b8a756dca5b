/* A tab that edits one document. It has the construct-only properties "workspace" and "document",
 * and "status", a line of plain text for the window's bottom bar. It emits panels-changed ()
 * when a panel is set or covered. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* The places round the pages that show the panels of the page last used. */
typedef enum
{
  GW_PANEL_OUTLINE,   /* bottom left: layers */
  GW_PANEL_INSPECTOR, /* top right */
  GW_PANEL_PALETTE,   /* bottom right: tiles, variables */
  GW_N_PANELS,
} GwPanel;

#define GW_TYPE_PAGE (gw_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwPage, gw_page, GW, PAGE, AdwBin)

struct _GwPageClass
{
  AdwBinClass parent_class;

  /* The height that its inspector starts with, above the palette. */
  int inspector_height;

  /* Selects a node of its document, and scrolls to it. */
  void (*reveal) (GwPage *self, GwNode *node);
  /* For tests: where a thing that is no widget is drawn, such as "cell:3,4", in the coordinates of
   * the widget returned. NULL if the page has no such thing. */
  GtkWidget *(*locate) (GwPage *self, const char *name, graphene_rect_t *bounds);
  /* For tests: a fact about what the page shows, such as "path-cost", or NULL. */
  char *(*query) (GwPage *self, const char *name);
};

GwWorkspace *gw_page_get_workspace (GwPage *self);
GwDocument *gw_page_get_document (GwPage *self);
const char *gw_page_get_status (GwPage *self);
void gw_page_set_status (GwPage *self, const char *status);

/* The page keeps its panels; the window shows them outside it, so a panel carries its own heading,
 * and cannot reach the page's actions unless the page inserts them there too. */
void gw_page_set_panel (GwPage *self, GwPanel place, GtkWidget *panel);
GtkWidget *gw_page_get_panel (GwPage *self, GwPanel place);
/* While a place is covered, the window shows its cover there, or nothing if it has none. */
void gw_page_set_cover (GwPage *self, GwPanel place, GtkWidget *cover);
void gw_page_cover_panel (GwPage *self, GwPanel place, gboolean is_covered);
/* A guest has the whole right column, until it is set to NULL. */
void gw_page_set_guest (GwPage *self, GtkWidget *guest);
GtkWidget *gw_page_get_shown_panel (GwPage *self, GwPanel place);

G_END_DECLS
