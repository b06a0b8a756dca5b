#include "gw-level-tool.h"

#include <glib/gi18n-lib.h>

static GPtrArray *
get_classes (void)
{
  static GPtrArray *all;
  static const GwLevelToolClass *const classes[] = {
    &gw_select_tool_class,
    &gw_stamp_tool_class,
    &gw_eraser_tool_class,
    &gw_fill_tool_class,
    &gw_shape_fill_tool_class,
    &gw_terrain_tool_class,
    &gw_select_cells_tool_class,
    &gw_wand_tool_class,
    &gw_same_tile_tool_class,
    &gw_agent_tool_class,
    &gw_edit_points_tool_class,
    &gw_insert_rectangle_tool_class,
    &gw_insert_point_tool_class,
    &gw_insert_ellipse_tool_class,
    &gw_insert_polygon_tool_class,
    &gw_insert_tile_tool_class,
    &gw_insert_template_tool_class,
    &gw_insert_text_tool_class,
    &gw_route_tool_class,
    &gw_link_tool_class,
    &gw_path_tool_class,
    &gw_why_tool_class,
  };

  if (all != NULL)
    return all;

  all = g_ptr_array_new_null_terminated (G_N_ELEMENTS (classes), NULL, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    g_ptr_array_add (all, (gpointer) classes[i]);
  return all;
}

const GwLevelToolClass *const *
gw_level_tool_list_classes (void)
{
  return (const GwLevelToolClass *const *) get_classes ()->pdata;
}

void
gw_level_tool_add_class (const GwLevelToolClass *klass)
{
  g_ptr_array_add (get_classes (), (gpointer) klass);
}

GwLevelTool *
gw_level_tool_new (const GwLevelToolClass *klass, GwLevelSession *session)
{
  GwLevelTool *tool = g_malloc0 (klass->size);

  tool->klass = klass;
  tool->session = session;
  return tool;
}

void
gw_level_tool_free (GwLevelTool *tool)
{
  gw_level_tool_cancel (tool);
  g_free (tool);
}

void
gw_level_tool_begin (GwLevelTool *tool, const char *name)
{
  if (!tool->editing)
    gw_history_begin (gw_level_session_get_history (tool->session), name);
  tool->editing = TRUE;
}

void
gw_level_tool_commit (GwLevelTool *tool)
{
  if (tool->editing)
    gw_history_commit (gw_level_session_get_history (tool->session));
  tool->editing = FALSE;
}

void
gw_level_tool_cancel (GwLevelTool *tool)
{
  if (tool->editing)
    gw_history_cancel (gw_level_session_get_history (tool->session));
  tool->editing = FALSE;
  if (tool->klass->reset != NULL)
    tool->klass->reset (tool);
}

const GwStamp *
gw_level_tool_require_stamp (GwLevelTool *tool)
{
  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);

  if (stamp == NULL)
    gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                       _ ("Choose a tile in the Tiles panel first"));
  return stamp;
}
