/* Graphs and their regions under random edits, against their plain definitions. */

#include <math.h>
#include <string.h>

#include "gw-test.h"
#include "level/grid/gw-grid-private.h"
#include "path/gw-regions.h"

#define N_THREADS 4

typedef struct
{
  GwGrid *grid;
  GwGraph *graph;
  GwGridLayout layout;
  int moves;
  GwCorners corners;
  int size;
  int n_cells;
  GRand *rand;
} Scene;

static const GwGridLayout layouts[] = {
  GW_GRID_LAYOUT_SQUARE,
  GW_GRID_LAYOUT_STAGGERED,
  GW_GRID_LAYOUT_STAGGERED | GW_GRID_LAYOUT_COLUMNS | GW_GRID_LAYOUT_EVEN,
  GW_GRID_LAYOUT_HEXAGONAL | GW_GRID_LAYOUT_EVEN,
  GW_GRID_LAYOUT_HEXAGONAL | GW_GRID_LAYOUT_COLUMNS,
};

static GwCell
get_place (const Scene *scene, int index)
{
  return gw_layout_get_place (scene->layout, gw_graph_get_cell (scene->graph, index));
}

static GwGridCell
get_ground (const Scene *scene, GwCell place)
{
  GwCell cell = gw_layout_get_cell (scene->layout, place);
  GwGridCell ground;

  gw_grid_get_cell (scene->grid, cell.x, cell.y, &ground);
  return ground;
}

static GwCell
add (GwCell a, GwCell b)
{
  return (GwCell){ a.x + b.x, a.y + b.y };
}

static GwSides
get_side (const Scene *scene, GwCell way)
{
  if (way.x == 0 || way.y == 0)
    return way.x > 0   ? GW_SIDE_EAST
           : way.x < 0 ? GW_SIDE_WEST
           : way.y > 0 ? GW_SIDE_SOUTH
                       : GW_SIDE_NORTH;
  if (scene->moves != 6 || (way.x == way.y) != ((scene->layout & GW_GRID_LAYOUT_COLUMNS) != 0))
    return 0;
  return way.x > 0 ? GW_SIDE_NEXT : GW_SIDE_PREVIOUS;
}

static gboolean
is_unfenced (const Scene *scene, GwCell place, GwCell way)
{
  GwGridCell from = get_ground (scene, place), to = get_ground (scene, add (place, way));

  return (from.cost == 0 || (from.exit_sides & get_side (scene, way))) &&
         (to.cost == 0 || (to.entry_sides & get_side (scene, (GwCell){ -way.x, -way.y })));
}

static gboolean
can_go_round (const Scene *scene, GwCell place, GwCell first, GwCell second)
{
  return (scene->corners == GW_CORNERS_SQUEEZE ||
          get_ground (scene, add (place, first)).cost > 0) &&
         is_unfenced (scene, place, first) && is_unfenced (scene, add (place, first), second);
}

static gboolean
can_cell_step (const Scene *scene, GwCell place, GwCell way)
{
  GwCell across = { way.x, 0 }, down = { 0, way.y };

  if (get_ground (scene, place).cost == 0 || get_ground (scene, add (place, way)).cost == 0)
    return FALSE;
  if (get_side (scene, way) != 0)
    return is_unfenced (scene, place, way);
  return scene->moves == 8 &&
         can_go_round (scene, place, across, down) + can_go_round (scene, place, down, across) >=
             (scene->corners == GW_CORNERS_AVOID ? 2 : 1);
}

/* The offsets of the body's cells. */
static GArray *
list_body (GwGridLayout layout, int size)
{
  GArray *body = g_array_new (FALSE, FALSE, sizeof (GwCell));

  for (GwCell offset = { 0, -size }; offset.y <= size; offset.y++)
    for (offset.x = -size; offset.x <= size; offset.x++)
      if (gw_layout_body_covers (layout, size, offset))
        g_array_append_val (body, offset);
  return body;
}

