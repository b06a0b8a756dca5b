/* Importers and exporters, from the command line. */

#include "gw-cli-test.h"

#define ROSTER "Sleep: false\nWatch: true\n"

static const char *
read_file (const char *name)
{
  return gw_test_read (gw_test_path (name));
}

static void
test_both_ways (void)
{
  static const char *const forms[] = {
    ROSTER,
    "\xef\xbb\xbfSleep: false\r\n\r\nWatch: true",
    "Sleep: false\rWatch: true\r",
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      gw_test_write ("A.ROSTER", forms[i]);
      gw_shell_expect (
          0, "gridwit convert A.ROSTER a.rota.xml && gridwit convert a.rota.xml b.roster");
      gw_assert_contains (read_file ("a.rota.xml"), "<duty name=\"Sleep\" when=\"false\"/>");
      g_assert_cmpstr (read_file ("b.roster"), ==, ROSTER);
    }
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "gridwit trace b.roster --json"), "$.status"), ==,
                   "\"running\"");
}

static void
test_source_lines (void)
{
  gw_test_write ("a.roster", "\r\n\r\nSleep: false\r\n\r\n\r\nWatch: awake\r\n");
  g_assert_cmpstr (
      gw_query (gw_shell_expect (1, "gridwit check a.roster --json"), "$.problems[*].line"), ==,
      "6");

  gw_test_write ("a.roster", "Sleep: false\rWatch\r");
  gw_assert_unusable ("gridwit convert a.roster a.rota.xml", "a.roster:2: the colon is missing");
  gw_test_write ("a.roster", "Sleep: false\r\nCaf\xe9: true\r\n");
  gw_assert_unusable ("gridwit convert a.roster a.rota.xml", "a.roster:2: this is not UTF-8");
}

static void
test_refusals (void)
{
  gw_test_write ("a.roster", "\n" ROSTER);
  gw_assert_unusable ("gridwit convert a.roster ./a.roster", "this is the file that was read");
  gw_write_level ("a.tmx", "");
  gw_assert_unusable ("gridwit convert a.tmx a.roster", "“a.tmx” cannot be written in this format");
  gw_assert_unusable ("gridwit convert a.roster a.csv", "cannot be written in this format");
  g_assert_cmpstr (read_file ("a.roster"), ==, "\n" ROSTER);
}

static void
test_losses (void)
{
  gw_test_write ("a.rota.xml",
                 "<rota>\n<duty when='false'/><duty name='Watch' when='true'/></rota>");
  gw_assert_contains (gw_shell_expect (0, "gridwit convert a.rota.xml a.roster").err,
                      "a.rota.xml:2: warning: a duty with no name is left out");
  g_assert_cmpstr (read_file ("a.roster"), ==, "Watch: true\n");
}

static void
write_level (void)
{
  gw_test_write ("a.roster", ROSTER);
  gw_write_level ("a.tmx", "<object id='1' name='guard' x='8' y='8'><properties>"
                           "<property name='behaviour' type='file' value='a.roster'/>"
                           "</properties></object>");
}

static void
test_on_an_agent (void)
{
  write_level ();
  gw_shell_expect (0, "gridwit export . -o out");
  g_assert_cmpstr (read_file ("out/a.roster"), ==, ROSTER);
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "gridwit run out/a.tmx --ticks 2 --json"),
                             "$.agents[0].active[*]"),
                   ==, "\"Watch\"");
}

static void
test_missing_plugin (void)
{
  write_level ();
  gw_test_write ("plugins/roster.plugin", "[Plugin]\nSuffix=.rota.xml\nImports=.other;.roster\n");
  gw_assert_unusable ("export GRIDWIT_PLUGIN_PATH=plugins; gridwit trace a.roster",
                      "a.roster: this file needs the plugin “roster”");
}

int
main (int argc, char **argv)
{
  g_setenv ("GRIDWIT_PLUGIN_PATH", GW_ROSTER_FOLDER, TRUE);
  gw_test_init (&argc, &argv);
  g_test_add_func ("/conversions/both-ways", test_both_ways);
  g_test_add_func ("/conversions/source-lines", test_source_lines);
  g_test_add_func ("/conversions/refusals", test_refusals);
  g_test_add_func ("/conversions/losses", test_losses);
  g_test_add_func ("/conversions/on-an-agent", test_on_an_agent);
  g_test_add_func ("/conversions/missing-plugin", test_missing_plugin);
  return g_test_run ();
}
