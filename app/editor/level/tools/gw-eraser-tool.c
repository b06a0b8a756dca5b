#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"

typedef struct
{
  GwLevelTool tool;
  GwCell anchor; /* the cell erased last, or the first corner of a rectangle */
} EraserTool;

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  EraserTool *self = (EraserTool *) tool;
  GwCell cell = gw_tile_tool_get_cell (tool, pointer);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return;
  gw_tile_tool_paint_line (tool, NULL, self->anchor, cell);
  self->anchor = cell;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  if (!gw_tile_tool_begin (tool, _ ("Erase")))
    return FALSE;

  ((EraserTool *) tool)->anchor = gw_tile_tool_get_cell (tool, pointer);
  drag (tool, pointer);
  return TRUE;
}

static GwRect
get_area (GwLevelTool *tool, const GwPointer *pointer)
{
  GwCell cell = gw_tile_tool_get_cell (tool, pointer);

  return gw_rect_from_corners (
      pointer->button == GDK_BUTTON_SECONDARY ? ((EraserTool *) tool)->anchor : cell, cell);
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  GwRect area = get_area (tool, pointer);

  for (int y = area.y; y < area.y + area.height; y++)
    gw_tile_tool_paint_line (tool, NULL, (GwCell){ area.x, y },
                             (GwCell){ area.x + area.width - 1, y });
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  if (pointer == NULL)
    return;

  GwRect area = get_area (tool, pointer);
  gw_tile_tool_align_view (tool, view);
  gw_level_view_mark_cells (view, &area);
}

const GwLevelToolClass gw_eraser_tool_class = {
  .id = "eraser",
  .label = N_ ("Eraser"),
  .hint = N_ ("Drag to erase tiles; right-drag erases a rectangle"),
  .key = "e",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (EraserTool),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
};
