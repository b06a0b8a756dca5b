/* What a script is doing in the preview. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* The watched agent if it runs the script, or else the first that does, or NULL. */
GwAgent *gw_script_find_agent (GwWorkspace *workspace, GwDocument *document);
/* Lights the lines of that agent's actions under way, for as long as the view lives. */
void gw_script_light_activity (GtkSourceView *view, GwWorkspace *workspace, GwDocument *document);
/* For tests: their numbers, each followed by a space. */
char *gw_script_list_lit_lines (GtkSourceView *view);

G_END_DECLS
