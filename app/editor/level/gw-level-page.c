#include "gw-level-page.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-level-canvas.h"
#include "gw-level-objects.h"
#include "panels/gw-layers-panel.h"
#include "panels/gw-level-inspector.h"
#include "panels/gw-tiles-panel.h"

struct _GwLevelPage
{
  GwPage parent_instance;

  GtkStack *level_stack;
  GtkBox *tool_buttons;
  GtkWidget *path_options;
  AdwBin *canvas_bin;
  AdwStatusPage *level_refusal;

  GwLevelSession *session;
  GwPathProbe *probe;
  GwLevelCanvas *canvas;
  GSimpleActionGroup *actions;
  gboolean previewing;
};

G_DEFINE_FINAL_TYPE (GwLevelPage, gw_level_page, GW_TYPE_PAGE)

static const struct
{
  const char *keys;
  const char *action;
} shortcuts[] = {
  { "<Control>plus|<Control>equal|<Control>KP_Add", "level.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "level.zoom-out" },
  { "<Control>0|<Control>KP_0", "level.zoom-normal" },
  { "<Control>slash|<Control>KP_Divide", "level.zoom-fit" },
  { "<Control>g", "level.show-grid" },
  { "<Control><Shift>g", "level.show-costs" },
  { "<Shift>k", "level.hide-path" },
  { "x", "level.flip-horizontally" },
  { "y", "level.flip-vertically" },
  { "z", "level.rotate-right" },
  { "<Shift>z", "level.rotate-left" },
  { "<Control>Page_Up", "level.next-layer" },
  { "<Control>Page_Down", "level.previous-layer" },
  { "<Control><Shift>Up", "level.raise-layer" },
  { "<Control><Shift>Down", "level.lower-layer" },
  { "<Control>h", "level.hide-layer" },
  { "<Control>l", "level.lock-layer" },
  { "F2", "level.rename-layer" },
};

static const GwLevel *
get_level (GwLevelPage *self)
{
  return gw_level_session_get_level (self->session);
}

static GwTilesPanel *
get_tiles_panel (GwLevelPage *self)
{
  return GW_TILES_PANEL (gw_page_get_panel (GW_PAGE (self), GW_PANEL_PALETTE));
}

static void
update_status (GwLevelPage *self)
{
  GwCell cell;
  GwGridCell contents;

  if (!gw_level_canvas_get_hovered_cell (self->canvas, &cell))
    {
      const char *hint = gw_level_canvas_get_tool (self->canvas)->hint;
      gw_page_set_status (GW_PAGE (self), get_level (self) != NULL ? _ (hint) : NULL);
      return;
    }

  gw_grid_get_cell (gw_level_session_get_grid (self->session), cell.x, cell.y, &contents);
  g_autofree char *cost =
      contents.cost > 0 ? g_strdup_printf (_ ("cost %g"), contents.cost) : g_strdup (_ ("blocked"));
  g_autofree char *status = g_strdup_printf ("%d, %d · %s · %.0f%%", cell.x, cell.y, cost,
                                             ceil (100 * gw_level_canvas_get_zoom (self->canvas)));
  gw_page_set_status (GW_PAGE (self), status);
}

static void
use_tool (GwLevelPage *self, const GwLevelToolClass *tool)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "tool");

  gw_level_canvas_set_tool (self->canvas, tool);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (tool->id));

  if (tool->flags & GW_TOOL_EDITS_TILES)
    gw_level_session_resume_tile_layer (self->session);
  if (tool->flags & GW_TOOL_SHOWS_PATH)
    {
      GwRect cells = gw_level_canvas_get_cells_in_sight (self->canvas);
      gw_path_probe_show (self->probe, &cells);
    }
  update_status (self);
}

static void
change_tool (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  GwLevelPage *self = user_data;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, g_variant_get_string (id, NULL)))
      use_tool (self, *tool);
}

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwLevelPage *self = user_data;

  if (is_named (action, "zoom-fit"))
    gw_level_canvas_fit (self->canvas);
  else if (is_named (action, "zoom-normal"))
    gw_level_canvas_set_zoom (self->canvas, 1);
  else
    gw_level_canvas_step_zoom (self->canvas, is_named (action, "zoom-in"));
}

static void
turn_stamp (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  static const char *const names[] = {
    [GW_TURN_FLIP_HORIZONTALLY] = "flip-horizontally",
    [GW_TURN_FLIP_VERTICALLY] = "flip-vertically",
    [GW_TURN_CLOCKWISE] = "rotate-right",
    [GW_TURN_ANTICLOCKWISE] = "rotate-left",
  };
  GwLevelPage *self = user_data;
  const GwStamp *stamp = gw_level_session_get_stamp (self->session);

  if (stamp == NULL || !(gw_level_canvas_get_tool (self->canvas)->flags & GW_TOOL_USES_STAMP))
    return;
  for (GwTurn turn = 0; turn < G_N_ELEMENTS (names); turn++)
    if (is_named (action, names[turn]))
      gw_level_session_set_stamp (self->session, gw_stamp_turn (stamp, turn));
}

