/* The numbers of each kind of document: their addresses, and what reading and writing them does. */

#include <gridwit/numbers.h>
#include <string.h>

#include "gw-test.h"
#include "project/gw-project.h"

static GwNumber *
find (GwDocument *document, const char *address)
{
  g_autoptr (GError) error = NULL;
  GwNumber *number = gw_document_find_number (document, address, &error);

  g_assert_no_error (error);
  return number;
}

static double
get (GwDocument *document, const char *address)
{
  g_autoptr (GwNumber) number = find (document, address);
  double value;

  gw_number_read (number, &value);
  return value;
}

static void
set_all (GwDocument *document, const char *address, const double *values)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  g_autoptr (GwNumber) number = find (document, address);

  gw_history_begin (history, "Set");
  gw_number_write (number, values);
  gw_history_commit (history);
}

static void
set (GwDocument *document, const char *address, double value)
{
  set_all (document, address, &value);
}

static void
assert_label (GwDocument *document, const char *address, const char *label)
{
  g_autoptr (GwNumber) number = find (document, address);

  g_assert_cmpstr (number->label, ==, label);
}

static gboolean
is_whole (GwDocument *document, const char *address)
{
  g_autoptr (GwNumber) number = find (document, address);

  return number->is_whole;
}

static GwDocument *
open_example (GwContext *context, const char *name, const char *file)
{
  g_autofree char *source = g_build_filename ("data/examples", name, NULL);
  const char *folder = gw_test_source (source);
  g_autofree char *path = g_build_filename (folder, file, NULL);

  g_assert_true (gw_context_open_project (context, folder, NULL));
  return gw_context_open (context, path, NULL);
}

static void
test_objects (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *level = open_example (context, "guard", "courtyard.tmx");
  GwDocument *type =
      gw_context_open (context, gw_test_source ("data/examples/guard/guard.tx"), NULL);
  g_autoptr (GwNumber) inherited = find (level, "object[3]/@sight");
  g_autoptr (GError) error = NULL;
  double value;

  g_assert_cmpfloat (get (level, "object[4]/@sight"), ==, 4);
  g_assert_cmpfloat (get (level, "object[3]/@facing"), ==, 0);
  g_assert_cmpfloat (get (level, "object[3]/@hearing"), ==, 1);
  g_assert_cmpfloat (get (level, "object[3]/@x"), ==, 48);
  g_assert_cmpfloat (get (level, "object[1]/@wait.3"), ==, 1.5);
  assert_label (level, "object[4]/@sight", "Sight of captain");
  assert_label (type, "object/@cone", "Cone of guard.tx");

  g_assert_null (inherited->holder);
  set (type, "object/@sight", 6.5);
  gw_number_read (inherited, &value);
  g_assert_cmpfloat (value, ==, 6.5);
  set (level, "object[3]/@sight", 7.25);
  gw_assert_contains (
      gw_test_text (level),
      "value=\"1\"/>\n    <property name=\"sight\" type=\"float\" value=\"7.25\"/>");
  g_assert_cmpfloat (get (type, "object/@sight"), ==, 6.5);

  g_assert_null (gw_document_find_number (level, "object[3]/@route", NULL));
  g_assert_null (gw_document_find_number (level, "object[4]/@sihgt", &error));
  gw_assert_contains (error->message, "did you mean “object[4]/@sight”");
}

static void
test_variables (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *chart = gw_test_open (
      context, "a.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='gridwit'>"
      "<datamodel><data id='health' expr='80'/><data id='mood' expr=\"'calm 2'\"/></datamodel>"
      "<state id='A'><onentry><send event='e' delay='250ms'/></onentry></state></scxml>");
  GwDocument *type = gw_test_open (
      context, "a.tx",
      "<template><object><properties><property name='behaviour' type='file' value='a.scxml'/>"
      "<property name='lives' type='int' value='3'/></properties></object></template>");
  GwDocument *project = gw_test_open (context, "gridwit.xml",
                                      "<project version='1'><variables><variable name='alarm' "
                                      "type='number'/></variables></project>");

  g_assert_cmpfloat (get (chart, "data[health]/@expr"), ==, 80);
  g_assert_null (gw_document_find_number (chart, "data[mood]/@expr", NULL));
  set (chart, "state[A]/onentry/send/@delay", 400);
  gw_assert_contains (gw_test_text (chart), "delay=\"400ms\"");

  g_assert_cmpfloat (get (type, "object/@health"), ==, 80);
  set (type, "object/@lives", 4.6);
  gw_assert_contains (gw_test_text (type), "type='int' value=\"5\"");

  set (project, "variable[alarm]/@value", 2);
  gw_assert_contains (gw_test_text (project), "type='number' value=\"2\"");
}

