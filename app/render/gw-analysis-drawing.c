#include "render/gw-analysis-drawing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/grid/gw-lattice.h"
#include "level/grid/gw-walkability.h"
#include "path/gw-regions.h"
#include "render/gw-body-ground.h"
#include "render/gw-cost-drawing.h"
#include "render/gw-sprites.h"

#define MAX_BANDS 10
#define N_LISTED_REGIONS 5
/* In screen pixels, from the middle of a number. */
#define NUMBER_REACH 10

static const GwShade blocked_shade = { 0xb8141418 };
static const GwShade cramped_shade = { 0x905e5c64, GW_HATCH_FALLING };
static const GwShade lost_shade = { 0xd8ff3b3b, GW_HATCH_RISING };
static const GwShade reached_shade = { 0x30ffffff };
static const GwShade roomy_shade = { 0xa057e3c0 };
static const GwShade covered_shade = { 0xa0a0f0dc, GW_HATCH_DOTS };
static const GwShade tight_shade = { 0xc0ffa348, GW_HATCH_RISING };
static const GwShade flow_shade = { 0xb01a5fb4 };

/* Plasma, from light to dark: it keeps its order in every kind of colour blindness. */
static const guint32 ramp[MAX_BANDS] = {
  0xbcf0f921, 0xbcfdd025, 0xbcfca835, 0xbcf2844b, 0xbce16462,
  0xbccc4778, 0xbcb12a90, 0xbc8f0da4, 0xbc6a00a8, 0xbc41049d
};

/* The listed regions have the first of these, and all the others share the rest. */
static const guint32 region_colours[] = { 0xb856b4e9, 0xc8f0e442, 0xc8d55e00, 0xc8cc79a7,
                                          0xc87a4fd6, 0xc8ffffff, 0xc800c9a7, 0xc8ffb482,
                                          0xc80050c8, 0xc8b5ff5e, 0xc8e0187a };

typedef struct
{
  const GwAnalysis *analysis;
  const GwGridView *view;
  GwGrid *grid;
  GwGraph *graph;
  const float *costs; /* the graph's */
  GwRect bounds;
  GwLegend *legend;
  gboolean saw_blocked;
  gboolean saw_cramped;
  gboolean saw_lost;

  /* Each kind uses some of these. */
  const GwFlowField *field;
  double band_width;
  guint n_bands;
  guint32 bands[MAX_BANDS];
  const bool *reached; /* by region */
  const guint *ranks;  /* likewise */
  const GwBodyGround *coverage;
  const GArray *marks;
} Picture;

static guint32
get_index (const Picture *picture, GwCell cell)
{
  return (cell.y - picture->bounds.y) * picture->bounds.width + cell.x - picture->bounds.x;
}

static gboolean
fits (const Picture *picture, GwCell cell)
{
  return picture->costs[get_index (picture, cell)] > 0;
}

static void
shade_cells (Picture *picture, GwCellShadeFunc func)
{
  gw_grid_view_shade_with_walls (picture->view, &picture->bounds, picture->costs, func, picture);
}

/* Of a cell where the body does not fit. */
static GwShade
shade_obstacle (Picture *picture, GwCell cell)
{
  if (picture->analysis->size > 1 && gw_grid_is_open (picture->grid, cell.x, cell.y))
    {
      picture->saw_cramped = TRUE;
      return cramped_shade;
    }
  picture->saw_blocked = TRUE;
  return blocked_shade;
}

static void
add_count (GwLegend *legend, GwShade shade, const char *label, guint n_cells)
{
  gw_legend_add_shade (legend, shade,
                       g_dngettext (GETTEXT_PACKAGE, "%s: %u cell", "%s: %u cells", n_cells), label,
                       n_cells);
}

/* Distance and flow. */

/* Bands of 1, 2 or 5 times a power of ten. */
static void
choose_bands (Picture *picture, double greatest)
{
  double least = greatest > 0 ? greatest / MAX_BANDS : 1;
  double power = pow (10, floor (log10 (least)));

  picture->band_width = power * (least <= power       ? 1
                                 : least <= 2 * power ? 2
                                 : least <= 5 * power ? 5
                                                      : 10);
  picture->n_bands = (guint) CLAMP (ceil (greatest / picture->band_width), 1, MAX_BANDS);
  for (guint i = 0; i < picture->n_bands; i++)
    picture->bands[i] = ramp[i * (MAX_BANDS - 1) / MAX (picture->n_bands - 1, 1)];
}

static guint32
get_band_colour (const Picture *picture, double cost)
{
  return picture->bands[(guint) MIN (cost / picture->band_width, picture->n_bands - 1)];
}

