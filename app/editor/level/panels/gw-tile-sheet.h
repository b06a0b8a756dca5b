/* The tiles of one tileset, laid out as on its image. A click, a drag or the arrow keys make the
 * session's stamp from them, and emit "chosen". */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_TILE_SHEET (gw_tile_sheet_get_type ())
G_DECLARE_FINAL_TYPE (GwTileSheet, gw_tile_sheet, GW, TILE_SHEET, GtkWidget)

/* After a click, `canvas` has the focus, so that the next keys go to the level. */
GwTileSheet *gw_tile_sheet_new (GwLevelSession *session, GtkWidget *canvas);

/* By its place in the level's list, which need not have that many. */
void gw_tile_sheet_show (GwTileSheet *self, guint tileset);
/* Scrolls to a tile, and gives its bounds. FALSE if the tileset has no such tile. */
gboolean gw_tile_sheet_scroll_to (GwTileSheet *self, guint id, graphene_rect_t *bounds);

G_END_DECLS
