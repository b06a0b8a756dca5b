/* Loading a map, its measures, and starting its agents. */

#include <glib/gi18n-lib.h>

#include "base/gw-given.h"
#include "runtime/gw-member.h"
#include "world/gw-world-start.h"
#include "world/motion/gw-route.h"

static void
read_routes (GwMapContent *content, GwProblems *problems)
{
  const GPtrArray *blueprints = content->plan->population->blueprints;
  g_autoptr (GHashTable) patrolled = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < blueprints->len; i++)
    g_hash_table_add (patrolled, (gpointer) ((const GwBlueprint *) blueprints->pdata[i])->route);
  for (guint i = 0; i < content->plan->level->objects->len; i++)
    {
      GwBlueprint *line = blueprints->pdata[i];

      if (line->body.points != NULL && line->body.points->len > 0)
        g_hash_table_insert (
            content->routes, line,
            gw_route_read (line->body.object, g_hash_table_contains (patrolled, line), problems));
    }
}

void
gw_map_content_free (GwMapContent *content)
{
  g_hash_table_unref (content->routes);
  g_hash_table_unref (content->image_paths);
  g_ptr_array_unref (content->images);
  g_array_unref (content->gid_ranges);
  gw_world_free_plan (content->plan);
  g_free (content);
}

GwMapContent *
gw_map_content_load (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_level_open_for_play (context, path, error);
  GwMapContent *content;

  if (level == NULL)
    return NULL;

  content = g_new0 (GwMapContent, 1);
  content->plan = gw_world_new_plan (level, problems);
  content->routes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  read_routes (content, problems);
  gw_map_content_index_tiles (content);
  if (!gw_problems_propagate (problems, error) || !gw_plan_check_bound (content->plan, error))
    g_clear_pointer (&content, gw_map_content_free);
  return content;
}

const GwBlueprint *
gw_map_content_find (const GwMapContent *content, GwObjectId object, const char *type)
{
  const GwBlueprint *blueprint =
      type != NULL
          ? gw_world_get_type (content->plan, type)
          : g_hash_table_lookup (content->plan->population->by_key, GUINT_TO_POINTER (object));

  return blueprint != NULL && blueprint->error == NULL ? blueprint : NULL;
}

GwValue
gw_map_get_starting_value (const GwStartingValue *start)
{
  return start->object != NULL ? gw_value_object (start->object->key) : start->value;
}

GwMap *
gw_map_load (GwContext *context, const char *level_path, GwError **error)
{
  GwMapContent *content =
      gw_check_given (context, "context", error) && gw_check_given (level_path, "level_path", error)
          ? gw_map_content_load (context, level_path, error)
          : NULL;
  GwMap *map;

  if (content == NULL)
    return NULL;

  map = g_new0 (GwMap, 1);
  map->content = content;
  map->path = gw_context_intern (context, gw_document_get_path (content->plan->level->document));
  map->group = gw_group_new_for_map (context, map);
  return map;
}

void
gw_map_free (GwMap *map)
{
  if (map != NULL)
    gw_group_unref (map->group);
}

const GwLevel *
gw_map_get_level (const GwMap *map)
{
  return map != NULL ? map->content->plan->level : NULL;
}

const GwBlueprint *
gw_map_get_blueprint (const GwMap *map, GwObjectId object)
{
  return map != NULL ? gw_map_content_find (map->content, object, NULL) : NULL;
}

/* ---- Measures ---- */

void
gw_map_get_origin (const GwMap *map, GwCell *origin)
{
  const GwLevel *level = gw_map_get_level (map);

  if (origin != NULL)
    *origin = level != NULL ? (GwCell){ level->bounds.x, level->bounds.y } : (GwCell){ 0 };
}

int
gw_map_get_width (const GwMap *map)
{
  return map != NULL ? gw_map_get_level (map)->bounds.width : 0;
}

int
gw_map_get_height (const GwMap *map)
{
  return map != NULL ? gw_map_get_level (map)->bounds.height : 0;
}

int
gw_map_get_tile_width (const GwMap *map)
{
  return map != NULL ? gw_map_get_level (map)->tile_width : 0;
}

int
gw_map_get_tile_height (const GwMap *map)
{
  return map != NULL ? gw_map_get_level (map)->tile_height : 0;
}

const char *
gw_map_get_orientation (const GwMap *map)
{
  return map != NULL ? gw_orientation_get_name (gw_map_get_level (map)->orientation) : NULL;
}

void
gw_map_to_pixels (const GwMap *map, const GwPoint *place, GwPoint *pixels)
{
  if (map != NULL && place != NULL && pixels != NULL)
    *pixels = gw_level_cells_to_pixels (gw_map_get_level (map), *place);
}

void
gw_map_from_pixels (const GwMap *map, const GwPoint *pixels, GwPoint *place)
{
  if (map != NULL && place != NULL && pixels != NULL)
    *place = gw_level_pixels_to_cells (gw_map_get_level (map), *pixels);
}

/* ---- Agents ---- */

static GwAgent *
start_agent (GwMap *map, const GwBlueprint *blueprint, GError **error)
{
  GwAgent *agent;

  if (blueprint->program == NULL)
    {
      gw_node_set_error (blueprint->type != NULL ? blueprint->body.object->template_node
                                                 : blueprint->body.object->node,
                         error, GW_ERROR_INVALID, _ ("this object has no behaviour"));
      return NULL;
    }

  agent = gw_member_new (blueprint->program, map->group);
  agent->member->type = blueprint->type;
  if (blueprint->type == NULL)
    {
      agent->member->stream = agent->member->origin = agent->object = blueprint->key;
      gw_agent_set_seed (agent, 0);
    }
  gw_member_take_from_map (agent->member);
  return agent;
}

GwAgent *
gw_agent_new_from_map (GwMap *map, GwObjectId object, GwError **error)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);

  if (blueprint != NULL)
    return start_agent (map, blueprint, error);
  if (gw_check_given (map, "map", error))
    gw_set_file_error (error, GW_ERROR_NOT_FOUND, map->path, 0, _ ("the map has no object %u"),
                       object);
  return NULL;
}

GwAgent *
gw_agent_new_from_type (GwMap *map, const char *type, GwError **error)
{
  const GwBlueprint *blueprint;

  if (!gw_check_given (map, "map", error) || !gw_check_name (type, "type", error))
    return NULL;

  blueprint = gw_world_get_type (map->content->plan, type);
  if (blueprint->error != NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, blueprint->error);
  else if (blueprint->program == NULL || gw_program_check_bound_on_map (blueprint->program, error))
    return start_agent (map, blueprint, error);
  return NULL;
}

GwGroup *
gw_map_get_group (GwMap *map)
{
  return map != NULL ? map->group : NULL;
}

GwMap *
gw_agent_get_map (const GwAgent *agent)
{
  return agent->member != NULL && agent->member->group != NULL ? agent->member->group->map : NULL;
}
