/* The window of one project. */

#pragma once

#include <adwaita.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_FINAL_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

/* An empty one, which welcomes the designer. */
GwWindow *gw_window_new (GtkApplication *application);
/* Gives an empty window its project. Takes over the context. */
void gw_window_set_context (GwWindow *self, GwContext *context);
/* NULL while it is empty. */
GwContext *gw_window_get_context (GwWindow *self);

/* Shows a file of its project; for a folder, the first level. */
void gw_window_open (GwWindow *self, const char *path);
void gw_window_show_error (GwWindow *self, const char *heading, const GError *error);

G_END_DECLS
