/* The whole job, with real input: paint a map, draw two behaviours, watch them run, export. */

#include "gw-gui.h"
#include "gw-test.h"

/* Any map will do that is open from (x, y - 2) to (x + 2, y). */
typedef struct
{
  const char *file;
  int x;
  int y;
  const char *wall_tile; /* one that the map does not use there, and that is not solid yet */
  const char *sprite_tile;
  const char *picture_size;
} Map;

static const char *
cell (const Map *map, int dx, int dy)
{
  char *target = g_strdup_printf ("cell:%d,%d", map->x + dx, map->y + dy);

  g_test_queue_free (target);
  return target;
}

static void
paint_wall_across_path (GwGui *gui, const Map *map)
{
  gw_gui_click (gui, "tool:path");
  gw_gui_drag (gui, cell (map, 0, 0), cell (map, 2, 0));
  gw_gui_wait_for (gui, "path-cost", "2");

  gw_gui_click (gui, map->wall_tile);
  gw_gui_click (gui, "field:Solid");
  gw_gui_click (gui, "tool:stamp");
  gw_gui_drag (gui, cell (map, 1, -1), cell (map, 1, 1));

  /* Two up, two across and two down: no corner may be cut. */
  gw_gui_wait_for (gui, "path-cost", "6");
}

static void
create (GwGui *gui, const char *kind, const char *name)
{
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, kind);
  gw_gui_fill (gui, "new_name", name);
  gw_gui_wait_for_target (gui, "hint");
}

static void
name_node (GwGui *gui, const char *title)
{
  gw_gui_wait_for_target (gui, "rename");
  gw_gui_type (gui, title);
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "selected", title);
}

static void
draw_tree (GwGui *gui)
{
  create (gui, "label:Decision Tree…", "choose");
  gw_gui_click (gui, "add-variable");
  gw_gui_fill (gui, "variable-name:0", "energy");
  gw_gui_fill (gui, "variable-value:0", "5");

  gw_gui_click (gui, "add:test");
  name_node (gui, "energy > 3");
  gw_gui_click (gui, "add:action");
  name_node (gui, "wander(3)");
  gw_gui_click (gui, "node:energy > 3");
  gw_gui_click (gui, "add:action");
  name_node (gui, "wait()");
}

static void
draw_machine (GwGui *gui)
{
  create (gui, "label:State Machine…", "walker");
  gw_gui_click (gui, "add:state");
  name_node (gui, "Rest");
  gw_gui_fill (gui, "field:Action", "wait(1)");

  gw_gui_drag (gui, "handle:Rest", "blank:0");
  name_node (gui, "Roam");
  gw_gui_fill (gui, "field:Action", "run('choose.tree.xml')");
  gw_gui_click (gui, "edge:Rest>Roam");
  gw_gui_fill (gui, "field:Event", "done");
}

static void
place_agent (GwGui *gui, const Map *map)
{
  gw_gui_click (gui, "tool:agent");
  gw_gui_click (gui, map->sprite_tile);
  gw_gui_click (gui, cell (map, 0, -2));
  gw_gui_click (gui, "pick:Behaviour");
  gw_gui_click (gui, "label:walker.scxml");
  gw_gui_wait_for (gui, "problem-text", "");
}

static void
play (GwGui *gui)
{
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "lit", "Rest");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "Roam");
  gw_gui_wait_for (gui, "state", "Roam");

  gw_gui_click (gui, "file:choose.tree.xml");
  gw_gui_wait_for (gui, "lit", "energy > 3,wander(3)");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_screenshot (gui, "main-job");
}

static void
check_export (GwGui *gui, const Map *map)
{
  g_autofree char *relative = g_build_filename ("game/export", map->file, NULL);
  g_autofree char *hash = g_strdup_printf ("\"%s\"", gw_gui_get (gui, "hash"));
  const char *level = gw_test_path (relative);
  const char *theirs = gw_test_path ("theirs.png");
  const char *ours = gw_test_path ("ours.png");
  GwTestRun run;

  run = gw_test_run ("gridwit", "run", level, "--ticks", gw_gui_get (gui, "ticks"), "--json", NULL);
  g_assert_cmpstr (run.err, ==, "");
  gw_assert_contains (run.out, hash);
  gw_assert_contains (run.out, "Roam");

  /* It exits with 0 even when it finds no tileset, so its picture is compared with ours. */
  run = gw_test_run ("env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing", level,
                     theirs, NULL);
  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpstr (gw_test_run ("identify", "-format", "%wx%h", theirs, NULL).out, ==,
                   map->picture_size);
  g_assert_cmpint (gw_test_run ("gridwit", "render", level, "-o", ours, NULL).status, ==, 0);
  g_assert_cmpstr (
      gw_test_run ("compare", "-metric", "AE", "-fuzz", "2%", ours, theirs, "null:", NULL).err, ==,
      "0");
}

static void
do_the_job (const Map *map)
{
  g_autofree char *relative = g_build_filename ("game", map->file, NULL);
  const char *installed = g_getenv ("GRIDWIT_TEST_EDITOR"); /* from build-aux/check-installs */
  const char *level = gw_test_path (relative);
  g_autoptr (GwGui) gui = installed != NULL ? gw_gui_start_program (installed, level, NULL)
                                            : gw_gui_start (level, NULL);

  paint_wall_across_path (gui, map);
  draw_tree (gui);
  draw_machine (gui);
  place_agent (gui, map);
  play (gui);

  gw_gui_key (gui, "ctrl+e");
  gw_gui_click (gui, "label:Export");
  gw_gui_wait_for (gui, "message", "Exported to “export”");
  check_export (gui, map);
}

static void
test_desert (void)
{
  static const char *const files[] = { "desert.tmx", "desert.tsx", "tmw_desert_spacing.png" };
  const char *examples = gw_test_corpus ("tiled/examples");

  if (examples == NULL)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *source = g_build_filename (examples, files[i], NULL);
      g_autofree char *copy = g_build_filename ("game", files[i], NULL);

      gw_test_copy (source, copy);
    }
  do_the_job (&(Map){ "desert.tmx", 8, 5, "tile:9", "tile:30", "1280x1280" });
}

static void
test_own_example (void)
{
  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  do_the_job (&(Map){ "first-path.tmx", 17, 4, "tile:7", "tile:5", "352x256" });
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/main-job/desert", test_desert);
  g_test_add_func ("/main-job/own-example", test_own_example);
  return g_test_run ();
}
