/* Offers the names that a script can use, and the words that it already holds, as one types. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_COMPLETION (gw_script_completion_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptCompletion, gw_script_completion, GW, SCRIPT_COMPLETION, GObject)

/* `names` are GwScriptNames; the array may be refilled at any time. In quotes it offers the
 * workspace's events and objects. */
GtkSourceCompletionProvider *gw_script_completion_new (GwWorkspace *workspace, GPtrArray *names);

G_END_DECLS
