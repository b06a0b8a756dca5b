/* What a workspace keeps for asking why: the journal and the explainer of the last run, and the
 * breakpoints, which outlast runs.
 *
 * Signals:
 *   journal-changed ()      there is another journal, or none
 *   breakpoints-changed ()
 */

#pragma once

#include "kit/gw-workspace.h"
#include "play/gw-breakpoints.h"
#include "play/gw-explainer.h"
#include "play/gw-journal.h"

G_BEGIN_DECLS

#define GW_TYPE_DEBUGGER (gw_debugger_get_type ())
G_DECLARE_FINAL_TYPE (GwDebugger, gw_debugger, GW, DEBUGGER, GObject)

/* The workspace owns it. It knows of the runs that start after the first call. */
GwDebugger *gw_workspace_get_debugger (GwWorkspace *workspace);

/* These two last after Stop, and are NULL before the first run. */
GwJournal *gw_debugger_get_journal (GwDebugger *self);
GwExplainer *gw_debugger_get_explainer (GwDebugger *self);

/* Change them only through the calls below. */
const GwBreakpoints *gw_debugger_get_breakpoints (GwDebugger *self);
guint gw_debugger_add_breakpoint (GwDebugger *self, const GwBreakpoint *breakpoint);
void gw_debugger_change_breakpoint (GwDebugger *self, const GwBreakpoint *breakpoint);
void gw_debugger_remove_breakpoint (GwDebugger *self, guint id);
/* Removes the node's breakpoint of that kind, or adds one for any agent. */
void gw_debugger_toggle_breakpoint (GwDebugger *self, GwBreakKind kind, GwNode *node);

/* The label of the agent that is watched, or will be at the next Play; or NULL. */
char *gw_debugger_name_watched (GwDebugger *self);
/* Keeps a breakpoint to that agent, in later runs too, or else frees it for any. */
void gw_debugger_limit_breakpoint (GwDebugger *self, guint id, gboolean to_watched);
/* The label of the agent that it is kept to, or NULL. */
const char *gw_debugger_get_limit (GwDebugger *self, guint id);

G_END_DECLS
