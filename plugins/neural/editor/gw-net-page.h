/* The page of a neural network. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_NET_PAGE (gw_net_page_get_type ())
G_DECLARE_FINAL_TYPE (GwNetPage, gw_net_page, GW, NET_PAGE, GwPage)

GwPage *gw_net_page_new (GwWorkspace *workspace, GwDocument *document);
/* Views take turns to fill the page: "network" and "training". */
void gw_net_page_show_view (GwNetPage *self, const char *name);

G_END_DECLS
