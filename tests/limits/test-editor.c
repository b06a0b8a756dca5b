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

/* It needs 2 GiB and ten seconds, so it is left to `-m slow`. */
static void
test_large_map (void)
{
  g_autoptr (GString) map = g_string_new ("<map orientation='orthogonal' width='4096' "
                                          "height='4096' tilewidth='16' tileheight='16'>" TILESET);
  g_autoptr (GwGui) gui = NULL;
  GwTestRun packed = gw_test_run ("sh", "-c", "head -c 67108864 /dev/zero | gzip | base64", NULL);

  for (guint i = 1; i <= 8; i++)
    g_string_append_printf (map,
                            "<layer id='%u' name='L%u' width='4096' height='4096'>"
                            "<data encoding='base64' compression='gzip'>%s</data></layer>",
                            i, i, packed.out);
  gui = start (g_string_append (map, "</map>")->str);

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "cell:2048,2048");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "ticks", "2");
  gw_gui_screenshot (gui, "large-map");
  gw_gui_key (gui, "shift+F5");
  g_assert_cmpstr (save (gui, "map.tmx"), !=, map->str);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/awkward/names", test_names);
  g_test_add_func ("/awkward/play", test_play);
  g_test_add_func ("/awkward/past-a-limit", test_past_a_limit);
  if (g_test_slow ())
    g_test_add_func ("/awkward/large-map", test_large_map);
  return g_test_run ();
}
