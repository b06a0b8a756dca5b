#include "render/gw-distance-map.h"

#include <math.h>

#include "level/grid/gw-grid-mirror.h"
#include "level/grid/gw-walkability.h"

/* How many cells can be read in the time that it takes to search one. */
#define READS_A_CELL 16

typedef enum
{
  STAGE_IDLE,
  STAGE_FILLING,
  STAGE_MEASURING,
} Stage;

struct GwDistanceMap
{
  GwGrid *grid;
  GwDistances shown;
  GwDistances next;
  Stage stage;
  int row; /* the first that is still to be measured */
};

GwDistanceMap *
gw_distance_map_new (void)
{
  return g_new0 (GwDistanceMap, 1);
}

void
gw_distance_map_free (GwDistanceMap *map)
{
  g_clear_pointer (&map->shown.field, gw_flow_field_free);
  g_clear_pointer (&map->next.field, gw_flow_field_free);
  g_clear_pointer (&map->grid, gw_grid_free);
  g_free (map);
}

gboolean
gw_distance_map_start (GwDistanceMap *map, GwGrid *grid, const GwAnalysis *analysis, GError **error)
{
  /* A field that is half full holds on to the grid. A full one is worth keeping for its memory. */
  if (map->stage == STAGE_FILLING || map->next.analysis.kind != analysis->kind)
    g_clear_pointer (&map->next.field, gw_flow_field_free);
  if (map->next.field == NULL)
    map->next.field = gw_flow_field_new (analysis->kind == GW_ANALYSIS_FLOW ? GW_FLOW_TO_SOURCES
                                                                            : GW_FLOW_FROM_SOURCES);
  map->next.analysis = *analysis;
  map->next.greatest = 0;
  map->row = 0;
  gw_grid_mirror (&map->grid, grid);

  gboolean started = gw_flow_field_start (
      map->next.field, gw_analysis_get_graph (analysis, map->grid), &analysis->point, 1, error);

  map->stage = started ? STAGE_FILLING : STAGE_IDLE;
  return started;
}

gboolean
gw_distance_map_is_busy (const GwDistanceMap *map)
{
  return map->stage != STAGE_IDLE;
}

/* Returns TRUE after the last row. */
static gboolean
measure (GwDistanceMap *map, gsize budget)
{
  GwRect bounds = gw_grid_get_bounds (map->grid);

  for (gsize n_read = 0; map->row < bounds.height && n_read / READS_A_CELL < budget; map->row++)
    for (int x = 0; x < bounds.width; x++, n_read++)
      {
        double cost = gw_flow_field_get_cost (map->next.field, bounds.x + x, bounds.y + map->row);

        if (cost > map->next.greatest && isfinite (cost))
          map->next.greatest = cost;
      }
  return map->row == bounds.height;
}

void
gw_distance_map_advance (GwDistanceMap *map, gsize budget)
{
  if (map->stage == STAGE_FILLING && gw_flow_field_advance (map->next.field, budget))
    map->stage = STAGE_MEASURING;
  if (map->stage == STAGE_MEASURING && measure (map, budget))
    {
      GwDistances old = map->shown;

      map->shown = map->next;
      map->next = old;
      map->stage = STAGE_IDLE;
    }
}

const GwDistances *
gw_distance_map_get (const GwDistanceMap *map)
{
  return map->shown.field != NULL ? &map->shown : NULL;
}
