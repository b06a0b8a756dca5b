/* Names, folders, encodings and locales change nothing but what they name. */

#include <locale.h>
#include <string.h>

#include "gw-awkward.h"
#include "gw-cli-test.h"

static void
assert_no_bold (GwContext *context, const char *path)
{
  const char *text = gw_test_read (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwDocument) parsed = gw_document_parse_text (context, "a.xml", text, &error);

  g_assert_no_error (error);
  g_assert_null (strstr (text, "<b>"));
}

static void
test_names (void)
{
  for (const char *const *sample = gw_awkward_samples; *sample != NULL; sample++)
    {
      const char *path = gw_awkward_write (*sample);
      g_autofree char *copy = g_strconcat (path, strchr (*sample, '.'), NULL);
      GwTestRun run = gw_test_run ("gridwit", "check", path, "--json", NULL);

      g_test_message ("%s", *sample);
      g_assert_cmpint (run.status, <=, 1);
      g_assert_cmpfloat (gw_query_number (run, "$.files"), >=, 1);

      g_assert_cmpint (gw_test_run ("gridwit", "convert", path, copy, NULL).status, ==, 0);
      g_assert_cmpstr (gw_test_read (copy), ==, gw_test_read (path));
    }
}

static void
test_pictures (void)
{
  const char *samples[] = { "guard/guard.scxml", "guard/react.tree.xml", "village/player.bt.xml",
                            "foragers/hedgehog.net.xml" };
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      GwTestRun run = gw_test_run ("gridwit", "render", gw_awkward_write (samples[i]), "-o",
                                   gw_test_path ("a.svg"), NULL);

      /* Pango warns of text that is taken for markup. */
      g_assert_cmpstr (run.err, ==, "");
      g_assert_cmpint (run.status, ==, 0);
      assert_no_bold (context, gw_test_path ("a.svg"));
    }
}

/* Between them, these have every technique that plays. */
static const char *const levels[] = { "guard/courtyard.tmx", "tactician/outpost.tmx",
                                      "village/village.tmx", "foragers/orchard.tmx",
                                      "tag/meadow.tmx" };

static const char *
play (const char *folder, const char *level)
{
  return gw_query (gw_shell_expect (0, "gridwit run '%s/%s' --ticks 60 --json", folder, level),
                   "$.agents");
}

static void
test_encodings (void)
{
  gw_test_copy (gw_test_source ("data/examples"), "plain");
  gw_test_copy (gw_test_source ("data/examples"), "带 BOM");
  gw_test_copy (gw_test_source ("data/examples"), "国标 GBK");
  gw_shell_expect (0, "find '带 BOM' -type f ! -name '*.png' -exec "
                      "sed -i -e 's/$/\\r/' -e '1s/^/\\xef\\xbb\\xbf/' {} +");
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    gw_shell_expect (0,
                     "for file in \"$(dirname '国标 GBK/%s')\"/*.*x*; do "
                     "sed '1s/UTF-8\"?>/GBK\"?><!-- 守卫 -->/' \"$file\" | "
                     "iconv -f UTF-8 -t GBK//TRANSLIT >converted && mv converted \"$file\"; done",
                     levels[i]);
  gw_assert_contains (gw_test_read (gw_test_path ("国标 GBK/guard/guard.scxml")), "\xca\xd8");

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      const char *expected = play ("plain", levels[i]);

      g_assert_cmpuint (strlen (expected), >, 20);
      g_assert_cmpstr (play ("带 BOM", levels[i]), ==, expected);
      g_assert_cmpstr (play ("国标 GBK", levels[i]), ==, expected);
    }
}

