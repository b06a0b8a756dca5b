#include "gw-level-toolbox.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-commands.h"
#include "kit/gw-first-frame.h"

#define TOOL_KEY "gw-tool"
#define ANY_FAMILY (GW_TOOL_EDITS_TILES | GW_TOOL_EDITS_OBJECTS)

struct _GwLevelToolbox
{
  GtkBox parent_instance;

  GwLevelSession *session;
  GwLevelCanvas *canvas;
  AdwBin *options;
  GSimpleAction *action;
  GtkWidget *tile_tools;
  GtkWidget *object_tools;

  GwToolFlags family;   /* of the tools on show */
  GwNode *layer;        /* the present one, when it was last looked at */
  GwNode *object_layer; /* the last one used */
};

G_DEFINE_FINAL_TYPE (GwLevelToolbox, gw_level_toolbox, GTK_TYPE_BOX)

static guint changed_signal;

static GwToolFlags
get_family (const GwLevelToolClass *tool)
{
  return tool == &gw_select_tool_class ? GW_TOOL_EDITS_OBJECTS : tool->flags & ANY_FAMILY;
}

static gboolean
is_always_shown (const GwLevelToolClass *tool)
{
  return get_family (tool) == 0 || tool == &gw_select_tool_class || tool == &gw_stamp_tool_class ||
         tool == &gw_agent_tool_class;
}

static void
show_family (GwLevelToolbox *self, GwToolFlags family)
{
  self->family = family;
  gtk_widget_set_visible (self->tile_tools, family == GW_TOOL_EDITS_TILES);
  gtk_widget_set_visible (self->object_tools, family == GW_TOOL_EDITS_OBJECTS);
}

/* The one last used; failing that, the topmost that can be edited. */
static void
resume_object_layer (GwLevelToolbox *self)
{
  const GPtrArray *layers = gw_level_session_get_level (self->session)->layers;
  GwNode *best = NULL;

  for (guint i = 0; i < layers->len && (best == NULL || best != self->object_layer); i++)
    {
      const GwLayer *layer = layers->pdata[i];

      if (layer->kind == GW_LAYER_OBJECTS &&
          (layer->node == self->object_layer || (layer->visible && !layer->locked)))
        best = layer->node;
    }
  gw_level_session_set_layer (self->session, best);
}

static void
take_in_hand (GwLevelToolbox *self, const GwLevelToolClass *tool)
{
  if (tool != gw_level_canvas_get_tool (self->canvas) || adw_bin_get_child (self->options) == NULL)
    {
      gw_level_canvas_set_tool (self->canvas, tool);
      adw_bin_set_child (self->options,
                         tool->make_options != NULL ? tool->make_options (self->session) : NULL);
    }
  g_simple_action_set_state (self->action, g_variant_new_string (tool->id));
  g_signal_emit (self, changed_signal, 0);
}

void
gw_level_toolbox_use (GwLevelToolbox *self, const GwLevelToolClass *tool)
{
  take_in_hand (self, tool);
  if (get_family (tool) == GW_TOOL_EDITS_TILES)
    {
      gw_level_session_resume_tile_layer (self->session);
      show_family (self, GW_TOOL_EDITS_TILES);
    }
}

static void
choose (GwLevelToolbox *self, const GwLevelToolClass *tool)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gw_level_session_refresh (self->session);
  if (tool == NULL || gw_level_session_get_level (self->session) == NULL)
    return;

  gw_level_toolbox_use (self, tool);
  if (get_family (tool) == GW_TOOL_EDITS_OBJECTS)
    {
      resume_object_layer (self);
      show_family (self, GW_TOOL_EDITS_OBJECTS);
    }
}

static void
choose_by_id (GwLevelToolbox *self, GVariant *id)
{
  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, g_variant_get_string (id, NULL)))
      choose (self, *tool);
}

static void
choose_by_key (GwLevelToolbox *self, GVariant *key)
{
  const GwLevelToolClass *best = NULL;

  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    if (g_strcmp0 ((*tool)->key, g_variant_get_string (key, NULL)) == 0 &&
        (best == NULL || get_family (*tool) == self->family))
      best = *tool;
  choose (self, best);
}

static void
follow_layer (GwLevelToolbox *self)
{
  const GwLayer *layer = gw_level_session_get_layer (self->session);
  const GwLevelToolClass *tool = gw_level_canvas_get_tool (self->canvas);

  if (layer == NULL || layer->node == self->layer)
    return;

  self->layer = layer->node;
  if (layer->kind == GW_LAYER_OBJECTS)
    {
      self->object_layer = layer->node;
      show_family (self, GW_TOOL_EDITS_OBJECTS);
    }
  else if (layer->kind == GW_LAYER_TILES)
    show_family (self, GW_TOOL_EDITS_TILES);

  if (!is_always_shown (tool) && get_family (tool) != self->family)
    take_in_hand (self,
                  layer->kind == GW_LAYER_TILES ? &gw_stamp_tool_class : &gw_select_tool_class);
}

