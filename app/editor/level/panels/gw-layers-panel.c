#include "gw-layers-panel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-layer-drag.h"
#include "gw-layer-edits.h"
#include "gw-layer-name.h"
#include "gw-level-subject.h"

#define INDENT 12
#define ROW_KEY "gw-layer-row"

struct _GwLayersPanel
{
  AdwBin parent_instance;

  GtkListBox *layer_list;
  GtkRange *layer_opacity;
  GMenuModel *layer_menu;

  GwLevelSession *session;
  GPtrArray *rows; /* LayerRows, which their widgets own; topmost first */
  GSimpleAction *raise_action;
  GSimpleAction *lower_action;
  GSimpleAction *ungroup_action;
  GHashTable *folded; /* the GwNodes of groups that hide what they hold */
  GtkWidget *context_menu;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwLayersPanel, gw_layers_panel, ADW_TYPE_BIN)

typedef struct
{
  GwLayersPanel *panel;
  GwLevelSession *session;
  GwNode *node;
  GtkWidget *widget;
  GtkWidget *icon;
  GtkWidget *label;
  GtkWidget *eye;
  GtkWidget *lock;
} LayerRow;

static void
on_eye_clicked (LayerRow *row)
{
  gw_level_session_toggle_hidden (row->session, row->node);
}

static void
on_lock_clicked (LayerRow *row)
{
  gw_level_session_toggle_locked (row->session, row->node);
}

static void
on_label_pressed (GtkWidget *label, int n_presses)
{
  if (n_presses == 2)
    gtk_widget_activate_action (label, "level.rename-layer", NULL);
}

static void update (GwLayersPanel *self);

static void
on_icon_clicked (LayerRow *row)
{
  GwLayersPanel *self = row->panel;
  GwNode *node = row->node;

  if (gw_node_is (node, "group") && !g_hash_table_remove (self->folded, node))
    g_hash_table_add (self->folded, node);
  gw_level_session_set_layer (self->session, node);
  update (self);
}

static GtkWidget *
make_switch (LayerRow *row, GCallback clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (button, "clicked", clicked, row);
  return button;
}

static void
add_row (GwLayersPanel *self)
{
  LayerRow *row = g_new0 (LayerRow, 1);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkGesture *click = gtk_gesture_click_new ();

  row->session = self->session;
  row->panel = self;
  row->icon = make_switch (row, G_CALLBACK (on_icon_clicked));
  row->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "margin-start", 2,
                             "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  row->eye = make_switch (row, G_CALLBACK (on_eye_clicked));
  row->lock = make_switch (row, G_CALLBACK (on_lock_clicked));
  row->widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_object_set_data_full (G_OBJECT (row->widget), ROW_KEY, row, g_free);

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_label_pressed), row->label);
  gtk_widget_add_controller (row->label, GTK_EVENT_CONTROLLER (click));

  gtk_box_append (box, row->icon);
  gtk_box_append (box, row->label);
  gtk_box_append (box, row->eye);
  gtk_box_append (box, row->lock);
  gtk_list_box_append (self->layer_list, row->widget);
  g_ptr_array_add (self->rows, row);
}

static void
name_part (GtkWidget *widget, const char *part, const GwLayer *layer)
{
  g_autofree char *name = g_strconcat (part, ":", layer->name, NULL);

  gtk_widget_set_name (widget, name);
}

