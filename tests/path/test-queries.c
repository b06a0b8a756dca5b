/* What the random test cannot tell: that options help, and that slices are small. */

#include <math.h>

#include "gw-test.h"

static const GwGridCell wall = { 0, GW_SIDE_ALL, GW_SIDE_ALL };

typedef struct
{
  GwContext *context;
  GwGrid *grid;
  GwGraph *graph;
  GwPath *path;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->context = gw_test_context_new ();
  self->grid = gw_grid_new (self->context, 300, 300);
  self->graph = gw_grid_get_graph (self->grid, 8, GW_CORNERS_AVOID, 1);
  self->path = gw_path_new ();
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  gw_path_free (self->path);
  gw_grid_free (self->grid);
  gw_context_free (self->context);
}

static size_t
count_waypoints (const Fixture *self, GwCell from, GwCell to)
{
  size_t n_waypoints;

  g_assert_true (gw_path_find (self->path, self->graph, &from, &to, 1, NULL));
  gw_path_get_waypoints (self->path, &n_waypoints);
  return n_waypoints;
}

static void
test_smoothing (Fixture *self, gconstpointer data)
{
  const GwCell from = { 0, 0 }, to = { 12, 5 };

  g_assert_cmpuint (count_waypoints (self, from, to), ==, 3);
  gw_path_set_smoothing (self->path, true);
  g_assert_cmpuint (count_waypoints (self, from, to), ==, 2);
  g_assert_cmpfloat (gw_path_get_length (self->path), ==, 13);
  g_assert_cmpfloat_with_epsilon (gw_path_get_cost (self->path), 7 + 5 * G_SQRT2, 1e-9);

  /* The line would cross the swamp that the path goes round. */
  gw_grid_set_cell (self->grid, 6, 2, &(GwGridCell){ 9, GW_SIDE_ALL, GW_SIDE_ALL });
  g_assert_cmpuint (count_waypoints (self, from, to), >, 2);
}

static void
test_smoothing_keeps_to_road (Fixture *self, gconstpointer data)
{
  const GwGridCell road = { 0.1F, GW_SIDE_ALL, GW_SIDE_ALL };

  for (int x = 0; x <= 40; x++)
    gw_grid_set_cell (self->grid, x, 5, &road);
  gw_path_set_smoothing (self->path, true);
  g_assert_cmpuint (count_waypoints (self, (GwCell){ 0, 8 }, (GwCell){ 40, 8 }), >=, 4);
}

/* Costs rule jumping out, and each side of the wall has over 14,000 cells. */
static void
test_walled_in (Fixture *self, gconstpointer data)
{
  const GwCell from = { 0, 0 }, to = { 200, 200 };
  size_t n_cells;
  const GwCell *cells;

  for (int i = 0; i < 300 * 300; i += 7)
    gw_grid_set_cell (self->grid, i % 300, i / 300, &(GwGridCell){ 2, GW_SIDE_ALL, GW_SIDE_ALL });
  for (int i = 0; i < 121 * 121; i++)
    if (MAX (ABS (i % 121 - 60), ABS (i / 121 - 60)) == 60)
      gw_grid_set_cell (self->grid, to.x + i % 121 - 60, to.y + i / 121 - 60, &wall);

  g_assert_true (gw_path_start (self->path, self->graph, &from, &to, 1, NULL));
  g_assert_cmpint (gw_path_advance (self->path, 10), ==, GW_PATH_SEARCHING);
  g_assert_cmpint (gw_path_advance (self->path, 5000), ==, GW_PATH_NONE);
  g_assert_true (gw_path_start (self->path, self->graph, &from, &to, 1, NULL));
  g_assert_cmpint (gw_path_advance (self->path, 50), ==, GW_PATH_NONE);

  gw_path_set_nearest (self->path, true);
  g_assert_true (gw_path_find (self->path, self->graph, &from, &to, 1, NULL));
  g_assert_cmpint (gw_path_get_status (self->path), ==, GW_PATH_NEAREST);
  cells = gw_path_get_cells (self->path, &n_cells);
  g_assert_true (cells[n_cells - 1].x == 200 && cells[n_cells - 1].y == 139);
}

static void
test_far_ends (Fixture *self, gconstpointer data)
{
  const GwCell from = { G_MININT32, 0 }, to = { G_MAXINT32, 0 };

  gw_path_set_range (self->path, INFINITY);
  g_assert_cmpuint (count_waypoints (self, (GwCell){ 0, 0 }, to), ==, 0);
  gw_path_set_nearest (self->path, true);
  g_assert_cmpuint (count_waypoints (self, from, to), ==, 2);
  g_assert_cmpfloat (gw_path_get_cost (self->path), ==, 299);
}

static void
test_own_cells_as_ends (Fixture *self, gconstpointer data)
{
  const GwCell *cells;

  count_waypoints (self, (GwCell){ 0, 0 }, (GwCell){ 9, 0 });
  cells = gw_path_get_cells (self->path, NULL);
  g_assert_true (gw_path_find (self->path, self->graph, &cells[9], cells, 3, NULL));
  g_assert_cmpfloat (gw_path_get_cost (self->path), ==, 7);
  g_assert_cmpuint (gw_path_get_goal (self->path), ==, 2);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add ("/queries/smoothing", Fixture, NULL, set_up, test_smoothing, tear_down);
  g_test_add ("/queries/road", Fixture, NULL, set_up, test_smoothing_keeps_to_road, tear_down);
  g_test_add ("/queries/walled-in", Fixture, NULL, set_up, test_walled_in, tear_down);
  g_test_add ("/queries/far-ends", Fixture, NULL, set_up, test_far_ends, tear_down);
  g_test_add ("/queries/own-cells", Fixture, NULL, set_up, test_own_cells_as_ends, tear_down);
  return g_test_run ();
}
