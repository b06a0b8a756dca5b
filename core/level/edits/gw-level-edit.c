/* New maps and tilesets, and new parts of maps. */

#include "level/edits/gw-level-edit.h"

#include "level/gw-layer-tiles.h"
#include "level/gw-level-probe.h"

#include <glib/gi18n-lib.h>

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define TMX_VERSION "1.10"

char *
gw_level_make_text (int width, int height, int tile_width, int tile_height)
{
  g_autofree char *head = g_markup_printf_escaped (
      XML_DECLARATION
      "<map version=\"" TMX_VERSION "\" orientation=\"orthogonal\" renderorder=\"right-down\""
      " width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\""
      " nextlayerid=\"3\" nextobjectid=\"1\">\n"
      " <layer id=\"1\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
      "  <data encoding=\"csv\">\n",
      width, height, tile_width, tile_height, _ ("Ground"), width, height);
  g_autofree char *tail = g_markup_printf_escaped ("</data>\n"
                                                   " </layer>\n"
                                                   " <objectgroup id=\"2\" name=\"%s\"/>\n"
                                                   "</map>\n",
                                                   _ ("Objects"));
  GString *text = g_string_new (head);

  for (int y = 0; y < height; y++)
    {
      for (int x = 1; x < width; x++)
        g_string_append (text, "0,");
      g_string_append (text, y + 1 < height ? "0,\n" : "0\n");
    }
  g_string_append (text, tail);
  return g_string_free (text, FALSE);
}

static guint32
find_highest_used_gid (const GwLevel *level)
{
  guint32 highest = 0;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      const GPtrArray *chunks = layer->tiles != NULL ? gw_layer_get_chunks (layer) : NULL;

      for (guint j = 0; chunks != NULL && j < chunks->len; j++)
        {
          const GwChunk *chunk = chunks->pdata[j];

          for (int k = 0; k < chunk->area.width * chunk->area.height; k++)
            highest = MAX (highest, chunk->cells->gids[k] & GW_GID_MASK);
        }
    }

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];
      double gid = gw_node_get_number (object->node, "gid", 0);

      highest = MAX (highest, (guint32) CLAMP (gid, 0, G_MAXUINT32) & GW_GID_MASK);
    }
  return highest;
}

/* The gids in use count too, since the size of a missing tileset is unknown. */
guint32
gw_level_find_free_gid (const GwLevel *level)
{
  guint32 highest = find_highest_used_gid (level);

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];
      guint last = tileset->n_tiles ? g_array_index (tileset->ids, guint, tileset->n_tiles - 1) : 0;

      highest = MAX (highest, tileset->first_gid + last);
    }
  return highest + 1;
}

GwNode *
gw_level_add_tileset (const GwLevel *level, const char *path)
{
  GwNode *root = gw_document_get_root (level->document);
  GwNode *before = level->layers->len > 0 ? ((GwLayer *) level->layers->pdata[0])->node : NULL;

  GW_FOR_EACH_CHILD (entry, root, "tileset")
    {
      const char *source = gw_node_get (entry, "source");
      g_autofree char *used = source ? gw_document_resolve (level->document, source) : NULL;

      if (g_strcmp0 (used, path) == 0)
        return entry;
      before = gw_node_get_next (entry, NULL);
    }

  g_autofree char *reference = gw_document_refer_to (level->document, path);
  GwNode *entry = gw_node_add (root, "tileset", before);

  gw_node_set_number (entry, "firstgid", gw_level_find_free_gid (level));
  gw_node_set (entry, "source", reference);
  return entry;
}

/* A merge can leave the map's counter behind the ids in use, and old maps have none. */
static double
take_ids (const GwLevel *level, const char *counter, double highest, guint count)
{
  GwNode *root = gw_document_get_root (level->document);
  double first = MAX (gw_node_get_number (root, counter, 1), highest + 1);

  gw_node_set_number (root, counter, first + count);
  return first;
}

