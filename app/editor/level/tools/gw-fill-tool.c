#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"

static GwCell
get_corner (GwLevelTool *tool, const GwPointer *pointer)
{
  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);
  GwCell cell = pointer->cell;

  return stamp != NULL
             ? gw_stamp_get_corner (stamp, gw_level_session_get_level (tool->session), cell)
             : cell;
}

/* As in Tiled, Shift fills the whole selection. */
static const GwRegion *
get_forced_area (GwLevelTool *tool, const GwPointer *pointer)
{
  return (pointer->modifiers & GDK_SHIFT_MASK) ? gw_painting_get (tool->session)->selection : NULL;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  if (gw_tile_tool_press_capture (tool, pointer))
    return TRUE;
  if (gw_level_tool_require_stamp (tool) == NULL || !gw_tile_tool_begin (tool, _ ("Fill")))
    return FALSE;

  const GwRegion *forced = get_forced_area (tool, pointer);
  g_autoptr (GwRegion) tiles = forced != NULL
                                   ? gw_region_crop (forced, NULL)
                                   : gw_tile_tool_find_area (tool, pointer, GW_AREA_TO_FILL);
  if (gw_region_count (tiles) == 0 && gw_level_session_get_level (tool->session)->infinite)
    gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                       _ ("This area has no end. Select the part to fill."));

  gw_tile_tool_cover (tool, tiles, get_corner (tool, pointer));
  gw_tile_tool_paint (tool, tiles);
  return TRUE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  gw_tile_tool_release_capture (tool, pointer);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  if (pointer == NULL || gw_tile_tool_draw_capture (tool, view, pointer) || pointer->button != 0)
    return;

  const GwRegion *cells = get_forced_area (tool, pointer);
  if (cells == NULL)
    cells = gw_tile_tool_preview_area (tool, pointer, GW_AREA_TO_FILL);
  gw_tile_tool_draw_covered (tool, view, cells, get_corner (tool, pointer));
}

const GwLevelToolClass gw_fill_tool_class = {
  .id = "fill",
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill an area of like tiles; Shift-click fills the selection"),
  .key = "f",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_USES_STAMP | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (GwTileTool),
  .press = press,
  .release = release,
  .reset = gw_tile_tool_reset,
  .draw = draw,
  .make_options = gw_tile_tool_make_stamp_options,
};
