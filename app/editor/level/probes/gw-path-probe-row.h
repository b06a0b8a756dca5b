/* A probe's line in their table. */

#pragma once

#include "gw-path-probes.h"

G_BEGIN_DECLS

#define GW_TYPE_PATH_PROBE_ROW (gw_path_probe_row_get_type ())
G_DECLARE_FINAL_TYPE (GwPathProbeRow, gw_path_probe_row, GW, PATH_PROBE_ROW, GtkListBoxRow)

GtkWidget *
gw_path_probe_row_new (GwLevelSession *session, GtkSizeGroup *costs, GtkSizeGroup *lengths);
void gw_path_probe_row_show (GwPathProbeRow *self, const GwPathReading *reading);
/* The <object> of the probe that it shows. */
GwNode *gw_path_probe_row_get_node (GwPathProbeRow *self);

G_END_DECLS
