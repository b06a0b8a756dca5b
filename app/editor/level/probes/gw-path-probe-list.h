/* The table of a level's probes, below the canvas. It shows while "list-probes" is on. */

#pragma once

#include <adwaita.h>

#include "editor/level/gw-level-canvas.h"

G_BEGIN_DECLS

#define GW_TYPE_PATH_PROBE_LIST (gw_path_probe_list_get_type ())
G_DECLARE_FINAL_TYPE (GwPathProbeList, gw_path_probe_list, GW, PATH_PROBE_LIST, AdwBin)

GtkWidget *gw_path_probe_list_new (GwLevelSession *session, GwLevelCanvas *canvas);
/* Selects the probe that `node` is part of, and brings it into sight. FALSE if there is none. */
gboolean gw_path_probe_list_reveal (GwPathProbeList *self, const GwNode *node);

G_END_DECLS
