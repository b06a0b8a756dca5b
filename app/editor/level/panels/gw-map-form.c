/* The rows of the map itself. */

#include <glib/gi18n-lib.h>

#include "gw-level-form.h"

#define FAR GW_LEVEL_MAX_COORDINATE

static void
set_on_map (GwLevelForm *form, const char *name, const char *value)
{
  static const char *const order[] = {
    "version",          "tiledversion",    "class",       "orientation",  "renderorder",
    "compressionlevel", "width",           "height",      "tilewidth",    "tileheight",
    "infinite",         "hexsidelength",   "staggeraxis", "staggerindex", "parallaxoriginx",
    "parallaxoriginy",  "backgroundcolor", "nextlayerid", "nextobjectid", NULL,
  };

  gw_node_set_in_order (form->nodes->pdata[0], name, value, order);
}

static const char *
get_attribute (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_node_get (form->nodes->pdata[0], row->name);
}

/* Tiled writes these even at their defaults. */
static void
set_attribute (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  if (value == NULL && row->spec.kind == GW_ROW_INTEGER)
    return;
  set_on_map (form, row->name, gw_level_form_spell (form, row, value, NULL));
}

/* Tiled writes both of the origin's numbers or neither. */
static void
set_origin (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  const char *other = g_str_has_suffix (row->name, "x") ? "parallaxoriginy" : "parallaxoriginx";
  double other_number = gw_node_get_number (form->nodes->pdata[0], other, 0);
  gboolean none = gw_level_form_spell (form, row, value, "0") == NULL && other_number == 0;

  value = value != NULL ? value : "0";
  set_on_map (form, row->name, none ? NULL : value);
  set_on_map (form, other, none ? NULL : gw_level_form_keep_number (form, other_number));
}

static void
keep_if (GwLevelForm *form, gboolean needed, const char *name, const char *first_value)
{
  if (!needed || gw_node_get (form->nodes->pdata[0], name) == NULL)
    set_on_map (form, name, needed ? first_value : NULL);
}

static void
set_orientation (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gboolean hexagonal = g_strcmp0 (value, "hexagonal") == 0;
  gboolean staggered = hexagonal || g_strcmp0 (value, "staggered") == 0;
  int side =
      (form->level->stagger_columns ? form->level->tile_width : form->level->tile_height) / 2;

  set_on_map (form, row->name, value);
  keep_if (form, hexagonal, "hexsidelength", gw_level_form_keep_number (form, side));
  keep_if (form, staggered, "staggeraxis", "y");
  keep_if (form, staggered, "staggerindex", "odd");
}

static const GwChoice encodings[] = {
  [GW_TILE_ENCODING_XML] = { "xml", N_ ("XML") },
  [GW_TILE_ENCODING_CSV] = { "csv", N_ ("CSV") },
  [GW_TILE_ENCODING_BASE64] = { "base64", N_ ("Base64") },
  [GW_TILE_ENCODING_GZIP] = { "gzip", N_ ("Base64, gzip") },
  [GW_TILE_ENCODING_ZLIB] = { "zlib", N_ ("Base64, zlib") },
  [GW_TILE_ENCODING_ZSTD] = { "zstd", N_ ("Base64, Zstandard") },
  { NULL },
};

static GwNode *
get_data (GwLevelForm *form, guint index)
{
  const GwLayer *layer = form->level->layers->pdata[index];

  return gw_node_get_child (layer->node, "data");
}

/* NULL if there is no tile layer. */
static const char *
get_encoding (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const char *shared = NULL;

  for (guint i = 0; i < form->level->layers->len; i++)
    {
      const GwNode *data = get_data (form, i);
      const char *name = gw_node_get (data, "compression");

      if (data == NULL)
        continue;
      if (name == NULL || *name == '\0')
        name = gw_node_get (data, "encoding") != NULL ? gw_node_get (data, "encoding") : "xml";
      if (shared != NULL && !g_str_equal (shared, name))
        return _ ("Mixed");
      shared = name;
    }
  return shared;
}

static void
set_encoding (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  GwTileEncoding encoding = GW_TILE_ENCODING_XML;

  while (encodings[encoding].value != NULL && g_strcmp0 (encodings[encoding].value, value) != 0)
    encoding++;
  for (guint i = 0; encodings[encoding].value != NULL && i < form->level->layers->len; i++)
    if (get_data (form, i) != NULL &&
        !gw_node_set_tile_encoding (get_data (form, i), encoding, &form->refusal))
      return;
}

