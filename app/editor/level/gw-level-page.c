#include "gw-level-page-private.h"

#include "editor/playback/gw-playback-banner.h"
#include "editor/scenario/gw-scenario-banner.h"
#include "editor/type/gw-types-panel.h"
#include "editor/welcome/gw-preferences.h"
#include "gw-level-addins.h"
#include "gw-level-navigator.h"
#include "gw-level-objects.h"
#include "gw-level-status.h"
#include "gw-level-targets.h"
#include "kit/gw-commands.h"
#include "kit/gw-first-frame.h"
#include "panels/gw-layers-panel.h"
#include "panels/gw-level-inspector.h"
#include "play/gw-level-play.h"
#include "probes/gw-path-probe-list.h"
#include "probes/gw-path-probes.h"
#include "walkability/gw-analyser.h"
#include "walkability/gw-analysis-bar.h"

G_DEFINE_FINAL_TYPE (GwLevelPage, gw_level_page, GW_TYPE_PAGE)

static const GwTemplateMenu menus[] = {
  { "map_button", "map_menu" },
  { "overlay_button", "overlay_menu" },
  { "zoom_button", "zoom_menu" },
  { NULL },
};

static const GwLevel *
get_level (GwLevelPage *self)
{
  return gw_level_session_get_level (self->session);
}

static void
update_status (GwLevelPage *self)
{
  g_autofree char *status = gw_level_make_status (self->session, self->canvas);

  gw_page_set_status (GW_PAGE (self), status);
}

static void
on_tiles_chosen (GwLevelPage *self)
{
  const GwLevelToolClass *tool = gw_level_canvas_get_tool (self->canvas);

  gw_level_toolbox_use (self->toolbox,
                        (tool->flags & GW_TOOL_USES_STAMP) ? tool : &gw_stamp_tool_class);
}

static gboolean
changes_objects (const GwLevelToolClass *tool)
{
  return tool != &gw_select_tool_class && (tool->flags & GW_TOOL_EDITS_OBJECTS);
}

/* A tool brings up the palette that it takes from. */
static void
on_tool_changed (GwLevelPage *self)
{
  const GwLevelToolClass *tool = gw_level_canvas_get_tool (self->canvas);

  if (tool != self->tool && tool == &gw_insert_template_tool_class)
    gtk_stack_set_visible_child_name (self->palettes, "types");
  else if (tool != self->tool && (tool->flags & GW_TOOL_USES_STAMP))
    gtk_stack_set_visible_child_name (self->palettes, "tiles");
  if (tool != self->tool && tool == &gw_path_tool_class)
    g_object_set (gw_path_probes_get (self->session), "show-probes", TRUE, NULL);
  if (tool != self->tool && changes_objects (tool))
    gw_level_session_set_editing_objects (self->session, TRUE);
  self->tool = tool;
  update_status (self);
}

static void
on_object_picked (GwLevelPage *self)
{
  GwWorkspace *workspace = gw_page_get_workspace (GW_PAGE (self));
  const GwObject *object = gw_level_session_get_object (self->session);
  GwDocument *behaviour = object != NULL ? gw_object_open_behaviour (object, NULL) : NULL;

  if (behaviour == NULL)
    return;

  gw_workspace_watch (workspace, object->node);
  gw_workspace_reveal (workspace, gw_document_get_root (behaviour), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A click on a running level is meant to pick an agent, not to paint. */
static void
on_preview_changed (GwLevelPage *self)
{
  gboolean previewing = gw_level_session_get_run (self->session) != NULL;
  gboolean shows_run = gw_level_session_get_world (self->session) != NULL;
  const GwLevelToolClass *tool = gw_level_canvas_get_tool (self->canvas);

  /* Edit Objects goes with a tool for objects, and a run with none that would change them. */
  gboolean is_wrong_tool =
      shows_run ? changes_objects (tool) : self->shows_run && !changes_objects (tool);

  if (previewing && (!self->previewing || is_wrong_tool))
    gw_level_toolbox_use (self->toolbox, &gw_select_tool_class);
  self->previewing = previewing;
  self->shows_run = shows_run;
  gtk_widget_set_visible (self->overlay_button, shows_run);
  gtk_widget_set_visible (self->edit_objects_button, previewing);
  update_status (self);
}

static void
on_session_changed (GwLevelPage *self)
{
  const GError *error = gw_level_session_get_error (self->session);
  g_autofree char *reason = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;
  g_autofree char *markup = error != NULL ? g_markup_escape_text (reason, -1) : NULL;
  GActionGroup *actions = error == NULL ? G_ACTION_GROUP (self->actions) : NULL;
  const char *view = error == NULL ? "level" : "refusal";

  adw_status_page_set_icon_name (self->level_refusal,
                                 error != NULL ? "dialog-error-symbolic" : NULL);
  adw_status_page_set_description (self->level_refusal, markup);
  update_status (self);
  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->level_stack), view) == 0)
    return;

  /* Without a level there are no commands, so none of them has to allow for that. */
  gtk_stack_set_visible_child_name (self->level_stack, view);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "level", actions);
  for (GwPanel place = 0; place < GW_N_PANELS; place++)
    gtk_widget_insert_action_group (gw_page_get_panel (GW_PAGE (self), place), "level", actions);
}

