/* What people read is in Chinese, and what programs read is the same as in English. */

#include "gw-cli-test.h"

#define CHINESE "export LANGUAGE=zh_CN; "
#define HAN "\\p{Han}"

static char *
replace (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  char *result = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  g_test_queue_free (result);
  return result;
}

static void
copy_example (const char *name)
{
  g_autofree char *example = g_build_filename ("data", "examples", name, NULL);

  gw_shell_expect (0, "mkdir -p en zh && cp -R '%s' en && cp -R '%s' zh", gw_test_source (example),
                   gw_test_source (example));
}

/* Runs a line in each language's folder. Their outputs may differ only where `prose` matches, and
 * must differ there; with NULL they may not differ. */
static void
compare (int status, const char *line, const char *prose)
{
  const char *english = gw_shell_expect (status, "cd en && %s", line).out;
  const char *chinese = gw_shell_expect (status, CHINESE "cd zh && %s", line).out;

  g_assert_cmpstr (english, !=, "");
  if (prose != NULL)
    {
      g_assert_true (g_regex_match_simple (HAN, chinese, 0, 0));
      english = replace (prose, english, "");
      chinese = replace (prose, chinese, "");
    }
  g_assert_cmpstr (chinese, ==, english);
}

static void
test_every_command_helps_in_chinese (void)
{
  g_auto (GStrv) lines = g_strsplit (gw_shell_expect (0, CHINESE "gridwit --help").out, "\n", -1);
  guint n_commands = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    if (g_str_has_prefix (lines[i], "  "))
      {
        const char *name = replace ("^  (\\S+).*", lines[i], "\\1");
        const char *help = gw_shell_expect (0, CHINESE "gridwit %s --help", name).out;

        /* The line of --help is GLib's, whose translations may not be installed. */
        g_assert_cmpstr (replace ("^(?!  -)(.*)\n|^.*(" HAN "|--help).*\n", help, ""), ==, "");
        g_assert_true (g_regex_match_simple (HAN, lines[i], 0, 0));
        n_commands++;
      }
  g_assert_cmpuint (n_commands, >=, 14);
}

static void
test_library_and_plugins_speak_it (void)
{
  gw_test_write ("a.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'>\n"
                            "<state id='甲'/>\n<state id='乙'/></scxml>");
  gw_test_write ("a.tmx", "");

  gw_assert_contains (gw_shell (CHINESE "gridwit check a.scxml 2>&1").out,
                      "a.scxml:3: 警告：“乙”永远无法到达");
  gw_assert_contains (gw_shell (CHINESE "gridwit check a.tmx 2>&1").out, "文件是空的");
}

static void
test_plugins_have_the_usual_names (void)
{
  static const char *const terms[] = {
    "有限状态机", "决策树", "模糊逻辑", "神经网络", "遗传算法", "状态空间", "寻径",
  };
  const char *plugins = gw_shell_expect (0, CHINESE "gridwit plugins --json").out;

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    gw_assert_contains (plugins, terms[i]);
}

static void
test_moved_prefix (void)
{
  const char *line = CHINESE "LD_LIBRARY_PATH=$(dirname '" GW_LIBRARY "') 别处/bin/gridwit help";

  gw_shell_expect (0, "mkdir -p 别处/bin && cp \"$(command -v gridwit)\" 别处/bin");
  gw_assert_contains (gw_shell_expect (0, "%s", line).out, "Usage: gridwit");

  gw_shell_expect (0, "install -D '%s' '别处/%s/zh_CN/LC_MESSAGES/gridwit.mo'", GW_CATALOGUE,
                   GW_LOCALE_DIR);
  gw_assert_contains (gw_shell_expect (0, "%s", line).out, "用法：gridwit");
}

