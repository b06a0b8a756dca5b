#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"
#include "level/grid/gw-lattice.h"

/* A ghost that takes more work than this, in tiles, shows only where it lies. */
#define MAX_GHOST_TILES 50000

typedef struct
{
  GwTileTool base;
  gboolean has_painted;
  GwCell last; /* where it painted last */
} StampTool;

static gboolean
wants_line (StampTool *self, const GwPointer *pointer)
{
  return self->has_painted && (pointer->modifiers & GDK_SHIFT_MASK);
}

static GwRegion *
plan_line (GwLevelTool *tool, GwCell from, GwCell to, gboolean is_ghost)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);
  gboolean random = gw_painting_get (tool->session)->random;
  g_autoptr (GArray) line = gw_level_list_line (level, from, to);
  gboolean in_brief =
      is_ghost && (gint64) line->len * stamp->width * stamp->height > MAX_GHOST_TILES;
  GwRegion *tiles = gw_region_new ();

  /* The first cell was painted by the step before. */
  for (guint i = line->len > 1 ? 1 : 0; i < line->len; i++)
    if (random || (in_brief && i + 1 < line->len))
      gw_region_add (tiles, g_array_index (line, GwCell, i));
    else
      gw_stamp_place (stamp, level, g_array_index (line, GwCell, i), tiles);

  if (random)
    gw_tile_tool_cover (tool, tiles, to);
  return tiles;
}

static void
paint_to (StampTool *self, GwCell cell)
{
  g_autoptr (GwRegion) tiles = plan_line (&self->base.tool, self->last, cell, FALSE);

  gw_tile_tool_paint (&self->base.tool, tiles);
  self->last = cell;
  self->has_painted = TRUE;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  StampTool *self = (StampTool *) tool;
  GwCell cell = pointer->cell;

  if (gw_tile_tool_press_capture (tool, pointer))
    return TRUE;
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
  GwCell cell = pointer->cell;

  if (pointer->button == GDK_BUTTON_PRIMARY && (cell.x != self->last.x || cell.y != self->last.y))
    paint_to (self, cell);
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  gw_tile_tool_release_capture (tool, pointer);
}

static void
reset (GwLevelTool *tool)
{
  ((StampTool *) tool)->has_painted = FALSE;
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  StampTool *self = (StampTool *) tool;

  if (pointer == NULL || gw_tile_tool_draw_capture (tool, view, pointer))
    return;

  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);
  GwCell cell = pointer->cell;
  if (stamp != NULL && stamp->width * stamp->height > MAX_GHOST_TILES)
    {
      GwCell corner = gw_stamp_get_corner (stamp, view->level, cell);

      gw_level_view_mark_cells (view, &(GwRect){ corner.x, corner.y, stamp->width, stamp->height });
      return;
    }

  g_autoptr (GwRegion) tiles =
      stamp != NULL ? plan_line (tool, wants_line (self, pointer) ? self->last : cell, cell, TRUE)
                    : gw_tile_tool_get_rectangle (tool, pointer);
  gw_tile_tool_draw_ghost (tool, view, tiles);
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
  .reset = reset,
  .draw = draw,
  .make_options = gw_tile_tool_make_stamp_options,
};
