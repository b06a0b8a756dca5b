/* Finding a world's objects, and asking about them. */

#include "base/gw-bisect.h"
#include "document/gw-originals.h"
#include "world/gw-population.h"

GwNamesakes *
gw_world_get_namesakes (const GwWorld *world, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  GwNamesakes *namesakes = g_hash_table_lookup (world->population->names, folded);

  if (namesakes == NULL)
    {
      namesakes = g_new0 (GwNamesakes, 1);
      namesakes->members = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
      g_hash_table_insert (world->population->names, g_steal_pointer (&folded), namesakes);
    }
  return namesakes;
}

const GArray *
gw_world_match (const GwWorld *world, const char *name)
{
  /* Expressions ask with interned names, at every tick. */
  GwNamesakes *namesakes = g_hash_table_lookup (world->population->matches, name);

  if (namesakes == NULL)
    {
      namesakes = gw_world_get_namesakes (world, name);
      g_hash_table_insert (world->population->matches,
                           (gpointer) gw_context_intern (world->context, name), namesakes);
    }
  return namesakes->members->len > 0 ? namesakes->members : NULL;
}

uint32_t
gw_world_get_n_objects (const GwWorld *world)
{
  return world->by_id->len;
}

bool
gw_world_has_object (const GwWorld *world, GwObjectId object)
{
  return gw_world_get_body (world, object) != NULL;
}

GwObjectId
gw_world_get_next_object (const GwWorld *world, GwObjectId after)
{
  guint next;

  if (gw_world_has_object (world, after + 1))
    return after + 1;

  next = GW_BISECT (i, 0, world->n_bodies, world->bodies[i]->id <= after);
  while (next < world->n_bodies && world->bodies[next]->removed)
    next++;
  return next < world->n_bodies ? world->bodies[next]->id : 0;
}

GwObjectId
gw_world_find_object (const GwWorld *world, const char *name)
{
  const GArray *matches = gw_world_match (world, name);

  if (matches == NULL)
    return 0;
  for (guint i = 0; i < matches->len; i++)
    {
      const GwBody *body = gw_world_get_body (world, g_array_index (matches, GwObjectId, i));

      if (body->blueprint->name != NULL && body->blueprint->name->members == matches)
        return body->id;
    }
  return g_array_index (matches, GwObjectId, 0);
}

GwObjectId
gw_world_find_node (const GwWorld *world, const GwNode *node)
{
  const GwBlueprint *blueprint =
      g_hash_table_lookup (world->population->by_node, gw_node_get_original (node));

  return blueprint != NULL ? blueprint->id : 0;
}

GwNode *
gw_world_get_node (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL && body->blueprint->type == NULL ? gw_node_get_original (body->object->node)
                                                       : NULL;
}

const GwObject *
gw_world_get_object (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? body->object : NULL;
}

gboolean
gw_world_is_spawned (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL && body->blueprint->type != NULL;
}

const char *
gw_world_get_class (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? body->object->class_name : NULL;
}

const char *
gw_world_get_name (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? body->object->name : NULL;
}

GwAgent *
gw_world_get_agent (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? body->agent : NULL;
}

bool
gw_world_get_position (const GwWorld *world, GwObjectId object, GwPoint *position)
{
  const GwBody *body = gw_world_get_body (world, object);

  if (body != NULL)
    *position = body->position;
  return body != NULL;
}

bool
gw_world_get_facing (const GwWorld *world, GwObjectId object, GwPoint *facing)
{
  const GwBody *body = gw_world_get_body (world, object);

  if (body != NULL)
    *facing = body->facing;
  return body != NULL;
}

GwPoint
gw_world_get_displacement (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  if (body == NULL)
    return (GwPoint){ 0, 0 };
  return (GwPoint){ body->position.x - body->home.x, body->position.y - body->home.y };
}

const GwCell *
gw_world_get_route (const GwWorld *world, GwObjectId object, size_t *n_cells)
{
  const GwBody *body = gw_world_get_body (world, object);
  const GwWalk *walk = body != NULL && gw_walk_has_cells_ahead (&body->walk) ? &body->walk : NULL;

  *n_cells = walk != NULL ? walk->route->len - walk->next : 0;
  return walk != NULL ? &g_array_index (walk->route, GwCell, walk->next) : NULL;
}

GwPoint
gw_world_place_on_route (const GwWorld *world, GwObjectId object, GwCell cell)
{
  return gw_ground_get_centre (gw_world_get_body (world, object)->ground, cell);
}
