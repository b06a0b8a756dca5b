/* What can be reached from where, known without a search. Cells count from 0,0 and indexes are as
 * in pathfinder.h. All of it is safe on several threads. */

#pragma once

#include "path/gw-graph.h"

G_BEGIN_DECLS

/* Whether the questions below cost next to nothing just now; if not, they first catch up with
 * edits. */
gboolean gw_graph_has_regions (GwGraph *graph);
/* Whether any of the goals can be reached. */
gboolean gw_graph_reaches_any (GwGraph *graph, guint32 start, const guint32 *goals, gsize n_goals);
/* Of the cells that can be reached from `start` (with GW_NO_CELL, all where the body fits), that
 * nearest to one of the goals, which may be anywhere; by gw_layout_measure(), and the lowest index
 * among equals. GW_NO_CELL if there is none. */
guint32 gw_graph_find_nearest (GwGraph *graph, guint32 start, const GwCell *goals, gsize n_goals);

/* A region is all the cells that reach each other. They count from 1, in the order of their first
 * cells; 0 is where the body does not fit. */
guint gw_graph_count_regions (GwGraph *graph);
guint gw_graph_get_region (GwGraph *graph, guint32 index);
/* In cells. */
guint gw_graph_get_region_size (GwGraph *graph, guint region);
/* For 0 and each region, whether it can be reached from one of the starts. Free it. */
bool *gw_graph_list_reached_regions (GwGraph *graph, const guint32 *starts, gsize n_starts);

G_END_DECLS
