/* Files that other programs change, delete and merge while the editor has them open. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "gw-gui.h"
#include "gw-test.h"

static GwGui *
start_guard (void)
{
  GwGui *gui = gw_gui_start (gw_test_copy (gw_test_source ("tests/data/guard"), "guard"), NULL);

  gw_gui_wait_for_target (gui, "node:Patrol");
  return gui;
}

/* By a rename, as Tiled saves. */
static void
replace (const char *file, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (gw_test_read (gw_test_path (file)));

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  g_assert_true (g_file_set_contents (gw_test_path (file), text->str, -1, NULL));
}

static void
wait_for_bar (GwGui *gui, const char *part)
{
  gw_gui_wait_for (gui, "shown:disk-bar", "true");
  gw_assert_contains (gw_gui_get (gui, "text:disk_message"), part);
}

static void
test_follow (void)
{
  g_autoptr (GwGui) gui = start_guard ();
  const char *selected;

  gw_gui_click (gui, "node:Patrol");
  selected = gw_gui_get (gui, "selected-address");
  gw_gui_click (gui, "action:win.play");
  gw_gui_wait_for (gui, "playing", "true");
  replace ("guard/guard.scxml", "</scxml>", "<state id='First'/></scxml>");
  replace ("guard/guard.scxml", "First", "Later");
  gw_gui_wait_for_target (gui, "node:Later");
  replace ("guard/courtyard.tmx", "</map>", "<objectgroup name='Added'/></map>");
  gw_gui_wait_for (gui, "message", "Reloaded courtyard.tmx");
  g_assert_cmpstr (gw_gui_get (gui, "playing"), ==, "true");
  g_assert_cmpstr (gw_gui_get (gui, "selected-address"), ==, selected);
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
  gw_gui_key (gui, "shift+F5");

  gw_test_write ("guard/new/dog.scxml", "<<<<<<< HEAD\n");
  gw_gui_click (gui, "file:new/dog.scxml");
  gw_assert_contains (gw_gui_get (gui, "notice"), "dog.scxml:1: this is a merge conflict");
  gw_test_write ("guard/new/dog.scxml", "<scxml><state id='Bark'/></scxml>");
  gw_gui_wait_for_target (gui, "node:Bark");

  replace ("guard/new/dog.scxml", "<state", "\n<<<<<<< HEAD\n<state");
  wait_for_bar (gui, "dog.scxml:2: this is a merge conflict");
  gw_gui_wait_for_target (gui, "node:Bark");
  gw_gui_click (gui, "disk_dismiss");
  gw_gui_wait_for (gui, "shown:disk-bar", "false");

  g_unlink (gw_test_path ("guard/new/dog.scxml"));
  g_rmdir (gw_test_path ("guard/new"));
  wait_for_bar (gui, "has been deleted");
  gw_gui_wait_for (gui, "shown:file:new/dog.scxml", "false");
  gw_test_write ("guard/new/dog.scxml", "<scxml><state id='Growl'/></scxml>");
  gw_gui_wait_for_target (gui, "node:Growl");
  g_unlink (gw_test_path ("guard/new/dog.scxml"));
  wait_for_bar (gui, "has been deleted");
  gw_gui_click (gui, "disk_keep");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (gw_test_read (gw_test_path ("guard/new/dog.scxml")), "Growl");
}

static void
test_both_changed (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  gw_gui_click (gui, "node:Patrol");
  gw_gui_fill (gui, "field:Name", "Mine");
  replace ("guard/guard.scxml", "Patrol", "Theirs");
  wait_for_bar (gui, "guard.scxml has changed on disk");
  gw_gui_click (gui, "disk_reload");
  gw_gui_wait_for_target (gui, "node:Theirs");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_click (gui, "undo_button");
  gw_gui_wait_for_target (gui, "node:Mine");

  replace ("guard/guard.scxml", "Theirs", "Again");
  wait_for_bar (gui, "guard.scxml has changed on disk");
  gw_gui_key (gui, "alt+k");
  gw_gui_wait_for (gui, "shown:disk-bar", "false");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (gw_test_read (gw_test_path ("guard/guard.scxml")), "\"Mine\"");
  gw_gui_click (gui, "undo_button");
  gw_gui_wait_for_target (gui, "node:Again");
}

/* Each kind of file must be read again, or its new fault would not be listed. */
static void
test_checkout (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("p/map.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                              "tileheight='8'><tileset firstgid='1' source='t.tsx'/></map>");
  gw_test_write ("p/mind.lua", "function tick() end\n");
  gw_test_write ("p/rows.csv", "a,b\n1,2\n");
  gui = gw_gui_start (gw_test_path ("p"), NULL);
  gw_gui_click (gui, "file:mind.lua");
  gw_gui_click (gui, "file:rows.csv");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "t.tsx");

  gw_test_write ("p/t.tsx", "<tileset tilewidth='8' tileheight='8'/>");
  gw_gui_wait_for (gui, "problem-text", "");

  replace ("p/t.tsx", "/>", "><tile id='0'/><tile id='0'/></tileset>");
  replace ("p/mind.lua", "end", "if end");
  replace ("p/rows.csv", "1,2", "1,2,3");
  gw_test_write ("p/gridwit.xml", "<project><variables><variable/></variables></project>");
  gw_gui_wait_for (gui, "shown:table_fault", "true");
  gw_gui_wait_for (gui, "message", "Reloaded 4 files");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "gridwit.xml:1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "mind.lua:1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "t.tsx:1");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
  gw_gui_click (gui, "undo_button");
  gw_gui_wait_for (gui, "problem-text", "");
}

static gboolean
need (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);

  if (path == NULL)
    g_test_skip_printf ("%s is not installed", program);
  return path != NULL;
}

