/* Renaming nodes, events and variables across a project.
 *
 * Each file is written once, with § wherever the name that is renamed stands; a look-alike is spelt
 * out. So the file before and the file that is expected after are plain substitutions. */

#include <string.h>

#include "gw-test.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"

#define CHART(attributes, content)                                                                 \
  "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" xmlns:gw=\"urn:gridwit:1\" "                   \
  "version=\"1.0\"" attributes ">\n" content "</scxml>\n"
#define DATA(name, value) "<datamodel><data id=\"" name "\" expr=\"" value "\"/></datamodel>\n"
#define TREE(content) "<decision-tree version=\"1\">\n" content "</decision-tree>\n"
#define VARIABLE(name) "<variables><variable name=\"" name "\" value=\"1\"/></variables>\n"
#define PROJECT(content) "<project version=\"1\">\n" content "</project>\n"
#define LEVEL(tilesets, objects)                                                                   \
  "<map orientation=\"orthogonal\" width=\"4\" height=\"4\" tilewidth=\"16\" "                     \
  "tileheight=\"16\">\n" tilesets "<objectgroup id=\"1\">\n" objects "</objectgroup></map>\n"
#define RUNS(file) "<property name=\"behaviour\" type=\"file\" value=\"" file "\"/>"
#define SETS(name) "<property name=\"" name "\" type=\"float\" value=\"7\"/>"
#define OBJECT(attributes, properties)                                                             \
  "<object " attributes " x=\"8\" y=\"24\"><properties>" properties "</properties></object>\n"

typedef struct
{
  const char *path;
  const char *text;
} File;

static char *
fill_in (const char *text, const char *name)
{
  GString *filled = g_string_new (text);

  g_string_replace (filled, "§", name, 0);
  return g_string_free (filled, FALSE);
}

static GwContext *
open_project (const File *files, const char *name)
{
  GwContext *context = gw_test_context_new ();

  for (const File *file = files; file->path != NULL; file++)
    {
      g_autofree char *text = fill_in (file->text, name);

      gw_test_write (file->path, text);
    }
  g_assert_true (gw_context_open_project (context, gw_test_path (files[0].path), NULL));
  return context;
}

static GwDocument *
open_file (GwContext *context, const char *path)
{
  return gw_context_open (context, gw_test_path (path), NULL);
}

static void
assert_files (GwContext *context, const File *files, const char *name)
{
  for (const File *file = files; file->path != NULL; file++)
    {
      g_autofree char *text = fill_in (file->text, name);

      g_assert_cmpstr (gw_test_text (open_file (context, file->path)), ==, text);
    }
}

static GwNode *
find (GwContext *context, const char *path, const char *element, const char *name)
{
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (open_file (context, path)))
    if (gw_node_is (node, element) && (g_strcmp0 (gw_node_get (node, "id"), name) == 0 ||
                                       g_strcmp0 (gw_node_get (node, "name"), name) == 0))
      return node;
  g_assert_not_reached ();
}

/* `element` is that of a state or a declaration in the file at `path`, or NULL for an event. */
static GwRenaming *
try_rename (GwContext *context,
            const char *path,
            const char *element,
            const char *from,
            const char *to,
            GError **error)
{
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  GwNode *node = element != NULL ? find (context, path, element, from) : NULL;
  gboolean done;

  gw_history_begin (gw_context_get_history (context), "Rename");
  if (element == NULL)
    done = gw_rename_event (renaming, context, from, to, error);
  else if (g_str_equal (element, "state"))
    done = gw_rename_node (renaming, gw_document_get_description (open_file (context, path)), node,
                           to, error);
  else
    done = gw_rename_variable (renaming, node, to, error);
  /* Not cancelled, so that an edit made before a refusal would show. */
  gw_history_commit (gw_context_get_history (context));
  return done ? g_steal_pointer (&renaming) : NULL;
}

/* What is renamed stands in the first file. Returns the number of uses. */
static guint
assert_renames (const File *files, const char *element, const char *from, const char *to)
{
  g_autoptr (GwContext) context = open_project (files, from);
  GwHistory *history = gw_context_get_history (context);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwRenaming) renaming = try_rename (context, files[0].path, element, from, to, &error);

  g_assert_no_error (error);
  assert_files (context, files, to);
  gw_history_undo (history);
  assert_files (context, files, from);
  g_assert_null (gw_history_get_undo_name (history));
  gw_history_redo (history);
  assert_files (context, files, to);
  return gw_renaming_count_uses (renaming);
}

