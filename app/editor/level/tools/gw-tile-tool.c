#include "gw-tile-tool.h"

#define PREVIEW_REACH 512

gboolean
gw_tile_tool_begin (GwLevelTool *tool, const char *name)
{
  if (!gw_painting_check_layer (tool->session))
    return FALSE;

  gw_level_tool_begin (tool, name);
  return TRUE;
}

void
gw_tile_tool_reset (GwLevelTool *tool)
{
  g_clear_pointer (&((GwTileTool *) tool)->area, gw_region_free);
}

GwRegion *
gw_tile_tool_get_rectangle (GwLevelTool *tool, const GwPointer *pointer)
{
  GwCell cell = pointer->cell;
  GwCell anchor = pointer->button != 0 ? ((GwTileTool *) tool)->anchor : cell;
  GwRect rect = gw_rect_from_corners (anchor, cell);
  GwRegion *cells = gw_region_new ();

  rect = gw_level_limit_area (gw_level_session_get_level (tool->session), &rect, anchor);
  gw_region_add_rect (cells, &rect);
  return cells;
}

static GwRegion *
find_area (GwLevelSession *session, GwCell cell, GwAreaKind kind, const GwRect *window)
{
  const GwLevel *level = gw_level_session_get_level (session);
  const GwLayer *layer = gw_painting_get_layer (session);

  if (layer == NULL)
    return gw_region_new ();
  if (kind == GW_AREA_SAME)
    return gw_layer_select_same (level, layer, cell, window);
  return gw_layer_flood (level, layer, cell, window,
                         kind == GW_AREA_TO_FILL ? gw_painting_get (session)->selection : NULL);
}

GwRegion *
gw_tile_tool_find_area (GwLevelTool *tool, const GwPointer *pointer, GwAreaKind kind)
{
  return find_area (tool->session, pointer->cell, kind, NULL);
}

const GwRegion *
gw_tile_tool_preview_area (GwLevelTool *tool, const GwPointer *pointer, GwAreaKind kind)
{
  GwTileTool *self = (GwTileTool *) tool;
  GwCell cell = pointer->cell;
  const GwLayer *layer = gw_painting_get_layer (tool->session);
  const GwNode *node = layer != NULL ? layer->node : NULL;
  guint revision =
      gw_level_session_get_revision (tool->session) + gw_painting_get (tool->session)->n_selections;

  if (self->area != NULL && self->area_layer == node && self->area_revision == revision &&
      gw_region_holds (self->area, cell))
    return self->area;

  gw_tile_tool_reset (tool);
  self->area = find_area (tool->session, cell, kind,
                          &(GwRect){ cell.x - PREVIEW_REACH, cell.y - PREVIEW_REACH,
                                     2 * PREVIEW_REACH + 1, 2 * PREVIEW_REACH + 1 });
  self->area_layer = node;
  self->area_revision = revision;
  return self->area;
}

void
gw_tile_tool_cover (GwLevelTool *tool, GwRegion *cells, GwCell corner)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);
  const GwPainting *painting = gw_painting_get (tool->session);

  if (painting->random)
    gw_stamp_scatter (stamp, level, painting->seed, cells);
  else
    gw_stamp_repeat (stamp, level, corner, cells);
}

void
gw_tile_tool_paint (GwLevelTool *tool, GwRegion *tiles)
{
  gw_painting_confine (tool->session, tiles);
  gw_painting_apply (tool->session, tiles);
}

void
gw_tile_tool_draw_ghost (GwLevelTool *tool, const GwLevelView *view, GwRegion *tiles)
{
  gw_painting_confine (tool->session, tiles);
  gw_level_view_draw_tiles (view, tiles);
}

void
gw_tile_tool_draw_covered (GwLevelTool *tool,
                           const GwLevelView *view,
                           const GwRegion *cells,
                           GwCell corner)
{
  GwRect sight = gw_level_view_get_layer_cells (view);
  g_autoptr (GwRegion) tiles = gw_region_crop (cells, &sight);

  gw_painting_confine (tool->session, tiles);
  if (gw_stamp_get_first (gw_level_session_get_stamp (tool->session)) == 0 ||
      gw_region_is_too_large_to_draw (tiles))
    {
      gw_level_view_mark_region (view, tiles, &view->accent);
      return;
    }

  gw_tile_tool_cover (tool, tiles, corner);
  gw_level_view_draw_tiles (view, tiles);
}

gboolean
gw_tile_tool_press_capture (GwLevelTool *tool, const GwPointer *pointer)
{
  ((GwTileTool *) tool)->anchor = pointer->cell;
  return pointer->button == GDK_BUTTON_SECONDARY;
}

gboolean
gw_tile_tool_release_capture (GwLevelTool *tool, const GwPointer *pointer)
{
  if (pointer->button != GDK_BUTTON_SECONDARY)
    return FALSE;

  g_autoptr (GwRegion) cells = gw_tile_tool_get_rectangle (tool, pointer);
  GwStamp *stamp = gw_painting_capture (tool->session, cells);
  if (stamp != NULL)
    gw_level_session_set_stamp (tool->session, stamp);
  return TRUE;
}

gboolean
gw_tile_tool_draw_capture (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  if (pointer->button != GDK_BUTTON_SECONDARY)
    return FALSE;

  g_autoptr (GwRegion) cells = gw_tile_tool_get_rectangle (tool, pointer);
  gw_level_view_mark_region (view, cells, &view->accent);
  return TRUE;
}

static GtkWidget *
make_options (gboolean with_shapes)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/gridwit/Gridwit/level/tiles/gw-stamp-options.ui");
  GtkWidget *bin = adw_bin_new ();

  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "shapes")), with_shapes);
  adw_bin_set_child (ADW_BIN (bin), GTK_WIDGET (gtk_builder_get_object (builder, "stamp_options")));
  return bin;
}

GtkWidget *
gw_tile_tool_make_stamp_options (GwLevelSession *session)
{
  return make_options (FALSE);
}

GtkWidget *
gw_tile_tool_make_shape_options (GwLevelSession *session)
{
  return make_options (TRUE);
}
