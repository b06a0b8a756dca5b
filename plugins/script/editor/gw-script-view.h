/* A source view whose menu undoes and redoes in the project's history, not in the buffer's. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_VIEW (gw_script_view_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptView, gw_script_view, GW, SCRIPT_VIEW, GtkSourceView)

/* Call it once the view has its buffer. */
void gw_script_view_follow_history (GwScriptView *self, GwWorkspace *workspace);

G_END_DECLS
