/* Tables in the editor: made from nothing, sorted and edited, and opened in another encoding. */

#include "gw-gui-steps.h"
#include "gw-test.h"

#define LARGE_ROWS 20000

static void
assert_saves (GwGui *gui, const char *path, const char *expected)
{
  gw_gui_save (gui);
  g_assert_cmpstr (gw_test_read (path), ==, expected);
}

static void
enter (GwGui *gui, const char *text, const char *keys)
{
  gw_gui_type (gui, text);
  gw_gui_key (gui, keys);
}

static void
test_from_nothing (void)
{
  const char *project = gw_test_write ("game/gridwit.xml", "<project version=\"1\"/>");
  const char *path = gw_test_path ("game/table.csv");
  g_autoptr (GwGui) gui = gw_gui_start (project, NULL);

  gw_gui_click (gui, "label:New");
  gw_gui_click (gui, "label:Table…");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for (gui, "rows", "0");
  gw_gui_wait_for_target (gui, "label:Tables");
  gw_gui_screenshot (gui, "table-new");

  gw_gui_click (gui, "cell:0,0");
  gw_gui_key (gui, "Up");
  enter (gui, "health", "Tab");
  enter (gui, "choice", "Return Left");
  gw_gui_click (gui, "action:table.add-column");
  enter (gui, "foe, if any", "Return");
  gw_gui_click (gui, "action:table.add-row");
  enter (gui, "10", "Tab");
  enter (gui, "<b>orc", "Tab");
  enter (gui, "flee", "Return");
  enter (gui, "90", "Tab Tab");
  /* Saving takes what is being typed, and leaves the keys with the table. */
  gw_gui_type (gui, "fight");
  gw_gui_screenshot (gui, "table-typing");
  assert_saves (gui, path, "health,\"foe, if any\",choice\n10,<b>orc,flee\n90,,fight\n");

  enter (gui, "mistake", "Escape Up Left ctrl+c Down ctrl+v");
  gw_gui_wait_for (gui, "cell:1,1", "<b>orc");
  gw_gui_key (gui, "shift+F2");
  enter (gui, "Health", "Return");
  gw_gui_wait_for (gui, "message", "Not changed: another column is headed “health”");

  gw_gui_right_click (gui, "heading:1");
  gw_gui_screenshot (gui, "table-menu");
  gw_gui_click (gui, "label:Remove Column");
  gw_gui_wait_for (gui, "heading:1", "choice");
  assert_saves (gui, path, "health,choice\n10,flee\n90,fight\n");

  gw_gui_click (gui, "table_menu");
  gw_gui_click (gui, "label:Rename Column");
  gw_gui_wait_for_target (gui, "cell-entry");
  /* Closing the tab keeps what is being typed, too. */
  enter (gui, "action", "ctrl+w");
  gw_gui_wait_for (gui, "modified", "true");
  assert_saves (gui, path, "health,action\n10,flee\n90,fight\n");
}

static void
test_sort_and_edit (void)
{
  const char *original = "\xef\xbb\xbf"
                         "Monsters;;\r\n;;\r\nname;speed;home\r\n\"orc\";10,5;cave\r\n"
                         "史莱姆;2;?\r\n\r\nBat;;attic\r\nwolf;9;wood\r\n";
  const char *path = gw_test_write ("game/monsters.csv", original);
  const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };
  g_autoptr (GwGui) gui = gw_gui_start (path, dark);

  gw_gui_wait_for (gui, "rows", "4");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "heading:1");
  gw_gui_wait_for (gui, "cell:0,0", "史莱姆");
  g_assert_cmpstr (gw_gui_get (gui, "cell:0,2"), ==, "orc");
  g_assert_cmpstr (gw_gui_get (gui, "cell:0,3"), ==, "Bat");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");

  gw_gui_double_click (gui, "cell:1,1");
  gw_gui_wait_for (gui, "picked-row", "3");
  /* A click elsewhere keeps what was typed. */
  gw_gui_type (gui, "8,25");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_key (gui, "ctrl+Delete");
  gw_gui_wait_for (gui, "rows", "3");
  gw_gui_drag (gui, "cell:2,1", "cell:2,2");
  gw_gui_screenshot (gui, "table-sorted");
  gw_gui_key (gui, "Delete");
  assert_saves (gui, path,
                "\xef\xbb\xbf"
                "Monsters;;\r\n;;\r\nname;speed;home\r\norc;10,5;\r\n"
                "\r\nBat;;\r\nwolf;8,25;wood\r\n");

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "rows", "4");
  assert_saves (gui, path, original);
}

static void
test_encoding (void)
{
  const char *path = gw_test_write ("game/cafe.csv", "drink,price\ncaf\xe9,2\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_wait_for (gui, "text:encoding_sample", "drink  |  price\ncafé  |  2");
  gw_gui_screenshot (gui, "table-encoding");
  gw_gui_click (gui, "open_encoded");
  gw_gui_wait_for (gui, "cell:0,0", "café");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_key (gui, "ctrl+c Down ctrl+v");
  gw_gui_wait_for (gui, "rows", "2");
  assert_saves (gui, path, "drink,price\ncaf\xe9,2\ncaf\xe9,\n");
}

static void
test_large (void)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autoptr (GwGui) gui = NULL;

  for (int row = -1; row < LARGE_ROWS; row++)
    for (int column = 0; column < 20; column++)
      g_string_append_printf (csv, "%s%d%c", row < 0 ? "sense_" : "",
                              row < 0 ? column : row + column, column < 19 ? ',' : '\n');
  gui = gw_gui_start (gw_test_write ("game/large.csv", csv->str), NULL);

  gw_gui_click (gui, "cell:0,0");
  gw_gui_key (gui, "ctrl+End");
  gw_gui_wait_for (gui, "picked-row", "19999");
  gw_gui_click (gui, "cell:18,19998");
  gw_gui_wait_for (gui, "picked-row", "19998");
  gw_gui_screenshot (gui, "table-large");
  enter (gui, "-1", "Return");
  gw_gui_click (gui, "heading:18");
  gw_gui_click (gui, "cell:19,1");
  gw_gui_key (gui, "Up");
  gw_gui_wait_for (gui, "picked-row", "19998");
}

/* Its scrollbar goes in the frame that changes the title. GTK would warn, and draw no page. */
static void
test_cleared_while_wide (void)
{
  g_autofree char *cell = g_strnfill (40, 'w');
  g_autofree char *text =
      g_strdup_printf ("a,b,c,d,e\n%s,%s,%s,%s,%s\n", cell, cell, cell, cell, cell);
  const char *path = gw_test_write ("table.csv", text);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "cell:0,0");
  gw_gui_key (gui, "ctrl+a Delete");
  assert_saves (gui, path, "a,b,c,d,e\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tables/from-nothing", test_from_nothing);
  g_test_add_func ("/tables/sort-and-edit", test_sort_and_edit);
  g_test_add_func ("/tables/encoding", test_encoding);
  g_test_add_func ("/tables/large", test_large);
  g_test_add_func ("/tables/cleared-while-wide", test_cleared_while_wide);
  return g_test_run ();
}
