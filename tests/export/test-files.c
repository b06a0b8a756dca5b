/* Which files an export takes, and what it does to them. */

#include <string.h>

#include "export/gw-essence.h"
#include "gw-export-test.h"

#define MAP_START "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
#define AGENT(behaviour)                                                                           \
  "<object id='1' x='4' y='4'><properties><property name='behaviour' type='file' "                 \
  "value='" behaviour "'/></properties><point/></object>"

static void
test_outside_files_come_along (void)
{
  guint64 hash;

  gw_test_copy (gw_test_source ("tests/data/guard"), "work/game");
  gw_test_copy (gw_test_source ("tests/data/guard"), "work/it's shared");
  gw_replace_in_own ("work/game/courtyard.tmx", "\"terrain.tsx", "\"../it's shared/terrain.tsx");
  gw_replace_in_own ("work/game/guard.scxml", "'react.tree.xml'",
                     "&quot;../it's shared/react.tree.xml&quot;");
  hash = gw_play_level (NULL, "work/game/courtyard.tmx");

  gw_expect_export ("work/game", "out", NULL);
  gw_remove_own ("work");
  g_assert_cmpuint (gw_play_level (NULL, "out/courtyard.tmx"), ==, hash);
  gw_assert_contains (gw_read_own ("out/guard.scxml"), "run('external/1/react.tree.xml')");
  g_assert_true (g_file_test (gw_test_path ("out/external/1/terrain.png"), G_FILE_TEST_EXISTS));
}

static void
test_files_of_embedded_behaviours (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;

  gw_test_write ("work/game/outer.scxml",
                 "<scxml><state><invoke><content><scxml><script src='file:../effects.txt'/>"
                 "<state><invoke src='file:../inner.scxml'/></state></scxml></content></invoke>"
                 "<transition event='done' target='end'/></state><final id='end'/></scxml>");
  gw_test_write ("work/effects.txt", "broadcast('hello')");
  gw_test_write ("work/inner.scxml", "<scxml><final/></scxml>");

  gw_try_export ("work/game", "out", NULL, &error);
  g_assert_no_error (error);
  gw_remove_own ("work");
  gw_program_unref (gw_program_load (context, gw_test_path ("out/outer.scxml"), &error));
  g_assert_no_error (error);
  gw_assert_contains (gw_read_own ("out/outer.scxml"), "external/1/effects.txt");
}

static void
test_included_files (void)
{
  guint64 hash;

  gw_test_write ("work/game/level.tmx",
                 MAP_START "<objectgroup>" AGENT ("main.bt.xml") "</objectgroup></map>");
  gw_test_write ("work/game/main.bt.xml",
                 "<root BTCPP_format='4'><include path='../one/parts.xml'/>"
                 "<include path='../two/parts.xml'/><BehaviorTree ID='Main'><Sequence>"
                 "<SubTree ID='One'/><SubTree ID='Two'/></Sequence></BehaviorTree></root>");
  gw_test_write ("work/one/parts.xml", "<root BTCPP_format='4'><BehaviorTree ID='One'>"
                                       "<wait seconds='1'/></BehaviorTree></root>");
  gw_test_write ("work/two/parts.xml", "<root BTCPP_format='4'><BehaviorTree ID='Two'>"
                                       "<run file='../rest.scxml'/></BehaviorTree></root>");
  gw_test_write ("work/rest.scxml", "<scxml><state id='Rest'/></scxml>");
  hash = gw_play_level (NULL, "work/game/level.tmx");

  gw_expect_export ("work/game", "out", NULL);
  gw_remove_own ("work");
  g_assert_cmpuint (gw_play_level (NULL, "out/level.tmx"), ==, hash);
}

static void
test_references_that_still_lead_there_stay (void)
{
  const char *chart = "<scxml xmlns:gw='urn:gridwit:1'><state id='A'>"
                      "<invoke gw:action='run( \"sub/b.scxml\" )'/></state></scxml>";

  gw_test_write ("game/a.scxml", chart);
  gw_test_write ("game/sub/b.scxml", "<scxml><state id='B'/></scxml>");
  gw_expect_export ("game", "out", NULL);
  g_assert_cmpstr (gw_read_own ("out/a.scxml"), ==, chart);
}

static guint64
digest (const char *file)
{
  g_autoptr (GwContext) context = gw_test_context_new ();

  return gw_document_digest_essence (gw_context_open (context, gw_test_path (file), NULL));
}

