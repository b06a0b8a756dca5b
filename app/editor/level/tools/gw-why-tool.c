/* Names the walkability rules behind a cell. */

#include <glib/gi18n-lib.h>

#include "editor/level/walkability/gw-walk-overlay.h"
#include "editor/level/walkability/gw-walk-view.h"
#include "gw-level-tool.h"

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  gw_walk_view_ask_about (gw_walk_view_get (tool->session), &pointer->cell);
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  drag (tool, pointer);
  return TRUE;
}

static void
reset (GwLevelTool *tool)
{
  gw_walk_view_ask_about (gw_walk_view_get (tool->session), NULL);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  GwWalkView *walk = gw_walk_view_get (tool->session);
  GwCell cell;
  g_autofree char *text = gw_walk_view_explain (walk, &cell);

  if (text == NULL)
    return;

  gw_level_view_mark_cells (view, &(GwRect){ cell.x, cell.y, 1, 1 });
  gw_walk_overlay_draw_note (view, cell, text);
}

const GwLevelToolClass gw_why_tool_class = {
  .id = "why",
  .label = N_ ("Explain a Cell"),
  .hint = N_ ("Click a cell to see the walkability rules behind it"),
  .key = "q",
  .size = sizeof (GwLevelTool),
  .press = press,
  .drag = drag,
  .reset = reset,
  .draw = draw,
  .make_options = gw_mover_button_new,
  .cursor = "help",
};