double
gw_level_take_layer_ids (const GwLevel *level, guint count)
{
  double highest = 0;

  for (guint i = 0; i < level->layers->len; i++)
    highest = MAX (highest,
                   gw_node_get_number (((const GwLayer *) level->layers->pdata[i])->node, "id", 0));
  return take_ids (level, "nextlayerid", highest, count);
}

static guint
find_highest_id (const GPtrArray *objects)
{
  guint highest = 0;

  for (guint i = 0; i < objects->len; i++)
    highest = MAX (highest, ((const GwObject *) objects->pdata[i])->id);
  return highest;
}

double
gw_level_take_object_ids (const GwLevel *level, guint count)
{
  guint of_objects = find_highest_id (level->objects);
  guint of_probes = find_highest_id (gw_level_get_probe_objects (level));

  return take_ids (level, "nextobjectid", MAX (of_objects, of_probes), count);
}

static void
set_size (GwNode *object, int width, int height)
{
  gw_node_set_number (object, "width", width);
  gw_node_set_number (object, "height", height);
}

/* A new shape is one cell large. */
static void
add_shape (const GwLevel *level, GwNode *object, GwObjectShape shape)
{
  const GwPoint points[] = { { 0, 0 },
                             { level->tile_width, 0 },
                             { level->tile_width, level->tile_height } };

  if (shape == GW_OBJECT_POINT)
    gw_node_add (object, "point", NULL);
  else if (shape == GW_OBJECT_POLYGON || shape == GW_OBJECT_POLYLINE)
    {
      gw_node_add (object, shape == GW_OBJECT_POLYGON ? "polygon" : "polyline", NULL);
      gw_object_set_points (object, points, shape == GW_OBJECT_POLYGON ? 3 : 2);
    }
  else
    set_size (object, level->tile_width, level->tile_height);

  if (shape == GW_OBJECT_ELLIPSE || shape == GW_OBJECT_TEXT)
    gw_node_add (object, shape == GW_OBJECT_ELLIPSE ? "ellipse" : "text", NULL);
}

GwNode *
gw_level_add_object (
    const GwLevel *level, GwNode *layer, GwObjectShape shape, GwPoint pixels, guint32 gid)
{
  GwNode *object = gw_node_add (layer, "object", NULL);
  GwTile tile;

  gw_node_set_number (object, "id", gw_level_take_object_ids (level, 1));
  if (shape == GW_OBJECT_TILE)
    gw_node_set_number (object, "gid", gid);
  gw_node_set_number (object, "x", pixels.x);
  gw_node_set_number (object, "y", pixels.y);

  if (shape == GW_OBJECT_TILE && gw_level_find_tile (level, gid, &tile))
    set_size (object, tile.area.width, tile.area.height);
  else
    add_shape (level, object, shape);
  return object;
}

static GwNode *
get_line (const GwNode *object)
{
  GwNode *polygon = gw_node_get_child (object, "polygon");

  return polygon != NULL ? polygon : gw_node_get_child (object, "polyline");
}

/* An instance of a template overrides its points with an element of its own. */
static GwNode *
override_line (GwNode *object)
{
  GwDocument *document = gw_node_get_document (object);
  const char *reference = gw_node_get (object, "template");
  const GwNode *line = NULL;

  if (reference != NULL)
    {
      g_autofree char *path = gw_document_resolve (document, reference);
      GwDocument *template = gw_context_open (gw_document_get_context (document), path, NULL);

      if (template != NULL)
        line = get_line (gw_node_get_child (gw_document_get_root (template), "object"));
    }
  return gw_node_add (object, line != NULL ? gw_node_get_name (line) : "polyline", NULL);
}

void
gw_object_set_points (GwNode *object, const GwPoint *points, guint n_points)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GwNode *line = get_line (object);

  for (guint i = 0; i < n_points; i++)
    {
      char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append_printf (text, "%s%s,%s", i > 0 ? " " : "", gw_format_number (x, points[i].x),
                              gw_format_number (y, points[i].y));
    }
  gw_node_set (line != NULL ? line : override_line (object), "points", text->str);
}
