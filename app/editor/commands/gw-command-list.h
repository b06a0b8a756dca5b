/* A popover that finds a command or a file of the project from a few letters, and runs or opens it.
 */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

#define GW_TYPE_COMMAND_LIST (gw_command_list_get_type ())
G_DECLARE_FINAL_TYPE (GwCommandList, gw_command_list, GW, COMMAND_LIST, GtkPopover)

/* It goes when it closes. */
void gw_show_command_list (GwWindow *window);

G_END_DECLS
