/* The window's part in asking why: the Log and Breakpoints tabs, and their commands. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

void gw_window_init_why (GwWindow *self);

G_END_DECLS