static void
test_addresses_last (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *chart = open_example (context, "guard", "guard.scxml");
  GwNode *alert = gw_document_find_address (chart, "Alert");
  const char *address = "state[Alert]/transition[Search]/@cond";
  GwNode *rival;

  assert_label (chart, address, "Condition of Alert: since_seen(player) > …");
  g_assert_cmpfloat (get (chart, "state[Look]/invoke/@gw:action#2"), ==, 200);

  gw_history_begin (gw_context_get_history (context), "Rearrange");
  rival = gw_node_add (alert, "transition", gw_node_get_child (alert, "transition"));
  gw_node_set (rival, "cond", "time() > 9");
  gw_node_set (rival, "target", "Look");
  gw_node_move (alert, gw_document_find_address (chart, "Watch"), NULL);
  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpfloat (get (chart, address), ==, 1);
}

static double
evaluate (GwContext *context, const char *text)
{
  g_autoptr (GwScope) scope = gw_scope_new (context);
  g_autoptr (GwExpr) expr = gw_expr_compile (scope, text, GW_SYNTAX_CONSTANT, NULL, NULL);
  GwValue value;

  g_assert_nonnull (expr);
  gw_expr_get_constant (expr, &value);
  return value.as.number;
}

/* Whatever signs are written, the expression means what C makes of the same numbers. */
static void
test_signs (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *tree = gw_test_open (
      context, "a.tree.xml",
      "<decision-tree version='1'><variables>"
      "<variable name='v' value='1 -2 * -3 --4 + 5^2 - max(6,-7)'/></variables></decision-tree>");
  const GwNode *node =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (tree), NULL), NULL);
  static const char *const addresses[] = { "", "#2", "#3", "#4", "#5", "#6", "#7", "#8" };
  double v[] = { 1, 2, -3, -4, 5, 2, 6, -7 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 300; round++)
    {
      guint index = g_rand_int_range (rand, 0, G_N_ELEMENTS (v));
      g_autofree char *address = g_strconcat ("variable[v]/@value", addresses[index], NULL);

      g_assert_cmpfloat (get (tree, address), ==, v[index]);
      if (index == 5)
        continue;
      v[index] = g_rand_int_range (rand, -8, 9) / 4.0;
      set (tree, address, v[index]);
      g_assert_cmpfloat_with_epsilon (evaluate (context, gw_node_get (node, "value")),
                                      v[0] - v[1] * v[2] - v[3] + v[4] * v[4] - MAX (v[6], v[7]),
                                      1e-9);
    }
  g_assert_cmpuint (strlen (gw_node_get (node, "value")), <, 80);
}

static void
test_formats (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *rules = open_example (context, "tactician", "tactics.fuzzy.xml");
  GwDocument *tree = gw_test_open (
      context, "tree.xml",
      "<root BTCPP_format='4'><BehaviorTree ID='Main'><Repeat name='Try 2' num_cycles='3'>"
      "<Sleep msec='{pause * 1.5}'/></Repeat></BehaviorTree></root>");

  g_assert_cmpfloat (get (rules, "input[health]/triangle[fair]/@peak"), ==, 50);
  assert_label (rules, "input[health]/triangle[fair]/@peak", "Peak of health › fair");
  g_assert_cmpfloat (get (rules, "rules[Aggression]/rule(10)/text()"), ==, 0.7);
  set (rules, "input[distance]/ramp[near]/@height", 0.5);
  gw_assert_contains (gw_test_text (rules), "start=\"4\" end=\"1\" height=\"0.5\"");

  g_assert_true (is_whole (tree, "Repeat[Try 2]/@num_cycles"));
  g_assert_null (gw_document_find_number (tree, "Repeat[Try 2]/@name", NULL));
  set (tree, "Repeat[Try 2]/Sleep/@msec", 0.25);
  gw_assert_contains (gw_test_text (tree), "{pause * 0.25}");
}

