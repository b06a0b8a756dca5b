/* The window's actions that export its project for a game. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

void gw_window_init_export (GwWindow *self);

G_END_DECLS
