/* The rows of a layer. */

#include <glib/gi18n-lib.h>

#include "gw-level-form.h"
#include "level/edits/gw-layer-edit.h"

#define FAR GW_LEVEL_MAX_COORDINATE
#define MAX_PARALLAX 1000

static const char *
get_attribute (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_node_get (form->nodes->pdata[index], row->name);
}

static void
set_attribute (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_node_set_in_order (form->nodes->pdata[index], row->name,
                        gw_level_form_spell (form, row, value, row->spec.default_value),
                        gw_layer_attribute_order);
}

/* Tiled writes both offsets or neither. */
static void
set_offset (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  GwNode *layer = form->nodes->pdata[index];
  const char *other = g_str_equal (row->name, "offsetx") ? "offsety" : "offsetx";
  gboolean none = gw_level_form_spell (form, row, value, "0") == NULL &&
                  gw_node_get_number (layer, other, 0) == 0;
  const char *zero = none ? NULL : "0";

  gw_node_set_in_order (layer, row->name, !none && value != NULL ? value : zero,
                        gw_layer_attribute_order);
  if (none || gw_node_get (layer, other) == NULL)
    gw_node_set_in_order (layer, other, zero, gw_layer_attribute_order);
}

static const char *
get_image (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_node_get (gw_node_get_child (form->nodes->pdata[index], "image"), "source");
}

static void
set_image (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  GwNode *layer = form->nodes->pdata[index];
  GwNode *image = gw_node_get_child (layer, "image");
  g_autofree char *path = value != NULL ? gw_document_resolve (form->level->document, value) : NULL;
  int width = 0;
  int height = 0;

  if (path != NULL && (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
                       gdk_pixbuf_get_file_info (path, &width, &height) == NULL))
    {
      gw_set_file_error (&form->refusal, GW_ERROR_INVALID, value, 0,
                         g_file_test (path, G_FILE_TEST_EXISTS) ? _ ("this is not an image")
                                                                : _ ("there is no such file"));
      return;
    }

  /* A picture that is held in the map goes with its element. */
  if (image != NULL && (value == NULL || gw_node_get (image, "source") == NULL))
    gw_node_remove (g_steal_pointer (&image));
  if (value == NULL)
    return;

  if (image == NULL)
    image = gw_node_add (layer, "image", gw_node_get_child (layer, NULL));
  gw_node_set (image, "source", value);
  gw_node_set_number (image, "width", width);
  gw_node_set_number (image, "height", height);
}

static const GwFormStore attribute_store = { get_attribute, set_attribute };
static const GwFormStore offset_store = { get_attribute, set_offset };
static const GwFormStore image_store = { get_image, set_image };

static const GwFormRow name_rows[] = {
  { { N_ ("Name"), .kind = GW_ROW_LINE }, "name" },
  { { N_ ("Class"), .kind = GW_ROW_LINE }, "class", .class_use = "layer" },
  { { NULL } },
};

static const GwChoice draw_orders[] = {
  { "topdown", N_ ("Top Down") },
  { "index", N_ ("Manual") },
  { NULL },
};

static const GwFormRow object_layer_rows[] = {
  { { N_ ("Colour"), N_ ("Of the outlines of its objects"), GW_ROW_COLOUR }, "color" },
  { { N_ ("Draw Order"), N_ ("Whether lower objects cover higher ones, or later cover earlier"),
      GW_ROW_CHOICE, "topdown", .choices = draw_orders },
    "draworder" },
  { { NULL } },
};

static const GwFormRow image_layer_rows[] = {
  { { N_ ("Image"), .kind = GW_ROW_FILE }, "source", &image_store },
  { { N_ ("Repeat X"), N_ ("Repeats the image to the left and right"), GW_ROW_BOOLEAN, "0" },
    "repeatx" },
  { { N_ ("Repeat Y"), N_ ("Repeats the image up and down"), GW_ROW_BOOLEAN, "0",
      .short_label = N_ ("Y") },
    "repeaty" },
  { { NULL } },
};

static const GwFormRow appearance_rows[] = {
  { { N_ ("Opacity"), N_ ("From 0 to 1"), GW_ROW_NUMBER, "1", 0, 1 }, "opacity" },
  { { N_ ("Tint"), N_ ("Multiplies its colours"), GW_ROW_COLOUR }, "tintcolor" },
  { { N_ ("Offset X"), N_ ("Pixels"), GW_ROW_NUMBER, "0", -FAR, FAR }, "offsetx", &offset_store },
  { { N_ ("Offset Y"), N_ ("Pixels"), GW_ROW_NUMBER, "0", -FAR, FAR, .short_label = N_ ("Y") },
    "offsety",
    &offset_store },
  { { N_ ("Parallax X"), N_ ("How fast it scrolls; the map’s own speed is 1"), GW_ROW_NUMBER, "1",
      -MAX_PARALLAX, MAX_PARALLAX },
    "parallaxx" },
  { { N_ ("Parallax Y"), N_ ("How fast it scrolls; the map’s own speed is 1"), GW_ROW_NUMBER, "1",
      -MAX_PARALLAX, MAX_PARALLAX, .short_label = N_ ("Y") },
    "parallaxy" },
  { { NULL } },
};

void
gw_level_form_fill_layer (GwLevelForm *form, const GwLayer *layer)
{
  static const char *const titles[] = {
    [GW_LAYER_TILES] = N_ ("Tile Layer"),
    [GW_LAYER_OBJECTS] = N_ ("Object Layer"),
    [GW_LAYER_IMAGE] = N_ ("Image Layer"),
    [GW_LAYER_GROUP] = N_ ("Group"),
  };

  form->title = _ (titles[layer->kind]);
  g_ptr_array_add (form->nodes, layer->node);

  gw_level_form_add_all (form, name_rows, &attribute_store);
  if (layer->kind == GW_LAYER_OBJECTS)
    gw_level_form_add_all (form, object_layer_rows, &attribute_store);
  if (layer->kind == GW_LAYER_IMAGE)
    gw_level_form_add_all (form, image_layer_rows, &attribute_store);
  gw_level_form_begin_group (form, N_ ("Appearance"), FALSE);
  gw_level_form_add_all (form, appearance_rows, &attribute_store);
}