static gboolean
fits (const Scene *scene, const GArray *body, GwCell place)
{
  for (guint i = 0; i < body->len; i++)
    {
      GwCell offset = g_array_index (body, GwCell, i);

      if (get_ground (scene, add (place, offset)).cost == 0)
        return FALSE;
      for (int d = 0; d < GW_N_DIRECTIONS; d++)
        {
          GwCell way = gw_direction_get_offsets ()[d];

          if (get_side (scene, way) != 0 &&
              gw_layout_body_covers (scene->layout, scene->size, add (offset, way)) &&
              !is_unfenced (scene, add (place, offset), way))
            return FALSE;
        }
    }
  return TRUE;
}

static void
assert_steps (const Scene *scene)
{
  const GwGraphView *view = gw_graph_get_view (scene->graph);
  g_autoptr (GArray) body = list_body (scene->layout, scene->size);
  float lowest = INFINITY, highest = 0;

  for (int i = 0; i < scene->n_cells; i++)
    {
      GwCell place = get_place (scene, i);
      float cost = get_ground (scene, place).cost;
      int parity = (view->layout & GW_GRID_LAYOUT_COLUMNS) ? i % view->width : i / view->width;

      g_assert_cmpfloat (view->costs[i], ==, fits (scene, body, place) ? cost : 0);
      lowest = cost > 0 ? MIN (lowest, cost) : lowest;
      highest = MAX (highest, cost);
      for (int d = 0; d < GW_N_DIRECTIONS; d++)
        {
          GwCell way = gw_direction_get_offsets ()[d];
          guint32 to = gw_graph_find_index (scene->graph,
                                            gw_layout_get_cell (scene->layout, add (place, way)));
          gboolean can = to != GW_NO_CELL && view->costs[i] > 0 && view->costs[to] > 0;

          for (guint j = 0; can && j < body->len; j++)
            can = can_cell_step (scene, add (place, g_array_index (body, GwCell, j)), way);
          g_assert_cmpint (view->steps[i] >> d & 1, ==, can);
          g_assert_true (!can || i + view->strides[parity & 1][d] == (int) to);
          g_assert_true (!can || view->has_closed_sides || (view->steps[to] >> (d ^ 4) & 1));
        }
    }
  g_assert_cmpfloat (view->lowest_cost, ==, highest > 0 ? lowest : 1);
  g_assert_cmpfloat (view->highest_cost, ==, highest > 0 ? highest : 1);
}

static void
assert_links (const Scene *scene)
{
  const GwGraphView *view = gw_graph_get_view (scene->graph);
  gsize count = 0;

  for (guint i = 0; i < scene->grid->links->len; i++)
    {
      const GwLink *link = &g_array_index (scene->grid->links, GwLink, i);

      g_assert_true (i == 0 || gw_link_compare (link - 1, link) < 0);
      if (view->costs[link->from] == 0 || view->costs[link->to] == 0)
        continue;
      g_assert_cmpuint (count, <, view->n_links);
      g_assert_cmpmem (&view->links[count++], sizeof *link, link, sizeof *link);
    }
  g_assert_cmpuint (count, ==, view->n_links);
}

static void
flood (const GwGraphView *view, int index, bool *reached)
{
  int parity = (view->layout & GW_GRID_LAYOUT_COLUMNS) ? index % view->width : index / view->width;

  if (reached[index] || view->costs[index] == 0)
    return;
  reached[index] = true;
  for (int d = 0; d < GW_N_DIRECTIONS; d++)
    if (view->steps[index] >> d & 1)
      flood (view, index + view->strides[parity & 1][d], reached);
  for (gsize i = 0; i < view->n_links; i++)
    if ((int) view->links[i].from == index)
      flood (view, (int) view->links[i].to, reached);
}

