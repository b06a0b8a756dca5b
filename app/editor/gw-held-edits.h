/* A button for the bottom bar that says which edit a run has held back, and leads to the cause. */

#pragma once

#include <gtk/gtk.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

GtkWidget *gw_held_edits_button_new (GwWorkspace *workspace);

G_END_DECLS
