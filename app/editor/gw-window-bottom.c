/* The tabs of the bottom panel. */

#include "editor/examples/gw-examples-commands.h"
#include "editor/gw-window-private.h"
#include "editor/playback/gw-playback-commands.h"
#include "editor/population/gw-population-tab.h"
#include "editor/scenario/gw-scenario-commands.h"
#include "editor/why/gw-window-why.h"
#include "kit/gw-first-frame.h"

static void
add_tabs (gpointer window)
{
  GwWindow *self = window;

  gw_window_init_rewind (self);
  gw_window_init_playback (self);
  gw_window_init_why (self);
  gw_window_init_scenarios (self);
  gw_window_init_examples (self);
  gw_population_tab_add (self->bottom_panel, self->workspace, self->seeker);
}

void
gw_window_init_bottom (GwWindow *self)
{
  g_autoptr (GPropertyAction) toggle =
      g_property_action_new ("bottom-panel", self->bottom_panel, "visible");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (toggle));
  gw_workspace_after_frame (self->workspace, add_tabs, self);
}
