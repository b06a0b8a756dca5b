/* `gridwit test`. Perl and Python judge whether its reports are well formed. */

#include <cairo.h>
#include <string.h>

#include "gw-cli-test.h"

#define AWKWARD "a # TODO \\\\ \"<b>&"

/* The guard's health runs out after one second, at tick 30. */
static void
write_project (void)
{
  gw_write_level ("level.tmx",
                  "<object id='1' name='guard' x='8' y='8'><properties><property name='behaviour' "
                  "value='guard.scxml'/></properties><point/></object>\n");
  gw_test_write ("guard.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml'>\n"
                 "<datamodel><data id='health' expr='9'/></datamodel>\n"
                 "<state id='Well'><transition cond='time() >= 1' target='Ill'/></state>\n"
                 "<state id='Ill'><onentry><script>health = 0; send(self(), 'moan')</script>"
                 "</onentry></state>\n"
                 "<state id='Gone'/></scxml>");
  gw_test_write ("good.scenario.xml",
                 "<scenario version='1' level='level.tmx' seconds='2'>\n"
                 "<within seconds='1' object='guard' state='Ill'/></scenario>");
  gw_test_write ("more/bad.scenario.xml",
                 "<scenario version='1' level='../level.tmx' seconds='2' seed='5' seeds='3'>\n"
                 "<never object='guard' condition='health &lt;= 0'/></scenario>");
}

static void
test_tap (void)
{
  GwTestRun run;

  write_project ();
  run = gw_shell_expect (0, "gridwit test good.scenario.xml");
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==,
                   "TAP version 13\n"
                   "1..2\n"
                   "ok 1 - good.scenario.xml: Within 1 s: guard is in Ill\n"
                   "ok 2 - good.scenario.xml: It plays to the end with no fault\n"
                   "# guard.scxml:5: not reached: Gone\n"
                   "# States, transitions and branches reached: 3 of 4.\n"
                   "# Scenarios: 1. Tests passed: 2. Failed: 0.\n");

  run = gw_shell_expect (1, "gridwit test . good.scenario.xml");
  gw_assert_contains (run.out, "1..4\n");
  gw_assert_contains (run.out, "not ok 3 - more/bad.scenario.xml: Never: health <= 0 for guard\n"
                               "  ---\n"
                               "  message: \"guard: health (0) <= 0\"\n"
                               "  file: \"more/bad.scenario.xml\"\n"
                               "  line: 2\n  seed: 5\n  tick: 30\n  seconds: 1\n"
                               "  object: \"guard\"\n  seeds: 3\n  failed: 3\n");
  g_assert_cmpstr (run.err, ==,
                   "more/bad.scenario.xml:2: “Never: health <= 0 for guard” failed with seed 5, "
                   "tick 30 (1 s): guard: health (0) <= 0\n");
  g_assert_cmpstr (gw_shell ("gridwit test . --jobs 1").out, ==, run.out);
  g_assert_cmpstr (gw_shell ("gridwit test . --jobs 5").out, ==, run.out);
}

static void
write_awkward (void)
{
  write_project ();
  gw_test_write ("odd\n\x01# SKIP \xff.scenario.xml",
                 "<scenario version='1' level='level.tmx' seconds='0' seeds='2'>"
                 "<at-end condition=\"'a # TODO \\\\ &quot;&lt;b>&amp;' ==&#10;''\"/></scenario>");
}

static void
test_prove_reads_it (void)
{
  g_autofree char *prove = g_find_program_in_path ("prove");
  GwTestRun run;

  if (prove == NULL)
    {
      g_test_skip ("there is no prove");
      return;
    }

  write_awkward ();
  gw_shell_expect (1, "gridwit test . >all.tap");
  run = gw_shell_expect (1, "prove --exec cat all.tap");
  gw_assert_contains (run.out, "Failed 2/6 subtests");
  g_assert_null (strstr (run.out, "Parse errors"));
  gw_shell_expect (0, "gridwit test good.scenario.xml >good.tap && prove --exec cat good.tap");
}

static void
test_junit (void)
{
  GwTestRun run;

  write_awkward ();
  gw_test_write ("broken.scenario.xml", "<scenario version='1'/>");
  gw_test_write ("read.py",
                 "import sys, xml.etree.ElementTree as tree\n"
                 "root = tree.parse(sys.argv[1]).getroot()\n"
                 "print(*(root.get(a) for a in ('tests', 'failures', 'errors')))\n"
                 "for case in root.iter('testcase'):\n"
                 "  for bad in case: print(bad.tag, case.get('name'), bad.get('message'))\n"
                 "print(root.find('*/system-out').text)\n");
  gw_shell_expect (2, "gridwit test . --format junit >printed.xml");
  gw_assert_contains (gw_shell_expect (2, "gridwit test . --junit written.xml").out, "TAP version");

  run = gw_shell_expect (0, "python3 read.py printed.xml");
  g_assert_true (g_str_has_prefix (run.out, "7 2 1\n"));
  gw_assert_contains (run.out, "error It cannot be played broken.scenario.xml:1: say which level");
  gw_assert_contains (run.out, "failure Never: health <= 0 for guard seed 5, tick 30 (1 s): guard: "
                               "health (0) <= 0\n");
  gw_assert_contains (run.out, AWKWARD);
  gw_assert_contains (run.out, "guard.scxml:5: not reached: Gone");
  g_assert_cmpstr (gw_shell_expect (0, "python3 read.py written.xml").out, ==, run.out);
}

