#include <math.h>

#include "base/gw-point.h"
#include "gw-scene.h"
#include "world/gw-room.h"

#define ROWS                                                                                       \
  "#########\n"                                                                                    \
  "#A..#####\n"                                                                                    \
  "#...#####\n"                                                                                    \
  "#######.#\n"                                                                                    \
  "#########"

static GwPoint
find (const GwWorld *world, double x, double y)
{
  GwPoint place = { x, y };

  g_assert_true (gw_world_find_room (world, AGENT, &place));
  return place;
}

#define assert_near(place, x, y)                                                                   \
  g_assert_cmpfloat (gw_point_distance ((place), (GwPoint){ (x), (y) }), <, 0.02)

static void
test_free (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ ROWS, "wait()" });
  guint64 hash = gw_world_hash (world);

  assert_near (find (world, 2.2, 1.9), 2.2, 1.9);
  /* Its radius is 0.3. */
  assert_near (find (world, 4.6, 1.6), 3.7, 1.6);
  assert_near (find (world, 6.2, 3.5), 7.3, 3.5);
  assert_near (find (world, -1e300, -INFINITY), 1.3, 1.3);
  g_assert_cmpuint (gw_world_hash (world), ==, hash);
}

static void
test_cell_by_cell (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ ROWS, "wait()", .settings = "movement='cells'" });

  assert_near (find (world, 2.2, 1.9), 2.5, 1.5);
  assert_near (find (world, 8.9, 4.9), 7.5, 3.5);
}

static void
test_none (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A", "wait()" });

  g_assert_false (gw_world_find_room (world, AGENT, &(GwPoint){ NAN, 0 }));
  g_assert_false (gw_world_find_room (world, 0, &(GwPoint){ 0, 0 }));
  gw_grid_set_cell (gw_world_get_grid (world), 0, 0, &(GwGridCell){ 0 });
  g_assert_false (gw_world_find_room (world, AGENT, &(GwPoint){ 0, 0 }));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/room/free", test_free);
  g_test_add_func ("/room/cell-by-cell", test_cell_by_cell);
  g_test_add_func ("/room/none", test_none);
  return g_test_run ();
}
