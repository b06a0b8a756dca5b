/* Paths on the Moving AI maps, through the public functions, beside other searches.
 * GRIDWIT_BENCH_MAP keeps to one map, and GRIDWIT_BENCH_ALONE leaves the others out. */

#include <malloc.h>
#include <math.h>

#include "gw-bench.h"
#include "gw-path-peers.h"
#include "gw-test.h"
#include "level/gw-moving-ai.h"

#define ROUNDS 3
/* The slow searches get about so many of a map's queries, evenly spread. */
#define SAMPLE 100
#define PATCH 16
#define DAB 5
#define N_DABS 2000
#define MAX_COLUMNS 5

static const char *const maps[] = {
  "den520d",       "brc202d",     "Aftershock", "Cauldron",
  "Berlin_0_1024", "maze512-8-0", "16room_000", "random512-10-0",
};
static const GwGridCell wall = { 0, GW_SIDE_ALL, GW_SIDE_ALL, true };
static const GwGridCell ground = { 1, GW_SIDE_ALL, GW_SIDE_ALL };

typedef struct
{
  const char *file;
  char *scenario;
  GwContext *context;
  GwGrid *grid;
  GwGraph *graph;
  GwPath *path;
  GArray *queries;
  GArray *sample;
  GRand *random;
} Map;

static void
map_clear (Map *map)
{
  g_clear_pointer (&map->path, gw_path_free);
  g_clear_pointer (&map->grid, gw_grid_free);
  g_clear_pointer (&map->context, gw_context_free);
  g_clear_pointer (&map->queries, g_array_unref);
  g_clear_pointer (&map->sample, g_array_unref);
  g_clear_pointer (&map->random, g_rand_free);
  g_free (map->scenario);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Map, map_clear)

static gboolean
map_open (Map *map, const char *name)
{
  const char *only = g_getenv ("GRIDWIT_BENCH_MAP");
  g_autofree char *relative = g_strdup_printf ("movingai/%s.map", name);

  map->file = only == NULL || g_str_equal (only, name) ? gw_test_corpus (relative) : NULL;
  if (map->file == NULL)
    return FALSE;

  map->scenario = g_strconcat (map->file, ".scen", NULL);
  map->context = gw_test_context_new ();
  map->grid = gw_grid_load (map->context, map->file, NULL);
  map->graph = gw_grid_get_graph (map->grid, 8, GW_CORNERS_AVOID, 1);
  map->path = gw_path_new ();
  map->random = g_rand_new_with_seed (1);
  map->queries = gw_moving_ai_read_queries (map->context, map->scenario, NULL);
  map->sample = g_array_new (FALSE, FALSE, sizeof (GwMovingAiQuery));
  for (guint i = map->queries->len / SAMPLE / 2; i < map->queries->len;
       i += map->queries->len / SAMPLE)
    g_array_append_val (map->sample, g_array_index (map->queries, GwMovingAiQuery, i));
  return TRUE;
}

static gboolean
wants_peers (void)
{
  return g_getenv ("GRIDWIT_BENCH_ALONE") == NULL;
}

static GwCell
pick_cell (const Map *map)
{
  int x = g_rand_int_range (map->random, 0, gw_grid_get_width (map->grid));

  return (GwCell){ x, g_rand_int_range (map->random, 0, gw_grid_get_height (map->grid)) };
}

static GwCell
pick_face_of_wall (const Map *map)
{
  GwCell cell;

  do
    cell = pick_cell (map);
  while (gw_grid_is_open (map->grid, cell.x, cell.y) ||
         !gw_grid_is_open (map->grid, cell.x + 1, cell.y));
  return cell;
}

static double
find (const Map *map, const GwMovingAiQuery *query)
{
  size_t n_waypoints;

  gw_path_find (map->path, map->graph, &query->from, &query->to, 1, NULL);
  gw_path_get_waypoints (map->path, &n_waypoints);
  return n_waypoints > 0 ? gw_path_get_cost (map->path) : INFINITY;
}

