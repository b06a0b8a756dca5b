/* How the command list finds and ranks texts. It needs no display. */

#include "editor/commands/gw-match.h"
#include "gw-test.h"

static int
score_with (const char *query, const char *text, const char *extra)
{
  const char *slash = strrchr (text, '/');
  g_autofree GwMatchText *wanted = gw_match_text_new (query, 0);
  g_autofree GwMatchText *letters = gw_match_text_new (text, slash != NULL ? slash + 1 - text : 0);
  g_autofree GwMatchText *more = extra != NULL ? gw_match_text_new (extra, 0) : NULL;

  return gw_match_score (wanted, letters, more);
}

static int
score (const char *query, const char *text)
{
  return score_with (query, text, NULL);
}

static void
test_order (void)
{
  static const char *const cases[][3] = {
    /* The query, the better text and the worse. */
    { "play", "Play", "Play from here" },
    { "play", "Play from here", "Replay Input" },
    { "grid", "Show Grid", "Go Right Inside" },
    { "zi", "Zoom In", "Resizing" },
    { "guard", "guard.scxml", "guards/idle.scxml" },
    { "fire", "jobs/light-fire.bt.xml", "first-gate.tmx" },
    { "网格", "显示网格", "网络的格式" },
    { "in zoom", "Zoom In", "Zoom to the Point" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i][0]);
      g_assert_cmpint (score (cases[i][0], cases[i][1]), >, score (cases[i][0], cases[i][2]));
      g_assert_cmpint (score (cases[i][0], cases[i][1]), >, 0);
    }
}

static void
test_scripts (void)
{
  g_autofree char *long_name = g_strnfill (5000, 'a');

  g_assert_cmpint (score ("FORET", "Forêt.tmx"), >, 0);
  g_assert_cmpint (score ("forêt", "fore\xcc\x82t.tmx"), >, 0);
  g_assert_cmpint (score ("ｍａｐ　守卫", "守卫的map"), >, 0);
  g_assert_cmpint (score ("状机", "有限状态机"), >, 0);
  g_assert_cmpint (score ("机状", "有限状态机"), ==, 0);
  g_assert_cmpint (score_with ("grid", "显示网格", "show-grid"), >, 0);
  g_assert_cmpint (score_with ("sgd", "显示网格", "show-grid"), ==, 0);
  g_assert_cmpint (score (" ", "Play"), ==, score ("", "Save All Changes"));
  g_assert_cmpint (score (long_name, long_name), >, 0);
}

static char *
make_word (int longest)
{
  char *word = g_malloc0 (longest + 1);

  for (int i = g_test_rand_int_range (1, longest + 1); i-- > 0;)
    word[i] = "abc-"[g_test_rand_int_range (0, 4)];
  return word;
}

static void
test_against_pattern (void)
{
  for (int round = 0; round < 5000; round++)
    {
      g_autofree char *query = make_word (5);
      g_autofree char *text = make_word (12);
      g_autoptr (GString) pattern = g_string_new ("*");

      for (const char *letter = query; *letter != '\0'; letter++)
        g_string_append_printf (pattern, "%c*", *letter);
      g_assert_cmpint (score (query, text) > 0, ==, g_pattern_match_simple (pattern->str, text));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/match/order", test_order);
  g_test_add_func ("/match/scripts", test_scripts);
  g_test_add_func ("/match/against-pattern", test_against_pattern);
  return g_test_run ();
}
