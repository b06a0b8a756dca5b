/* Paths on random grids under edits, against plain Dijkstra. */

#include <math.h>

#include "gw-test.h"

typedef struct
{
  const char *name;
  gboolean costs;
  gboolean sides;
} Terrain;

typedef struct
{
  GwGrid *grid;
  int width;
  int height;
  int moves;
} Scene;

static const GwGridCell wall = { 0, GW_SIDE_ALL, GW_SIDE_ALL };

/* INFINITY for a step that is not allowed. */
static double
get_step_cost (const Scene *scene, int from, int direction)
{
  GwCell offset = gw_direction_get_offsets ()[direction];
  const float *costs = gw_grid_get_costs (scene->grid);

  if (!(gw_grid_get_steps (scene->grid)[from] >> direction & 1) ||
      (scene->moves == 4 && direction % 2 != 0))
    return INFINITY;
  return hypot (offset.x, offset.y) *
         ((double) costs[from] + costs[from + offset.y * scene->width + offset.x]) / 2;
}

/* The cost of reaching every cell. */
static double *
run_dijkstra (const Scene *scene, GwCell from)
{
  int n_cells = scene->width * scene->height;
  double *costs = g_new (double, n_cells);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (int));
  int cell = from.y * scene->width + from.x;

  for (int i = 0; i < n_cells; i++)
    costs[i] = i == cell && gw_grid_is_open (scene->grid, from.x, from.y) ? 0 : INFINITY;

  for (g_array_append_val (open, cell); open->len > 0;)
    {
      guint best = 0;

      for (guint i = 1; i < open->len; i++)
        if (costs[g_array_index (open, int, i)] < costs[g_array_index (open, int, best)])
          best = i;
      cell = g_array_index (open, int, best);
      g_array_remove_index_fast (open, best);

      for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
        {
          GwCell offset = gw_direction_get_offsets ()[direction];
          int next = cell + offset.y * scene->width + offset.x;
          double cost = costs[cell] + get_step_cost (scene, cell, direction);

          if (isinf (cost) || cost >= costs[next])
            continue;
          if (isinf (costs[next]))
            g_array_append_val (open, next);
          costs[next] = cost;
        }
    }
  return costs;
}

static void
assert_path (const Scene *scene, const GwPath *path, GwCell from, GwCell to, double expected)
{
  size_t n_cells;
  const GwCell *cells = gw_path_get_cells (path, &n_cells);
  double walked = 0;

  if (isinf (expected))
    {
      g_assert_true (n_cells == 0 && isinf (gw_path_get_cost (path)));
      return;
    }

  g_assert_cmpuint (n_cells, >, 0);
  g_assert_cmpmem (&cells[0], sizeof (GwCell), &from, sizeof (GwCell));
  g_assert_cmpmem (&cells[n_cells - 1], sizeof (GwCell), &to, sizeof (GwCell));
  for (size_t i = 1; i < n_cells; i++)
    {
      double step = INFINITY;

      for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
        {
          GwCell offset = gw_direction_get_offsets ()[direction];

          if (cells[i].x - cells[i - 1].x == offset.x && cells[i].y - cells[i - 1].y == offset.y)
            step = get_step_cost (scene, cells[i - 1].y * scene->width + cells[i - 1].x, direction);
        }
      walked += step;
    }
  g_assert_cmpfloat_with_epsilon (walked, expected, 1e-7);
  g_assert_cmpfloat_with_epsilon (gw_path_get_cost (path), expected, 1e-7);
}

static GwCell
pick_cell (const Scene *scene, GRand *rand)
{
  int x = g_rand_int_range (rand, 0, scene->width);

  return (GwCell){ x, g_rand_int_range (rand, 0, scene->height) };
}

static void
edit (const Scene *scene, const Terrain *terrain, GRand *rand, double wall_share)
{
  static const float costs[] = { 0.1F, 0.5F, 1, 1, 2, 3.7F, 50 };
  GwGridCell cell = { 1, GW_SIDE_ALL, GW_SIDE_ALL };
  GwCell corner = pick_cell (scene, rand);
  GwCell size = { 1, 1 };

  if (g_rand_int_range (rand, 0, 8) == 0)
    {
      size.x = g_rand_int_range (rand, 1, 9);
      size.y = g_rand_int_range (rand, 1, 9);
    }
  if (terrain->costs)
    cell.cost = costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (costs))];
  if (terrain->sides && g_rand_boolean (rand))
    *(g_rand_boolean (rand) ? &cell.entry_sides : &cell.exit_sides) =
        g_rand_int_range (rand, 0, 16);
  if (g_rand_double (rand) < wall_share)
    cell = wall;

  for (int i = 0; i < size.x * size.y; i++)
    gw_grid_set_cell (scene->grid, corner.x + i % size.x, corner.y + i / size.x, &cell);
}

