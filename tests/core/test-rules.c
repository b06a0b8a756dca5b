/* Walkability rules: the ways in which games mark walls, each against a plain evaluation of its
 * cells, on finite, infinite and isometric maps. */

#include "export/gw-export.h"
#include "gw-test.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"

#define SIDE 16
#define N_OBJECTS 8
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define TILE(id, content) "<tile id='" id "'><properties>" content "</properties></tile>"

typedef enum
{
  GRASS = 1,
  WALL,
  WATER,
  MUD,
  LEDGE,
  SEALED,
  RAIL, /* a thin shape along its top */
  TREE, /* a shape over its own cell and the one to the left */
  GO,   /* the first tile of a second tileset */
  STOP,
} Tile;

/* clang-format off */
static const char tilesets[] =
    "<tileset firstgid='1' name='land' tilewidth='16' tileheight='16' tilecount='8' columns='8'>"
    "<image source='absent.png'/>"
    TILE ("1", PROPERTY ("Solid", "True"))
    TILE ("2", PROPERTY ("surfable", "0.5"))
    TILE ("3", PROPERTY ("cost", "3"))
    TILE ("4", PROPERTY ("enter_from", "Up, left") PROPERTY ("exit_from", "south"))
    TILE ("5", PROPERTY ("enter_from", ""))
    "<tile id='6'><objectgroup><object width='16' height='2'/></objectgroup></tile>"
    "<tile id='7'><objectgroup><object x='-12' y='2' width='24' height='12'/></objectgroup></tile>"
    "</tileset>"
    "<tileset firstgid='9' name='marks' tilewidth='16' tileheight='16' tilecount='2' columns='2'>"
    "<image source='absent.png'/></tileset>";
/* clang-format on */

typedef enum
{
  PLAIN,
  INFINITE,
  ISOMETRIC,
  HEXAGONAL,
} Kind;

static const char *const classes[] = { "collision", "Collision", "event", "collision-line" };

/* Its objects are rectangles of whole cells, but for the last class: a line down their left side.
 */
typedef struct
{
  Kind kind;
  int origin;
  guint32 ground[SIDE][SIDE];
  guint32 marks[SIDE][SIDE];
  GwRect areas[N_OBJECTS];
  guint class_of[N_OBJECTS];
} Scene;

static guint32
pick_ground (void)
{
  guint32 gid = g_test_rand_bit () ? GRASS : g_test_rand_int_range (0, TREE + 1);

  return gid >= RAIL ? gid | (guint32) g_test_rand_int_range (0, 8) << 29 : gid;
}

static void
append_layer (GString *text, const Scene *scene, const char *name, const guint32 *gids)
{
  g_string_append_printf (text,
                          "<layer name='%s' width='16' height='16' visible='0'>"
                          "<data encoding='csv'>",
                          name);
  if (scene->kind == INFINITE)
    g_string_append (text, "<chunk x='-16' y='-16' width='16' height='16'>");
  for (int i = 0; i < SIDE * SIDE; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? "," : "", gids[i]);
  g_string_append_printf (text, "%s</data></layer>", scene->kind == INFINITE ? "</chunk>" : "");
}

static GwDocument *
open_scene (GwContext *context, const Scene *scene, const char *more_objects)
{
  const char *kinds[] = { "", "infinite='1'", "orientation='isometric'",
                          "orientation='hexagonal' hexsidelength='8'" };
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "<map %s width='16' height='16' tilewidth='%d' tileheight='16'>%s",
                   kinds[scene->kind], scene->kind == ISOMETRIC ? 32 : 16, tilesets);
  append_layer (text, scene, "Ground", &scene->ground[0][0]);
  append_layer (text, scene, "Collision", &scene->marks[0][0]);
  g_string_append (text, "<objectgroup name='Collisions'>");
  for (int i = 0; i < N_OBJECTS && scene->areas[i].width > 0; i++)
    {
      GwRect area = scene->areas[i];

      g_string_append_printf (text,
                              "<object id='%d' type='%s' x='%d' y='%d' width='%d' height='%d'>",
                              i + 1, classes[scene->class_of[i]], (area.x + scene->origin) * 16,
                              (area.y + scene->origin) * 16, area.width * 16, area.height * 16);
      if (scene->class_of[i] == 3)
        g_string_append_printf (text, "<polyline points='0,0 0,%d'/>", area.height * 16);
      g_string_append (text, "</object>");
    }
  g_string_append_printf (text, "%s</objectgroup></map>", more_objects);

  GwDocument *map = gw_test_open (context, "maps/map.tmx", text->str);

  g_assert_true (gw_context_open_project (context, gw_document_get_path (map), NULL));
  return map;
}

