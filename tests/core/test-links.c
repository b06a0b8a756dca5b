/* Links in levels and worlds, and the movers that they and the ready-made rules tell apart. */

#include <math.h>

#include "gw-test.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-level-link.h"
#include "project/gw-project.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define LINK(points, properties)                                                                   \
  "<object type='Link' x='5' y='5'><properties>" properties "</properties>"                        \
  "<polyline points='" points "'/></object>"

/* One row, of cells 10 pixels wide: grass, a wall, mud, water, a rock in water and a mast. */
static const char *
write_map (const char *objects)
{
  g_autofree char *text = g_strconcat (
      "<map width='6' height='1' tilewidth='10' tileheight='10'>"
      "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='5' columns='5'>"
      "<image source='absent.png'/>"
      "<tile id='1'><properties><property name='solid' value='true'/></properties></tile>"
      "<tile id='2'><properties><property name='cost' value='3'/></properties></tile>"
      "<tile id='3'><properties><property name='water' value='true'/></properties></tile>"
      "<tile id='4'><properties><property name='no-fly' value='true'/></properties></tile>"
      "</tileset>"
      "<layer width='6' height='1'><data encoding='csv'>1,1,3,4,4,1</data></layer>"
      "<layer width='6' height='1'><data encoding='csv'>0,2,0,0,2,5</data></layer>"
      "<objectgroup name='collision'>\n",
      objects, "</objectgroup></map>", NULL);

  return gw_test_write ("map.tmx", text);
}

static double
get_cost (const GwGrid *grid, int from, int to)
{
  return gw_grid_get_link_cost (grid, &(GwCell){ from, 0 }, &(GwCell){ to, 0 });
}

static void
test_reading (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  /* clang-format off */
  const char *path = write_map (
      LINK ("0,0 10,-40 10,40 20,0", "")
      LINK ("20,0 30,0", PROPERTY ("Cost", " 0 ") PROPERTY ("Both-Ways", "Yes"))
      LINK ("0,0 50,0", PROPERTY ("cost", "9") PROPERTY ("mover", " "))
      LINK ("0,0 50,0", PROPERTY ("cost", "2.5") PROPERTY ("mover", "bat, Climber"))
      LINK ("0,0 50,0", PROPERTY ("cost", "12"))
      LINK ("22,-9 32,9", PROPERTY ("mover", "BAT")));
  /* clang-format on */
  g_autoptr (GwGrid) grid = gw_grid_load (context, path, NULL);
  g_autoptr (GwGrid) climbers = gw_grid_load_for_mover (context, path, "climber", NULL);
  g_autoptr (GwLevel) level = gw_level_load (gw_context_open (context, path, NULL), NULL, NULL);
  g_autoptr (GPtrArray) movers = gw_level_list_movers (level);
  g_autofree char *names = g_strjoinv (" ", (GStrv) movers->pdata);
  GwGridCell mud;

  g_assert_cmpfloat (get_cost (grid, 0, 2), ==, 1);
  g_assert_true (isinf (get_cost (grid, 2, 0)));
  g_assert_cmpfloat (get_cost (grid, 2, 3), ==, 0);
  g_assert_cmpfloat (get_cost (grid, 3, 2), ==, 0);
  g_assert_cmpfloat (get_cost (grid, 0, 5), ==, 9);
  g_assert_cmpfloat (get_cost (climbers, 0, 5), ==, 2.5);
  g_assert_cmpfloat (get_cost (climbers, 0, 2), ==, 1);
  g_assert_cmpstr (names, ==, "bat Climber");

  GwTestRun run =
      gw_test_run ("gridwit", "path", path, "--from=0,0", "--to=5,0", "--mover=bat", NULL);

  gw_assert_contains (run.out, "Cost: 2.5\n");

  /* The last would be a fence, if it were not a link. */
  gw_grid_get_cell (grid, 2, 0, &mud);
  g_assert_cmpint (mud.exit_sides, ==, GW_SIDE_ALL);
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { LINK ("0,0 20,0", PROPERTY ("cost", "-1")), "a link’s cost must be a number from 0" },
    { LINK ("0,0 20,0", PROPERTY ("cost", "1,5")), "not “1,5”" },
    { LINK ("0,0 20,0", PROPERTY ("both-ways", "up")), "both-ways must be true or false" },
    { LINK ("0,0 60,0", ""), "an end of it is outside the map" },
    { LINK ("0,0 40,0 2,2", ""), "both its ends are in one cell" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      const char *path = write_map (cases[i][0]);
      g_autoptr (GwGrid) grid = gw_grid_load (context, path, NULL);
      GwTestRun run = gw_test_run ("gridwit", "check", path, NULL);
      g_autofree char *said = g_strconcat (run.out, run.err, NULL);

      g_assert_cmpint (grid == NULL, ==, i < 3);
      gw_assert_contains (said, "map.tmx:2:");
      gw_assert_contains (said, cases[i][1]);
    }
}

