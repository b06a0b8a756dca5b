/* Assets from memory. The reader's paths are on no disk, so what is not asked of it is missing. */

#include "gw-pack.h"

#include "base/gw-files.h"

#define N_TICKS 60

static guint64
play (GwWorld *world)
{
  for (guint i = 0; i < N_TICKS; i++)
    gw_world_tick (world);
  return gw_world_hash (world);
}

static guint64
play_from_disk (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world = NULL;

  g_assert_true (gw_context_open_project (context, path, NULL));
  world = gw_world_load (context, path, 1, NULL);
  return play (world);
}

static void
test_example (gconstpointer example)
{
  g_autofree char *folder = g_build_filename (gw_test_source ("data/examples"), example, NULL);
  g_auto (GStrv) names = gw_file_list_folder (folder, NULL);
  guint n_levels = 0;

  for (GStrv name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".tmx"))
      {
        g_autoptr (GwPack) pack = gw_pack_new (TRUE);
        g_autofree char *path = g_build_filename ("packed/data", *name, NULL);
        g_autoptr (GwWorld) world = NULL;
        g_autoptr (GwMap) map = NULL;

        gw_pack_put_folder (pack, "packed/data", folder);
        world = gw_pack_load_world (pack, path);
        g_assert_cmpuint (play (world), ==, play_from_disk (folder, *name));
        map = gw_pack_load_map (pack, path);
        for (size_t i = 0; gw_map_get_image (map, i) != NULL; i++)
          g_assert_true (g_hash_table_contains (pack->files, gw_map_get_image (map, i)));
        g_assert_cmpint (gw_context_reload (pack->context, NULL), ==, GW_RELOAD_UNCHANGED);
        n_levels++;
      }
  g_assert_cmpuint (n_levels, >, 0);
}

/* Its leaf is declared in a file that it does not name. */
static const char main_tree[] = "<root BTCPP_format='4'><BehaviorTree ID='Main'><Fallback>"
                                "<AlwaysSuccess/><OpenShop/></Fallback></BehaviorTree></root>";
static const char peer_tree[] =
    "<root BTCPP_format='4'><TreeNodesModel><Action ID='OpenShop'/></TreeNodesModel></root>";

static void
assert_finds_peer (GwPack *pack, const char *path)
{
  g_autoptr (GwProgram) program = gw_pack_load_program (pack, path);
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  gw_agent_tick (agent, 0.1);
  g_assert_cmpstr (gw_agent_get_fault (agent), ==, NULL);
}

static void
test_peers (void)
{
  g_autoptr (GwPack) pack = gw_pack_new (TRUE);

  gw_pack_put (pack, "gridwit.xml", "<project version='1'/>");
  gw_pack_put (pack, "ai/main.bt.xml", main_tree);
  gw_pack_put (pack, "more/deep/peer.xml", peer_tree);
  assert_finds_peer (pack, "./ai/../ai/main.bt.xml");

  g_hash_table_remove (pack->files, "more/deep/peer.xml");
  g_assert_cmpint (gw_context_reload (pack->context, NULL), ==, GW_RELOAD_REFUSED);
}

static void
test_export (void)
{
  g_autoptr (GwPack) pack = gw_pack_new (FALSE);
  const char *project = gw_test_write ("source/gridwit.xml", "<project version='1'/>");
  g_autofree char *folder = g_path_get_dirname (project);

  gw_test_write ("source/main.bt.xml", main_tree);
  gw_test_write ("source/more/peer.bt.xml", peer_tree);
  g_assert_cmpint (
      gw_test_run ("gridwit", "export", folder, "-o", gw_test_path ("out"), NULL).status, ==, 0);
  gw_pack_put_folder (pack, "packed", gw_test_path ("out"));
  assert_finds_peer (pack, "packed/main.bt.xml");
}

static void
test_importer (void)
{
  g_autoptr (GwPack) pack = gw_pack_new (TRUE);
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwGrid) grid = NULL;

  gw_pack_put (pack, "plans/domain.pddl",
               "(define (domain lamp) (:predicates (lit))"
               " (:action light :parameters () :precondition (and) :effect (lit)))");
  gw_pack_put (pack, "plans/dusk.pddl",
               "(define (problem dusk) (:domain lamp) (:init) (:goal (lit)))");
  gw_pack_put (pack, "maze.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n");
  program = gw_pack_load_program (pack, "plans/dusk.pddl");
  g_assert_nonnull (program);
  grid = gw_grid_load (pack->context, "maze.map", NULL);
  g_assert_true (gw_grid_is_open (grid, 0, 0) && !gw_grid_is_open (grid, 1, 0));

  gw_pack_replace (pack, "plans/domain.pddl", ":effect (lit)", ":effect (lot)");
  g_assert_cmpint (gw_context_reload (pack->context, NULL), ==, GW_RELOAD_REFUSED);
}

static bool
read_badly (GwAsset *asset, const char *path, void *game)
{
  gw_asset_list (asset, path);
  gw_asset_append (asset, NULL, 4);
  if (g_str_equal (path, "huge.tmx"))
    gw_asset_append (asset, path, G_MAXSIZE);
  else if (g_str_equal (path, "scratched.tmx"))
    gw_asset_fail (asset, "the disc is scratched");
  return false;
}

static void
test_failures (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (gw_context_set_reader (context, NULL, NULL, NULL, NULL));
  g_assert_true (gw_context_set_reader (context, read_badly, NULL, NULL, NULL));
  g_assert_null (gw_map_load (context, "scratched.tmx", &error));
  gw_assert_refused (error, "scratched.tmx: the disc is scratched");
  g_assert_null (gw_map_load (context, "huge.tmx", &error));
  gw_assert_refused (error, "larger than the limit");
  g_assert_null (
      gw_map_load (context, gw_test_source ("data/examples/guard/courtyard.tmx"), &error));
  gw_assert_refused (error, "there is no such file");

  g_assert_true (gw_context_open_project (context, ".", NULL));
  g_assert_false (gw_context_set_reader (context, read_badly, NULL, NULL, &error));
  gw_assert_refused (error, "before any file is opened");
}

int
main (int argc, char **argv)
{
  static const char *const examples[] = { "apprentice", "foragers", "guard",
                                          "maze-chase", "meadow",   "monkey",
                                          "tactician",  "tag",      "village" };

  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *name = g_strconcat ("/reader/example/", examples[i], NULL);

      g_test_add_data_func (name, examples[i], test_example);
    }
  g_test_add_func ("/reader/peers", test_peers);
  g_test_add_func ("/reader/export", test_export);
  g_test_add_func ("/reader/importer", test_importer);
  g_test_add_func ("/reader/failures", test_failures);
  return g_test_run ();
}
