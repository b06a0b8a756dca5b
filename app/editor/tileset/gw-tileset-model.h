/* One tileset as its views see it: kept up to date with its document and with its images on disk,
 * and with the tiles that the designer has selected.
 *
 * Signals:
 *   changed ()  the tileset, its pictures or the selection
 */

#pragma once

#include "kit/gw-workspace.h"
#include "level/edits/gw-tileset-edit.h"
#include "render/gw-sprites.h"

G_BEGIN_DECLS

#define GW_TYPE_TILESET_MODEL (gw_tileset_model_get_type ())
G_DECLARE_FINAL_TYPE (GwTilesetModel, gw_tileset_model, GW, TILESET_MODEL, GObject)

GwTilesetModel *gw_tileset_model_new (GwWorkspace *workspace);
/* The <tileset> that holds the tiles, or NULL. */
void gw_tileset_model_set_node (GwTilesetModel *self, GwNode *node);

GwWorkspace *gw_tileset_model_get_workspace (GwTilesetModel *self);
GwHistory *gw_tileset_model_get_history (GwTilesetModel *self);
/* NULL while there is no node. Valid until the next refresh. */
GwTileset *gw_tileset_model_get_tileset (GwTilesetModel *self);
/* Catches up with edits, as happens by itself before each frame. */
void gw_tileset_model_refresh (GwTilesetModel *self);
/* Emits "changed", for a view whose own state has changed. */
void gw_tileset_model_notify (GwTilesetModel *self);

/* FALSE if the <image> cannot be used. */
gboolean gw_tileset_model_get_image (GwTilesetModel *self, const GwNode *image, GwSprite *sprite);
/* Draws a tile's own picture, animated or not, as large as fits. Returns where. */
GwBox gw_tileset_model_draw_tile (GwTilesetModel *self, cairo_t *cr, guint id, const GwBox *box);

/* The guint ids, ascending. */
const GArray *gw_tileset_model_get_selection (GwTilesetModel *self);
gboolean gw_tileset_model_is_selected (GwTilesetModel *self, guint id);
/* In any order; ids that no tile has are dropped. */
void gw_tileset_model_select (GwTilesetModel *self, const guint *ids, guint n_ids);

G_END_DECLS
