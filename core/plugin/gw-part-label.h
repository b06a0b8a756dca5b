/* What bands, the log and scenarios call a part of a behaviour. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Its id, or else its title. NULL if it goes by its address. */
const char *gw_described_get_label (const GwDescription *description, const GwNode *node);

G_END_DECLS