static void
test_saving (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *path = write_map (LINK ("0,0 20,0", "") LINK ("0,0 30,0", ""));
  g_autoptr (GwWorld) world = gw_world_load (context, path, 1, NULL);
  g_autoptr (GwWorld) other = gw_world_load (context, path, 1, NULL);
  GwGrid *grid = gw_world_get_grid (world), *copy = gw_world_get_grid (other);
  guint64 first_hash = gw_world_hash (world);
  size_t first_size, size;
  void *first = gw_world_save (world, &first_size);

  gw_grid_set_link (grid, &(GwCell){ 0, 0 }, &(GwCell){ 2, 0 }, INFINITY);
  gw_grid_set_link (grid, &(GwCell){ 0, 0 }, &(GwCell){ 3, 0 }, 7);
  gw_grid_set_link (grid, &(GwCell){ 5, 0 }, &(GwCell){ 0, 0 }, 0.1);
  g_assert_cmpuint (gw_world_hash (world), !=, first_hash);

  void *save = gw_world_save (world, &size);

  g_assert_true (gw_world_restore (other, save, size, NULL));
  g_assert_cmpuint (gw_world_hash (other), ==, gw_world_hash (world));
  g_assert_true (isinf (get_cost (copy, 0, 2)));
  g_assert_cmpfloat (get_cost (copy, 0, 3), ==, 7);
  g_assert_cmpfloat (get_cost (copy, 5, 0), ==, 0.1);

  g_assert_true (gw_world_restore (other, first, first_size, NULL));
  g_assert_cmpuint (gw_world_hash (other), ==, first_hash);
  g_assert_cmpfloat (get_cost (copy, 0, 2), ==, 1);
  g_assert_cmpfloat (get_cost (copy, 0, 3), ==, 1);
  g_assert_true (isinf (get_cost (copy, 5, 0)));
  gw_world_free_save (first);
  gw_world_free_save (save);
}

static void
add_start (GwContext *context, const char *id)
{
  const GwRuleStart *start = gw_rule_list_starts ();

  while (!g_str_equal (start->id, id))
    start++;
  gw_rules_add_start (gw_rules_ensure_list (context, NULL, NULL), start);
}

static void
test_profiles (void)
{
  static const char *const starts[] = { "water", "boat", "flyer" };
  static const char *const costs[][2] = {
    { NULL, "103001" }, { "swimmer", "103101" }, { "boat", "000100" }, { "flyer", "111110" }
  };
  const char *path = write_map ("");

  for (guint first = 0; first < G_N_ELEMENTS (starts); first++)
    {
      g_autoptr (GwContext) context = gw_context_new ();

      g_assert_true (gw_context_open_project (context, path, NULL));
      gw_history_begin (gw_context_get_history (context), "Add");
      for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
        add_start (context, starts[(first + i) % G_N_ELEMENTS (starts)]);
      gw_history_commit (gw_context_get_history (context));

      for (guint i = 0; i < G_N_ELEMENTS (costs); i++)
        {
          g_autoptr (GwGrid) grid = gw_grid_load_for_mover (context, path, costs[i][0], NULL);
          GwGridCell cell;

          for (int x = 0; x < gw_grid_get_width (grid); x++)
            {
              gw_grid_get_cell (grid, x, 0, &cell);
              g_assert_cmpfloat (cell.cost, ==, g_ascii_digit_value (costs[i][1][x]));
            }
        }
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/links/reading", test_reading);
  g_test_add_func ("/links/problems", test_problems);
  g_test_add_func ("/links/saving", test_saving);
  g_test_add_func ("/links/profiles", test_profiles);
  return g_test_run ();
}
