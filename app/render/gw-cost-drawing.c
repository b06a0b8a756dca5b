#include "render/gw-cost-drawing.h"

#include <glib/gi18n-lib.h>
#include <gridwit/pathfinder.h>
#include <math.h>

#include "level/grid/gw-lattice.h"
#include "level/grid/gw-walkability.h"
#include "render/gw-sprites.h"

/* In screen pixels. */
#define MIN_SIDED_CELL 8
#define SIDE_COLOUR 0xffe65400

typedef enum
{
  TINT_BLOCKED,
  TINT_SEE_THROUGH,
  TINT_HIDES,
  TINT_SLOW,
  TINT_FAST,
  N_TINTS,
} Tint;

/* Rising lines block the way, falling ones block sight, and crossed ones both. */
static const struct
{
  GwShade shade;
  const char *label;
} tints[] = {
  [TINT_BLOCKED] = { { 0x94e01c24, GW_HATCH_CROSSED }, N_ ("Blocked") },
  [TINT_SEE_THROUGH] = { { 0x9eff73b8, GW_HATCH_RISING }, N_ ("Blocked, but seen through") },
  [TINT_HIDES] = { { 0x9e61299e, GW_HATCH_FALLING }, N_ ("Blocks sight only") },
  [TINT_SLOW] = { { 0xccffc700, GW_HATCH_DOTS }, N_ ("Costs more") },
  [TINT_FAST] = { { 0x803685e3, GW_HATCH_DASHES }, N_ ("Costs less") },
};

typedef struct
{
  const GwGrid *grid;
  guint used; /* a bit for each Tint */
} Costs;

static GwShade
get_shade (GwCell place, gpointer data)
{
  Costs *costs = data;
  GwGridCell cell;
  Tint tint;

  gw_grid_get_cell (costs->grid, place.x, place.y, &cell);
  if (cell.cost == 0)
    tint = cell.blocks_sight ? TINT_BLOCKED : TINT_SEE_THROUGH;
  else if (cell.blocks_sight)
    tint = TINT_HIDES;
  else if (cell.cost != 1)
    tint = cell.cost > 1 ? TINT_SLOW : TINT_FAST;
  else
    return (GwShade){ 0 };

  guint32 fading = tint == TINT_SLOW ? (guint32) (127 / cell.cost) : 0;

  costs->used |= 1 << tint;
  return (GwShade){ tints[tint].shade.colour - (fading << 24), tints[tint].shade.hatch };
}

static gboolean
get_number (GwCell place, double *number, guint32 *ground, gpointer data)
{
  GwGridCell cell;

  gw_grid_get_cell (((Costs *) data)->grid, place.x, place.y, &cell);
  *number = cell.cost;
  *ground = tints[cell.blocks_sight ? TINT_HIDES : TINT_SLOW].shade.colour;
  return cell.cost != 0 && cell.cost != 1;
}

guint
gw_costs_draw (const GwGridView *view, GwGrid *grid, GwLegend *legend)
{
  GwRect bounds = gw_grid_get_bounds (grid);
  Costs costs = { grid };
  guint n_marks = 0;

  gw_grid_view_shade_with_walls (
      view, &bounds, gw_graph_get_view (gw_grid_get_graph (grid, 4, GW_CORNERS_AVOID, 1))->costs,
      get_shade, &costs);
  for (Tint tint = 0; tint < N_TINTS; tint++)
    if (costs.used & 1 << tint)
      {
        gw_legend_add_shade (legend, tints[tint].shade, "%s", _ (tints[tint].label));
        n_marks++;
      }
  n_marks += gw_sides_draw (view, grid, legend);
  gw_grid_view_number (view, &bounds, get_number, &costs);
  return n_marks;
}