static void
assert_nearest (const Scene *scene, guint32 start, const bool *reached)
{
  const GwGraphView *view = gw_graph_get_view (scene->graph);
  GwCell goals[2];
  guint32 best = GW_NO_CELL;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < G_N_ELEMENTS (goals); i++)
    goals[i] = (GwCell){ g_rand_int_range (scene->rand, -20, view->width + 20),
                         g_rand_int_range (scene->rand, -20, view->height + 20) };
  for (int i = 0; i < scene->n_cells; i++)
    {
      GwCell cell = { i % view->width, i / view->width };
      gint64 measure = MIN (gw_layout_measure (view->layout, cell, goals[0]),
                            gw_layout_measure (view->layout, cell, goals[1]));

      if ((reached != NULL ? reached[i] : view->costs[i] > 0) && measure < least)
        {
          least = measure;
          best = i;
        }
    }
  g_assert_cmpuint (gw_graph_find_nearest (scene->graph, start, goals, 2), ==, best);
}

static void
assert_regions (const Scene *scene)
{
  const GwGraphView *view = gw_graph_get_view (scene->graph);
  guint32 start = g_rand_int_range (scene->rand, 0, scene->n_cells);
  GwCell from = gw_graph_get_cell (scene->graph, start);
  g_autofree bool *reached = g_new0 (bool, scene->n_cells);
  g_autofree guint32 *regions = g_new0 (guint32, scene->n_cells);
  guint n_regions = 0, size = 0;

  flood (view, (int) start, reached);
  for (int i = 0; i < scene->n_cells; i++)
    regions[i] = gw_graph_get_region (scene->graph, i);

  for (int i = 0; i < scene->n_cells; i++)
    {
      GwCell to = gw_graph_get_cell (scene->graph, i);
      gboolean is_mutual = reached[i] && gw_graph_reaches (scene->graph, &to, &from);

      g_assert_cmpint (gw_graph_reaches (scene->graph, &from, &to), ==, reached[i]);
      g_assert_cmpint (regions[i] != 0, ==, view->costs[i] > 0);
      g_assert_cmpint (regions[i] != 0 && regions[i] == regions[start], ==, is_mutual);
      g_assert_cmpuint (regions[i], <=, n_regions + 1);
      n_regions = MAX (n_regions, regions[i]);
      size += is_mutual;
    }
  g_assert_cmpuint (gw_graph_count_regions (scene->graph), ==, n_regions);
  g_assert_cmpuint (gw_graph_get_region_size (scene->graph, regions[start]), ==, size);
  assert_nearest (scene, start, reached);
  assert_nearest (scene, GW_NO_CELL, NULL);
}

static GwCell
pick_cell (const Scene *scene)
{
  return gw_graph_get_cell (scene->graph, g_rand_int_range (scene->rand, 0, scene->n_cells));
}

static void
edit (const Scene *scene, gboolean with_fences)
{
  GwCell cell = pick_cell (scene), other = pick_cell (scene);
  GwGridCell ground = { 1, GW_SIDE_ALL, GW_SIDE_ALL };
  int choice = g_rand_int_range (scene->rand, 0, 100);

  if (choice < 2)
    gw_grid_set_link (scene->grid, &cell, &other, choice);
  else if (choice < 5 && scene->grid->links->len > 0)
    {
      const GwLink *link = &g_array_index (scene->grid->links, GwLink, scene->grid->links->len / 2);

      cell = gw_graph_get_cell (scene->graph, link->from);
      other = gw_graph_get_cell (scene->graph, link->to);
      if (choice == 2)
        gw_grid_set_link (scene->grid, &cell, &other, INFINITY);
      ground.cost = choice != 3;
    }
  else if (choice < 50)
    ground.cost = 0;
  else if (choice < 55)
    ground.cost = (float) g_rand_double_range (scene->rand, 0.1, 3);
  else if (choice < 95 && with_fences)
    *(choice % 2 ? &ground.entry_sides : &ground.exit_sides) = g_rand_int (scene->rand);
  gw_grid_set_cell (scene->grid, cell.x, cell.y, &ground);
}

