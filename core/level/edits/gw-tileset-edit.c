/* New tilesets, and what a tileset says about its tiles. */

#include "level/edits/gw-tileset-edit.h"

#include "document/gw-undo.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-level-private.h"

static const char *const tileset_attributes[] = {
  "firstgid",        "version",        "tiledversion", "name",      "class",   "tilewidth",
  "tileheight",      "spacing",        "margin",       "tilecount", "columns", "backgroundcolor",
  "objectalignment", "tilerendersize", "fillmode",     NULL,
};
static const char *const tileset_children[] = {
  "editorsettings", "tileoffset",   "grid", "transformations", "properties",
  "image",          "terraintypes", "tile", "wangsets",        NULL,
};
static const char *const tile_attributes[] = {
  "id", "x", "y", "width", "height", "type", "class", "terrain", "probability", NULL,
};
static const char *const tile_children[] = { "properties", "image", "objectgroup", "animation",
                                             NULL };

GwTileset *
gw_tileset_load (GwNode *node)
{
  g_auto (GwLevelReader) reader = { 0 };

  gw_level_reader_init (&reader, NULL, FALSE);
  return gw_tileset_read (&reader, node);
}

GwCell
gw_sheet_spec_count (const GwSheetSpec *sheet)
{
  int extra = sheet->spacing - sheet->margin;

  if (sheet->tile_width <= 0 || sheet->tile_height <= 0)
    return (GwCell){ 0 };
  return (GwCell){ MAX (0, (sheet->image.width + extra) / (sheet->tile_width + sheet->spacing)),
                   MAX (0, (sheet->image.height + extra) / (sheet->tile_height + sheet->spacing)) };
}

static void
append_attribute (GString *text, const char *name, const char *value)
{
  g_autofree char *escaped = value != NULL ? g_markup_escape_text (value, -1) : NULL;

  if (escaped != NULL)
    g_string_append_printf (text, " %s=\"%s\"", name, escaped);
}

static void
append_sheet (GString *text, const GwSheetSpec *sheet)
{
  GwCell count = gw_sheet_spec_count (sheet);

  g_string_append_printf (text, " tilewidth=\"%d\" tileheight=\"%d\"", sheet->tile_width,
                          sheet->tile_height);
  if (sheet->spacing > 0)
    g_string_append_printf (text, " spacing=\"%d\"", sheet->spacing);
  if (sheet->margin > 0)
    g_string_append_printf (text, " margin=\"%d\"", sheet->margin);
  g_string_append_printf (text, " tilecount=\"%" G_GINT64_FORMAT "\" columns=\"%d\">\n <image",
                          (gint64) count.x * count.y, count.x);
  append_attribute (text, "source", sheet->image.source);
  append_attribute (text, "trans", sheet->transparent);
  g_string_append_printf (text, " width=\"%d\" height=\"%d\"/>\n", sheet->image.width,
                          sheet->image.height);
}

char *
gw_tileset_make_text (const char *name, const GwSheetSpec *sheet)
{
  GString *text = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<tileset version=\"1.10\"");

  append_attribute (text, "name", name);
  if (sheet != NULL)
    append_sheet (text, sheet);
  else
    g_string_append (text, " tilewidth=\"1\" tileheight=\"1\" tilecount=\"0\" columns=\"0\">\n"
                           " <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n");
  g_string_append (text, "</tileset>\n");
  return g_string_free (text, FALSE);
}

/* The first child that belongs after those called `name`. */
static GwNode *
find_place (const GwNode *parent, const char *name, const char *const *order)
{
  while (!g_str_equal (*order, name))
    order++;
  GW_FOR_EACH_CHILD (child, parent, NULL)
    if (g_strv_contains (order + 1, gw_node_get_name (child)))
      return child;
  return NULL;
}

static GwNode *
ensure_child (GwNode *parent, const char *name, const char *const *order)
{
  GwNode *child = gw_node_get_child (parent, name);

  return child != NULL ? child : gw_node_add (parent, name, find_place (parent, name, order));
}

static void
store_count (const GwTileset *tileset, const char *name, guint count)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (gw_node_get_number (tileset->node, name, 0) == 0)
    gw_node_set_in_order (tileset->node, name, gw_format_number (text, count), tileset_attributes);
}

