/* Steps, summaries and lines of sight, against their plain definitions. */

#include <math.h>

#include "gw-test.h"

#define WIDTH 9
#define HEIGHT 7

static GwGridCell
get_cell (const GwGrid *grid, int x, int y)
{
  GwGridCell cell;

  gw_grid_get_cell (grid, x, y, &cell);
  return cell;
}

static GwSides
side_towards (int dx, int dy)
{
  return dx > 0 ? GW_SIDE_EAST : dx < 0 ? GW_SIDE_WEST : dy > 0 ? GW_SIDE_SOUTH : GW_SIDE_NORTH;
}

static gboolean
can_step (const GwGrid *grid, int x, int y, int dx, int dy)
{
  if (dx != 0 && dy != 0)
    return can_step (grid, x, y, dx, 0) && can_step (grid, x + dx, y, 0, dy) &&
           can_step (grid, x, y, 0, dy) && can_step (grid, x, y + dy, dx, 0);

  GwGridCell from = get_cell (grid, x, y), to = get_cell (grid, x + dx, y + dy);

  return from.cost > 0 && to.cost > 0 && (from.exit_sides & side_towards (dx, dy)) &&
         (to.entry_sides & side_towards (-dx, -dy));
}

static void
assert_consistent (GwGrid *grid)
{
  const GwGraphView *view = gw_graph_get_view (gw_grid_get_graph (grid, 8, GW_CORNERS_AVOID, 1));
  const guint8 *steps = view->steps;
  const GwCell *offsets = gw_direction_get_offsets ();
  float lowest = INFINITY, highest = 0;
  gboolean fenced = FALSE;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      GwGridCell cell = get_cell (grid, i % WIDTH, i / WIDTH);

      for (int d = 0; d < GW_N_DIRECTIONS; d++)
        g_assert_cmpint (steps[i] >> d & 1, ==,
                         can_step (grid, i % WIDTH, i / WIDTH, offsets[d].x, offsets[d].y));
      if (cell.cost > 0)
        {
          lowest = MIN (lowest, cell.cost);
          highest = MAX (highest, cell.cost);
          fenced |= (cell.entry_sides & cell.exit_sides & 15) != 15;
        }
    }
  g_assert_cmpfloat (view->lowest_cost, ==, lowest);
  g_assert_cmpfloat (view->highest_cost, ==, highest);
  g_assert_cmpint (view->has_closed_sides, ==, fenced);
}

static void
test_edits (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, WIDTH, HEIGHT);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 3000; round++)
    {
      for (int n = g_rand_int_range (rand, 0, 12); n > 0; n--)
        {
          GwGridCell cell = { g_rand_int_range (rand, 0, 4) ? 2 : 0, GW_SIDE_ALL, GW_SIDE_ALL };

          if (g_rand_int_range (rand, 0, 60) == 0)
            cell.cost = g_rand_double_range (rand, 0.1, 3);
          if (g_rand_int_range (rand, 0, 60) == 0)
            cell =
                (GwGridCell){ 2, g_rand_int_range (rand, 0, 16), g_rand_int_range (rand, 0, 16) };
          gw_grid_set_cell (grid, g_rand_int_range (rand, -1, WIDTH + 1),
                            g_rand_int_range (rand, -1, HEIGHT + 1), &cell);
        }
      assert_consistent (grid);
    }
}

static void
add_wall (GwGrid *grid, int x, int y)
{
  gw_grid_set_cell (grid, x, y, &(GwGridCell){ .blocks_sight = true });
}

static gboolean
sees (const GwGrid *grid, GwPoint from, GwPoint to)
{
  gboolean seen = gw_grid_has_line_of_sight (grid, &from, &to);

  g_assert_cmpint (seen, ==, gw_grid_has_line_of_sight (grid, &to, &from));
  return seen;
}

/* Whether the segment meets the cell's square, by separating axes. */
static gboolean
meets (GwPoint a, GwPoint b, int x, int y)
{
  double side = (x + 0.5 - a.x) * (b.y - a.y) - (y + 0.5 - a.y) * (b.x - a.x);

  return MAX (a.x, b.x) > x && MIN (a.x, b.x) < x + 1 && MAX (a.y, b.y) > y &&
         MIN (a.y, b.y) < y + 1 && fabs (side) < (fabs (b.x - a.x) + fabs (b.y - a.y)) / 2;
}

static void
test_sight (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, WIDTH, HEIGHT);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 10; i++)
    add_wall (grid, g_rand_int_range (rand, 0, WIDTH), g_rand_int_range (rand, 0, HEIGHT));

  for (int round = 0; round < 5000; round++)
    {
      GwPoint ends[2];
      gboolean clear = TRUE;

      for (int i = 0; i < 2; i++)
        {
          ends[i].x = g_rand_double_range (rand, 0, WIDTH);
          ends[i].y = g_rand_double_range (rand, 0, HEIGHT);
        }
      for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
          if (get_cell (grid, x, y).blocks_sight && meets (ends[0], ends[1], x, y))
            clear &= ((int) ends[0].x == x && (int) ends[0].y == y) ||
                     ((int) ends[1].x == x && (int) ends[1].y == y);
      g_assert_cmpint (sees (grid, ends[0], ends[1]), ==, clear);
    }
}

static void
test_sight_at_corners (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, WIDTH, HEIGHT);
  GwPoint from = { 0.5, 0.5 }, to = { 3.5, 3.5 };

  add_wall (grid, 2, 1);
  g_assert_true (sees (grid, from, to));
  add_wall (grid, 1, 2);
  g_assert_false (sees (grid, from, to));
  g_assert_false (sees (grid, from, (GwPoint){ NAN, 0 }));
  g_assert_false (sees (grid, from, (GwPoint){ -1e300, 0 }));
}

static void
test_no_pathfinder (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, WIDTH, HEIGHT);
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (gw_grid_find_path (grid, &(GwCell){ 0 }, &(GwCell){ 1, 1 }, 8, path, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_MISSING_PLUGIN);
  g_assert_true (isinf (gw_path_get_cost (path)));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/grid/edits", test_edits);
  g_test_add_func ("/grid/sight", test_sight);
  g_test_add_func ("/grid/sight-at-corners", test_sight_at_corners);
  g_test_add_func ("/grid/no-pathfinder", test_no_pathfinder);
  return g_test_run ();
}
