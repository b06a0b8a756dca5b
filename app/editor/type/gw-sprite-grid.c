#include "gw-sprite-grid.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "editor/tileset/gw-tileset-model.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-agent-types.h"
#include "plugin/gw-described.h"
#include "world/gw-looks.h"

#define SLOT_SIDE 32
#define SLOT_KEY "gw-sprite-slot"
/* Of a behaviour. Typing its name adds any other. */
#define MAX_STATES 40

typedef struct
{
  const char *state; /* interned */
  GwFacing facing;
  GtkWidget *picture;
  int tile;          /* negative for none */
  gboolean mirrored; /* from the opposite facing */
} Slot;

struct _GwSpriteGrid
{
  AdwBin parent_instance;

  GtkGrid *sprite_slots;
  GtkEditable *sprite_name;
  GtkScrollable *sprite_viewport;

  GwLevelSession *session;
  GwTilesetModel *model; /* of the type's own tileset */
  GPtrArray *states;     /* one for each row */
  GPtrArray *kept;       /* those that were typed or had sprites: their rows stay while empty */
  GPtrArray *buttons;
  const char *state; /* of the chosen slot */
  GwFacing facing;
};

G_DEFINE_FINAL_TYPE (GwSpriteGrid, gw_sprite_grid, ADW_TYPE_BIN)

static const struct
{
  GwFacing facing;
  const char *label;
} columns[] = {
  { GW_FACING_ANY, N_ ("Any") },     { GW_FACING_SOUTH, N_ ("South") },
  { GW_FACING_NORTH, N_ ("North") }, { GW_FACING_EAST, N_ ("East") },
  { GW_FACING_WEST, N_ ("West") },
};

static GwWorkspace *
get_workspace (GwSpriteGrid *self)
{
  return gw_level_session_get_workspace (self->session);
}

/* Standing, whichever way it faces, is the type's own tile. */
static gboolean
is_own_tile (const char *state, GwFacing facing)
{
  return *state == '\0' && facing == GW_FACING_ANY;
}

static gboolean
is_same_state (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

/* "north", or a name that ends in ".north", would be read as a facing. */
static gboolean
can_name_state (const char *state)
{
  g_autofree char *name = gw_sprite_name_make (state, GW_FACING_ANY);
  GwFacing facing = GW_FACING_ANY;

  return gw_sprite_name_parse (name, NULL, &facing) && facing == GW_FACING_ANY;
}

static void
add_state (GwSpriteGrid *self, GPtrArray *states, const char *state)
{
  if (!g_ptr_array_find_with_equal_func (states, state, is_same_state, NULL))
    g_ptr_array_add (states, (char *) gw_context_intern (
                                 gw_workspace_get_context (get_workspace (self)), state));
}

static void
add_behaviour_states (GwSpriteGrid *self, GPtrArray *states, const GwObject *type)
{
  GwDocument *behaviour = gw_object_open_behaviour (type, NULL);
  const GwDescription *description =
      behaviour != NULL ? gw_document_get_description (behaviour) : NULL;

  if (description == NULL || gw_document_is_text (behaviour))
    return;

  g_autoptr (GPtrArray) nodes =
      gw_described_list_live (description, gw_document_get_root (behaviour));

  for (guint i = 0; i < nodes->len && states->len < MAX_STATES; i++)
    {
      const GwKindSpec *kind = gw_description_find_kind (description, nodes->pdata[i]);
      const char *id = gw_described_get_id (description, nodes->pdata[i]);

      /* Nothing rests in a start or a history. */
      if (id != NULL && kind->role == GW_ROLE_NODE && kind->shape != GW_SHAPE_DOT &&
          kind->symbol == NULL && can_name_state (id))
        add_state (self, states, id);
    }
}

static GPtrArray *
list_states (GwSpriteGrid *self, const GwObject *type, const GArray *sprites)
{
  GPtrArray *states = g_ptr_array_new ();

  add_state (self, states, "");
  add_state (self, states, GW_SPRITE_WALK);
  add_behaviour_states (self, states, type);
  for (guint i = 0; i < sprites->len; i++)
    add_state (self, self->kept, g_array_index (sprites, GwSpriteEntry, i).state);
  for (guint i = 0; i < self->kept->len; i++)
    add_state (self, states, self->kept->pdata[i]);
  return states;
}

static const GwSpriteEntry *
find_sprite (const GArray *sprites, const char *state, GwFacing facing)
{
  for (guint i = 0; i < sprites->len; i++)
    {
      const GwSpriteEntry *entry = &g_array_index (sprites, GwSpriteEntry, i);

      if (entry->facing == facing && is_same_state (entry->state, state))
        return entry;
    }
  return NULL;
}

/* The type's own <property> for the chosen slot, or NULL. */
static GwNode *
find_chosen_property (GwSpriteGrid *self)
{
  const GwObject *type = gw_level_session_get_object (self->session);
  g_autoptr (GArray) sprites = gw_object_list_sprites (type);
  const GwSpriteEntry *entry = find_sprite (sprites, self->state, self->facing);

  return entry != NULL && gw_node_is_within (entry->property, type->node) ? entry->property : NULL;
}

static void
draw_slot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GwSpriteGrid *self = user_data;
  const Slot *slot =
      g_object_get_data (G_OBJECT (gtk_widget_get_parent (GTK_WIDGET (area))), SLOT_KEY);

  if (slot->tile < 0 || gw_tileset_model_get_tileset (self->model) == NULL)
    return;
  if (slot->mirrored)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
  gw_tileset_model_draw_tile (self->model, cr, slot->tile, &(GwBox){ 0, 0, width, height });
}

