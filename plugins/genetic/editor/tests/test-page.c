/* The page of an evolution: marking numbers, evolving them, and watching and applying the result.
 */

#include <string.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

#define CHART "game/runner.scxml"
#define EVOLUTION "game/race.evolve.xml"

static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

/* The runner's score is 10 * pace + 3, and it wins if that is over 60. */
static const char chart[] =
    "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0'>\n"
    "  <datamodel>\n"
    "    <data id='pace' expr='4'/>\n"
    "    <data id='score' expr='0'/>\n"
    "  </datamodel>\n"
    "  <state id='Start'>\n"
    "    <onentry><script>score = 10 * pace + 3</script></onentry>\n"
    "    <transition cond='score > 60' target='Won'/>\n"
    "    <transition target='Lost'/>\n"
    "  </state>\n"
    "  <state id='Won'/>\n"
    "  <state id='Lost'><invoke gw:action='wait(2)'/></state>\n"
    "</scxml>\n";

static void
make_game (void)
{
  gw_test_write (
      "game/track.tmx",
      "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
      "<layer id='1' name='Ground' width='2' height='2'><data encoding='csv'>0,0,0,0</data></layer>"
      "<objectgroup id='2'><object id='1' name='runner' x='24' y='24'><properties>"
      "<property name='behaviour' type='file' value='runner.scxml'/>"
      "<property name='luck' type='float' value='0.5'/>"
      "</properties><point/></object></objectgroup></map>");
  gw_test_write ("game/gridwit.xml", "<project version='1'/>");
  gw_test_write ("game/heat.scenario.xml", "<scenario version='1' level='track.tmx' seconds='0.5'>"
                                           "<at-end object='runner' state='Won'/></scenario>");
  gw_test_write (CHART, chart);
}

/* A text view's menu can open under the pointer, and GTK then warns when the button comes up. */
static void
open_text_menu (GwGui *gui, const char *field)
{
  gw_gui_click (gui, field);
  gw_gui_key (gui, "End Menu");
}

