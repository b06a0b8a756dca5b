/* The level page's line in the bottom bar. */

#pragma once

#include "gw-level-canvas.h"

G_BEGIN_DECLS

/* The cell, tile and cost under the pointer, or else how to use the tool. NULL without a level. */
char *gw_level_make_status (GwLevelSession *session, GwLevelCanvas *canvas);

G_END_DECLS
