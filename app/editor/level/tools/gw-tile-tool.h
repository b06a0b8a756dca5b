/* What the tools that work on a tile layer share. */

#pragma once

#include "editor/level/tiles/gw-painting.h"
#include "editor/level/tiles/gw-region-view.h"
#include "gw-level-tool.h"
#include "level/edits/gw-tile-areas.h"

G_BEGIN_DECLS

typedef enum
{
  GW_AREA_TO_FILL, /* joined, and within the selection */
  GW_AREA_JOINED,
  GW_AREA_SAME,
} GwAreaKind;

/* The first member of each such tool's struct. */
typedef struct
{
  GwLevelTool tool;
  GwCell anchor; /* where the gesture began */

  /* The area last found under the pointer, and what it depends on. */
  GwRegion *area;
  const GwNode *area_layer;
  guint area_revision;
} GwTileTool;

/* Opens the gesture's transaction, or tells why the layer cannot be painted on. */
gboolean gw_tile_tool_begin (GwLevelTool *tool, const char *name);
/* For the class of a tool that previews areas. */
void gw_tile_tool_reset (GwLevelTool *tool);

/* The cells from the anchor to the pointer; between gestures, the one under it. */
GwRegion *gw_tile_tool_get_rectangle (GwLevelTool *tool, const GwPointer *pointer);

/* The cells with the same tile as that under the pointer. */
GwRegion *gw_tile_tool_find_area (GwLevelTool *tool, const GwPointer *pointer, GwAreaKind kind);
/* The same, kept from frame to frame, and on a huge map only as far as 512 cells away. */
const GwRegion *
gw_tile_tool_preview_area (GwLevelTool *tool, const GwPointer *pointer, GwAreaKind kind);

/* Gives the cells the stamp's tiles: at random in that mode, or else repeated from `corner`. */
void gw_tile_tool_cover (GwLevelTool *tool, GwRegion *cells, GwCell corner);
/* Each of these first confines the region to the map and the selection. */
void gw_tile_tool_paint (GwLevelTool *tool, GwRegion *tiles);
void gw_tile_tool_draw_ghost (GwLevelTool *tool, const GwLevelView *view, GwRegion *tiles);
/* The ghost of cells once they are covered. Without a stamp, it only marks them. */
void gw_tile_tool_draw_covered (GwLevelTool *tool,
                                const GwLevelView *view,
                                const GwRegion *cells,
                                GwCell corner);

/* A right-drag copies tiles into the stamp. Each returns whether the gesture is one. */
gboolean gw_tile_tool_press_capture (GwLevelTool *tool, const GwPointer *pointer);
gboolean gw_tile_tool_release_capture (GwLevelTool *tool, const GwPointer *pointer);
gboolean
gw_tile_tool_draw_capture (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer);

/* Buttons for random mode, and to flip and turn the stamp; the second has the shapes too. */
GtkWidget *gw_tile_tool_make_stamp_options (GwLevelSession *session);
GtkWidget *gw_tile_tool_make_shape_options (GwLevelSession *session);

G_END_DECLS
