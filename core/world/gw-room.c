#include "world/gw-room.h"

#include <math.h>

#include "world/gw-world-private.h"
#include "world/motion/gw-clearance.h"

/* Of a cell: enough that a place on its edge counts as in it. */
#define INSET 0.01

static GwPoint
clamp_to_cells (GwPoint place, GwCell corner, int width, int height)
{
  return (GwPoint){ CLAMP (place.x, corner.x + INSET, corner.x + width - INSET),
                    CLAMP (place.y, corner.y + INSET, corner.y + height - INSET) };
}

/* Searches square rings outwards, until they lie further off than the best so far. */
static gboolean
find_open_place (const GwGround *ground, GwPoint wanted, GwPoint *found)
{
  GwCell centre = gw_point_get_cell (wanted);
  double best = INFINITY;

  for (int ring = 0; ring <= GW_ROOM_RANGE && ring - 1 < best; ring++)
    for (int dy = -ring; dy <= ring; dy++)
      for (int dx = -ring; dx <= ring; dx += ABS (dy) == ring ? 1 : 2 * ring)
        {
          GwCell cell = { centre.x + dx, centre.y + dy };
          GwPoint nearest = clamp_to_cells (wanted, cell, 1, 1);

          if (gw_ground_get_cost (ground, cell) > 0 && gw_point_distance (wanted, nearest) < best)
            {
              best = gw_point_distance (wanted, nearest);
              *found = nearest;
            }
        }
  return isfinite (best);
}

gboolean
gw_world_find_room (const GwWorld *world, GwObjectId object, GwPoint *place)
{
  const GwBody *body = gw_world_get_body (world, object);
  GwCell origin;
  GwPoint offset, open = { 0, 0 };

  if (body == NULL || isnan (place->x) || isnan (place->y))
    return FALSE;

  gw_grid_get_origin (body->grid, &origin);
  offset = (GwPoint){ body->ground->offset, body->ground->offset };
  if (!find_open_place (body->ground,
                        clamp_to_cells (gw_point_subtract (*place, offset), origin,
                                        gw_grid_get_width (body->grid),
                                        gw_grid_get_height (body->grid)),
                        &open))
    return FALSE;

  *place = world->cell_by_cell ? gw_ground_get_centre (body->ground, gw_point_get_cell (open))
                               : gw_body_fit (body, gw_point_add (open, offset));
  return TRUE;
}
