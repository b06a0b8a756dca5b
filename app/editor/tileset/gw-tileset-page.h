/* The tab that edits a tileset: a .tsx, or one that is embedded in a map. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_TILESET_PAGE (gw_tileset_page_get_type ())
G_DECLARE_FINAL_TYPE (GwTilesetPage, gw_tileset_page, GW, TILESET_PAGE, GwPage)

/* `node` is the <tileset> that holds the tiles. */
GwPage *gw_tileset_page_new (GwWorkspace *workspace, GwNode *node);
GwNode *gw_tileset_page_get_node (GwTilesetPage *self);

G_END_DECLS
