#include "gw-path-peers.h"

#include <math.h>
#ifdef GW_HAVE_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

#include "gw-bench.h"
#include "gw-test.h"
#include "level/gw-moving-ai.h"

typedef struct
{
  double f;
  double g;
  int cell;
} Entry;

/* The arrays have a border of blocked cells. */
typedef struct
{
  int width;
  float *costs;
  double *g;
  int *parents;
  guint *visits; /* the query that last reached each cell */
  guint query;
  Entry *heap;
  gsize n_entries;
} Textbook;

static inline gboolean
is_before (const Entry *a, const Entry *b)
{
  return a->f != b->f ? a->f < b->f : a->g > b->g;
}

static void
push (Textbook *self, Entry entry)
{
  gsize place = self->n_entries++;

  for (; place > 0 && is_before (&entry, &self->heap[(place - 1) / 2]); place = (place - 1) / 2)
    self->heap[place] = self->heap[(place - 1) / 2];
  self->heap[place] = entry;
}

static Entry
pop (Textbook *self)
{
  Entry best = self->heap[0], last = self->heap[--self->n_entries];
  gsize place = 0;

  for (gsize child = 1; child < self->n_entries; place = child, child = 2 * child + 1)
    {
      child +=
          child + 1 < self->n_entries && is_before (&self->heap[child + 1], &self->heap[child]);
      if (!is_before (&self->heap[child], &last))
        break;
      self->heap[place] = self->heap[child];
    }
  self->heap[place] = last;
  return best;
}

static void
expand (Textbook *self, Entry entry, GwCell goal)
{
  const float *costs = &self->costs[entry.cell];
  int x = entry.cell % self->width - 1, y = entry.cell / self->width - 1;

  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      {
        int down = dy * self->width, next = entry.cell + down + dx;
        int across = ABS (goal.x - x - dx), along = ABS (goal.y - y - dy);
        double g;

        if (next == entry.cell || costs[down + dx] == 0 || costs[dx] == 0 || costs[down] == 0)
          continue;
        g = entry.g + (dx != 0 && dy != 0 ? G_SQRT2 : 1) * (costs[0] + costs[down + dx]) / 2;
        /* Sums of the same steps in another order differ in their last digits. */
        if (self->visits[next] == self->query && g > self->g[next] - 1e-8)
          continue;

        self->visits[next] = self->query;
        self->g[next] = g;
        self->parents[next] = entry.cell;
        push (self,
              (Entry){ g + MAX (across, along) + (G_SQRT2 - 1) * MIN (across, along), g, next });
      }
}

static double
search (Textbook *self, GwCell from, GwCell to)
{
  int start = (from.y + 1) * self->width + from.x + 1, goal = (to.y + 1) * self->width + to.x + 1;

  self->n_entries = 0;
  self->visits[start] = ++self->query;
  self->g[start] = 0;
  for (push (self, (Entry){ 0, 0, start }); self->n_entries > 0;)
    {
      Entry entry = pop (self);

      if (entry.cell == goal)
        return entry.g;
      if (entry.g == self->g[entry.cell])
        expand (self, entry, to);
    }
  return INFINITY;
}

double
gw_time_textbook (GwGrid *grid, const GArray *queries, double *costs)
{
  int width = gw_grid_get_width (grid) + 2, n_cells = width * (gw_grid_get_height (grid) + 2);
  g_autofree float *cell_costs = g_new (float, n_cells);
  g_autofree double *g = g_new0 (double, n_cells);
  g_autofree int *parents = g_new0 (int, n_cells);
  g_autofree guint *visits = g_new0 (guint, n_cells);
  g_autofree Entry *heap = g_new (Entry, (gsize) n_cells * 8);
  Textbook self = { width, cell_costs, g, parents, visits, 0, heap };
  double start;

  for (int i = 0; i < n_cells; i++)
    {
      GwGridCell cell;

      gw_grid_get_cell (grid, i % width - 1, i / width - 1, &cell);
      cell_costs[i] = cell.cost;
    }

  start = gw_bench_now_ms ();
  for (guint i = 0; i < queries->len; i++)
    costs[i] = search (&self, g_array_index (queries, GwMovingAiQuery, i).from,
                       g_array_index (queries, GwMovingAiQuery, i).to);
  return (gw_bench_now_ms () - start) * 1000 / queries->len;
}

double
gw_time_libtcod (GwGrid *grid, const GArray *queries)
{
#ifdef GW_HAVE_LIBTCOD
  int width = gw_grid_get_width (grid), height = gw_grid_get_height (grid);
  TCOD_map_t map = TCOD_map_new (width, height);
  TCOD_path_t path;
  double start, ms;

  for (int i = 0; i < width * height; i++)
    TCOD_map_set_properties (map, i % width, i / width, true,
                             gw_grid_is_open (grid, i % width, i / width));
  path = TCOD_path_new_using_map (map, (float) G_SQRT2);

  start = gw_bench_now_ms ();
  for (guint i = 0; i < queries->len; i++)
    {
      const GwMovingAiQuery *query = &g_array_index (queries, GwMovingAiQuery, i);

      g_assert_true (
          TCOD_path_compute (path, query->from.x, query->from.y, query->to.x, query->to.y));
    }
  ms = gw_bench_now_ms () - start;

  TCOD_path_delete (path);
  TCOD_map_delete (map);
  return ms * 1000 / queries->len;
#else
  return NAN;
#endif
}

double
gw_time_warthog (const char *map, const char *scenario)
{
  const char *program = g_getenv ("GRIDWIT_WARTHOG");
  g_auto (GStrv) lines = NULL;
  g_auto (GStrv) headings = NULL;
  double nanoseconds = 0;
  guint column = 0, n_rows = 0;
  GwTestRun run;

  if (program == NULL)
    return NAN;

  run = gw_test_run (program, "--alg", "jps2", "--scen", scenario, "--map", map, NULL);
  g_assert_cmpint (run.status, ==, 0);
  lines = g_strsplit (run.out, "\n", -1);
  headings = g_strsplit (lines[0], "\t", -1);
  g_assert_true (g_strv_contains ((const char *const *) headings, "nanos"));
  while (!g_str_equal (headings[column], "nanos"))
    column++;

  for (guint i = 1; lines[i] != NULL && *lines[i] != '\0'; i++, n_rows++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      g_assert_cmpuint (g_strv_length (fields), >, column);
      nanoseconds += g_ascii_strtod (fields[column], NULL);
    }
  return nanoseconds / 1000 / n_rows;
}
