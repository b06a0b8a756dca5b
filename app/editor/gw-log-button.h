/* Lists what behaviours have logged or failed at in the last run. It is hidden while that is
 * nothing. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_LOG_BUTTON (gw_log_button_get_type ())
G_DECLARE_FINAL_TYPE (GwLogButton, gw_log_button, GW, LOG_BUTTON, AdwBin)

GtkWidget *gw_log_button_new (GwWorkspace *workspace);

/* As "1:02.50". */
char *gw_format_play_time (double seconds);

G_END_DECLS
