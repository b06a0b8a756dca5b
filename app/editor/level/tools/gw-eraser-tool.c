#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"
#include "level/grid/gw-lattice.h"

/* With the primary button the anchor follows the pointer, so its rectangle is one cell. */
static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  GwTileTool *self = (GwTileTool *) tool;
  GwCell cell = pointer->cell;

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return;

  g_autoptr (GArray) line =
      gw_level_list_line (gw_level_session_get_level (tool->session), self->anchor, cell);
  g_autoptr (GwRegion) cells = gw_region_new ();
  for (guint i = 0; i < line->len; i++)
    gw_region_add (cells, g_array_index (line, GwCell, i));
  gw_tile_tool_paint (tool, cells);
  self->anchor = cell;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  if (!gw_tile_tool_begin (tool, _ ("Erase")))
    return FALSE;

  ((GwTileTool *) tool)->anchor = pointer->cell;
  drag (tool, pointer);
  return TRUE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  g_autoptr (GwRegion) cells = gw_tile_tool_get_rectangle (tool, pointer);

  gw_tile_tool_paint (tool, cells);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  if (pointer == NULL)
    return;

  g_autoptr (GwRegion) cells = gw_tile_tool_get_rectangle (tool, pointer);
  gw_painting_confine (tool->session, cells);
  gw_level_view_mark_region (view, cells, &view->accent);
}

const GwLevelToolClass gw_eraser_tool_class = {
  .id = "eraser",
  .label = N_ ("Eraser"),
  .hint = N_ ("Drag to erase tiles; right-drag erases a rectangle"),
  .key = "e",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (GwTileTool),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
};