/* Whatever a few edits change is listed. */
static void
assert_changes_listed (const Scene *scene, gboolean with_fences)
{
  const GwGraphView *view = gw_graph_get_view (scene->graph);
  g_autofree float *costs = g_memdup2 (view->costs, scene->n_cells * sizeof *costs);
  g_autofree guint8 *steps = g_memdup2 (view->steps, scene->n_cells);
  guint64 revision = view->revision;
  gsize n_changes;

  for (int i = 0; i < 3; i++)
    edit (scene, with_fences);

  const guint32 *changes = gw_graph_list_changes (scene->graph, revision, &n_changes);

  g_assert_true (changes != NULL || scene->size > 1);
  if (changes == NULL)
    return;
  for (gsize i = 0; i < n_changes; i++)
    {
      costs[changes[i]] = view->costs[changes[i]];
      steps[changes[i]] = view->steps[changes[i]];
    }
  g_assert_cmpmem (costs, scene->n_cells * sizeof *costs, view->costs,
                   scene->n_cells * sizeof *costs);
  g_assert_cmpmem (steps, scene->n_cells, view->steps, scene->n_cells);
}

static void
test_random (void)
{
  static const int sizes[] = { 1, 2, 1, 3, 1, 4, 5 };
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < (g_test_thorough () ? 1400 : 140); round++)
    {
      Scene scene = { .layout = layouts[round % 5], .size = sizes[round % 7], .rand = rand };
      int length = g_rand_int_range (rand, 30, 70), breadth = g_rand_int_range (rand, 8, 40);
      gboolean is_flat = g_rand_boolean (rand), with_fences = g_rand_int_range (rand, 0, 3) > 0;
      g_autoptr (GwGrid) grid = gw_grid_new_with_layout (context, is_flat ? length : breadth,
                                                         is_flat ? breadth : length, scene.layout);

      grid->origin = (GwCell){ g_rand_int_range (rand, -3, 3), g_rand_int_range (rand, -3, 3) };
      scene.grid = grid;
      scene.n_cells = length * breadth;
      scene.moves = (scene.layout & GW_GRID_LAYOUT_HEXAGONAL) ? 6 : round % 4 == 3 ? 4 : 8;
      scene.corners = round % 4 % 3;
      scene.graph = gw_grid_get_graph (grid, round % 4 == 3 ? 4 : 8, scene.corners, scene.size);

      for (int i = 0; i < scene.n_cells / (scene.size * scene.size * scene.size); i++)
        edit (&scene, with_fences);
      for (int i = 0; i < 8; i++)
        {
          assert_changes_listed (&scene, with_fences);
          assert_links (&scene);
          assert_regions (&scene);
        }
      assert_steps (&scene);
    }
}

static void
test_bodies (void)
{
  static const guint hexagons[] = { 1, 3, 7, 12, 19, 27, 37 };

  for (int size = 1; size <= (int) G_N_ELEMENTS (hexagons); size++)
    for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
      {
        g_autoptr (GArray) body = list_body (layouts[i], size);

        g_assert_cmpuint (body->len, ==,
                          (layouts[i] & GW_GRID_LAYOUT_HEXAGONAL) ? hexagons[size - 1]
                                                                  : (guint) (size * size));
      }
}

static void
test_widest_body (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, 300, 16);
  GwGraph *graph = gw_grid_get_graph (grid, 8, GW_CORNERS_AVOID, GW_MAX_BODY_SIZE);

  g_assert_cmpuint (gw_graph_get_region_size (graph, 1), ==, 300 - 15);
  g_assert_true (gw_graph_reaches (graph, &(GwCell){ 7, 7 }, &(GwCell){ 291, 7 }));
  gw_grid_set_cell (grid, 256, 0, &(GwGridCell){ 0 });
  g_assert_cmpuint (gw_graph_get_region_size (graph, 1), ==, 256 - 15);
  g_assert_cmpuint (gw_graph_get_region_size (graph, 2), ==, 43 - 15);
  g_assert_false (gw_graph_fits (graph, 248, 7));
}

