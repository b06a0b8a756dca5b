/* Selecting tiles, and the fields that set something for all of them. */

#include <glib/gi18n-lib.h>

#include "gw-sheet-marks.h"
#include "gw-sheet-mode.h"
#include "kit/gw-labels.h"
#include "kit/properties/gw-properties-editor.h"

typedef struct
{
  GwTilesetForm form;
  GtkWidget *note;
  GtkWidget *details;
  GwPropertiesEditor *properties;
} SelectForm;

typedef const char *(*ReadFunc) (const GwNode *tile, const char *name);

static const GArray *
get_selection (GwTilesetForm *form)
{
  return gw_tileset_model_get_selection (form->model);
}

static GwNode *
get_selected_node (GwTilesetForm *form, guint index)
{
  GwTile tile;

  gw_tileset_find_tile (gw_tileset_form_get_tileset (form),
                        g_array_index (get_selection (form), guint, index), &tile);
  return tile.node;
}

/* The value that all the selected tiles have. Where they differ, a field for a number is blank. */
static const char *
get_shared (GwTilesetForm *form, const GwAttributeSpec *spec, ReadFunc read)
{
  const char *shared = NULL;

  for (guint i = 0; i < get_selection (form)->len; i++)
    {
      const char *value = read (get_selected_node (form, i), spec->name);

      if (i > 0 && g_strcmp0 (value, shared) != 0)
        return spec->type == GW_ATTRIBUTE_NUMBER ? "" : NULL;
      shared = value;
    }
  return shared;
}

static const char *
read_property (const GwNode *tile, const char *name)
{
  return gw_property_get_value (gw_properties_find (tile, name));
}

static const char *
read_attribute (const GwNode *tile, const char *name)
{
  const char *value = gw_node_get (tile, name);

  return value == NULL && g_str_equal (name, "type") ? gw_node_get (tile, "class") : value;
}

static const char *
get_property (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return get_shared (form, spec, read_property);
}

static const char *
get_attribute (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return get_shared (form, spec, read_attribute);
}

static void
set_property (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  for (guint i = 0; i < get_selection (form)->len; i++)
    gw_tileset_set_tile_property (gw_tileset_form_get_tileset (form),
                                  g_array_index (get_selection (form), guint, i), spec->name,
                                  spec->type == GW_ATTRIBUTE_BOOLEAN ? "bool" : "float", value);
}

static void
set_attribute (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  for (guint i = 0; i < get_selection (form)->len; i++)
    gw_tile_set_attribute (gw_tileset_form_get_tileset (form),
                           g_array_index (get_selection (form), guint, i), spec->name, value);
}

static const GwFormField fields[] = {
  { { N_ ("Solid"), N_ ("Nobody can walk here"), GW_ATTRIBUTE_BOOLEAN, .name = GW_PROPERTY_SOLID,
      .default_value = "false" },
    get_property,
    set_property },
  { { N_ ("See-through"), N_ ("A solid tile that does not block sight, such as water"),
      GW_ATTRIBUTE_BOOLEAN, .name = GW_PROPERTY_SEE_THROUGH, .default_value = "false" },
    get_property,
    set_property },
  { { N_ ("Cost"), N_ ("Plain ground is 1"), GW_ATTRIBUTE_NUMBER, .name = GW_PROPERTY_COST,
      .minimum = GW_COST_MIN, .maximum = GW_COST_MAX },
    get_property,
    set_property },
  { { N_ ("Probability"), N_ ("How often random and terrain brushes pick it, against others"),
      GW_ATTRIBUTE_NUMBER, .name = "probability", .default_value = "1", .maximum = 1e6 },
    get_attribute,
    set_attribute },
};

static const GwFormField class_name = { { N_ ("Class"), NULL, GW_ATTRIBUTE_TEXT, .name = "type" },
                                        get_attribute,
                                        set_attribute };

static GPtrArray *
list_owners (gboolean create, gpointer form)
{
  GPtrArray *nodes = g_ptr_array_new ();

  for (guint i = 0; i < get_selection (form)->len; i++)
    {
      GwNode *node = create
                         ? gw_tileset_ensure_tile (gw_tileset_form_get_tileset (form),
                                                   g_array_index (get_selection (form), guint, i))
                         : get_selected_node (form, i);

      g_ptr_array_add (nodes, node);
    }
  return nodes;
}

static void
update (GwTilesetForm *form)
{
  SelectForm *self = (SelectForm *) form;
  const GArray *selection = get_selection (form);
  g_autofree char *title =
      selection->len == 1
          ? g_strdup_printf (_ ("Tile %u"), g_array_index (selection, guint, 0))
          : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Tile", "%u Tiles", selection->len),
                             selection->len);

  gtk_label_set_text (form->title, selection->len > 0 ? title : _ ("No Tile Selected"));
  gtk_widget_set_visible (self->note, selection->len == 0);
  gtk_widget_set_visible (self->details, selection->len > 0);
  gw_properties_editor_refresh (self->properties);
}

static GwTilesetForm *
make_form (GwTilesetModel *model)
{
  static const char *const hidden[] = { GW_PROPERTY_SOLID, GW_PROPERTY_SEE_THROUGH,
                                        GW_PROPERTY_COST, NULL };
  SelectForm *self = gw_tileset_form_new (sizeof *self, model, "");
  GwTilesetForm *form = &self->form;

  form->update = update;
  self->note = gw_tileset_form_add (
      form, gw_hint_label_new (_ ("Click a tile, or drag over several, to set what they are.")));
  self->details = gw_tileset_form_add_section (form);
  gw_tileset_form_add_fields (form, fields, G_N_ELEMENTS (fields));

  GwField *class_field = gw_tileset_form_add_fields (form, &class_name, 1);

  self->properties = GW_PROPERTIES_EDITOR (gw_tileset_form_add (
      form, gw_properties_editor_new (gw_tileset_model_get_workspace (model), list_owners, form)));
  gw_properties_editor_set_hidden (self->properties, hidden);
  gw_properties_editor_offer_classes (self->properties, class_field, "tile");
  return form;
}

static void
decorate (GwTilesetForm *form, const GwSheetMark *mark)
{
  gw_mark_shapes (mark);
  gw_mark_solid (mark);
  gw_mark_animated (mark);
}

const GwSheetMode gw_select_mode = {
  .id = "select",
  .label = N_ ("Select"),
  .hint = N_ ("Drag to select tiles; Ctrl adds to the selection or takes from it"),
  .key = GDK_KEY_s,
  .make_form = make_form,
  .decorate = decorate,
};
