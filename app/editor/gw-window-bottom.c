/* The tabs of the bottom panel. */

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"

static void
add_timeline (GwWindow *self)
{
  GwBottomTab tab = { "timeline", _ ("Timeline"), adw_bin_new () };

  gw_bottom_panel_add (self->bottom_panel, &tab);
}

void
gw_window_init_bottom (GwWindow *self)
{
  g_autoptr (GPropertyAction) toggle =
      g_property_action_new ("bottom-panel", self->bottom_panel, "visible");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (toggle));
  add_timeline (self);
}