static const GwFormStore attribute_store = { get_attribute, set_attribute };
static const GwFormStore origin_store = { get_attribute, set_origin };
static const GwFormStore orientation_store = { get_attribute, set_orientation };
static const GwFormStore encoding_store = { get_encoding, set_encoding };

static const GwChoice orientations[] = {
  { "orthogonal", N_ ("Orthogonal") },
  { "isometric", N_ ("Isometric") },
  { "staggered", N_ ("Staggered") },
  { "hexagonal", N_ ("Hexagonal") },
  { NULL },
};
static const GwChoice axes[] = { { "x", N_ ("X") }, { "y", N_ ("Y") }, { NULL } };
static const GwChoice indices[] = { { "odd", N_ ("Odd") }, { "even", N_ ("Even") }, { NULL } };
static const GwChoice render_orders[] = {
  { "right-down", N_ ("Right Down") },
  { "right-up", N_ ("Right Up") },
  { "left-down", N_ ("Left Down") },
  { "left-up", N_ ("Left Up") },
  { NULL },
};

static const GwFormRow grid_rows[] = {
  { { N_ ("Class"), .kind = GW_ROW_LINE }, "class", .class_use = "map" },
  { { N_ ("Background"), N_ ("The colour behind all layers"), GW_ROW_COLOUR }, "backgroundcolor" },
  { { N_ ("Orientation"), NULL, GW_ROW_CHOICE, "orthogonal", .choices = orientations },
    "orientation",
    &orientation_store },
  { { N_ ("Tile Width"), N_ ("Pixels"), GW_ROW_INTEGER, NULL, 1, GW_LEVEL_MAX_TILE_SIDE },
    "tilewidth" },
  { { N_ ("Tile Height"), N_ ("Pixels"), GW_ROW_INTEGER, NULL, 1, GW_LEVEL_MAX_TILE_SIDE,
      .short_label = N_ ("Height") },
    "tileheight" },
  { { NULL } },
};

static const GwFormRow stagger_rows[] = {
  { { N_ ("Stagger Axis"), N_ ("X shifts every other column, Y every other row"), GW_ROW_CHOICE,
      "y", .choices = axes },
    "staggeraxis" },
  { { N_ ("Stagger Index"), N_ ("Which rows or columns are shifted"), GW_ROW_CHOICE, "odd",
      .choices = indices },
    "staggerindex" },
  { { NULL } },
};

static const GwFormRow hexagon_rows[] = {
  { { N_ ("Hex Side"), N_ ("The length of a hexagon’s straight side, in pixels"), GW_ROW_INTEGER,
      "0", 0, GW_LEVEL_MAX_TILE_SIDE },
    "hexsidelength" },
  { { NULL } },
};

static const GwFormRow advanced_rows[] = {
  { { N_ ("Render Order"), N_ ("The order in which tiles are drawn"), GW_ROW_CHOICE, "right-down",
      .choices = render_orders },
    "renderorder" },
  { { N_ ("Origin X"), N_ ("Of parallax scrolling, in pixels"), GW_ROW_NUMBER, "0", -FAR, FAR },
    "parallaxoriginx",
    &origin_store },
  { { N_ ("Origin Y"), N_ ("Of parallax scrolling, in pixels"), GW_ROW_NUMBER, "0", -FAR, FAR,
      .short_label = N_ ("Y") },
    "parallaxoriginy",
    &origin_store },
  { { NULL } },
};

static const GwFormRow encoding_rows[] = {
  { { N_ ("Tile Encoding"), N_ ("How the file stores every tile layer"), GW_ROW_CHOICE,
      .choices = encodings },
    "encoding" },
  { { NULL } },
};

void
gw_level_form_fill_map (GwLevelForm *form)
{
  GwOrientation orientation = form->level->orientation;

  form->title = _ ("Map");
  g_ptr_array_add (form->nodes, gw_document_get_root (form->level->document));

  gw_level_form_add_all (form, grid_rows, &attribute_store);
  if (orientation == GW_ORIENTATION_STAGGERED || orientation == GW_ORIENTATION_HEXAGONAL)
    gw_level_form_add_all (form, stagger_rows, &attribute_store);
  if (orientation == GW_ORIENTATION_HEXAGONAL)
    gw_level_form_add_all (form, hexagon_rows, &attribute_store);
  gw_level_form_add_shared_variables (form);

  gw_level_form_begin_group (form, N_ ("Advanced"), TRUE);
  gw_level_form_add_all (form, advanced_rows, &attribute_store);
  if (get_encoding (form, NULL, 0) != NULL)
    gw_level_form_add_all (form, encoding_rows, &encoding_store);
}
