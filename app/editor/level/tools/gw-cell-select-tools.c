/* The three tools that select cells differ only in which cells a gesture means. With any of them, a
 * drag from within the selection moves its tiles. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-tile-tool.h"
#include "level/grid/gw-lattice.h"

#define COMBINING (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

typedef struct
{
  GwTileTool base;
  GwPoint start;
  GdkModifierType modifiers; /* at the press */
  gboolean grabbed;          /* the press was on the selection */
  gboolean dragged;
} SelectTool;

static gboolean
is_rectangular (GwLevelTool *tool)
{
  return tool->klass == &gw_select_cells_tool_class;
}

static GwAreaKind
get_kind (GwLevelTool *tool)
{
  return tool->klass == &gw_wand_tool_class ? GW_AREA_JOINED : GW_AREA_SAME;
}

static gboolean
would_grab (GwLevelTool *tool, const GwPointer *pointer)
{
  const GwRegion *selection = gw_painting_get (tool->session)->selection;

  return selection != NULL && !(pointer->modifiers & COMBINING) &&
         gw_region_holds (selection, pointer->cell);
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (pointer->button == GDK_BUTTON_SECONDARY)
    {
      gw_painting_select (tool->session, NULL);
      return FALSE;
    }
  if (gw_painting_get_layer (tool->session) == NULL)
    return gw_painting_check_layer (tool->session);

  self->base.anchor = pointer->cell;
  self->start = pointer->pixels;
  self->modifiers = pointer->modifiers & COMBINING;
  self->grabbed = would_grab (tool, pointer);
  self->dragged = FALSE;
  return TRUE;
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (hypot (pointer->pixels.x - self->start.x, pointer->pixels.y - self->start.y) > pointer->reach)
    self->dragged = TRUE;
}

static GwRegion *
carry (GwLevelTool *tool, const GwRegion *region, const GwPointer *pointer)
{
  return gw_region_carry (region, gw_level_session_get_level (tool->session),
                          ((GwTileTool *) tool)->anchor, pointer->cell);
}

static GwRegion *
carry_tiles (GwLevelTool *tool, const GwRegion *cells, const GwPointer *pointer)
{
  g_autoptr (GwRegion) lifted = gw_region_lift (cells, gw_painting_get_layer (tool->session));

  return carry (tool, lifted, pointer);
}

static void
move_tiles (GwLevelTool *tool, const GwPointer *pointer)
{
  const GwRegion *selection = gw_painting_get (tool->session)->selection;

  if (selection == NULL || !gw_tile_tool_begin (tool, _ ("Move Tiles")))
    return;

  g_autoptr (GwRegion) tiles = carry_tiles (tool, selection, pointer);
  g_autoptr (GwRegion) emptied = gw_region_crop (selection, NULL);
  gw_region_subtract (emptied, tiles);
  gw_painting_apply (tool->session, emptied);
  gw_painting_apply (tool->session, tiles);
  gw_level_tool_commit (tool);
  gw_painting_select (tool->session, carry (tool, selection, pointer));
}

/* Shift adds, Ctrl subtracts, and both keep what is common. */
static GwRegion *
combine (const GwRegion *selection, const GwRegion *cells, GdkModifierType modifiers)
{
  GwRegion *result =
      selection != NULL && modifiers != 0 ? gw_region_crop (selection, NULL) : gw_region_new ();

  if (modifiers == COMBINING)
    gw_region_intersect (result, cells);
  else if (modifiers == GDK_CONTROL_MASK)
    gw_region_subtract (result, cells);
  else
    gw_region_unite (result, cells);
  return result;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (self->grabbed && self->dragged)
    move_tiles (tool, pointer);
  else if (is_rectangular (tool) && !self->dragged && self->modifiers == 0)
    gw_painting_select (tool->session, NULL);
  else
    {
      g_autoptr (GwRegion) cells = is_rectangular (tool)
                                       ? gw_tile_tool_get_rectangle (tool, pointer)
                                       : gw_tile_tool_find_area (tool, pointer, get_kind (tool));

      gw_painting_select (tool->session, combine (gw_painting_get (tool->session)->selection, cells,
                                                  self->modifiers));
    }
}

/* Only what comes into sight is carried. */
static void
draw_move (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  GwRect sight = gw_level_view_get_layer_cells (view);
  GwCell corner = gw_level_carry_cell (view->level, (GwCell){ sight.x, sight.y }, pointer->cell,
                                       ((GwTileTool *) tool)->anchor);
  g_autoptr (GwRegion) cells =
      gw_region_crop (gw_painting_get (tool->session)->selection,
                      &(GwRect){ corner.x, corner.y, sight.width, sight.height });
  g_autoptr (GwRegion) tiles = gw_region_is_too_large_to_draw (cells)
                                   ? carry (tool, cells, pointer)
                                   : carry_tiles (tool, cells, pointer);

  gw_level_view_draw_tiles (view, tiles);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (pointer == NULL || gw_painting_get_layer (tool->session) == NULL)
    return;

  if (pointer->button != 0 ? self->grabbed : would_grab (tool, pointer))
    {
      if (pointer->button != 0 && self->dragged)
        draw_move (tool, view, pointer);
    }
  else if (is_rectangular (tool))
    {
      g_autoptr (GwRegion) cells = gw_tile_tool_get_rectangle (tool, pointer);
      gw_level_view_mark_region (view, cells, &view->accent);
    }
  else
    gw_level_view_outline_region (view, gw_tile_tool_preview_area (tool, pointer, get_kind (tool)));
}

static const char *
get_cursor (GwLevelTool *tool, const GwPointer *pointer)
{
  gboolean grabs =
      pointer->button != 0 ? ((SelectTool *) tool)->grabbed : would_grab (tool, pointer);

  return grabs ? "move" : NULL;
}

#define SELECT_TOOL_MEMBERS                                                                        \
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_RIGHT_BUTTON, .size = sizeof (SelectTool),                \
  .press = press, .drag = drag, .release = release, .reset = gw_tile_tool_reset, .draw = draw,     \
  .get_cursor = get_cursor

const GwLevelToolClass gw_select_cells_tool_class = {
  .id = "select-cells",
  .label = N_ ("Select Rectangle"),
  .hint = N_ ("Drag over cells; Shift adds, Ctrl subtracts. Drag the selection to move its tiles."),
  .key = "r",
  SELECT_TOOL_MEMBERS,
};

const GwLevelToolClass gw_wand_tool_class = {
  .id = "wand",
  .label = N_ ("Magic Wand"),
  .hint = N_ ("Click to select an area of like tiles; Shift adds, Ctrl subtracts"),
  .key = "w",
  SELECT_TOOL_MEMBERS,
};

const GwLevelToolClass gw_same_tile_tool_class = {
  .id = "same-tile",
  .label = N_ ("Select Same Tile"),
  .hint = N_ ("Click to select that tile all over the layer; Shift adds, Ctrl subtracts"),
  .key = "s",
  SELECT_TOOL_MEMBERS,
};