static void
hide_path (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwLevelPage *self = user_data;

  if (gw_level_canvas_get_tool (self->canvas)->flags & GW_TOOL_SHOWS_PATH)
    use_tool (self, &gw_select_tool_class);
  g_object_set (self->probe, "visible", FALSE, NULL);
}

static void
on_tiles_chosen (GwLevelPage *self)
{
  const GwLevelToolClass *tool = gw_level_canvas_get_tool (self->canvas);

  use_tool (self, (tool->flags & GW_TOOL_USES_STAMP) ? tool : &gw_stamp_tool_class);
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
  gboolean previewing = gw_level_session_get_world (self->session) != NULL;

  if (previewing && !self->previewing)
    use_tool (self, &gw_select_tool_class);
  self->previewing = previewing;
}

static void
on_session_changed (GwLevelPage *self)
{
  const GError *error = gw_level_session_get_error (self->session);
  g_autofree char *reason = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;
  g_autofree char *markup = error != NULL ? g_markup_escape_text (reason, -1) : NULL;
  GActionGroup *actions = error == NULL ? G_ACTION_GROUP (self->actions) : NULL;
  const char *view = error == NULL ? "level" : "refusal";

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
add_shortcut (GtkEventController *controller,
              const char *keys,
              const char *action,
              GVariant *argument)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action));

  gtk_shortcut_set_arguments (shortcut, argument);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

static void
add_shortcuts (GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    add_shortcut (controller, shortcuts[i].keys, shortcuts[i].action, NULL);
  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    add_shortcut (controller, (*tool)->key, "level.tool", g_variant_new_string ((*tool)->id));
  gtk_widget_add_controller (widget, controller);
}

static void
add_property_action (GwLevelPage *self, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

static void
add_actions (GwLevelPage *self)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "s", "'select'", change_tool },
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-normal", zoom },
    { "zoom-fit", zoom },
    { "flip-horizontally", turn_stamp },
    { "flip-vertically", turn_stamp },
    { "rotate-right", turn_stamp },
    { "rotate-left", turn_stamp },
    { "hide-path", hide_path },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  add_property_action (self, self->canvas, "show-grid");
  add_property_action (self, self->canvas, "show-costs");
  add_property_action (self, self->probe, "moves");
  add_shortcuts (GTK_WIDGET (self));
}

static GtkWidget *
make_tool_button (const GwLevelToolClass *tool)
{
  g_autofree char *name = g_strconcat ("tool:", tool->id, NULL);
  g_autofree char *icon = g_strdup_printf ("gw-tool-%s-symbolic", tool->id);
  g_autofree char *key = g_ascii_strup (tool->key, -1);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)\n%s", _ (tool->label), key, _ (tool->hint));
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "icon-name", icon, "tooltip-text",
                    tooltip, "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", tool->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "level.tool");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (tool->label), -1);
  return button;
}

static void
add_panels (GwLevelPage *self)
{
  GActionMap *actions = G_ACTION_MAP (self->actions);
  GtkWidget *layers = gw_layers_panel_new (self->session, actions);
  GtkWidget *tiles = gw_tiles_panel_new (self->session, actions, GTK_WIDGET (self));

  gw_page_set_panel (GW_PAGE (self), GW_PANEL_OUTLINE, layers);
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_PALETTE, tiles);
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_INSPECTOR, gw_level_inspector_new (self->session));
  for (GwPanel place = 0; place < GW_N_PANELS; place++)
    add_shortcuts (gw_page_get_panel (GW_PAGE (self), place));
  g_signal_connect_object (tiles, "chosen", G_CALLBACK (on_tiles_chosen), self, G_CONNECT_SWAPPED);
}

