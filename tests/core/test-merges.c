/* What a merge leaves: markers where it failed, and clashing ids where it did not. */

#include "gw-test.h"
#include "project/gw-project.h"
#include "project/gw-repair.h"

#define MAP_START(counters)                                                                        \
  "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8' " counters ">"  \
  "\n"
#define POINTER(id, name, to)                                                                      \
  "<object id='" id "' name='" name "'><properties><property name='to' type='object' value='" to   \
  "'/></properties></object>\n"

static const char *
check (GwContext *context, const char *name)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (context, gw_test_path (name), problems);
  return gw_test_problems (problems);
}

static void
test_markers (void)
{
  static const char *const files[][3] = {
    { "map.tmx", MAP_START ("") "<layer width='2' height='1'><data encoding='csv'>\n",
      "</data></layer></map>" },
    { "chart.scxml", "<scxml>\n<script><![CDATA[\n", "]]></script></scxml>" },
    { "comment.tsx", "<tileset>\n<!--\n", "--></tileset>" },
    { "script.lua", "--[[\n\n", "]]" },
    { "table.csv", "a\n1\n", "" },
    { "rules.fll", "Engine: a\n\n", "" },
    { "domain.pddl", "(define\n(domain a)\n", ")" },
    { "arena.map", "type octile\nheight 1\n", "" },
    { "gridwit.xml", "<project>\n\n", "</project>" },
  };
  static const char *const conflicts[] = {
    "<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> side\n",
    "<<<<<<< ours\r\n1\r\n||||||| base\r\n0\r\n=======\r\n2\r\n>>>>>>> theirs\r\n",
    ">>>>>>> left behind\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (conflicts); j++)
      {
        g_autoptr (GwContext) context = gw_test_context_new ();
        g_autofree char *text = g_strconcat (files[i][1], conflicts[j], files[i][2], NULL);
        g_autofree char *expected = g_strconcat (files[i][0], ":3: this is a merge conflict", NULL);

        gw_test_write (files[i][0], text);
        gw_assert_contains (check (context, files[i][0]), expected);
      }
}

static void
test_markers_in_a_project (void)
{
  GwTestRun run;

  gw_test_write ("tree.xml", "<?xml version='1.0'?>\n<<<<<<< HEAD\n<root a='1'>\n=======\n"
                             "<root a='2'>\n>>>>>>> side\n<BehaviorTree ID='A'/></root>");
  gw_test_write ("ruled.lua", "--[[\nTitle\n=======\n<<<<<<<<<<<< art\n]]\nfunction tick() end\n");
  run = gw_test_run ("gridwit", "check", gw_test_path ("."), NULL);
  g_assert_cmpint (run.status, !=, 0);
  gw_assert_contains (run.err, "tree.xml:2: this is a merge conflict");
  g_assert_null (strstr (run.err, "ruled.lua"));
}

/* Returns the repaired text, having seen that it is sound and that one undo takes it back. */
static const char *
repair (const char *name, const char *text, const char *const *problems)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *document = gw_test_open (context, name, text);
  const char *repaired;

  for (; *problems != NULL; problems++)
    gw_assert_contains (check (context, name), *problems);
  g_assert_true (gw_document_needs_repair (document));
  gw_history_begin (history, "Repair");
  gw_document_repair (document);
  gw_history_commit (history);
  g_assert_false (gw_document_needs_repair (document));
  g_assert_cmpstr (check (context, name), ==, "");
  repaired = gw_test_text (document);
  gw_history_undo (history);
  g_assert_cmpstr (gw_test_text (document), ==, text);
  return g_strdelimit ((char *) repaired, "\"", '\'');
}

static void
test_level (void)
{
  /* clang-format off */
  const char *text = repair ("map.tmx",
      MAP_START ("nextlayerid='2' nextobjectid='9'")
      "<objectgroup id='2'>\n" POINTER ("7", "ann", "8") POINTER ("7", "bob", "8")
      POINTER ("1", "lost", "5") "</objectgroup>\n"
      "<objectgroup id='2'>\n<object id='8' name='ann_post'/>\n<object id='8' name='bob_post'/>\n"
      POINTER ("2", "near", "8") "</objectgroup></map>",
      (const char *[]){ ":4: warning: the object on line 3 has the id 7",
                        ":5: warning: this refers to the object 5",
                        ":7: warning: the layer on line 2 has the id 2",
                        "nextlayerid is 2, but the id 2 is in use", NULL });

  g_assert_cmpstr (text, ==,
      MAP_START ("nextlayerid='4' nextobjectid='11'")
      "<objectgroup id='2'>\n" POINTER ("7", "ann", "8") POINTER ("9", "bob", "10")
      POINTER ("1", "lost", "0") "</objectgroup>\n"
      "<objectgroup id='3'>\n<object id='8' name='ann_post'/>\n<object id='10' name='bob_post'/>\n"
      POINTER ("2", "near", "10") "</objectgroup></map>");
  /* clang-format on */
}

static void
test_tileset (void)
{
  const char *text = repair (
      "tiles.tsx",
      "<tileset tilewidth='8' tileheight='8'>\n"
      "<tile id='0' type='mud'><properties><property name='cost' value='3'/></properties></tile>\n"
      "<tile id='0'><properties><property name='wet' value='yes'/></properties></tile></tileset>",
      (const char *[]){ ":2: warning: the tile on line 3 has the id 0", NULL });

  gw_assert_contains (text, "<tile id='0' type='mud'><properties><property name='wet'");
  gw_assert_contains (text, "name='cost' value='3'");
}

static void
test_chart (void)
{
  const char *text = repair (
      "chart.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'>\n"
      "<state id='A' initial='Wait'><state id='Wait'><transition event='a' target='B'/></state>"
      "<transition event='b' target='Gone'/></state>\n"
      "<state id='B' initial='Wait'><state id='Wait'/><transition event='c' target='Wait'/></state>"
      "</scxml>",
      (const char *[]){ ":3: the name “Wait” is already used", ":2: nothing here is named “Gone”",
                        NULL });

  gw_assert_contains (text, "<state id='A' initial='Wait'><state id='Wait'>");
  gw_assert_contains (text, "<state id='B' initial='Wait_2'><state id='Wait_2'/><transition "
                            "event='c' target='Wait_2'/>");
  g_assert_null (strstr (text, "Gone"));
}

static void
test_trees (void)
{
  const char *text = repair ("tree.xml",
                             "<root BTCPP_format='4' main_tree_to_execute='A'>\n"
                             "<BehaviorTree ID='A'><AlwaysSuccess/></BehaviorTree>\n"
                             "<BehaviorTree ID='A'><AlwaysFailure/></BehaviorTree></root>",
                             (const char *[]){ ":3: the name “A” is already used", NULL });

  gw_assert_contains (text, "ID='A_2'><AlwaysFailure/>");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/merges/markers", test_markers);
  g_test_add_func ("/merges/markers-in-a-project", test_markers_in_a_project);
  g_test_add_func ("/merges/level", test_level);
  g_test_add_func ("/merges/tileset", test_tileset);
  g_test_add_func ("/merges/chart", test_chart);
  g_test_add_func ("/merges/trees", test_trees);
  return g_test_run ();
}
