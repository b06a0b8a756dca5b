/* The variables that the project's libraries declare, as a table to read. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* Fills the grid with their names and first values, and returns how many there are. */
guint gw_shared_variables_list (GtkGrid *grid, GwContext *context);
/* Shows the agent's values in their place or, for NULL, the first values again. */
void gw_shared_variables_watch (GtkGrid *grid, const GwAgent *agent);

G_END_DECLS
