#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/tiles/gw-terrain-chooser.h"
#include "gw-tile-tool.h"
#include "level/edits/gw-wang-brush.h"
#include "level/grid/gw-lattice.h"
#include "level/gw-layer-tiles.h"

/* The ghost of a longer line shows only its end. */
#define MAX_GHOST_SPOTS 100

typedef struct
{
  GwTileTool base;
  GwPoint last; /* on the lattice */
  gboolean has_painted;
  gboolean is_pending; /* nothing is painted yet in this gesture */
  gboolean failed;
} TerrainTool;

static GwPoint
get_place (GwLevelTool *tool, const GwPointer *pointer)
{
  return gw_level_pixels_to_lattice (gw_level_session_get_level (tool->session), pointer->pixels);
}

static gboolean
wants_cells (const GwPointer *pointer)
{
  return (pointer->modifiers & GDK_CONTROL_MASK) != 0;
}

static gboolean
wants_line (TerrainTool *self, const GwPointer *pointer)
{
  return self->has_painted && (pointer->modifiers & GDK_SHIFT_MASK);
}

static GArray *
list_one_spot (GwLevelTool *tool, const GwWangSet *set, const GwPointer *pointer)
{
  GwCell spot = gw_wang_find_spot (set->kind, get_place (tool, pointer), wants_cells (pointer));

  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof spot), spot);
}

/* Those after the last one painted. */
static GArray *
list_spots_ahead (GwLevelTool *tool, const GwWangSet *set, const GwPointer *pointer)
{
  return gw_wang_list_spots (set->kind, ((TerrainTool *) tool)->last, get_place (tool, pointer),
                             wants_cells (pointer));
}

/* FALSE if some spot cannot be painted. */
static gboolean
plan (GwLevelSession *session, const GwWangSet *set, const GArray *spots, GwRegion *tiles)
{
  const GwPainting *painting = gw_painting_get (session);
  g_autoptr (GwWangBrush) brush =
      gw_wang_brush_new (gw_level_session_get_level (session), gw_painting_get_layer (session), set,
                         painting->terrain, painting->seed);
  gboolean complete = TRUE;

  for (guint i = 0; i < spots->len; i++)
    complete &= gw_wang_brush_paint (brush, g_array_index (spots, GwCell, i), tiles);
  return complete;
}

static void
paint (GwLevelTool *tool, const GwPointer *pointer, gboolean from_last)
{
  TerrainTool *self = (TerrainTool *) tool;
  g_autoptr (GPtrArray) sets = gw_terrain_list_sets (tool->session);
  const GwWangSet *set = gw_terrain_find_chosen (tool->session, sets);

  if (set == NULL || gw_painting_get_layer (tool->session) == NULL)
    return;

  g_autoptr (GArray) spots =
      from_last ? list_spots_ahead (tool, set, pointer) : list_one_spot (tool, set, pointer);
  g_autoptr (GwRegion) tiles = gw_region_new ();
  if (spots->len == 0)
    return;

  self->failed |= !plan (tool->session, set, spots, tiles);
  gw_tile_tool_paint (tool, tiles);
  self->last = get_place (tool, pointer);
  self->has_painted = TRUE;
  self->is_pending = FALSE;
}

