/* Recording examples by playing: the window's commands, and their tab. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

void gw_window_init_examples (GwWindow *window);

G_END_DECLS
