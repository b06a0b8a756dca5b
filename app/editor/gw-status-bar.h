/* The window's bottom bar: the preview's time and watched agent, the problems, and a page's status.
 * It emits problem-chosen (GwNode *, const char *attribute) when a row that has a node is picked,
 * and can-repair () to ask whether to offer win.repair. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_STATUS_BAR (gw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwStatusBar, gw_status_bar, GW, STATUS_BAR, AdwBin)

GwStatusBar *gw_status_bar_new (GwWorkspace *workspace);
void gw_status_bar_set_status (GwStatusBar *self, const char *status);
/* Whether a level is open. */
void gw_status_bar_set_playable (GwStatusBar *self, gboolean playable);
void gw_status_bar_show_problems (GwStatusBar *self);
void gw_status_bar_toggle_problems (GwStatusBar *self);

G_END_DECLS
