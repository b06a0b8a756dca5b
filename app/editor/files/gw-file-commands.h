/* Renaming, moving, copying and discarding the project's files. */

#pragma once

#include "editor/gw-window-private.h"

G_BEGIN_DECLS

/* Adds the actions, and gives the project list their menu and keys. Call it once there is a list.
 */
void gw_window_init_file_commands (GwWindow *self);
/* The second half of that. */
void gw_window_init_file_menu (GwWindow *self);

G_END_DECLS