static void
test_costs_come_and_go (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, 50, 50);
  GwGraph *graph = gw_grid_get_graph (grid, 4, GW_CORNERS_AVOID, 2);

  for (int i = 1; i < 50; i++)
    {
      gw_grid_set_cell (grid, 0, i, &(GwGridCell){ (float) i, GW_SIDE_ALL, GW_SIDE_ALL });
      gw_grid_set_cell (grid, 9, i, &(GwGridCell){ 1 / (float) i, GW_SIDE_ALL, GW_SIDE_ALL });
    }
  for (int i = 49; i > 0; i--)
    {
      g_assert_cmpfloat (gw_graph_get_view (graph)->highest_cost, ==, i);
      g_assert_cmpfloat (gw_graph_get_view (graph)->lowest_cost, ==, 1 / (float) i);
      gw_grid_set_cell (grid, 0, i, &(GwGridCell){ 0 });
      gw_grid_set_cell (grid, 9, i, &(GwGridCell){ 0 });
    }
}

static void
test_link_limits (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, 300, 300);
  GwCell end = { 299, 299 }, first = { 0, 0 };

  g_assert_false (gw_grid_set_link (grid, &end, &end, 1));
  g_assert_false (gw_grid_set_link (grid, &end, &(GwCell){ 300, 0 }, 1));
  g_assert_false (gw_grid_set_link (grid, &end, &first, -1));
  g_assert_false (gw_grid_set_link (grid, &end, &first, NAN));
  for (int i = 0; i < GW_GRID_MAX_LINKS; i++)
    g_assert_true (gw_grid_set_link (grid, &(GwCell){ i % 300, i / 300 }, &end, 2));
  g_assert_false (gw_grid_set_link (grid, &end, &first, 1));
  g_assert_true (isinf (gw_grid_get_link_cost (grid, &end, &first)));

  g_assert_true (gw_grid_set_link (grid, &first, &end, 0));
  g_assert_cmpfloat (gw_grid_get_link_cost (grid, &first, &end), ==, 0);
  g_assert_true (gw_grid_set_link (grid, &first, &end, INFINITY));
  g_assert_true (gw_grid_set_link (grid, &end, &first, 1));
}

static gpointer
count_regions (gpointer grid)
{
  return GUINT_TO_POINTER (
      gw_graph_count_regions (gw_grid_get_graph (grid, 8, GW_CORNERS_AVOID, 2)) +
      gw_graph_count_regions (gw_grid_get_graph (grid, 8, GW_CORNERS_AVOID, 1)));
}

static void
test_threads (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwGrid) grid = gw_grid_new (context, 100, 100);
  GThread *threads[N_THREADS];

  for (guint n_walls = 1; n_walls < 20; n_walls++)
    {
      for (int y = 0; y < 100; y++)
        gw_grid_set_cell (grid, 4 * (int) n_walls, y, &(GwGridCell){ 0 });
      for (int i = 0; i < N_THREADS; i++)
        threads[i] = g_thread_new (NULL, count_regions, grid);
      for (int i = 0; i < N_THREADS; i++)
        g_assert_cmpuint (GPOINTER_TO_UINT (g_thread_join (threads[i])), ==, 2 * (n_walls + 1));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/graph/random", test_random);
  g_test_add_func ("/graph/bodies", test_bodies);
  g_test_add_func ("/graph/widest-body", test_widest_body);
  g_test_add_func ("/graph/costs-come-and-go", test_costs_come_and_go);
  g_test_add_func ("/graph/link-limits", test_link_limits);
  g_test_add_func ("/graph/threads", test_threads);
  return g_test_run ();
}
