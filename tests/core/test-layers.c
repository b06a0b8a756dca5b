/* Chunks, resizing, and long runs of edits to whole maps. */

#include "gw-test.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

#define MAP(attributes)                                                                            \
  "<map " attributes " width=\"3\" height=\"2\" tilewidth=\"32\" tileheight=\"16\" "               \
  "nextlayerid=\"4\" nextobjectid=\"3\">\n"                                                        \
  " <layer id=\"1\" width=\"3\" height=\"2\">\n  <data "                                           \
  "encoding=\"csv\">\n1,2,3,\n4,5,6\n</data>\n </layer>\n"                                         \
  " <group id=\"2\">\n  <objectgroup id=\"3\">\n   <object id=\"1\" x=\"40\" y=\"20\">\n"          \
  "    <properties><property name=\"to\" type=\"object\" value=\"2\"/></properties>\n    "         \
  "<point/>\n   </object>\n"                                                                       \
  "   <object id=\"2\" x=\"0\" y=\"0\"/>\n  </objectgroup>\n </group>\n</map>\n"

static GwLevel *
load (GwDocument *document)
{
  g_autoptr (GError) error = NULL;
  GwLevel *level = gw_level_load (document, NULL, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) gw_level_unref, level);
  return level;
}

static GwLevel *
parse (const char *text)
{
  GwContext *context = gw_context_new ();
  GwDocument *document = gw_document_parse_text (context, "/a.tmx", text, NULL);

  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  g_test_queue_destroy ((GDestroyNotify) gw_document_free, document);
  return load (document);
}

static GwLevel *
reread (const GwLevel *level)
{
  return parse (gw_test_text (level->document));
}

/* Against a plain array, on chunks that are off the usual squares and overlap. */
static void
test_chunks (void)
{
  enum
  {
    SIDE = 80,
    HALF = SIDE / 2
  };
  GwLevel *level = parse ("<map infinite='1' width='1' height='1' tilewidth='8' "
                          "tileheight='8'><layer><data encoding='csv'>"
                          "<chunk x='-1' y='-1' width='2' height='2'>1,2,3,4</chunk><chunk x='0' "
                          "y='0' width='2' height='1'>5,6</chunk></data></layer></map>");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint32 expected[SIDE][SIDE] = {
    [HALF - 1] = { [HALF - 1] = 1, 2 }, [HALF] = { [HALF - 1] = 3, 5, 6 }
  };
  guint32 found[SIDE][SIDE];

  g_assert_cmpint (level->bounds.x, ==, -1);
  g_assert_cmpint (level->bounds.width, ==, 3);
  for (int i = 0; i < 300; i++)
    {
      int x = g_rand_int_range (random, 0, SIDE);
      int y = g_rand_int_range (random, 0, SIDE);

      expected[y][x] = g_rand_int_range (random, 0, 9);
      gw_layer_set_tile (level->layers->pdata[0], (GwCell){ x - HALF, y - HALF }, expected[y][x]);
    }

  for (int pass = 0; pass < 2; pass++, level = reread (level))
    {
      gw_layer_read_tiles (level->layers->pdata[0], &(GwRect){ -HALF, -HALF, SIDE, SIDE },
                           &found[0][0]);
      g_assert_cmpmem (found, sizeof found, expected, sizeof expected);
      for (int i = 0; i < SIDE * SIDE; i++)
        g_assert_cmpuint (gw_layer_get_tile (level->layers->pdata[0],
                                             (GwCell){ i % SIDE - HALF, i / SIDE - HALF }),
                          ==, expected[i / SIDE][i % SIDE]);
    }
}

/* From the object to the centre of a cell. */
static GwPoint
measure (const GwLevel *level, GwCell cell)
{
  GwPoint centre = gw_level_get_cell_centre (level, cell);
  GwPoint place =
      gw_level_stored_to_pixels (level, ((const GwObject *) level->objects->pdata[0])->origin);

  return (GwPoint){ centre.x - place.x, centre.y - place.y };
}

