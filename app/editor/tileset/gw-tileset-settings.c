#include "gw-tileset-settings.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-tileset-images.h"
#include "kit/gw-labels.h"
#include "kit/properties/gw-properties-editor.h"

typedef struct
{
  GwTilesetForm form;
  GtkLabel *source;
  GtkWidget *remove;
} Settings;

static const char *
get_attribute (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return gw_node_get (gw_tileset_form_get_tileset (form)->node, spec->name);
}

static void
set_attribute (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  gw_tileset_set_attribute (gw_tileset_form_get_tileset (form), spec->name, value);
}

static double
read_pixels (const char *value)
{
  double number = 0;

  return value != NULL && gw_parse_number (value, &number) ? round (number) : 0;
}

static void
set_length (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double pixels = read_pixels (value);

  if (pixels >= spec->minimum)
    set_attribute (form, spec, pixels > 0 ? gw_format_number (text, pixels) : NULL);
}

static const char *
get_offset (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return gw_node_get (gw_node_get_child (gw_tileset_form_get_tileset (form)->node, "tileoffset"),
                      spec->name);
}

static void
set_offset (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  GwPoint offset = gw_tileset_form_get_tileset (form)->offset;

  *(*spec->name == 'x' ? &offset.x : &offset.y) = read_pixels (value);
  gw_tileset_set_offset (gw_tileset_form_get_tileset (form), offset);
}

static const char *
get_transparent (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return gw_node_get (gw_tileset_form_get_tileset (form)->image, "trans");
}

static void
set_transparent (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  g_autofree char *code = gw_tileset_form_read_colour (form, value, "");

  if (code != NULL || value == NULL)
    gw_image_set_attribute (gw_tileset_form_get_tileset (form)->image, "trans", code);
}

static const GwChoice alignments[] = {
  { "unspecified", N_ ("As the map has it") },
  { "topleft", N_ ("Top left") },
  { "top", N_ ("Top") },
  { "topright", N_ ("Top right") },
  { "left", N_ ("Left") },
  { "center", N_ ("Centre") },
  { "right", N_ ("Right") },
  { "bottomleft", N_ ("Bottom left") },
  { "bottom", N_ ("Bottom") },
  { "bottomright", N_ ("Bottom right") },
  { NULL },
};
static const GwChoice render_sizes[] = { { "tile", N_ ("The tile’s own") },
                                         { "grid", N_ ("The map’s grid") },
                                         { NULL } };
static const GwChoice fill_modes[] = { { "stretch", N_ ("Stretch") },
                                       { "preserve-aspect-fit", N_ ("Keep proportions") },
                                       { NULL } };

#define LENGTH(label, attribute, least, fallback)                                                  \
  {                                                                                                \
    { (label),                                                                                     \
      N_ ("Pixels"),                                                                               \
      GW_ATTRIBUTE_NUMBER,                                                                         \
      .name = (attribute),                                                                         \
      .default_value = (fallback),                                                                 \
      .minimum = (least),                                                                          \
      .maximum = GW_LEVEL_MAX_TILE_SIDE },                                                         \
        get_attribute, set_length                                                                  \
  }

static const GwFormField names[] = {
  { { N_ ("Tileset name"), NULL, GW_ATTRIBUTE_TEXT, .name = "name" },
    get_attribute,
    set_attribute },
  { { N_ ("Tileset class"), NULL, GW_ATTRIBUTE_TEXT, .name = "class" },
    get_attribute,
    set_attribute },
};

static const GwFormField lengths[] = {
  LENGTH (N_ ("Tile width"), "tilewidth", 1, NULL),
  LENGTH (N_ ("Tile height"), "tileheight", 1, NULL),
  LENGTH (N_ ("Margin"), "margin", 0, "0"),
  LENGTH (N_ ("Spacing"), "spacing", 0, "0"),
};

static const GwFormField transparent = { { N_ ("Transparent colour"), "ff00ff", GW_ATTRIBUTE_ID },
                                         get_transparent,
                                         set_transparent };

static const GwFormField offsets[] = {
  { { N_ ("Offset right"), N_ ("Pixels by which tiles are drawn aside"), GW_ATTRIBUTE_NUMBER,
      .name = "x", .default_value = "0", .minimum = -GW_LEVEL_MAX_TILE_SIDE,
      .maximum = GW_LEVEL_MAX_TILE_SIDE },
    get_offset,
    set_offset },
  { { N_ ("Offset down"), N_ ("Pixels by which tiles are drawn aside"), GW_ATTRIBUTE_NUMBER,
      .name = "y", .default_value = "0", .minimum = -GW_LEVEL_MAX_TILE_SIDE,
      .maximum = GW_LEVEL_MAX_TILE_SIDE },
    get_offset,
    set_offset },
};

