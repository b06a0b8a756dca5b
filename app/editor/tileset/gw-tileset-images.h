/* Choosing a tileset's image files, and saying what is wrong with them. */

#pragma once

#include "gw-tileset-model.h"

G_BEGIN_DECLS

GtkFileFilter *gw_image_filter_new (void);

/* These open a file chooser over `parent`. */
void gw_tileset_choose_new_images (GwTilesetModel *model, GtkWidget *parent);
/* Other missing images are looked for beside the one chosen. */
void gw_tileset_choose_replacement (GwTilesetModel *model, GtkWidget *parent, GwNode *image);

/* A bar that shows while an image is missing or no longer fits its tiles, and offers to mend that.
 */
GtkWidget *gw_tileset_notice_new (GwTilesetModel *model, GtkOrientation orientation);

G_END_DECLS
