/* For the status bar: appears once a behaviour has failed in the last run, and opens the log. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

GtkWidget *gw_failures_button_new (GwWorkspace *workspace);

G_END_DECLS
