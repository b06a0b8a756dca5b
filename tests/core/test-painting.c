/* Regions, lines and the terrain brush, against plain arrays and the cells' places in pixels. */

#include <math.h>

#include "gw-test.h"
#include "level/edits/gw-tile-areas.h"
#include "level/edits/gw-wang-brush.h"
#include "level/grid/gw-lattice.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

#define SIDE 12
#define ORTHOGONAL "orientation='orthogonal'"
#define SHEET                                                                                      \
  "<tileset name='a' tilewidth='16' tileheight='16' tilecount='32' columns='8'>"                   \
  "<image source='a.png' width='128' height='64'/>"

static const char *const grids[] = {
  ORTHOGONAL,
  "orientation='isometric'",
  "orientation='staggered' staggeraxis='y' staggerindex='odd'",
  "orientation='staggered' staggeraxis='x' staggerindex='even'",
  "orientation='hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='8'",
  "orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='8'",
};

/* A map of one layer, full of that gid. */
static GwLevel *
make_level (GwContext *context, const char *grid, const char *tileset, guint32 gid)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   "<map %s width='%d' height='%d' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' source='%s'/>"
                   "<layer width='%d' height='%d'><data encoding='csv'>%u",
                   grid, SIDE, SIDE, tileset, SIDE, SIDE, gid);
  for (int i = 1; i < SIDE * SIDE; i++)
    g_string_append_printf (text, ",%u", gid);
  g_string_append (text, "</data></layer></map>");

  GwLevel *level = gw_level_load (gw_test_open (context, "map.tmx", text->str), NULL, NULL);
  g_assert_nonnull (level);
  gw_history_begin (gw_context_get_history (context), "Paint");
  return level;
}

static void
test_region (void)
{
  enum
  {
    SPAN = 100
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwRegion) region = gw_region_new ();
  gboolean held[SPAN * SPAN] = { 0 };

  for (int step = 0; step < 100; step++)
    {
      GwRect rect = { g_rand_int_range (rand, -50, 0), g_rand_int_range (rand, -50, 0),
                      g_rand_int_range (rand, 0, 50), g_rand_int_range (rand, 0, 50) };
      g_autoptr (GwRegion) other = gw_region_new ();
      gboolean clips = step % 10 == 9;
      gsize count = 0;

      gw_region_add_rect (other, &rect);
      if (clips && step % 20 == 9)
        gw_region_clip (region, &rect);
      else
        (clips           ? gw_region_intersect
         : step % 3 == 0 ? gw_region_subtract
                         : gw_region_unite) (region, other);

      for (int i = 0; i < SPAN * SPAN; i++)
        {
          GwCell cell = { i % SPAN - 50, i / SPAN - 50 };

          if (gw_rect_holds (&rect, cell) != clips)
            held[i] = !clips && step % 3 != 0;
          g_assert_cmpint (gw_region_holds (region, cell), ==, held[i]);
          count += held[i];
        }

      g_autoptr (GArray) rects = gw_region_list_rects (region);
      g_autoptr (GwRegion) covered = gw_region_new ();
      gsize visited = 0;
      for (guint i = 0; i < rects->len; i++)
        gw_region_add_rect (covered, &g_array_index (rects, GwRect, i));
      GW_FOR_EACH_CELL (iter, covered)
        visited += held[(iter.cell.y + 50) * SPAN + iter.cell.x + 50];
      g_assert_cmpuint (visited, ==, count);
      g_assert_cmpuint (gw_region_count (covered), ==, count);
    }
}

static GwPoint
get_way (const GwLevel *level, GwCell from, GwCell to)
{
  GwPoint a = gw_level_get_cell_centre (level, from);
  GwPoint b = gw_level_get_cell_centre (level, to);

  return (GwPoint){ b.x - a.x, b.y - a.y };
}

static GwCell
pick_cell (GRand *rand)
{
  return (GwCell){ g_rand_int_range (rand, -20, 20), g_rand_int_range (rand, -20, 20) };
}

