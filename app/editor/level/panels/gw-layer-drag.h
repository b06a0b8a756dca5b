/* Dragging a row of the layers list to another place, or into a group. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

typedef GwNode *(*GwRowLayerFunc) (GtkListBoxRow *row);

void
gw_layer_list_allow_dragging (GtkListBox *list, GwLevelSession *session, GwRowLayerFunc get_layer);

G_END_DECLS
