/* Probes as a level keeps them: their settings, their paths, and that nothing else meets them. */

#include <math.h>

#include "gw-test.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-geometry.h"
#include "level/gw-level-probe.h"
#include "project/gw-project.h"

#define SETTING(name, value) "<property name='" name "' value='" value "'/>"
/* From 0,0 to 4,0. */
#define PROBE(settings)                                                                            \
  "<object id='7' name='way' type='probe' x='5' y='5'><properties>" settings                       \
  "</properties><polyline points='0,0 40,0'/></object>"
#define MAP(walls, objects)                                                                        \
  "<map width='5' height='3' tilewidth='10' tileheight='10'>"                                      \
  "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='1' columns='1'/>"               \
  "<layer name='Collision' width='5' height='3'><data encoding='csv'>" walls "</data></layer>"     \
  "<objectgroup name='Collision'>" objects "<object id='2' x='45' y='25'><point/></object>"        \
  "</objectgroup></map>"
#define OPEN "0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0"
#define POST "0,0,1,0,0, 0,0,0,0,0, 0,0,0,0,0"

static GwLevel *
load (GwContext *context, const char *text)
{
  return gw_level_load (gw_test_open (context, "map.tmx", text), NULL, NULL);
}

static void
test_settings (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_test_write ("gridwit.xml", "<project moves='4' corners='cut'><walkability><rule do='free' "
                                "mover='Boat'/></walkability></project>");
  g_assert_true (gw_context_open_project (context, gw_test_path ("gridwit.xml"), NULL));

  /* clang-format off */
  g_autoptr (GwLevel) level = load (context, MAP (OPEN,
      "<object id='3' class=' Probe ' x='15' y='25' visible='0'><polyline points='0,0 9,-20'/></object>"
      PROBE (SETTING ("Moves", " 8") SETTING ("CORNERS", "Squeeze ") SETTING ("size", "2.0")
             SETTING ("mover", "boat") SETTING ("range", "1.5") SETTING ("smooth", "Yes"))
      "<object id='4' type='probe' width='5' height='5'/>"));
  /* clang-format on */
  g_autoptr (GArray) probes = gw_level_list_probes (level, problems);
  const GwLevelProbe *plain = &g_array_index (probes, GwLevelProbe, 0), *full = plain + 1;
  g_autofree char *label = gw_level_probe_get_label (plain);

  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  g_assert_cmpuint (probes->len, ==, 2);
  g_assert_cmpuint (level->objects->len, ==, 2);
  g_assert_cmpstr (label, ==, "Probe 3");
  g_assert_true (plain->from.x == 1 && plain->from.y == 2 && plain->to.x == 2 && plain->to.y == 0);
  g_assert_true (!plain->visible && plain->moves == 4 && plain->corners == GW_CORNERS_CUT);
  g_assert_true (plain->size == 1 && plain->mover == NULL && plain->range == 0 && !plain->smooth);
  g_assert_true (full->visible && full->moves == 8 && full->corners == GW_CORNERS_SQUEEZE);
  g_assert_true (full->size == 2 && full->range == 1.5 && full->smooth);
  g_assert_cmpstr (full->mover, ==, "boat");

  gw_history_begin (gw_context_get_history (context), "Add");
  g_assert_cmpfloat (gw_level_take_object_ids (level, 1), ==, 8);
  gw_history_cancel (gw_context_get_history (context));
}

static void
test_wrong_settings (void)
{
  /* clang-format off */
  GwTestRun run = gw_test_run ("gridwit", "check", gw_test_write ("map.tmx", MAP (OPEN,
      PROBE ("\n" SETTING ("moves", "6") SETTING ("corners", "round") SETTING ("size", "1.5")
             "\n" SETTING ("range", "1e9") SETTING ("smooth", "very") SETTING ("mover", "bot")))), NULL);
  /* clang-format on */
  g_autofree char *text = g_strconcat (run.out, run.err, NULL);

  gw_assert_contains (text, "map.tmx:2: warning: a probe’s moves must be 4 or 8, not “6”");
  gw_assert_contains (text, "corners must be avoid, cut or squeeze, not “round”");
  gw_assert_contains (text, "size must be a whole number from 1 to 16, not “1.5”");
  gw_assert_contains (text, "map.tmx:3: warning: a probe’s range must be a number from 0 to 256");
  gw_assert_contains (text, "smooth must be true or false, not “very”");
  gw_assert_contains (text, "nothing names the mover “bot”");
}