static void
test_lattice (gconstpointer grid)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_level (context, grid, "none.tsx", 0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 200; i++)
    {
      GwCell cell = pick_cell (rand);
      GwCell from = pick_cell (rand);
      GwCell to = pick_cell (rand);
      GwPoint moved = get_way (level, cell, gw_level_carry_cell (level, cell, from, to));
      g_autoptr (GArray) line = gw_level_list_line (level, from, to);

      g_assert_cmpfloat (moved.x, ==, get_way (level, from, to).x);
      g_assert_cmpfloat (moved.y, ==, get_way (level, from, to).y);
      g_assert_cmpmem (&g_array_index (line, GwCell, 0), sizeof from, &from, sizeof from);
      g_assert_cmpmem (&g_array_index (line, GwCell, line->len - 1), sizeof to, &to, sizeof to);
      for (guint j = 1; j < line->len; j++)
        {
          GwPoint step =
              get_way (level, g_array_index (line, GwCell, j - 1), g_array_index (line, GwCell, j));

          g_assert_cmpfloat (fmax (fabs (step.x), fabs (step.y)), <=, 16);
        }
    }
}

/* A ring of a cell's own neighbours holds a fill in, and nothing less does. */
static void
test_flood (gconstpointer grid)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_level (context, grid, "none.tsx", 0);
  const GwLayer *layer = level->layers->pdata[0];
  GwCell ring[GW_CELL_MAX_CORNERS];
  GwCell seed = { 5, 5 };
  guint count = gw_level_list_neighbours (level, seed, ring);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GwRegion) open = gw_layer_flood (level, layer, seed, NULL, NULL);

      g_assert_cmpuint (gw_region_count (open), ==, SIDE * SIDE - i);
      gw_layer_set_tile (layer, ring[i], 1);
    }

  g_autoptr (GwRegion) closed = gw_layer_flood (level, layer, seed, NULL, NULL);
  g_assert_cmpuint (gw_region_count (closed), ==, 1);
}

static void
flood_plainly (
    const GwLevel *level, GwCell cell, guint32 gid, const GwRegion *within, GwRegion *found)
{
  GwCell next[GW_CELL_MAX_CORNERS];

  if (gw_region_holds (within, cell) && gw_layer_get_tile (level->layers->pdata[0], cell) == gid &&
      gw_region_add (found, cell))
    for (guint i = gw_level_list_neighbours (level, cell, next); i-- > 0;)
      flood_plainly (level, next[i], gid, within, found);
}

static GwLevel *
make_infinite_level (GwContext *context, const char *grid)
{
  g_autofree char *text =
      g_strdup_printf ("<map %s infinite='1' width='4' height='4' tilewidth='16' tileheight='16'>"
                       "<layer width='4' height='4'><data encoding='csv'/></layer></map>",
                       grid);

  return gw_level_load (gw_test_open (context, "map.tmx", text), NULL, NULL);
}

/* Random tiles round the origin, set all at once, then flooded within a selection with holes. */
static void
test_mazes (gconstpointer grid)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_infinite_level (context, grid);
  const GwLayer *layer = level->layers->pdata[0];
  GwHistory *history = gw_context_get_history (context);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  const char *before = gw_test_text (level->document);

  gw_history_begin (history, "Paint");
  for (int round = 0; round < 20; round++)
    {
      g_autoptr (GwRegion) tiles = gw_region_new ();
      g_autoptr (GwRegion) found = gw_region_new ();
      GwCell seed = pick_cell (rand);

      for (int i = 0; i < 50 * 50; i++)
        if (g_rand_int_range (rand, 0, 20) > 0)
          gw_region_set_tile (tiles, (GwCell){ i % 50 - 25, i / 50 - 25 },
                              g_rand_int_range (rand, 0, 3) > 0);
      gw_layer_set_tiles (layer, tiles);
      GW_FOR_EACH_CELL (iter, tiles)
        g_assert_cmpuint (gw_layer_get_tile (layer, iter.cell), ==, iter.gid);

      g_autoptr (GwRegion) flooded = gw_layer_flood (level, layer, seed, NULL, tiles);
      flood_plainly (level, seed, gw_layer_get_tile (layer, seed), tiles, found);
      g_assert_cmpuint (gw_region_count (flooded), ==, gw_region_count (found));
      gw_region_subtract (flooded, found);
      g_assert_cmpuint (gw_region_count (flooded), ==, 0);
    }
  gw_history_cancel (history);
  g_assert_cmpstr (gw_test_text (level->document), ==, before);
}

