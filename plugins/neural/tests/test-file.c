/* Networks as files: exact weights, what is kept, and what is refused. */

#include <gridwit/numbers.h>
#include <math.h>
#include <string.h>

#include "gw-net.h"
#include "gw-test.h"

#define VARIABLES                                                                                  \
  "<variables><variable name='health' value='20'/><variable name='alert' value='false'/>"          \
  "<variable name='mood' value=\"'calm'\" choices='calm angry'/></variables>"
#define SMALL "<input from='health'/><layer/><output to='health'/>"

static GwDocument *
parse (GwContext *context, const char *text)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_document_parse_text (context, gw_test_path ("a.net.xml"), text, &error);

  g_assert_no_error (error);
  return document;
}

static float
draw_weight (GRand *random)
{
  static const float awkward[] = { -0.0f, 1e-45f, 1e9f, -1e9f, 0.1f, 16777216, 7.038531e-26f };
  guint32 bits = g_rand_int (random);
  float weight;

  memcpy (&weight, &bits, sizeof weight);
  return fabsf (weight) <= GW_NET_MAX_WEIGHT ? weight : awkward[bits % G_N_ELEMENTS (awkward)];
}

static void
test_exact_weights (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) blank = parse (context, gw_net_description.blank);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GwNet) net = gw_net_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();

  for (guint i = 0; i < 150; i++)
    gw_net_add_input (net, "x", "0")->scale = 1 / (i + 3.0);
  gw_net_add_output (net, GW_NET_NUMBER, "y", NULL)->offset = G_PI;
  gw_net_add_layer (net, 99, GW_NET_RELU);
  gw_net_add_layer (net, 1, GW_NET_SIGMOID);
  for (guint i = 0; i < net->n_layers; i++)
    for (guint input = 0; input <= net->layers[i].n_inputs; input++)
      for (guint unit = 0; unit < net->layers[i].size; unit++)
        GW_NET_WEIGHT (&net->layers[i], input, unit) = draw_weight (random);
  gw_net_write (net, gw_document_get_root (blank));

  g_autoptr (GwDocument) saved = parse (context, gw_test_text (blank));
  g_autoptr (GwNet) again = gw_net_read (gw_document_get_root (saved), problems);

  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  g_assert_cmpuint (again->n_layers, ==, 2);
  for (guint i = 0; i < 2; i++)
    {
      g_assert_cmpint (again->layers[i].activation, ==, net->layers[i].activation);
      g_assert_cmpmem (again->layers[i].weights, 4 * gw_net_layer_get_length (&again->layers[i]),
                       net->layers[i].weights, 4 * gw_net_layer_get_length (&net->layers[i]));
    }
  for (guint i = 0; i < 150; i++)
    g_assert_cmpfloat (again->inputs[i].scale, ==, net->inputs[i].scale);
  g_assert_cmpfloat (again->outputs[0].offset, ==, G_PI);
}

static void
test_writing (void)
{
  static const char text[] =
      "<network version=\"1\">\n"
      "  <!-- Kept. -->\n"
      "  <variables/>\n"
      "  <input name=\"Cross\" from=\"mood\" is=\"a &amp; b\" scale=\"2\"/>\n"
      "  <layer activation=\"linear\">\n"
      "    0.1 1\n    0.2 2\n    0.3 3\n    0.4 4\n    0.5 5\n    0.6 6\n"
      "  </layer>\n"
      "  <output name=\"alert\" to=\"alert\" gives=\"boolean\"/>\n"
      "  <output name=\"Mood\" gives=\"class\">\n"
      "    <class name=\"calm\"/>\n"
      "    <class name=\"愤怒\"/>\n"
      "  </output>\n"
      "  <action do=\"wait()\"/>\n"
      "  <steer name=\"Legs\" by=\"direction\" rate=\"90\"/>\n"
      "</network>\n";
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) document = parse (context, text);
  g_autoptr (GwNet) net = gw_net_read (gw_document_get_root (document), NULL);
  g_autoptr (GwNet) copy = gw_net_copy (net);

  gw_net_write (copy, gw_document_get_root (document));
  g_assert_cmpstr (gw_test_text (document), ==, text);
}