typedef struct
{
  const char *name;
  const char *map;
  GwPathStatus status;
  double cost;
} Case;

/* The probe lies on a collision layer, where any other line would be a fence. */
static const Case cases[] = {
  { "plain", MAP (POST, PROBE ("")), GW_PATH_FOUND, 2 + 2 * G_SQRT2 },
  { "four", MAP (POST, PROBE (SETTING ("moves", "4"))), GW_PATH_FOUND, 6 },
  { "range", MAP (OPEN, PROBE (SETTING ("range", "1"))), GW_PATH_FOUND, 3 },
  { "corners", MAP ("0,0,1,0,0, 0,0,0,1,0, 0,0,0,1,0", PROBE (SETTING ("corners", "squeeze"))),
    GW_PATH_FOUND, 2 + 2 * G_SQRT2 },
  { "cut-off", MAP ("0,0,1,0,0, 0,0,1,0,0, 0,0,1,0,0", PROBE ("")), GW_PATH_NEAREST, 1 },
  { "start-blocked", MAP ("1,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0", PROBE ("")), GW_PATH_NONE, INFINITY },
  { "too-wide", MAP (OPEN, PROBE (SETTING ("size", "3"))), GW_PATH_NONE, INFINITY },
};

static void
test_path (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwLevel) level = load (context, test->map);
  g_autoptr (GArray) probes = gw_level_list_probes (level, NULL);
  g_autoptr (GwGrid) grid = gw_level_make_grid (level);
  g_autoptr (GwPath) path = gw_path_new ();

  g_assert_true (
      gw_level_probe_find_path (&g_array_index (probes, GwLevelProbe, 0), grid, path, NULL));
  g_assert_cmpint (gw_path_get_status (path), ==, test->status);
  if (test->status != GW_PATH_NONE)
    g_assert_cmpfloat_with_epsilon (gw_path_get_cost (path), test->cost, 1e-6);
}

static void
test_unseen_in_play (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) with =
      gw_world_load (context, gw_test_write ("with.tmx", MAP (POST, PROBE (""))), 1, NULL);
  g_autoptr (GwWorld) without =
      gw_world_load (context, gw_test_write ("without.tmx", MAP (POST, "")), 1, NULL);

  g_assert_cmpuint (gw_world_get_n_objects (with), ==, 1);
  g_assert_cmpuint (gw_world_find_object (with, "way"), ==, 0);
  g_assert_cmpuint (gw_world_hash (with), ==, gw_world_hash (without));
}

static void
test_left_out_of_exports (void)
{
  const char *map = gw_test_write ("game/map.tmx", MAP (POST, PROBE ("")));
  GwTestRun run =
      gw_test_run ("gridwit", "export", gw_test_path ("game"), "-o", gw_test_path ("out"), NULL);
  const char *exported = gw_test_read (gw_test_path ("out/map.tmx"));

  g_assert_cmpint (run.status, ==, 0);
  g_assert_null (strstr (exported, "probe"));
  gw_assert_contains (exported, "<point/>");
  gw_assert_contains (gw_test_read (map), "probe");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/probes/settings", test_settings);
  g_test_add_func ("/probes/wrong-settings", test_wrong_settings);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat ("/probes/path/", cases[i].name, NULL);

      g_test_add_data_func (name, &cases[i], test_path);
    }
  g_test_add_func ("/probes/unseen-in-play", test_unseen_in_play);
  g_test_add_func ("/probes/left-out-of-exports", test_left_out_of_exports);
  return g_test_run ();
}
