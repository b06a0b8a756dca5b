/* A canvas with its scrollbars and its minimap, which lie over it so that it never moves. */

#pragma once

#include "gw-level-canvas.h"

G_BEGIN_DECLS

/* Adds the action "show-minimap". */
GtkWidget *
gw_level_navigator_new (GwLevelSession *session, GwLevelCanvas *canvas, GActionMap *actions);

G_END_DECLS