/* Takes up the terrain under the pointer, from the chosen set if that has the tile. */
static void
pick (GwLevelTool *tool, const GwPointer *pointer, const GPtrArray *sets, const GwWangSet *chosen)
{
  static const guint places[3][3] = { { 7, 0, 1 }, { 6, 0, 2 }, { 5, 4, 3 } };
  const GwLayer *layer = gw_painting_get_layer (tool->session);
  guint32 gid = layer != NULL ? gw_layer_get_tile (layer, pointer->cell) : 0;
  GwPoint place = get_place (tool, pointer);
  GwTile tile;

  if (!gw_level_find_tile (gw_level_session_get_level (tool->session), gid, &tile))
    return;

  for (guint i = 0; i <= sets->len; i++)
    {
      const GwWangSet *set = i == 0 ? chosen : sets->pdata[i - 1];
      const GwWangTile *found =
          set->tileset == tile.tileset ? gw_wang_set_find_tile (set, tile.id) : NULL;
      GwCell spot = gw_wang_find_spot (set->kind, place, FALSE);

      if (found == NULL)
        continue;

      GwWangId wang = gw_wang_id_flip (found->wang, gid);
      guint at = places[spot.y - 2 * (int) floor (place.y)][spot.x - 2 * (int) floor (place.x)];
      while (wang.colours[at] == 0)
        at = (at + 1) % GW_WANG_N_PLACES;
      gw_terrain_choose (tool->session, set->node, wang.colours[at]);
      return;
    }
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  TerrainTool *self = (TerrainTool *) tool;
  g_autoptr (GPtrArray) sets = gw_terrain_list_sets (tool->session);
  const GwWangSet *set = gw_terrain_find_chosen (tool->session, sets);

  if (set == NULL)
    gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                       _ ("This map’s tilesets have no terrains. Open a tileset to add some."));
  else if (pointer->button == GDK_BUTTON_SECONDARY)
    pick (tool, pointer, sets, set);
  if (set == NULL || pointer->button != GDK_BUTTON_PRIMARY ||
      !gw_tile_tool_begin (tool, _ ("Paint Terrain")))
    return FALSE;

  gboolean line = wants_line (self, pointer);
  self->failed = FALSE;
  self->is_pending = TRUE;
  if (!line)
    self->last = get_place (tool, pointer);

  /* A wall waits to see which way the pointer goes, or it would start with a stray stub. */
  if (line || set->kind != GW_WANG_EDGE || wants_cells (pointer))
    paint (tool, pointer, line);
  return TRUE;
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  paint (tool, pointer, TRUE);
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  TerrainTool *self = (TerrainTool *) tool;

  if (self->is_pending)
    paint (tool, pointer, FALSE);
  if (self->failed)
    gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                       _ ("The terrain set has no tiles that would join up here"));
}

static void
reset (GwLevelTool *tool)
{
  ((TerrainTool *) tool)->has_painted = FALSE;
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  static const GdkRGBA red = { 0.88f, 0.11f, 0.14f, 1 };
  TerrainTool *self = (TerrainTool *) tool;

  if (pointer == NULL || gw_painting_get_layer (tool->session) == NULL ||
      (pointer->button != 0 && !self->is_pending))
    return;

  g_autoptr (GPtrArray) sets = gw_terrain_list_sets (tool->session);
  const GwWangSet *set = gw_terrain_find_chosen (tool->session, sets);
  if (set == NULL)
    return;

  g_autoptr (GArray) spots = wants_line (self, pointer) ? list_spots_ahead (tool, set, pointer)
                                                        : list_one_spot (tool, set, pointer);
  g_autoptr (GwRegion) tiles = gw_region_new ();
  if (spots->len > MAX_GHOST_SPOTS)
    g_array_remove_range (spots, 0, spots->len - MAX_GHOST_SPOTS);

  gboolean complete = plan (tool->session, set, spots, tiles);
  gw_tile_tool_draw_ghost (tool, view, tiles);
  if (complete)
    return;

  g_autoptr (GwRegion) cell = gw_region_new ();
  gw_region_add (cell, pointer->cell);
  gw_level_view_mark_region (view, cell, &red);

  GwBox box = gw_level_get_cell_box (view->level, pointer->cell);

  cairo_move_to (view->cr, box.x + box.width / 4, box.y + box.height / 4);
  cairo_rel_line_to (view->cr, box.width / 2, box.height / 2);
  cairo_rel_move_to (view->cr, 0, -box.height / 2);
  cairo_rel_line_to (view->cr, -box.width / 2, box.height / 2);
  gw_level_view_stroke (view, &red);
}

const GwLevelToolClass gw_terrain_tool_class = {
  .id = "terrain",
  .label = N_ ("Terrain Brush"),
  .hint = N_ ("Ctrl paints whole cells, Shift-click draws a line, right-click picks up a terrain"),
  .key = "t",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (TerrainTool),
  .press = press,
  .drag = drag,
  .release = release,
  .reset = reset,
  .draw = draw,
  .make_options = gw_terrain_chooser_new,
};
