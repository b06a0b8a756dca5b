/* The editor among awkward names, in a locale with a decimal comma. GTK warns of a name that is
 * taken for markup, and a warning fails the test. */

#include "gw-awkward.h"
#include "gw-level-test.h"

static void
open_file (GwGui *gui, const char *path)
{
  const char *name = strstr (path, GW_AWKWARD_FOLDER) + strlen (GW_AWKWARD_FOLDER "/");

  gw_gui_activate (gui, "show-file", path);
  gw_gui_wait_for (gui, "page", name);
}

static void
test_names (void)
{
  g_autofree char *locales = g_strconcat ("LOCPATH=", gw_awkward_make_german (), NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_autoptr (GwGui) gui = NULL;

  for (const char *const *sample = gw_awkward_samples; *sample != NULL; sample++)
    g_ptr_array_add (paths, (gpointer) gw_awkward_write (*sample));
  gui = gw_gui_start (gw_test_path (GW_AWKWARD_FOLDER),
                      (const char *[]){ locales, "LC_ALL=de_DE.UTF-8", NULL });

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *shot = g_strdup_printf ("awkward-%u", i);

      open_file (gui, paths->pdata[i]);
      gw_gui_screenshot (gui, shot);
    }
  gw_assert_contains (gw_gui_get (gui, "title"), GW_AWKWARD_FOLDER);
  gw_assert_contains (gw_gui_get (gui, "problem-text"), GW_AWKWARD);
}

static void
test_play (void)
{
  const char *chart = gw_test_read (gw_awkward_write ("guard/guard.scxml"));
  g_autoptr (GwGui) gui = NULL;

  gw_test_write (GW_AWKWARD_FOLDER "/guard/guard.scxml", chart);
  gui = gw_gui_start (gw_test_path (GW_AWKWARD_FOLDER "/guard"), NULL);
  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "lit", "Watch" GW_AWKWARD ",Patrol" GW_AWKWARD);
  gw_gui_screenshot (gui, "awkward-play");
}

static void
test_past_a_limit (void)
{
  g_autoptr (GString) map = g_string_new (MAP_START);
  g_autoptr (GwGui) gui = NULL;

  for (guint i = 0; i < 17; i++)
    g_string_append (map, "<layer width='4096' height='4096'><data encoding='csv'/></layer>");
  gui = start (g_string_append (map, "</map>")->str);
  gw_gui_wait_for (gui, "problems", "1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "the layers together have more");
  gw_gui_screenshot (gui, "past-a-limit");
}

#define ESCAPED "&lt;b&gt;&amp;&quot;%s%n&apos;"
#define TWO_LINES GW_AWKWARD "\nx"

static void
write_scripted_level (void)
{
  gw_test_write ("mind.lua", "motto = [[" TWO_LINES "]]\n"
                             "---" GW_AWKWARD "\n---@sense\n---@return boolean\n"
                             "function is_calm() return true end\n"
                             "function tick()\n"
                             "  say(motto) print(motto) broadcast(motto)\n"
                             "  if time() > 0.04 then error(motto) end\n"
                             "end\n");
  gw_test_write (TWO_LINES ".scenario.xml",
                 "<scenario version='1' level='map.tmx' seconds='0.02'><about>" ESCAPED "</about>"
                 "<always object='" ESCAPED "' condition='motto == \"&lt;b&gt;&amp;%s\"'/>"
                 "<input><send at='0' object='" ESCAPED "' event='" ESCAPED
                 "'/></input></scenario>");
}

static void
test_script_and_scenario (void)
{
  g_autoptr (GwGui) gui = NULL;

  write_scripted_level ();
  gui = start (MAP_START TILESET GROUND
               "<objectgroup id='2'><object id='1' name='" ESCAPED "' x='24' y='24'><properties>"
               "<property name='behaviour' type='file' value='mind.lua'/></properties></object>"
               "</objectgroup></map>");

  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "1");
  gw_gui_screenshot (gui, "awkward-script");
  gw_assert_contains (gw_gui_get (gui, "text:live:motto"), GW_AWKWARD);
  gw_gui_key (gui, "F10 F10 F10 F10");
  gw_gui_screenshot (gui, "awkward-script-fault");
  gw_gui_key (gui, "shift+F5");

  gw_gui_click (gui, "file:" TWO_LINES ".scenario.xml");
  gw_gui_wait_for (gui, "page", TWO_LINES ".scenario.xml");
  gw_gui_click (gui, "run_scenario");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Failed: 1 of 1 expectation, 1 seed");
  gw_gui_screenshot (gui, "awkward-scenario");
  gw_assert_contains (gw_gui_get (gui, "text:expectation:1"), GW_AWKWARD);
  /* The palette is low now, and its long notice must not widen it. */
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "width:tileset-notice"), NULL, 10), <, 400);

  gw_assert_contains (gw_gui_get (gui, "tooltip:file:" TWO_LINES ".scenario.xml"), TWO_LINES);
}

static void
test_table (void)
{
  const char *table = "\"<b>&\"\"%s%n'\nx\",b\n\"<b>&\"\"%s%n'\nx\",1\n";
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write (GW_AWKWARD ".csv", table), NULL);

  gw_gui_wait_for (gui, "heading:0", TWO_LINES);
  gw_gui_wait_for (gui, "cell:0,0", TWO_LINES);
  gw_gui_click (gui, "cell:0,0");
  gw_gui_screenshot (gui, "awkward-table");
  gw_gui_key (gui, "Return Return");
  gw_gui_click (gui, "cell:1,0");
  gw_gui_type (gui, "2\n");
  g_assert_cmpstr (save (gui, GW_AWKWARD ".csv"), ==,
                   "\"<b>&\"\"%s%n'\nx\",b\n\"<b>&\"\"%s%n'\nx\",2\n");
}

#define CHART                                                                                      \
  "%s<scxml xmlns:gw=\"urn:gridwit:1\">\r\n<state id=\"%s\" gw:x=\"0\" "                           \
  "gw:y=\"0\"/>\r\n</scxml>\r\n"

/* An edit changes nothing else of a file: not its mark, its line ends or its encoding. */
static void
test_encodings (void)
{
  static const char *const files[][4] = {
    { "bom.scxml", "\xef\xbb\xbf<?xml version='1.0'?>\r\n", "守卫", "哨兵" },
    { "gbk.scxml", "<?xml version='1.0' encoding='GBK'?>\r\n", "\xca\xd8\xce\xc0",
      "\xc9\xda\xb1\xf8" },
  };
  g_autoptr (GwGui) gui = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *text = g_strdup_printf (CHART, files[i][1], files[i][2]);

      gw_test_write (files[i][0], text);
    }
  gui = gw_gui_start (gw_test_path ("."), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *expected = g_strdup_printf (CHART, files[i][1], files[i][3]);

      gw_gui_activate (gui, "show-file", gw_test_path (files[i][0]));
      gw_gui_click (gui, "node:守卫");
      gw_gui_fill (gui, "field:Name", "哨兵");
      gw_gui_wait_for (gui, "modified", "true");
      g_assert_cmpstr (save (gui, files[i][0]), ==, expected);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/awkward/names", test_names);
  g_test_add_func ("/awkward/play", test_play);
  g_test_add_func ("/awkward/past-a-limit", test_past_a_limit);
  g_test_add_func ("/awkward/script-and-scenario", test_script_and_scenario);
  g_test_add_func ("/awkward/table", test_table);
  g_test_add_func ("/awkward/encodings", test_encodings);
  return g_test_run ();
}
