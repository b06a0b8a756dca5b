/* Under a level: that a game's recording is shown there, and how far it can be trusted. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_PLAYBACK_BANNER (gw_playback_banner_get_type ())
G_DECLARE_FINAL_TYPE (GwPlaybackBanner, gw_playback_banner, GW, PLAYBACK_BANNER, AdwBin)

GtkWidget *gw_playback_banner_new (GwLevelSession *session);

G_END_DECLS
