/* The editor in Chinese: what it names for the designer must work as well as read well. */

#include "gw-gui-steps.h"
#include "gw-test.h"

static GwGui *
start (void)
{
  gw_test_write ("game/gridwit.xml", "<project version='1'/>");
  return gw_gui_start (gw_test_path ("game"), (const char *[]){ "LANGUAGE=zh_CN", NULL });
}

static void
make_file (GwGui *gui, const char *item, const char *name, const char *page)
{
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, item);
  gw_gui_fill (gui, "new_name", name);
  gw_gui_wait_for (gui, "page", page);
}

static const char *
save (GwGui *gui, const char *file)
{
  gw_gui_save (gui);
  return gw_test_read (gw_test_path (file));
}

static void
add_variable (GwGui *gui, const char *button, const char *name)
{
  gw_gui_click (gui, button);
  gw_gui_fill (gui, "fuzzy_name", name);
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
test_new_files_work (void)
{
  g_autoptr (GwGui) gui = start ();

  make_file (gui, "label:Lua 脚本…", "stroll", "stroll.lua");
  gw_assert_contains (save (gui, "game/stroll.lua"), "-- 关卡可以设置它们。\nrange = 4\n");
  gw_gui_screenshot (gui, "chinese-script");

  make_file (gui, "label:模糊规则…", "nerve", "nerve.fuzzy.xml");
  add_variable (gui, "label:添加输入…", "life");
  add_variable (gui, "action:fuzzy.add-output", "courage");

  /* Tab takes the first completion, which for a term is 低. */
  gw_gui_click (gui, "action:fuzzy.add-rule");
  gw_gui_type (gui, "l\ti\t\tt\tc\ti\t\t\n");
  gw_gui_fill (gui, "slider-value:life", "20");
  gw_gui_wait_for (gui, "strengths", "0.60");
  gw_gui_screenshot (gui, "chinese-fuzzy");
  gw_assert_contains (save (gui, "game/nerve.fuzzy.xml"), "if life is 低 then courage is 低");
  gw_gui_wait_for (gui, "problem-text", "");
}

/* With the page's own condition: one that overlaps the way back stops the slime for good. */
static void
test_quick_start (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, (const char *[]){ "LANGUAGE=zh_CN", NULL });
  g_auto (GStrv) parts = g_regex_split_simple (
      "`(distance[^`]*)`", gw_test_read (gw_test_source ("docs/zh_CN/quick-start.md")), 0, 0);

  g_assert_cmpuint (g_strv_length (parts), ==, 3);
  gw_gui_key (gui, "alt+p");
  gw_gui_fill (gui, "project_name", "game");
  gw_gui_wait_for (gui, "page", "level.tmx");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Wander");
  gw_gui_key (gui, "F5");
  gw_gui_click (gui, "edge:Wander>Follow");
  gw_gui_fill (gui, "field:Condition", parts[1]);

  gw_gui_key (gui, "F5");
  gw_gui_hold_key (gui, "Up", TRUE);
  gw_gui_wait_for (gui, "state", "Follow");
  gw_gui_hold_key (gui, "Up", FALSE);
  gw_gui_wait_for (gui, "state", "Greet");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/chinese/new-files-work", test_new_files_work);
  g_test_add_func ("/chinese/quick-start", test_quick_start);
  return g_test_run ();
}
