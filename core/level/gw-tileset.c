/* Tilesets: sheets, and collections of images. */

#include "level/gw-level-private.h"

#include <glib/gi18n-lib.h>

#define MAX_IMAGE_SIDE (1 << 24)

typedef struct
{
  int width;
  int height;
} Size;

GBytes *
gw_image_read (const GwNode *image)
{
  const char *source = gw_node_get (image, "source");
  const char *embedded = gw_node_get (gw_node_get_child (image, "data"), NULL);
  gsize size;

  if (source != NULL && *source != '\0')
    {
      GwDocument *document = gw_node_get_document (image);
      g_autofree char *path = gw_document_resolve (document, source);

      return gw_context_read (gw_document_get_context (document), path, NULL);
    }
  if (embedded == NULL)
    return NULL;

  guchar *data = g_base64_decode (embedded, &size);

  return g_bytes_new_take (data, size);
}

/* Old and generated files leave an image's size out. A PNG states it in its first bytes. */
static Size
read_png_size (const GwNode *image)
{
  static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  const gsize start_length = sizeof start - 1;
  guint32 sides[2] = { 0 };
  g_autoptr (GBytes) bytes = gw_image_read (image);
  const char *head = bytes ? g_bytes_get_region (bytes, 1, 0, start_length + sizeof sides) : NULL;

  if (head != NULL && memcmp (head, start, start_length) == 0)
    memcpy (sides, head + start_length, sizeof sides);
  return (Size){ MIN (GUINT32_FROM_BE (sides[0]), MAX_IMAGE_SIDE),
                 MIN (GUINT32_FROM_BE (sides[1]), MAX_IMAGE_SIDE) };
}

static int
get_pixels (const GwNode *node, const char *name, int fallback)
{
  double number = gw_node_get_number (node, name, fallback);

  return (int) CLAMP (number, 0, MAX_IMAGE_SIDE);
}

static Size
get_image_size (const GwNode *image)
{
  Size size = { get_pixels (image, "width", 0), get_pixels (image, "height", 0) };

  return size.width > 0 && size.height > 0 ? size : read_png_size (image);
}

/* The margin comes only before the first tile, and spacing only between tiles. */
static int
count_fitting (const GwTileset *tileset, int image_side, int tile_side)
{
  return MAX (0,
              (image_side - tileset->margin + tileset->spacing) / (tile_side + tileset->spacing));
}

/* The file's own counts win over the image's size, so a widened image renumbers nothing. */
static void
read_sheet (GwLevelReader *reader, GwTileset *tileset)
{
  const GwNode *node = tileset->node;
  gint64 columns = gw_level_reader_get_integer (reader, node, "columns", 0, MAX_IMAGE_SIDE, 0);
  gint64 count = gw_level_reader_get_integer (reader, node, "tilecount", 0, GW_GID_MASK, 0);

  if (tileset->tile_width == 0 || tileset->tile_height == 0)
    {
      gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, NULL,
                       _ ("a tileset with an image needs a tilewidth and a tileheight"));
      return;
    }

  if (columns == 0 || count == 0)
    {
      Size size = get_image_size (tileset->image);

      if (columns == 0)
        columns = count_fitting (tileset, size.width, tileset->tile_width);
      if (count == 0)
        count = columns * count_fitting (tileset, size.height, tileset->tile_height);
      if (size.width == 0 && reader->check_images)
        gw_problems_add (reader->problems, GW_SEVERITY_WARNING, tileset->image, NULL,
                         _ ("the size of the image is unknown; give its width and height"));
    }

  if (count > GW_TILESET_MAX_TILES)
    {
      gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, NULL,
                       _ ("the tileset has more than %d tiles"), GW_TILESET_MAX_TILES);
      return;
    }

  tileset->columns = (int) MAX (columns, 1);
  g_array_set_size (tileset->ids, count);
  for (guint id = 0; id < count; id++)
    g_array_index (tileset->ids, guint, id) = id;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  guint first = *(const guint *) a, second = *(const guint *) b;

  return (first > second) - (first < second);
}

static void
read_tiles (GwLevelReader *reader, GwTileset *tileset)
{
  GW_FOR_EACH_CHILD (tile, tileset->node, "tile")
    {
      gint64 number = gw_level_reader_get_integer (reader, tile, "id", 0, GW_GID_MASK, -1);
      guint id = (guint) number;

      if (number < 0)
        continue;
      if (g_hash_table_insert (tileset->tiles, GUINT_TO_POINTER (id), tile) && !tileset->image)
        g_array_append_val (tileset->ids, id);
      gw_level_reader_check_image (reader, gw_node_get_child (tile, "image"));
      gw_walkability_check (tile, reader->problems);
    }

  if (tileset->image == NULL)
    g_array_sort (tileset->ids, compare_ids);
}

static GwPoint
read_alignment (const GwLevelReader *reader, const GwNode *node)
{
  static const char *const names[] = { "topleft", "top",        "topright", "left",       "center",
                                       "right",   "bottomleft", "bottom",   "bottomright" };
  static const double shares[] = { 0, 0.5, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (gw_node_get (node, "objectalignment"), names[i]) == 0)
      return (GwPoint){ shares[i % 3], shares[i / 3] };
  return (GwPoint){ reader->isometric ? 0.5 : 0, 1 };
}

