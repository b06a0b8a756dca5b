/* Which terrain the terrain brush paints, and the menu of pictures that chooses it. */

#pragma once

#include "editor/level/gw-level-session.h"
#include "level/gw-wang.h"

G_BEGIN_DECLS

/* The GwWangSets of all the level's tilesets that have tiles to paint with. */
GPtrArray *gw_terrain_list_sets (GwLevelSession *session);
/* The chosen one of those. If that is gone, it chooses the first; NULL if there are none. */
const GwWangSet *gw_terrain_find_chosen (GwLevelSession *session, const GPtrArray *sets);
/* Colour 0 erases. */
void gw_terrain_choose (GwLevelSession *session, GwNode *set, guint colour);

GtkWidget *gw_terrain_chooser_new (GwLevelSession *session);

G_END_DECLS
