/* Finding a world's objects, and asking about them. */

#include "world/gw-world-private.h"

GwBody *
gw_world_get_body (const GwWorld *world, GwObjectId object)
{
  return world != NULL && object >= 1 && object <= world->n_bodies ? &world->bodies[object - 1]
                                                                   : NULL;
}

GwBody *
gw_agent_get_body (const GwAgent *agent)
{
  return gw_world_get_body (agent->world, agent->object);
}

const GArray *
gw_world_match (const GwWorld *world, const char *name)
{
  g_autofree char *folded = NULL;
  gpointer matches;

  /* Expressions ask with interned names, at every tick. */
  if (g_hash_table_lookup_extended (world->matches, name, NULL, &matches))
    return matches;

  folded = g_utf8_casefold (name, -1);
  matches = g_hash_table_lookup (world->by_name, folded);
  if (matches == NULL)
    matches = g_hash_table_lookup (world->by_class, folded);
  g_hash_table_insert (world->matches, (gpointer) gw_context_intern (world->context, name),
                       matches);
  return matches;
}

uint32_t
gw_world_get_n_objects (const GwWorld *world)
{
  return world->n_bodies;
}

GwObjectId
gw_world_find_object (const GwWorld *world, const char *name)
{
  const GArray *matches = gw_world_match (world, name);

  return matches != NULL ? g_array_index (matches, GwObjectId, 0) : 0;
}

GwObjectId
gw_world_find_node (const GwWorld *world, const GwNode *node)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (world->by_node, node));
}

GwNode *
gw_world_get_node (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? body->object->node : NULL;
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

  *n_cells = body != NULL && body->route != NULL ? body->route->len - body->next : 0;
  return *n_cells > 0 ? &g_array_index (body->route, GwCell, body->next) : NULL;
}
