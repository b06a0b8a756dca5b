/* The overlays that explain a level: where their colours land, and how a field follows edits. */

#include <math.h>

#include "gw-test.h"
#include "level/grid/gw-lattice.h"
#include "level/grid/gw-walkability.h"
#include "path/gw-layout.h"
#include "render/gw-analysis-drawing.h"
#include "render/gw-body-ground.h"

#define SIDE 12

static const GwGridCell wall = { 0, GW_SIDE_ALL, GW_SIDE_ALL, true };
static const GwGridCell grass = { 1, GW_SIDE_ALL, GW_SIDE_ALL, false };

typedef struct
{
  GwContext *context;
  GwLevel *level;
  GwGrid *grid;
} Fixture;

static Fixture
open_map (const char *attributes)
{
  g_autofree char *map = g_strdup_printf (
      "<map %s width='%d' height='%d' tilewidth='16' tileheight='16'/>", attributes, SIDE, SIDE);
  Fixture fixture = { gw_test_context_new () };

  fixture.level = gw_level_load (gw_test_open (fixture.context, "map.tmx", map), NULL, NULL);
  fixture.grid = gw_level_make_grid (fixture.level);
  return fixture;
}

static void
close_map (Fixture *fixture)
{
  gw_grid_free (fixture->grid);
  gw_level_unref (fixture->level);
  gw_context_free (fixture->context);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, close_map)

/* Two cells thick, so that it holds on a staggered map too. */
static void
build_wall (GwGrid *grid, int top)
{
  for (int i = 0; i < 2 * SIDE; i++)
    gw_grid_set_cell (grid, i % SIDE, top + i / SIDE, &wall);
}

/* Fills in the colour near the middle of each cell, clear of its number, and returns the legend. */
static char *
draw (const Fixture *fixture, const GwAnalysis *analysis, double zoom, guint32 colours[SIDE][SIDE])
{
  GwBox area = gw_level_get_area_box (fixture->level, &fixture->level->bounds);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (area.width * zoom), (int) (area.height * zoom));
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GwDistanceMap) map = gw_distance_map_new ();

  if (gw_analysis_kind_has_field (analysis->kind))
    g_assert_true (gw_distance_map_start (map, fixture->grid, analysis, NULL));
  gw_distance_map_advance (map, G_MAXSIZE);
  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, -area.x, -area.y);

  g_autoptr (GwLegend) legend =
      gw_analysis_draw (analysis, &(GwGridView){ cr, fixture->level, area, zoom }, fixture->grid,
                        NULL, gw_distance_map_get (map));

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      GwPoint centre = gw_level_get_cell_centre (fixture->level, (GwCell){ i % SIDE, i / SIDE });
      gsize x = (gsize) ((centre.x - area.x) * zoom), y = (gsize) ((centre.y - 4 - area.y) * zoom);
      const guint8 *row =
          cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface);

      colours[i / SIDE][i % SIDE] = ((const guint32 *) row)[x];
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gw_legend_to_text (legend);
}

/* Rows 0 to 3, the wall, and rows 6 to 11 each have one colour of their own. */
static void
test_regions (gconstpointer attributes)
{
  g_auto (Fixture) fixture = open_map (attributes);
  GwAnalysis analysis = { GW_ANALYSIS_REGIONS, 4, GW_CORNERS_AVOID, 1 };
  guint32 colours[SIDE][SIDE];

  build_wall (fixture.grid, 4);
  for (int zoom = 1; zoom <= 4; zoom *= 4)
    {
      g_autofree char *legend = draw (&fixture, &analysis, zoom, colours);

      gw_assert_contains (legend, "Region 1: 72 cells\nRegion 2: 48 cells\nBlocked\n");
      g_assert_cmphex (colours[0][0], !=, colours[4][0]);
      g_assert_cmphex (colours[0][0], !=, colours[6][0]);
      g_assert_cmphex (colours[4][0], !=, colours[6][0]);
      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          g_assert_cmphex (colours[y][x], ==, colours[y < 4 ? 0 : y < 6 ? 4 : 6][0]);
    }
}

