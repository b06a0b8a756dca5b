/* check, convert, render and export */

#include <cairo.h>

#include "gw-cli-test.h"

static void
assert_picture_size (const char *name, int width, int height)
{
  cairo_surface_t *picture = cairo_image_surface_create_from_png (gw_test_path (name));

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, height);
  cairo_surface_destroy (picture);
}

static void
assert_one_error (const char *path, const char *file, int line, const char *cause)
{
  GwTestRun run = gw_shell_expect (1, "gridwit check %s --json", path);
  g_autofree char *place = g_strdup_printf ("%s:%d: ", file, line);

  gw_assert_contains (gw_query (run, "$.problems[*].file"), file);
  g_assert_cmpfloat (gw_query_number (run, "$.problems[*].line"), ==, line);
  g_assert_cmpstr (gw_query (run, "$.problems[*].severity"), ==, "\"error\"");
  gw_assert_contains (gw_query (run, "$.problems[*].message"), cause);
  g_assert_true (g_str_has_prefix (run.err, place));
}

static void
test_check_examples (void)
{
  GwTestRun run;

  gw_test_copy (gw_test_source ("data/examples"), "examples");
  run = gw_shell_expect (0, "gridwit check --json examples/guard examples/first-path/gridwit.xml");
  g_assert_cmpstr (gw_query (run, "$.problems"), ==, "[]");
  g_assert_cmpfloat (gw_query_number (run, "$.files"), >=, 10);
  gw_assert_unusable ("gridwit check examples/guard absent", "absent: ");
  gw_assert_unusable ("mkdir empty && gridwit check empty", "holds no levels");
}

static void
test_present_folder (void)
{
  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  gw_test_write ("guard/rooms/cut.scxml", "<scxml>");
  gw_test_write ("loose/cut.tmx", "<map>");

  gw_assert_contains (gw_shell_expect (1, "cd guard/rooms && gridwit check").err, "cut.scxml:1: ");
  gw_assert_contains (gw_shell_expect (1, "cd loose && gridwit check").err, "cut.tmx:1: ");
  gw_assert_contains (
      gw_shell_expect (0, "rm -r guard/rooms && cd guard && gridwit test --seeds 1").out,
      "\nok 1 ");
  gw_assert_unusable ("gridwit check", "this folder is in no project");
  gw_assert_unusable ("gridwit test", "this folder is in no project");
}

static void
test_check_missing_files (void)
{
  gw_write_level ("level.tmx", "");
  gw_test_write ("tiles.png", "no picture");
  assert_one_error ("level.tmx", "tiles.tsx", 3, "tiles.png");
  gw_shell_expect (0, "rm tiles.png");
  assert_one_error ("level.tmx . tiles.tsx", "tiles.tsx", 3, "tiles.png");
  gw_shell_expect (0, "rm tiles.tsx");
  assert_one_error ("level.tmx", "level.tmx", 3, "tiles.tsx");
}

static void
test_check_misspelt_variable (void)
{
  gw_test_write ("mind.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'>\n"
                               " <datamodel><data id='health' expr='100'/></datamodel>\n"
                               " <state id='Fight'>\n"
                               "  <transition cond='helth &lt; 30' target='Flee'/>\n"
                               " </state>\n"
                               " <state id='Flee'/>\n"
                               "</scxml>\n");
  assert_one_error ("mind.scxml", "mind.scxml", 4, "did you mean “health”?");
  gw_assert_unusable ("gridwit trace mind.scxml", "mind.scxml:4: ");
}

static void
test_check_five_kinds (void)
{
  GwTestRun run;

  gw_test_copy (gw_test_source ("tests/support/faulty"), "game");
  run = gw_shell_expect (1, "cd game && gridwit check . --json");
  g_assert_cmpstr (
      run.err, ==,
      "guard.scxml:11: nothing here is named “Rset”; did you mean “Rest”?\n"
      "guard.scxml:8: there is no variable “helth”; did you mean “health”?\n"
      "guard.scxml:13: warning: “Dance” can never be reached\n"
      "guard.scxml:5: warning: this transition is never taken: an earlier one from “Rest”, on line "
      "4, always comes first\n"
      "tactics.tree.xml:4: warning: there is no branch for: yes, no\n");
  g_assert_cmpstr (gw_query (run, "$.problems[*].line"), ==, "11,8,13,5,4");
}

