/* What the pages and panels of one window share: the project, the selection, the problems and
 * the preview. They meet only here.
 *
 * Signals:
 *   edited (const GwChange *)    after each operation: only note what is stale
 *   refreshed ()                 once after edits, before the next frame; during a gesture too
 *   problems-changed ()
 *   selection-changed ()
 *   preview-changed ()           it started, paused or stopped, or another agent is watched
 *   ticked ()                    the world has moved on, at most once a frame, or taken input
 *   message (const char *)       something to tell the designer, as plain text
 *   reveal (GwNode *, gboolean)  show that node's page; beside the present one if TRUE
 */

#pragma once

#include <adwaita.h>
#include <gridwit/plugin.h>

#include "document/gw-undo.h"
#include "kit/gw-preview.h"
#include "kit/gw-surveyor.h"
#include "project/gw-rename.h"

G_BEGIN_DECLS

#define GW_TYPE_WORKSPACE (gw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GwWorkspace, gw_workspace, GW, WORKSPACE, GObject)

/* Takes over the context, whose project is open. */
GwWorkspace *gw_workspace_new (GwContext *context);
GwContext *gw_workspace_get_context (GwWorkspace *self);
GwHistory *gw_workspace_get_history (GwWorkspace *self);

/* The node last picked on any page, or NULL; a removed node stops being selected. */
GwNode *gw_workspace_get_selected (GwWorkspace *self);
void gw_workspace_select (GwWorkspace *self, GwNode *node);

/* The whole project's. Those of the files given to gw_workspace_check_file() are found again
 * shortly after each step, and the surveyor finds the rest. */
const GwProblems *gw_workspace_get_problems (GwWorkspace *self);
void gw_workspace_check_file (GwWorkspace *self, const char *path);
void gw_workspace_stop_checking_file (GwWorkspace *self, const char *path);
/* After files have changed on disk. */
void gw_workspace_check_again (GwWorkspace *self);
/* Checks those files now, if that is due. */
void gw_workspace_update_problems (GwWorkspace *self);
GwSurveyor *gw_workspace_get_surveyor (GwWorkspace *self);
/* Takes it, and lists its remains as problems, in place of an earlier one's. */
void gw_workspace_keep_renaming (GwWorkspace *self, GwRenaming *renaming);

GwPreview *gw_workspace_get_preview (GwWorkspace *self);
/* The preview's world, or NULL while it is stopped. */
GwWorld *gw_workspace_get_world (GwWorkspace *self);
/* The agent whose behaviour is lit: that of gw_preview_get_watched(), or NULL. Valid until the
 * next tick. */
GwAgent *gw_workspace_get_watched_agent (GwWorkspace *self);
/* Watches an <object> now, and at the next Play. */
void gw_workspace_watch (GwWorkspace *self, GwNode *object);
GwNode *gw_workspace_get_last_watched (GwWorkspace *self);

void gw_workspace_tell (GwWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gw_workspace_reveal (GwWorkspace *self, GwNode *node, gboolean beside);

G_END_DECLS
