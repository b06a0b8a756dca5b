/* How much a level may hold. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_LEVEL_MAX_LAYERS 10000
#define GW_LEVEL_MAX_OBJECTS 200000
/* Of all its tilesets together. */
#define GW_LEVEL_MAX_TILES 16777216

/* Counts the layers, objects and cells that a map declares, before any is read. */
gboolean gw_level_check_amounts (const GwNode *map, gboolean is_infinite, GError **error);

G_END_DECLS
