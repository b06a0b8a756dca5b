/* The window's actions that list commands and keys. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

void gw_window_init_commands (GwWindow *window);

/* For tests; NULL for any other name. Each line has fields parted by tabs:
 *
 *   commands      action, place and title, keys: all that the command list would offer
 *   bound-keys    action, keys: of the window, and of every widget in it
 *   listed-keys   actions, keys, title: the lines of the shortcuts window */
char *gw_window_query_commands (GwWindow *window, const char *name);

G_END_DECLS