static GwShade
shade_field (GwCell cell, gpointer data)
{
  Picture *picture = data;

  if (!fits (picture, cell))
    return shade_obstacle (picture, cell);

  double cost = gw_flow_field_get_cost (picture->field, cell.x, cell.y);

  if (cost < INFINITY)
    return picture->n_bands > 0 ? (GwShade){ get_band_colour (picture, cost) } : flow_shade;
  picture->saw_lost = TRUE;
  return lost_shade;
}

static gboolean
number_distance (GwCell cell, double *number, guint32 *ground, gpointer data)
{
  Picture *picture = data;

  *number = gw_flow_field_get_cost (picture->field, cell.x, cell.y);
  if (isinf (*number) || !fits (picture, cell))
    return FALSE;
  *ground = get_band_colour (picture, *number);
  return TRUE;
}

static gboolean
point_flow (GwCell cell, GwCell *next, gpointer data)
{
  Picture *picture = data;

  return fits (picture, cell) && gw_flow_field_get_next (picture->field, cell.x, cell.y, next);
}

static void
draw_field (Picture *picture, const GwDistances *distances)
{
  gboolean is_flow = picture->analysis->kind == GW_ANALYSIS_FLOW;

  picture->field = distances->field;
  if (!is_flow)
    choose_bands (picture, distances->greatest);
  shade_cells (picture, shade_field);
  if (is_flow)
    {
      gw_grid_view_point (picture->view, &picture->bounds, point_flow, picture);
      gw_legend_add_shade (picture->legend, flow_shade, _ ("An arrow is the next step"));
    }
  else
    {
      gw_grid_view_number (picture->view, &picture->bounds, number_distance, picture);
      gw_legend_add_scale (picture->legend, picture->bands, picture->n_bands, picture->band_width);
    }
  gw_legend_add_text (picture->legend, _ ("The farthest cell costs %.10g"),
                      round (distances->greatest * 100) / 100);
  if (picture->saw_lost)
    gw_legend_add_shade (picture->legend, lost_shade, "%s",
                         is_flow ? _ ("No way to the point") : _ ("Cannot be reached"));
}

static gboolean
number_on_path (GwCell cell, double *number, guint32 *ground, gpointer data)
{
  const Picture *picture = data;
  GwPoint centre =
      gw_grid_view_to_screen (picture->view, gw_level_get_cell_centre (picture->view->level, cell));

  for (guint i = 0; picture->marks != NULL && i < picture->marks->len; i++)
    {
      GwBox box = g_array_index (picture->marks, GwBox, i);

      if (fabs (box.x + box.width / 2 - centre.x) < box.width / 2 + NUMBER_REACH &&
          fabs (box.y + box.height / 2 - centre.y) < box.height / 2 + NUMBER_REACH)
        return FALSE;
    }
  *number = gw_flow_field_get_cost (picture->field, cell.x, cell.y);
  *ground = get_band_colour (picture, *number);
  return isfinite (*number);
}

void
gw_analysis_number_path (const GwGridView *view,
                         const GwDistances *distances,
                         const GwPath *path,
                         const GArray *marks)
{
  if (distances == NULL || distances->analysis.kind != GW_ANALYSIS_DISTANCE)
    return;

  Picture picture = { .view = view, .field = distances->field, .marks = marks };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  size_t n_waypoints;
  const GwCell *waypoints = gw_path_get_waypoints (path, &n_waypoints);

  for (size_t i = 1; i < n_waypoints; i++)
    {
      g_autoptr (GArray) leg = gw_level_list_line (view->level, waypoints[i - 1], waypoints[i]);

      g_array_append_vals (cells, &g_array_index (leg, GwCell, 1), leg->len - 1);
    }
  if (cells->len == 0)
    return;

  g_array_set_size (cells, cells->len - 1);
  choose_bands (&picture, distances->greatest);
  gw_grid_view_number_on_patches (view, cells, number_on_path, &picture);
}

/* Regions. */

static guint32
get_region_colour (guint rank)
{
  guint n_shared = G_N_ELEMENTS (region_colours) - N_LISTED_REGIONS;

  return region_colours[rank <= N_LISTED_REGIONS
                            ? rank - 1
                            : N_LISTED_REGIONS + (rank - N_LISTED_REGIONS - 1) % n_shared];
}

static guint
get_rank (const Picture *picture, GwCell cell)
{
  return picture->ranks[gw_graph_get_region (picture->graph, get_index (picture, cell))];
}