/* The mean microseconds. Each edit opens a wall, which is the kind that spoils the most tables, and
 * closes it after the query. Both count towards the time, as does any mending of tables. */
static double
time_queries (const Map *map, const GArray *queries, gboolean with_edits)
{
  guint n_asked = ROUNDS * queries->len;
  g_autofree GwCell *holes = g_new (GwCell, n_asked);
  double start;

  for (guint i = 0; i < n_asked; i++)
    holes[i] = pick_face_of_wall (map);
  g_assert_true (gw_graph_prepare (map->graph, NULL));

  start = gw_bench_now_ms ();
  for (guint i = 0; i < n_asked; i++)
    {
      const GwMovingAiQuery *query = &g_array_index (queries, GwMovingAiQuery, i % queries->len);
      double excess;

      if (with_edits)
        gw_grid_set_cell (map->grid, holes[i].x, holes[i].y, &ground);
      excess = find (map, query) - query->length;
      if (with_edits)
        gw_grid_set_cell (map->grid, holes[i].x, holes[i].y, &wall);
      g_assert_true (excess < 0.01 && (with_edits || excess > -0.01));
    }
  return (gw_bench_now_ms () - start) * 1000 / n_asked;
}

/* The first two columns are Gridwit's. */
typedef struct
{
  const char *headings[MAX_COLUMNS];
  double logarithms[MAX_COLUMNS];
  guint n_rows;
} Table;

static void
add_row (Table *table, const char *name, const double *times)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < MAX_COLUMNS && table->headings[i] != NULL; i++)
    {
      table->logarithms[i] += log (times[i]);
      if (!isnan (times[i]))
        g_string_append_printf (line, "  %s %8.1f", table->headings[i], times[i]);
    }
  table->n_rows++;
  g_print ("# %-15s µs:%s\n", name, line->str);
}

static void
report_ratios (const Table *table)
{
  for (int peer = 2; peer < MAX_COLUMNS && table->headings[peer] != NULL; peer++)
    for (int ours = 0; ours < 2; ours++)
      {
        double ratio = exp ((table->logarithms[peer] - table->logarithms[ours]) / table->n_rows);
        g_autofree char *what = g_strdup_printf ("Geometric mean of %s over %s",
                                                 table->headings[peer], table->headings[ours]);

        if (!isnan (ratio))
          gw_bench_report (what, ratio, "times");
      }
}

static void
bench_uniform (void)
{
  Table table = { { "tables ready", "after an edit", "jps2", "textbook", "libtcod" } };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_auto (Map) map = { 0 };
      double times[MAX_COLUMNS] = { NAN, NAN, NAN, NAN, NAN }, costs[2 * SAMPLE];

      if (!map_open (&map, maps[i]))
        continue;
      times[0] = time_queries (&map, map.queries, FALSE);
      times[1] = time_queries (&map, map.queries, TRUE);
      for (int round = 0; round < ROUNDS; round++)
        times[2] = fmin (times[2], gw_time_warthog (map.file, map.scenario));
      if (wants_peers ())
        {
          times[3] = gw_time_textbook (map.grid, map.sample, costs);
          times[4] = gw_time_libtcod (map.grid, map.sample);
        }
      add_row (&table, maps[i], times);
    }
  report_ratios (&table);
}

static void
paint_patches (const Map *map)
{
  for (int top = 0; top < gw_grid_get_height (map->grid); top += PATCH)
    for (int left = 0; left < gw_grid_get_width (map->grid); left += PATCH)
      {
        GwGridCell cell = ground;

        cell.cost = (float) (1 << g_rand_int_range (map->random, 0, 4));
        for (int i = 0; i < PATCH * PATCH; i++)
          if (gw_grid_is_open (map->grid, left + i % PATCH, top + i / PATCH))
            gw_grid_set_cell (map->grid, left + i % PATCH, top + i / PATCH, &cell);
      }
}

