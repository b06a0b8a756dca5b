/* Follows objects that were moved in the level, without making the world anew. */

#include "document/gw-originals.h"
#include "level/gw-level-link.h"
#include "world/crowd/gw-crowd-private.h"
#include "world/edits/gw-edit.h"
#include "world/gw-population.h"
#include "world/gw-tile-changes.h"

/* NULL for an object of a type, or a tile's collision shape. */
static GwBlueprint *
find_blueprint (const GwWorld *world, const GwNode *object)
{
  return g_hash_table_lookup (world->population->by_node, gw_node_get_original (object));
}

gboolean
gw_world_can_take_move (const GwWorld *world, const GwNode *object)
{
  const GwBlueprint *blueprint = find_blueprint (world, object);

  return blueprint != NULL && !gw_object_is_link (blueprint->body.object) &&
         !gw_world_is_ruled (world, blueprint->body.object);
}

/* It keeps its walk and its contacts, so the aspects are not told that it was put there. */
static void
move_body (GwWorld *world, GwBody *body)
{
  const GwBody *model = &body->blueprint->body;
  gboolean follows =
      gw_point_equal (body->position, body->home) && !gw_point_equal (model->home, body->home);
  GwPoint previous = body->previous;

  gw_area_detach (world, body);
  body->home = model->home;
  if (model->points != NULL)
    g_array_append_vals (g_array_set_size (body->points, 0), model->points->data,
                         model->points->len);
  gw_body_set_position (body, follows ? body->home : body->position);
  if (!follows)
    body->previous = previous;
  gw_area_attach (world, body);
  gw_crowd_follow (body);
}

void
gw_world_take_move (GwWorld *world, GwNode *node)
{
  GwLevelReader *reader = &world->population->reader;
  GwBlueprint *blueprint = find_blueprint (world, node);
  GwObject *object = (GwObject *) blueprint->body.object;
  GwBody *body = gw_world_get_body (world, blueprint->id);

  object->origin.x = gw_level_reader_get_number (reader, node, "x", 0);
  object->origin.y = gw_level_reader_get_number (reader, node, "y", 0);
  gw_blueprint_place (blueprint, world->level);
  if (body != NULL)
    move_body (world, body);
}