static gsize
count_cell_problems (const GwLevel *level)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_level_check_cells (level, problems);
  return gw_problems_get_length (problems);
}

/* The check remembers which tiles are used, so each way for one to come or go must reach it. */
static void
test_unknown_tiles (void)
{
  gw_test_write ("a.tsx", SHEET "</tileset>");

  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_level (context, ORTHOGONAL, "a.tsx", 33);
  GwHistory *history = gw_context_get_history (context);
  g_autoptr (GwRegion) all = gw_layer_select_all (level, level->layers->pdata[0]);

  gw_layer_set_tiles (level->layers->pdata[0], all);
  gw_history_commit (history);
  g_assert_cmpuint (count_cell_problems (level), ==, 0);
  gw_history_undo (history);
  g_assert_cmpuint (count_cell_problems (level), ==, 1);
  gw_history_redo (history);
  g_assert_cmpuint (count_cell_problems (level), ==, 0);

  g_autoptr (GwContext) other = gw_context_new ();
  g_autoptr (GwLevel) sound = make_level (other, ORTHOGONAL, "a.tsx", 32 | GW_GID_FLIP_VERTICAL);

  g_assert_cmpuint (count_cell_problems (sound), ==, 0);
  gw_layer_set_tile (sound->layers->pdata[0], (GwCell){ 3, 4 }, 33);
  g_assert_cmpuint (count_cell_problems (sound), ==, 1);
}

static GwWangId
get_colours (const GwLevel *level, const GwWangSet *set, GwCell cell)
{
  guint32 gid = gw_layer_get_tile (level->layers->pdata[0], cell);
  const GwWangTile *tile = gw_wang_set_find_tile (set, (gid & GW_GID_MASK) - 1);

  g_assert_true (gid == 0 || tile != NULL);
  return tile != NULL ? gw_wang_id_flip (tile->wang, gid) : (GwWangId){ 0 };
}

/* Wherever the outlines of two tiles meet in the picture, their colours must be the same. */
static void
assert_tiles_agree (const GwLevel *level, const GwWangSet *set)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      GwCell cell = { i % SIDE, i / SIDE };
      GwWangId wang = get_colours (level, set, cell);
      GwPoint corners[GW_CELL_MAX_CORNERS];

      gw_level_get_cell_outline (level, cell, corners);
      for (guint place = 0; place < GW_WANG_N_PLACES; place++)
        {
          GwPoint a = corners[(place + 1) / 2 % 4];
          GwPoint b = corners[(place / 2 + 1) % 4];
          char *key = g_strdup_printf ("%g %g", a.x + b.x, a.y + b.y);

          if (g_hash_table_contains (seen, key))
            g_assert_cmpuint (GPOINTER_TO_UINT (g_hash_table_lookup (seen, key)), ==,
                              wang.colours[place]);
          g_hash_table_insert (seen, key, GUINT_TO_POINTER (wang.colours[place]));
        }
    }
}

static gsize
dab (const GwLevel *level, const GwWangSet *set, guint colour, GwCell spot, guint seed)
{
  const GwLayer *layer = level->layers->pdata[0];
  g_autoptr (GwWangBrush) brush = gw_wang_brush_new (level, layer, set, colour, seed);
  g_autoptr (GwRegion) changes = gw_region_new ();

  g_assert_true (gw_wang_brush_paint (brush, spot, changes));
  GW_FOR_EACH_CELL (iter, changes)
    gw_layer_set_tile (layer, iter.cell, iter.gid);
  return gw_region_count (changes);
}

