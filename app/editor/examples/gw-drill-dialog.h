/* Asks what to record, and checks it against the level as it is typed.
 *
 * Signals:
 *   accepted (GwDrill *, const char *table_path, GwNode *object)  after it has been hidden
 */

#pragma once

#include "kit/gw-workspace.h"
#include "play/gw-drill.h"

G_BEGIN_DECLS

#define GW_TYPE_DRILL_DIALOG (gw_drill_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwDrillDialog, gw_drill_dialog, GW, DRILL_DIALOG, AdwWindow)

/* `tables` are the paths to offer. NULL if the level cannot be played, or has no agent. */
GwDrillDialog *gw_drill_dialog_new (GwWorkspace *workspace,
                                    GwDocument *level,
                                    const char *const *tables,
                                    GError **error);
/* Fills it in as it was for an earlier recording in that level. */
void gw_drill_dialog_recall (GwDrillDialog *self, const GwDrill *drill, const char *table_path);

/* What is written on the keyboard for one of the project's keys: "Up, W". */
char *gw_describe_key (GwContext *context, const char *name);

G_END_DECLS
