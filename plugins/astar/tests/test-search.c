/* Which of several cheapest paths is found. */

#include "gw-test.h"

static int
count_turns (GwPath *path)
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

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/astar/no-zigzags", test_no_zigzags);
  return g_test_run ();
}
