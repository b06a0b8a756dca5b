/* The timeline's buttons, and a line that says what Play will do. */

#pragma once

#include "gw-timeline-view.h"

G_BEGIN_DECLS

#define GW_TYPE_TIMELINE_TOOLBAR (gw_timeline_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (GwTimelineToolbar, gw_timeline_toolbar, GW, TIMELINE_TOOLBAR, AdwBin)

GtkWidget *gw_timeline_toolbar_new (GwWorkspace *workspace, GwTimelineView *view);

G_END_DECLS
