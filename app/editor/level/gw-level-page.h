/* The tab that edits a level. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_LEVEL_PAGE (gw_level_page_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelPage, gw_level_page, GW, LEVEL_PAGE, GwPage)

GwPage *gw_level_page_new (GwWorkspace *workspace, GwDocument *document);
/* Puts a panel after the canvas, which makes room for it. */
void gw_level_page_add_beside (GwLevelPage *self, GtkWidget *panel);
/* Where Play From Here would start. FALSE if the map cannot be shown. */
gboolean gw_level_page_get_aim (GwLevelPage *self, GwPoint *cells);

/* The layer, the tileset and the part of the map in view, as a group of keys. Recall them only into
 * a page that is new; what is absent or no longer fits is passed over. */
void gw_level_page_store_view (GwLevelPage *self, GKeyFile *state, const char *group);
void gw_level_page_recall_view (GwLevelPage *self, GKeyFile *state, const char *group);

G_END_DECLS
