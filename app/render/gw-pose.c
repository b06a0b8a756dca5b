#include "render/gw-pose.h"

#include <math.h>

#include "base/gw-point.h"
#include "document/gw-originals.h"
#include "render/gw-layer-drawing.h"
#include "world/gw-crowd.h"
#include "world/gw-world-tools.h"

/* Of a diamond's width. */
#define ISOMETRIC_FIGURE 0.6

gint64
gw_moment_get_time (const GwMoment *moment)
{
  double ticks = (double) gw_world_get_ticks (moment->world) - 1 + moment->blend;

  return (gint64) (fmax (ticks, 0) * 1000 / gw_world_get_tick_rate (moment->world));
}

static GwBox
stand_on (const GwLevel *level, GwPoint place, double width, double height)
{
  double drop = level->tile_height / (level->orientation == GW_ORIENTATION_ISOMETRIC ? 4.0 : 2.0);

  return (GwBox){ place.x - width / 2, place.y + drop - height, width, height };
}

static GwBox
get_tile_box (const GwPose *pose)
{
  const GwObject *object = pose->look.object;
  GwBox box = gw_object_get_tile_box (object);

  return (GwBox){ pose->pivot.x + box.x, pose->pivot.y + box.y, box.width, box.height };
}

/* A type may be larger or smaller than its tile. */
static GwBox
get_type_box (const GwLevel *level, const GwPose *pose)
{
  const GwObject *object = pose->look.object;
  const GwRect *area = &object->type_tile.area;
  double width = gw_node_get_number (object->class_type, "width", 0);
  double height = gw_node_get_number (object->class_type, "height", 0);

  if (!(width > 0 && height > 0))
    {
      width = area->width > 0 ? area->width : level->tile_width;
      height = area->height > 0 ? area->height : level->tile_height;
    }
  return stand_on (level, pose->place, width, height);
}

/* In a collection of images a sprite may differ in size from the object's tile. It keeps the scale,
 * and the feet. */
static void
fit_sprite (GwPose *pose)
{
  const GwTile *own = gw_object_get_own_tile (pose->look.object);
  const GwRect *area = &pose->look.tile.area;
  GwBox *box = &pose->box;

  if (own == NULL || own->area.width <= 0 || own->area.height <= 0 || area->width <= 0 ||
      area->height <= 0 || (area->width == own->area.width && area->height == own->area.height))
    return;

  double width = box->width * area->width / own->area.width;
  double height = box->height * area->height / own->area.height;

  *box = (GwBox){ box->x + (box->width - width) / 2, box->y + box->height - height, width, height };
}

static void
find_places (const GwMoment *moment, const GwObject *object, GwPose *pose)
{
  const GwLevel *level = gw_world_get_level (moment->world);
  GwPoint position = { 0, 0 };

  gw_world_get_position (moment->world, pose->id, &position);

  GwPoint home = gw_point_subtract (position, gw_world_get_displacement (moment->world, pose->id));

  pose->place = gw_level_cells_to_pixels (
      level, gw_world_blend_position (moment->world, pose->id, moment->blend));
  pose->moved = gw_point_subtract (pose->place, gw_level_cells_to_pixels (level, home));
  pose->pivot = gw_point_add (gw_level_stored_to_pixels (level, object->origin),
                              gw_point_add (object->layer->offset, pose->moved));
}

static void
dress (const GwMoment *moment, GwPose *pose)
{
  const GwLevel *level = gw_world_get_level (moment->world);
  double side = level->orientation == GW_ORIENTATION_ISOMETRIC
                    ? level->tile_width * ISOMETRIC_FIGURE
                    : MIN (level->tile_width, level->tile_height);

  gw_world_get_appearance (moment->world, pose->id, &pose->look);
  if (pose->look.object->shape == GW_OBJECT_TILE)
    pose->box = get_tile_box (pose);
  else if (pose->look.tile.tileset != NULL)
    pose->box = get_type_box (level, pose);
  else if (pose->look.is_character || pose->id == gw_world_get_player (moment->world))
    pose->box = stand_on (level, pose->place, side, side);
  else
    return;

  pose->kind = pose->look.object->shape == GW_OBJECT_TILE || pose->look.tile.tileset != NULL
                   ? GW_POSE_TILE
                   : GW_POSE_FIGURE;
  if (pose->look.object->shape != GW_OBJECT_TILE)
    pose->pivot = (GwPoint){ pose->place.x, pose->box.y + pose->box.height };
  fit_sprite (pose);
}

