#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"

typedef struct
{
  GwLevelTool tool;
  gboolean has_painted;
  GwCell last;   /* where it painted last */
  GwCell corner; /* where a capture began */
} StampTool;

static gboolean
wants_line (StampTool *self, const GwPointer *pointer)
{
  return self->has_painted && (pointer->modifiers & GDK_SHIFT_MASK);
}

static void
paint_to (StampTool *self, GwCell cell)
{
  gw_tile_tool_paint_line (&self->tool, gw_level_session_get_stamp (self->tool.session), self->last,
                           cell);
  self->last = cell;
  self->has_painted = TRUE;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  StampTool *self = (StampTool *) tool;
  GwCell cell = gw_tile_tool_get_cell (tool, pointer);

  if (pointer->button == GDK_BUTTON_SECONDARY)
    {
      self->corner = cell;
      return TRUE;
    }
  if (gw_level_tool_require_stamp (tool) == NULL || !gw_tile_tool_begin (tool, _ ("Paint")))
    return FALSE;

  if (!wants_line (self, pointer))
    self->last = cell;
  paint_to (self, cell);
  return TRUE;
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  StampTool *self = (StampTool *) tool;
  GwCell cell = gw_tile_tool_get_cell (tool, pointer);

  if (pointer->button == GDK_BUTTON_PRIMARY && (cell.x != self->last.x || cell.y != self->last.y))
    paint_to (self, cell);
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  const GwLayer *layer = gw_tile_tool_get_layer (tool);

  if (pointer->button != GDK_BUTTON_SECONDARY || layer == NULL)
    return;

  GwRect area =
      gw_rect_from_corners (((StampTool *) tool)->corner, gw_tile_tool_get_cell (tool, pointer));
  GwStamp *stamp = gw_stamp_capture (layer->cells, &area);
  if (stamp != NULL)
    gw_level_session_set_stamp (tool->session, stamp);
}

static void
draw_line_ahead (StampTool *self, const GwLevelView *view, GwCell to)
{
  g_autoptr (GArray) line = gw_cells_list_line (self->last, to);

  for (guint i = 1; i + 1 < line->len; i++)
    {
      GwCell cell = g_array_index (line, GwCell, i);
      gw_level_view_mark_cells (view, &(GwRect){ cell.x, cell.y, 1, 1 });
    }
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  StampTool *self = (StampTool *) tool;
  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);

  if (pointer == NULL)
    return;

  GwCell cell = gw_tile_tool_get_cell (tool, pointer);
  gboolean capturing = pointer->button == GDK_BUTTON_SECONDARY;
  gw_tile_tool_align_view (tool, view);
  if (capturing || stamp == NULL)
    {
      GwRect area = gw_rect_from_corners (capturing ? self->corner : cell, cell);
      gw_level_view_mark_cells (view, &area);
      return;
    }

  if (wants_line (self, pointer))
    draw_line_ahead (self, view, cell);
  gw_level_view_draw_ghost (view, stamp, cell);
}

const GwLevelToolClass gw_stamp_tool_class = {
  .id = "stamp",
  .label = N_ ("Stamp"),
  .hint = N_ ("Right-drag copies tiles, Shift-click draws a line, X and Y flip, Z rotates"),
  .key = "b",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_USES_STAMP | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (StampTool),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
};
