/* Values to try: a slider for each input, and a list for those that tell the texts of one apart. */

#pragma once

#include "gw-net-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_NET_SLIDERS (gw_net_sliders_get_type ())
G_DECLARE_FINAL_TYPE (GwNetSliders, gw_net_sliders, GW, NET_SLIDERS, AdwBin)

GtkWidget *gw_net_sliders_new (GwNetTrial *trial);

G_END_DECLS