gboolean
gw_moment_get_pose (const GwMoment *moment, GwObjectId id, GwPose *pose)
{
  const GwObject *object = gw_world_get_object (moment->world, id);

  if (object == NULL || !object->visible)
    return FALSE;

  *pose = (GwPose){ id };
  find_places (moment, object, pose);
  dress (moment, pose);
  return TRUE;
}

GArray *
gw_pose_get_outline (const GwPose *pose)
{
  const GwBox *box = &pose->box;
  GArray *outline = gw_object_get_outline (pose->look.object);
  GwPoint corners[] = { { box->x, box->y },
                        { box->x + box->width, box->y },
                        { box->x + box->width, box->y + box->height },
                        { box->x, box->y + box->height } };

  if (pose->kind != GW_POSE_SHAPE && pose->look.object->shape != GW_OBJECT_TILE)
    return g_array_append_vals (g_array_set_size (outline, 0), corners, G_N_ELEMENTS (corners));

  for (guint i = 0; i < outline->len; i++)
    g_array_index (outline, GwPoint, i) =
        gw_point_add (g_array_index (outline, GwPoint, i), pose->moved);
  return outline;
}

static gboolean
stands_upright (const GwPose *pose)
{
  return pose->kind != GW_POSE_SHAPE &&
         (pose->look.object->rotation == 0 || pose->look.object->shape != GW_OBJECT_TILE);
}

GwPoint
gw_pose_get_top (const GwPose *pose)
{
  return stands_upright (pose) ? (GwPoint){ pose->box.x + pose->box.width / 2, pose->box.y }
                               : pose->place;
}

GwPoint
gw_pose_get_bottom (const GwPose *pose)
{
  return gw_point_add (gw_pose_get_top (pose),
                       (GwPoint){ 0, stands_upright (pose) ? pose->box.height : 0 });
}

static gboolean
comes_near (const GwBox *area, GwPoint point, double reach)
{
  return point.x + reach > area->x && point.x - reach < area->x + area->width &&
         point.y + reach > area->y && point.y - reach < area->y + area->height;
}

/* A region may cover the view from far outside it, so no index of places would do. */
GArray *
gw_moment_list_poses (const GwMoment *moment, const GwLayer *layer, const GwBox *area)
{
  const GwLevel *level = gw_world_get_level (moment->world);
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (GwPose));

  for (GwObjectId id = 0; (id = gw_world_get_next_object (moment->world, id)) != 0;)
    {
      const GwObject *object = gw_world_get_object (moment->world, id);

      if (!object->visible || (layer != NULL && gw_node_get_original (object->layer->node) !=
                                                    gw_node_get_original (layer->node)))
        continue;

      const GwTile *own = gw_object_get_own_tile (object);
      double reach = gw_object_measure_reach (object) + level->tile_width + level->tile_height +
                     (own != NULL ? 2 * own->tileset->longest_side : 0);
      GwPose pose = { id };

      find_places (moment, object, &pose);
      /* One that is a line leaves that behind. */
      if (!comes_near (area, pose.pivot, reach) &&
          (object->points == NULL ||
           !comes_near (area, gw_point_subtract (pose.pivot, pose.moved), reach)))
        continue;
      dress (moment, &pose);
      g_array_append_val (poses, pose);
    }
  return poses;
}

GArray *
gw_moment_list_actors (const GwMoment *moment, const GwBox *area, double margin)
{
  const GwLevel *level = gw_world_get_level (moment->world);
  GwRect cells = gw_level_get_cells_touching (level, area);
  double reach = margin * MAX (level->tile_width, level->tile_height);
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (GwPose));

  gw_crowd_list_near (moment->world,
                      (GwPoint){ cells.x + cells.width / 2.0, cells.y + cells.height / 2.0 },
                      hypot (cells.width, cells.height) / 2 + margin + 1, near);
  for (guint i = 0; i < near->len; i++)
    {
      GwObjectId id = g_array_index (near, GwObjectId, i);
      GwPose pose;

      if ((gw_world_get_agent (moment->world, id) != NULL ||
           id == gw_world_get_player (moment->world)) &&
          gw_moment_get_pose (moment, id, &pose) && comes_near (area, pose.place, reach))
        g_array_append_val (poses, pose);
    }
  return poses;
}
