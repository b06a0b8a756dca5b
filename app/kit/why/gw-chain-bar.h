/* During a run, what the watched agent is doing: a link for its behaviour, for each that this runs,
 * and for the actions under way. The links are named "chain:0" and so on. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_CHAIN_BAR (gw_chain_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwChainBar, gw_chain_bar, GW, CHAIN_BAR, GtkBox)

/* For the page of `document`, whose link stands out. */
GtkWidget *gw_chain_bar_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
