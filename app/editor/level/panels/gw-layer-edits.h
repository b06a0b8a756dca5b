/* What a designer does to layers. Each is one undo step. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

/* Above the present layer, which it then becomes. */
void gw_level_session_add_layer (GwLevelSession *self, GwLayerKind kind);
void gw_level_session_rename_layer (GwLevelSession *self, GwNode *layer, const char *name);
void gw_level_session_toggle_hidden (GwLevelSession *self, GwNode *layer);
void gw_level_session_toggle_locked (GwLevelSession *self, GwNode *layer);
/* Past its neighbour, if it has one. */
void gw_level_session_shift_layer (GwLevelSession *self, const GwLayer *layer, gboolean up);

typedef enum
{
  GW_DROP_ABOVE,
  GW_DROP_BELOW,
  GW_DROP_INSIDE, /* on top of what a group holds */
} GwLayerDrop;

void
gw_level_session_move_layer (GwLevelSession *self, GwNode *layer, GwNode *target, GwLayerDrop drop);
/* Puts it in a new group. */
void gw_level_session_group_layer (GwLevelSession *self, const GwLayer *layer);
/* Dissolves a group, or takes another layer out of its group. */
void gw_level_session_ungroup_layer (GwLevelSession *self, const GwLayer *layer);
void gw_level_session_duplicate_layer (GwLevelSession *self, const GwLayer *layer);
/* Calls in a row for one layer make one step. */
void gw_level_session_fade_layer (GwLevelSession *self, GwNode *layer, double opacity);
void gw_level_session_delete_layer (GwLevelSession *self, GwNode *layer);

/* The layer's own switches, whatever those of its groups. */
gboolean gw_layer_is_hidden (const GwNode *layer);
gboolean gw_layer_is_locked (const GwNode *layer);
/* The next layer above or below it in the same group, or NULL. */
GwNode *gw_layer_get_neighbour (const GwLevel *level, const GwLayer *layer, gboolean up);

G_END_DECLS