static int
read_length (GwLevelReader *reader, const GwNode *node, const char *name)
{
  return (int) gw_level_reader_get_integer (reader, node, name, 0, GW_LEVEL_MAX_TILE_SIDE, 0);
}

static double
read_offset (GwLevelReader *reader, const GwNode *node, const char *name)
{
  double offset = gw_level_reader_get_number (reader, node, name, 0);

  if (ABS (offset) <= GW_LEVEL_MAX_TILE_SIDE)
    return offset;

  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, name,
                   _ ("a tile offset must be within ±%d pixels"), GW_LEVEL_MAX_TILE_SIDE);
  return 0;
}

/* A collection's own tile size cannot be trusted to cover its images. */
static int
measure_longest_side (const GwTileset *tileset)
{
  int side = MAX (tileset->tile_width, tileset->tile_height);
  GwTile tile;

  for (guint i = 0; tileset->image == NULL && i < tileset->n_tiles; i++)
    if (gw_tileset_find_tile (tileset, g_array_index (tileset->ids, guint, i), &tile))
      side = MAX (side, MAX (tile.area.width, tile.area.height));
  return side;
}

GwTileset *
gw_tileset_read (GwLevelReader *reader, GwNode *entry)
{
  GwTileset *tileset = g_new0 (GwTileset, 1);
  const char *source = gw_node_get (entry, "source");
  GwNode *node = source != NULL ? gw_level_reader_open (reader, entry, "source", "tileset") : entry;
  const GwNode *offset = gw_node_get_child (node, "tileoffset");

  tileset->node = node;
  tileset->entry = entry;
  tileset->name = gw_node_get (node, "name");
  if (tileset->name == NULL)
    tileset->name = source != NULL ? source : "";
  tileset->first_gid = gw_level_reader_get_integer (reader, entry, "firstgid", 1, GW_GID_MASK, 1);
  tileset->tile_width = read_length (reader, node, "tilewidth");
  tileset->tile_height = read_length (reader, node, "tileheight");
  tileset->margin = read_length (reader, node, "margin");
  tileset->spacing = read_length (reader, node, "spacing");
  tileset->image = gw_node_get_child (node, "image");
  tileset->offset.x = read_offset (reader, offset, "x");
  tileset->offset.y = read_offset (reader, offset, "y");
  tileset->alignment = read_alignment (reader, node);
  tileset->fits_grid = g_strcmp0 (gw_node_get (node, "tilerendersize"), "grid") == 0;
  tileset->keeps_aspect = g_strcmp0 (gw_node_get (node, "fillmode"), "preserve-aspect-fit") == 0;
  tileset->ids = g_array_new (FALSE, FALSE, sizeof (guint));
  tileset->tiles = g_hash_table_new (NULL, NULL);

  gw_level_reader_check_image (reader, tileset->image);
  if (tileset->image != NULL)
    read_sheet (reader, tileset);
  read_tiles (reader, tileset);
  tileset->n_tiles = tileset->ids->len;
  tileset->longest_side = measure_longest_side (tileset);
  return tileset;
}

void
gw_tileset_free (GwTileset *tileset)
{
  g_array_unref (tileset->ids);
  g_hash_table_unref (tileset->tiles);
  g_free (tileset);
}

static GwRect
get_sheet_area (const GwTileset *tileset, guint id)
{
  gint64 x = (gint64) (id % tileset->columns) * (tileset->tile_width + tileset->spacing);
  gint64 y = (gint64) (id / tileset->columns) * (tileset->tile_height + tileset->spacing);

  return (GwRect){ (int) MIN (tileset->margin + x, MAX_IMAGE_SIDE),
                   (int) MIN (tileset->margin + y, MAX_IMAGE_SIDE), tileset->tile_width,
                   tileset->tile_height };
}

static GwRect
get_own_area (const GwTile *tile)
{
  Size size = get_image_size (tile->image);

  if (size.width == 0)
    size = (Size){ tile->tileset->tile_width, tile->tileset->tile_height };
  return (GwRect){ get_pixels (tile->node, "x", 0), get_pixels (tile->node, "y", 0),
                   get_pixels (tile->node, "width", size.width),
                   get_pixels (tile->node, "height", size.height) };
}

gboolean
gw_tileset_find_tile (const GwTileset *tileset, guint id, GwTile *tile)
{
  GwNode *node = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (id));

  *tile = (GwTile){ tileset, id, node };
  if (tileset->columns > 0 && (id < tileset->n_tiles || node != NULL))
    {
      tile->image = tileset->image;
      tile->area = get_sheet_area (tileset, id);
    }
  else if (node != NULL)
    {
      tile->image = gw_node_get_child (node, "image");
      tile->area = get_own_area (tile);
    }
  else
    *tile = (GwTile){ 0 };

  return tile->tileset != NULL;
}

void
gw_tileset_check (GwDocument *document, GwProblems *problems)
{
  GwNode *root = gw_document_get_root (document);
  GwNode *object = gw_node_get_child (root, "object");
  g_auto (GwLevelReader) reader = { 0 };

  gw_level_reader_init (&reader, problems, TRUE);
  if (gw_node_is (root, "tileset"))
    gw_tileset_free (gw_tileset_read (&reader, root));
  else if (object != NULL)
    gw_object_free (gw_object_read (&reader, NULL, NULL, object));
  else
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, NULL, _ ("the template has no object"));
}
