/* Jumps that are kept between searches, on maps large enough for them to outlive edits. Costs are
 * held against a flow field, which takes no jumps, and cells against a grid with no history. */

#include <math.h>

#include "gw-test.h"

#define N_ROUNDS 12
#define N_QUERIES 10
#define MANY_GOALS 12

typedef struct
{
  const char *name;
  int width;
  int height;
  int n_blocks;
  int longest_side; /* of a block */
} Landscape;

typedef struct
{
  const Landscape *landscape;
  GwCorners corners;
  int size;
  GwContext *context;
  GwGrid *grid;
  GRand *random;
} Trial;

static GwCell
pick_cell (const Trial *trial)
{
  int x = g_rand_int_range (trial->random, 0, trial->landscape->width);

  return (GwCell){ x, g_rand_int_range (trial->random, 0, trial->landscape->height) };
}

static void
paint_block (const Trial *trial, GwCell corner, float cost)
{
  int width = 1 + g_rand_int_range (trial->random, 0, trial->landscape->longest_side);
  int height = 1 + g_rand_int_range (trial->random, 0, trial->landscape->longest_side);

  for (int i = 0; i < width * height; i++)
    gw_grid_set_cell (trial->grid, corner.x + i % width, corner.y + i / width,
                      &(GwGridCell){ cost, GW_SIDE_ALL, GW_SIDE_ALL });
}

static GwGrid *
copy_grid (const Trial *trial)
{
  GwGrid *copy = gw_grid_new (trial->context, trial->landscape->width, trial->landscape->height);

  for (int y = 0; y < trial->landscape->height; y++)
    for (int x = 0; x < trial->landscape->width; x++)
      if (!gw_grid_is_open (trial->grid, x, y))
        gw_grid_set_cell (copy, x, y, &(GwGridCell){ 0, GW_SIDE_ALL, GW_SIDE_ALL });
  return copy;
}

static GwGraph *
get_graph (const Trial *trial, GwGrid *grid)
{
  return gw_grid_get_graph (grid, 8, trial->corners, trial->size);
}

static void
assert_same_cells (GwPath *a, GwPath *b)
{
  size_t n_a, n_b;
  const GwCell *cells_a = gw_path_get_cells (a, &n_a), *cells_b = gw_path_get_cells (b, &n_b);

  g_assert_cmpmem (cells_a, n_a * sizeof (GwCell), cells_b, n_b * sizeof (GwCell));
}

/* Then it paints a wall on a path and opens ground beside it, where jumps have just been kept. */
static int
play_round (const Trial *trial, const GwCell *starts, const GwCell *goals, size_t n_goals)
{
  g_autoptr (GwGrid) copy = copy_grid (trial);
  g_autoptr (GwFlowField) field = gw_flow_field_new (GW_FLOW_TO_SOURCES);
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GwPath) fresh = gw_path_new ();
  GwCell middle = pick_cell (trial);
  int n_found = 0;

  g_assert_true (gw_flow_field_fill (field, get_graph (trial, copy), goals, n_goals, NULL));
  for (const GwCell *start = starts; start < starts + N_QUERIES; start++)
    {
      double cost = gw_flow_field_get_cost (field, start->x, start->y);
      size_t n_cells;
      const GwCell *cells;

      gw_path_find (path, get_graph (trial, trial->grid), start, goals, n_goals, NULL);
      gw_path_find (fresh, get_graph (trial, copy), start, goals, n_goals, NULL);
      assert_same_cells (path, fresh);
      cells = gw_path_get_cells (path, &n_cells);
      g_assert_cmpint (n_cells == 0, ==, isinf (cost) != 0);
      if (n_cells == 0)
        continue;

      g_assert_cmpfloat_with_epsilon (gw_path_get_cost (path), cost, 1e-6);
      middle = cells[g_rand_int_range (trial->random, 0, (int) n_cells)];
      n_found++;
    }

  paint_block (trial, middle, 0);
  paint_block (trial, (GwCell){ middle.x - 3, middle.y - 3 }, 1);
  return n_found;
}

static int
play (const Trial *trial)
{
  GwCell starts[N_QUERIES], goals[MANY_GOALS];
  int n_found = 0;

  for (int i = 0; i < trial->landscape->n_blocks; i++)
    paint_block (trial, pick_cell (trial), 0);
  for (int i = 0; i < N_QUERIES; i++)
    starts[i] = pick_cell (trial);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (goals); i++)
        goals[i] = i < 3 ? pick_cell (trial) : (GwCell){ goals[i - 1].x + 1, goals[i - 1].y + 1 };
      if (round % 4 == 2)
        g_assert_true (gw_graph_prepare (get_graph (trial, trial->grid), NULL));

      /* One goal, a few that lie apart, or many in a line. */
      if (round % 3 == 2)
        n_found += play_round (trial, starts, goals + 2, MANY_GOALS - 2);
      else
        n_found += play_round (trial, starts, goals, round % 3 == 0 ? 3 : 1);
    }
  return n_found;
}

static void
test_landscape (gconstpointer data)
{
  const Landscape *landscape = data;
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (int seed = 0; seed < (g_test_thorough () ? 200 : 4); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GwGrid) grid = gw_grid_new (context, landscape->width, landscape->height);
      Trial trial = { landscape, seed % 3, seed % 4 == 3 ? 2 : 1, context, grid, random };
      int n_found = play (&trial);

      if (!g_test_thorough ())
        g_assert_cmpint (n_found, >, N_ROUNDS);
    }
}

int
main (int argc, char **argv)
{
  static const Landscape landscapes[] = {
    { "/astar/jumps/town", 140, 140, 60, 14 },
    /* It has more jumps than are kept. */
    { "/astar/jumps/pillars", 130, 130, 1700, 1 },
    /* Its jumps reach beyond the queue's ring of buckets. */
    { "/astar/jumps/road", 2500, 8, 12, 4 },
    { "/astar/jumps/shaft", 8, 2500, 12, 4 },
  };

  gw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (landscapes); i++)
    g_test_add_data_func (landscapes[i].name, &landscapes[i], test_landscape);
  return g_test_run ();
}