static void
gw_level_page_constructed (GObject *object)
{
  GwLevelPage *self = GW_LEVEL_PAGE (object);
  GwWorkspace *workspace = gw_page_get_workspace (GW_PAGE (self));

  G_OBJECT_CLASS (gw_level_page_parent_class)->constructed (object);

  self->session = gw_level_session_new (workspace, gw_page_get_document (GW_PAGE (self)));
  self->probe = gw_path_probe_new (self->session);
  self->canvas = gw_level_canvas_new (self->session, self->probe);
  self->actions = g_simple_action_group_new ();
  adw_bin_set_child (self->canvas_bin, GTK_WIDGET (self->canvas));
  g_object_bind_property (self->probe, "visible", self->path_options, "visible",
                          G_BINDING_SYNC_CREATE);

  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    gtk_box_append (self->tool_buttons, make_tool_button (*tool));
  add_actions (self);
  add_panels (self);

  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "damaged", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "object-picked", G_CALLBACK (on_object_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "moved", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (on_preview_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
}

static void
gw_level_page_reveal (GwPage *page, GwNode *node)
{
  GwLevelPage *self = GW_LEVEL_PAGE (page);

  gw_level_session_refresh (self->session);
  for (; node != NULL && get_level (self) != NULL; node = gw_node_get_parent (node))
    {
      const GwObject *object = gw_level_find_object (get_level (self), node);

      if (object != NULL)
        {
          graphene_rect_t bounds = gw_level_session_get_bounds (self->session, object);

          gw_level_canvas_scroll_to (self->canvas, &bounds);
          use_tool (self, &gw_select_tool_class);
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

static const char *
skip_prefix (const char *text, const char *prefix)
{
  return g_str_has_prefix (text, prefix) ? text + strlen (prefix) : NULL;
}

static gboolean
find_named_cell (GwLevelPage *self, const char *name, GwCell *cell)
{
  const char *marker = skip_prefix (name, "marker:");
  const char *numbers = skip_prefix (name, "cell:");
  char *comma = NULL;

  if (marker != NULL && gw_path_probe_get_visible (self->probe))
    {
      *cell = gw_path_probe_get_marker (
          self->probe, g_str_equal (marker, "start") ? GW_MARKER_START : GW_MARKER_GOAL);
      return TRUE;
    }
  if (numbers == NULL || strchr (numbers, ',') == NULL)
    return FALSE;

  cell->x = (int) g_ascii_strtoll (numbers, &comma, 10);
  cell->y = (int) g_ascii_strtoll (comma + 1, NULL, 10);
  return TRUE;
}

/* A line is found by its first point, since the middle of its bounds need not be on it. */
static gboolean
find_named_object (GwLevelPage *self, const char *name, graphene_rect_t *area)
{
  const GPtrArray *objects = get_level (self)->objects;

  for (guint i = 0; name != NULL && i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];
      if (!g_str_equal (object->name, name))
        continue;

      g_autoptr (GArray) outline = gw_level_session_get_outline (self->session, object);
      *area = gw_level_session_get_bounds (self->session, object);
      if (object->points != NULL && outline->len > 0)
        *area = GRAPHENE_RECT_INIT (g_array_index (outline, GwPoint, 0).x,
                                    g_array_index (outline, GwPoint, 0).y, 0, 0);
      graphene_rect_inset (area, -1, -1);
      return TRUE;
    }
  return FALSE;
}

static GtkWidget *
gw_level_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwLevelPage *self = GW_LEVEL_PAGE (page);
  const char *tile = skip_prefix (name, "tile:");
  graphene_rect_t area;
  GwCell cell;

  gw_level_session_refresh (self->session);
  const GwLevel *level = get_level (self);
  if (level == NULL)
    return NULL;

  if (tile != NULL)
    return gw_tiles_panel_locate (get_tiles_panel (self), g_ascii_strtoull (tile, NULL, 10),
                                  bounds);
  if (find_named_cell (self, name, &cell))
    area = GRAPHENE_RECT_INIT (cell.x * level->tile_width, cell.y * level->tile_height,
                               level->tile_width, level->tile_height);
  else if (!find_named_object (self, skip_prefix (name, "object:"), &area))
    return NULL;

  *bounds = gw_level_canvas_scroll_to (self->canvas, &area);
  return GTK_WIDGET (self->canvas);
}

static char *
gw_level_page_query (GwPage *page, const char *name)
{
  GwLevelPage *self = GW_LEVEL_PAGE (page);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  gw_level_session_refresh (self->session);
  if (g_str_equal (name, "tool"))
    return g_strdup (gw_level_canvas_get_tool (self->canvas)->id);
  if (g_str_equal (name, "zoom"))
    return g_strdup (gw_format_number (buffer, gw_level_canvas_get_zoom (self->canvas)));
  if (g_str_equal (name, "layer") && gw_level_session_get_layer (self->session) != NULL)
    return g_strdup (gw_level_session_get_layer (self->session)->name);
  if (!g_str_equal (name, "path-cost"))
    return NULL;

  char *cost = gw_path_probe_format_cost (self->probe);
  return cost != NULL ? cost : g_strdup ("none");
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
      g_signal_handlers_disconnect_by_data (self->canvas, self);
      gtk_widget_insert_action_group (GTK_WIDGET (self), "level", NULL);
      for (GwPanel place = 0; place < GW_N_PANELS; place++)
        gtk_widget_insert_action_group (gw_page_get_panel (GW_PAGE (self), place), "level", NULL);
    }
  g_clear_object (&self->actions);
  g_clear_object (&self->probe);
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
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, tool_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, path_options);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, canvas_bin);
  gtk_widget_class_bind_template_child (widget_class, GwLevelPage, level_refusal);
}

static void
gw_level_page_init (GwLevelPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_level_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_LEVEL_PAGE, "workspace", workspace, "document", document, NULL);
}