static void
paint_at_random (const char *grid, const char *tileset, guint set_index, guint32 ground)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_level (context, grid, tileset, ground);
  g_autoptr (GPtrArray) sets = gw_tileset_read_wang_sets (level->tilesets->pdata[0]);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  const GwWangSet *set = sets->pdata[set_index];

  for (guint i = 0; i < 150; i++)
    {
      GwCell cell = { g_rand_int_range (rand, 0, SIDE), g_rand_int_range (rand, 0, SIDE) };
      GwCell place = gw_level_cell_to_lattice (level, cell);
      GwPoint pointer = { place.x + g_rand_double (rand), place.y + g_rand_double (rand) };
      guint colour = g_rand_int_range (rand, ground != 0, (int) set->colours->len + 1);

      dab (level, set, colour, gw_wang_find_spot (set->kind, pointer, i % 5 == 0), i);
      assert_tiles_agree (level, set);

      GwWangId wang = get_colours (level, set, cell);
      g_assert_nonnull (memchr (wang.colours, (int) colour, sizeof wang.colours));
    }
}

static void
test_own_terrains (void)
{
  for (guint i = 0; i < 4; i++)
    {
      paint_at_random (grids[i], gw_test_source ("data/art/terrain.tsx"), 0, 1);
      paint_at_random (grids[i], gw_test_source ("data/art/terrain.tsx"), 1, 0);
    }
}

static void
test_misfits (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level =
      make_level (context, ORTHOGONAL, gw_test_source ("data/art/terrain.tsx"), 1);
  g_autoptr (GPtrArray) sets = gw_tileset_read_wang_sets (level->tilesets->pdata[0]);
  const GwLayer *layer = level->layers->pdata[0];
  const guint32 dirt = 18;

  gw_layer_set_tile (layer, (GwCell){ 3, 3 }, dirt);
  gw_layer_set_tile (layer, (GwCell){ 6, 3 }, dirt);
  dab (level, sets->pdata[0], 2, (GwCell){ 6, 6 }, 0);
  g_assert_cmpuint (gw_layer_get_tile (layer, (GwCell){ 6, 3 }), ==, dirt);

  gw_layer_set_tile (layer, (GwCell){ 6, 3 }, 1);
  assert_tiles_agree (level, sets->pdata[0]);
}

static void
test_corpus_terrains (void)
{
  if (gw_test_corpus ("tiled") == NULL)
    return;

  paint_at_random (ORTHOGONAL, gw_test_corpus ("tiled/examples/desert.tsx"), 0, 30);
  paint_at_random (ORTHOGONAL, gw_test_corpus ("tiled/java-tests/desert/desert.tsx"), 0, 30);
  paint_at_random (ORTHOGONAL, gw_test_corpus ("tiled/tests/wangtiles/wangblob.tsx"), 0, 1);
}

/* The one corner tile serves all four corners, and of the plain tiles one is rare, one never seen.
 */
