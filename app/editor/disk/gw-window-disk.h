/* What a window does about the work of other programs: changed files, and merged ones. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

/* Once it has a project. */
void gw_window_init_disk (GwWindow *self);

G_END_DECLS