static Scene
make_scene (Kind kind)
{
  Scene scene = { kind, kind == INFINITE ? -SIDE : 0 };

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      int mark = g_test_rand_int_range (0, 12);

      scene.ground[i / SIDE][i % SIDE] = pick_ground ();
      scene.marks[i / SIDE][i % SIDE] = mark < 2 ? GO + mark : 0;
    }
  for (int i = 0; i < N_OBJECTS && kind != HEXAGONAL; i++)
    {
      scene.areas[i] = (GwRect){ g_test_rand_int_range (-1, SIDE), g_test_rand_int_range (-1, SIDE),
                                 g_test_rand_int_range (1, 4), g_test_rand_int_range (1, 4) };
      scene.class_of[i] = i % G_N_ELEMENTS (classes);
    }
  return scene;
}

/* The way that the tile's top (or left) faces once it is flipped. */
static GwCell
turn (guint32 gid, GwCell way)
{
  if (gid & GW_GID_FLIP_DIAGONAL)
    way = (GwCell){ way.y, way.x };
  return (GwCell){ gid & GW_GID_FLIP_HORIZONTAL ? -way.x : way.x,
                   gid & GW_GID_FLIP_VERTICAL ? -way.y : way.y };
}

static gboolean
points (const Scene *scene, int x, int y, Tile tile, GwCell wanted)
{
  guint32 gid = x >= 0 && y >= 0 && x < SIDE && y < SIDE ? scene->ground[y][x] : 0;
  GwCell way = turn (gid, tile == RAIL ? (GwCell){ 0, -1 } : (GwCell){ -1, 0 });

  return (gid & GW_GID_MASK) == tile && way.x == wanted.x && way.y == wanted.y;
}

static GwGridCell
evaluate (const Scene *scene, const char *start, gboolean swims, int x, int y)
{
  static const GwCell ways[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  Tile tile = scene->ground[y][x] & GW_GID_MASK;
  gboolean wall = tile == WALL || scene->marks[y][x] != 0;
  int open = GW_SIDE_ALL;

  for (int i = 0; i < N_OBJECTS; i++)
    {
      GwRect area = scene->areas[i];

      if (y < area.y || y >= area.y + area.height)
        continue;
      if (scene->class_of[i] == 3)
        open &= ~((x == area.x ? GW_SIDE_WEST : 0) | (x == area.x - 1 ? GW_SIDE_EAST : 0));
      else if (x >= area.x && x < area.x + area.width)
        wall |= scene->class_of[i] != 2 || !g_str_equal (start, "class");
    }
  for (int i = 0; i < 4 && g_str_equal (start, "shapes"); i++)
    {
      GwCell out = ways[i], back = ways[(i + 2) % 4];

      wall |= tile == TREE || points (scene, x + out.x, y + out.y, TREE, back);
      if (points (scene, x, y, RAIL, out) || points (scene, x + out.x, y + out.y, RAIL, back))
        open &= ~(1 << i);
    }
  if (g_str_equal (start, "first-tile") && scene->marks[y][x] == GO)
    wall = FALSE, open = GW_SIDE_ALL;

  GwGridCell cell = { tile == MUD ? 3 : 1, open, open, wall };

  if (wall ||
      (tile == WATER && (g_str_equal (start, "water") ? !swims : g_str_equal (start, "boat"))))
    cell.cost = 0;
  if (g_str_equal (start, "sides") && (tile == LEDGE || tile == SEALED))
    {
      cell.entry_sides &= tile == LEDGE ? GW_SIDE_NORTH | GW_SIDE_WEST : 0;
      cell.exit_sides &= tile == LEDGE ? GW_SIDE_SOUTH : GW_SIDE_ALL;
    }
  return cell;
}

static void
compare (const Scene *scene, const char *start, gboolean swims, const GwGrid *grid)
{
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      GwGridCell expected = evaluate (scene, start, swims, i % SIDE, i / SIDE), cell;

      gw_grid_get_cell (grid, i % SIDE + scene->origin, i / SIDE + scene->origin, &cell);
      g_assert_cmpfloat (cell.cost, ==, expected.cost);
      g_assert_cmpint (cell.blocks_sight, ==, expected.blocks_sight);
      g_assert_cmpint (cell.entry_sides, ==, expected.entry_sides);
      g_assert_cmpint (cell.exit_sides, ==, expected.exit_sides);
    }
}

