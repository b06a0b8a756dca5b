/* The manual's tutorial, step by step with real input. Its screenshots are the tutorial's. */

#include "gw-diagram-test.h"
#include "gw-level-test.h"
#include "gw-test-install.h"

#define CELLS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static void
drag_through (GwGui *gui, const char *const *cells)
{
  gw_gui_move (gui, cells[0]);
  gw_gui_press (gui, 1);
  while (*++cells != NULL)
    gw_gui_move (gui, *cells);
  gw_gui_release (gui, 1);
}

static void
make_project (GwGui *gui)
{
  gw_gui_click (gui, "label:New Project…");
  gw_gui_click (gui, "project_empty");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for (gui, "title", "my-game");

  gw_gui_key (gui, "ctrl+n");
  gw_gui_wait_for_target (gui, "new_name");
  gw_gui_type (gui, "keep");
  gw_gui_key (gui, "alt+s");
  gw_gui_type (gui, "16\t12\n");
  gw_gui_wait_for (gui, "page", "keep.tmx");
}

static void
paint_level (GwGui *gui)
{
  gw_gui_click (gui, "tile:0");
  gw_gui_key (gui, "f");
  gw_gui_click (gui, "cell:8,6");

  gw_gui_key (gui, "t");
  pick (gui, "terrain_menu", "terrain:Ground/Water");
  drag_through (gui, CELLS ("pixel:32,32", "pixel:48,32", "pixel:48,48", "pixel:16,48",
                            "pixel:16,64", "pixel:32,64"));
  pick (gui, "terrain_menu", "terrain:Ground/Dirt");
  drag_through (
      gui, CELLS ("pixel:96,32", "pixel:224,32", "pixel:224,128", "pixel:96,128", "pixel:96,32"));
  drag_through (gui, CELLS ("pixel:112,48", "pixel:208,48", "pixel:208,112", "pixel:112,112",
                            "pixel:112,48"));

  pick (gui, "add-layer", "label:Tile Layer");
  gw_gui_wait_for_target (gui, "layer-name");
  gw_gui_type (gui, "Walls");
  gw_gui_key (gui, "Return");
  pick (gui, "terrain_menu", "terrain:Wall/Wall");
  drag_through (gui, CELLS ("cell:4,6", "cell:4,9", "cell:9,9"));
  drag_through (gui, CELLS ("cell:8,4", "cell:11,4", "cell:11,5"));

  gw_gui_key (gui, "k");
  gw_gui_drag (gui, "cell:6,10", "cell:6,7");
  /* Round the wall's right end: nine steps straight, and one aslant. */
  gw_gui_wait_for (gui, "probes", "probe1 · cost 10.41");
  gw_gui_screenshot (gui, "tutorial-level");
  gw_gui_key (gui, "Delete");
}

static void
place (GwGui *gui, const char *tile, const char *cell, const char *name)
{
  gw_gui_click (gui, tile);
  gw_gui_key (gui, "a");
  gw_gui_click (gui, cell);
  gw_gui_fill (gui, "field:Name", name);
}

static void
place_characters (GwGui *gui)
{
  pick (gui, "tileset_switcher", "label:characters");
  place (gui, "tile:3", "cell:2,10", "player");
  place (gui, "tile:2", "cell:11,2", "guard");

  gw_gui_click (gui, "tool:route");
  for (const char *const *cell =
           CELLS ("cell:13,2", "cell:13,7", "cell:6,7", "cell:6,2", "cell:13,2");
       *cell != NULL; cell++)
    gw_gui_click (gui, *cell);
  gw_gui_screenshot (gui, "tutorial-characters");
}

static void
start_machine (GwGui *gui, const char *name, const char *state, const char *action)
{
  pick (gui, "new_button", "label:State Machine…");
  gw_gui_fill (gui, "new_name", name);
  gw_gui_wait_for_target (gui, "hint");
  gw_gui_click (gui, "add:state");
  gw_diagram_test_name (gui, state);
  gw_gui_fill (gui, "field:Action", action);
}

static void
draw_minds (GwGui *gui)
{
  start_machine (gui, "player", "Sneak", "follow_keys()");
  start_machine (gui, "guard", "Patrol", "patrol()");

  gw_gui_drag (gui, "handle:Patrol", "blank:0");
  gw_diagram_test_name (gui, "Chase");
  gw_gui_fill (gui, "field:Action", "chase(player)");
  gw_gui_click (gui, "edge:Patrol>Chase");
  gw_gui_fill (gui, "field:Condition", "can_see(player)");
  gw_gui_drag (gui, "handle:Chase", "node:Patrol");
  gw_gui_click (gui, "edge:Chase>Patrol");
  gw_gui_fill (gui, "field:Condition", "not can_see(player)");
  gw_gui_screenshot (gui, "tutorial-machine");
}

