/* The panel of a script's variables: their first values and, during play, the watched agent's. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_WATCH (gw_script_watch_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptWatch, gw_script_watch, GW, SCRIPT_WATCH, AdwBin)

GtkWidget *gw_script_watch_new (GwWorkspace *workspace, GwDocument *document);
/* Where the first values come from. It is kept, not copied, until another or NULL is set. */
void gw_script_watch_set_scope (GwScriptWatch *self, const GwScope *scope);

G_END_DECLS