static void
run_in_guard (const char *script)
{
  g_autofree char *line = g_strconcat ("cd \"$0\" && export HOME=$0/.. && ", script, NULL);
  GwTestRun run = gw_test_run ("sh", "-ec", line, gw_test_path ("guard"), NULL);

  if (run.status != 0)
    g_error ("%s: %s", script, run.err);
}

static GwGui *
start_with_guard_picked (void)
{
  GwGui *gui = gw_gui_start (gw_test_path ("guard/courtyard.tmx"), NULL);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:guard");
  gw_gui_wait_for (gui, "text:field:Sight", "5");
  return gui;
}

/* The type is two links away, outside the project. */
static void
test_linked_type (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  run_in_guard ("mkdir ../links ../types; mv guard.tx ../types; "
                "ln -s ../types/guard.tx ../links; ln -s ../links/guard.tx .");
  gui = start_with_guard_picked ();

  replace ("types/guard.tx", "value=\"5\"", "value=\"6\"");
  gw_gui_wait_for (gui, "text:field:Sight", "6");
  gw_gui_activate (gui, "show-file", gw_test_path ("guard/guard.tx"));
  gw_gui_wait_for (gui, "page", "guard.tx");
  replace ("types/guard.tx", "value=\"6\"", "value=\"7\"");
  gw_gui_wait_for (gui, "text:field:Sight", "7");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
}

static void
test_git (void)
{
  g_autoptr (GwGui) gui = NULL;

  if (!need ("git"))
    return;
  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  run_in_guard (
      "git init -b old; git config user.name A; git config user.email a@example.org; "
      "git add .; git commit -m Old; git checkout -b new; mkdir minds; "
      "git mv door.scxml minds; sed -i 's,door.scxml,minds/&,' courtyard.tmx; "
      "sed -i 's/value=\"5\"/value=\"8\"/' guard.tx; git commit -am New; git checkout old");
  gui = start_with_guard_picked ();

  run_in_guard ("git checkout new");
  gw_gui_wait_for (gui, "text:field:Sight", "8");
  gw_gui_wait_for_target (gui, "file:minds/door.scxml");
  gw_gui_wait_for (gui, "problem-text", "");
  run_in_guard ("git checkout old");
  gw_gui_wait_for (gui, "text:field:Sight", "5");
  gw_gui_wait_for (gui, "shown:file:minds/door.scxml", "false");
  gw_gui_wait_for (gui, "problem-text", "");
  wait_for_bar (gui, "minds/door.scxml has been deleted");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
}

static void
test_tiled (void)
{
  g_autoptr (GwGui) gui = NULL;

  if (!need ("tiled"))
    return;
  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  gui = start_with_guard_picked ();

  run_in_guard ("sed 's/name=\"Ground\"/name=\"Lawn\"/' courtyard.tmx >.edited.tmx; "
                "QT_QPA_PLATFORM=offscreen tiled --export-map tmx .edited.tmx courtyard.tmx");
  gw_gui_wait_for_target (gui, "label:Lawn");
  g_assert_cmpstr (gw_gui_get (gui, "text:field:Sight"), ==, "5");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
  gw_gui_wait_for (gui, "problem-text", "");
}

/* What is open may be all that is left of it. */
static void
test_last_copy (void)
{
  g_autoptr (GwGui) gui = start_guard ();
  const char *tree = gw_test_path ("guard/react.tree.xml");
  const char *chart = gw_test_path ("guard/intruder.scxml");
  const char *tree_text = gw_test_read (tree), *chart_text = gw_test_read (chart);

  gw_gui_click (gui, "file:react.tree.xml");
  gw_gui_wait_for (gui, "page", "react.tree.xml");
  g_assert_no_errno (unlink (tree));
  wait_for_bar (gui, "has been deleted");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for_target (gui, "label:Keep the Deleted File?");
  gw_gui_screenshot (gui, "disk-keep-deleted");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_wait_for_target (gui, "file:react.tree.xml");

  gw_gui_click (gui, "file:guard.scxml");
  g_assert_no_errno (unlink (gw_test_path ("guard/guard.scxml")));
  wait_for_bar (gui, "guard.scxml has been deleted");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_click (gui, "label:Discard");
  gw_gui_wait_for (gui, "shown:disk-bar", "false");

  gw_gui_click (gui, "file:intruder.scxml");
  g_assert_no_errno (unlink (chart));
  wait_for_bar (gui, "intruder.scxml has been deleted");
  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for_target (gui, "label:Save Changes?");
  gw_gui_screenshot (gui, "disk-close-deleted");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for_exit (gui);
  g_assert_cmpstr (gw_test_read (tree), ==, tree_text);
  g_assert_cmpstr (gw_test_read (chart), ==, chart_text);
  g_assert_false (g_file_test (gw_test_path ("guard/guard.scxml"), G_FILE_TEST_EXISTS));
}

static void
test_repair (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  gw_test_write ("guard/merged.scxml", "<scxml><state id='A'/><state id='A'/></scxml>");
  gw_gui_wait_for_target (gui, "file:merged.scxml");
  gw_gui_key (gui, "F8");
  gw_gui_click (gui, "repair_button");
  gw_gui_wait_for (gui, "message", "Repaired 1 file");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (gw_test_read (gw_test_path ("guard/merged.scxml")), "A_2");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/disk/follow", test_follow);
  g_test_add_func ("/disk/both-changed", test_both_changed);
  g_test_add_func ("/disk/checkout", test_checkout);
  g_test_add_func ("/disk/linked-type", test_linked_type);
  g_test_add_func ("/disk/git", test_git);
  g_test_add_func ("/disk/tiled", test_tiled);
  g_test_add_func ("/disk/last-copy", test_last_copy);
  g_test_add_func ("/disk/repair", test_repair);
  return g_test_run ();
}
