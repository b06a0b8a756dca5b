/* A line over the canvas that says which keys some agent of the level in play follows. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_KEY_HINT (gw_key_hint_get_type ())
G_DECLARE_FINAL_TYPE (GwKeyHint, gw_key_hint, GW, KEY_HINT, AdwBin)

GtkWidget *gw_key_hint_new (GwLevelSession *session);

G_END_DECLS