/* The program takes its locale from the environment, as a game may, and the library with it. */
static void
test_german (void)
{
  const char *lines[] = {
    "gridwit run guard/courtyard.tmx --ticks 60 --json --save out && cksum out",
    "gridwit run tactician/outpost.tmx --ticks 60 --json",
    "gridwit run village/village.tmx --ticks 60 --json",
    "gridwit run foragers/orchard.tmx --ticks 60 --json",
    "gridwit run tag/meadow.tmx --ticks 60 --json",
    "gridwit path guard/courtyard.tmx --from 12,21 --to 13,6 --smooth --json",
    "gridwit convert tactician/tactics.fuzzy.xml a.fll >/dev/null && cat a.fll",
    "gridwit convert a.fll out.fuzzy.xml >/dev/null && cat out.fuzzy.xml",
    "gridwit learn t.csv --target b --json -o out.tree.xml && cat out.tree.xml",
    "gridwit train t.csv --target b --epochs 3 -o out.net.xml >/dev/null && cat out.net.xml",
    "gridwit render guard/guard.scxml --scale 1.5 -o out.svg >/dev/null && cksum out.svg",
    "gridwit export guard --grids --header -o out >/dev/null && cat out/*.* | cksum",
  };
  const char *locales = gw_awkward_make_german ();

  gw_test_copy (gw_test_source ("data/examples"), GW_AWKWARD_FOLDER);
  gw_test_write (GW_AWKWARD_FOLDER "/t.csv", "a,b\n0.25,x\n0.5,x\n0.75,x\n1.25,x\n1.5,x\n"
                                             "2.25,y\n2.5,y\n2.75,y\n3.25,y\n3.5,y\n");
  g_assert_cmpstr (gw_shell ("LOCPATH='%s' LC_ALL=de_DE.UTF-8 locale decimal_point", locales).out,
                   ==, ",\n");

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      const char *outputs[2];

      for (guint is_german = 0; is_german < 2; is_german++)
        outputs[is_german] =
            gw_shell_expect (0, "cd '%s' && rm -rf out* && export LOCPATH='%s' LC_ALL=%s && %s",
                             GW_AWKWARD_FOLDER, is_german ? locales : "",
                             is_german ? "de_DE.UTF-8" : "C.UTF-8", lines[i])
                .out;
      g_assert_cmpstr (outputs[1], ==, outputs[0]);
    }
}

/* What a game saves after playing the level. */
static GBytes *
play_as_game (const char *level, GBytes *earlier)
{
  g_autofree char *relative = g_build_filename ("data/examples", level, NULL);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;
  GwWorld *world;
  size_t size;
  void *save;

  g_assert_true (gw_context_open_project (context, gw_test_source (relative), NULL));
  world = gw_world_load (context, gw_test_source (relative), 1, &error);
  g_assert_no_error (error);
  if (earlier != NULL)
    gw_world_restore (world, g_bytes_get_data (earlier, NULL), g_bytes_get_size (earlier), &error);
  g_assert_no_error (error);
  for (guint i = 0; i < 30; i++)
    gw_world_tick (world);
  save = gw_world_save (world, &size);
  gw_world_free (world);
  return g_bytes_new_take (save, size);
}

/* A save passes between players of both locales, and the game's own locale is left alone. */
static void
test_german_game (void)
{
  g_setenv ("LOCPATH", gw_awkward_make_german (), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (GBytes) first = play_as_game (levels[i], NULL);
      g_autoptr (GBytes) second = play_as_game (levels[i], first);

      g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));

      g_autoptr (GBytes) german_first = play_as_game (levels[i], NULL);
      g_autoptr (GBytes) german_second = play_as_game (levels[i], first);

      g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
      setlocale (LC_NUMERIC, "C");
      g_assert_true (g_bytes_equal (german_first, first));
      g_assert_true (g_bytes_equal (german_second, second));
    }
  g_unsetenv ("LOCPATH");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/awkward/names", test_names);
  g_test_add_func ("/awkward/pictures", test_pictures);
  g_test_add_func ("/awkward/encodings", test_encodings);
  g_test_add_func ("/awkward/german", test_german);
  g_test_add_func ("/awkward/german-game", test_german_game);
  return g_test_run ();
}
