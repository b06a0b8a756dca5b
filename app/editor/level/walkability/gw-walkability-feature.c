/* The level page's commands for walkability. */

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-canvas.h"
#include "editor/level/probes/gw-path-probes.h"
#include "gw-analyser.h"
#include "gw-analysis-bar.h"
#include "gw-analysis-pin.h"
#include "gw-rules-panel.h"
#include "gw-walk-overlay.h"
#include "gw-walk-view.h"

static void
announce_change (GwLevelSession *session)
{
  g_signal_emit_by_name (session, "changed");
}

/* The analysis bar takes the place of the list of probes, which stay on the map. */
static void
make_room (GwLevelSession *session)
{
  if (gw_analyser_get_visible (gw_analyser_get (session)))
    g_object_set (gw_path_probes_get (session), "list-probes", FALSE, NULL);
}

static void
edit_rules (GSimpleAction *action, GVariant *parameter, GtkWidget *page)
{
  GwLevelSession *session = g_object_get_data (G_OBJECT (action), "session");

  gw_rules_panel_show (session, page);
  make_room (session);
}

static void
add_property_action (GActionMap *actions, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (actions, G_ACTION (action));
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  GwWalkView *view = gw_walk_view_get (session);
  GwAnalyser *analyser = gw_analyser_get (session);
  g_autoptr (GSimpleAction) edit = g_simple_action_new ("edit-rules", NULL);
  g_autoptr (GMenuModel) kinds = gw_analysis_menu_new ();
  g_autoptr (GMenu) analyses = g_menu_new ();

  g_object_set_data (G_OBJECT (edit), "session", session);
  g_signal_connect_object (edit, "activate", G_CALLBACK (edit_rules), page, 0);
  g_signal_connect_object (view, "notify::mover", G_CALLBACK (announce_change), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analyser, "notify::visible", G_CALLBACK (make_room), session,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (edit));
  add_property_action (actions, "mover", view, "mover");
  add_property_action (actions, "show-analysis", analyser, "visible");
  add_property_action (actions, "analysis", analyser, "kind");
  add_property_action (actions, "analysis-moves", analyser, "moves");
  add_property_action (actions, "analysis-corners", analyser, "corners");

  g_menu_append (analyses, _ ("_Show Analysis"), "level.show-analysis");
  g_menu_append_section (analyses, NULL, kinds);
  g_menu_append (section, _ ("_Walkability Rules…"), "level.edit-rules");
  g_menu_append_submenu (section, _ ("Anal_yse"), G_MENU_MODEL (analyses));
  g_menu_append_section (section, NULL, gw_walk_view_get_movers (view));
}

/* The Why tool's tints are drawn here, so that they lie under paths and labels. */
static void
draw (const GwLevelView *view)
{
  GwAnalyser *analyser = gw_analyser_get (view->session);
  GwGrid *grid;

  gw_analyser_draw (analyser, view);
  if (!gw_analyser_get_visible (analyser) &&
      gw_level_canvas_get_tool (GW_LEVEL_CANVAS (view->widget)) == &gw_why_tool_class &&
      (grid = gw_walk_view_get_grid (gw_walk_view_get (view->session))) != NULL)
    gw_walk_overlay_draw (view, grid);
}

static void
draw_top (const GwLevelView *view)
{
  gw_analyser_draw_top (gw_analyser_get (view->session), view);
}

static gboolean
locate (GwLevelSession *session, const char *name, graphene_rect_t *area)
{
  GwBox head;

  if (!g_str_equal (name, "analysis-pin") || !gw_analysis_pin_locate (session, &head))
    return FALSE;
  *area = GRAPHENE_RECT_INIT (head.x, head.y, head.width, head.height);
  return TRUE;
}

static char *
query (GwLevelSession *session, const char *name)
{
  GwCell cell;

  if (g_str_equal (name, "analysis-legend"))
    return gw_analyser_read_legend (gw_analyser_get (session));
  return g_str_equal (name, "cell-causes")
             ? gw_walk_view_explain (gw_walk_view_get (session), &cell)
             : NULL;
}

static const GwLevelShortcut shortcuts[] = {
  { "<Control><Shift>g", "level.show-analysis" },
  { "<Control><Shift>k", "level.edit-rules" },
  { "<Shift>v", "level.place-point" },
  { "<Alt>Up", "level.step-point-up" },
  { "<Alt>Down", "level.step-point-down" },
  { "<Alt>Left", "level.step-point-left" },
  { "<Alt>Right", "level.step-point-right" },
  { NULL },
};

const GwLevelFeature gw_walkability_feature = {
  .shortcuts = shortcuts,
  .attach = attach,
  .draw = draw,
  .locate = locate,
  .query = query,
};

const GwLevelFeature gw_analysis_top_feature = { .draw = draw_top };