static void
test_json_and_seeds (void)
{
  const char *seeds = "$.scenarios[0].expectations[0].failures[*].seed";
  GwTestRun run;

  write_project ();
  run = gw_shell_expect (1, "gridwit test more --json");
  g_assert_cmpstr (gw_query (run, "$.passed"), ==, "false");
  g_assert_cmpstr (gw_query (run, seeds), ==, "\"5\",\"6\",\"7\"");
  g_assert_cmpstr (gw_query (run, "$.scenarios[0].expectations[0].failures[0].tick"), ==, "30");
  g_assert_cmpstr (gw_query (run, "$.coverage[0].unreached[*].label"), ==, "\"Gone\"");

  g_assert_cmpstr (gw_query (gw_shell ("gridwit test more --json --seed 9"), seeds), ==, "\"9\"");
  g_assert_cmpstr (gw_query (gw_shell ("gridwit test more --json --seeds 2"), seeds), ==,
                   "\"5\",\"6\"");
  run = gw_shell ("gridwit test more --json --seed 18446744073709551615 --seeds 2");
  g_assert_cmpstr (gw_query (run, seeds), ==, "\"18446744073709551615\",\"0\"");
}

static guint32
get_cell_colour (const char *name, int x, int y)
{
  cairo_surface_t *surface = cairo_image_surface_create_from_png (gw_test_path (name));
  int cell = cairo_image_surface_get_width (surface) / 5;
  gsize offset = (gsize) (y * cell + cell / 2) * cairo_image_surface_get_stride (surface) +
                 (gsize) (x * cell + cell / 2) * sizeof (guint32);
  guint32 colour;

  g_assert_cmpint (cairo_surface_status (surface), ==, CAIRO_STATUS_SUCCESS);
  memcpy (&colour, cairo_image_surface_get_data (surface) + offset, sizeof colour);
  cairo_surface_destroy (surface);
  return colour;
}

static void
test_heat_map (void)
{
  write_project ();
  gw_shell_expect (1, "gridwit test . --heat-map went.png");
  gw_shell_expect (0, "gridwit test good.scenario.xml --heat-map moan.png --heat-of guard "
                      "--heat-event moan");
  g_assert_cmphex (get_cell_colour ("went.png", 0, 0), !=, get_cell_colour ("went.png", 1, 0));
  g_assert_cmphex (get_cell_colour ("moan.png", 0, 0), !=, get_cell_colour ("moan.png", 1, 0));
  g_assert_cmphex (get_cell_colour ("went.png", 1, 0), ==, get_cell_colour ("went.png", 4, 0));

  gw_assert_unusable ("gridwit test . --heat-map a.png --heat-of gaurd", "did you mean “guard”?");
  gw_assert_unusable ("gridwit test . --heat-map a.png --heat-event maon", "did you mean “moan”?");
  gw_test_write ("other.scenario.xml", "<scenario version='1' level='other.tmx' seconds='1'/>");
  gw_assert_unusable ("gridwit test . --heat-map a.png", "of one level");
}

static void
test_usage (void)
{
  write_project ();
  gw_assert_unusable ("gridwit test absent", "absent: ");
  gw_assert_unusable ("mkdir empty && gridwit test empty", "holds no scenarios");
  gw_assert_unusable ("gridwit test level.tmx", "not a scenario");
  gw_assert_unusable ("gridwit test . --seeds 0", "from 1 to 100000");
  gw_assert_unusable ("gridwit test . --jobs 257", "from 1 to 256");
  gw_assert_unusable ("gridwit test . --format xml", "tap or junit");
  gw_assert_unusable ("gridwit test . --heat-of guard", "go with --heat-map");
  gw_assert_contains (gw_shell_expect (2, "gridwit test . --junit absent/a.xml").err,
                      "absent/a.xml");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/test/tap", test_tap);
  g_test_add_func ("/cli/test/prove-reads-it", test_prove_reads_it);
  g_test_add_func ("/cli/test/junit", test_junit);
  g_test_add_func ("/cli/test/json-and-seeds", test_json_and_seeds);
  g_test_add_func ("/cli/test/heat-map", test_heat_map);
  g_test_add_func ("/cli/test/usage", test_usage);
  return g_test_run ();
}
