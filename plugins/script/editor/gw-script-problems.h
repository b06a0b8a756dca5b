/* Marks a script's problems, and the faults of the preview, in its view. The widget itself is the
 * strip that spells one out: that of the cursor's line, or else the gravest. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_PROBLEMS (gw_script_problems_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptProblems, gw_script_problems, GW, SCRIPT_PROBLEMS, AdwBin)

void gw_script_problems_watch (GwScriptProblems *self,
                               GwWorkspace *workspace,
                               GwDocument *document,
                               GtkSourceView *view);
/* For tests: "LINE KIND UNDERLINED TEXT", a line for each. */
char *gw_script_problems_describe (GwScriptProblems *self);

G_END_DECLS
