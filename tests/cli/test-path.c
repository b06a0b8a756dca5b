#include "gw-cli-test.h"

#define SMALL_MAP "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n"

static void
test_one_path (void)
{
  GwTestRun run;

  gw_write_level ("level.tmx", "");
  run = gw_shell_expect (0, "gridwit path level.tmx --from 1,1 --to 3,1 --json");
  g_assert_cmpstr (gw_query (run, "$.cost"), ==, "4");
  g_assert_cmpstr (gw_query (run, "$.cells"), ==, "[[1,1],[1,2],[2,2],[3,2],[3,1]]");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit path level.tmx --from 0,0 --to '0, 1'").out, ==,
                   "Cost: 1\n0,0 0,1\n");
}

static double
find_cost (const char *options)
{
  return gw_query_number (
      gw_shell_expect (0, "gridwit path level.tmx --from 0,0 --to 4,0 --json %s", options),
      "$.cost");
}

static void
test_moves (void)
{
  gw_write_level ("level.tmx", "");
  g_assert_cmpfloat_with_epsilon (find_cost (""), 4 + 2 * G_SQRT2, 1e-9);
  g_assert_cmpfloat (find_cost ("--moves 4"), ==, 8);

  gw_test_write ("gridwit.xml", "<project version=\"1\" moves=\"4\"/>");
  g_assert_cmpfloat (find_cost (""), ==, 8);
  g_assert_cmpfloat_with_epsilon (find_cost ("--moves 8"), 4 + 2 * G_SQRT2, 1e-9);
}

static void
test_no_path (void)
{
  GwTestRun run;

  gw_test_write ("small.map", SMALL_MAP);
  run = gw_shell_expect (1, "gridwit path small.map --from 0,0 --to 3,0 --json");
  g_assert_cmpstr (run.out, ==,
                   "{\"status\":\"none\",\"cost\":null,\"length\":null,\"cells\":[],"
                   "\"waypoints\":[],\"links\":[]}\n");
  gw_assert_contains (gw_shell_expect (1, "gridwit path small.map --from 0,0 --to 2,1").out,
                      "2,1 is blocked");
}

static void
test_goals (void)
{
  GwTestRun run;

  gw_test_write ("small.map", SMALL_MAP);
  run = gw_shell_expect (0, "gridwit path small.map --from 0,0 --to 3,0 --to 1,1 --to 0,1 --json");
  g_assert_cmpstr (gw_query (run, "$.cells"), ==, "[[0,0],[0,1]]");
  run = gw_shell_expect (0, "gridwit path small.map --from 0,0 --to 3,0 --range 2 --json");
  g_assert_cmpstr (gw_query (run, "$.cells"), ==, "[[0,0],[1,0]]");
  run = gw_shell_expect (1, "gridwit path small.map --from 0,1 --to 3,1 --nearest");
  g_assert_cmpstr (run.out, ==,
                   "No path.\nThe nearest cell that can be reached is 1,1.\nCost: 1\n0,1 1,1\n");
}

static void
test_bodies (void)
{
  const char *command = "gridwit path gap.map --from 0,0 --to 3,2 --json";

  gw_test_write ("gap.map", "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n@@..\n");
  gw_shell_expect (1, "%s --corners cut", command);
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "%s --corners Squeeze", command), "$.waypoints"),
                   ==, "[[0,0],[2,2],[3,2]]");
  gw_assert_contains (gw_shell_expect (1, "gridwit path gap.map --from 0,0 --to 1,1 --size 2").out,
                      "does not fit at 1,1");

  gw_test_write ("gridwit.xml", "<project version=\"1\" corners=\"squeeze\"/>");
  gw_shell_expect (0, "%s", command);
}

static void
test_smooth (void)
{
  const char *command = "gridwit path open.map --from 0,0 --to 4,3 --smooth";

  gw_test_write ("open.map", "type octile\nheight 4\nwidth 5\nmap\n.....\n.....\n.....\n.....\n");
  gw_assert_contains (gw_shell_expect (0, "%s", command).out, "\n0,0 4,3\n");
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "%s --json", command), "$.length"), ==, "5");
}

/* Rows -3 and -1 are the ones pushed along. */
static void
test_infinite_hexagons (void)
{
  gw_test_write (
      "hex.tmx",
      "<map orientation='hexagonal' infinite='1' width='2' height='3' tilewidth='16' "
      "tileheight='16' hexsidelength='8' staggeraxis='y' staggerindex='odd'>"
      "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1'/>"
      "<layer name='ground'><data encoding='csv'>"
      "<chunk x='-2' y='-3' width='2' height='3'>1,1,1,1,1,1</chunk></data></layer></map>");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit path hex.tmx --from -2,-3 --to -1,-1").out, ==,
                   "Cost: 2\n-2,-3 -1,-2 -1,-1\n");
  gw_assert_contains (
      gw_shell_expect (0, "gridwit path hex.tmx --from -2,-3 --to -1,-1 --moves 4").err,
      "--moves and --corners do nothing");
}