void
gw_tileset_set_attribute (const GwTileset *tileset, const char *name, const char *value)
{
  static const char *const measures[] = { "tilewidth", "tileheight", "spacing", "margin", NULL };

  /* Old files leave the counts to follow from these. */
  if (tileset->columns > 0 && g_strv_contains (measures, name))
    {
      store_count (tileset, "tilecount", tileset->n_tiles);
      store_count (tileset, "columns", tileset->columns);
    }
  gw_node_set_in_order (tileset->node, name, value, tileset_attributes);
}

void
gw_tileset_set_offset (const GwTileset *tileset, GwPoint offset)
{
  GwNode *node = ensure_child (tileset->node, "tileoffset", tileset_children);

  gw_node_set_number (node, "x", offset.x);
  gw_node_set_number (node, "y", offset.y);
  if (offset.x == 0 && offset.y == 0)
    gw_node_remove (node);
}

void
gw_image_set_attribute (GwNode *image, const char *name, const char *value)
{
  static const char *const order[] = { "format", "source", "trans", "width", "height", NULL };

  gw_node_set_in_order (image, name, value, order);
}

static GwNode *
find_tile (const GwTileset *tileset, guint id)
{
  GwNode *tile = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (id));

  return tile != NULL && gw_node_is_attached (tile) ? tile : NULL;
}

/* Looking back from the id keeps a run of new tiles linear. A collection grows only at its end. */
static GwNode *
find_tile_place (const GwTileset *tileset, guint id)
{
  if (tileset->image == NULL)
    return find_place (tileset->node, "tile", tileset_children);

  while (id-- > 0)
    if (find_tile (tileset, id) != NULL)
      return gw_node_get_next (find_tile (tileset, id), NULL);
  return find_place (tileset->node, "terraintypes", tileset_children);
}

GwNode *
gw_tileset_ensure_tile (const GwTileset *tileset, guint id)
{
  GwNode *tile = find_tile (tileset, id);

  if (tile == NULL)
    {
      tile = gw_node_add (tileset->node, "tile", find_tile_place (tileset, id));
      gw_node_set_number (tile, "id", id);
      g_hash_table_insert (tileset->tiles, GUINT_TO_POINTER (id), tile);
    }
  return tile;
}

/* Removes a sheet's <tile> if it says nothing. */
static void
prune_tile (const GwTileset *tileset, guint id)
{
  GwNode *tile = find_tile (tileset, id);

  if (tile != NULL && tileset->image != NULL && gw_node_get_child (tile, NULL) == NULL &&
      gw_node_get_n_attributes (tile) == 1)
    {
      gw_node_remove (tile);
      g_hash_table_remove (tileset->tiles, GUINT_TO_POINTER (id));
    }
}

/* Only Tiled 1.9 wrote "class". */
static const char *
spell_class (const GwNode *tile)
{
  const GwNode *root = gw_document_get_root (gw_node_get_document (tile));

  if (gw_node_get (tile, "type") == NULL && (gw_node_get (tile, "class") != NULL ||
                                             g_strcmp0 (gw_node_get (root, "version"), "1.9") == 0))
    return "class";
  return "type";
}

void
gw_tile_set_attribute (const GwTileset *tileset, guint id, const char *name, const char *value)
{
  GwNode *tile = value != NULL ? gw_tileset_ensure_tile (tileset, id) : find_tile (tileset, id);

  if (tile == NULL)
    return;
  gw_node_set_in_order (tile, g_str_equal (name, "type") ? spell_class (tile) : name, value,
                        tile_attributes);
  prune_tile (tileset, id);
}

void
gw_tileset_set_tile_property (
    const GwTileset *tileset, guint id, const char *name, const char *type, const char *value)
{
  GwNode *tile = value != NULL ? gw_tileset_ensure_tile (tileset, id) : find_tile (tileset, id);

  if (tile == NULL)
    return;
  gw_properties_set (tile, name, type, value);
  prune_tile (tileset, id);
}

GArray *
gw_tile_list_frames (const GwNode *tile)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (GwTileFrame));

  GW_FOR_EACH_CHILD (node, gw_node_get_child (tile, "animation"), "frame")
    {
      double id = gw_node_get_number (node, "tileid", 0);
      double duration = gw_node_get_number (node, "duration", 0);
      GwTileFrame frame = { CLAMP (id, 0, GW_GID_MASK), CLAMP (duration, 0, G_MAXINT) };

      g_array_append_val (frames, frame);
    }
  return frames;
}