static void
test_results_and_files_are_the_same (void)
{
  copy_example ("guard");
  copy_example ("monkey");
  copy_example ("tag");
  gw_test_write ("days.csv", "sky,play\nsun,yes\nrain,no\nsun,yes\nrain,no\n");

  compare (0, "gridwit run guard/courtyard.tmx --ticks 60 --save guard.save --json", NULL);
  compare (0, "gridwit run monkey/room.tmx --ticks 60 --save monkey.save --json", NULL);
  compare (0, "gridwit run tag/meadow.tmx --ticks 60 --save tag.save --json", NULL);
  compare (0, "gridwit trace guard/door.scxml --event interact --json", NULL);
  compare (0, "gridwit plan monkey/monkey.plan.xml --json", NULL);
  compare (0, "gridwit learn ../days.csv --target play --folds 2 -o a.tree.xml --json", NULL);
  compare (0, "gridwit train ../days.csv --target play --epochs 3 -o a.net.xml --json", NULL);
  compare (0, "gridwit convert guard/courtyard.tmx guard/copy.tmx --json", NULL);
  compare (0, "gridwit export monkey -o exported --grids --header --json", NULL);
  gw_shell_expect (0, "diff -r en zh");
}

static void
test_reports_keep_their_structure (void)
{
  copy_example ("first-path");
  gw_shell_expect (0, "sed -i s/Arrived/Stuck/ */first-path/arrives.scenario.xml");

  compare (0, "gridwit plugins --json", "\"(label|summary)\": ?\"[^\"]*\"");
  compare (1, "gridwit test first-path --json", "\"(text|message)\": ?\"[^\"]*\"");
  compare (1, "gridwit test first-path", "(?<=ok \\d - |message: |^# ).*");
  compare (1, "gridwit test first-path --format junit",
           " (name|message|time)=\"[^\"]*\"|(?<=>)[^<]+");
}

/* A Lua chart keeps its latest event, and with that the cause of an error. */
static void
test_caught_errors_are_the_same (void)
{
  static const char *const mistakes[] = {
    "<onentry><send event='e' target='#_nobody'/></onentry>",
    "<onentry><send event='e' target='#_nobody' delay='10ms'/></onentry>",
    "<onentry><send eventexpr='1'/></onentry>",
    "<onentry><send eventexpr='\"a b\"'/></onentry>",
    "<onentry><send event='e' delayexpr='\"soon\"'/></onentry>",
    "<onentry><script>x = （1）</script></onentry>",
    "<onentry><assign location='1' expr='1'/></onentry>",
    "<onentry><foreach array='{1}' item='end'/></onentry>",
    "<invoke srcexpr='\"../outside.scxml\"'/>",
    "<invoke typeexpr='\"other\"' src='inner.scxml'/>",
  };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *chart = g_strdup_printf (
          "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='lua'>"
          "<state id='a'>%s<transition event='error' target='caught'/></state>"
          "<state id='caught'/></scxml>",
          mistakes[i]);
      const char *line = "gridwit run a.tmx --ticks 5 --json";
      GwTestRun english;

      gw_test_write ("chart.scxml", chart);
      gw_test_write ("inner.scxml", "<scxml version='1.0'><state id='b'/></scxml>");
      gw_write_level ("a.tmx", "<object id='1' x='8' y='8'><properties><property name='behaviour' "
                               "type='file' value='chart.scxml'/></properties></object>");
      english = gw_shell_expect (0, "%s", line);
      gw_assert_contains (english.out, "caught");
      g_assert_cmpstr (gw_shell_expect (0, CHINESE "%s", line).out, ==, english.out);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/chinese/every-command-helps", test_every_command_helps_in_chinese);
  g_test_add_func ("/chinese/library-and-plugins", test_library_and_plugins_speak_it);
  g_test_add_func ("/chinese/usual-names", test_plugins_have_the_usual_names);
  g_test_add_func ("/chinese/moved-prefix", test_moved_prefix);
  g_test_add_func ("/chinese/same-results-and-files", test_results_and_files_are_the_same);
  g_test_add_func ("/chinese/same-reports", test_reports_keep_their_structure);
  g_test_add_func ("/chinese/same-caught-errors", test_caught_errors_are_the_same);
  return g_test_run ();
}
