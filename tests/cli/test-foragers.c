/* The foragers example learns, and its network can be drawn. */

#include "gw-cli-test.h"

#define EVOLUTION "foragers/foragers.evolve.xml"
#define NETWORK "foragers/hedgehog.net.xml"
#define N_UNSEEN 4
#define FIRST_UNSEEN 100
#define TICKS 450 /* as many as harvest.scenario.xml plays */

static void
copy_example (void)
{
  gw_test_copy (gw_test_source ("data/examples/foragers"), "foragers");
}

/* The same seed breeds the same first generation, whatever it is measured on. */
static double
measure_first_generation (void)
{
  g_autoptr (GString) text = g_string_new (gw_test_read (gw_test_path (EVOLUTION)));
  g_autofree char *unseen = g_strdup_printf ("seed='%d' seeds='%d'", FIRST_UNSEEN, N_UNSEEN);

  g_assert_cmpuint (g_string_replace (text, "seeds=\"2\"", unseen, 0), ==, 1);
  gw_test_write ("foragers/unseen.evolve.xml", text->str);
  return gw_query_number (
      gw_shell_expect (
          0, "gridwit evolve foragers/unseen.evolve.xml --generations 1 --history --json"),
      "$.history[0].mean");
}

static double
measure_network (void)
{
  double total = 0;

  for (int seed = FIRST_UNSEEN; seed < FIRST_UNSEEN + N_UNSEEN; seed++)
    total += gw_query_number (
        gw_shell_expect (0, "gridwit run foragers/orchard.tmx --ticks %d --seed %d --json", TICKS,
                         seed),
        "$.variables.gathered");
  return total / N_UNSEEN;
}

static void
test_learning (void)
{
  double first, shipped, evolved;

  copy_example ();
  first = measure_first_generation ();
  shipped = measure_network ();
  gw_shell_expect (0, "gridwit evolve " EVOLUTION " --generations 8 --apply");
  evolved = measure_network ();
  g_test_message ("first generation %g, as shipped %g, evolved %g", first, shipped, evolved);

  g_assert_cmpfloat (first, >, 0);
  g_assert_cmpfloat (evolved, >=, 3 * first);
  g_assert_cmpfloat (evolved, >=, 3 * shipped);
  /* Three times next to nothing would be no sight: each of four finds one every three seconds. */
  g_assert_cmpfloat (evolved, >=, 20);
  gw_shell_expect (0, "gridwit test foragers");
}

static guint
count_dashed_lines (const char *weights)
{
  g_autofree char *network =
      g_strdup_printf ("<network version='1'><input name='&lt;a&amp;' from='1'/><input from='2'/>"
                       "<layer>%s</layer><steer/></network>",
                       weights);

  gw_test_write ("a.net.xml", network);
  gw_shell_expect (0, "gridwit render a.net.xml -o a.svg");

  g_auto (GStrv) parts = g_strsplit (gw_test_read (gw_test_path ("a.svg")), "stroke-dasharray", -1);

  return g_strv_length (parts) - 1;
}

static void
test_picture (void)
{
  /* Negative weights are dashed, and biases are not drawn. */
  g_assert_cmpuint (count_dashed_lines ("1 2 -3  4 5 -6"), ==, 0);
  g_assert_cmpuint (count_dashed_lines ("-1 2 3  -4 -5 6"), ==, 3);

  copy_example ();
  gw_shell_expect (0,
                   "gridwit render " NETWORK " -o light.png && "
                   "gridwit render " NETWORK " -o dark.png --dark && ! cmp -s light.png dark.png");
  gw_assert_unusable ("gridwit render " NETWORK " -o big.png --scale 1000", "too large");

  gw_test_write ("empty.net.xml", "<network version='1'/>");
  gw_test_write ("wide.net.xml", "<network version='1'><input from='1'/><layer size='4096'/>"
                                 "<layer>x</layer><output gives='class'/><action/></network>");
  gw_shell_expect (0,
                   "gridwit render empty.net.xml -o a.png && gridwit render wide.net.xml -o b.png");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/foragers/learning", test_learning);
  g_test_add_func ("/cli/foragers/picture", test_picture);
  return g_test_run ();
}