static void
on_slot_toggled (GwSpriteGrid *self, GtkToggleButton *button)
{
  const Slot *slot = g_object_get_data (G_OBJECT (button), SLOT_KEY);

  if (!gtk_toggle_button_get_active (button))
    return;
  self->state = slot->state;
  self->facing = slot->facing;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sprites.clear",
                                 find_chosen_property (self) != NULL);
}

static const char *
get_state_label (const char *state)
{
  if (*state == '\0')
    return _ ("Standing");
  return is_same_state (state, GW_SPRITE_WALK) ? _ ("Walking") : state;
}

static void
add_slot (GwSpriteGrid *self, guint row, guint column)
{
  Slot slot = { self->states->pdata[row], columns[column].facing };
  g_autofree char *name = is_own_tile (slot.state, slot.facing)
                              ? g_strdup ("own-tile")
                              : gw_sprite_name_make (slot.state, slot.facing);
  g_autofree char *label =
      g_strjoin (", ", get_state_label (slot.state), _ (columns[column].label), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "group",
                                    self->buttons->len > 0 ? self->buttons->pdata[0] : NULL, NULL);

  slot.picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SLOT_SIDE, "content-height",
                               SLOT_SIDE, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (slot.picture), draw_slot, self, NULL);
  gtk_button_set_child (GTK_BUTTON (button), slot.picture);
  gtk_widget_add_css_class (button, "sprite-slot");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_object_set_data_full (G_OBJECT (button), SLOT_KEY, g_memdup2 (&slot, sizeof slot), g_free);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_slot_toggled), self);
  gtk_grid_attach (self->sprite_slots, button, (int) column + 1, (int) row + 1, 1, 1);
  g_ptr_array_add (self->buttons, button);
}

static void
make_slots (GwSpriteGrid *self)
{
  GtkWidget *child;

  g_ptr_array_set_size (self->buttons, 0);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->sprite_slots))) != NULL)
    gtk_grid_remove (self->sprite_slots, child);

  for (guint column = 0; column < G_N_ELEMENTS (columns); column++)
    {
      child = gtk_label_new (_ (columns[column].label));
      gtk_widget_add_css_class (child, "caption");
      gtk_grid_attach (self->sprite_slots, child, (int) column + 1, 0, 1, 1);
    }
  for (guint row = 0; row < self->states->len; row++)
    {
      child = g_object_new (GTK_TYPE_LABEL, "label", get_state_label (self->states->pdata[row]),
                            "xalign", 0.0, "margin-end", 8, "ellipsize", PANGO_ELLIPSIZE_END,
                            "width-chars", 9, "max-width-chars", 18, NULL);
      gtk_grid_attach (self->sprite_slots, child, 0, (int) row + 1, 1, 1);
      for (guint column = 0; column < G_N_ELEMENTS (columns); column++)
        add_slot (self, row, column);
    }
}

