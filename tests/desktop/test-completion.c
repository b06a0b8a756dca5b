/* Tab in bash, zsh and fish, with the installed scripts. */

#include "gw-test-install.h"

static void
test_shell (gconstpointer shell)
{
  static const char *const lines[][2] = {
    { "gridwit ren", "gridwit render" },
    { "gridwit help conv", "gridwit help convert" },
    { "gridwit lea", "gridwit learn" },
    { "gridwit run --tic", "gridwit run --ticks" },
    { "gridwit run lev", "gridwit run level.tmx" },
    { "gridwit run --ticks lev", "gridwit run --ticks lev" },
    { "gridwit path --corners sq", "gridwit path --corners squeeze" },
    { "gridwit train --method=rp", "gridwit train --method=rprop" },
    { "gridwit render -o lev", "gridwit render -o level.tmx" },
    { "gridwit evolve --checkpoint=lev", "gridwit evolve --checkpoint=level.tmx" },
#if GW_HAS_EDITOR
    { "gridwit-editor --vers", "gridwit-editor --version" },
    { "gridwit-editor lev", "gridwit-editor level.tmx" },
#endif
  };
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  GwTestRun run;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_string_append_printf (typed, "%s\n", lines[i][0]);
      g_string_append_printf (expected, "%s\n", lines[i][1]);
    }
  gw_test_write ("level.tmx", "");
  run = gw_test_shell ("export HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD\n"
                       "printf %s \"$4\" | xargs -d '\\n' timeout 200 \"$1\" \"$2\" \"$3\"",
                       gw_test_source ("tests/desktop/press-tab"), shell,
                       gw_test_installed ("share"), typed->str, NULL);
  g_assert_cmpstr (run.out, ==, expected->str);
  g_assert_cmpstr (run.err, ==, "");
}

static void
test_same_as_help (void)
{
  GwTestRun help =
      gw_test_shell ("for command in $(gridwit --help | awk '/^  [a-z]/ { print $1 }'); do\n"
                     "  echo $command\n"
                     "  gridwit $command --help | grep -oP '^  (-\\w, )?\\K--[\\w-]+' | sort\n"
                     "done",
                     NULL);
  GwTestRun offers = gw_test_shell ("for command in $(gridwit __complete '' | cut -f1); do\n"
                                    "  echo $command\n"
                                    "  gridwit __complete $command - | cut -f1 | sort\n"
                                    "done",
                                    NULL);

  gw_assert_contains (help.out, "plan\n--goal\n--help\n--json\n");
  g_assert_cmpstr (offers.out, ==, help.out);
  g_assert_cmpstr (offers.err, ==, "");
}

static void
test_odd_words (void)
{
  GwTestRun run = gw_test_shell ("gridwit __complete nonsense --\n"
                                 "gridwit __complete run --nonsense=\n"
                                 "gridwit __complete run --json=\n"
                                 "gridwit __complete run - -=\n"
                                 "gridwit __complete run \"$(printf -- '--\\377')\"\n"
                                 "gridwit __complete run --help --js",
                                 NULL);

  g_assert_cmpstr (run.out, ==, "--json\tPrint the result as JSON\n");
  g_assert_cmpstr (run.err, ==, "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/completion/bash", "bash", test_shell);
  g_test_add_data_func ("/completion/zsh", "zsh", test_shell);
  g_test_add_data_func ("/completion/fish", "fish", test_shell);
  g_test_add_func ("/completion/same-as-help", test_same_as_help);
  g_test_add_func ("/completion/odd-words", test_odd_words);
  return g_test_run ();
}
