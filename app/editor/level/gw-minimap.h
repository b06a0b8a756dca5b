/* The whole level in small, with a frame round what a canvas shows. A click or a drag pans that. */

#pragma once

#include "gw-level-canvas.h"

G_BEGIN_DECLS

#define GW_TYPE_MINIMAP (gw_minimap_get_type ())
G_DECLARE_FINAL_TYPE (GwMinimap, gw_minimap, GW, MINIMAP, GtkWidget)

/* It starts hidden. */
GtkWidget *gw_minimap_new (GwLevelSession *session, GwLevelCanvas *canvas);

G_END_DECLS
