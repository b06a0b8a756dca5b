#include "gw-cli-test.h"

#define TOUR "gridwit evolve e/tour.evolve.xml "
#define TUNE "gridwit evolve guard/t.evolve.xml "

/* Runs `line` until its checkpoint "kept" appears, does `deed`, and waits for its end. */
#define MEANWHILE(line, deed)                                                                      \
  line " --checkpoint kept & while [ ! -e kept ] && kill -0 $!; do sleep 0.01; done; " deed        \
       "; wait $!"

static void
write_evolution (const char *name, const char *attributes, const char *body)
{
  g_autofree char *text =
      g_strdup_printf ("<evolution version='1' %s>\n%s</evolution>\n", attributes, body);

  gw_test_write (name, text);
}

static void
write_tuning (void)
{
  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  write_evolution ("guard/t.evolve.xml",
                   "fitness='sight * caught' aim='target' target='7' population='6'",
                   "<tune name='sight' file='guard.tx' address='object/@sight' min='5' max='8' "
                   "step='0.5'/><measure name='caught' scenario='thief.scenario.xml'/>");
}

static void
test_result (void)
{
  write_evolution ("a.evolve.xml", "fitness='sum(b) - abs(n - 3)' enough='4'",
                   "<gene name='n' type='integer' max='9'/><gene name='b' type='bit' count='4'/>");

  GwTestRun run = gw_shell_expect (0, "gridwit evolve a.evolve.xml --json --history --seed 5");

  g_assert_cmpfloat (gw_query_number (run, "$.best.fitness"), ==, 4);
  g_assert_cmpstr (gw_query (run, "$.best.genes"), ==, "{\"n\":3,\"b\":[1,1,1,1]}");
  g_assert_cmpstr (gw_query (run, "$.status"), ==, "\"enough\"");
  g_assert_cmpstr (gw_query (run, "$.seed"), ==, "\"5\"");
  g_assert_cmpstr (gw_query (run, "$.history[0].evaluations"), ==, "50");
  gw_assert_contains (gw_shell_expect (0, "gridwit evolve a.evolve.xml").out,
                      "  n = 3\n  b = 1 1 1 1\n");
}

static void
test_checkpoints (void)
{
  gw_test_copy (gw_test_source ("data/evolutions"), "e");
  gw_shell_expect (0, TOUR "--generations 4 --checkpoint kept --jobs 3");
  g_assert_cmpstr (gw_shell_expect (0, TOUR "--generations 9 --history --checkpoint kept").out, ==,
                   gw_shell_expect (0, TOUR "--generations 9 --history --jobs 1").out);
  g_assert_cmpstr (
      gw_query (gw_shell (TOUR "--generations 2 --checkpoint kept --json"), "$.generations"), ==,
      "9");

  gw_shell_expect (0, "cp kept was");
  gw_assert_unusable (TOUR "--checkpoint kept --seed 2",
                      "kept: the checkpoint was made with the seed 1");
  gw_assert_unusable ("gridwit evolve e/onemax.evolve.xml --checkpoint kept", "other genes");
  gw_assert_unusable (TOUR "--checkpoint e/tour.evolve.xml", "not a checkpoint");
  gw_assert_unusable (TOUR "--checkpoint e", "not a regular file");
  gw_assert_unusable (TOUR "--checkpoint none/kept", "none/kept: ");
  gw_shell_expect (0, "sed -i 's/elite=\"10\"/elite=\"5\"/' e/tour.evolve.xml");
  gw_assert_unusable (TOUR "--checkpoint kept", "other settings");
  gw_shell_expect (0, "cmp kept was");
}

static void
test_interrupt (void)
{
  gw_test_copy (gw_test_source ("data/evolutions"), "e");

  GwTestRun run =
      gw_shell_expect (1, MEANWHILE (TOUR "--generations 1000000 --json", "kill -INT $!"));
  guint more = (guint) gw_query_number (run, "$.generations") + 2;

  g_assert_cmpstr (gw_query (run, "$.status"), ==, "\"stopped\"");
  gw_assert_contains (run.err, "the same command resumes it");
  g_assert_cmpstr (gw_shell_expect (0, TOUR "--generations %u --checkpoint kept", more).out, ==,
                   gw_shell_expect (0, TOUR "--generations %u", more).out);
}

