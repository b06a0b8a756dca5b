/* A table's columns, typed for a learner. */

#pragma once

#include <gridwit/dataset.h>

#include "table/gw-table.h"

G_BEGIN_DECLS

/* A column holds numbers if all its cells that are not missing do, and otherwise categories, in
 * the order met; those that differ only in letter case or a full stop are one. Rows keep their
 * indices; columns with no heading are left out. It is an error if there are no rows, if two
 * columns have one heading, or if a column of numbers has a stray word in it. Any thread may call
 * it. */
GwDataset *gw_table_to_dataset (const GwTable *table, GError **error);

G_END_DECLS
