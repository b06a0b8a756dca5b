/* The level page's actions, and the keys for them. */

#include "gw-level-feature.h"
#include "gw-level-page-private.h"
#include "kit/gw-typing.h"

static const GwLevelShortcut shortcuts[] = {
  { "<Control>plus|<Control>equal|<Control>KP_Add", "level.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "level.zoom-out" },
  { "<Control>0|<Control>KP_0", "level.zoom-normal" },
  { "<Control>slash|<Control>KP_Divide", "level.zoom-fit" },
  { "<Control>g", "level.show-grid" },
  { "h", "level.highlight-layer" },
  { "<Control>m", "level.show-minimap" },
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
  { NULL },
};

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
      gw_level_session_set_stamp (
          self->session, gw_stamp_turn (stamp, gw_level_session_get_level (self->session), turn));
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
add_shortcut_list (GtkEventController *controller, const GwLevelShortcut *list)
{
  for (; list != NULL && list->keys != NULL; list++)
    add_shortcut (controller, list->keys, list->action, NULL);
}

void
gw_level_page_add_shortcuts (GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  add_shortcut_list (controller, shortcuts);
  for (const GwLevelFeature *const *feature = gw_level_list_features (); *feature != NULL;
       feature++)
    add_shortcut_list (controller, (*feature)->shortcuts);
  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    if ((*tool)->key != NULL)
      add_shortcut (controller, (*tool)->key, "level.tool-key",
                    g_variant_new_string ((*tool)->key));
  gtk_widget_add_controller (widget, controller);
  gw_shield_typing (widget);
}

static void
add_property_action (GwLevelPage *self, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

void
gw_level_page_add_actions (GwLevelPage *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-normal", zoom },
    { "zoom-fit", zoom },
    { "flip-horizontally", turn_stamp },
    { "flip-vertically", turn_stamp },
    { "rotate-right", turn_stamp },
    { "rotate-left", turn_stamp },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  add_property_action (self, self->canvas, "show-grid");
  add_property_action (self, self->canvas, "highlight-layer");
  add_property_action (self, self->canvas, "show-parallax");
  add_property_action (self, self->canvas, "show-animations");
  gw_level_page_add_shortcuts (GTK_WIDGET (self));
}

void
gw_level_page_attach_features (GwLevelPage *self)
{
  for (const GwLevelFeature *const *feature = gw_level_list_features (); *feature != NULL;
       feature++)
    if ((*feature)->attach != NULL)
      {
        g_autoptr (GMenu) section = g_menu_new ();

        (*feature)->attach (self->session, GTK_WIDGET (self), G_ACTION_MAP (self->actions),
                            section);
        g_menu_append_section (self->map_menu, NULL, G_MENU_MODEL (section));
      }
}