/* Writing the weights that a seed stands for changes nothing of what the net does. */
static void
test_seeded_weights (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) document =
      parse (context, "<network version='1' seed='5'><input from='1'/><layer size='3'/><layer/>"
                      "<steer/></network>");
  GwNode *root = gw_document_get_root (document);
  g_autoptr (GwNet) seeded = gw_net_read (root, NULL);
  g_autoptr (GPtrArray) numbers = gw_node_list_numbers (root);
  guint n_lists = 0;

  for (guint i = 0; i < numbers->len; i++)
    {
      const GwNumber *number = numbers->pdata[i];
      double values[3 * 2 + 2 * 4];

      if (!number->is_list)
        continue;
      g_assert_cmpuint (number->count, ==, G_N_ELEMENTS (values));
      gw_number_read (number, values);
      gw_number_write (number, values);
      n_lists++;
    }
  g_assert_cmpuint (n_lists, ==, 1);

  gw_node_set (root, "seed", "6");

  g_autoptr (GwNet) written = gw_net_read (root, NULL);

  for (guint i = 0; i < 2; i++)
    {
      gsize bytes = sizeof (float) * gw_net_layer_get_length (&seeded->layers[i]);

      g_assert_true (seeded->layers[i].is_seeded);
      g_assert_false (written->layers[i].is_seeded);
      g_assert_cmpmem (written->layers[i].weights, bytes, seeded->layers[i].weights, bytes);
    }

  gw_node_set (written->layers[0].node, NULL, NULL);

  g_autoptr (GwNet) reseeded = gw_net_read (root, NULL);

  g_assert_cmpfloat (reseeded->layers[0].weights[0], !=, seeded->layers[0].weights[0]);
}

static GwTestRun
check (const char *inside)
{
  g_autofree char *text =
      g_strconcat ("<network version='1'>" VARIABLES "\n", inside, "</network>", NULL);

  return gw_test_run ("gridwit", "check", gw_test_write ("a.net.xml", text), NULL);
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "<input from='helth'/>", ":2: there is no variable “helth”; did you mean “health”?" },
    { "<input from=' '/>", "the expression is empty" },
    { "<input from='point(1, 2)'/>", "but this is a point" },
    { "<input from='mood'/>", "must say which one counts as 1" },
    { "<input from='mood' is='sad'/>", "warning: “sad” is not one of the choices of “mood”" },
    { "<input from='health' is='low'/>", "“low”" },
    { "<layer/><output to='helth'/>", "did you mean “health”?" },
    { "<layer/><output to='alert'/>", "gives a number, but the variable “alert” holds" },
    { "<layer/><output gives='class'/>", "gives a class, but lists none" },
    { "<layer/><output gives='class' to='mood'><class name='sad'/></output>",
      "“sad” is not one of the choices" },
    { "<layer/><output gives='class' to='health'><class name='low'/></output>", "“low”" },
    { "<layer/><output gives='class'><class name='a'/><class name='a'/></output>",
      "there is already a class “a”" },
    { "<layer/><output><class name='a'/></output>", "warning: these classes are ignored" },
    { SMALL "<output name='health'/>", "there is already an output “health”" },
    { SMALL "<steer/><steer name='again'/>", "can steer only once" },
    { SMALL "<action do='wnader()'/>", "did you mean “wander”?" },
    { SMALL "<ouput/>",
      "warning: <ouput> means nothing here, and is ignored; did you mean “output”?" },
    { SMALL "<steer rat='90'/>", "warning: the attribute “rat” means nothing here, and is ignored; "
                                 "did you mean “rate”?" },
    { "<input from='1' colour='red'/><layer/><output/>", "warning: the attribute “colour”" },
    { "<output/>", "needs a layer" },
    { "<layer/>" SMALL, "every layer but the last needs a size" },
    { "<layer size='2.5'/>" SMALL, "must be a whole number" },
    { "<layer size='5000'/>" SMALL, "4096" },
    { "<layer size='4096'/><layer size='4096'/>" SMALL, "and the limit is 4000000" },
    { "<layer size='3'/><output/>", "its size must be 1 or left out" },
    { "<layer activation='tahn'/><output/>", "tanh" },
    { "<input from='1'/><layer>1 2 3</layer><output/>",
      "needs 2 weights (1 × 2, with the biases)" },
    { "<layer>0,5</layer><output/>", ":2: the weight “0,5” is not a number" },
    { "<layer>nan</layer><output/>", "the weight “nan”" },
    { "<layer>1e10</layer><output/>", "the weight “1e10”" },
    { "", "warning: the network has no outputs" },
    { "<layer/><output/>", "warning: the network has no inputs" },
  };
  GwTestRun run = check (SMALL "<steer xmlns:my='urn:my' my:note='legs'/>");

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      run = check (cases[i][0]);

      g_autofree char *said = g_strconcat (run.out, run.err, NULL);

      gw_assert_contains (said, cases[i][1]);
      g_assert_cmpint (run.status, ==, g_str_has_prefix (cases[i][1], "warning") ? 0 : 1);
    }
}