static void
test_resize (void)
{
  static const char *const maps[] = {
    MAP ("orientation=\"orthogonal\""),
    MAP ("orientation=\"isometric\""),
    MAP ("orientation=\"staggered\" staggeraxis=\"y\" staggerindex=\"odd\""),
    MAP ("orientation=\"hexagonal\" hexsidelength=\"8\" staggeraxis=\"x\" staggerindex=\"even\""),
  };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      GwLevel *before = parse (maps[i]);
      GwLevel *after;

      g_assert_false (gw_level_resize (before, &(GwRect){ 0, 0, 65536, 65536 }, NULL));
      g_assert_true (gw_level_resize (before, &(GwRect){ 1, -1, 3, 4 }, NULL));
      gw_assert_contains (gw_test_text (before->document), ">\n0,0,0,\n2,3,0,\n5,6,0,\n0,0,0\n<");

      after = reread (before);
      for (int cell = 0; cell < 4; cell++)
        {
          GwPoint old = measure (before, (GwCell){ 1 + cell % 2, cell / 2 });
          GwPoint new = measure (after, (GwCell){ cell % 2, 1 + cell / 2 });

          g_assert_cmpfloat_with_epsilon (new.x, old.x, 1e-9);
          g_assert_cmpfloat_with_epsilon (new.y, old.y, 1e-9);
        }
    }
}

static void
test_infinite_and_back (void)
{
  GwLevel *level = parse (MAP ("infinite=\"0\""));

  gw_level_make_infinite (level);
  level = reread (level);
  g_assert_true (level->infinite);
  g_assert_cmpuint (gw_layer_get_tile (level->layers->pdata[0], (GwCell){ 2, 1 }), ==, 6);

  gw_level_resize (level, &(GwRect){ 0, 0, 3, 2 }, NULL);
  g_assert_cmpstr (gw_test_text (level->document), ==, MAP ("infinite=\"0\""));
}

static void
test_duplicate (void)
{
  GwLevel *level = parse (MAP (""));
  const char *copy;

  gw_level_duplicate_layer (level, level->layers->pdata[1], "Twin");
  copy = strstr (gw_test_text (level->document), "<group id=\"4\" name=\"Twin\">");
  gw_assert_contains (copy, "<objectgroup id=\"5\">\n   <object id=\"3\"");
  gw_assert_contains (copy, "type=\"object\" value=\"4\"");
  gw_assert_contains (gw_test_text (level->document), "nextlayerid=\"6\" nextobjectid=\"5\"");
}

static gpointer
pick (GRand *random, const GPtrArray *array)
{
  return array->len > 0 ? array->pdata[g_rand_int_range (random, 0, array->len)] : NULL;
}

static GwCell
pick_cell (GRand *random)
{
  int x = g_rand_int_range (random, -20, 40);

  return (GwCell){ x, g_rand_int_range (random, -20, 40) };
}

static void
edit_contents (GRand *random, const GwLevel *level, const GwLayer *layer)
{
  const GwObject *object = pick (random, level->objects);
  GwCell cell = pick_cell (random);

  if (layer->kind == GW_LAYER_TILES)
    for (int i = 0; i < 30; i++)
      gw_layer_set_tile (layer, pick_cell (random),
                         g_rand_int_range (random, 0, 9) | (i % 2 * GW_GID_FLIP_VERTICAL));
  else if (layer->kind == GW_LAYER_OBJECTS)
    gw_level_add_object (level, layer->node, g_rand_int_range (random, 0, GW_OBJECT_TILE + 1),
                         (GwPoint){ cell.x, cell.y }, 1);
  else if (object != NULL && g_rand_boolean (random))
    gw_node_remove (object->node);
  else
    gw_properties_set (object != NULL ? object->node : layer->node, "note", NULL,
                       g_rand_boolean (random) ? "two\nlines" : NULL);
}