static void
answer (GwGui *gui, const char *button)
{
  gw_gui_click (gui, button);
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
choose (GwGui *gui, const char *drop_down, const char *item)
{
  g_autofree char *target = g_strconcat ("GtkPopover > label:", item, NULL);

  gw_gui_click (gui, drop_down);
  gw_gui_click (gui, target);
}

static void
evolve (GwGui *gui, const char *button, const char *generation)
{
  gw_gui_click (gui, button);
  gw_gui_wait_for (gui, "generation", generation);
  gw_gui_wait_for (gui, "evolving", "false");
}

static void
test_measure_of_a_share (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game ();
  gw_test_write ("game/heat.scenario.xml",
                 "<scenario version='1' level='track.tmx' seconds='0.5' seeds='4'>"
                 "<at-end object='runner' state='Won' share='25%'/></scenario>");
  gw_test_write (EVOLUTION, "<evolution version='1' aim='target' target='40'>"
                            "<gene name='x'/></evolution>");
  gui = gw_gui_start (gw_test_path (EVOLUTION), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "action:evolve.add-measure");
  gw_gui_wait_for_target (gui, "label:At the end: runner is in Won");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (
      gui, "text:part:heat > summary",
      "The share of runs of heat.scenario.xml that meet “At the end: runner is in Won”");

  /* A share cannot come close to 40. */
  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_click (gui, "part:fitness");
  gw_gui_screenshot (gui, "evolve-share");
  gw_gui_fill (gui, "field:Target", "40%");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_wait_for (gui, "text:field:Target", "0.4");
}

static void
test_mark_evolve_apply_undo (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game ();
  gui = gw_gui_start (gw_test_path (CHART), NULL);
  gw_gui_resize (gui, 1280, 720);
  open_text_menu (gui, "variable-value:0");
  gw_gui_screenshot (gui, "evolve-menu");
  gw_gui_click (gui, "label:Tune…");
  gw_gui_wait_for_target (gui, "label:New: runner.evolve.xml");
  gw_gui_screenshot (gui, "evolve-mark");
  answer (gui, "label:Tune");
  gw_gui_wait_for (gui, "page", "runner.evolve.xml");
  gw_gui_fill (gui, "field:Lowest", "0");
  gw_gui_fill (gui, "field:Highest", "9");
  gw_gui_fill (gui, "field:Step size", "1");
  gw_assert_contains (gw_gui_get (gui, "text:part:pace > summary"), "from 0 to 9, now 4");

  gw_gui_click (gui, "action:evolve.add-measure");
  gw_gui_click (gui, "label:A value at the end of the run");
  gw_gui_screenshot (gui, "evolve-measure");
  answer (gui, "label:Add");
  gw_gui_fill (gui, "field:Name", "points");
  gw_gui_fill (gui, "field:Value", "score");
  gw_gui_fill (gui, "field:Of", "runner");
  gw_gui_screenshot (gui, "evolve-measure-fields");
  gw_gui_click (gui, "part:fitness");
  choose (gui, "field:Aim", "Close to a target");
  gw_gui_fill (gui, "field:Target", "72");
  gw_gui_fill (gui, "field:Generations", "5");
  gw_gui_wait_for (gui, "text:part:fitness > summary", "Bring “points” close to 72");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "evolve-setup");
  gw_gui_save_changes (gui);

  evolve (gui, "action:evolve.start", "5");
  gw_gui_wait_for (gui, "genes", "pace = 7\n");
  gw_assert_contains (gw_gui_get (gui, "text:evolve_changes"), "4\u00a0→\u00a07");
  gw_gui_screenshot (gui, "evolve-results");

  gw_gui_click (gui, "action:individual.apply");
  gw_gui_wait_for (gui, "message", "Applied to runner.scxml");
  gw_gui_wait_for (gui, "sensitive:evolve_apply", "false");
  gw_gui_screenshot (gui, "evolve-applied");
  gw_gui_save_changes (gui);
  gw_assert_contains (gw_test_read_own (CHART), "expr=\"7\"");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_save_changes (gui);
  g_assert_cmpstr (gw_test_read_own (CHART), ==, chart);
  gw_gui_wait_for (gui, "sensitive:evolve_apply", "true");
  gw_assert_contains (gw_test_read_own ("game/runner.evolve.xml"), "generations=\"5\"");
}

static const char *
make_race (void)
{
  make_game ();
  return gw_test_write (
      EVOLUTION,
      "<evolution version='1' generations='3' population='20'>\n"
      "  <tune name='pace' file='runner.scxml' address='data[pace]/@expr' min='0' max='9' "
      "step='1'/>\n"
      "  <measure name='points' scenario='heat.scenario.xml' value='score' of='runner'/>\n"
      "</evolution>\n");
}

static void
test_watch (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_race (), dark);

  gw_gui_resize (gui, 1280, 720);
  evolve (gui, "action:evolve.start", "3");
  gw_gui_click (gui, "point:2");
  gw_gui_wait_for (gui, "individual", "The best of generation 2");
  gw_gui_click (gui, "evolve_watch > label:Watch");
  gw_gui_wait_for (gui, "state", "Won");
  gw_gui_screenshot (gui, "evolve-watch");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
  g_assert_cmpstr (gw_gui_get (gui, "sensitive:action:win.undo"), ==, "false");

  gw_gui_click (gui, "action:win.restart");
  gw_gui_wait_for (gui, "text:live:pace", "9");

  /* The files' own runner is as slow as ever. */
  gw_gui_click (gui, "action:win.stop");
  gw_gui_click (gui, "action:win.play");
  gw_gui_wait_for (gui, "state", "Lost");
}