static void
assert_refuses (
    const File *files, const char *element, const char *from, const char *to, const char *cause)
{
  g_autoptr (GwContext) context = open_project (files, from);
  g_autoptr (GError) error = NULL;

  g_assert_null (try_rename (context, files[0].path, element, from, to, &error));
  gw_assert_contains (error->message, cause);
  assert_files (context, files, from);
}

static const File states[] = {
  { "a.scxml",
    CHART (" initial=\"§\"",
           DATA ("Hunt", "'Hunt'") "<state id=\"§\">\n"
                                   "  <onentry><script>Hunt = 'Hunt'</script></onentry>\n"
                                   "  <transition event=\"Hunt\" target=\"Hunter\"/>\n"
                                   "</state>\n"
                                   "<state id=\"Hunter\">\n"
                                   "  <transition cond=\"In('§') or In(&quot;§&quot;) or "
                                   "In('Hunter') or Hunt == 'Hunt'\" target=\"Hunt.far  §\"/>\n"
                                   "  <transition event=\"done.state.§ done.invoke.§.1 "
                                   "failed.invoke.§ done.state.Hunt.far done.state.Hunter\"/>\n"
                                   "  <transition gw:off=\"true\" target=\"§\"/>\n"
                                   "</state>\n"
                                   "<state id=\"Hunt.far\"><invoke><content><scxml>"
                                   "<state id=\"Hunt\"><transition target=\"Hunt\"/></state>"
                                   "</scxml></content></invoke></state>\n") },
  { "b.scxml", CHART ("", "<state id=\"Hunt\"><transition target=\"Hunt\"/></state>\n") },
  { NULL },
};

static void
test_state (void)
{
  g_assert_cmpuint (assert_renames (states, "state", "Hunt", "追击"), ==, 8);
  assert_refuses (states, "state", "Hunt", "Hunter", "“Hunter” is already used");
  assert_refuses (states, "state", "Hunt", " ", "cannot be empty");
}

static const File events[] = {
  { "a.scxml",
    CHART ("",
           DATA ("alarm", "false") "<state id=\"alarm\">\n"
                                   "  <onentry><raise event=\"§\"/><send event=\"§.loud\" "
                                   "id=\"alarm\" delay=\"1s\"/></onentry>\n"
                                   "  <transition event=\"alarms § false.alarm §.*\" "
                                   "cond=\"alarm\" target=\"alarm\">\n"
                                   "    <script>send(alarm_bell, '§'); broadcast(alarm ? '§' : "
                                   "'calm', 3)</script>\n"
                                   "    <log label=\"alarm\" expr=\"'the alarm'\"/>\n"
                                   "  </transition>\n"
                                   "</state>\n") },
  { "deep/b.tree.xml", TREE ("<action name=\"alarm\" do=\"send('alarm', '§.loud')\" "
                             "effects=\"broadcast('§')\"/>\n") },
  { "other/gridwit.xml", PROJECT ("") },
  { "other/c.scxml", CHART ("", "<state><transition event=\"alarm\"/></state>\n") },
  { NULL },
};

static void
test_event (void)
{
  g_assert_cmpuint (assert_renames (events, NULL, "alarm", "noise.heard"), ==, 8);
  assert_refuses (events, NULL, "alarm", "calm", "“calm” is already used");
  assert_refuses (events, NULL, "alarm", "false", "“false.alarm” is already used");
  assert_refuses (events, NULL, "alarm", "done", "built-in");
  assert_refuses (events, NULL, "alarm", "it's", "cannot name an event");
}