static void
follow_preferences (GwLevelPage *self)
{
  GSettings *preferences = gw_get_preferences ();
  gboolean needs_grid;

  g_object_get (self->canvas, "show-grid", &needs_grid, NULL);
  g_settings_bind (preferences, "show-grid", self->canvas, "show-grid",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (preferences, "show-animations", self->canvas, "show-animations",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  /* A level with no tiles would show nothing at all. */
  if (needs_grid)
    g_object_set (self->canvas, "show-grid", TRUE, NULL);
}

/* They hold their places while they are still empty. */
static void
add_panels (GwLevelPage *self)
{
  self->palettes = GTK_STACK (gtk_stack_new ());
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_OUTLINE, adw_bin_new ());
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_PALETTE, GTK_WIDGET (self->palettes));
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_INSPECTOR, adw_bin_new ());
  for (GwPanel place = 0; place < GW_N_PANELS; place++)
    gw_level_page_add_shortcuts (gw_page_get_panel (GW_PAGE (self), place));
}

static void
fill_panels (GwLevelPage *self)
{
  GwPage *page = GW_PAGE (self);
  GActionMap *actions = G_ACTION_MAP (self->actions);
  GtkWidget *tiles;

  adw_bin_set_child (ADW_BIN (gw_page_get_panel (page, GW_PANEL_OUTLINE)),
                     gw_layers_panel_new (self->session, actions));
  tiles = gw_tiles_panel_new (self->session, actions, GTK_WIDGET (self));
  self->tiles = GW_TILES_PANEL (tiles);
  gw_tiles_panel_show_first_gid (self->tiles, self->recalled_gid);
  gtk_stack_add_named (self->palettes, tiles, "tiles");
  gtk_stack_add_named (self->palettes, gw_types_panel_new (self->session), "types");
  adw_bin_set_child (ADW_BIN (gw_page_get_panel (page, GW_PANEL_INSPECTOR)),
                     gw_level_inspector_new (self->session));

  g_autoptr (GPropertyAction) palette =
      g_property_action_new ("palette", self->palettes, "visible-child-name");

  g_action_map_add_action (actions, G_ACTION (palette));
  g_signal_connect_object (tiles, "chosen", G_CALLBACK (on_tiles_chosen), self, G_CONNECT_SWAPPED);
}

static void
add_bars (GwLevelPage *self)
{
  self->probe_list = gw_path_probe_list_new (self->session, self->canvas);
  gtk_box_append (self->rows,
                  gw_analysis_bar_new (self->session, self->canvas, G_ACTION_MAP (self->actions)));
  gtk_box_append (self->rows, self->probe_list);
  gtk_box_append (self->rows, gw_scenario_banner_new (self->session));
  gtk_box_append (self->rows, gw_playback_banner_new (self->session));
}

/* All that the map can be seen without. */
static void
add_surroundings (gpointer page)
{
  GwLevelPage *self = page;

  fill_panels (self);
  add_bars (self);
  gw_level_play_attach (GW_PAGE (self), self->session, self->canvas, G_OBJECT (self->toolbox),
                        self->map_menu);
}

