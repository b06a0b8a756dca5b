/* The parts of the window that outlast a project, or come before one. */

#pragma once

#include "editor/gw-window-private.h"

G_BEGIN_DECLS

/* gw-window-welcome.c: the welcome page and the examples */
void gw_window_init_welcome (GwWindow *self);

/* gw-window-memory.c */
/* Gives it the last window's size, and remembers its own. */
void gw_window_recall_size (GwWindow *self);
/* Reopens its project's tabs, and remembers the project and them from now on. */
void gw_window_recall_project (GwWindow *self);
/* Gives a new tab the view that its file last had. */
void gw_window_recall_view (GwWindow *self, GwPage *page);

/* gw-window-drops.c */
void gw_window_init_drops (GwWindow *self);

G_END_DECLS
