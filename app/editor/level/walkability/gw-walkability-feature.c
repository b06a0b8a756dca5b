/* The level page's commands for walkability. */

#include <glib/gi18n-lib.h>

#include "gw-rules-panel.h"
#include "gw-walk-overlay.h"
#include "gw-walk-view.h"

static void
announce_change (GwLevelSession *session)
{
  g_signal_emit_by_name (session, "changed");
}

static void
edit_rules (GSimpleAction *action, GVariant *parameter, GtkWidget *page)
{
  gw_rules_panel_show (g_object_get_data (G_OBJECT (action), "session"), page);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  GwWalkView *view = gw_walk_view_get (session);
  g_autoptr (GPropertyAction) show = g_property_action_new ("show-costs", view, "show-costs");
  g_autoptr (GPropertyAction) mover = g_property_action_new ("mover", view, "mover");
  g_autoptr (GSimpleAction) edit = g_simple_action_new ("edit-rules", NULL);

  g_object_set_data (G_OBJECT (edit), "session", session);
  g_signal_connect_object (edit, "activate", G_CALLBACK (edit_rules), page, 0);
  g_signal_connect_object (view, "notify::show-costs", G_CALLBACK (announce_change), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "notify::mover", G_CALLBACK (announce_change), session,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (show));
  g_action_map_add_action (actions, G_ACTION (mover));
  g_action_map_add_action (actions, G_ACTION (edit));

  g_menu_append (section, _ ("_Walkability Rules…"), "level.edit-rules");
  g_menu_append (section, _ ("Show Walkability"), "level.show-costs");
  g_menu_append_section (section, NULL, gw_walk_view_get_movers (view));
}

static void
draw (const GwLevelView *view)
{
  GwWalkView *self = gw_walk_view_get (view->session);

  if (!gw_walk_view_get_show_costs (self))
    return;
  if (gw_walk_view_get_grid (self) != NULL)
    gw_walk_overlay_draw (view, gw_walk_view_get_grid (self));
  else
    gw_level_view_draw_label (view, (GwPoint){ view->area.origin.x, view->area.origin.y },
                              _ ("The tiles lie too far apart for a grid"), NULL);
}

static char *
query (GwLevelSession *session, const char *name)
{
  GwCell cell;

  return g_str_equal (name, "cell-causes")
             ? gw_walk_view_explain (gw_walk_view_get (session), &cell)
             : NULL;
}

static const GwLevelShortcut shortcuts[] = {
  { "<Control><Shift>g", "level.show-costs" },
  { "<Control><Shift>k", "level.edit-rules" },
  { NULL },
};

const GwLevelFeature gw_walkability_feature = {
  .shortcuts = shortcuts,
  .attach = attach,
  .draw = draw,
  .query = query,
};
