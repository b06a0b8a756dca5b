/* The palette: the level's tilesets, one at a time. It emits "chosen" when the designer has made
 * the stamp from its tiles. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_TILES_PANEL (gw_tiles_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwTilesPanel, gw_tiles_panel, GW, TILES_PANEL, AdwBin)

/* Adds its commands to `actions`, which it expects to find under the prefix "level". A click on a
 * tile gives the focus to `canvas`. */
GtkWidget *gw_tiles_panel_new (GwLevelSession *session, GActionMap *actions, GtkWidget *canvas);
/* Of the tileset that is shown, or 0. One that no tileset starts with changes nothing. */
guint32 gw_tiles_panel_get_first_gid (GwTilesPanel *self);
void gw_tiles_panel_show_first_gid (GwTilesPanel *self, guint32 first_gid);
/* As a page's locate(), for a tile of the tileset shown. */
GtkWidget *gw_tiles_panel_locate (GwTilesPanel *self, guint id, graphene_rect_t *bounds);

G_END_DECLS