static void
test_genes (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game ();
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Evolution…");
  gw_gui_wait_for (gui, "text:new_name", "untitled");
  gw_gui_fill (gui, "new_name", "race");
  gw_gui_wait_for (gui, "page", "race.evolve.xml");
  gw_gui_wait_for_target (gui, "heading:Genetic Algorithms");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "evolve-empty");
  gw_gui_click (gui, "action:evolve.start");
  gw_assert_contains (gw_gui_get (gui, "text:evolve_problem"), "Cannot evolve: race.evolve.xml:");

  gw_gui_click (gui, "action:evolve.add-gene");
  gw_gui_fill (gui, "field:Name", "bits");
  choose (gui, "field:Type", "0 or 1");
  gw_gui_wait_for (gui, "shown:field:Lowest", "false");
  gw_gui_fill (gui, "field:Count", "8");
  gw_gui_click (gui, "action:evolve.add-table");
  gw_gui_click (gui, "part:table");
  gw_gui_key (gui, "Delete Return");
  gw_gui_type (gui, "sum(bi");
  gw_gui_wait_for_target (gui, "completion");
  gw_gui_screenshot (gui, "evolve-completion");
  gw_gui_type (gui, "\t)\n");
  gw_gui_fill (gui, "field:Generations", "20");
  gw_gui_click (gui, "part:bits");
  gw_gui_key (gui, "F2");
  gw_gui_type (gui, "flags\n");
  gw_gui_wait_for (gui, "text:part:fitness > summary", "Make “sum(flags)” as high as possible");

  gw_gui_key (gui, "ctrl+Return");
  gw_gui_wait_for (gui, "generation", "20");
  gw_gui_wait_for (gui, "genes", "flags = 1 1 1 1 1 1 1 1\n");
  gw_gui_screenshot (gui, "evolve-genes");
  gw_gui_save_changes (gui);
  g_assert_null (strstr (gw_test_read_own (EVOLUTION), "<table"));
}

static const char *
make_endless (void)
{
  return gw_test_write (
      EVOLUTION, "<evolution version='1' fitness='sum(x^2)' aim='minimise' generations='1000000'"
                 " population='200'><gene name='x' count='50' min='-5' max='5'/></evolution>");
}

static void
test_cancel_and_checkpoints (void)
{
  const char *path = make_endless ();
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);
  g_autofree char *limit = NULL;
  const char *best;
  GwTestRun run;

  gw_gui_click (gui, "action:evolve.start");
  gw_gui_wait_for (gui, "individual", "The best individual");
  gw_gui_screenshot (gui, "evolve-running");
  gw_gui_click (gui, "action:evolve.cancel");
  gw_gui_click (gui, "action:evolve.continue");
  gw_gui_click (gui, "action:evolve.cancel");
  gw_gui_wait_for (gui, "evolving", "false");
  gw_assert_contains (gw_gui_get (gui, "text:evolve_state"), "Stopped at generation");

  limit =
      g_strdup_printf ("%d", (int) g_ascii_strtoll (gw_gui_get (gui, "generation"), NULL, 10) + 3);
  gw_gui_fill (gui, "field:Generations", limit);
  evolve (gui, "action:evolve.continue", limit);
  best = gw_gui_get (gui, "genes");
  evolve (gui, "action:evolve.start", limit);
  g_assert_cmpstr (gw_gui_get (gui, "genes"), ==, best);
  gw_gui_save_changes (gui);

  gw_gui_click (gui, "evolve_checkpoints");
  gw_gui_click (gui, "label:Save Checkpoint…");
  gw_gui_wait_for_target (gui, "GtkPathBar > label:game");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "dialog", "false");
  g_assert_true (g_file_test (gw_test_path ("game/race.checkpoint"), G_FILE_TEST_EXISTS));
  run = gw_test_run ("gridwit", "evolve", path, "--checkpoint",
                     gw_test_path ("game/race.checkpoint"), NULL);
  g_assert_cmpint (run.status, ==, 0);

  gw_gui_fill (gui, "field:Population", "40");
  gw_gui_click (gui, "action:evolve.continue");
  gw_gui_wait_for_target (gui, "evolve_problem");
  gw_assert_contains (gw_gui_get (gui, "text:evolve_problem"), "Cannot continue: ");
  g_assert_cmpstr (gw_gui_get (gui, "genes"), ==, best);
}