static GwGrid *
copy_grid (GwContext *context, const Scene *scene)
{
  GwGrid *copy = gw_grid_new (context, scene->width, scene->height);

  for (int i = 0; i < scene->width * scene->height; i++)
    {
      GwGridCell cell;

      gw_grid_get_cell (scene->grid, i % scene->width, i / scene->width, &cell);
      gw_grid_set_cell (copy, i % scene->width, i / scene->width, &cell);
    }
  return copy;
}

/* A copy with no history of edits or searches must give the very same cells. */
static void
check_queries (GwContext *context, const Scene *scene, GRand *rand)
{
  g_autoptr (GwGrid) copy = copy_grid (context, scene);
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GwPath) copy_path = gw_path_new ();
  GwCell from = pick_cell (scene, rand);
  g_autofree double *costs = run_dijkstra (scene, from);

  g_assert_true (gw_grid_prepare (copy, scene->moves, NULL));
  for (int query = 0; query < 12; query++)
    {
      GwCell to = pick_cell (scene, rand);
      size_t n_cells, n_copy_cells;

      g_assert_true (gw_grid_find_path (scene->grid, &from, &to, scene->moves, path, NULL));
      g_assert_true (gw_grid_find_path (copy, &from, &to, scene->moves, copy_path, NULL));
      assert_path (scene, path, from, to, costs[to.y * scene->width + to.x]);

      const GwCell *cells = gw_path_get_cells (path, &n_cells);
      const GwCell *copy_cells = gw_path_get_cells (copy_path, &n_copy_cells);

      g_assert_cmpmem (cells, n_cells * sizeof (GwCell), copy_cells,
                       n_copy_cells * sizeof (GwCell));
    }
}

static void
test_random (gconstpointer data)
{
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (guint32 seed = 0; seed < (g_test_thorough () ? 3000 : 60); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      /* Some rows and columns are longer than a word of bits. */
      int width = g_rand_int_range (rand, 1, seed % 4 == 0 ? 150 : 30);
      int height = g_rand_int_range (rand, 1, seed % 4 == 1 ? 150 : 30);
      g_autoptr (GwGrid) grid = gw_grid_new (context, width, height);
      double wall_share = g_rand_double_range (rand, 0.05, 0.5);

      for (int round = 0; round < 20; round++)
        {
          Scene scene = { grid, width, height, g_rand_int_range (rand, 0, 3) == 0 ? 4 : 8 };

          for (int n = g_rand_int_range (rand, 0, 2 + width * height / 20); n > 0; n--)
            edit (&scene, data, rand, wall_share);
          check_queries (context, &scene, rand);
        }
    }
}

static int
count_turns (const GwPath *path)
{
  size_t n_cells;
  const GwCell *cells = gw_path_get_cells (path, &n_cells);
  int turns = 0;

  for (size_t i = 2; i < n_cells; i++)
    turns += cells[i].x + cells[i - 2].x != 2 * cells[i - 1].x ||
             cells[i].y + cells[i - 2].y != 2 * cells[i - 1].y;
  return turns;
}

static void
test_no_zigzags (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, 41, 42);
  g_autoptr (GwPath) path = gw_path_new ();

  /* The second time, a costly cell out of the way rules jumping out. */
  for (int cost = 1; cost <= 2; cost++)
    for (int i = 0; i < 2 * 41 * 41; i++)
      {
        GwCell to = { i / 2 % 41, i / 2 / 41 };

        gw_grid_set_cell (grid, 0, 41, &(GwGridCell){ cost, GW_SIDE_ALL, GW_SIDE_ALL });
        g_assert_true (
            gw_grid_find_path (grid, &(GwCell){ 20, 20 }, &to, i % 2 ? 4 : 8, path, NULL));
        g_assert_cmpint (count_turns (path), <=, 1);
      }
}

static void
test_ends (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, 2, 2);
  g_autoptr (GwPath) path = gw_path_new ();
  const Scene scene = { grid, 2, 2, 8 };
  const GwCell from = { 0, 0 }, goals[] = { { 0, 0 }, { 1, 1 }, { 1, 0 }, { -1, 0 }, { 0, 2 } };

  gw_grid_set_cell (grid, 1, 0, &wall);
  gw_grid_set_cell (grid, 0, 1, &wall);
  for (guint i = 0; i < G_N_ELEMENTS (goals); i++)
    {
      g_assert_true (gw_grid_find_path (grid, &from, &goals[i], 8, path, NULL));
      assert_path (&scene, path, from, goals[i], i == 0 ? 0 : INFINITY);
    }
}

int
main (int argc, char **argv)
{
  static const Terrain terrains[] = {
    { "/astar/uniform" },
    { "/astar/costs", TRUE },
    { "/astar/sides", FALSE, TRUE },
    { "/astar/costs-and-sides", TRUE, TRUE },
  };

  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (terrains); i++)
    g_test_add_data_func (terrains[i].name, &terrains[i], test_random);
  g_test_add_func ("/astar/no-zigzags", test_no_zigzags);
  g_test_add_func ("/astar/ends", test_ends);
  return g_test_run ();
}
