/* All that a script can use. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Fills `names` afresh with GwScriptNames, in the order of their kinds. */
void gw_script_list_names (const GwScope *scope, GPtrArray *names);

G_END_DECLS