static void
show_switch (GtkWidget *button, gboolean on, const char *icon, const char *tooltip)
{
  g_object_set (button, "icon-name", icon, "tooltip-text", tooltip, "opacity", on ? 1.0 : 0.45,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
}

static void
show_layer (LayerRow *row, const GwLayer *layer)
{
  static const char *const icons[] = {
    [GW_LAYER_TILES] = "gw-layer-tiles-symbolic",
    [GW_LAYER_OBJECTS] = "gw-layer-objects-symbolic",
    [GW_LAYER_IMAGE] = "image-x-generic-symbolic",
    [GW_LAYER_GROUP] = "pan-down-symbolic",
  };
  gboolean hidden = gw_layer_is_hidden (layer->node);
  gboolean locked = gw_layer_is_locked (layer->node);
  gboolean is_group = layer->kind == GW_LAYER_GROUP;
  gboolean folded = g_hash_table_contains (row->panel->folded, layer->node);
  int indent = 0;

  for (const GwLayer *group = layer->parent; group != NULL; group = group->parent)
    indent = MIN (indent + INDENT, 4 * INDENT);

  if (row->node != layer->node)
    gw_layer_name_cancel (row->label);
  row->node = layer->node;
  g_object_set (row->icon, "icon-name", folded ? "pan-end-symbolic" : icons[layer->kind],
                "margin-start", indent, "can-target", is_group, "can-focus", is_group,
                "tooltip-text", folded ? _ ("Unfold Group") : _ ("Fold Group"), NULL);
  name_part (row->icon, "fold", layer);
  g_object_set (row->label, "label", layer->name, "tooltip-text", layer->name, "opacity",
                layer->visible ? 1.0 : 0.5, NULL);
  show_switch (row->eye, hidden, hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
               hidden ? _ ("Show Layer (Ctrl+H)") : _ ("Hide Layer (Ctrl+H)"));
  show_switch (row->lock, locked, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
               locked ? _ ("Unlock Layer (Ctrl+L)") : _ ("Lock Layer (Ctrl+L)"));
  name_part (row->label, "layer", layer);
  name_part (row->eye, "hide", layer);
  name_part (row->lock, "lock", layer);
}

static gboolean
is_folded_away (GwLayersPanel *self, const GwLayer *layer)
{
  return layer->parent != NULL && (g_hash_table_contains (self->folded, layer->parent->node) ||
                                   is_folded_away (self, layer->parent));
}

/* Topmost first, with each group above what it holds. */
static GPtrArray *
list_layers (GwLayersPanel *self, const GwLevel *level)
{
  GPtrArray *layers = g_ptr_array_new ();

  for (guint i = 0; level != NULL && i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      guint group = 0;
      gboolean grouped = layer->parent != NULL && g_ptr_array_find (layers, layer->parent, &group);

      if (!is_folded_away (self, layer))
        g_ptr_array_insert (layers, grouped ? (int) group + 1 : 0, (gpointer) layer);
    }
  return layers;
}

static void
update (GwLayersPanel *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  const GwLayer *current = gw_level_session_get_layer (self->session);
  g_autoptr (GPtrArray) layers = NULL;

  for (const GwLayer *group = current != NULL ? current->parent : NULL; group != NULL;
       group = group->parent)
    g_hash_table_remove (self->folded, group->node);
  layers = list_layers (self, level);

  self->updating = TRUE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->layer_opacity), current != NULL);
  gtk_range_set_value (
      self->layer_opacity,
      100 * gw_node_get_number (current != NULL ? current->node : NULL, "opacity", 1));
  while (self->rows->len < layers->len)
    add_row (self);
  while (self->rows->len > layers->len)
    {
      LayerRow *last = g_ptr_array_steal_index (self->rows, self->rows->len - 1);

      gw_layer_name_cancel (last->label);
      gtk_list_box_remove (self->layer_list, last->widget);
    }

  for (guint i = 0; i < layers->len; i++)
    {
      LayerRow *row = self->rows->pdata[i];

      show_layer (row, layers->pdata[i]);
      if (layers->pdata[i] == current)
        gtk_list_box_select_row (self->layer_list, GTK_LIST_BOX_ROW (row->widget));
    }
  self->updating = FALSE;

  g_simple_action_set_enabled (self->ungroup_action,
                               current != NULL &&
                                   (current->kind == GW_LAYER_GROUP || current->parent != NULL));
  g_simple_action_set_enabled (
      self->raise_action, current != NULL && gw_layer_get_neighbour (level, current, TRUE) != NULL);
  g_simple_action_set_enabled (self->lower_action,
                               current != NULL &&
                                   gw_layer_get_neighbour (level, current, FALSE) != NULL);
}

static GwNode *
get_row_layer (GtkListBoxRow *widget)
{
  return ((const LayerRow *) g_object_get_data (G_OBJECT (widget), ROW_KEY))->node;
}

static void
on_layer_selected (GwLayersPanel *self, GtkListBoxRow *widget)
{
  if (!self->updating && widget != NULL)
    gw_level_session_set_layer (self->session, get_row_layer (widget));
}

static void
on_layer_activated (GwLayersPanel *self)
{
  gw_level_session_inspect (self->session, GW_SUBJECT_LAYER);
}

static void
on_right_click (GwLayersPanel *self, int n_presses, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->layer_list, (int) y);
  graphene_point_t place;

  if (row == NULL ||
      !gtk_widget_compute_point (GTK_WIDGET (self->layer_list), GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT ((float) x, (float) y), &place))
    return;

  gw_level_session_set_layer (self->session, get_row_layer (row));
  gtk_widget_grab_focus (GTK_WIDGET (row));
  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  self->context_menu = gtk_popover_menu_new_from_model (self->layer_menu);
  g_object_set (self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                &(GdkRectangle){ (int) place.x, (int) place.y, 1, 1 }, NULL);
  gtk_widget_set_parent (self->context_menu, GTK_WIDGET (self));
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static void
on_opacity_changed (GwLayersPanel *self)
{
  const GwLayer *layer = self->session != NULL ? gw_level_session_get_layer (self->session) : NULL;

  if (!self->updating && layer != NULL)
    gw_level_session_fade_layer (self->session, layer->node,
                                 round (gtk_range_get_value (self->layer_opacity)) / 100);
}

