/* Cells and pixels in every orientation. */

#include "gw-test.h"
#include "level/gw-geometry.h"

#include <math.h>

static const GwLevel levels[] = {
  { .orientation = GW_ORIENTATION_ORTHOGONAL, .tile_width = 16, .tile_height = 12, .height = 5 },
  { .orientation = GW_ORIENTATION_ISOMETRIC, .tile_width = 64, .tile_height = 32, .height = 5 },
  { .orientation = GW_ORIENTATION_STAGGERED, .tile_width = 64, .tile_height = 32 },
  { .orientation = GW_ORIENTATION_STAGGERED,
    .stagger_columns = TRUE,
    .stagger_even = TRUE,
    .tile_width = 64,
    .tile_height = 32 },
  { .orientation = GW_ORIENTATION_HEXAGONAL,
    .stagger_even = TRUE,
    .hexagon_side = 6,
    .tile_width = 14,
    .tile_height = 12 },
  { .orientation = GW_ORIENTATION_HEXAGONAL,
    .stagger_columns = TRUE,
    .hexagon_side = 30,
    .tile_width = 60,
    .tile_height = 60 },
};

/* The centre of cell 3, 1 and the size of a 4×3 map, from the formulas in Tiled's renderers. */
static void
test_places (void)
{
  static const double expected[][4] = { { 56, 18, 64, 36 },   { 224, 80, 224, 112 },
                                        { 256, 32, 288, 64 }, { 128, 48, 160, 112 },
                                        { 49, 15, 63, 30 },   { 165, 120, 195, 210 } };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      GwPoint centre = gw_level_get_cell_centre (&levels[i], (GwCell){ 3, 1 });
      GwBox box = gw_level_get_area_box (&levels[i], &(GwRect){ 0, 0, 4, 3 });

      g_assert_cmpfloat (centre.x, ==, expected[i][0]);
      g_assert_cmpfloat (centre.y, ==, expected[i][1]);
      g_assert_cmpfloat (box.width, ==, expected[i][2]);
      g_assert_cmpfloat (box.height, ==, expected[i][3]);
    }
}

static gboolean
outline_holds (const GwLevel *level, GwCell cell, GwPoint point)
{
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint count = gw_level_get_cell_outline (level, cell, corners);

  for (guint i = 0; i < count; i++)
    {
      GwPoint a = corners[i];
      GwPoint b = corners[(i + 1) % count];

      if ((b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x))
        return FALSE;
    }
  return TRUE;
}

static guint
count_shared_corners (const GwLevel *level, GwCell a, GwCell b)
{
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint count = gw_level_get_cell_outline (level, a, corners);
  guint shared = 0;

  for (guint i = 0; i < count; i++)
    shared += outline_holds (level, b, corners[i]);
  return shared;
}

static void
check_point (const GwLevel *level, GwPoint point)
{
  GwCell cell = gw_level_get_cell_at (level, point);
  GwPoint back = gw_level_cells_to_pixels (level, gw_level_pixels_to_cells (level, point));
  GwPoint stored = gw_level_stored_to_pixels (level, gw_level_pixels_to_stored (level, point));
  GwRect near = gw_level_get_cells_touching (level, &(GwBox){ point.x - 70, point.y - 3, 90, 50 });
  GwCell neighbours[GW_CELL_MAX_CORNERS];
  guint count = gw_level_list_neighbours (level, cell, neighbours);

  g_assert_true (outline_holds (level, cell, point));
  g_assert_true (gw_rect_holds (&near, cell));
  g_assert_cmpfloat (hypot (back.x - point.x, back.y - point.y), <, 1e-9);
  g_assert_cmpfloat (hypot (stored.x - point.x, stored.y - point.y), <, 1e-9);
  for (guint i = 0; i < count; i++)
    g_assert_cmpuint (count_shared_corners (level, cell, neighbours[i]), ==, 2);
}

static void
test_random_points (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 6000; i++)
    {
      double x = g_rand_double_range (random, -500, 500);

      check_point (&levels[i % G_N_ELEMENTS (levels)],
                   (GwPoint){ x, g_rand_double_range (random, -500, 500) });
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/geometry/places", test_places);
  g_test_add_func ("/geometry/random-points", test_random_points);
  return g_test_run ();
}