static void
add_start (GwContext *context, const GwDocument *map, const GwRuleStart *start)
{
  gw_history_begin (gw_context_get_history (context), "Add");
  gw_rules_add_start (gw_rules_ensure_list (context, map, NULL), start);
  gw_history_commit (gw_context_get_history (context));
}

static void
test_convention (gconstpointer data)
{
  const GwRuleStart *start = data;

  for (int round = 0; round < (g_str_equal (start->id, "shapes") ? 4 : 8); round++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      Scene scene = make_scene (round / 2);
      gboolean swims = round % 2;
      GwDocument *map = open_scene (context, &scene, "");
      g_autoptr (GwLevel) level = gw_level_load (map, NULL, NULL);
      g_autoptr (GwGrid) grid = gw_level_make_mover_grid (level, swims ? "Swimmer" : NULL);

      compare (&scene, "", swims, grid);
      add_start (context, swims ? map : NULL, start);
      gw_level_update_grid (level, grid, &level->bounds);
      compare (&scene, start->id, swims, grid);

      gw_history_begin (gw_context_get_history (context), "Paint");
      for (int i = 0; i < 40; i++)
        {
          int x = g_test_rand_int_range (0, SIDE), y = g_test_rand_int_range (0, SIDE);
          GwCell cell = { x + scene.origin, y + scene.origin };

          scene.ground[y][x] = pick_ground ();
          gw_layer_set_tile (level->layers->pdata[0], cell, scene.ground[y][x]);
          gw_level_update_grid (level, grid, &(GwRect){ cell.x, cell.y, 1, 1 });
          compare (&scene, start->id, swims, grid);
        }
      gw_history_cancel (gw_context_get_history (context));
      gw_history_undo (gw_context_get_history (context));
      g_assert_false (gw_document_is_modified (gw_context_get_project (context)));
      g_assert_false (gw_document_is_modified (map));
    }
}

static void
write_rules (const char *rules)
{
  g_autofree char *text =
      g_strconcat ("<project>\n<walkability>\n", rules, "</walkability></project>", NULL);

  gw_test_write ("gridwit.xml", text);
}

