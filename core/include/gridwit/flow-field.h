/* The cheapest paths between some cells and all others at once: a flow field for a crowd with one
 * goal, or a map of distances. It is a copy, which later changes of the grid leave as it is. */

#pragma once

#include <gridwit/graph.h>

GW_BEGIN_DECLS

typedef enum
{
  GW_FLOW_TO_SOURCES,
  GW_FLOW_FROM_SOURCES,
} GwFlowKind;

/* A field to fill, again and again. */
GwFlowField *gw_flow_field_new (GwFlowKind kind);
void gw_flow_field_free (GwFlowField *field);

/* Sources where the body does not fit are left out. It fails only when no pathfinder is loaded. */
bool gw_flow_field_fill (
    GwFlowField *field, GwGraph *graph, const GwCell *sources, size_t n_sources, GwError **error);
/* The same in slices of `budget` cells, as for a path. An advance returns true once it is full;
 * until then the field reaches no cell. */
bool gw_flow_field_start (
    GwFlowField *field, GwGraph *graph, const GwCell *sources, size_t n_sources, GwError **error);
bool gw_flow_field_advance (GwFlowField *field, size_t budget);

/* INFINITY where there is no path. */
double gw_flow_field_get_cost (const GwFlowField *field, int x, int y);
/* The cell that is one step or link nearer to a source along that path. False at a source, and
 * where there is no path. */
bool gw_flow_field_get_next (const GwFlowField *field, int x, int y, GwCell *next);

GW_END_DECLS