static void
gw_level_page_constructed (GObject *object)
{
  GwLevelPage *self = GW_LEVEL_PAGE (object);
  GwWorkspace *workspace = gw_page_get_workspace (GW_PAGE (self));

  G_OBJECT_CLASS (gw_level_page_parent_class)->constructed (object);

  gw_level_addins_load (workspace);
  self->session = gw_level_session_new (workspace, gw_page_get_document (GW_PAGE (self)));
  self->canvas = gw_level_canvas_new (self->session);
  self->actions = g_simple_action_group_new ();
  adw_bin_set_child (self->canvas_bin, gw_level_navigator_new (self->session, self->canvas,
                                                               G_ACTION_MAP (self->actions)));

  self->toolbox = gw_level_toolbox_new (self->session, self->canvas, self->tool_options,
                                        G_ACTION_MAP (self->actions));
  adw_bin_set_child (self->toolbox_bin, GTK_WIDGET (self->toolbox));
  follow_preferences (self);
  gw_level_page_add_actions (self);
  add_panels (self);
  gw_level_addins_attach (GW_PAGE (self), self->session, self->canvas, self->toolbox, self->rows);
  gw_workspace_after_frame (workspace, add_surroundings, self);
  gw_level_page_attach_features (self);

  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "damaged", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "object-picked", G_CALLBACK (on_object_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toolbox, "changed", G_CALLBACK (on_tool_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_analyser_get (self->session), "changed", G_CALLBACK (update_status),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "moved", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "run-changed", G_CALLBACK (on_preview_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
}

static void
gw_level_page_reveal (GwPage *page, GwNode *node)
{
  GwLevelPage *self = GW_LEVEL_PAGE (page);

  gw_workspace_stop_waiting (gw_page_get_workspace (page));
  gw_level_session_refresh (self->session);
  if (gw_path_probe_list_reveal (GW_PATH_PROBE_LIST (self->probe_list), node))
    {
      gw_level_toolbox_use (self->toolbox, &gw_path_tool_class);
      return;
    }
  for (; node != NULL && get_level (self) != NULL; node = gw_node_get_parent (node))
    {
      const GwObject *object = gw_level_find_object (get_level (self), node);

      if (object != NULL)
        {
          graphene_rect_t bounds = gw_level_session_get_bounds (self->session, object);

          gw_level_canvas_scroll_to (self->canvas, &bounds);
          gw_level_toolbox_use (self->toolbox, &gw_select_tool_class);
          gw_level_session_select (self->session, node);
          return;
        }
      if (gw_level_find_layer (get_level (self), node) != NULL)
        {
          gw_level_session_set_layer (self->session, node);
          return;
        }
    }
}

static GtkWidget *
gw_level_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwLevelPage *self = GW_LEVEL_PAGE (page);
  graphene_rect_t area;

  gw_level_session_refresh (self->session);
  if (get_level (self) == NULL)
    return NULL;

  if (g_str_has_prefix (name, "tile:"))
    return gw_tiles_panel_locate (self->tiles, g_ascii_strtoull (name + strlen ("tile:"), NULL, 10),
                                  bounds);
  if (!gw_level_locate_target (self->session, name, &area))
    return NULL;

  *bounds = gw_level_canvas_scroll_to (self->canvas, &area);
  return GTK_WIDGET (self->canvas);
}

static char *
gw_level_page_query (GwPage *page, const char *name)
{
  GwLevelPage *self = GW_LEVEL_PAGE (page);

  gw_level_session_refresh (self->session);
  if (g_str_equal (name, "level-status"))
    return g_strdup (gw_page_get_status (page));
  return gw_level_query_fact (self->session, self->canvas, name);
}

static gboolean
gw_level_page_grab_focus (GtkWidget *widget)
{
  GwLevelPage *self = GW_LEVEL_PAGE (widget);

  return get_level (self) != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
gw_level_page_dispose (GObject *object)
{
  GwLevelPage *self = GW_LEVEL_PAGE (object);

  /* The actions point to this page and its panels, and the panels may outlive it. */
  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->session, self->toolbox);
      g_signal_handlers_disconnect_by_data (self->canvas, self);
      g_signal_handlers_disconnect_by_data (gw_analyser_get (self->session), self);
      gtk_widget_insert_action_group (GTK_WIDGET (self), "level", NULL);
      for (GwPanel place = 0; place < GW_N_PANELS; place++)
        gtk_widget_insert_action_group (gw_page_get_panel (GW_PAGE (self), place), "level", NULL);
    }
  g_clear_object (&self->actions);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (gw_level_page_parent_class)->dispose (object);
}

static void
gw_level_page_class_init (GwLevelPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_level_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_level_page_dispose;
  widget_class->grab_focus = gw_level_page_grab_focus;
  GW_PAGE_CLASS (klass)->reveal = gw_level_page_reveal;
  GW_PAGE_CLASS (klass)->locate = gw_level_page_locate;
  GW_PAGE_CLASS (klass)->query = gw_level_page_query;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/level/gw-level-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, level_stack);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, toolbox_bin);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, tool_options);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, map_menu);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, overlay_button);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, edit_objects_button);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, canvas_bin);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, rows);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, level_refusal);
  gw_widget_class_bind_menus (widget_class, menus);
}

static void
gw_level_page_init (GwLevelPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_widget_init_menus (GTK_WIDGET (self), menus);
}

GwPage *
gw_level_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_LEVEL_PAGE, "workspace", workspace, "document", document, NULL);
}

void
gw_level_page_add_beside (GwLevelPage *self, GtkWidget *panel)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->canvas_bin))), panel);
}

gboolean
gw_level_page_get_aim (GwLevelPage *self, GwPoint *cells)
{
  gw_level_session_refresh (self->session);
  if (get_level (self) != NULL)
    *cells = gw_level_play_get_aim (self->session);
  return get_level (self) != NULL;
}
