/* What the tools that paint on a tile layer share. */

#pragma once

#include "gw-level-tool.h"

G_BEGIN_DECLS

/* The present layer if it is a tile layer, or else NULL. */
const GwLayer *gw_tile_tool_get_layer (GwLevelTool *tool);
/* Opens the gesture's transaction, or tells why the layer cannot be painted on. */
gboolean gw_tile_tool_begin (GwLevelTool *tool, const char *name);

/* The cell of the present layer under the pointer; a layer may be shifted from the map's grid. */
GwCell gw_tile_tool_get_cell (GwLevelTool *tool, const GwPointer *pointer);
/* Shifts what the view draws next onto the present layer. */
void gw_tile_tool_align_view (GwLevelTool *tool, const GwLevelView *view);

/* The GwCells of an unbroken line, both ends included. */
GArray *gw_cells_list_line (GwCell from, GwCell to);
/* Paints the stamp at each cell of a line. NULL erases, as does a stamp with no tiles. */
void gw_tile_tool_paint_line (GwLevelTool *tool, const GwStamp *stamp, GwCell from, GwCell to);

G_END_DECLS