static void
test_distance (void)
{
  g_auto (Fixture) fixture = open_map ("orientation='orthogonal'");
  GwAnalysis analysis = { GW_ANALYSIS_DISTANCE, 4, GW_CORNERS_AVOID, 1, { 0, 0 } };
  guint32 colours[SIDE][SIDE];
  g_autofree char *legend = draw (&fixture, &analysis, 1, colours);

  gw_assert_contains (legend, "from 0, 0\n4 directions\n0–25\nThe farthest cell costs 22\n");
  for (int i = 0; i < SIDE * SIDE; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmpint (colours[i / SIDE][i % SIDE] == colours[j / SIDE][j % SIDE], ==,
                       (i / SIDE + i % SIDE) / 5 == (j / SIDE + j % SIDE) / 5);
}

/* A link leads over the wall, and none leads back. */
static void
test_one_way (void)
{
  g_auto (Fixture) fixture = open_map ("orientation='orthogonal'");
  static const struct
  {
    GwAnalysisKind kind;
    GwCell point;
    const char *legend;
  } cases[] = {
    { GW_ANALYSIS_UNREACHABLE, { 0, 0 }, "reached: 0 cells\nCan be reached: 120 cells\n" },
    { GW_ANALYSIS_UNREACHABLE, { 0, 6 }, "reached: 48 cells\nCan be reached: 72 cells\n" },
    { GW_ANALYSIS_UNREACHABLE, { 0, 4 }, "stand at the point\nCannot be reached: 120 cells\n" },
    { GW_ANALYSIS_DISTANCE, { 0, 0 }, "costs 26\nBlocked\n" },
    { GW_ANALYSIS_FLOW, { 0, 0 }, "costs 14\nNo way to the point\n" },
    { GW_ANALYSIS_DISTANCE, { 0, 6 }, "costs 16\nCannot be reached\n" },
    { GW_ANALYSIS_FLOW, { 0, 6 }, "costs 21\nBlocked\n" },
  };
  guint32 colours[SIDE][SIDE];

  build_wall (fixture.grid, 4);
  gw_grid_set_link (fixture.grid, &(GwCell){ 0, 3 }, &(GwCell){ 0, 6 }, 7);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GwAnalysis analysis = { cases[i].kind, 4, GW_CORNERS_AVOID, 1, cases[i].point };
      g_autofree char *legend = draw (&fixture, &analysis, 1, colours);

      gw_assert_contains (legend, cases[i].legend);
    }
}

static void
test_fit (void)
{
  g_auto (Fixture) fixture = open_map ("orientation='orthogonal'");
  GwAnalysis analysis = { GW_ANALYSIS_FIT, 8, GW_CORNERS_AVOID, 5 };
  guint32 colours[SIDE][SIDE];

  build_wall (fixture.grid, 4);

  g_autofree char *legend = draw (&fixture, &analysis, 1, colours);

  gw_assert_contains (legend, "size 5 fits\nIt can stand here: 16 cells\n");
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_cmpint (colours[y][x] == colours[8][2], ==, x >= 2 && x <= 9 && y >= 8 && y <= 9);
  for (int y = 6; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_true (colours[y][x] == colours[8][2] || colours[y][x] == colours[6][0]);
  g_assert_cmphex (colours[6][0], !=, colours[0][0]);
}

static gboolean
is_covered (GwGraph *graph, GwGridLayout layout, int size, GwCell cell)
{
  GwCell place = gw_layout_get_place (layout, cell);

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      GwCell from = gw_layout_get_place (layout, (GwCell){ i % SIDE, i / SIDE });

      if (gw_graph_fits (graph, i % SIDE, i / SIDE) &&
          gw_layout_body_covers (layout, size, (GwCell){ place.x - from.x, place.y - from.y }))
        return TRUE;
    }
  return FALSE;
}

static void
test_coverage (gconstpointer attributes)
{
  g_auto (Fixture) fixture = open_map (attributes);
  const GwRect *bounds = &fixture.level->bounds;

  build_wall (fixture.grid, 1);
  gw_grid_set_cell (fixture.grid, 2, 7, &wall);
  for (int size = 2; size <= 5; size++)
    {
      GwGraph *graph = gw_grid_get_graph (fixture.grid, 4, GW_CORNERS_AVOID, size);
      g_autoptr (GwBodyGround) coverage = gw_body_ground_new (fixture.level, graph, bounds, bounds);

      for (int i = 0; i < SIDE * SIDE; i++)
        {
          GwCell cell = { i % SIDE, i / SIDE };

          g_assert_cmpint (gw_graph_fits (graph, cell.x, cell.y) ||
                               gw_body_ground_holds (coverage, cell),
                           ==, is_covered (graph, gw_level_get_layout (fixture.level), size, cell));
        }
    }
}

