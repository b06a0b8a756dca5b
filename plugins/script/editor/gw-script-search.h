/* The bar that finds and replaces text. */

#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_SEARCH (gw_script_search_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptSearch, gw_script_search, GW, SCRIPT_SEARCH, AdwBin)

void gw_script_search_set_view (GwScriptSearch *self, GtkSourceView *view);
/* Opens it on the selected text, if there is any. */
void gw_script_search_start (GwScriptSearch *self, gboolean with_replace);
/* Selects the next or the previous match, going round the end. */
void gw_script_search_move (GwScriptSearch *self, gboolean forwards);
/* FALSE if it was not open. */
gboolean gw_script_search_stop (GwScriptSearch *self);

G_END_DECLS
