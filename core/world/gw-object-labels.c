#include "world/gw-object-labels.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "world/gw-population.h"

#define NOBODY "nobody"

static gboolean
has_own_id (const GwBlueprint *blueprint)
{
  return blueprint->type == NULL && blueprint->key == blueprint->body.object->id;
}

void
gw_world_choose_map_ids (GwWorld *world)
{
  const GPtrArray *blueprints = world->population->blueprints;
  g_autofree guint8 *is_taken = g_new0 (guint8, blueprints->len + 1);
  guint highest = 0;
  guint n_leading = 0; /* of the world's ids, before the first that needs a made-up one */

  for (guint i = 0; i < blueprints->len; i++)
    {
      const GwBlueprint *blueprint = blueprints->pdata[i];

      if (!has_own_id (blueprint))
        continue;
      highest = MAX (highest, blueprint->key);
      if (blueprint->id - 1 < blueprints->len)
        is_taken[blueprint->id - 1] = TRUE;
    }
  while (is_taken[n_leading])
    n_leading++;
  world->population->map_id_offset = highest - n_leading;
}

guint64
gw_world_get_map_id (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  if (body == NULL)
    return 0;
  return has_own_id (body->blueprint) ? body->object->id
                                      : (guint64) body->id + world->population->map_id_offset;
}

/* Those that have it only as their class do not share it. */
static gboolean
is_name_shared (const GwWorld *world, const GwBody *body)
{
  const GwNamesakes *name = body->blueprint->name;

  for (guint i = 0; i < name->members->len; i++)
    {
      const GwBody *other = gw_world_get_body (world, g_array_index (name->members, GwObjectId, i));

      if (other != body && other->blueprint->name == name)
        return TRUE;
    }
  return FALSE;
}

char *
gw_world_describe_object (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);
  const GwNamesakes *namesakes = body != NULL ? body->blueprint->name : NULL;
  const char *name;

  if (body == NULL)
    return g_strdup (NOBODY);
  if (namesakes != NULL &&
      (!gw_world_is_spawned (world, object) || body->id == gw_world_get_player (world)) &&
      !is_name_shared (world, body))
    return g_strdup (body->object->name);

  name = namesakes != NULL ? body->object->name : body->object->class_name;
  return g_strdup_printf ("%s%s#%" G_GUINT64_FORMAT, name, *name != '\0' ? " " : "",
                          gw_world_get_map_id (world, object));
}

static GwObjectId
find_map_id (const GwWorld *world, guint64 id)
{
  GW_FOR_EACH_BODY (body, world)
    if (gw_world_get_map_id (world, body->id) == id)
      return body->id;
  return 0;
}

gboolean
gw_world_parse_object (const GwWorld *world, const char *text, GwObjectId *object, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (text));
  const char *mark = strrchr (name, '#');
  guint64 id;

  *object = gw_world_find_object (world, gw_context_intern (world->context, name));
  if (*object == 0 && mark != NULL &&
      g_ascii_string_to_unsigned (mark + 1, 10, 1, G_MAXUINT64, &id, NULL))
    *object = find_map_id (world, id);
  if (*object != 0 || *name == '\0' || g_ascii_strcasecmp (name, NOBODY) == 0)
    return TRUE;

  g_set_error (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("no object in play is called “%s”"), name);
  return FALSE;
}

char *
gw_world_value_to_string (const GwWorld *world, const GwValue *value)
{
  return world != NULL && value->type == GW_TYPE_OBJECT
             ? gw_world_describe_object (world, value->as.object)
             : gw_value_to_string (value);
}
