/* The manual's guard, in a game that is one corridor. */

#include "gw-test-install.h"

#include <string.h>

static const char engine[] =
    "#include <math.h>\n"
    "#include <stdint.h>\n"
    "#define PLAYER 1\n"
    "static double xs[] = { 0, 20, 0 };\n"
    "static double x_of (uint64_t id) { return xs[id]; }\n"
    "static double y_of (uint64_t id) { return 0; }\n"
    "static int sees (uint64_t id, double x, double y) { return fabs (xs[id] - x) < 5; }\n"
    "static int walk (uint64_t id, double x, double y, double seconds)\n"
    "{ xs[id] += fmax (-seconds, fmin (seconds, x - xs[id])); return xs[id] == x; }\n";

static const char game[] = "#include \"guard.c\"\n"
                           "#include <stdio.h>\n"
                           "int main (void) {\n"
                           "  GwContext *context = gw_context_new ();\n"
                           "  GwError *error = NULL;\n"
                           "  gw_context_load_plugins (context);\n"
                           "  GwAgent *guard = new_guard (context, 2, &error);\n"
                           "  if (guard == NULL) return puts (gw_error_get_message (error)), 1;\n"
                           "  for (int second = 1; second <= 16; second++) {\n"
                           "    xs[PLAYER] = second > 6 && second <= 9 ? 6.5 : 20;\n"
                           "    for (int i = 0; i < 64; i++) gw_agent_tick (guard, 1.0 / 64);\n"
                           "    printf (\"%.0f \", xs[2]);\n"
                           "  }\n"
                           "  gw_agent_free (guard);\n"
                           "  gw_context_free (context);\n"
                           "}\n";

static char *
cut_block (const char *opening)
{
  const char *section =
      strstr (gw_test_read (gw_test_source ("docs/games/games.md")), "## A guard");
  const char *start = strstr (section, opening) + strlen (opening);

  return g_strndup (start, strstr (start, "```") - start);
}

static void
test_guard (void)
{
  g_autofree char *code = cut_block ("```c\n");
  g_autofree char *behaviour = cut_block ("```xml\n");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (code), "\n", -1);
  GwTestRun run;

  g_assert_cmpuint (g_strv_length (lines), <, 40);
  gw_test_write ("guard.c", code);
  gw_test_write ("guard.scxml", behaviour);
  gw_test_write ("engine.h", engine);
  gw_test_write ("game.c", game);
  run = gw_test_shell ("cc -Wall -Werror game.c $(pkg-config --cflags --libs gridwit) -lm; ./a.out",
                       NULL);
  g_assert_cmpstr (run.err, ==, "");
  /* At a cell a second: out and back, after the player for three seconds, and back to its beat. */
  g_assert_cmpstr (run.out, ==, "1 2 3 4 3 2 3 4 5 4 3 2 1 0 1 2 ");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/games/guard", test_guard);
  return g_test_run ();
}
