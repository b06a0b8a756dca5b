#include <glib/gi18n-lib.h>

#include "gw-tile-tool.h"

static int
wrap (int value, int period)
{
  return (value % period + period) % period;
}

static gboolean
is_within (const GwCells *cells, GwCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < cells->width && cell.y < cells->height;
}

/* Repeats the stamp over the cells that match `seed` and are joined to it by their sides. */
static void
flood (const GwLayer *layer, const GwStamp *stamp, GwCell seed)
{
  const GwCells *cells = layer->cells;
  const GwCell *offsets = gw_direction_get_offsets ();
  GwRect origin = gw_stamp_get_area (stamp, seed);
  guint32 old = cells->gids[seed.y * cells->width + seed.x];
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) cells->width * cells->height);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (GwCell));

  seen[seed.y * cells->width + seed.x] = TRUE;
  g_array_append_val (pending, seed);
  while (pending->len > 0)
    {
      GwCell cell = g_array_index (pending, GwCell, pending->len - 1);
      int u = wrap (cell.x - origin.x, stamp->width);
      int v = wrap (cell.y - origin.y, stamp->height);

      g_array_set_size (pending, pending->len - 1);
      gw_node_set_cell (layer->data, cell.x, cell.y, stamp->gids[v * stamp->width + u]);

      for (int direction = 0; direction < GW_N_DIRECTIONS; direction += 2)
        {
          GwCell next = { cell.x + offsets[direction].x, cell.y + offsets[direction].y };
          int index = next.y * cells->width + next.x;

          if (is_within (cells, next) && !seen[index] && cells->gids[index] == old)
            {
              seen[index] = TRUE;
              g_array_append_val (pending, next);
            }
        }
    }
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  const GwStamp *stamp = gw_level_tool_require_stamp (tool);

  if (stamp == NULL || !gw_tile_tool_begin (tool, _ ("Fill")))
    return FALSE;

  const GwLayer *layer = gw_tile_tool_get_layer (tool);
  GwCell cell = gw_tile_tool_get_cell (tool, pointer);
  if (is_within (layer->cells, cell))
    flood (layer, stamp, cell);
  return TRUE;
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  const GwStamp *stamp = gw_level_session_get_stamp (tool->session);

  if (pointer == NULL || stamp == NULL)
    return;
  gw_tile_tool_align_view (tool, view);
  gw_level_view_draw_ghost (view, stamp, gw_tile_tool_get_cell (tool, pointer));
}

const GwLevelToolClass gw_fill_tool_class = {
  .id = "fill",
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill an area of like tiles"),
  .key = "f",
  .flags = GW_TOOL_EDITS_TILES | GW_TOOL_USES_STAMP,
  .size = sizeof (GwLevelTool),
  .press = press,
  .draw = draw,
};
