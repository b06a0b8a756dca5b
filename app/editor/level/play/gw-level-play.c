#include "gw-level-play.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "editor/level/gw-level-objects.h"
#include "editor/scenario/gw-expectation-menus.h"
#include "editor/scenario/gw-heat-feature.h"
#include "gw-follower.h"
#include "gw-key-hint.h"
#include "gw-play-panel.h"
#include "world/gw-world-tools.h"

#define PLAY_KEY "gw-level-play"
#define AIM_REACH 6 /* in screen pixels */

/* It lasts as long as the page's session, and does nothing once the page has gone. */
typedef struct
{
  GwPage *page;          /* weak */
  GwLevelCanvas *canvas; /* weak */
} Play;

static Play *
get_play (GwLevelSession *session)
{
  return g_object_get_data (G_OBJECT (session), PLAY_KEY);
}

/* The tiles come back with a tool that paints. */
static void
cover_panels (GwLevelSession *session)
{
  Play *self = get_play (session);

  if (self->page == NULL || self->canvas == NULL)
    return;

  gboolean is_played = gw_level_session_get_world (session) != NULL;
  gboolean paints = gw_level_canvas_get_tool (self->canvas)->flags & GW_TOOL_EDITS_TILES;

  gw_page_cover_panel (self->page, GW_PANEL_INSPECTOR, is_played);
  gw_page_cover_panel (self->page, GW_PANEL_PALETTE, is_played && !paints);
}

GwPoint
gw_level_play_get_aim (GwLevelSession *session)
{
  GwLevelCanvas *canvas = get_play (session)->canvas;
  GwBox view = gw_viewport_get_box (gw_level_canvas_get_viewport (canvas));
  GwPoint pixels = { view.x + view.width / 2, view.y + view.height / 2 };
  GwCell cell;

  if (gw_level_canvas_get_hovered_cell (canvas, &cell))
    return (GwPoint){ cell.x + 0.5, cell.y + 0.5 };

  cell = gw_level_get_cell_at (gw_level_session_get_level (session), pixels);
  return (GwPoint){ cell.x + 0.5, cell.y + 0.5 };
}

static GwObjectId
find_aimed_body (GwLevelSession *session)
{
  double zoom = gw_level_canvas_get_viewport (get_play (session)->canvas)->zoom;
  GwPoint pixels;

  return gw_level_session_get_aim (session, &pixels)
             ? gw_level_session_find_body (session, pixels, AIM_REACH / zoom)
             : 0;
}

GMenuModel *
gw_level_play_make_menu (GwLevelSession *session)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("Play From _Here"), NULL);
  GwPoint aim = gw_level_play_get_aim (session);

  g_menu_item_set_action_and_target (item, "win.play-from", "(dd)", aim.x, aim.y);
  g_menu_item_set_attribute (item, "accel", "s", "<Control>F5");
  g_menu_append_item (menu, item);
  if (gw_level_session_get_run (session) != NULL)
    {
      g_menu_append (menu, _ ("_Restart"), "win.restart");
      g_menu_append (menu, _ ("_Stop"), "win.stop");
      g_menu_append (menu, _ ("Save as S_cenario…"), "win.save-scenario");
      gw_offer_object_expectations (gw_level_session_get_workspace (session),
                                    find_aimed_body (session), menu);
    }
  return G_MENU_MODEL (menu);
}

void
gw_level_play_watch (GwLevelSession *session, GwObjectId object)
{
  GwWorkspace *workspace = gw_level_session_get_workspace (session);
  GwWorld *world = gw_level_session_get_world (session);
  GwAgent *agent = gw_world_get_agent (world, object);
  GtkWidget *page = GTK_WIDGET (get_play (session)->page);

  gw_preview_watch (gw_workspace_get_preview (workspace), object);
  gw_level_session_select (session, gw_world_get_node (world, object));
  if (agent != NULL)
    gw_workspace_reveal (workspace,
                         gw_document_get_root (gw_program_get_document (
                             gw_instance_get_program (gw_agent_get_instance (agent)))),
                         TRUE);
  gtk_widget_grab_focus (page);
}

static void
play_free (gpointer data)
{
  Play *self = data;

  g_clear_weak_pointer (&self->page);
  g_clear_weak_pointer (&self->canvas);
  g_free (self);
}

void
gw_level_play_attach (
    GwPage *page, GwLevelSession *session, GwLevelCanvas *canvas, GObject *toolbox, GMenu *map_menu)
{
  Play *self = g_new0 (Play, 1);
  GtkOverlay *overlay =
      GTK_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (canvas), GTK_TYPE_OVERLAY));
  g_autoptr (GAction) follow = gw_follow_action_new (session, canvas);
  g_autoptr (GMenu) section = g_menu_new ();

  g_set_weak_pointer (&self->page, page);
  g_set_weak_pointer (&self->canvas, canvas);
  g_object_set_data_full (G_OBJECT (session), PLAY_KEY, self, play_free);

  gw_page_set_cover (page, GW_PANEL_INSPECTOR, gw_play_panel_new (session, follow));
  gtk_overlay_add_overlay (overlay, gw_key_hint_new (session));
  gtk_overlay_add_overlay (overlay, gw_clear_heat_button_new (session));
  g_menu_append (section, _ ("Play From _Here"), "win.play-from-here");
  g_menu_prepend_section (map_menu, NULL, G_MENU_MODEL (section));

  g_signal_connect_object (session, "run-changed", G_CALLBACK (cover_panels), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toolbox, "changed", G_CALLBACK (cover_panels), session,
                           G_CONNECT_SWAPPED);
}