/* boss.scxml runs the tree too, and so means the same variable; stranger.scxml does not. */
static const File variables[] = {
  { "guard.scxml",
    CHART ("",
           "<datamodel><data id=\"§\" expr=\"9\"/><data id=\"most\" expr=\"§ * 2\"/>"
           "<data id=\"motto\" expr=\"'fear'\" gw:choices=\"fear none\"/></datamodel>\n"
           "<state id=\"fear\">\n"
           "  <invoke gw:action=\"run('minds/think.tree.xml')\"/>\n"
           "  <transition event=\"fear\" cond=\"§&gt;most and motto == fear\" "
           "target=\"fear\">\n"
           "    <script>§ += 1; broadcast('fear', §)\nmotto = 'fear'</script>\n"
           "    <assign location=\"§\" expr=\"-§\"/>\n"
           "  </transition>\n"
           "</state>\n") },
  { "minds/think.tree.xml",
    TREE (VARIABLE ("§") "<action name=\"fear\" do=\"wait(§)\" effects=\"§ = 0\"/>\n") },
  { "boss.scxml",
    CHART ("", DATA ("§", "2") "<state><invoke src=\"minds/think.tree.xml\"/></state>\n") },
  { "stranger.scxml",
    CHART ("", DATA ("fear", "2") "<state><transition cond=\"fear &gt; 1\"/></state>\n") },
  { "types/guard.tx", "<template>" OBJECT ("", RUNS ("../guard.scxml") SETS ("§")) "</template>" },
  { "types/idle.tx", "<template>" OBJECT ("", RUNS ("../boss.scxml") SETS ("§")) "</template>" },
  { "types/stranger.tx",
    "<template>" OBJECT ("", RUNS ("../stranger.scxml") SETS ("fear")) "</template>" },
  { "people.tsx", "<tileset name=\"people\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"1\" "
                  "columns=\"0\"><tile id=\"0\"><properties>" RUNS ("guard.scxml")
                      SETS ("§") "</properties></tile></tileset>" },
  { "level.tmx", LEVEL ("<tileset firstgid=\"1\" source=\"people.tsx\"/>\n",
                        OBJECT ("id=\"1\" name=\"fear\"", RUNS ("guard.scxml") SETS ("§")) /**/
                        OBJECT ("id=\"2\" template=\"types/guard.tx\"", SETS ("§"))        /**/
                        OBJECT ("id=\"3\" gid=\"1\"", SETS ("§"))                          /**/
                        OBJECT ("id=\"4\" template=\"types/stranger.tx\"", SETS ("fear"))  /**/
                        OBJECT ("id=\"5\"", SETS ("fear"))                                 /**/
                        OBJECT ("id=\"6\"", RUNS ("boss.scxml") SETS ("gold") SETS ("§"))) },
  { NULL },
};

static void
test_variable (void)
{
  g_assert_cmpuint (assert_renames (variables, "data", "fear", "恐惧"), ==, 17);
  assert_refuses (variables, "data", "fear", "most", "“most” is already used, in guard.scxml");
  assert_refuses (variables, "data", "fear", "gold", "already has a property “gold”, in level.tmx");
  assert_refuses (variables, "data", "fear", "speed", "would change an agent’s body");
  assert_refuses (variables, "data", "fear", "2nd", "cannot name a variable");
  assert_refuses (variables, "data", "fear", "and", "cannot name a variable");
}

static void
test_project_variable (void)
{
  static const File files[] = {
    { "gridwit.xml", PROJECT ("<variables><variable name=\"§\" value=\"1\"/>"
                              "<variable name=\"twice\" value=\"2 * §\"/></variables>\n") },
    { "a.scxml", CHART ("", DATA ("home", "point(§, 0)") "<state><transition cond=\"§ &gt; "
                                                         "home.x + hero.x\"/></state>\n") },
    { "b.tree.xml", TREE ("<value is=\"max(§, 1)\"/>\n") },
    { "level.tmx", LEVEL ("", OBJECT ("id=\"1\"", RUNS ("b.tree.xml") SETS ("§")) /**/
                          OBJECT ("id=\"2\" name=\"hero\"", SETS ("x"))) },
    { NULL },
  };

  g_assert_cmpuint (assert_renames (files, "variable", "x", "level"), ==, 5);
  assert_refuses (files, "variable", "x", "home", "already used, in a.scxml");
  assert_refuses (files, "variable", "x", "hero", "already stands for an object");
}

/* The property sets the body's speed as well, and must go on doing so. */
static void
test_property_with_two_jobs (void)
{
  static const File files[] = {
    { "a.scxml", CHART ("", DATA ("§", "1") "<state/>\n") },
    { "level.tmx", LEVEL ("", OBJECT ("id=\"1\"", RUNS ("a.scxml") SETS ("speed"))) },
    { NULL },
  };
  g_autoptr (GwContext) context = open_project (files, "speed");
  g_autoptr (GwRenaming) renaming = try_rename (context, "a.scxml", "data", "speed", "pace", NULL);

  gw_assert_contains (gw_test_text (open_file (context, "level.tmx")), SETS ("speed"));
  gw_assert_contains (gw_test_text (open_file (context, "level.tmx")), SETS ("pace"));
}