static void
test_truncated_file (void)
{
  gw_write_level ("level.tmx", "");
  gw_shell_expect (0, "head -n 5 level.tmx | head -c -20 >cut.tmx");

  assert_one_error ("cut.tmx", "cut.tmx", 5, "");
  gw_assert_unusable ("gridwit convert cut.tmx out.tmx", "cut.tmx:5: ");
  gw_assert_unusable ("gridwit render cut.tmx -o out.png", "cut.tmx:5: ");
  gw_assert_unusable ("gridwit run cut.tmx --ticks 1", "cut.tmx:5: ");
  gw_assert_unusable ("gridwit path cut.tmx --from 0,0 --to 0,0", "cut.tmx:5: ");
  gw_shell_expect (0, "test ! -e out.tmx && test ! -e out.png");
}

static void
test_broken_project_file (void)
{
  gw_write_level ("level.tmx", "");
  gw_test_write ("gridwit.xml", "<project version='99'/>");
  assert_one_error ("level.tmx", "gridwit.xml", 1, "99");
  gw_assert_unusable ("gridwit run level.tmx --ticks 1", "gridwit.xml:1: ");
}

static void
test_convert_encodings (void)
{
  static const char *const encodings[] = { "zlib", "gzip", "zstd", "base64" };

  gw_write_level ("level.tmx", "");
  gw_shell_expect (0, "gridwit convert level.tmx same.tmx && cmp level.tmx same.tmx");
  gw_shell_expect (0, "gridwit render level.tmx -o level.png");
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gw_shell_expect (0, "gridwit convert level.tmx out.tmx --tile-encoding %s", encodings[i]);
      gw_assert_contains (gw_test_read (gw_test_path ("out.tmx")), encodings[i]);
      gw_shell_expect (0, "gridwit render out.tmx -o out.png && cmp level.png out.png");
    }

  gw_shell_expect (0, "gridwit convert out.tmx out.tmx --tile-encoding CSV");
  gw_assert_contains (gw_test_read (gw_test_path ("out.tmx")), "1,1,2,1,1,\n1,1,2,1,1,\n1,1,1,1,1");
}

static void
test_convert_keeps_references (void)
{
  GwTestRun run;

  gw_write_level ("level.tmx", "");
  run = gw_shell_expect (0,
                         "rm tiles.tsx && mkdir out && gridwit convert level.tmx out/a.tmx --json");
  gw_assert_contains (run.err, "level.tmx:3: warning: ");
  g_assert_cmpstr (gw_query (run, "$.output"), ==, "\"out/a.tmx\"");
  gw_shell_expect (0, "cmp level.tmx out/a.tmx");
}