static GwShade
shade_region (GwCell cell, gpointer data)
{
  return fits (data, cell) ? (GwShade){ get_region_colour (get_rank (data, cell)) }
                           : shade_obstacle (data, cell);
}

static gboolean
number_region (GwCell cell, double *number, guint32 *ground, gpointer data)
{
  if (!fits (data, cell))
    return FALSE;
  *number = get_rank (data, cell);
  *ground = get_region_colour (get_rank (data, cell));
  return TRUE;
}

/* The largest that has no rank yet. */
static guint
find_largest_region (GwGraph *graph, const guint *ranks, guint n_regions)
{
  guint largest = 0, most = 0;

  for (guint region = 1; region <= n_regions; region++)
    {
      guint size = ranks[region] == 0 ? gw_graph_get_region_size (graph, region) : 0;

      if (size > most)
        {
          most = size;
          largest = region;
        }
    }
  return largest;
}

/* The largest come first, so that they keep their colours while the brush makes small ones. */
static void
draw_regions (Picture *picture)
{
  guint n_regions = gw_graph_count_regions (picture->graph);
  g_autofree guint *ranks = g_new0 (guint, n_regions + 1);
  guint n_ranked = 0;

  while (n_ranked < MIN (n_regions, N_LISTED_REGIONS))
    {
      guint region = find_largest_region (picture->graph, ranks, n_regions);
      g_autofree char *label = g_strdup_printf (_ ("Region %u"), ++n_ranked);

      ranks[region] = n_ranked;
      add_count (picture->legend, (GwShade){ get_region_colour (n_ranked) }, label,
                 gw_graph_get_region_size (picture->graph, region));
    }
  if (n_ranked < n_regions)
    gw_legend_add_text (picture->legend,
                        g_dngettext (GETTEXT_PACKAGE, "and %u more, in another colour",
                                     "and %u more, in other colours", n_regions - n_ranked),
                        n_regions - n_ranked);
  for (guint region = 1; region <= n_regions; region++)
    if (ranks[region] == 0)
      ranks[region] = ++n_ranked;

  picture->ranks = ranks;
  shade_cells (picture, shade_region);
  gw_grid_view_number (picture->view, &picture->bounds, number_region, picture);
  picture->ranks = NULL;
}

/* What cannot be reached. */

static GwShade
shade_reach (GwCell cell, gpointer data)
{
  Picture *picture = data;

  if (!fits (picture, cell))
    return shade_obstacle (picture, cell);
  return picture->reached[gw_graph_get_region (picture->graph, get_index (picture, cell))]
             ? reached_shade
             : lost_shade;
}

static void
draw_reach (Picture *picture)
{
  GwCell point = picture->analysis->point;
  guint32 start = gw_graph_find_index (picture->graph, point);
  g_autofree bool *reached = gw_graph_list_reached_regions (
      picture->graph, &start, gw_graph_fits (picture->graph, point.x, point.y) ? 1 : 0);
  guint n_cells[2] = { 0, 0 };

  for (guint region = gw_graph_count_regions (picture->graph); region > 0; region--)
    n_cells[reached[region]] += gw_graph_get_region_size (picture->graph, region);
  add_count (picture->legend, lost_shade, _ ("Cannot be reached"), n_cells[false]);
  add_count (picture->legend, reached_shade, _ ("Can be reached"), n_cells[true]);

  picture->reached = reached;
  shade_cells (picture, shade_reach);
  picture->reached = NULL;
}

/* Where a body fits. */

static GwShade
shade_fit (GwCell cell, gpointer data)
{
  Picture *picture = data;

  if (fits (picture, cell))
    return roomy_shade;
  if (gw_body_ground_holds (picture->coverage, cell))
    return covered_shade;
  return gw_grid_is_open (picture->grid, cell.x, cell.y) ? tight_shade
                                                         : shade_obstacle (picture, cell);
}

static void
draw_fit (Picture *picture)
{
  GwRect cells = gw_grid_view_get_cells (picture->view, &picture->bounds);
  g_autoptr (GwBodyGround) coverage =
      gw_body_ground_new (picture->view->level, picture->graph, &picture->bounds, &cells);
  guint n_roomy = 0;

  for (guint region = gw_graph_count_regions (picture->graph); region > 0; region--)
    n_roomy += gw_graph_get_region_size (picture->graph, region);
  add_count (picture->legend, roomy_shade, _ ("It can stand here"), n_roomy);
  if (picture->analysis->size > 1)
    {
      gw_legend_add_shade (picture->legend, covered_shade, _ ("It covers this too"));
      gw_legend_add_shade (picture->legend, tight_shade, _ ("Open, but too narrow"));
    }
  picture->coverage = coverage;
  shade_cells (picture, shade_fit);
  picture->coverage = NULL;
}

