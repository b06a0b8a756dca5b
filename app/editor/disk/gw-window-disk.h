/* What a window does about the work of other programs: changed files, and merged ones. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

/* Once it has a project. */
void gw_window_init_disk (GwWindow *self);
/* The GwDocuments in tabs that have no unsaved changes, but are all that is left of their files. */
GPtrArray *gw_window_list_last_copies (GwWindow *self);

G_END_DECLS
