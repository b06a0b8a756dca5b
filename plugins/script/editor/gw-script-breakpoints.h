/* Breakpoints in the gutter of a script. They keep to their lines as the text is edited. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

void gw_script_show_breakpoints (GtkSourceView *view, GwWorkspace *workspace, GwDocument *document);
/* On that line. */
void gw_script_toggle_breakpoint (GtkSourceView *view, const GtkTextIter *place);
/* For tests: their lines, each followed by a space. */
char *gw_script_list_breakpoints (GtkSourceView *view);

G_END_DECLS
