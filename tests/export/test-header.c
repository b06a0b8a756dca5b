/* The header of names, as a compiler reads it. */

#include "gw-export-test.h"

/* Compiles and runs a program that prints the macros, a line each. */
static const char *
print_macros (const char *compiler, const char *macros)
{
  g_autofree char *source = g_strdup_printf (
      "#include <stdio.h>\n#include \"out/gridwit-names.h\"\n#include \"out/gridwit-names.h\"\n"
      "int main (void) {\n  const char *names[] = { %s };\n"
      "  for (size_t i = 0; i < sizeof names / sizeof *names; i++) puts (names[i]);\n}\n",
      macros);
  g_autofree char *line = g_strdup_printf (
      "cd \"$0\" && %s -Wall -Wextra -pedantic -Werror main.c -o main && ./main", compiler);
  GwTestRun run;

  gw_test_write ("main.c", source);
  run = gw_test_run ("sh", "-c", line, gw_test_path ("."), NULL);
  g_assert_cmpstr (run.err, ==, "");
  return run.out;
}

/* A level with an object for each name. */
static void
export_objects (const char *const *names)
{
  g_autoptr (GString) map = g_string_new (
      "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
      "<objectgroup>");

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *escaped = g_markup_escape_text (names[i], -1);
      g_autoptr (GString) name = g_string_new (escaped);

      g_string_replace (name, "\n", "&#10;", 0);
      g_string_append_printf (map, "<object id='%u' name='%s'/>", i + 1, name->str);
    }
  gw_test_write ("game/a.tmx", g_string_append (map, "</objectgroup></map>")->str);
  gw_expect_export ("game", "out", &(GwExportOptions){ .header = TRUE });
}

static void
test_names_of_an_example (void)
{
  g_assert_cmpint (gw_test_run ("gridwit", "export", gw_test_source ("data/examples/guard"), "-o",
                                gw_test_path ("out"), "--prefix", "Keep", "--grids", NULL)
                       .status,
                   ==, 0);
  g_assert_cmpstr (
      print_macros (
          "cc -std=c11",
          "Keep_LEVEL_COURTYARD_TMX, Keep_GRID_COURTYARD_GRID_XML, "
          "Keep_BEHAVIOUR_REACT_TREE_XML, Keep_TYPE_GUARD_TX, Keep_SENSE_IS_FOGGY, "
          "Keep_EFFECT_PLAY_SOUND, Keep_ACTION_CHASE, Keep_VARIABLE_HAS_KEY, "
          "Keep_VARIABLE_LEAD, Keep_EVENT_TOUCH_KEY, Keep_STATE_PATROL, Keep_KEY_WHISTLE, "
          "Keep_OBJECT_CAPTAIN, Keep_CLASS_GUARD"),
      ==,
      "courtyard.tmx\ncourtyard.grid.xml\nreact.tree.xml\nguard.tx\nis_foggy\nplay_sound\nchase\n"
      "has_key\nlead\ntouch.key\nPatrol\nwhistle\ncaptain\nguard\n");
}

static void
test_any_script (void)
{
  export_objects (
      (const char *[]){ "生命值", "дверь", "cafe\u0301", "दरवाज़ा", "2nd  floor!", NULL });
  g_assert_cmpstr (print_macros ("cc -std=c11", "GAME_OBJECT_生命值, GAME_OBJECT_ДВЕРЬ, "
                                                "GAME_OBJECT_CAFÉ, GAME_OBJECT_2ND_FLOOR"),
                   ==, "生命值\nдверь\ncafe\u0301\n2nd  floor!\n");
}

/* The marks are the first digits that sha256sum gives for the names. */
static void
test_collisions (void)
{
  export_objects ((const char *[]){ "a-b", "a_b", "A B", "?", "door", NULL });
  g_assert_cmpstr (print_macros ("cc -std=c11",
                                 "GAME_OBJECT_A_B_xd44362d6, GAME_OBJECT_A_B_x648fa9b3, "
                                 "GAME_OBJECT_x8a8de823, GAME_OBJECT_DOOR"),
                   ==, "a-b\na_b\n?\ndoor\n");
  g_assert_null (g_strrstr (gw_read_own ("out/gridwit-names.h"), "GAME_OBJECT_A_B "));
}

static void
test_text_stays_text (void)
{
  static const char *const names[] = {
    "a\"\n#error x", "b\\", "c?\?/", "d */ /*", "e\342\200\2131", "f😀7", NULL,
  };
  g_autofree char *lines = g_strjoinv ("\n", (GStrv) names);
  g_autofree char *expected = g_strconcat (lines, "\n", NULL);
  const char *macros = "GAME_OBJECT_A_ERROR_X, GAME_OBJECT_B, GAME_OBJECT_C, GAME_OBJECT_D, "
                       "GAME_OBJECT_E_1, GAME_OBJECT_F_7";

  export_objects (names);
  g_assert_cmpstr (print_macros ("cc -std=c11", macros), ==, expected);
  g_assert_cmpstr (print_macros ("c++ -x c++ -std=c++11", macros), ==, expected);
}

static void
test_bad_prefixes (void)
{
  static const char *const prefixes[] = { "", "1A", "A B", "A\n", "_A", "A__B", "A_", "GW", "É" };

  gw_test_write ("game/a.scxml", "<scxml><state id='A'/></scxml>");
  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++)
    g_assert_cmpint (gw_test_run ("gridwit", "export", gw_test_path ("game"), "-o",
                                  gw_test_path ("out"), "--prefix", prefixes[i], NULL)
                         .status,
                     ==, 2);
  g_assert_false (gw_own_exists ("out"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/export/names-of-an-example", test_names_of_an_example);
  g_test_add_func ("/export/any-script", test_any_script);
  g_test_add_func ("/export/collisions", test_collisions);
  g_test_add_func ("/export/text-stays-text", test_text_stays_text);
  g_test_add_func ("/export/bad-prefixes", test_bad_prefixes);
  return g_test_run ();
}
