/* The panel that edits the selected object of a level, or else the chosen tiles. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_LEVEL_INSPECTOR (gw_level_inspector_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelInspector, gw_level_inspector, GW, LEVEL_INSPECTOR, AdwBin)

GtkWidget *gw_level_inspector_new (GwLevelSession *session);

G_END_DECLS