static void
test_limits (void)
{
  static const char *const cases[][2] = {
    { "<input from='1'/>", "at most 4096 inputs" },
    { "<layer size='1'/>", "at most 32 layers" },
    { "<action/>", "at most 4096 units" },
  };
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new ("<network version='1'>");
      g_autoptr (GwProblems) problems = gw_problems_new ();

      for (guint j = 0; j < GW_NET_MAX_UNITS + 2; j++)
        g_string_append (text, cases[i][0]);
      g_string_append (text, "</network>");

      g_autoptr (GwDocument) document = parse (context, text->str);
      g_autoptr (GwNet) net = gw_net_read (gw_document_get_root (document), problems);
      g_autoptr (GwNetPass) pass = gw_net_pass_new (net);

      gw_assert_contains (gw_test_problems (problems), cases[i][1]);
      g_assert_true (isfinite (*gw_net_pass_run (pass)));
    }
}

/* Every kind of input and output, with sums that a float holds exactly. */
static void
test_eval (void)
{
  const char *path = gw_test_write (
      "a.net.xml",
      "<network version='1'>" VARIABLES "<input from='health' offset='50' scale='0.125'/>"
      "<input from='mood' is='calm'/><input from='mood' is='angry'/><input from='alert'/>"
      "<layer size='2' activation='relu'>1 0 0 0 0\n0 1 2 4 0</layer>"
      "<layer activation='linear'>1 1 0  -1 0 1  0 -1 2  0 1 0  1 0 0  0 0 1  0.25 0 0  0 0 "
      "0</layer>"
      "<output name='sum' scale='10' offset='1'/><output name='weak' gives='boolean'/>"
      "<output name='next' to='health' gives='class'><class name='7'/><class name='8'/></output>"
      "<action name='Fight' do='wander()'/><action do='wait()'/><steer/></network>");
  const char *table = gw_test_write ("in.csv", "health,mood,alert\n66,calm,no\n10,angry,yes\n");
  GwTestRun run = gw_test_run ("gridwit", "eval", path, "--table", table, NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==,
                   "sum,weak,next,steer.turn,steer.speed,action\n"
                   "31,false,7,90,0.5,Fight\n"
                   "61,true,8,0,0.5,wait()\n");
}

static void
test_unnamed_steering (void)
{
  const char *level = gw_test_write (
      "a.tmx", "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
               "<objectgroup id='1'><object id='1' name='bat' x='8' y='8'><properties>"
               "<property name='behaviour' type='file' value='a.net.xml'/>"
               "</properties><point/></object></objectgroup></map>");

  g_assert_cmpint (check ("<input from='1'/><layer/><steer/>").status, ==, 0);
  gw_assert_contains (gw_test_run ("gridwit", "run", level, "--ticks", "1", NULL).out, ": steer\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/neural/file/exact-weights", test_exact_weights);
  g_test_add_func ("/neural/file/writing", test_writing);
  g_test_add_func ("/neural/file/seeded-weights", test_seeded_weights);
  g_test_add_func ("/neural/file/problems", test_problems);
  g_test_add_func ("/neural/file/limits", test_limits);
  g_test_add_func ("/neural/file/eval", test_eval);
  g_test_add_func ("/neural/file/unnamed-steering", test_unnamed_steering);
  return g_test_run ();
}