/* The side that two neighbours share, from one end to the other. */
static GwPoint
measure_side (const GwLevel *level, GwCell cell, GwPoint middle)
{
  GwPoint corners[GW_CELL_MAX_CORNERS], side = { 0 };
  guint n_corners = gw_level_get_cell_outline (level, cell, corners);
  double least = INFINITY;

  for (guint i = 0; i < n_corners; i++)
    {
      GwPoint a = corners[i], b = corners[(i + 1) % n_corners];
      double distance = hypot ((a.x + b.x) / 2 - middle.x, (a.y + b.y) / 2 - middle.y);

      if (distance < least)
        {
          least = distance;
          side = (GwPoint){ b.x - a.x, b.y - a.y };
        }
    }
  return side;
}

/* A line along the side; or if it can be crossed from `cell`, an arrowhead. */
static void
trace_side (const GwGridView *view, GwCell cell, GwCell other, gboolean one_way)
{
  GwPoint from = gw_level_get_cell_centre (view->level, cell);
  GwPoint to = gw_level_get_cell_centre (view->level, other);
  GwPoint middle = { (from.x + to.x) / 2, (from.y + to.y) / 2 };
  GwPoint side = measure_side (view->level, cell, middle);

  cairo_new_sub_path (view->cr);
  for (int i = -1; i <= 1; i++)
    {
      double along = i * (one_way ? 0.25 : 0.5);
      double out = one_way ? 0.12 - 0.24 * ABS (i) : 0;

      cairo_line_to (view->cr, middle.x + along * side.x + out * (to.x - from.x),
                     middle.y + along * side.y + out * (to.y - from.y));
    }
}

static gsize
get_index (const GwRect *bounds, GwCell cell)
{
  return (gsize) (cell.y - bounds->y) * bounds->width + cell.x - bounds->x;
}

/* Half of an open cell's sides: its neighbours have the rest. Returns whether it traced any. */
static gboolean
trace_sides (const GwGridView *view, const GwGraphView *graph, const GwRect *bounds, GwCell cell)
{
  const GwCell *offsets = gw_direction_get_offsets ();
  GwCell place = gw_level_cell_to_lattice (view->level, cell);
  gboolean traced = FALSE;

  for (GwDirection way = GW_DIRECTION_EAST; way < GW_DIRECTION_WEST; way++)
    {
      if (!(graph->directions & 1 << way))
        continue;

      GwCell other = gw_level_lattice_to_cell (
          view->level, (GwCell){ place.x + offsets[way].x, place.y + offsets[way].y });

      if (!gw_rect_holds (bounds, other) || graph->costs[get_index (bounds, other)] == 0)
        continue;

      GwDirection back = (way + GW_N_DIRECTIONS / 2) % GW_N_DIRECTIONS;
      gboolean outwards = graph->steps[get_index (bounds, cell)] & 1 << way;
      gboolean inwards = graph->steps[get_index (bounds, other)] & 1 << back;

      if (outwards && inwards)
        continue;
      trace_side (view, inwards ? other : cell, inwards ? cell : other, outwards || inwards);
      traced = TRUE;
    }
  return traced;
}

guint
gw_sides_draw (const GwGridView *view, GwGrid *grid, GwLegend *legend)
{
  if (gw_grid_view_get_cell_size (view) < MIN_SIDED_CELL)
    return 0;

  const GwGraphView *graph = gw_graph_get_view (gw_grid_get_graph (grid, 4, GW_CORNERS_AVOID, 1));
  GwRect bounds = gw_grid_get_bounds (grid);
  GwRect cells = gw_grid_view_get_cells (view, &bounds);
  cairo_t *cr = view->cr;
  gboolean traced = FALSE;

  cairo_new_path (cr);
  for (int y = cells.y; graph->has_closed_sides && y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (graph->costs[get_index (&bounds, (GwCell){ x, y })] > 0)
        traced |= trace_sides (view, graph, &bounds, (GwCell){ x, y });
  if (!traced)
    return 0;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.85);
  cairo_set_line_width (cr, 4 / view->zoom);
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, SIDE_COLOUR, 1);
  cairo_set_line_width (cr, 2 / view->zoom);
  cairo_stroke (cr);
  cairo_restore (cr);

  gw_legend_add_shade (legend, (GwShade){ SIDE_COLOUR }, _ ("Closed side; an arrow is one way"));
  return 1;
}
