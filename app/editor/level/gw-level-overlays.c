#include "gw-level-overlays.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-level-objects.h"
#include "world/gw-world-tools.h"

/* In screen pixels: with smaller cells, labels would hide the level. */
#define MIN_LABELLED_CELL 8

static double
get_cell_size (const GwLevelView *view)
{
  return MIN (view->level->tile_width, view->level->tile_height) * view->zoom;
}

static void
label_object (const GwLevelView *view,
              const GwObject *object,
              const char *text,
              const GdkRGBA *colour)
{
  graphene_rect_t bounds = gw_level_session_get_bounds (view->session, object);
  GwPoint top = { bounds.origin.x + bounds.size.width / 2, bounds.origin.y - 2 / view->zoom };

  graphene_rect_inset (&bounds, -1, -1);
  if (*text != '\0' && graphene_rect_intersection (&bounds, &view->area, NULL))
    gw_level_view_draw_label (view, top, text, colour);
}

static void
label_agent (const GwLevelView *view, const GwWorld *world, GwObjectId id, const GdkRGBA *colour)
{
  static const GdkRGBA red = { 0.75f, 0.11f, 0.16f, 1 };
  const GwObject *object = gw_level_find_object (view->level, gw_world_get_node (world, id));

  if (object == NULL || !object->visible || !object->layer->visible)
    return;

  if (gw_agent_get_fault (gw_world_get_agent (world, id)) != NULL)
    {
      label_object (view, object, _ ("Stopped"), &red);
      return;
    }

  g_autofree char *doing = gw_agent_describe (gw_world_get_agent (world, id));
  label_object (view, object, doing, colour);
}

static void
mark_watched (const GwLevelView *view, const GwWorld *world, GwObjectId id)
{
  gsize n_cells;
  const GwCell *route = gw_world_get_route (world, id, &n_cells);
  GwPoint position;

  gw_level_draw_route (view->cr, view->level, route, n_cells, view->zoom);
  gw_world_get_position (world, id, &position);
  gw_level_view_trace_dot (view, gw_level_cells_to_pixels (view->level, position),
                           fmax (6, get_cell_size (view) * 0.7));
  gw_level_view_stroke (view, &view->accent);
}

void
gw_overlay_draw_preview (const GwLevelView *view, const GwWorld *world)
{
  GwAgent *watched =
      gw_workspace_get_watched_agent (gw_level_session_get_workspace (view->session));

  if (watched != NULL)
    {
      mark_watched (view, world, gw_agent_get_object (watched));
      label_agent (view, world, gw_agent_get_object (watched), &view->accent);
    }

  if (get_cell_size (view) >= MIN_LABELLED_CELL)
    for (GwObjectId id = 1; id <= gw_world_get_n_objects (world); id++)
      {
        GwAgent *agent = gw_world_get_agent (world, id);
        GwPoint position;

        gw_world_get_position (world, id, &position);
        position = gw_level_cells_to_pixels (view->level, position);
        if (agent != NULL && agent != watched &&
            graphene_rect_contains_point (&view->area,
                                          &GRAPHENE_POINT_INIT (position.x, position.y)))
          label_agent (view, world, id, NULL);
      }
}
