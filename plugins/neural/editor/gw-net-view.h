/* The diagram of a network, in which its parts are picked. Its keys and its menu use the "net"
 * actions of the page. */

#pragma once

#include "gw-net-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_NET_VIEW (gw_net_view_get_type ())
G_DECLARE_FINAL_TYPE (GwNetView, gw_net_view, GW, NET_VIEW, GtkWidget)

/* It belongs in a viewport that scrolls sideways. */
GtkWidget *gw_net_view_new (GwNetTrial *trial);
/* For tests: "heading:COLUMN", "unit:COLUMN,UNIT", "count:COLUMN", "more:COLUMN", "fewer:COLUMN".
 */
gboolean gw_net_view_locate (GwNetView *self, const char *name, graphene_rect_t *bounds);

double gw_net_view_get_drawn_width (GwNetView *self);

G_END_DECLS
