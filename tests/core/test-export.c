/* Exporting a project. */

#include "gw-test.h"
#include "project/gw-project.h"

static gboolean
export_project (const char *project, const char *folder, GError **error)
{
  g_autoptr (GwContext) context = gw_test_context_new ();

  g_assert_true (gw_context_open_project (context, gw_test_path (project), NULL));
  return gw_context_export (context, gw_test_path (folder), NULL, error);
}

static guint64
play (const char *level)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (gw_context_open_project (context, gw_test_path (level), NULL));
  world = gw_world_load (context, gw_test_path (level), 7, &error);
  g_assert_no_error (error);
  for (int i = 0; i < 250; i++)
    gw_world_tick (world);
  return gw_world_hash (world);
}

static void
replace (const char *file, const char *from, const char *to)
{
  g_autoptr (GString) text = g_string_new (gw_test_read (gw_test_path (file)));

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  gw_test_write (file, text->str);
}

static void
test_outside_files_come_along (void)
{
  guint64 hash;

  gw_test_copy (gw_test_source ("tests/data/guard"), "work/game");
  gw_test_copy (gw_test_source ("tests/data/guard"), "work/it's shared");
  replace ("work/game/courtyard.tmx", "\"terrain.tsx", "\"../it's shared/terrain.tsx");
  replace ("work/game/guard.scxml", "'react.tree.xml'",
           "&quot;../it's shared/react.tree.xml&quot;");
  hash = play ("work/game/courtyard.tmx");

  g_assert_true (export_project ("work/game", "out", NULL));
  gw_test_run ("rm", "-r", gw_test_path ("work"), NULL);
  g_assert_cmpuint (play ("out/courtyard.tmx"), ==, hash);
  gw_assert_contains (gw_test_read (gw_test_path ("out/guard.scxml")),
                      "run('external/1/react.tree.xml')");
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

  export_project ("work/game", "out", &error);
  g_assert_no_error (error);
  gw_test_run ("rm", "-r", gw_test_path ("work"), NULL);
  gw_program_unref (gw_program_load (context, gw_test_path ("out/outer.scxml"), &error));
  g_assert_no_error (error);
  gw_assert_contains (gw_test_read (gw_test_path ("out/outer.scxml")), "external/1/effects.txt");
}

static void
test_export_again (void)
{
  g_autoptr (GError) error = NULL;

  gw_test_copy (gw_test_source ("tests/data/guard"), "game");
  g_assert_true (export_project ("game", "game/export", NULL));
  gw_test_copy (gw_test_path ("game/export"), "first");
  g_assert_true (export_project ("game", "game/export", NULL));
  g_assert_cmpint (
      gw_test_run ("diff", "-r", gw_test_path ("first"), gw_test_path ("game/export"), NULL).status,
      ==, 0);

  replace ("game/react.tree.xml", "health &lt;", "helth &lt;");
  g_assert_false (export_project ("game", "game/export", &error));
  gw_assert_contains (error->message, "react.tree.xml:7: ");
  g_assert_cmpint (
      gw_test_run ("diff", "-r", gw_test_path ("first"), gw_test_path ("game/export"), NULL).status,
      ==, 0);
}

static void
test_other_files_are_never_replaced (void)
{
  g_autoptr (GError) error = NULL;

  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  g_assert_false (export_project ("game", "game", NULL));

  g_assert_true (export_project ("game", "out", NULL));
  gw_test_write ("out/notes/mine.txt", "keep");
  g_assert_false (export_project ("game", "out", &error));
  gw_assert_contains (error->message, "mine.txt: this file is not from an earlier export");
  g_assert_cmpstr (gw_test_read (gw_test_path ("out/notes/mine.txt")), ==, "keep");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/export/outside-files-come-along", test_outside_files_come_along);
  g_test_add_func ("/export/files-of-embedded-behaviours", test_files_of_embedded_behaviours);
  g_test_add_func ("/export/again", test_export_again);
  g_test_add_func ("/export/other-files-are-never-replaced", test_other_files_are_never_replaced);
  return g_test_run ();
}
