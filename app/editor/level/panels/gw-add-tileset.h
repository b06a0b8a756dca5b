/* The menu that gives a level another tileset: one of the project's, a file, or a new one. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

/* `entry` is the map's <tileset>, which the session's level already has. */
typedef void (*GwTilesetAddedFunc) (GtkWidget *button, const GwNode *entry);

/* Adds its commands to `actions`, which it expects to find under the prefix "level". */
void gw_offer_tilesets (GtkMenuButton *button,
                        GwLevelSession *session,
                        GActionMap *actions,
                        GwTilesetAddedFunc func);

G_END_DECLS
