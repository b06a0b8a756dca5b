/* Lets a new window show its level first, and make the panels round it just after. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef void (*GwLaterFunc) (gpointer object);

/* From now until the window, if it is not yet shown, has drawn a frame or is given input. */
void gw_workspace_await_frame (GwWorkspace *workspace, GtkWindow *window);
/* Calls `func` then, unless the object has gone; or at once, if nothing is awaited. */
void gw_workspace_after_frame (GwWorkspace *workspace, GwLaterFunc func, gpointer object);
/* For whoever needs the whole window now. */
void gw_workspace_stop_waiting (GwWorkspace *workspace);

/* Reads the icon theme on another thread, while the caller makes widgets. */
void gw_read_icon_theme_ahead (void);

G_END_DECLS
