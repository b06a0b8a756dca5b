/* From a table's page to a network that is ready to be trained on it. */

#pragma once

#include "kit/gw-table-uses.h"

G_BEGIN_DECLS

extern const GwTableUse gw_train_table_use;

/* Whether it names a table, and has no inputs yet. */
gboolean gw_network_awaits_training (GwDocument *network);

G_END_DECLS
