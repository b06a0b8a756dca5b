/* Places points, tile objects and agents, with a click each. */

#include <glib/gi18n-lib.h>

#include "gw-object-tool.h"

static GwPoint
get_point (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_object_tool_snap (tool, pointer->pixels, pointer->modifiers, gw_level_snap_finely);
}

static gboolean
press_point (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_level_session_may_add_object (tool->session);
}

static void
release_point (GwLevelTool *tool, const GwPointer *pointer)
{
  gw_level_tool_begin (tool, _ (tool->klass->label));
  gw_object_tool_finish (tool, gw_level_session_add_object (tool->session, NULL, GW_OBJECT_POINT,
                                                            get_point (tool, pointer), 0));
}

static void
draw_point (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  if (pointer == NULL)
    return;

  gw_level_view_trace_dot (view, get_point (tool, pointer), 4);
  gw_level_view_stroke (view, &view->accent);
}

/* An object has no diagonal flip: it is turned by an angle instead. */
static guint32
get_sprite (GwLevelTool *tool)
{
  return gw_stamp_get_first (gw_level_session_get_stamp (tool->session)) &
         ~(GW_GID_FLIP_DIAGONAL | GW_GID_ROTATE_HEXAGONAL);
}

/* The bottom left corner of a sprite on the pointer's cell. An agent stands in the middle of the
 * cell, and a tile where it would be painted. FALSE if there is no sprite, or no cell for an agent.
 */
static gboolean
get_corner (GwLevelTool *tool, const GwPointer *pointer, GwTile *tile, GwPoint *corner)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  GwPoint feet =
      gw_object_tool_snap (tool, pointer->pixels, pointer->modifiers, gw_level_snap_to_centre);
  gboolean agent = tool->klass == &gw_agent_tool_class;
  gboolean centred = agent || level->orientation == GW_ORIENTATION_ISOMETRIC ||
                     !gw_level_session_snaps (tool->session, pointer->modifiers);

  if ((agent && !gw_level_holds_cell (level, gw_level_get_cell_at (level, feet))) ||
      !gw_level_find_tile (level, get_sprite (tool), tile))
    return FALSE;

  *corner = (GwPoint){ feet.x - (centred ? tile->area.width : level->tile_width) / 2.0,
                       feet.y + level->tile_height / 2.0 };
  return TRUE;
}

static gboolean
press_sprite (GwLevelTool *tool, const GwPointer *pointer)
{
  if (get_sprite (tool) != 0)
    return gw_level_session_may_add_object (tool->session);

  gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                     _ ("Choose a sprite in the Tiles panel first"));
  return FALSE;
}

static void
release_sprite (GwLevelTool *tool, const GwPointer *pointer)
{
  const char *prefix = tool->klass == &gw_agent_tool_class ? "agent" : NULL;
  GwPoint origin;
  GwTile tile;

  if (!get_corner (tool, pointer, &tile, &origin))
    return;

  origin.x += tile.tileset->alignment.x * tile.area.width;
  origin.y -= (1 - tile.tileset->alignment.y) * tile.area.height;

  gw_level_tool_begin (tool, _ (tool->klass->label));
  gw_object_tool_finish (tool, gw_level_session_add_object (tool->session, prefix, GW_OBJECT_TILE,
                                                            origin, get_sprite (tool)));
}

static void
draw_sprite (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  GwPoint corner;
  GwTile tile;

  if (pointer == NULL || !get_corner (tool, pointer, &tile, &corner))
    return;

  gw_level_painter_draw_tile (gw_level_session_get_painter (tool->session), view->cr, view->level,
                              get_sprite (tool), corner.x, corner.y);
  cairo_rectangle (view->cr, corner.x + tile.tileset->offset.x, corner.y + tile.tileset->offset.y,
                   tile.area.width, -tile.area.height);
  gw_level_view_stroke (view, &view->accent);
}

const GwLevelToolClass gw_insert_point_tool_class = {
  .id = "insert-point",
  .label = N_ ("Insert Point"),
  .hint = N_ ("Click to mark a place: a cell’s centre, side or corner"),
  .key = "i",
  .flags = GW_TOOL_EDITS_OBJECTS,
  .size = sizeof (GwLevelTool),
  .press = press_point,
  .release = release_point,
  .draw = draw_point,
  .make_options = gw_object_tool_make_options,
};

#define SPRITE_TOOL                                                                                \
  .flags = GW_TOOL_EDITS_OBJECTS | GW_TOOL_USES_STAMP, .size = sizeof (GwLevelTool),               \
  .press = press_sprite, .release = release_sprite, .draw = draw_sprite,                           \
  .make_options = gw_object_tool_make_options

const GwLevelToolClass gw_insert_tile_tool_class = {
  .id = "insert-tile",
  .label = N_ ("Insert Tile"),
  .hint = N_ ("Click to place the chosen tile as an object"),
  .key = "t",
  SPRITE_TOOL,
};

const GwLevelToolClass gw_agent_tool_class = {
  .id = "agent",
  .label = N_ ("Place Agent"),
  .hint = N_ ("Click to place an agent, with the chosen tile as its sprite"),
  .key = "a",
  SPRITE_TOOL,
};
