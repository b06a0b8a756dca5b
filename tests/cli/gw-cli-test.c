#include "gw-cli-test.h"

#include <string.h>

static char *
until_the_end (char *text)
{
  g_test_queue_free (text);
  return text;
}

G_GNUC_PRINTF (1, 0)
static GwTestRun
run_line (const char *format, va_list list)
{
  g_autofree char *line = g_strdup_vprintf (format, list);
  g_autofree char *folder = g_path_get_dirname (gw_test_path ("file"));
  g_autofree char *programs = g_path_get_dirname (GW_CLI);

  g_test_message ("$ %s", line);
  return gw_test_run ("sh", "-c", "cd \"$1\" && PATH=$2:$PATH && eval \"$3\"", "sh", folder,
                      programs, line, NULL);
}

GwTestRun
gw_shell (const char *format, ...)
{
  GwTestRun run;
  va_list list;

  va_start (list, format);
  run = run_line (format, list);
  va_end (list);
  return run;
}

GwTestRun
gw_shell_expect (int status, const char *format, ...)
{
  GwTestRun run;
  va_list list;

  va_start (list, format);
  run = run_line (format, list);
  va_end (list);
  if (run.status != status)
    g_error ("“%s” exited with %d, not %d:\n%s%s", format, run.status, status, run.out, run.err);
  return run;
}

void
gw_assert_unusable (const char *line, const char *message)
{
  GwTestRun run = gw_shell_expect (2, "%s", line);

  g_assert_cmpstr (run.out, ==, "");
  gw_assert_contains (run.err, message);
}

const char *
gw_query (GwTestRun run, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (run.out, &error);
  g_autoptr (JsonNode) matches = NULL;
  char *text;

  g_assert_no_error (error);
  matches = json_path_query (path, root, &error);
  g_assert_no_error (error);

  text = until_the_end (json_to_string (matches, FALSE));
  text[strlen (text) - 1] = '\0';
  return text + 1;
}

double
gw_query_number (GwTestRun run, const char *path)
{
  double number = 0;

  g_assert_true (gw_parse_number (gw_query (run, path), &number));
  return number;
}

void
gw_write_level (const char *name, const char *objects)
{
  g_autofree char *map = g_strconcat (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<map version=\"1.10\" orientation=\"orthogonal\" width=\"5\" height=\"3\" tilewidth=\"16\" "
      "tileheight=\"16\">\n"
      " <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n"
      " <layer id=\"1\" name=\"Ground\" width=\"5\" height=\"3\">\n"
      "  <data encoding=\"csv\">1,1,2,1,1,1,1,2,1,1,1,1,1,1,1</data>\n"
      " </layer>\n"
      " <objectgroup id=\"2\" name=\"Things\">\n",
      objects,
      " </objectgroup>\n"
      "</map>\n",
      NULL);

  gw_test_write (name, map);
  gw_test_write ("tiles.tsx",
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<tileset name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"2\" "
                 "columns=\"2\">\n"
                 " <image source=\"tiles.png\" width=\"32\" height=\"16\"/>\n"
                 " <tile id=\"1\"><properties><property name=\"solid\" type=\"bool\" "
                 "value=\"true\"/></properties></tile>\n"
                 "</tileset>\n");
  gw_test_copy (gw_test_source ("tests/data/guard/terrain.png"), "tiles.png");
}