static void
bench_patches (void)
{
  Table table = { { "tables ready", "after an edit", "textbook" } };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_auto (Map) map = { 0 };
      double times[MAX_COLUMNS] = { NAN, NAN, NAN }, costs[2 * SAMPLE] = { 0 };

      if (!map_open (&map, maps[i]))
        continue;
      paint_patches (&map);
      if (wants_peers ())
        times[2] = gw_time_textbook (map.grid, map.sample, costs);
      for (guint j = 0; j < map.sample->len; j++)
        {
          GwMovingAiQuery *query = &g_array_index (map.sample, GwMovingAiQuery, j);

          query->length = wants_peers () ? costs[j] : find (&map, query);
        }
      times[0] = time_queries (&map, map.sample, FALSE);
      times[1] = time_queries (&map, map.sample, TRUE);
      add_row (&table, maps[i], times);
    }
  report_ratios (&table);
}

/* Dabs of wall and of ground by turns, each followed by one of the longest tenth of the queries. */
static void
bench_brush (gconstpointer name)
{
  g_auto (Map) map = { 0 };
  double times[N_DABS];

  if (!map_open (&map, name))
    return;

  g_assert_true (gw_graph_prepare (map.graph, NULL));
  for (int i = 0; i < N_DABS; i++)
    {
      GwCell corner = pick_cell (&map);
      guint query = map.queries->len - 1 - i % (map.queries->len / 10);
      double start = gw_bench_now_ms ();

      for (int j = 0; j < DAB * DAB; j++)
        gw_grid_set_cell (map.grid, corner.x + j % DAB, corner.y + j / DAB,
                          i % 2 == 0 ? &wall : &ground);
      find (&map, &g_array_index (map.queries, GwMovingAiQuery, query));
      times[i] = gw_bench_now_ms () - start;
    }
  qsort (times, N_DABS, sizeof *times, gw_bench_compare);
  gw_bench_report ("A dab and a path across the map, median", times[N_DABS / 2], "ms");
  gw_bench_report ("The same, 99th percentile", times[N_DABS * 99 / 100], "ms");
}

static double
count_bytes (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd);
}

static void
bench_tables (gconstpointer name)
{
  for (int has_patches = 0; has_patches < 2; has_patches++)
    {
      g_auto (Map) map = { 0 };
      g_autoptr (GwFlowField) field = gw_flow_field_new (GW_FLOW_TO_SOURCES);
      double bytes, start;

      if (!map_open (&map, name))
        return;
      if (has_patches)
        paint_patches (&map);
      g_print ("# With %s:\n", has_patches ? "patches" : "uniform cost");

      bytes = count_bytes ();
      start = gw_bench_now_ms ();
      g_assert_true (gw_graph_prepare (map.graph, NULL));
      gw_bench_report ("Building every table", gw_bench_now_ms () - start, "ms");
      for (guint i = 0; i < map.sample->len; i++)
        find (&map, &g_array_index (map.sample, GwMovingAiQuery, i));
      gw_bench_report ("Tables and one search's memory",
                       (count_bytes () - bytes) / gw_grid_get_width (map.grid) /
                           gw_grid_get_height (map.grid),
                       "bytes a cell");

      start = gw_bench_now_ms ();
      gw_flow_field_fill (field, map.graph, &g_array_index (map.sample, GwMovingAiQuery, 0).to, 1,
                          NULL);
      gw_bench_report ("A flow field", gw_bench_now_ms () - start, "ms");
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/uniform", bench_uniform);
  g_test_add_func ("/bench/patches", bench_patches);
  g_test_add_data_func ("/bench/brush/Berlin_0_1024", "Berlin_0_1024", bench_brush);
  g_test_add_data_func ("/bench/brush/Cauldron", "Cauldron", bench_brush);
  g_test_add_data_func ("/bench/tables/Berlin_0_1024", "Berlin_0_1024", bench_tables);
  g_test_add_data_func ("/bench/tables/Cauldron", "Cauldron", bench_tables);
  return g_test_run ();
}