static const GwFormField choices[] = {
  { { N_ ("Object alignment"), N_ ("The point of a tile object that its position names"),
      GW_ATTRIBUTE_CHOICE, .name = "objectalignment", .default_value = "unspecified",
      .choices = alignments },
    get_attribute,
    set_attribute },
  { { N_ ("Render size"), N_ ("How large tiles are drawn on tile layers"), GW_ATTRIBUTE_CHOICE,
      .name = "tilerendersize", .default_value = "tile", .choices = render_sizes },
    get_attribute,
    set_attribute },
  { { N_ ("Fill mode"), N_ ("How a tile fills a box of another shape"), GW_ATTRIBUTE_CHOICE,
      .name = "fillmode", .default_value = "stretch", .choices = fill_modes },
    get_attribute,
    set_attribute },
};

static void
add_pair (GwTilesetForm *form, const GwFormField *fields)
{
  GtkBox *column = form->box;

  form->box = GTK_BOX (gw_tileset_form_add (
      form, g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL)));
  gw_tileset_form_add_fields (form, fields, 2);
  form->box = column;
}

static void
change_image (GwTilesetForm *form)
{
  gw_tileset_choose_replacement (form->model, form->panel,
                                 gw_tileset_form_get_tileset (form)->image);
}

static void
add_images (GwTilesetForm *form)
{
  gw_tileset_choose_new_images (form->model, form->panel);
}

static void
remove_images (GwTilesetForm *form)
{
  gw_tileset_remove_images (gw_tileset_form_get_tileset (form),
                            gw_tileset_model_get_selection (form->model));
}

static GPtrArray *
list_owners (gboolean create, gpointer form)
{
  GPtrArray *nodes = g_ptr_array_new ();

  g_ptr_array_add (nodes, gw_tileset_form_get_tileset (form)->node);
  return nodes;
}

static void
update (GwTilesetForm *form)
{
  Settings *self = (Settings *) form;

  if (self->remove != NULL)
    gtk_widget_set_sensitive (self->remove, gw_tileset_model_get_selection (form->model)->len > 0);
  else
    gtk_label_set_label (self->source,
                         gw_node_get (gw_tileset_form_get_tileset (form)->image, "source"));
}

static void
add_sheet_fields (Settings *self)
{
  GwTilesetForm *form = &self->form;

  gw_tileset_form_add_button (gw_tileset_form_add_heading (form, _ ("Image")), "change-image",
                              "document-open-symbolic", _ ("Change Image…"), change_image);
  self->source = GTK_LABEL (gw_tileset_form_add (form, gw_hint_label_new ("")));
  add_pair (form, &lengths[0]);
  add_pair (form, &lengths[2]);
  gw_tileset_form_add_fields (form, &transparent, 1);
}

GwTilesetForm *
gw_tileset_settings_new (GwTilesetModel *model)
{
  static const char *const hidden[] = { GW_PROPERTY_NEXT_TILE_ID, NULL };
  Settings *self = gw_tileset_form_new (sizeof *self, model, _ ("Tileset"));
  GwTilesetForm *form = &self->form;
  gboolean is_sheet = gw_tileset_model_get_tileset (model)->image != NULL;

  form->update = update;
  if (!is_sheet)
    {
      gw_tileset_form_add_button (form->heading, "add-images", "list-add-symbolic",
                                  _ ("Add Images…"), add_images);
      self->remove =
          gw_tileset_form_add_button (form->heading, "remove-images", "list-remove-symbolic",
                                      _ ("Remove Selected Images"), remove_images);
    }

  GwField *class_field = gw_tileset_form_add_fields (form, names, G_N_ELEMENTS (names));

  if (is_sheet)
    add_sheet_fields (self);

  gw_tileset_form_add_heading (form, _ ("Drawing"));
  add_pair (form, offsets);
  gw_tileset_form_add_fields (form, choices, G_N_ELEMENTS (choices));

  GtkWidget *properties = gw_tileset_form_add (
      form, gw_properties_editor_new (gw_tileset_model_get_workspace (model), list_owners, form));

  gw_properties_editor_set_hidden (GW_PROPERTIES_EDITOR (properties), hidden);
  gw_properties_editor_offer_classes (GW_PROPERTIES_EDITOR (properties), class_field, "tileset");
  return form;
}