static void
give_minds (GwGui *gui)
{
  pick (gui, "tool:select", "cell:2,10");
  gw_gui_wait_for (gui, "text:subject_title", "player · Object 2");

  const char *top = gw_gui_get (gui, "top:field:Behaviour");

  pick (gui, "pick:Behaviour", "label:player.scxml");
  /* The agent's new rows leave that field, and the keyboard, where they were. */
  gw_gui_wait_for_target (gui, "field:Route");
  gw_gui_wait_for (gui, "top:field:Behaviour", top);
  gw_gui_wait_for (gui, "focus", "Behaviour");
  gw_gui_click (gui, "cell:11,2");
  pick (gui, "pick:Behaviour", "label:guard.scxml");
  /* No tooltip lies over an open list. */
  gw_gui_click (gui, "field:Route");
  gw_gui_wait_for (gui, "tooltip:field:Route", "");
  gw_gui_click (gui, "label:route1");
  gw_gui_wait_for (gui, "tooltip:field:Route", "The line that patrol() follows");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_gui_screenshot (gui, "tutorial-agent");
}

static void
play (GwGui *gui)
{
  gw_gui_click (gui, "edge:Patrol>Chase");
  gw_gui_key (gui, "F9 F5");
  gw_gui_wait_for (gui, "state", "Patrol");
  gw_gui_hold_key (gui, "Up", TRUE);
  gw_gui_wait_for (gui, "state", "Chase");
  gw_gui_hold_key (gui, "Up", FALSE);
  gw_gui_wait_for (gui, "playing", "false");
  gw_assert_contains (gw_gui_get (gui, "text:why:0"), "can_see(player) is true");
  gw_gui_screenshot (gui, "tutorial-why");
  gw_gui_key (gui, "shift+F5");
}

static void export(GwGui *gui)
{
  gw_gui_key (gui, "ctrl+s ctrl+e");
  gw_gui_wait_for (gui, "text:export_folder_note", "~/Gridwit/my-game/export");
  gw_gui_click (gui, "label:Export");
  gw_gui_wait_for (gui, "message", "Exported to “export”");
}

/* The page's own commands, with keys from a script in place of a player. */
static void
play_the_game (const char *page)
{
  const char *folder = g_getenv ("GRIDWIT_SCREENSHOTS");
  g_autofree char *text = NULL;
  g_autofree char *script = NULL;
  g_auto (GStrv) parts = NULL;
  GwTestRun run;

  g_assert_true (g_file_get_contents (gw_test_source (page), &text, NULL, NULL));
  parts = g_regex_split_simple ("\n```(?:sh\n)?", text, 0, 0);
  g_assert_cmpuint (g_strv_length (parts), ==, 3);
  script = g_strdup_printf ("export SDL_VIDEODRIVER=dummy HOME=\"$1\"; printf %%s \"$2\" | (\n"
                            "%s --script - --screenshot \"$3\")",
                            parts[1]);

  /* Out of sight the guard walks its round, at three cells a second; then it comes for us. */
  run = gw_test_shell (script, g_get_home_dir (), "100\n100 Up\n20 Right\n240\n",
                       gw_test_path ("game.bmp"), NULL);
  if (run.status != 0)
    g_error ("%s", run.err);
  gw_assert_contains (run.out, "player 2.5,10.5; guard 13.5,5.5\n");
  gw_assert_contains (run.out, "player 3.5,5.5; guard 4.2,5.");
  if (folder != NULL)
    {
      g_autofree char *picture = g_build_filename (folder, "tutorial-game.png", NULL);

      g_assert_cmpint (gw_test_run ("convert", gw_test_path ("game.bmp"), picture, NULL).status, ==,
                       0);
    }
}

static void
test_tutorial (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  gw_gui_resize (gui, 1280, 720);
  make_project (gui);
  paint_level (gui);
  place_characters (gui);
  draw_minds (gui);
  give_minds (gui);
  play (gui);
  export(gui);
  play_the_game ("docs/tutorial.md");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tutorial/from-an-empty-folder", test_tutorial);
  return g_test_run ();
}