static GwShade
note_column (GwCell cell, gpointer data)
{
  *(guint *) data |= 1u << cell.x;
  return (GwShade){ 0 };
}

/* At half a pixel to a cell, every fourth is asked about, and the wall. */
static void
test_thin_wall (void)
{
  g_auto (Fixture) fixture = open_map ("orientation='orthogonal'");
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  GwGridView view = {
    cairo_create (surface), fixture.level, { 0, 0, 16 * SIDE, 16 * SIDE }, 1 / 32.0
  };
  float costs[SIDE * SIDE];
  guint columns = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    costs[i] = i % SIDE == 6 ? 0 : 1;
  gw_grid_view_shade_with_walls (&view, &fixture.level->bounds, costs, note_column, &columns);
  g_assert_cmphex (columns, ==, 1 << 0 | 1 << 6 | 1 << 8);
  cairo_destroy (view.cr);
  cairo_surface_destroy (surface);
}

static double
get_corner_cost (const GwDistanceMap *map)
{
  return gw_flow_field_get_cost (gw_distance_map_get (map)->field, SIDE - 1, SIDE - 1);
}

/* An edit between every two slices neither holds the work up nor shows in its answer. */
static void
test_long_stroke (void)
{
  g_auto (Fixture) fixture = open_map ("orientation='orthogonal'");
  GwAnalysis analysis = { GW_ANALYSIS_DISTANCE, 4, GW_CORNERS_AVOID, 1, { 0, 0 } };
  g_autoptr (GwDistanceMap) map = gw_distance_map_new ();
  GwCell far = { SIDE - 1, SIDE - 1 };

  g_assert_true (gw_distance_map_start (map, fixture.grid, &analysis, NULL));
  build_wall (fixture.grid, 4);
  for (int slice = 0; gw_distance_map_is_busy (map); slice++)
    {
      g_assert_cmpint (slice, <, SIDE * SIDE);
      g_assert_null (gw_distance_map_get (map));
      gw_grid_set_cell (fixture.grid, 1, 1, slice % 2 == 0 ? &wall : &grass);
      gw_distance_map_advance (map, 10);
    }
  g_assert_cmpfloat_with_epsilon (get_corner_cost (map), 22, 1e-6);

  gw_grid_set_link (fixture.grid, &analysis.point, &far, 3);
  g_assert_true (gw_distance_map_start (map, fixture.grid, &analysis, NULL));
  gw_distance_map_advance (map, 10);
  g_assert_cmpfloat_with_epsilon (get_corner_cost (map), 22, 1e-6);
  gw_distance_map_advance (map, G_MAXSIZE);
  g_assert_cmpfloat_with_epsilon (get_corner_cost (map), 3, 1e-6);

  gw_grid_set_link (fixture.grid, &analysis.point, &far, INFINITY);
  g_assert_true (gw_distance_map_start (map, fixture.grid, &analysis, NULL));
  gw_distance_map_advance (map, G_MAXSIZE);
  g_assert_true (isinf (get_corner_cost (map)));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/analysis/regions/orthogonal", "orientation='orthogonal'", test_regions);
  g_test_add_data_func ("/analysis/regions/isometric", "orientation='isometric'", test_regions);
  g_test_add_data_func ("/analysis/regions/staggered", "orientation='staggered'", test_regions);
  g_test_add_data_func ("/analysis/regions/hexagonal",
                        "orientation='hexagonal' hexsidelength='8' staggeraxis='x'", test_regions);
  g_test_add_func ("/analysis/distance", test_distance);
  g_test_add_func ("/analysis/one-way", test_one_way);
  g_test_add_func ("/analysis/fit", test_fit);
  g_test_add_data_func ("/analysis/coverage/orthogonal", "orientation='orthogonal'", test_coverage);
  g_test_add_data_func ("/analysis/coverage/staggered", "orientation='staggered'", test_coverage);
  g_test_add_data_func ("/analysis/coverage/hexagonal", "orientation='hexagonal' hexsidelength='8'",
                        test_coverage);
  g_test_add_func ("/analysis/thin-wall", test_thin_wall);
  g_test_add_func ("/analysis/long-stroke", test_long_stroke);
  return g_test_run ();
}
