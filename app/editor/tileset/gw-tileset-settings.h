/* The form for a tileset's own attributes, image and properties. */

#pragma once

#include "gw-tileset-form.h"

G_BEGIN_DECLS

GwTilesetForm *gw_tileset_settings_new (GwTilesetModel *model);

G_END_DECLS
