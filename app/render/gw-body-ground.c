#include "render/gw-body-ground.h"

#include "level/grid/gw-lattice.h"
#include "level/gw-geometry.h"
#include "path/gw-graph.h"

#define MAX_CELLS (1 << 22)

struct GwBodyGround
{
  GwRect area;
  guint8 *covered; /* or NULL */
};

static gsize
get_index (const GwRect *area, GwCell cell)
{
  return (gsize) (cell.y - area->y) * area->width + cell.x - area->x;
}

static void
cover (GwBodyGround *coverage, GwGridLayout layout, int size, GwCell cell)
{
  GwCell place = gw_layout_get_place (layout, cell);
  gboolean is_square = layout == GW_GRID_LAYOUT_SQUARE;

  for (int dy = -((size - 1) / 2); dy <= size / 2; dy++)
    for (int dx = -((size - 1) / 2); dx <= size / 2; dx++)
      {
        GwCell other = { place.x + dx, place.y + dy };

        if (!is_square)
          other = gw_layout_get_cell (layout, other);
        if (gw_rect_holds (&coverage->area, other) &&
            (is_square || gw_layout_body_covers (layout, size, (GwCell){ dx, dy })))
          coverage->covered[get_index (&coverage->area, other)] = TRUE;
      }
}

/* In every layout, the cells across its sides are among these eight. */
static gboolean
is_surrounded (const float *cost, gssize stride)
{
  return cost[-1] > 0 && cost[1] > 0 && cost[-stride - 1] > 0 && cost[-stride] > 0 &&
         cost[-stride + 1] > 0 && cost[stride - 1] > 0 && cost[stride] > 0 && cost[stride + 1] > 0;
}

GwBodyGround *
gw_body_ground_new (const GwLevel *level, GwGraph *graph, const GwRect *bounds, const GwRect *cells)
{
  GwBodyGround *coverage = g_new0 (GwBodyGround, 1);
  const float *costs = gw_graph_get_view (graph)->costs;
  int size = gw_graph_get_body_size (graph);
  GwRect near = { cells->x - size, cells->y - size, cells->width + 2 * size,
                  cells->height + 2 * size };
  GwRect area = gw_rect_intersect (&near, bounds);
  GwRect inner = { bounds->x + 1, bounds->y + 1, bounds->width - 2, bounds->height - 2 };

  if (size == 1 || (gint64) area.width * area.height > MAX_CELLS)
    return coverage;

  *coverage = (GwBodyGround){ area, g_new0 (guint8, (gsize) area.width * area.height) };
  /* Only from the rim of where it stands does it reach any more. */
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        GwCell cell = { x, y };
        const float *cost = costs + get_index (bounds, cell);

        if (*cost > 0 && !(gw_rect_holds (&inner, cell) && is_surrounded (cost, bounds->width)))
          cover (coverage, gw_level_get_layout (level), size, cell);
      }
  return coverage;
}

void
gw_body_ground_free (GwBodyGround *coverage)
{
  g_free (coverage->covered);
  g_free (coverage);
}

gboolean
gw_body_ground_holds (const GwBodyGround *coverage, GwCell cell)
{
  return gw_rect_holds (&coverage->area, cell) &&
         coverage->covered[get_index (&coverage->area, cell)];
}