/* The <frame>s that are there are used again, so that only what differs changes. */
static void
write_frames (GwNode *animation, const GArray *frames, guint shift)
{
  GwNode *node = gw_node_get_child (animation, "frame");

  for (guint i = 0; i < frames->len; i++, node = gw_node_get_next (node, "frame"))
    {
      const GwTileFrame *frame = &g_array_index (frames, GwTileFrame, i);

      if (node == NULL)
        node = gw_node_add (animation, "frame", NULL);
      gw_node_set_number (node, "tileid", frame->id + shift);
      gw_node_set_number (node, "duration", frame->duration);
    }
  for (GwNode *next; node != NULL; node = next)
    {
      next = gw_node_get_next (node, "frame");
      gw_node_remove (node);
    }
}

gboolean
gw_tile_set_frames (const GwTileset *tileset, guint id, const GArray *frames, guint model)
{
  GwNode *animation = gw_node_get_child (find_tile (tileset, id), "animation");
  guint shift = id - model; /* it wraps round, as the sums do */
  GwTile shown;

  for (guint i = 0; shift != 0 && i < frames->len; i++)
    if (!gw_tileset_find_tile (tileset, g_array_index (frames, GwTileFrame, i).id + shift, &shown))
      return FALSE;

  if (frames->len > 0)
    write_frames (ensure_child (gw_tileset_ensure_tile (tileset, id), "animation", tile_children),
                  frames, shift);
  else if (animation != NULL)
    gw_node_remove (animation);
  prune_tile (tileset, id);
  return TRUE;
}

static GwNode *
add_shape (const GwTileset *tileset, guint id, GwCell origin)
{
  GwNode *group = ensure_child (gw_tileset_ensure_tile (tileset, id), "objectgroup", tile_children);
  double highest = 0;

  if (gw_node_get_n_attributes (group) == 0)
    gw_node_set (group, "draworder", "index");
  GW_FOR_EACH_CHILD (other, group, "object")
    highest = MAX (highest, gw_node_get_number (other, "id", 0));

  GwNode *object = gw_node_add (group, "object", NULL);

  gw_node_set_number (object, "id", highest + 1);
  gw_node_set_number (object, "x", origin.x);
  gw_node_set_number (object, "y", origin.y);
  return object;
}

GwNode *
gw_tile_add_polygon (const GwTileset *tileset, guint id, const GwCell *corners, guint n_corners)
{
  GwNode *object = add_shape (tileset, id, corners[0]);
  g_autoptr (GString) points = g_string_new ("0,0");

  for (guint i = 1; i < n_corners; i++)
    g_string_append_printf (points, " %d,%d", corners[i].x - corners[0].x,
                            corners[i].y - corners[0].y);
  gw_node_set (gw_node_add (object, "polygon", NULL), "points", points->str);
  return object;
}

GwNode *
gw_tile_add_rectangle (const GwTileset *tileset, guint id, const GwRect *area)
{
  GwNode *object = add_shape (tileset, id, (GwCell){ area->x, area->y });

  gw_node_set_number (object, "width", area->width);
  gw_node_set_number (object, "height", area->height);
  return object;
}

void
gw_tile_remove_shape (const GwTileset *tileset, guint id, GwNode *object)
{
  GwNode *group = gw_node_get_parent (object);

  gw_node_remove (object);
  if (gw_node_get_child (group, NULL) == NULL)
    gw_node_remove (group);
  prune_tile (tileset, id);
}

GPtrArray *
gw_tile_read_objects (const GwNode *tile)
{
  static const GwLevel plain_level = { .tile_width = 1, .tile_height = 1 };
  static const GwLayer plain_layer = { .kind = GW_LAYER_OBJECTS };
  GPtrArray *shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_object_free);
  g_auto (GwLevelReader) reader = { 0 };

  gw_level_reader_init (&reader, NULL, FALSE);
  GW_FOR_EACH_CHILD (node, gw_node_get_child (tile, "objectgroup"), "object")
    {
      GwObject *shape = gw_object_read (&reader, NULL, NULL, node);

      shape->level = &plain_level;
      shape->layer = &plain_layer;
      g_ptr_array_add (shapes, shape);
    }
  return shapes;
}
