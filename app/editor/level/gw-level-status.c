#include "gw-level-status.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/gw-layer-tiles.h"
#include "walkability/gw-analyser.h"
#include "walkability/gw-walk-view.h"

#define SEPARATOR " · "

/* The grid of a larger map takes too long to make for a passing pointer. */
#define MAX_COSTED_CELLS (1024 * 1024)

static void
append_tile (GString *text, const GwLevel *level, const GwLayer *layer, GwCell cell)
{
  GwTile tile;

  if (layer == NULL || layer->kind != GW_LAYER_TILES)
    return;

  guint32 gid = gw_layer_get_tile (layer, cell) & GW_GID_MASK;

  if (gid == 0)
    g_string_append (text, _ ("no tile"));
  else if (gw_level_find_tile (level, gid, &tile))
    /* Translators: a tile's number, and the name of its tileset. */
    g_string_append_printf (text, _ ("tile %u of %s"), tile.id, tile.tileset->name);
  else
    g_string_append_printf (text, _ ("unknown tile %u"), gid);
  g_string_append (text, SEPARATOR);
}

static void
append_cost (GString *text, GwLevelSession *session, GwCell cell)
{
  const GwRect *bounds = &gw_level_session_get_level (session)->bounds;

  /* Each step of dragging an object would make the grid again. */
  if (gw_history_is_open (gw_level_session_get_history (session)) ||
      (gint64) bounds->width * bounds->height > MAX_COSTED_CELLS)
    return;

  g_autofree char *cost = gw_walk_view_describe_cell (gw_walk_view_get (session), cell);
  g_string_append (text, cost);
  g_string_append (text, SEPARATOR);
}

static const char *
get_hint (GwLevelSession *session, const GwLevelToolClass *tool)
{
  GwPreview *preview = gw_workspace_get_preview (gw_level_session_get_workspace (session));

  if (tool == &gw_select_tool_class && gw_level_session_get_world (session) != NULL)
    return gw_preview_get_playback (preview) != NULL ? _ ("Click an agent to watch it")
                                                     : _ ("Click an agent to watch it, or drag it");
  return _ (tool->hint);
}

char *
gw_level_make_status (GwLevelSession *session, GwLevelCanvas *canvas)
{
  const GwLevel *level = gw_level_session_get_level (session);
  GwCell cell;

  if (level == NULL)
    return NULL;
  if (!gw_level_canvas_get_hovered_cell (canvas, &cell))
    return g_strdup (get_hint (session, gw_level_canvas_get_tool (canvas)));

  g_autofree char *distance = gw_analyser_describe_cell (gw_analyser_get (session), cell);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d, %d" SEPARATOR, cell.x, cell.y);
  append_tile (text, level, gw_level_session_get_layer (session), cell);
  append_cost (text, session, cell);
  if (distance != NULL)
    g_string_append_printf (text, "%s" SEPARATOR, distance);
  g_string_append_printf (text, "%.0f%%", ceil (100 * gw_level_canvas_get_zoom (canvas)));
  return g_string_free (text, FALSE);
}