static void
edit_at_random (GRand *random, const GwLevel *level)
{
  const GwLayer *layer = pick (random, level->layers);
  const GwLayer *other = pick (random, level->layers);
  const GwTileset *tileset = pick (random, level->tilesets);
  GwCell cell = pick_cell (random);
  int kind = layer != NULL ? g_rand_int_range (random, 0, 14) : 0;

  if (kind == 0)
    gw_level_add_layer (level, g_rand_int_range (random, 0, GW_LAYER_GROUP + 1), "<New>", layer);
  else if (kind == 1 && level->layers->len < 8)
    gw_level_duplicate_layer (level, layer, "Copy");
  else if (kind == 2 && !gw_node_is_within (other->node, layer->node))
    gw_node_move (layer->node,
                  other->kind == GW_LAYER_GROUP ? other->node : gw_node_get_parent (other->node),
                  NULL);
  else if (kind == 3 && level->layers->len > 3)
    gw_node_remove (layer->node);
  else if (kind == 4)
    gw_level_resize (level, &(GwRect){ cell.x / 8, cell.y / 8, 25 + cell.y / 2, 25 + cell.x / 2 },
                     NULL);
  else if (kind == 5)
    gw_level_make_infinite (level);
  else if (kind == 6 && layer->kind == GW_LAYER_TILES)
    gw_node_set_tile_encoding (layer->data, g_rand_int_range (random, 0, GW_TILE_ENCODING_ZSTD + 1),
                               NULL);
  else if (kind == 7)
    gw_tileset_set_tile_property (tileset, ABS (cell.x) % 8, GW_PROPERTY_SOLID, "bool",
                                  g_rand_boolean (random) ? "true" : NULL);
  else
    edit_contents (random, level, layer);
}

static const char *
write_both (GwDocument *map, GwDocument *tileset)
{
  char *text = g_strconcat (gw_test_text (map), gw_test_text (tileset), NULL);

  g_test_queue_free (text);
  return text;
}

static void
assert_same_tiles (const GwLevel *a, const GwLevel *b)
{
  static const GwRect area = { -24, -24, 72, 72 };
  guint32 first[72 * 72];
  guint32 second[72 * 72];

  g_assert_cmpuint (a->layers->len, ==, b->layers->len);
  for (guint i = 0; i < a->layers->len; i++)
    if (((const GwLayer *) a->layers->pdata[i])->kind == GW_LAYER_TILES)
      {
        gw_layer_read_tiles (a->layers->pdata[i], &area, first);
        gw_layer_read_tiles (b->layers->pdata[i], &area, second);
        g_assert_cmpmem (first, sizeof first, second, sizeof second);
      }
}

static void
test_undo_everything (gconstpointer seed)
{
  GwContext *context = gw_context_new ();
  GwHistory *history = gw_context_get_history (context);
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  GwDocument *map =
      gw_context_open (context, gw_test_source ("tests/data/guard/courtyard.tmx"), NULL);
  GwDocument *tileset =
      gw_context_open (context, gw_test_source ("tests/data/guard/terrain.tsx"), NULL);
  g_autofree char *first = g_strconcat (gw_test_read (gw_document_get_path (map)),
                                        gw_test_read (gw_document_get_path (tileset)), NULL);
  const char *last;

  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  for (int step = 0; step < 500; step++)
    {
      gw_history_begin (history, "Edit");
      edit_at_random (random, load (map));
      gw_history_commit (history);
      if (step % 10 == 0)
        assert_same_tiles (load (map), reread (load (map)));
    }
  last = write_both (map, tileset);
  g_assert_cmpstr (last, !=, first);

  while (gw_history_get_undo_name (history) != NULL)
    gw_history_undo (history);
  g_assert_cmpstr (write_both (map, tileset), ==, first);
  while (gw_history_get_redo_name (history) != NULL)
    gw_history_redo (history);
  g_assert_cmpstr (write_both (map, tileset), ==, last);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/layers/chunks", test_chunks);
  g_test_add_func ("/layers/resize", test_resize);
  g_test_add_func ("/layers/infinite-and-back", test_infinite_and_back);
  g_test_add_func ("/layers/duplicate", test_duplicate);
  g_test_add_data_func ("/layers/undo-everything/1", GUINT_TO_POINTER (1), test_undo_everything);
  g_test_add_data_func ("/layers/undo-everything/2", GUINT_TO_POINTER (2), test_undo_everything);
  return g_test_run ();
}
