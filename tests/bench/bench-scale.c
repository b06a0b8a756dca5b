/* The command line's time and memory at a usual size of file, and at ten times that. */

#include <math.h>
#include <string.h>

#include "gw-bench.h"
#include "gw-cli-test.h"

typedef struct
{
  const char *name;
  guint usual;
  const char *unit;
  void (*write) (guint size);
  const char *commands[5];
} Subject;

static void
write_map (guint n_cells)
{
  guint side = (guint) round (sqrt (n_cells));
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  gw_test_copy (gw_test_source ("data/examples/first-path"), "in");
  gw_shell_expect (0, "rm in/*.scenario.xml in/*.tmx");
  g_string_printf (text,
                   "<map orientation='orthogonal' width='%u' height='%u' tilewidth='16' "
                   "tileheight='16'><tileset firstgid='1' source='terrain.tsx'/>",
                   side, side);
  for (guint layer = 1; layer <= 3; layer++)
    {
      g_string_append_printf (text, "<layer id='%u' width='%u' height='%u'><data encoding='csv'>",
                              layer, side, side);
      for (guint i = 0; i < side * side; i++)
        g_string_append_c (g_string_append_c (text, '1' + g_rand_int (chance) % 3), ',');
      g_string_append (g_string_truncate (text, text->len - 1), "</data></layer>\n");
    }
  g_string_append_printf (text,
                          "<objectgroup id='4'><object id='1' name='hero' x='8' y='8'><properties>"
                          "<property name='behaviour' type='file' value='hero.scxml'/></properties>"
                          "</object><object id='2' name='goal' x='%u' y='%u'/></objectgroup></map>",
                          side * 16 - 8, side * 16 - 8);
  gw_test_write ("in/a.tmx", text->str);
}

static void
write_ring (const char *name, guint n_states)
{
  g_autoptr (GString) text =
      g_string_new ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' "
                    "version='1.0' datamodel='gridwit'>\n");

  for (guint i = 0; i < n_states; i++)
    g_string_append_printf (text,
                            "<state id='s%u' gw:x='%u' gw:y='%u'>"
                            "<transition cond='time() > %u' target='s%u'/></state>\n",
                            i, i % 50 * 220, i / 50 * 120, i + 1, (i + 1) % n_states);
  gw_test_write (name, g_string_append (text, "</scxml>\n")->str);
}

static void
write_diagram (guint n_states)
{
  write_ring ("in/a.scxml", n_states);
}

static void
write_table (guint n_rows)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new ("a,b,c,d,e,f,g,h,i,class\n");

  for (guint row = 0; row < n_rows; row++)
    {
      int sum = 0;

      for (guint column = 0; column < 9; column++)
        {
          int value = g_rand_int_range (chance, 0, 1000);

          sum += column < 2 ? value : 0;
          g_string_append_printf (text, "%d,", value);
        }
      g_string_append (text, sum > 1000 ? "fight\n" : "flee\n");
    }
  gw_test_write ("in/a.csv", text->str);
}

/* Half are levels, each with a chart of its own. */
static void
write_project (guint n_files)
{
  const char *level = gw_test_read (gw_test_source ("data/examples/first-path/first-path.tmx"));

  gw_test_copy (gw_test_source ("data/examples/first-path"), "in");
  for (guint i = 0; i < n_files / 2; i++)
    {
      g_autofree char *chart = g_strdup_printf ("in/%u.scxml", i);
      g_autofree char *name = g_strdup_printf ("in/%u.tmx", i);
      g_autoptr (GString) text = g_string_new (level);

      write_ring (chart, 10);
      g_string_replace (text, "hero.scxml", chart + strlen ("in/"), 1);
      gw_test_write (name, text->str);
    }
}

static const Subject subjects[] = {
  { "map",
    1024 * 1024,
    "cells",
    write_map,
    { "check in", "run in/a.tmx --ticks 100", "convert in/a.tmx out.tmx", "export in -o out" } },
  { "diagram",
    500,
    "states",
    write_diagram,
    { "check in/a.scxml", "convert in/a.scxml out.scxml", "render in/a.scxml -o out.svg" } },
  { "table",
    10000,
    "rows",
    write_table,
    { "learn in/a.csv --target class -o out.tree.xml", "eval out.tree.xml --table in/a.csv" } },
  { "project", 200, "files", write_project, { "check in", "export in -o out" } },
};

static void
measure (const Subject *subject, guint size, const char *command)
{
  g_autofree char *what = g_strdup_printf ("%s of %u %s: %.*s", subject->name, size, subject->unit,
                                           (int) strcspn (command, " "), command);
  GwTestRun run = gw_shell_expect (
      0, "env time -o spent -f '%%U %%S %%M' gridwit %s >log && cat spent", command);
  g_auto (GStrv) figures = g_strsplit (run.out, " ", 3);

  gw_bench_report (what, g_ascii_strtod (figures[0], NULL) + g_ascii_strtod (figures[1], NULL),
                   "s");
  gw_bench_report (what, g_ascii_strtod (figures[2], NULL) / 1024, "MiB");
}

static void
bench_subject (gconstpointer data)
{
  const Subject *subject = data;

  for (guint size = subject->usual; size <= 10 * subject->usual; size *= 10)
    {
      gw_shell_expect (0, "rm -rf in out*");
      subject->write (size);
      for (const char *const *command = subject->commands; *command != NULL; command++)
        measure (subject, size, *command);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *path = g_strconcat ("/scale/", subjects[i].name, NULL);

      g_test_add_data_func (path, &subjects[i], bench_subject);
    }
  return g_test_run ();
}