static void
test_links (void)
{
  const char *command = "gridwit path level.tmx --from 0,0 --to 4,0";

  gw_write_level ("level.tmx", "<object type='link'><polyline points='24,8 56,8'/></object>");
  g_assert_cmpstr (gw_shell_expect (0, "%s", command).out, ==, "Cost: 3\n0,0 1,0 => 3,0 4,0\n");
  gw_assert_contains (gw_shell_expect (0, "%s --smooth", command).out, "1,0 => 3,0");
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "%s --json", command), "$.links"), ==,
                   "[[[1,0],[3,0]]]");
}

static void
test_probes (void)
{
  const char *command = "gridwit path level.tmx --probe 'Way Round' --json";

  gw_write_level (
      "level.tmx",
      "<object name='way round' type='probe'><properties><property name='moves' value='4'/>"
      "</properties><polyline points='8,8 72,8'/></object>"
      "<object name='twin' type='probe'><polyline points='8,8 24,8'/></object>"
      "<object name='twin' type='probe'><polyline points='8,8 8,24'/></object>");
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "%s", command), "$.cost"), ==, "8");
  g_assert_cmpfloat_with_epsilon (
      gw_query_number (gw_shell_expect (0, "%s --moves 8", command), "$.cost"), 4 + 2 * G_SQRT2,
      1e-9);
  gw_assert_unusable ("gridwit path level.tmx --probe 'way rond'", "did you mean “way round”");
  gw_assert_unusable ("gridwit path level.tmx --probe twin", "more than one probe");
  gw_assert_unusable ("gridwit path level.tmx --probe twin --from 0,0 --to 1,0", "give either");
}

static void
test_scenario (void)
{
  GwTestRun run;

  gw_test_write ("small.map", SMALL_MAP);
  gw_test_write ("small.scen", "version 1\n"
                               "0\tsmall.map\t4\t2\t0\t0\t1\t0\t1\n"
                               "0\tsmall.map\t4\t2\t0\t0\t3\t0\t0\n"
                               "0\tsmall.map\t4\t2\t3\t1\t3\t1\t0\n");
  run = gw_shell_expect (0, "gridwit path small.map --scen small.scen --json");
  g_assert_cmpstr (gw_query (run, "$.costs"), ==, "[1,null,0]");
  g_assert_cmpfloat (gw_query_number (run, "$.mean_us"), >=, 0);
  g_assert_cmpfloat (gw_query_number (run, "$.prepare_ms"), >=, 0);
  g_assert_cmpstr (gw_shell ("gridwit path small.map --scen small.scen").out, ==, "1\nnone\n0\n");

  gw_test_write ("other.scen", "version 1\n0\tother.map\t9\t9\t0\t0\t8\t8\t12\n");
  gw_assert_unusable ("gridwit path small.map --scen other.scen", "other.scen:2: the cell 8,8");
}

static void
test_unusable (void)
{
  gw_write_level ("level.tmx", "");
  gw_assert_unusable ("gridwit path level.tmx --from 0,0 --to 5,0", "5,0 is outside the map");
  gw_assert_unusable ("gridwit path level.tmx --from -1,0 --to 0,0", "-1,0 is outside the map");
  gw_assert_unusable ("gridwit path level.tmx --from 0.5,0 --to 0,0", "--from takes a cell");
  gw_assert_unusable ("gridwit path level.tmx --from 0,0", "either --from and --to");
  gw_assert_unusable ("gridwit path level.tmx --from 0,0 --to 0,0 --moves 6", "4 or 8");
  gw_assert_unusable ("gridwit path level.tmx --from 0,0 --to 0,0 --size 17", "from 1 to 16");
  gw_assert_unusable ("gridwit path level.tmx --from 0,0 --to 0,0 --range -1", "from 0 to 256");
  gw_assert_unusable ("gridwit path level.tmx --from 0,0 --to 0,0 --corners no", "cut or squeeze");
  gw_assert_unusable ("gridwit path absent.tmx --from 0,0 --to 0,0", "absent.tmx: ");

  /* The grid needs no image, but without the tileset nothing says what is solid. */
  gw_shell_expect (0, "rm tiles.png && gridwit path level.tmx --from 0,0 --to 4,0");
  gw_assert_unusable ("rm tiles.tsx && gridwit path level.tmx --from 0,0 --to 4,0",
                      "level.tmx:3: ");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/path/one", test_one_path);
  g_test_add_func ("/cli/path/moves", test_moves);
  g_test_add_func ("/cli/path/none", test_no_path);
  g_test_add_func ("/cli/path/goals", test_goals);
  g_test_add_func ("/cli/path/bodies", test_bodies);
  g_test_add_func ("/cli/path/smooth", test_smooth);
  g_test_add_func ("/cli/path/infinite-hexagons", test_infinite_hexagons);
  g_test_add_func ("/cli/path/links", test_links);
  g_test_add_func ("/cli/path/probes", test_probes);
  g_test_add_func ("/cli/path/scenario", test_scenario);
  g_test_add_func ("/cli/path/unusable", test_unusable);
  return g_test_run ();
}