static void
test_bad_rules (void)
{
  static const char *const cases[][2] = {
    { "<rule layre='a' do='block'/>",
      "gridwit.xml:3: a rule has no “layre”; did you mean “layer”" },
    { "<rule layer='a'/>", "gridwit.xml:3: the rule needs a “do”" },
    { "\n<rule do='stop'/>", "gridwit.xml:4: do must be one of block, free" },
    { "<rule do='cost' cost='1,5'/>", "gridwit.xml:3: cost must be a number" },
    { "<rule do='cost'/>", "gridwit.xml:3: the rule needs its cost" },
    { "<rule do='block' cost='2'/>", "gridwit.xml:3: cost means nothing" },
    { "<rule do='exit' sides='inwards'/>", "gridwit.xml:3: sides must list sides" },
    { "<rule do='block' tile='5-2'/>", "gridwit.xml:3: tile must list ids" },
    { "<rule do='block' tile='-'/>", "gridwit.xml:3: tile must list ids" },
    { "<rule do='block' value='1'/>", "gridwit.xml:3: the rule has a value" },
    { "<rule do='fence' affects='sight'/>", "gridwit.xml:3: only a rule that blocks or frees" },
    { "<block/>", "gridwit.xml:3: <walkability> holds only <rule>s" },
    { "<rule do='enter' from='cost'/>", "map.tmx:1: cost must list sides" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GError) error = NULL;

      write_rules (cases[i][0]);
      g_assert_null (gw_grid_load (
          context, gw_document_get_path (open_scene (context, &(Scene){ PLAIN }, "")), &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
}

static char *
explain (const GwLevel *level, GwCell cell)
{
  g_autoptr (GwWalkability) walkability = gw_walkability_new (level, NULL);
  g_autoptr (GArray) causes = gw_walkability_explain (walkability, cell, &(GwGridCell){ 0 });
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < causes->len; i++)
    {
      const GwCellCause *cause = &g_array_index (causes, GwCellCause, i);
      g_autofree char *rule = gw_rule_describe (cause->rule);
      g_autofree char *thing = gw_cell_cause_describe (cause, level);

      g_string_append_printf (text, "%s%s %s\n", cause->decisive ? "" : "(overridden) ", rule,
                              thing);
    }
  return g_string_free (text, FALSE);
}

static void
test_explain (void)
{
  g_autoptr (GwContext) context = gw_context_new ();

  write_rules ("<rule tileset='LAND' tile='1-2' do='block'/>"
               "<rule class='bridge' do='free'/>"
               "<rule property='toll' value='2.0' do='cost' from='toll'/>"
               "<rule layer='collision' do='block' affects='sight'/>");

  GwDocument *map =
      open_scene (context, &(Scene){ .ground = { { WATER, WATER } }, .marks = { { 0, 0, GO } } },
                  "<object id='4' name='Ford' class='Bridge' width='16' height='16'>"
                  "<properties>" PROPERTY ("toll", "2") "</properties></object>");
  g_autoptr (GwLevel) level = gw_level_load (map, NULL, NULL);
  g_autoptr (GwGrid) grid = gw_level_make_grid (level);
  g_autofree char *ford = explain (level, (GwCell){ 0, 0 });
  g_autofree char *grass = explain (level, (GwCell){ 5, 5 });
  GwGridCell cell;

  g_assert_cmpstr (
      ford, ==,
      "(overridden) Tiles with id 1-2 from the tileset “LAND” block movement and sight. "
      "Tile 2 of “land” on the layer “Ground”\n"
      "Tiles and objects of the class “bridge” can be crossed and seen through. "
      "The object “Ford” on the layer “Collisions”\n"
      "Tiles and objects with “toll” set to 2.0 cost what their “toll” says. "
      "The object “Ford” on the layer “Collisions”\n");
  g_assert_cmpstr (grass, ==, "");
  gw_grid_get_cell (grid, 0, 0, &cell);
  g_assert_cmpfloat (cell.cost, ==, 2);
  gw_grid_get_cell (grid, 2, 0, &cell);
  g_assert_true (cell.cost == 1 && cell.blocks_sight);
}

/* A tall wall on an isometric map, and a tile object's own collision shape, flipped. */
static void
test_tile_objects (void)
{
  static const struct
  {
    Kind kind;
    const char *objects;
    GwRect blocked;
  } cases[] = {
    { ISOMETRIC, "<object gid='2' x='80' y='80' width='32' height='64'/>", { 4, 4, 1, 1 } },
    { PLAIN, "<object gid='2147483656' x='64' y='80'/>", { 4, 4, 2, 1 } },
  };

  write_rules ("<rule property='solid' do='block'/><rule shapes='true' do='block'/>");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      GwDocument *map = open_scene (context, &(Scene){ cases[i].kind }, cases[i].objects);
      g_autoptr (GwGrid) grid = gw_grid_load (context, gw_document_get_path (map), NULL);

      for (int j = 0; j < SIDE * SIDE; j++)
        g_assert_cmpint (gw_grid_is_open (grid, j % SIDE, j / SIDE), ==,
                         !gw_rect_holds (&cases[i].blocked, (GwCell){ j % SIDE, j / SIDE }));
    }
}

#define AGENT(name, y, more)                                                                       \
  "<object name='" name "' x='-248' y='" y "'><properties>" PROPERTY ("behaviour", "go.tree.xml")  \
      more "</properties><point/></object>"

/* A river parts an infinite map from top to bottom. */
static void
test_movers (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;
  Scene scene = { INFINITE, -SIDE };
  GwPoint place;

  for (int y = 0; y < SIDE; y++)
    scene.ground[y][2] = WATER;
  write_rules ("<rule property='surfable' do='block'/>"
               "<rule property='surfable' do='free' mover='swimmer'/>");
  gw_test_write ("maps/go.tree.xml",
                 "<decision-tree version='1'><action do='chase(nest)'/></decision-tree>");

  const char *path = gw_document_get_path (open_scene (
      context, &scene,
      AGENT ("cat", "-248", "")
          AGENT ("duck", "-232",
                 PROPERTY ("mover",
                           "Swimmer")) "<object name='nest' x='-184' y='-232'><point/></object>"));
  g_autoptr (GwWorld) world = gw_world_load (context, path, 1, &error);

  g_assert_no_error (error);
  for (int i = 0; i < 90; i++)
    gw_world_tick (world);
  gw_world_get_position (world, gw_world_find_object (world, "duck"), &place);
  g_assert_cmpfloat (place.x, >, -13);
  gw_world_get_position (world, gw_world_find_object (world, "cat"), &place);
  g_assert_cmpfloat (place.x, <, -14);

  GwTestRun run = gw_test_run ("gridwit", "path", path, "--from", "-16,-3", "--to", "-13,-3",
                               "--mover", "swimmer", NULL);

  g_assert_cmpstr (run.out, ==, "Cost: 3\n-16,-3 -15,-3 -14,-3 -13,-3\n");
  run = gw_test_run ("gridwit", "path", path, "--from", "-16,-3", "--to", "-13,-3", NULL);
  g_assert_cmpint (run.status, ==, 1);
  run = gw_test_run ("gridwit", "path", path, "--from", "-16,-3", "--to", "0,0", NULL);
  gw_assert_contains (run.err, "runs from -16,-16 to -1,-1");
  run = gw_test_run ("gridwit", "path", path, "--from=-1,-1", "--to=-1,-1", "--mover=swimer", NULL);
  gw_assert_contains (run.err, "did you mean “swimmer”");
}

static void
test_refusals (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GwPath) path = gw_path_new ();
  const char *hexagons = gw_document_get_path (
      open_scene (context, &(Scene){ HEXAGONAL }, "<object x='0' y='14' width='40' height='10'/>"));
  g_autoptr (GwGrid) grid = gw_grid_load (context, hexagons, NULL);
  const char *wide = gw_test_write (
      "wide.tmx", "<map infinite='1' width='1' height='1' tilewidth='8' tileheight='8'>"
                  "<layer width='1' height='1'><data encoding='csv'>"
                  "<chunk x='-9000' y='-9000' width='1' height='1'>0</chunk>"
                  "<chunk x='0' y='0' width='1' height='1'>0</chunk></data></layer></map>");

  /* The centres of the second row are at 16, 32 and 48 across, and 20 down. */
  for (int i = 0; i < 9; i++)
    g_assert_cmpint (gw_grid_is_open (grid, i % 3, i / 3), ==, i != 3 && i != 4);
  g_assert_true (gw_grid_find_path (grid, &(GwCell){ 0, 0 }, &(GwCell){ 1, 0 }, 8, path, NULL));
  g_assert_cmpfloat (gw_path_get_cost (path), ==, 1);
  g_assert_null (gw_world_load (context, hexagons, 1, &error));
  gw_assert_contains (error->message, "map.tmx:1: a level in play needs an orthogonal");
  g_clear_error (&error);

  g_assert_null (gw_grid_load (context, wide, &error));
  gw_assert_contains (error->message, "wide.tmx:1: the map’s tiles span 9001×9001 cells");
  g_assert_null (gw_world_load (context, wide, 1, NULL));
}

