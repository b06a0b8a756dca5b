/* The search over cells, where small random grids do not take it: long searches that build and mend
 * landmarks as they go, costs at the ends of a float's range, and open ground. */

#include <float.h>
#include <math.h>

#include "gw-test.h"

#define SIDE 72
#define PATCH 6

typedef struct
{
  GwContext *context;
  GwGrid *grid;
  GwGraph *graph;
  GwPath *path;
  GRand *random;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->context = gw_test_context_new ();
  self->path = gw_path_new ();
  self->random = g_rand_new_with_seed (1);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_rand_free (self->random);
  gw_path_free (self->path);
  gw_grid_free (self->grid);
  gw_context_free (self->context);
}

static void
make_grid (Fixture *self, int side, GwGridLayout layout, int moves)
{
  g_clear_pointer (&self->grid, gw_grid_free);
  self->grid = gw_grid_new_with_layout (self->context, side, side, layout);
  self->graph = gw_grid_get_graph (self->grid, moves, GW_CORNERS_AVOID, 1);
}

static void
paint (GwGrid *grid, GwCell corner, int width, int height, float cost)
{
  for (int i = 0; i < width * height; i++)
    gw_grid_set_cell (grid, corner.x + i % width, corner.y + i / width,
                      &(GwGridCell){ cost, GW_SIDE_ALL, GW_SIDE_ALL });
}

static void
paint_patches (Fixture *self, const float *costs, int n_costs)
{
  for (int y = 0; y < SIDE; y += PATCH)
    for (int x = 0; x < SIDE; x += PATCH)
      paint (self->grid, (GwCell){ x, y }, PATCH, PATCH,
             costs[g_rand_int_range (self->random, 0, n_costs)]);
}

static GwCell
pick_cell (Fixture *self)
{
  int x = g_rand_int_range (self->random, 0, SIDE);

  return (GwCell){ x, g_rand_int_range (self->random, 0, SIDE) };
}

/* In slices of one cell. */
static gsize
count_work (Fixture *self, GwCell from, GwCell to)
{
  gsize work = 1;

  g_assert_true (gw_path_start (self->path, self->graph, &from, &to, 1, NULL));
  while (gw_path_advance (self->path, 1) == GW_PATH_SEARCHING)
    work++;
  return work;
}

/* The same path as on a copy of the grid, which has no landmarks. */
static void
assert_as_on_copy (Fixture *self, int moves, GwCell from, GwCell to)
{
  g_autoptr (GwGrid) copy =
      gw_grid_new_with_layout (self->context, SIDE, SIDE, gw_grid_get_layout (self->grid));
  g_autoptr (GwPath) expected = gw_path_new ();
  size_t n_cells, n_expected;

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      GwGridCell cell;

      gw_grid_get_cell (self->grid, i % SIDE, i / SIDE, &cell);
      gw_grid_set_cell (copy, i % SIDE, i / SIDE, &cell);
    }
  g_assert_true (gw_grid_find_path (copy, &from, &to, moves, expected, NULL));

  const GwCell *cells = gw_path_get_cells (self->path, &n_cells);
  const GwCell *expected_cells = gw_path_get_cells (expected, &n_expected);

  g_assert_cmpmem (cells, n_cells * sizeof *cells, expected_cells, n_expected * sizeof *cells);
}

/* Edits fall while the table is being built, while it is being mended, and when it is ready. */
static void
test_edits (Fixture *self, gconstpointer data)
{
  static const float costs[] = { 0, 1, 2, 3.7F, 4, 8 };

  for (int trial = 0; trial < 3; trial++)
    {
      int moves = trial == 1 ? 4 : 8;

      make_grid (self, SIDE, trial == 2 ? GW_GRID_LAYOUT_HEXAGONAL : GW_GRID_LAYOUT_SQUARE, moves);
      paint_patches (self, costs, G_N_ELEMENTS (costs));
      for (int round = 0; round < 60; round++)
        {
          GwGridCell cell = { costs[round % 3], round % 20 == 19 ? GW_SIDE_WEST : GW_SIDE_ALL,
                              GW_SIDE_ALL };
          GwCell place = pick_cell (self);

          if (round % 20 == 15)
            g_assert_true (gw_graph_prepare (self->graph, NULL));
          for (int i = 0; i < PATCH; i++)
            gw_grid_set_cell (self->grid, place.x + i, place.y, &cell);
          for (int i = 0, n_queries = round % 4 == 0 ? 24 : 1; i < n_queries; i++)
            {
              GwCell from = pick_cell (self), to = pick_cell (self);

              g_assert_true (gw_grid_find_path (self->grid, &from, &to, moves, self->path, NULL));
              if (i == 0 || i == n_queries - 1)
                assert_as_on_copy (self, moves, from, to);
            }
        }
    }
}