static void
test_editing_data_is_left_out (void)
{
  gw_test_write ("game/a.scxml",
                 "<scxml xmlns:g='urn:gridwit:1' xmlns:z='urn:z'>\n"
                 " <!-- Licence -->\n"
                 " <g:note g:x='1' g:y='2'>Remember</g:note>\n"
                 " <state id='A' g:x='3' g:y='4' z:x='5'><invoke g:action='wait()'/></state>\n"
                 " <state id='B' g:off='true' g:x='6'/>\n"
                 "</scxml>");
  gw_test_write ("game/b.tree.xml",
                 "<decision-tree version='1' xmlns:gw='urn:gridwit:1' gw:table='/home/b.csv' "
                 "gw:target='t'><action do='wait()'/></decision-tree>");
  gw_test_write ("game/c.tmx", MAP_START
                 "<editorsettings><export target='/home/c.json' format='json'/></editorsettings>"
                 "<objectgroup name='O' locked='1'><object id='1' type='probe' x='4' y='4'>"
                 "<polyline points='0,0 8,0'/></object></objectgroup></map>");
  gw_expect_export ("game", "out", NULL);

  g_assert_cmpstr (gw_read_own ("out/a.scxml"), ==,
                   "<scxml xmlns:g='urn:gridwit:1' xmlns:z='urn:z'>\n"
                   " <!-- Licence -->\n"
                   " <state id='A' z:x='5'><invoke g:action='wait()'/></state>\n"
                   " <state id='B' g:off='true'/>\n"
                   "</scxml>");
  g_assert_cmpstr (gw_read_own ("out/b.tree.xml"), ==,
                   "<decision-tree version='1'><action do='wait()'/></decision-tree>");
  g_assert_cmpstr (gw_read_own ("out/c.tmx"), ==, MAP_START "<objectgroup name='O'/></map>");

  g_assert_cmpuint (digest ("game/a.scxml"), ==, digest ("out/a.scxml"));
  g_assert_cmpuint (digest ("game/c.tmx"), ==, digest ("out/c.tmx"));
  gw_replace_in_own ("game/a.scxml", "wait()", "wait(1)");
  g_assert_cmpuint (digest ("game/a.scxml"), !=, digest ("out/a.scxml"));
}

static void
test_notes_count_last_in_addresses (void)
{
  static const char *const addresses[] = { "/2", "/0", "/3", "/1" };
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *document = gw_test_open (
      context, "a.xml", "<a xmlns:gw='urn:gridwit:1'><gw:note/><b/><gw:note/><c/></a>");
  guint count = 0;

  GW_FOR_EACH_CHILD (child, gw_document_get_root (document), NULL)
    {
      g_autofree char *address = gw_node_get_address (child);

      g_assert_cmpstr (address, ==, addresses[count++]);
      g_assert_true (gw_document_find_address (document, address) == child);
    }
  g_assert_null (gw_document_find_address (document, "/4"));
}

static void
test_manifest (void)
{
  gw_test_write ("game/gridwit.xml",
                 "<project version='1'><library file='own.lua'/><game>"
                 "<sense name='weather' choices='sun rain'/><sense name='unused'/>"
                 "<sense name='switched_off'/><sense name='in_lua' type='number'/>"
                 "<action name='sing'><parameter name='song' type='text'/>"
                 "<parameter name='volume' optional='true'/></action></game></project>");
  gw_test_write ("game/own.lua", "-- Not unused().\n\n---@sense\n---@return boolean\n"
                                 "function own() return in_lua() > 1 end\n");
  gw_test_write ("game/a.scxml",
                 "<scxml xmlns:gw='urn:gridwit:1'><state id='A'><invoke gw:action=\"sing('x')\"/>"
                 "<transition cond='weather() == rain and own() and abs(1) > 0' target='A'/>"
                 "<transition cond='switched_off()' gw:off='true'/></state></scxml>");
  gw_expect_export ("game", "out", NULL);
  gw_assert_contains (
      gw_read_own ("out/gridwit-export.xml"),
      "<export version=\"1\">\n"
      "  <plugin id=\"fsm\"/>\n"
      "  <plugin id=\"script\"/>\n"
      "  <sense name=\"in_lua\" from=\"game\" type=\"number\"/>\n"
      "  <sense name=\"weather\" from=\"game\" type=\"text\" choices=\"sun rain\"/>\n"
      "  <action name=\"sing\" from=\"game\">\n"
      "    <parameter name=\"song\" type=\"text\"/>\n"
      "    <parameter name=\"volume\" type=\"number\" optional=\"true\"/>\n"
      "  </action>\n"
      "  <file path=\"a.scxml\" kind=\"behaviour\" sha256=\"");
}

