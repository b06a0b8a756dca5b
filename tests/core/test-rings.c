/* Files that include one another, in each technique and across them. */

#include "gw-test.h"
#include "project/gw-project.h"

#define TREE(content) "<root BTCPP_format='4'>" content "</root>"

/* Each runs the file named in the place of %s. */
static const char *const runners[][2] = {
  { "scxml", "<scxml><state id='A'><invoke src='%s'/></state></scxml>" },
  { "bt.xml", TREE ("<BehaviorTree ID='A'><run file='%s'/></BehaviorTree>") },
  { "tree.xml", "<decision-tree version='1'><action do=\"run('%s')\"/></decision-tree>" },
  { "plan.xml", "<planner version='1'><fact name='done' type='boolean'/>"
                "<operator name='go' effect='done = true' do=\"run('%s')\"/>"
                "<goal name='end' when='done'/></planner>" },
  { "lua", "function tick() run '%s' end" },
};

static void
write_level (const char *behaviour)
{
  g_autofree char *text = g_strdup_printf (
      "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
      "<objectgroup id='1'><object id='1' name='one' x='4' y='4'><properties>"
      "<property name='behaviour' type='file' value='%s'/></properties><point/></object>"
      "</objectgroup></map>",
      behaviour);

  gw_test_write ("level.tmx", text);
}

static const char *
check (const char *file)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (context, gw_test_path (file), problems);
  g_assert_cmpuint (gw_problems_count_errors (problems), >, 0);
  return gw_test_problems (problems);
}

static void
expect_refusal (const char *ring)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;

  gw_assert_contains (check ("level.tmx"), ring);
  g_assert_null (gw_world_load (context, gw_test_path ("level.tmx"), 1, &error));
  gw_assert_contains (error->message, ring);
}

static void
write_runner (guint kind, const char *name, const char *other)
{
  g_autoptr (GString) text = g_string_new (runners[kind][1]);

  g_string_replace (text, "%s", other, 1);
  gw_test_write (name, text->str);
}

/* What leads into the ring is no part of it. */
static void
test_behaviours (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (runners); i++)
    for (guint j = 0; j < G_N_ELEMENTS (runners); j++)
      {
        g_autofree char *a = g_strconcat ("a.", runners[i][0], NULL);
        g_autofree char *b = g_strconcat ("b.", runners[j][0], NULL);
        g_autofree char *ring = g_strdup_printf (": %s → %s → c.scxml → %s", a, b, a);

        write_runner (0, "way-in.scxml", a);
        write_runner (i, a, b);
        write_runner (j, b, "c.scxml");
        write_runner (0, "c.scxml", a);
        write_level ("way-in.scxml");
        gw_assert_contains (check (a), ring);
        expect_refusal (ring);
      }
}

static void
test_includes (void)
{
  gw_test_write ("main.bt.xml", TREE ("<include path='leaf.xml'/><include path='a.xml'/>"
                                      "<BehaviorTree ID='A'><AlwaysSuccess/></BehaviorTree>"));
  gw_test_write ("leaf.xml", TREE ("<TreeNodesModel/>"));
  gw_test_write ("a.xml", TREE ("<include path='leaf.xml'/><include path='b.xml'/>"));
  gw_test_write ("b.xml", TREE ("<include path='a.xml'/>"));
  write_level ("main.bt.xml");
  expect_refusal ("b.xml:1: a file cannot include itself: a.xml → b.xml → a.xml");
}

static void
test_templates (void)
{
  gw_test_write ("a.tx", "<template><object template='b.tx'/></template>");
  gw_test_write ("b.tx", "<template><object template='a.tx'/></template>");
  gw_test_write ("level.tmx",
                 "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
                 "<objectgroup id='1'><object id='1' template='a.tx'/></objectgroup></map>");
  gw_assert_contains (check ("b.tx"), "made from itself: a.tx → b.tx → a.tx");
  expect_refusal ("made from itself: a.tx → b.tx → a.tx");
}

static void
test_names_known_only_in_play (void)
{
  GwTestRun run;

  gw_test_write ("a.scxml", "<scxml><state id='A'><invoke srcexpr=\"'b.lua'\"/></state></scxml>");
  gw_test_write ("b.lua", "function tick() run 'a.scxml' end");
  write_level ("a.scxml");
  run = gw_test_run ("gridwit", "run", gw_test_path ("level.tmx"), "--ticks", "80", NULL);
  gw_assert_contains (run.err, "deep: a.scxml → b.lua → a.scxml");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/rings/behaviours", test_behaviours);
  g_test_add_func ("/rings/includes", test_includes);
  g_test_add_func ("/rings/templates", test_templates);
  g_test_add_func ("/rings/names-known-only-in-play", test_names_known_only_in_play);
  return g_test_run ();
}