/* Headings. */

static void
add_title (GwLegend *legend, const GwAnalysis *analysis)
{
  GwCell point = analysis->point;

  switch (analysis->kind)
    {
    case GW_ANALYSIS_DISTANCE:
      gw_legend_add_title (legend, _ ("Cost of the way from %d, %d"), point.x, point.y);
      break;
    case GW_ANALYSIS_FLOW:
      gw_legend_add_title (legend, _ ("Flow to %d, %d"), point.x, point.y);
      break;
    case GW_ANALYSIS_UNREACHABLE:
      gw_legend_add_title (legend, _ ("What cannot be reached from %d, %d"), point.x, point.y);
      break;
    case GW_ANALYSIS_REGIONS:
      gw_legend_add_title (legend, _ ("Connected regions"));
      break;
    case GW_ANALYSIS_FIT:
      gw_legend_add_title (legend, _ ("Where a body of size %d fits"), analysis->size);
      break;
    default:
      gw_legend_add_title (legend, _ ("Walls and costs"));
    }
}

static void
add_settings (GwLegend *legend, const GwAnalysis *analysis, const GwLevel *level, const char *mover)
{
  static const char *const corners[] = {
    [GW_CORNERS_AVOID] = N_ ("8 directions, avoiding corners"),
    [GW_CORNERS_CUT] = N_ ("8 directions, cutting corners"),
    [GW_CORNERS_SQUEEZE] = N_ ("8 directions, squeezing between corners"),
  };
  gboolean walks = analysis->kind != GW_ANALYSIS_COST && analysis->kind != GW_ANALYSIS_FIT;
  g_autofree char *size = g_strdup_printf (_ ("size %d"), analysis->size);
  const char *parts[4] = { NULL };
  guint n_parts = 0;

  if (mover != NULL && *mover != '\0')
    parts[n_parts++] = mover;
  if (walks && analysis->size > 1)
    parts[n_parts++] = size;
  if (walks && level->hexagon_side == 0)
    parts[n_parts++] = analysis->moves == 4 ? _ ("4 directions") : _ (corners[analysis->corners]);

  g_autofree char *text = g_strjoinv (" · ", (char **) parts);

  if (n_parts > 0)
    gw_legend_add_text (legend, "%s", text);
}

static void
draw_on_graph (Picture *picture, const GwDistances *distances)
{
  const GwAnalysis *analysis = picture->analysis;

  picture->graph = gw_analysis_get_graph (analysis, picture->grid);
  picture->costs = gw_graph_get_view (picture->graph)->costs;
  if (gw_analysis_kind_has_point (analysis->kind) &&
      !gw_graph_fits (picture->graph, analysis->point.x, analysis->point.y))
    gw_legend_add_title (picture->legend, _ ("There is no room to stand at the point"));

  if (analysis->kind == GW_ANALYSIS_REGIONS)
    draw_regions (picture);
  else if (analysis->kind == GW_ANALYSIS_UNREACHABLE)
    draw_reach (picture);
  else if (analysis->kind == GW_ANALYSIS_FIT)
    draw_fit (picture);
  else if (distances != NULL)
    draw_field (picture, distances);
  else
    gw_legend_add_text (picture->legend, _ ("Working it out…"));

  if (picture->saw_cramped)
    gw_legend_add_shade (picture->legend, cramped_shade, _ ("Open, but too near a wall"));
  if (picture->saw_blocked)
    gw_legend_add_shade (picture->legend, blocked_shade, _ ("Blocked"));
  gw_sides_draw (picture->view, picture->grid, picture->legend);
}

GwLegend *
gw_analysis_draw (const GwAnalysis *analysis,
                  const GwGridView *view,
                  GwGrid *grid,
                  const char *mover,
                  const GwDistances *distances)
{
  GwLegend *legend = gw_legend_new ();
  Picture picture = { analysis, view, grid, .bounds = gw_grid_get_bounds (grid), .legend = legend };

  add_title (legend, distances != NULL ? &distances->analysis : analysis);
  add_settings (legend, analysis, view->level, mover);
  gw_legend_end_heading (legend);
  if (analysis->kind != GW_ANALYSIS_COST)
    draw_on_graph (&picture, distances);
  else if (gw_costs_draw (view, grid, legend) == 0)
    gw_legend_add_text (legend, _ ("All in sight is open, at a cost of 1"));
  return legend;
}
