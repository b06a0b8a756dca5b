/* What a designer calls a part of a behaviour. It may be used on any thread. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* The node or edge that is or holds `element`, as in: State “Rest”. NULL if there is none. */
char *gw_node_get_display_name (const GwNode *element);

G_END_DECLS