static void
test_convert_imports_and_refuses (void)
{
  gw_test_write ("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  gw_shell_expect (0, "gridwit convert a.map a.tmx");
  gw_assert_contains (gw_shell_expect (0, "gridwit path a.tmx --from 0,0 --to 2,0").out,
                      "Cost: 4\n");

  gw_assert_unusable ("gridwit convert a.tmx b.json", "does not write");
  gw_assert_unusable ("gridwit convert a.tmx b.tmx --tile-encoding lzma", "“lzma”");
  gw_assert_unusable ("gridwit convert a.tmx a.tmx/b.tmx", "a.tmx/b.tmx");
}

static void
test_render_level (void)
{
  gw_write_level ("level.tmx", "");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit render level.tmx -o whole.png").err, ==, "");
  assert_picture_size ("whole.png", 80, 48);
  gw_shell_expect (0, "gridwit render level.tmx --scale 2.5 --output large.PNG");
  assert_picture_size ("large.PNG", 200, 120);

  gw_assert_contains (
      gw_shell_expect (0, "rm tiles.png && gridwit render level.tmx -o bare.png").err,
      "tiles.tsx:3: warning: ");
  assert_picture_size ("bare.png", 80, 48);
  gw_shell_expect (1, "cmp whole.png bare.png");

  gw_assert_unusable ("gridwit render level.tmx", "-o must name");
  gw_assert_unusable ("gridwit render level.tmx -o a.svg", "only as .png");
  gw_assert_unusable ("gridwit render level.tmx -o a.png --scale 0", "above 0");
  gw_assert_unusable ("gridwit render level.tmx -o a.png --scale 1e9", "level.tmx");
  gw_assert_unusable ("gridwit render tiles.tsx -o a.png", "neither a level nor a behaviour");
  gw_assert_unusable ("gridwit render level.tmx -o absent/a.png", "absent/a.png: ");
}

static void
test_render_world_and_diagram (void)
{
  gw_test_copy (gw_test_source ("tests/data/guard"), ".");
  gw_shell_expect (0, "gridwit render courtyard.tmx -o start.png");
  gw_shell_expect (0, "gridwit render courtyard.tmx --ticks 90 --seed 3 -o a.png");
  gw_shell_expect (0, "gridwit render courtyard.tmx --ticks 90 --seed 3 -o b.png");
  gw_shell_expect (0, "cmp a.png b.png && ! cmp a.png start.png");

  gw_shell_expect (0, "gridwit render guard.scxml -o a.svg && grep -q '<svg' a.svg");
  gw_shell_expect (0, "gridwit render guard.scxml -o c.png && head -c 4 c.png | grep -aq PNG");
  gw_assert_unusable ("gridwit render guard.scxml -o a.png --ticks 1", "for levels");
}

static void
test_export (void)
{
  GwTestRun run;

  gw_test_copy (gw_test_source ("tests/data/guard"), "guard");
  run = gw_shell_expect (0, "gridwit export guard -o game --json");
  g_assert_cmpstr (run.out, ==, "{\"output\":\"game\",\"problems\":[]}\n");
  run = gw_shell_expect (0, "gridwit run guard/courtyard.tmx --ticks 300 --json");

  gw_shell_expect (0, "rm guard/terrain.png");
  gw_assert_contains (gw_shell_expect (1, "gridwit export guard -o game").err, "terrain.png");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit run game/courtyard.tmx --ticks 300 --json").out, ==,
                   run.out);

  gw_test_write ("papers/mine.txt", "keep me");
  gw_test_copy (gw_test_source ("tests/data/guard"), "guard");
  gw_assert_unusable ("gridwit export guard -o papers", "papers");
  g_assert_cmpstr (gw_test_read (gw_test_path ("papers/mine.txt")), ==, "keep me");
  gw_assert_unusable ("gridwit export absent -o game", "absent: ");
  gw_assert_unusable ("gridwit export guard", "-o must name");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/check/examples", test_check_examples);
  g_test_add_func ("/cli/check/present-folder", test_present_folder);
  g_test_add_func ("/cli/check/missing-files", test_check_missing_files);
  g_test_add_func ("/cli/check/misspelt-variable", test_check_misspelt_variable);
  g_test_add_func ("/cli/check/five-kinds", test_check_five_kinds);
  g_test_add_func ("/cli/check/truncated-file", test_truncated_file);
  g_test_add_func ("/cli/check/broken-project-file", test_broken_project_file);
  g_test_add_func ("/cli/convert/encodings", test_convert_encodings);
  g_test_add_func ("/cli/convert/keeps-references", test_convert_keeps_references);
  g_test_add_func ("/cli/convert/imports-and-refuses", test_convert_imports_and_refuses);
  g_test_add_func ("/cli/render/level", test_render_level);
  g_test_add_func ("/cli/render/world-and-diagram", test_render_world_and_diagram);
  g_test_add_func ("/cli/export", test_export);
  return g_test_run ();
}
