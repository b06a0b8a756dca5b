/* Shows the shortcut sheet a section at a time, or what a search finds in all of it. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

#define GW_TYPE_SHORTCUTS_WINDOW (gw_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (GwShortcutsWindow, gw_shortcuts_window, GW, SHORTCUTS_WINDOW, AdwWindow)

void gw_show_shortcuts (GwWindow *parent);

G_END_DECLS