static void
test_turns_and_chances (void)
{
  const char *path = gw_test_write (
      "a.tsx", SHEET "<transformations hflip='0' vflip='0' rotate='1' preferuntransformed='1'/>"
                     "<tile id='2' probability='0.25'/><tile id='3' probability='0'/>"
                     "<wangsets><wangset type='corner'><wangcolor/><wangcolor/>"
                     "<wangtile tileid='0' wangid='0,1,0,2,0,1,0,1'/>"
                     "<wangtile tileid='1' wangid='0,1,0,1,0,1,0,1'/>"
                     "<wangtile tileid='2' wangid='0,1,0,1,0,1,0,1'/>"
                     "<wangtile tileid='3' wangid='0,1,0,1,0,1,0,1'/>"
                     "</wangset></wangsets></tileset>");
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_level (context, ORTHOGONAL, path, 2);
  g_autoptr (GPtrArray) sets = gw_tileset_read_wang_sets (level->tilesets->pdata[0]);
  const GwLayer *layer = level->layers->pdata[0];
  const guint32 turned[] = { 0x00000001, 0xa0000001, 0x60000001, 0xc0000001 };
  guint32 gids[4];
  guint counts[5] = { 0 };

  g_assert_cmpuint (dab (level, sets->pdata[0], 2, (GwCell){ 2, 2 }, 0), ==, 4);
  gw_layer_read_tiles (layer, &(GwRect){ 0, 0, 2, 2 }, gids);
  g_assert_cmpmem (gids, sizeof gids, turned, sizeof turned);

  for (guint seed = 0; seed < 1000; seed++)
    {
      dab (level, sets->pdata[0], 1, (GwCell){ 12, 12 }, seed);
      counts[MIN (gw_layer_get_tile (layer, (GwCell){ 6, 6 }), 4)]++;
    }
  g_assert_cmpfloat_with_epsilon (counts[3], 200, 45);
  g_assert_cmpuint (counts[2] + counts[3], ==, 1000);

  /* No tile is all of the second colour. */
  g_autoptr (GwWangBrush) brush = gw_wang_brush_new (level, layer, sets->pdata[0], 2, 0);
  g_autoptr (GwRegion) changes = gw_region_new ();
  g_assert_false (gw_wang_brush_paint (brush, (GwCell){ 11, 11 }, changes));
  g_assert_cmpuint (gw_region_count (changes), ==, 0);
}

static void
test_old_files (void)
{
  const char *path = gw_test_write (
      "a.tsx", SHEET "<terraintypes><terrain name='Sand'/><terrain name='Sea'/></terraintypes>"
                     "<tile id='4' terrain='0,1,,7'/>"
                     "<wangsets><wangset><wangedgecolor/><wangedgecolor/><wangcornercolor/>"
                     "<wangtile tileid='4' wangid='0x10000112'/>"
                     "<wangtile tileid='99' wangid='0x1'/><wangtile tileid='5' wangid='x,,-1'/>"
                     "</wangset></wangsets></tileset>");
  const guint8 expected[][GW_WANG_N_PLACES] = { { 0, 2, 0, 0, 0, 0, 0, 1 },
                                                { 2, 3, 1, 0, 0, 0, 0, 3 } };
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = make_level (context, ORTHOGONAL, path, 0);
  g_autoptr (GPtrArray) sets = gw_tileset_read_wang_sets (level->tilesets->pdata[0]);

  g_assert_cmpuint (sets->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      const GwWangSet *set = sets->pdata[i];

      g_assert_cmpuint (set->tiles->len, ==, 1);
      g_assert_cmpmem (gw_wang_set_find_tile (set, 4)->wang.colours, GW_WANG_N_PLACES, expected[i],
                       GW_WANG_N_PLACES);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/painting/region", test_region);
  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autofree char *lattice = g_strdup_printf ("/painting/lattice/%u", i);
      g_autofree char *flood = g_strdup_printf ("/painting/flood/%u", i);
      g_autofree char *mazes = g_strdup_printf ("/painting/mazes/%u", i);

      g_test_add_data_func (lattice, grids[i], test_lattice);
      g_test_add_data_func (flood, grids[i], test_flood);
      g_test_add_data_func (mazes, grids[i], test_mazes);
    }
  g_test_add_func ("/painting/own-terrains", test_own_terrains);
  g_test_add_func ("/painting/unknown-tiles", test_unknown_tiles);
  g_test_add_func ("/painting/misfits", test_misfits);
  g_test_add_func ("/painting/corpus-terrains", test_corpus_terrains);
  g_test_add_func ("/painting/turns-and-chances", test_turns_and_chances);
  g_test_add_func ("/painting/old-files", test_old_files);
  return g_test_run ();
}
