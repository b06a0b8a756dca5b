/* `gridwit path` against the optimal lengths that the Moving AI benchmarks state. */

#include <string.h>

#include "gw-cli-test.h"

#define TOLERANCE 0.01

typedef struct
{
  const char *name;
  guint n_queries;
} Benchmark;

static const Benchmark benchmarks[] = {
  { "16room_000", 1860 }, { "Aftershock", 1810 },  { "Berlin_0_1024", 3850 },
  { "Cauldron", 4000 },   { "arena", 160 },        { "brc202d", 2519 },
  { "den520d", 888 },     { "maze512-8-0", 6090 }, { "random512-10-0", 1670 },
};

/* The length is the last word of each line after the first. This does not use Gridwit's reader. */
static GArray *
read_lengths (const char *path)
{
  g_auto (GStrv) lines = g_strsplit (gw_test_read (path), "\n", 0);
  GArray *lengths = g_array_new (FALSE, FALSE, sizeof (double));

  for (GStrv line = lines + 1; *line != NULL; line++)
    if (strchr (*line, '\t') != NULL)
      {
        double length = g_ascii_strtod (strrchr (*line, '\t') + 1, NULL);

        g_array_append_val (lengths, length);
      }
  return lengths;
}

static void
test_benchmark (gconstpointer data)
{
  const Benchmark *benchmark = data;
  g_autofree char *relative = g_strdup_printf ("movingai/%s.map", benchmark->name);
  const char *map = gw_test_corpus (relative);
  g_autofree char *scenario = g_strconcat (map, ".scen", NULL);
  g_autoptr (GArray) lengths = NULL;
  g_autoptr (JsonNode) result = NULL;
  JsonArray *costs;
  GwTestRun run;

  if (map == NULL)
    return;

  run = gw_test_run ("gridwit", "path", map, "--scen", scenario, "--json", NULL);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);

  result = json_from_string (run.out, NULL);
  costs = json_object_get_array_member (json_node_get_object (result), "costs");
  lengths = read_lengths (scenario);
  g_assert_cmpuint (lengths->len, ==, benchmark->n_queries);
  g_assert_cmpuint (json_array_get_length (costs), ==, benchmark->n_queries);
  for (guint i = 0; i < lengths->len; i++)
    g_assert_cmpfloat_with_epsilon (json_array_get_double_element (costs, i),
                                    g_array_index (lengths, double, i), TOLERANCE);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (benchmarks); i++)
    {
      g_autofree char *path = g_strconcat ("/moving-ai/", benchmarks[i].name, NULL);

      g_test_add_data_func (path, &benchmarks[i], test_benchmark);
    }
  return g_test_run ();
}
