#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "gw-level-tool.h"

/* An object has no diagonal flip: it is turned by an angle instead. */
static guint32
get_sprite (GwLevelTool *tool)
{
  return gw_stamp_get_first (gw_level_session_get_stamp (tool->session)) & ~GW_GID_FLIP_DIAGONAL;
}

/* The bottom left corner of a sprite that stands on the pointer's cell. FALSE if there is no
 * sprite, or no such cell. */
static gboolean
get_corner (GwLevelTool *tool, const GwPointer *pointer, GwTile *tile, GwPoint *corner)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  GwCell cell = pointer->cell;
  GwPoint feet = (pointer->modifiers & GDK_CONTROL_MASK) ? pointer->pixels
                                                         : gw_level_get_cell_centre (level, cell);

  if (cell.x < 0 || cell.y < 0 || cell.x >= level->width || cell.y >= level->height ||
      !gw_level_find_tile (level, get_sprite (tool), tile))
    return FALSE;

  *corner = (GwPoint){ feet.x - tile->area.width / 2.0, feet.y + level->tile_height / 2.0 };
  return TRUE;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  if (get_sprite (tool) != 0)
    return TRUE;

  gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                     _ ("Choose the agent’s sprite in the Tiles panel first"));
  return FALSE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  GwPoint origin;
  GwTile tile;

  if (!get_corner (tool, pointer, &tile, &origin))
    return;

  origin.x += tile.tileset->alignment.x * tile.area.width;
  origin.y -= (1 - tile.tileset->alignment.y) * tile.area.height;

  gw_level_tool_begin (tool, _ ("Place Agent"));
  GwNode *agent = gw_level_session_add_object (tool->session, "agent", GW_OBJECT_TILE, origin,
                                               get_sprite (tool));
  gw_level_tool_commit (tool);
  if (agent != NULL)
    gw_level_session_select (tool->session, agent);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  GwPoint corner;
  GwTile tile;

  if (pointer == NULL || !get_corner (tool, pointer, &tile, &corner))
    return;

  gw_level_view_mark_cells (view, &(GwRect){ pointer->cell.x, pointer->cell.y, 1, 1 });
  gw_level_painter_draw_tile (gw_level_session_get_painter (tool->session), view->cr, view->level,
                              get_sprite (tool), corner.x, corner.y);
}

const GwLevelToolClass gw_agent_tool_class = {
  .id = "agent",
  .label = N_ ("Place Agent"),
  .hint = N_ ("Click to place an agent, with the chosen tile as its sprite"),
  .key = "a",
  .flags = GW_TOOL_USES_STAMP,
  .size = sizeof (GwLevelTool),
  .press = press,
  .release = release,
  .draw = draw,
};