/* From a menu that is open. With no `row`, it takes the number that is offered first. */
static void
tune (GwGui *gui, const char *row)
{
  gw_gui_click (gui, "label:Tune…");
  gw_gui_wait_for_target (gui, "chooser_list");
  if (row != NULL)
    gw_gui_click (gui, row);
  gw_gui_screenshot (gui, "evolve-marking");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (gui, "page", "race.evolve.xml");
}

static void
mark (GwGui *gui, const char *target, const char *row)
{
  gw_gui_right_click (gui, target);
  tune (gui, row);
}

static void
test_mark_anything (void)
{
  static const char *const addresses[] = {
    "state[Start]/transition[Won]/@cond",
    "state[Start]/onentry/script/text()#2",
    "object[1]/@sight",
    "object[1]/@luck",
    "state[Lost]/invoke/@gw:action",
    "input[health]/triangle[fair]/@right",
    "@caution",
    "//layer/text()",
  };
  const char *path = make_race ();
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/mood.fuzzy.xml",
                 "<fuzzy version='1'><input name='health' from='50' min='0' max='100'>"
                 "<triangle name='fair' left='20' peak='50' right='80'/></input></fuzzy>");
  gw_test_write ("game/brain.lua", "local caution = 17");
  gw_test_write ("game/wits.net.xml",
                 "<network version='1'><input from='1'/><layer size='2' activation='relu'/>"
                 "<layer activation='linear'/><output name='y'/></network>");
  gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "action:evolve.add-tune");
  choose (gui, "chooser_file", "runner.scxml");
  gw_gui_screenshot (gui, "evolve-choose");
  gw_gui_double_click (gui, "chooser_list > label:60");
  gw_gui_wait_for (gui, "dialog", "false");

  gw_gui_click (gui, "evolve.go-to");
  gw_gui_wait_for (gui, "page", "runner.scxml");
  gw_gui_click (gui, "node:Start");
  open_text_menu (gui, "field:On entry");
  tune (gui, NULL);

  gw_gui_click (gui, "label:track.tmx");
  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:runner");
  mark (gui, "field:Sight", NULL);
  gw_gui_click (gui, "object:runner");
  mark (gui, "field:luck", NULL);
  gw_gui_click (gui, "label:runner.scxml");
  gw_gui_click (gui, "node:Lost");
  open_text_menu (gui, "field:seconds");
  tune (gui, NULL);
  gw_gui_click (gui, "label:mood.fuzzy.xml");
  mark (gui, "health/term:fair", "chooser_list > label:80");
  gw_gui_click (gui, "label:brain.lua");
  gw_gui_wait_for (gui, "page", "brain.lua");
  open_text_menu (gui, "source_view");
  tune (gui, NULL);
  gw_gui_click (gui, "label:wits.net.xml");
  mark (gui, "heading:0", NULL);
  gw_gui_screenshot (gui, "evolve-marked");
  gw_gui_save_changes (gui);
  for (guint i = 0; i < G_N_ELEMENTS (addresses); i++)
    gw_assert_contains (gw_test_read_own (EVOLUTION), addresses[i]);
}

static void
test_leave_while_running (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_endless (), NULL);

  gw_gui_click (gui, "action:evolve.start");
  gw_gui_wait_for (gui, "individual", "The best individual");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_click (gui, "label:race.evolve.xml");
  gw_gui_click (gui, "evolve_checkpoints");
  gw_gui_click (gui, "label:Open Last Run");
  gw_gui_click (gui, "action:evolve.continue");
  gw_gui_wait_for (gui, "evolving", "true");
  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for_exit (gui);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/evolve/mark-evolve-apply-undo", test_mark_evolve_apply_undo);
  g_test_add_func ("/evolve/measure-of-a-share", test_measure_of_a_share);
  g_test_add_func ("/evolve/watch", test_watch);
  g_test_add_func ("/evolve/genes", test_genes);
  g_test_add_func ("/evolve/cancel-and-checkpoints", test_cancel_and_checkpoints);
  g_test_add_func ("/evolve/mark-anything", test_mark_anything);
  g_test_add_func ("/evolve/leave-while-running", test_leave_while_running);
  return g_test_run ();
}