/* Returns the slot's tooltip. */
static char *
read_slot (Slot *slot, const GwObject *type, const GArray *sprites)
{
  const GwSpriteEntry *entry = find_sprite (sprites, slot->state, slot->facing);
  const GwTile *tile =
      is_own_tile (slot->state, slot->facing) ? gw_object_get_own_tile (type) : NULL;

  slot->mirrored =
      entry == NULL && (slot->facing == GW_FACING_EAST || slot->facing == GW_FACING_WEST);
  if (slot->mirrored)
    entry = find_sprite (sprites, slot->state,
                         slot->facing == GW_FACING_EAST ? GW_FACING_WEST : GW_FACING_EAST);
  if (entry != NULL && entry->tile.tileset != NULL)
    tile = &entry->tile;
  slot->tile = tile != NULL ? (int) tile->id : -1;

  if (tile == NULL)
    return g_strdup (entry != NULL ? _ ("The tileset has no such tile") : _ ("Empty"));
  if (slot->mirrored)
    return g_strdup_printf (_ ("Tile %u, mirrored"), tile->id);
  if (entry != NULL && !gw_node_is_within (entry->property, type->node))
    return g_strdup_printf (_ ("Tile %u, inherited"), tile->id);
  return g_strdup_printf (_ ("Tile %u"), tile->id);
}

static void
redraw (GwSpriteGrid *self)
{
  for (guint i = 0; i < self->buttons->len; i++)
    gtk_widget_queue_draw (gtk_button_get_child (self->buttons->pdata[i]));
}

static gboolean
has_rows (GwSpriteGrid *self, const GPtrArray *states)
{
  return states->len == self->states->len &&
         memcmp (states->pdata, self->states->pdata, states->len * sizeof (gpointer)) == 0;
}

static void
update (GwSpriteGrid *self)
{
  const GwObject *type = gw_level_session_get_object (self->session);

  if (type == NULL)
    return;

  const GwTile *own = gw_object_get_own_tile (type);
  g_autoptr (GArray) sprites = gw_object_list_sprites (type);
  g_autoptr (GPtrArray) states = list_states (self, type, sprites);

  gw_tileset_model_set_node (self->model, own != NULL ? own->tileset->node : NULL);
  if (!has_rows (self, states))
    {
      g_ptr_array_unref (self->states);
      self->states = g_ptr_array_ref (states);
      make_slots (self);
    }
  if (!g_ptr_array_find_with_equal_func (states, self->state, is_same_state, NULL))
    self->state = "";

  for (guint i = 0; i < self->buttons->len; i++)
    {
      Slot *slot = g_object_get_data (self->buttons->pdata[i], SLOT_KEY);
      g_autofree char *tooltip = read_slot (slot, type, sprites);

      gtk_widget_set_tooltip_text (self->buttons->pdata[i], tooltip);
      gtk_widget_set_opacity (slot->picture, slot->mirrored ? 0.45 : 1);
      if (slot->facing == self->facing && is_same_state (slot->state, self->state))
        gtk_toggle_button_set_active (self->buttons->pdata[i], TRUE);
    }
  redraw (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sprites.clear",
                                 find_chosen_property (self) != NULL);
}

