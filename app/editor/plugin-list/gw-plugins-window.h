/* The Plugins page: what is loaded, why anything was refused, and where plugins are looked for. */

#pragma once

#include <adwaita.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_TYPE_PLUGINS_WINDOW (gw_plugins_window_get_type ())
G_DECLARE_FINAL_TYPE (GwPluginsWindow, gw_plugins_window, GW, PLUGINS_WINDOW, AdwWindow)

/* Without a project's `context`, it shows what a project would get if it were opened now. */
void gw_show_plugins (GtkWindow *parent, const GwContext *context);

G_END_DECLS