static void
test_manifest_of_plugins (void)
{
  gw_test_write ("game/a.scxml", "<scxml datamodel='lua'><state id='A'><onentry>"
                                 "<script>breed('a.tx')</script></onentry></state></scxml>");
  gw_expect_export ("game", "out", NULL);
  gw_assert_contains (
      gw_read_own ("out/gridwit-export.xml"),
      "<plugin id=\"fsm\"/>\n  <plugin id=\"genetic\"/>\n  <plugin id=\"script\"/>\n"
      "  <effect name=\"breed\" from=\"plugin\" plugin=\"genetic\"");
}

static void
test_behaviours_only (void)
{
  g_autoptr (GwContext) game = gw_test_context_new ();
  g_autoptr (GwGrid) grid = NULL;
  const char *folder = gw_test_path ("game/data/minds");

  gw_test_write ("game/gridwit.xml",
                 "<project version='1'><types><type class='npc' file='npc.tx'/></types>"
                 "<walkability map='maps/cave.tmx'><rule class='pit' do='block'/></walkability>"
                 "</project>");
  gw_test_write ("game/npc.tx", "<template><object/></template>");
  gw_test_write ("game/idle.scxml", "<scxml><state id='Idle'/></scxml>");
  gw_test_write ("shared/far.scxml", "<scxml><state id='Far'/></scxml>");
  gw_test_write ("game/maps/cave.tmx", MAP_START
                 "<imagelayer><image source='not-built-yet.png'/></imagelayer>"
                 "<objectgroup>" AGENT (
                     "../../shared/far.scxml") "<object id='2' type='pit' x='8' y='0' width='8' "
                                               "height='8'/></objectgroup></map>");
  gw_test_copy (gw_test_path ("game/maps"), "maps-before");

  g_assert_cmpint (gw_test_run ("gridwit", "export", gw_test_path ("game"), "-o", folder,
                                "--behaviours-only", "--grids", NULL)
                       .status,
                   ==, 0);
  g_assert_cmpstr (
      gw_test_run ("sh", "-c", "cd \"$0\" && find . -type f | LC_ALL=C sort", folder, NULL).out, ==,
      "./external/1/far.scxml\n./gridwit-export.xml\n./gridwit.xml\n./idle.scxml\n"
      "./maps/cave.grid.xml\n./npc.tx\n");
  gw_assert_same_folders ("game/maps", "maps-before");
  gw_assert_contains (gw_read_own ("game/data/minds/maps/cave.grid.xml"),
                      "level=\"../../../maps/cave.tmx\"");

  /* The map keeps its own rules. */
  g_assert_true (gw_context_open_project (game, folder, NULL));
  grid = gw_grid_load (game, gw_test_path ("game/maps/cave.tmx"), NULL);
  g_assert_true (gw_grid_is_open (grid, 0, 0));
  g_assert_false (gw_grid_is_open (grid, 1, 0));
}

static void
test_nothing_to_export (void)
{
  g_autoptr (GError) error = NULL;

  gw_test_write ("game/a.tmx", MAP_START "</map>");
  gw_try_export ("game", "out", &(GwExportOptions){ .behaviours_only = TRUE }, &error);
  gw_assert_contains (error->message, "there are no behaviours here");
  g_assert_false (gw_own_exists ("out"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/export/outside-files-come-along", test_outside_files_come_along);
  g_test_add_func ("/export/files-of-embedded-behaviours", test_files_of_embedded_behaviours);
  g_test_add_func ("/export/included-files", test_included_files);
  g_test_add_func ("/export/editing-data-is-left-out", test_editing_data_is_left_out);
  g_test_add_func ("/export/notes-count-last-in-addresses", test_notes_count_last_in_addresses);
  g_test_add_func ("/export/manifest", test_manifest);
  g_test_add_func ("/export/manifest-of-plugins", test_manifest_of_plugins);
  g_test_add_func ("/export/behaviours-only", test_behaviours_only);
  g_test_add_func ("/export/nothing-to-export", test_nothing_to_export);
  g_test_add_func ("/export/references-that-still-lead-there-stay",
                   test_references_that_still_lead_there_stay);
  return g_test_run ();
}
