/* Offers the names that a script can use, and the words that it already holds, as one types. */

#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_COMPLETION (gw_script_completion_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptCompletion, gw_script_completion, GW, SCRIPT_COMPLETION, GObject)

/* `names` are GwScriptNames; the array may be refilled at any time. */
GtkSourceCompletionProvider *gw_script_completion_new (GPtrArray *names);

G_END_DECLS
