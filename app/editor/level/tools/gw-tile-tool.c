#include "gw-tile-tool.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const GwLayer *
gw_tile_tool_get_layer (GwLevelTool *tool)
{
  const GwLayer *layer = gw_level_session_get_layer (tool->session);

  return layer != NULL && layer->cells != NULL ? layer : NULL;
}

gboolean
gw_tile_tool_begin (GwLevelTool *tool, const char *name)
{
  const GwLayer *layer = gw_tile_tool_get_layer (tool);

  if (layer == NULL)
    {
      gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                         _ ("Choose or add a tile layer to paint on"));
      return FALSE;
    }
  if (!gw_level_session_check_layer (tool->session, layer))
    return FALSE;

  gw_level_tool_begin (tool, name);
  return TRUE;
}

static GwPoint
get_offset (GwLevelTool *tool)
{
  const GwLayer *layer = gw_tile_tool_get_layer (tool);

  return layer != NULL ? layer->offset : (GwPoint){ 0, 0 };
}

GwCell
gw_tile_tool_get_cell (GwLevelTool *tool, const GwPointer *pointer)
{
  GwPoint offset = get_offset (tool);

  return gw_level_get_cell_at (
      gw_level_session_get_level (tool->session),
      (GwPoint){ pointer->pixels.x - offset.x, pointer->pixels.y - offset.y });
}

void
gw_tile_tool_align_view (GwLevelTool *tool, const GwLevelView *view)
{
  GwPoint offset = get_offset (tool);

  cairo_translate (view->cr, offset.x, offset.y);
}

GArray *
gw_cells_list_line (GwCell from, GwCell to)
{
  int steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  GArray *line = g_array_sized_new (FALSE, FALSE, sizeof (GwCell), steps + 1);

  for (int i = 0; i <= steps; i++)
    {
      double along = steps > 0 ? (double) i / steps : 0;
      GwCell cell = { from.x + (int) lround ((to.x - from.x) * along),
                      from.y + (int) lround ((to.y - from.y) * along) };

      g_array_append_val (line, cell);
    }
  return line;
}

static void
paint (const GwLayer *layer, const GwRect *area, const guint32 *gids)
{
  const GwCells *cells = layer->cells;

  for (int y = MAX (area->y, 0); y < MIN (area->y + area->height, cells->height); y++)
    for (int x = MAX (area->x, 0); x < MIN (area->x + area->width, cells->width); x++)
      {
        guint32 gid = gids != NULL ? gids[(y - area->y) * area->width + x - area->x] : 0;

        if (gid != 0 || gids == NULL)
          gw_node_set_cell (layer->data, x, y, gid);
      }
}

void
gw_tile_tool_paint_line (GwLevelTool *tool, const GwStamp *stamp, GwCell from, GwCell to)
{
  const GwLayer *layer = gw_tile_tool_get_layer (tool);
  const guint32 *gids = gw_stamp_get_first (stamp) != 0 ? stamp->gids : NULL;
  g_autoptr (GArray) line = gw_cells_list_line (from, to);

  for (guint i = 0; layer != NULL && i < line->len; i++)
    {
      GwCell cell = g_array_index (line, GwCell, i);
      GwRect area =
          stamp != NULL ? gw_stamp_get_area (stamp, cell) : gw_rect_from_corners (cell, cell);

      paint (layer, &area, gids);
    }
}