static char *
make_tooltip (const GwLevelToolClass *tool)
{
  guint keyval;
  GdkModifierType modifiers;

  if (tool->key == NULL || !gtk_accelerator_parse (tool->key, &keyval, &modifiers))
    return g_strdup_printf ("%s\n%s", _ (tool->label), _ (tool->hint));

  g_autofree char *key = gtk_accelerator_get_label (keyval, modifiers);
  return g_strdup_printf ("%s (%s)\n%s", _ (tool->label), key, _ (tool->hint));
}

/* An icon takes GTK four passes over its SVG, and a tooltip several trips to an X server. */
static void
dress_button (gpointer button)
{
  const GwLevelToolClass *tool = g_object_get_data (button, TOOL_KEY);
  g_autofree char *icon = g_strdup_printf ("gw-tool-%s-symbolic", tool->id);
  g_autofree char *tooltip = make_tooltip (tool);

  g_object_set (button, "icon-name", icon, "tooltip-text", tooltip, NULL);
}

static GtkWidget *
make_button (GwLevelToolbox *self, const GwLevelToolClass *tool)
{
  g_autofree char *name = g_strconcat ("tool:", tool->id, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "focus-on-click", FALSE,
                                    "has-frame", FALSE, NULL);

  g_object_set_data (G_OBJECT (button), TOOL_KEY, (gpointer) tool);
  gw_workspace_after_frame (gw_level_session_get_workspace (self->session), dress_button, button);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", tool->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "level.tool");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (tool->label), -1);
  return button;
}

static GtkWidget *
add_group (GwLevelToolbox *self, GwToolFlags family)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    if ((is_always_shown (*tool) ? 0 : get_family (*tool)) == family)
      gtk_box_append (GTK_BOX (group), make_button (self, *tool));
  gtk_box_append (GTK_BOX (self), group);
  return group;
}

/* With the tools whose buttons are not on show. */
static GMenuModel *
offer_tools (GtkWidget *widget)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) tools = g_menu_new ();

  for (const GwLevelToolClass *const *tool = gw_level_tool_list_classes (); *tool != NULL; tool++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ ((*tool)->label), NULL);

      g_menu_item_set_action_and_target (item, "level.tool", "s", (*tool)->id);
      if ((*tool)->key != NULL)
        g_menu_item_set_attribute (item, "accel", "s", (*tool)->key);
      g_menu_append_item (tools, item);
    }
  g_menu_append_section (menu, _ ("Tools"), G_MENU_MODEL (tools));
  return G_MENU_MODEL (menu);
}

static void
gw_level_toolbox_class_init (GwLevelToolboxClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_level_toolbox_init (GwLevelToolbox *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "level-toolbar");
  gw_widget_offer_menu (GTK_WIDGET (self), offer_tools);
}

/* The tools that are always there come first, so that no button moves from under the pointer. */
static void
add_buttons (GwLevelToolbox *self)
{
  add_group (self, 0);
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  self->tile_tools = add_group (self, GW_TOOL_EDITS_TILES);
  self->object_tools = add_group (self, GW_TOOL_EDITS_OBJECTS);
  show_family (self, GW_TOOL_EDITS_TILES);
}

GwLevelToolbox *
gw_level_toolbox_new (GwLevelSession *session,
                      GwLevelCanvas *canvas,
                      AdwBin *options,
                      GActionMap *actions)
{
  GwLevelToolbox *self = g_object_new (GW_TYPE_LEVEL_TOOLBOX, NULL);
  const GwLevelToolClass *tool = gw_level_canvas_get_tool (canvas);
  g_autoptr (GSimpleAction) by_id =
      g_simple_action_new_stateful ("tool", G_VARIANT_TYPE_STRING, g_variant_new_string (tool->id));
  g_autoptr (GSimpleAction) by_key = g_simple_action_new ("tool-key", G_VARIANT_TYPE_STRING);

  self->session = session;
  self->canvas = canvas;
  self->options = options;
  self->action = by_id;
  add_buttons (self);

  g_action_map_add_action (actions, G_ACTION (by_id));
  g_action_map_add_action (actions, G_ACTION (by_key));
  g_signal_connect_object (by_id, "change-state", G_CALLBACK (choose_by_id), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (by_key, "activate", G_CALLBACK (choose_by_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_layer), self, G_CONNECT_SWAPPED);
  take_in_hand (self, tool);
  follow_layer (self);
  return self;
}
