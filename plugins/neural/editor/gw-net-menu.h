/* The context menu of a network's diagram. */

#pragma once

#include "gw-net-trial.h"

G_BEGIN_DECLS

/* For what is selected, in a popover of `widget`. */
GMenuModel *gw_net_menu_new (GwNetTrial *trial, GtkWidget *widget);
/* The kinds of output that can be added. */
GMenuModel *gw_net_output_menu_new (void);

G_END_DECLS
