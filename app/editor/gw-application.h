/* The editor's process: a window for each project. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

#define GW_TYPE_APPLICATION (gw_application_get_type ())
G_DECLARE_FINAL_TYPE (GwApplication, gw_application, GW, APPLICATION, AdwApplication)

GwApplication *gw_application_new (void);
/* Opens a file or a folder in the window of its project, or else in an empty or a new one.
 * Returns that window, or NULL after saying why it cannot. */
GwWindow *gw_application_open_path (GwApplication *self, const char *path);

G_END_DECLS
