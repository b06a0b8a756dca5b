/* A designer's question to a level's grid, which an overlay answers. */

#pragma once

#include <gridwit/graph.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

typedef enum
{
  GW_ANALYSIS_COST,
  GW_ANALYSIS_DISTANCE,
  GW_ANALYSIS_REGIONS,
  GW_ANALYSIS_UNREACHABLE,
  GW_ANALYSIS_FIT,
  GW_ANALYSIS_FLOW,
  GW_N_ANALYSES,
} GwAnalysisKind;

/* As commands and actions spell it. */
const char *gw_analysis_kind_get_name (GwAnalysisKind kind);
/* In any letter case. */
gboolean gw_analysis_kind_parse (const char *name, GwAnalysisKind *kind);
gboolean gw_analysis_kind_has_point (GwAnalysisKind kind);
/* Whether it needs the cheapest paths of all cells: see gw-distance-map.h. */
gboolean gw_analysis_kind_has_field (GwAnalysisKind kind);

typedef struct
{
  GwAnalysisKind kind;
  int moves;
  GwCorners corners;
  int size;
  GwCell point;
} GwAnalysis;

GwGraph *gw_analysis_get_graph (const GwAnalysis *analysis, GwGrid *grid);
/* The nearest cell to `cell` where the body fits; if there is none, the nearest of the grid. */
GwCell gw_analysis_find_room (const GwAnalysis *analysis, GwGrid *grid, GwCell cell);
/* A point to begin with, by the player, or else the first agent, or else the middle of the map. */
GwCell gw_analysis_suggest_point (const GwAnalysis *analysis, const GwLevel *level, GwGrid *grid);

G_END_DECLS