static void
test_variable_in_script (void)
{
  static const File files[] = {
    { "a.scxml", CHART ("", DATA ("§", "1") "<state><invoke src=\"b.lua\"/></state>\n") },
    { "b.lua", "§ = 1 -- ammo\n"
               "bag = { ammo = §, [§] = 'ammo' }\n"
               "local function half(ammo) return ammo / 2 end\n"
               "function tick(dt)\n"
               "  run('c.tree.xml')\n"
               "  for _, ammo in ipairs({ § }) do bag.ammo = ammo end\n"
               "  repeat local ammo = § until ammo > 0\n"
               "  if § > 1 then\n"
               "    local ammo = half(§) + §\n"
               "    wait(ammo)\n"
               "  else\n"
               "    §, bag = § - 1, nil\n"
               "  end\n"
               "  do local ammo; ammo = 2 end\n"
               "  return § == 0\n"
               "end\n" },
    { "c.tree.xml", TREE (VARIABLE ("§") "<action do=\"wait(§)\"/>\n") },
    { "stranger.lua", "ammo = 1\nfunction tick() ammo = 2 end\n" },
    { NULL },
  };

  g_assert_cmpuint (assert_renames (files, "data", "ammo", "shots"), ==, 13);
  assert_refuses (files, "data", "ammo", "dt", "“dt” is already used, in b.lua");
  assert_refuses (files, "data", "ammo", "while", "cannot name a variable, in b.lua");
  assert_refuses (files, "data", "ammo", "弹药", "cannot name a variable, in b.lua");
}

static void
test_event_in_script (void)
{
  static const File files[] = {
    { "a.lua", "function event(name, sender)\n"
               "  if name == \"§\" or '§.fire' ~= name then send('hit', \"§\") end\n"
               "  if sender == 'hit' then broadcast('§', math.max(1, 2)) broadcast '§' end\n"
               "end\n"
               "function greet(name) return name == 'hit' end\n" },
    { NULL },
  };

  g_assert_cmpuint (assert_renames (files, NULL, "hit", "hurt"), ==, 5);
}

static void
test_other_language_is_reported (void)
{
  static const File files[] = {
    { "a.scxml",
      CHART (" datamodel=\"ecmascript\"", DATA ("§", "1") "<state>\n"
                                                          "<transition cond=\"ammo.n\"/>\n"
                                                          "<transition cond=\"ammonia\"/>\n"
                                                          "</state>\n") },
    { NULL },
  };
  g_autoptr (GwContext) context = open_project (files, "ammo");
  g_autoptr (GwRenaming) renaming = try_rename (context, "a.scxml", "data", "ammo", "shots", NULL);
  g_autoptr (GwProblems) remains = gw_problems_new ();
  g_autoptr (GwProblems) after_undo = gw_problems_new ();

  assert_files (context, files, "shots");
  gw_renaming_list_remains (renaming, remains);
  g_assert_cmpuint (gw_problems_get_length (remains), ==, 1);
  gw_assert_contains (gw_test_problems (remains), "a.scxml:4: warning: “ammo” was renamed");

  gw_history_undo (gw_context_get_history (context));
  gw_renaming_list_remains (renaming, after_undo);
  g_assert_cmpuint (gw_problems_get_length (after_undo), ==, 0);
}

static void
test_damaged_files_are_passed_over (void)
{
  static const File files[] = {
    { "a.scxml", CHART ("", DATA ("§", "1") "<state><transition cond=\"(§ &gt; \"/></state>\n") },
    { NULL },
  };

  gw_test_write ("broken.scxml", "<scxml");
  gw_test_write ("broken.tmx", "<map><object/>");
  gw_test_write ("broken.tx", "");
  g_assert_cmpuint (assert_renames (files, "data", "ammo", "shots"), ==, 1);
}

/* An open document would hide later changes to its file. */
static void
test_untouched_files_stay_closed (void)
{
  static const File files[] = {
    { "a.scxml", CHART ("", DATA ("§", "1") "<state><transition event=\"go\"/></state>\n") },
    { "b.scxml", CHART ("", "<state/>\n") },
    { "level.tmx", LEVEL ("", OBJECT ("id=\"1\"", RUNS ("a.scxml"))) },
    { NULL },
  };
  g_autoptr (GwContext) context = open_project (files, "ammo");
  g_autoptr (GwRenaming) variable = try_rename (context, "a.scxml", "data", "ammo", "shots", NULL);
  g_autoptr (GwRenaming) event = try_rename (context, NULL, NULL, "go", "run", NULL);

  g_assert_cmpuint (gw_renaming_count_files (event), ==, 1);
  g_assert_null (gw_context_find_document (context, gw_test_path ("level.tmx")));
  g_assert_null (gw_context_find_document (context, gw_test_path ("b.scxml")));
}

#define INVOKE(attributes, content) "<invoke " attributes ">" content "</invoke>\n"
#define PARAM(name) "<param name=\"" name "\" expr=\"1\"/>"