static void
test_export (void)
{
  static const char map[] = "<map width='2' height='1' tilewidth='8' tileheight='8'>"
                            "<objectgroup><object width='8' height='8'/></objectgroup></map>";
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwContext) game = gw_context_new ();
  const char *project =
      gw_test_write ("project/gridwit.xml", "<project><walkability map='../far/own.tmx'>"
                                            "<rule do='block'/></walkability></project>");

  gw_test_write ("far/own.tmx", map);
  gw_test_write ("project/other.tmx", map);
  g_assert_true (gw_context_open_project (context, project, NULL));
  g_assert_true (
      gw_context_export (context, gw_test_path ("out"), &(GwExportOptions){ 0 }, NULL, NULL));
  g_assert_true (gw_context_open_project (game, gw_test_path ("out"), NULL));

  g_autoptr (GwGrid) own = gw_grid_load (game, gw_test_path ("out/external/1/own.tmx"), NULL);
  g_autoptr (GwGrid) other = gw_grid_load (game, gw_test_path ("out/other.tmx"), NULL);

  g_assert_false (gw_grid_is_open (own, 0, 0));
  g_assert_true (gw_grid_is_open (other, 0, 0));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (const GwRuleStart *start = gw_rule_list_starts (); start->id != NULL; start++)
    {
      g_autofree char *path = g_strconcat ("/rules/convention/", start->id, NULL);

      g_test_add_data_func (path, start, test_convention);
    }
  g_test_add_func ("/rules/bad-rules", test_bad_rules);
  g_test_add_func ("/rules/explain", test_explain);
  g_test_add_func ("/rules/tile-objects", test_tile_objects);
  g_test_add_func ("/rules/movers", test_movers);
  g_test_add_func ("/rules/refusals", test_refusals);
  g_test_add_func ("/rules/export", test_export);
  return g_test_run ();
}
