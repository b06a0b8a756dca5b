#include "render/gw-analysis.h"

#include "level/grid/gw-walkability.h"
#include "level/gw-geometry.h"
#include "path/gw-regions.h"
#include "world/gw-population.h"

static const char *const names[GW_N_ANALYSES] = {
  [GW_ANALYSIS_COST] = "cost",       [GW_ANALYSIS_DISTANCE] = "distance",
  [GW_ANALYSIS_REGIONS] = "regions", [GW_ANALYSIS_UNREACHABLE] = "unreachable",
  [GW_ANALYSIS_FIT] = "fit",         [GW_ANALYSIS_FLOW] = "flow",
};

const char *
gw_analysis_kind_get_name (GwAnalysisKind kind)
{
  return names[kind];
}

gboolean
gw_analysis_kind_parse (const char *name, GwAnalysisKind *kind)
{
  for (GwAnalysisKind each = 0; each < GW_N_ANALYSES; each++)
    if (g_ascii_strcasecmp (name, names[each]) == 0)
      {
        *kind = each;
        return TRUE;
      }
  return FALSE;
}

gboolean
gw_analysis_kind_has_point (GwAnalysisKind kind)
{
  return kind == GW_ANALYSIS_UNREACHABLE || gw_analysis_kind_has_field (kind);
}

gboolean
gw_analysis_kind_has_field (GwAnalysisKind kind)
{
  return kind == GW_ANALYSIS_DISTANCE || kind == GW_ANALYSIS_FLOW;
}

GwGraph *
gw_analysis_get_graph (const GwAnalysis *analysis, GwGrid *grid)
{
  return gw_grid_get_graph (grid, analysis->moves, analysis->corners, analysis->size);
}

GwCell
gw_analysis_find_room (const GwAnalysis *analysis, GwGrid *grid, GwCell cell)
{
  GwGraph *graph = gw_analysis_get_graph (analysis, grid);
  GwRect bounds = gw_grid_get_bounds (grid);
  GwCell within = { MAX (0, MIN (cell.x - bounds.x, bounds.width - 1)),
                    MAX (0, MIN (cell.y - bounds.y, bounds.height - 1)) };
  guint32 nearest = GW_NO_CELL;

  if (!gw_graph_fits (graph, bounds.x + within.x, bounds.y + within.y))
    nearest = gw_graph_find_nearest (graph, GW_NO_CELL, &within, 1);
  if (nearest != GW_NO_CELL)
    within = (GwCell){ (int) nearest % bounds.width, (int) nearest / bounds.width };
  return (GwCell){ bounds.x + within.x, bounds.y + within.y };
}

static const GwObject *
find_leading_object (const GwLevel *level)
{
  const GwObject *agent = NULL;

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (g_ascii_strcasecmp (object->name, GW_PLAYER) == 0 ||
          g_ascii_strcasecmp (object->class_name, GW_PLAYER) == 0)
        return object;
      if (agent == NULL && gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) != NULL)
        agent = object;
    }
  return agent;
}

GwCell
gw_analysis_suggest_point (const GwAnalysis *analysis, const GwLevel *level, GwGrid *grid)
{
  const GwObject *object = find_leading_object (level);
  GwRect bounds = gw_grid_get_bounds (grid);
  GwCell cell = { bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };

  if (object != NULL)
    cell = gw_level_get_cell_at (
        level, gw_level_cells_to_pixels (level, gw_object_get_position (level, object)));
  return gw_analysis_find_room (analysis, grid, cell);
}
