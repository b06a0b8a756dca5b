#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"

static int
reach_towards (int from, int to, int distance)
{
  return to < from ? from - distance : from + distance;
}

static GwRect
get_frame (GwLevelTool *tool, const GwPointer *pointer)
{
  GwCell cell = pointer->cell;
  GwCell anchor = pointer->button != 0 ? ((GwTileTool *) tool)->anchor : cell;
  GwCell size = { MIN (ABS (cell.x - anchor.x), GW_AREA_MAX_SIDE - 1),
                  MIN (ABS (cell.y - anchor.y), GW_AREA_MAX_SIDE - 1) };

  if (pointer->modifiers & GDK_SHIFT_MASK)
    size = (GwCell){ MIN (size.x, size.y), MIN (size.x, size.y) };
  return gw_rect_from_corners (anchor, (GwCell){ reach_towards (anchor.x, cell.x, size.x),
                                                 reach_towards (anchor.y, cell.y, size.y) });
}

static GwRegion *
make_shape (GwLevelTool *tool, const GwRect *frame)
{
  GwRegion *cells = gw_region_new ();

  if (gw_painting_get (tool->session)->ellipse)
    gw_region_add_ellipse (cells, frame);
  else
    gw_region_add_rect (cells, frame);
  gw_painting_confine (tool->session, cells);
  return cells;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_tile_tool_press_capture (tool, pointer) ||
         (gw_level_tool_require_stamp (tool) != NULL &&
          gw_tile_tool_begin (tool, _ ("Fill Shape")));
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  if (gw_tile_tool_release_capture (tool, pointer))
    return;

  GwRect frame = get_frame (tool, pointer);
  g_autoptr (GwRegion) tiles = make_shape (tool, &frame);
  gw_tile_tool_cover (tool, tiles, (GwCell){ frame.x, frame.y });
  gw_tile_tool_paint (tool, tiles);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  if (pointer == NULL || gw_tile_tool_draw_capture (tool, view, pointer))
    return;

  GwRect frame = get_frame (tool, pointer);
  g_autoptr (GwRegion) cells = make_shape (tool, &frame);
  gw_tile_tool_draw_covered (tool, view, cells, (GwCell){ frame.x, frame.y });
  if (pointer->button == 0)
    return;

  g_autofree char *size = g_strdup_printf ("%d × %d", frame.width, frame.height);
  gw_level_view_draw_label (view, pointer->pixels, size, NULL);
}

const GwLevelToolClass gw_shape_fill_tool_class = {
  .id = "shape-fill",
  .label = N_ ("Fill Shape"),
  .hint = N_ ("Drag out a rectangle or an ellipse; Shift makes it a square or a circle"),
  .key = "p",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_USES_STAMP | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (GwTileTool),
  .press = press,
  .release = release,
  .draw = draw,
  .make_options = gw_tile_tool_make_shape_options,
};