static void
test_script (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *script =
      gw_test_open (context, "a.lua",
                    "-- it's 1 of 2\nhealth = 10\nlocal PACE = -0.5\n"
                    "function tick()\n  say('3')\n  return health-4 > 0x10\nend\n");
  g_autoptr (GPtrArray) all = gw_document_list_numbers (script);
  g_autoptr (GPtrArray) on_line = gw_node_list_numbers (gw_document_get_line_node (script, 6));

  g_assert_cmpuint (all->len, ==, 4);
  g_assert_cmpuint (on_line->len, ==, 2);
  g_assert_cmpfloat (get (script, "@PACE"), ==, -0.5);
  g_assert_cmpfloat (get (script, "@tick#2"), ==, 16);
  set (script, "@health", 12.5);
  set (script, "@tick", -2);
  g_assert_cmpstr (gw_test_text (script), ==,
                   "-- it's 1 of 2\nhealth = 12.5\nlocal PACE = -0.5\n"
                   "function tick()\n  say('3')\n  return health-(-2) > 0x10\nend\n");
}

static void
test_lists (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *net =
      gw_test_open (context, "a.net.xml",
                    "<network version='1'><input name='a' from='1'/>"
                    "<layer size='2'>\n  1 2\n  3 4\n</layer><layer/><output name='b'/></network>");
  g_autoptr (GwNumber) all = find (net, "//layer/text()");
  g_autoptr (GwNumber) last = find (net, "layer(2)/text()");
  double values[7];

  g_assert_cmpuint (all->count, ==, 7);
  g_assert_cmpuint (last->count, ==, 3);
  set_all (net, "//layer/text()", (double[]){ -1, 0.5, 0, 8, 5, 6, 7 });
  gw_assert_contains (gw_test_text (net), ">\n  -1 0.5\n  0 8\n</layer>");
  gw_number_read (last, values);
  g_assert_cmpmem (values, 3 * sizeof (double), ((double[]){ 5, 6, 7 }), 3 * sizeof (double));
}

/* Each is found by its address and reads back what was written, and undo leaves the file whole. */
static guint
try_document (GwDocument *document)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  g_autoptr (GPtrArray) numbers = gw_document_list_numbers (document);
  const char *before = gw_test_text (document);
  guint stride = numbers->len / 40 + 1;

  for (guint i = 0; i < numbers->len; i += stride)
    {
      const GwNumber *number = numbers->pdata[i];
      g_autofree double *values = g_new0 (double, number->count);
      g_autofree double *again = g_new0 (double, number->count);
      g_autoptr (GwNumber) found = NULL;

      values[0] = i % 2 == 0 || number->maximum > number->minimum ? 3 : -3;
      gw_history_begin (history, "Set");
      gw_number_write (number, values);
      found = find (document, number->address);
      g_assert_true (found->node == number->node);
      g_assert_cmpstr (found->label, ==, number->label);
      gw_number_read (found, again);
      g_assert_cmpmem (again, number->count * sizeof (double), values,
                       number->count * sizeof (double));
      gw_history_cancel (history);
    }
  g_assert_cmpstr (gw_test_text (document), ==, before);
  return numbers->len;
}

static void
test_examples (void)
{
  const char *examples = gw_test_source ("data/examples");
  g_autoptr (GDir) dir = g_dir_open (examples, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (examples, name, NULL);
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autoptr (GPtrArray) files = NULL;

      if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
        continue;
      g_assert_true (gw_context_open_project (context, folder, NULL));
      files = gw_context_list_files (context, folder, NULL);
      for (guint i = 0; i < files->len; i++)
        {
          const GwProjectFile *file = files->pdata[i];

          if (file->kind != GW_FILE_OTHER && file->kind != GW_FILE_TABLE)
            count += try_document (gw_context_open (context, file->path, NULL));
        }
    }
  g_assert_cmpuint (count, >, 1000);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/numbers/objects", test_objects);
  g_test_add_func ("/numbers/variables", test_variables);
  g_test_add_func ("/numbers/addresses-last", test_addresses_last);
  g_test_add_func ("/numbers/signs", test_signs);
  g_test_add_func ("/numbers/formats", test_formats);
  g_test_add_func ("/numbers/script", test_script);
  g_test_add_func ("/numbers/lists", test_lists);
  g_test_add_func ("/numbers/examples", test_examples);
  return g_test_run ();
}