static void
test_apply (void)
{
  write_tuning ();
  gw_shell_expect (0, "sed '/\"sight\"/s/value=\"[^\"]*\"/value=\"7\"/' guard/guard.tx >wanted");

  GwTestRun run = gw_shell_expect (0, TUNE "--json --checkpoint kept --jobs 1");

  g_assert_cmpstr (gw_query (run, "$.best.measures"), ==, "{\"caught\":1}");
  g_assert_cmpstr (run.out, ==, gw_shell (TUNE "--json --jobs 3").out);
  gw_shell_expect (1, "cmp wanted guard/guard.tx");

  run = gw_shell_expect (0, TUNE "--json --checkpoint kept --apply");
  g_assert_cmpstr (gw_query (run, "$.applied"), ==, "[\"guard/guard.tx\"]");
  gw_shell_expect (0, "cmp wanted guard/guard.tx && " TUNE "--checkpoint kept");

  gw_shell_expect (0, "sed -i 's/\"true\"/\"false\"/' guard/thief.scenario.xml");
  gw_assert_unusable (TUNE "--checkpoint kept", "the project has changed");
}

static void
test_tables (void)
{
  gw_test_write ("items.csv", "Item;Gold worth;Gaps\r\nsword;1,5;1\r\nrope;-2;\r\nlamp;4;2\r\n");
  write_evolution ("a.evolve.xml", "fitness='sum(b * t)' generations='3'",
                   "<gene name='b' type='bit' count='3'/>"
                   "<table name='t' file='items.csv' column='gold worth'/>");
  gw_assert_contains (gw_shell_expect (0, "gridwit evolve a.evolve.xml").out, "fitness: 5.5,");
  gw_assert_unusable ("sed -i 's/gold worth/Gaps/' a.evolve.xml; gridwit evolve a.evolve.xml",
                      "a.evolve.xml:2: items.csv: the column “Gaps” has no number in row 2");
  gw_assert_unusable ("sed -i 's/Gaps/Item/' a.evolve.xml; gridwit evolve a.evolve.xml",
                      "the column “Item” holds text");

  gw_test_write ("roads.csv", ",Ash,Elm\nAsh,0,7\nElm,9,0\n");
  write_evolution ("b.evolve.xml", "fitness='t(1, n)' generations='1'",
                   "<gene name='n' type='bit'/><table name='t' file='roads.csv'/>");
  gw_assert_contains (gw_shell_expect (0, "gridwit evolve b.evolve.xml").out, "fitness: 9,");
}

static void
test_unfit (void)
{
  const char *body = "<gene name='n' type='integer' max='2'/><table name='t'>1 2; 3 4</table>";

  write_evolution ("a.evolve.xml", "fitness='t(n, 0)' generations='2'", body);

  GwTestRun run = gw_shell_expect (0, "gridwit evolve a.evolve.xml --json");

  g_assert_cmpstr (gw_query (run, "$.best.fitness"), ==, "3");
  gw_assert_contains (run.err, "warning: unfit individuals: ");
  write_evolution ("a.evolve.xml", "fitness='t(0, 2)'", body);
  gw_assert_unusable ("gridwit evolve a.evolve.xml", "t(0, 2) is outside the table");
  write_evolution ("a.evolve.xml", "fitness='sqrt(-1 - n)' generations='2'", body);
  g_assert_cmpstr (
      gw_query (gw_shell_expect (1, "gridwit evolve a.evolve.xml --json"), "$.best.fitness"), ==,
      "null");
}

static void
test_refusals (void)
{
  write_tuning ();
  gw_test_copy (gw_test_source ("data/evolutions"), "e");
  gw_test_write ("new.evolve.xml", "<evolution version='2' future='yes'/>");
  gw_assert_unusable ("gridwit evolve new.evolve.xml", "version");
  gw_assert_unusable ("gridwit evolve none.evolve.xml", "none.evolve.xml: ");
  gw_assert_unusable ("gridwit evolve guard/guard.scxml", "is not an evolution");
  gw_assert_unusable (TOUR "--evaluations 99", "alone takes 100 evaluations");
  gw_assert_unusable (TOUR "--apply", "nothing to apply");
}

static void
test_in_a_project (void)
{
  write_tuning ();
  gw_test_copy (gw_test_source ("data/evolutions"), "guard/e");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit check guard").err, ==, "");
  gw_assert_unusable ("gridwit trace guard/t.evolve.xml", "not a behaviour");

  gw_shell_expect (0, "sed -i 's/caught. aim/cought'\\'' aim/' guard/t.evolve.xml");
  gw_assert_contains (
      gw_shell_expect (1, "gridwit check guard").err,
      "t.evolve.xml:1: there is no gene, measure or table “cought”; did you mean “caught”?");
  gw_shell_expect (0, "gridwit export guard -o out && test ! -e out/t.evolve.xml");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/evolve/result", test_result);
  g_test_add_func ("/evolve/checkpoints", test_checkpoints);
  g_test_add_func ("/evolve/interrupt", test_interrupt);
  g_test_add_func ("/evolve/apply", test_apply);
  g_test_add_func ("/evolve/tables", test_tables);
  g_test_add_func ("/evolve/unfit", test_unfit);
  g_test_add_func ("/evolve/refusals", test_refusals);
  g_test_add_func ("/evolve/in-a-project", test_in_a_project);
  return g_test_run ();
}