static void
test_landmarks_come_and_stay (Fixture *self, gconstpointer data)
{
  static const float costs[] = { 1, 2, 4, 8 };
  const GwCell from = { 3, 3 }, to = { SIDE - 4, SIDE - 4 };

  make_grid (self, SIDE, GW_GRID_LAYOUT_SQUARE, 8);
  paint_patches (self, costs, G_N_ELEMENTS (costs));

  gsize without = count_work (self, from, to);

  for (int i = 0; i < 300; i++)
    g_assert_true (gw_path_find (self->path, self->graph, &from, &to, 1, NULL));
  g_assert_cmpuint (count_work (self, from, to), <, without / 3);

  paint (self->grid, (GwCell){ SIDE - 9, 3 }, 3, 3, 0);
  g_assert_cmpuint (count_work (self, from, to), <, without / 3);

  /* The first search after a new road mends them. */
  paint (self->grid, (GwCell){ 0, SIDE / 2 }, SIDE / 2, 1, 1);
  g_assert_true (gw_path_find (self->path, self->graph, &from, &to, 1, NULL));
  assert_as_on_copy (self, 8, from, to);
  g_assert_cmpuint (count_work (self, from, to), <, without / 3);
}

/* A field adds up doubles, and so shares none of a search's rounding. */
static void
test_any_costs (Fixture *self, gconstpointer data)
{
  static const float costs[][4] = {
    { FLT_TRUE_MIN, FLT_MAX, FLT_MAX / 3, FLT_MAX },
    { FLT_TRUE_MIN, 1e-40F, 3e-40F, 0 },
    { 1e-20F, 1, 1e10F, 1e20F },
    { 0.001F, 1e6F, 999999, 1e6F },
    { 1, 1.0000001F, 1.0000002F, 1.000001F },
  };
  g_autoptr (GwFlowField) field = gw_flow_field_new (GW_FLOW_FROM_SOURCES);
  const GwCell from = { 0, 0 }, island = { SIDE - 1, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (costs); i++)
    {
      make_grid (self, SIDE, GW_GRID_LAYOUT_SQUARE, 8);
      paint_patches (self, costs[i], G_N_ELEMENTS (costs[i]));
      paint (self->grid, from, 1, 1, costs[i][0]);
      paint (self->grid, (GwCell){ SIDE - 2, 0 }, 2, 2, 0);
      paint (self->grid, island, 1, 1, costs[i][0]);
      gw_grid_set_link (self->grid, &from, &island, 1e300);
      g_assert_true (gw_flow_field_fill (field, self->graph, &from, 1, NULL));

      for (int query = 0; query < 8; query++)
        {
          GwCell to = query == 0 ? island : pick_cell (self);
          double expected = gw_flow_field_get_cost (field, to.x, to.y);

          if (query == 4)
            g_assert_true (gw_graph_prepare (self->graph, NULL));
          g_assert_true (gw_path_find (self->path, self->graph, &from, &to, 1, NULL));
          g_assert_cmpfloat (gw_path_get_cost (self->path), >=, expected * (1 - 1e-7));
          g_assert_cmpfloat (gw_path_get_cost (self->path), <=, expected * (1 + 1e-7));
        }
    }
}

/* Tens of thousands of cells lie on cheapest paths. */
static void
test_open_ground (Fixture *self, gconstpointer data)
{
  for (int trial = 0; trial < 3; trial++)
    {
      make_grid (self, 300, trial == 2 ? GW_GRID_LAYOUT_HEXAGONAL : GW_GRID_LAYOUT_SQUARE,
                 trial == 1 ? 4 : 8);
      paint (self->grid, (GwCell){ 140, 70 }, 20, 20, 5);
      g_assert_cmpuint (count_work (self, (GwCell){ 0, 0 }, (GwCell){ 299, 160 }), <, 3000);
      g_assert_cmpint (gw_path_get_status (self->path), ==, GW_PATH_FOUND);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add ("/astar/cells/edits", Fixture, NULL, set_up, test_edits, tear_down);
  g_test_add ("/astar/cells/landmarks-come-and-stay", Fixture, NULL, set_up,
              test_landmarks_come_and_stay, tear_down);
  g_test_add ("/astar/cells/any-costs", Fixture, NULL, set_up, test_any_costs, tear_down);
  g_test_add ("/astar/cells/open-ground", Fixture, NULL, set_up, test_open_ground, tear_down);
  return g_test_run ();
}
