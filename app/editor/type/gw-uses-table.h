/* The table of a type's uses in all the project's levels. It searches on a thread, and again after
 * each change while it is in view. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_USES_TABLE (gw_uses_table_get_type ())
G_DECLARE_FINAL_TYPE (GwUsesTable, gw_uses_table, GW, USES_TABLE, AdwBin)

GwUsesTable *gw_uses_table_new (GwWorkspace *workspace, GwDocument *type);
/* For tests: a line for each row, in the order shown, with | between the cells. */
char *gw_uses_table_describe (GwUsesTable *self);

G_END_DECLS