static const GwLayer *
get_layer (GwLayersPanel *self)
{
  gw_level_session_refresh (self->session);
  return gw_level_session_get_layer (self->session);
}

static void
ask_for_name (GwLayersPanel *self, const GwLayer *layer)
{
  update (self);
  for (guint i = 0; i < self->rows->len; i++)
    {
      const LayerRow *row = self->rows->pdata[i];

      if (row->node == layer->node)
        gw_layer_name_edit (row->label, self->session, layer->node);
    }
}

static void
step_to_layer (GwLayersPanel *self, int step)
{
  int index = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->layer_list)) + step;

  if (index >= 0 && index < (int) self->rows->len)
    gw_level_session_set_layer (self->session, ((LayerRow *) self->rows->pdata[index])->node);
}

static void
add_layer (GSimpleAction *action, GVariant *kind, gpointer user_data)
{
  GwLayersPanel *self = user_data;
  static const char *const kinds[] = {
    [GW_LAYER_TILES] = "tiles",
    [GW_LAYER_OBJECTS] = "objects",
    [GW_LAYER_IMAGE] = "image",
    [GW_LAYER_GROUP] = "group",
  };

  gw_level_session_refresh (self->session);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (g_variant_get_string (kind, NULL), kinds[i]))
      {
        gw_level_session_add_layer (self->session, i);
        ask_for_name (self, get_layer (self));
      }
}

static void
act_on_layer (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwLayersPanel *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  const GwLayer *layer = get_layer (self);

  if (layer == NULL)
    gw_workspace_tell (gw_level_session_get_workspace (self->session),
                       _ ("This level has no layers"));
  else if (g_str_equal (name, "rename-layer"))
    ask_for_name (self, layer);
  else if (g_str_equal (name, "hide-layer"))
    gw_level_session_toggle_hidden (self->session, layer->node);
  else if (g_str_equal (name, "lock-layer"))
    gw_level_session_toggle_locked (self->session, layer->node);
  else if (g_str_equal (name, "delete-layer"))
    gw_level_session_delete_layer (self->session, layer->node);
  else if (g_str_equal (name, "duplicate-layer"))
    gw_level_session_duplicate_layer (self->session, layer);
  else if (g_str_equal (name, "group-layer"))
    gw_level_session_group_layer (self->session, layer);
  else if (action == self->ungroup_action)
    gw_level_session_ungroup_layer (self->session, layer);
  else if (action == self->raise_action || action == self->lower_action)
    gw_level_session_shift_layer (self->session, layer, action == self->raise_action);
  else
    step_to_layer (self, g_str_equal (name, "next-layer") ? -1 : 1);
}

static void
gw_layers_panel_dispose (GObject *object)
{
  g_clear_pointer (&GW_LAYERS_PANEL (object)->context_menu, gtk_widget_unparent);
  G_OBJECT_CLASS (gw_layers_panel_parent_class)->dispose (object);
}

static void
gw_layers_panel_finalize (GObject *object)
{
  GwLayersPanel *self = GW_LAYERS_PANEL (object);

  g_ptr_array_unref (self->rows);
  g_hash_table_unref (self->folded);
  g_object_unref (self->ungroup_action);
  g_object_unref (self->raise_action);
  g_object_unref (self->lower_action);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_layers_panel_parent_class)->finalize (object);
}

static void
gw_layers_panel_class_init (GwLayersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_layers_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_layers_panel_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/panels/gw-layers-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLayersPanel, layer_list);
  gtk_widget_class_bind_template_child (widget_class, GwLayersPanel, layer_opacity);
  gtk_widget_class_bind_template_child (widget_class, GwLayersPanel, layer_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
  gtk_widget_class_bind_template_callback (widget_class, on_opacity_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_layer_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_layer_selected);
}

static void
gw_layers_panel_init (GwLayersPanel *self)
{
  self->rows = g_ptr_array_new ();
  self->folded = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_layers_panel_new (GwLevelSession *session, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "add-layer", add_layer, "s" },    { "rename-layer", act_on_layer },
    { "hide-layer", act_on_layer },     { "lock-layer", act_on_layer },
    { "delete-layer", act_on_layer },   { "raise-layer", act_on_layer },
    { "lower-layer", act_on_layer },    { "next-layer", act_on_layer },
    { "previous-layer", act_on_layer }, { "duplicate-layer", act_on_layer },
    { "group-layer", act_on_layer },    { "ungroup-layer", act_on_layer },
  };
  GwLayersPanel *self = g_object_new (GW_TYPE_LAYERS_PANEL, NULL);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  self->raise_action =
      g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "raise-layer")));
  self->lower_action =
      g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "lower-layer")));
  self->ungroup_action =
      g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "ungroup-layer")));
  self->session = g_object_ref (session);
  gw_layer_list_allow_dragging (self->layer_list, session, get_row_layer);

  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
