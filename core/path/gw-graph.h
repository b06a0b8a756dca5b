/* What the core, the editor and the command line know of a graph. Indexes are as in pathfinder.h.
 */

#pragma once

#include "path/gw-layout.h"

G_BEGIN_DECLS

#define GW_NO_CELL G_MAXUINT32

/* Only its grid frees it. */
void gw_graph_free (GwGraph *graph);
int gw_graph_get_body_size (const GwGraph *graph);

/* Between the level's cells and indexes; GW_NO_CELL outside the grid. */
guint32 gw_graph_find_index (const GwGraph *graph, GwCell cell);
GwCell gw_graph_get_cell (const GwGraph *graph, guint32 index);

/* Where a graph keeps its pathfinder. */
typedef struct GwFinder GwFinder;
GwFinder **gw_graph_get_finder_slot (GwGraph *graph);

G_END_DECLS