/* The behaviour's states change on another page. */
static void
update_if_mapped (GwSpriteGrid *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static gboolean
scroll_to_end (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* A row that was just typed is the last, and has no place yet when it takes the focus. */
static void
on_rows_resized (GwSpriteGrid *self, GParamSpec *property, GtkAdjustment *adjustment)
{
  const GPtrArray *states = self->states;

  if (states->len > 0 && is_same_state (self->state, states->pdata[states->len - 1]))
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref (adjustment),
                     g_object_unref);
}

static void
add_typed_state (GwSpriteGrid *self)
{
  g_autofree char *state = g_strstrip (g_strdup (gtk_editable_get_text (self->sprite_name)));

  if (*state == '\0')
    return;
  if (!can_name_state (state))
    {
      gw_workspace_tell (get_workspace (self), _ ("“%s” would be taken for a facing"), state);
      return;
    }

  add_state (self, self->kept, state);
  self->state = gw_context_intern (gw_workspace_get_context (get_workspace (self)), state);
  self->facing = GW_FACING_ANY;
  gtk_editable_set_text (self->sprite_name, "");
  update (self);
  for (guint i = 0; i < self->buttons->len; i++)
    if (gtk_toggle_button_get_active (self->buttons->pdata[i]))
      gtk_widget_grab_focus (self->buttons->pdata[i]);
}

static void
clear_slot (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwSpriteGrid *self = GW_SPRITE_GRID (widget);
  GwHistory *history = gw_level_session_get_history (self->session);
  GwNode *property = find_chosen_property (self);

  if (property == NULL)
    return;
  gw_history_begin (history, _ ("Clear Sprite"));
  gw_property_remove (property);
  gw_history_commit (history);
}

/* Their ids would mean other pictures in another tileset. */
static void
drop_sprites (const GwObject *type)
{
  g_autoptr (GArray) sprites = gw_object_list_sprites (type);

  for (guint i = 0; i < sprites->len; i++)
    if (gw_node_is_within (g_array_index (sprites, GwSpriteEntry, i).property, type->node))
      gw_property_remove (g_array_index (sprites, GwSpriteEntry, i).property);
}

void
gw_sprite_grid_fill (GwSpriteGrid *self, const GwTile *tile)
{
  GwHistory *history = gw_level_session_get_history (self->session);
  const GwObject *type = gw_level_session_get_object (self->session);
  const GwTile *own = gw_object_get_own_tile (type);
  gboolean fits = own != NULL && own->tileset->node == tile->tileset->node;

  if (!fits && !is_own_tile (self->state, self->facing))
    {
      gw_workspace_tell (get_workspace (self),
                         _ ("Sprites come from the tileset of the first square: fill that first"));
      return;
    }

  gw_history_begin (history, _ ("Change Sprite"));
  if (own != NULL && !fits)
    drop_sprites (type);
  if (is_own_tile (self->state, self->facing))
    gw_type_set_tile (type->node, tile);
  else
    {
      g_autofree char *name = gw_sprite_name_make (self->state, self->facing);
      g_autofree char *id = g_strdup_printf ("%u", tile->id);

      gw_object_override (type, name, "int", id);
    }
  gw_history_commit (history);
}

static void
gw_sprite_grid_map (GtkWidget *widget)
{
  update (GW_SPRITE_GRID (widget));
  GTK_WIDGET_CLASS (gw_sprite_grid_parent_class)->map (widget);
}

static void
gw_sprite_grid_finalize (GObject *object)
{
  GwSpriteGrid *self = GW_SPRITE_GRID (object);

  g_ptr_array_unref (self->buttons);
  g_ptr_array_unref (self->kept);
  g_ptr_array_unref (self->states);
  g_object_unref (self->model);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_sprite_grid_parent_class)->finalize (object);
}

static void
gw_sprite_grid_class_init (GwSpriteGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_sprite_grid_finalize;
  widget_class->map = gw_sprite_grid_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-sprite-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, GwSpriteGrid, sprite_slots);
  gtk_widget_class_bind_template_child (widget_class, GwSpriteGrid, sprite_name);
  gtk_widget_class_bind_template_child (widget_class, GwSpriteGrid, sprite_viewport);
  gtk_widget_class_bind_template_callback (widget_class, add_typed_state);
  gtk_widget_class_install_action (widget_class, "sprites.clear", NULL, clear_slot);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "sprites.clear", NULL);
}

static void
gw_sprite_grid_init (GwSpriteGrid *self)
{
  self->states = g_ptr_array_new ();
  self->kept = g_ptr_array_new ();
  self->buttons = g_ptr_array_new ();
  self->state = "";
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (self->sprite_viewport), "notify::upper",
                           G_CALLBACK (on_rows_resized), self, G_CONNECT_SWAPPED);
}

GwSpriteGrid *
gw_sprite_grid_new (GwLevelSession *session)
{
  GwSpriteGrid *self = g_object_new (GW_TYPE_SPRITE_GRID, NULL);

  self->session = g_object_ref (session);
  self->model = gw_tileset_model_new (get_workspace (self));
  g_signal_connect_object (get_workspace (self), "refreshed", G_CALLBACK (update_if_mapped), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->model, "changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  return self;
}