static void
test_passed_variable (void)
{
  static const File files[] = {
    { "mind.tree.xml", TREE (VARIABLE ("§") "<action do=\"wait(§)\"/>") },
    { "other.tree.xml", TREE (VARIABLE ("fear") "<action do=\"wait(fear)\"/>") },
    { "caller.scxml",
      CHART ("",
             "<state id=\"A\">" INVOKE ("src=\"file:mind.tree.xml\"", PARAM ("§") PARAM ("rest"))
                 INVOKE (
                     "gw:action=\"run('mind.tree.xml')\"",
                     PARAM ("§")) "<onentry><send event=\"e\">" PARAM ("fear") "</send></onentry></"
                                                                               "state>") },
    { "stranger.scxml",
      CHART ("", "<state id=\"A\">" INVOKE ("src=\"other.tree.xml\"", PARAM ("fear"))
                     INVOKE ("srcexpr=\"'mind' + ending\"", PARAM ("fear")) "</state>") },
    { "lua.scxml",
      CHART (" datamodel=\"lua\"",
             DATA ("§", "1") DATA ("age", "2") "<state id=\"A\">" INVOKE (
                 "src=\"mind.tree.xml\" namelist=\"age §\"", PARAM ("age"))
                 INVOKE ("id=\"inline\"", PARAM ("§") "<content><scxml>" DATA (
                                              "§", "0") "</scxml></content>") "</state>") },
    { "gridwit.xml", PROJECT ("") },
    { 0 },
  };
  g_autoptr (GwContext) context = NULL;
  g_autoptr (GwRenaming) renaming = NULL;
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_cmpuint (assert_renames (files, "variable", "fear", "dread"), ==, 7);
  assert_refuses (files, "variable", "fear", "rest", "already used, in caller.scxml");

  context = open_project (files, "fear");
  renaming = try_rename (context, files[0].path, "variable", "fear", "dread", NULL);
  gw_renaming_list_remains (renaming, problems);
  g_assert_cmpuint (gw_problems_get_length (problems), ==, 1);
  g_assert_nonnull (
      gw_node_get (gw_node_get_parent (gw_problems_get (problems, 0)->node), "srcexpr"));
}

#define SPRITE(name) "<property name=\"sprite." name "\" type=\"int\" value=\"1\"/>"

static void
test_sprites (void)
{
  static const File files[] = {
    { "a.scxml", CHART ("", "<state id=\"§\"/>\n") },
    { "b.scxml", CHART ("", "<state id=\"Hunt\"/>\n") },
    { "c.scxml", CHART ("", "<state id=\"Rest\"><invoke src=\"a.scxml\"/><onentry>"
                            "<script>set_sprite('Hunt')</script></onentry></state>\n") },
    { "level.tmx", LEVEL ("", OBJECT ("id=\"1\"", RUNS ("a.scxml") SPRITE ("§") SPRITE ("§.east")
                                                      SPRITE ("Hunter"))
                                  OBJECT ("id=\"2\"", RUNS ("b.scxml") SPRITE ("Hunt"))
                                      OBJECT ("id=\"3\"", RUNS ("c.scxml") SPRITE ("Hunt"))) },
    { "wolf.tx", "<template>" OBJECT ("", RUNS ("a.scxml") SPRITE ("§")) "</template>\n" },
    { NULL },
  };
  g_autoptr (GwContext) context = NULL;
  g_autoptr (GwRenaming) renaming = NULL;
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_cmpuint (assert_renames (files, "state", "Hunt", "Chase"), ==, 3);

  /* The third agent asks for its sprite by name, so that one stays, with a warning. */
  context = open_project (files, "Hunt");
  renaming = try_rename (context, "a.scxml", "state", "Hunt", "Chase", NULL);
  gw_renaming_list_remains (renaming, problems);
  g_assert_cmpuint (gw_problems_get_length (problems), ==, 1);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/rename/state", test_state);
  g_test_add_func ("/rename/sprites", test_sprites);
  g_test_add_func ("/rename/event", test_event);
  g_test_add_func ("/rename/variable", test_variable);
  g_test_add_func ("/rename/passed-variable", test_passed_variable);
  g_test_add_func ("/rename/project-variable", test_project_variable);
  g_test_add_func ("/rename/property-with-two-jobs", test_property_with_two_jobs);
  g_test_add_func ("/rename/variable-in-script", test_variable_in_script);
  g_test_add_func ("/rename/event-in-script", test_event_in_script);
  g_test_add_func ("/rename/other-language", test_other_language_is_reported);
  g_test_add_func ("/rename/damaged-files", test_damaged_files_are_passed_over);
  g_test_add_func ("/rename/untouched-files", test_untouched_files_stay_closed);
  return g_test_run ();
}
