/* The question that makes a new tileset, with a preview of how its image is cut. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* The document is open, and not saved yet. */
typedef void (*GwTilesetMadeFunc) (GtkWidget *parent, GwDocument *document);

/* For a NULL `image_path` it makes an empty collection. The file will be in `folder`. */
void gw_ask_for_new_tileset (GtkWidget *parent,
                             GwWorkspace *workspace,
                             const char *folder,
                             const char *image_path,
                             GwCell tile_size,
                             GwTilesetMadeFunc func);

G_END_DECLS
