/* A map's objects, their properties and their routes. */

#include <math.h>

#include "level/grid/gw-rules-private.h"
#include "runtime/gw-map-private.h"
#include "runtime/gw-reader.h"
#include "world/motion/gw-patrol.h"
#include "world/motion/gw-route.h"

static const GwObject *
get_object (const GwMap *map, GwObjectId object)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);

  return blueprint != NULL ? blueprint->body.object : NULL;
}

static void
give_point (GwPoint *to, GwPoint point)
{
  if (to != NULL)
    *to = point;
}

GwObjectId
gw_map_get_next_object (const GwMap *map, GwObjectId after)
{
  const GwBlueprint *last = gw_map_get_blueprint (map, after);
  guint index = last != NULL ? last->id : 0;

  if (map == NULL || (after != 0 && last == NULL) || index >= gw_map_get_level (map)->objects->len)
    return 0;
  return ((const GwBlueprint *) map->content->plan->population->blueprints->pdata[index])->key;
}

GwObjectId
gw_map_find_object (const GwMap *map, const char *name)
{
  const GwNamesakes *namesakes = map != NULL && name != NULL && g_utf8_validate (name, -1, NULL)
                                     ? gw_world_get_namesakes (map->content->plan, name)
                                     : NULL;

  if (namesakes != NULL && namesakes->first_by_name != NULL)
    return namesakes->first_by_name->key;
  return namesakes != NULL && namesakes->first_by_class != NULL ? namesakes->first_by_class->key
                                                                : 0;
}

const char *
gw_map_get_name (const GwMap *map, GwObjectId object)
{
  const GwObject *found = get_object (map, object);

  return found != NULL ? found->name : NULL;
}

const char *
gw_map_get_class (const GwMap *map, GwObjectId object)
{
  const GwObject *found = get_object (map, object);

  return found != NULL ? found->class_name : NULL;
}

bool
gw_map_has_behaviour (const GwMap *map, GwObjectId object)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);

  return blueprint != NULL && blueprint->program != NULL;
}

bool
gw_map_get_position (const GwMap *map, GwObjectId object, GwPoint *position)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);

  if (blueprint != NULL)
    give_point (position, blueprint->body.home);
  return blueprint != NULL;
}

bool
gw_map_get_facing (const GwMap *map, GwObjectId object, GwPoint *facing)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);

  if (blueprint != NULL)
    give_point (facing, blueprint->body.facing);
  return blueprint != NULL;
}

bool
gw_map_get_bounds (const GwMap *map, GwObjectId object, GwPoint *top_left, GwPoint *bottom_right)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);
  g_autoptr (GArray) outline = NULL;
  GwBox box;

  if (blueprint == NULL)
    return false;

  outline = gw_object_get_outline (blueprint->body.object);
  for (guint i = 0; i < outline->len; i++)
    g_array_index (outline, GwPoint, i) =
        gw_level_pixels_to_cells (gw_map_get_level (map), g_array_index (outline, GwPoint, i));
  if (outline->len == 0)
    g_array_append_vals (outline, &blueprint->body.home, 1);
  box = gw_points_get_box (outline);
  give_point (top_left, (GwPoint){ box.x, box.y });
  give_point (bottom_right, (GwPoint){ box.x + box.width, box.y + box.height });
  return true;
}

const GwPoint *
gw_map_get_points (const GwMap *map, GwObjectId object, size_t *n_points)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);
  const GArray *points = blueprint != NULL ? blueprint->body.points : NULL;

  if (n_points != NULL)
    *n_points = points != NULL ? points->len : 0;
  return points != NULL ? (const GwPoint *) points->data : NULL;
}

int
gw_map_get_object_layer (const GwMap *map, GwObjectId object)
{
  const GwObject *found = get_object (map, object);
  guint index;

  return found != NULL && g_ptr_array_find (gw_map_get_level (map)->layers, found->layer, &index)
             ? (int) index
             : -1;
}

/* ---- Properties ---- */

static const GwNode *
get_root (const GwMap *map)
{
  return gw_document_get_root (gw_map_get_level (map)->document);
}

static const GwNode *
find_property (const GwMap *map, GwObjectId object, const char *name)
{
  const GwObject *found = get_object (map, object);

  if (map == NULL || name == NULL)
    return NULL;
  if (object == 0)
    return gw_properties_find (get_root (map), name);
  return found != NULL ? gw_object_find_property (found, name) : NULL;
}

const char *
gw_map_show_property (const GwNode *property)
{
  const char *value = gw_property_get_value (property);

  return value != NULL && *value != '\0' && gw_property_is_file (property)
             ? gw_node_show_reference (property, value)
             : value;
}

const char *
gw_map_get_property_name (const GwMap *map, GwObjectId object, size_t index)
{
  const GwObject *found = get_object (map, object);
  g_autoptr (GPtrArray) properties = found != NULL ? gw_object_list_properties (found) : NULL;

  if (properties != NULL)
    return index < properties->len ? gw_node_get (properties->pdata[index], "name") : NULL;
  if (map == NULL || object != 0)
    return NULL;
  GW_FOR_EACH_CHILD (property, gw_node_get_child (get_root (map), "properties"), "property")
    if (gw_node_get (property, "name") != NULL && index-- == 0)
      return gw_node_get (property, "name");
  return NULL;
}

const char *
gw_map_get_property (const GwMap *map, GwObjectId object, const char *name)
{
  return gw_map_show_property (find_property (map, object, name));
}

double
gw_map_get_number (const GwMap *map, GwObjectId object, const char *name, double fallback)
{
  const GwBodyProperty *of_body =
      name != NULL && gw_map_has_behaviour (map, object) ? gw_body_find_property (name) : NULL;
  const char *text = gw_property_get_value (find_property (map, object, name));
  gboolean boolean;
  double number;

  if (of_body != NULL)
    {
      GwValue value = gw_body_get_value (&gw_map_get_blueprint (map, object)->body, of_body);

      return value.type == GW_TYPE_BOOLEAN ? value.as.boolean : value.as.number;
    }
  if (text != NULL && gw_parse_number (text, &number))
    return number;
  return text != NULL && gw_parse_boolean (text, &boolean) ? boolean : fallback;
}

/* ---- Routes ---- */

static const GwRoute *
find_route (const GwMap *map, const GwBlueprint *line)
{
  return line != NULL ? g_hash_table_lookup (map->content->routes, line) : NULL;
}

GwObjectId
gw_map_get_route (const GwMap *map, GwObjectId object)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);
  const GwBlueprint *line;

  if (blueprint == NULL || blueprint->program == NULL)
    return 0;
  line = blueprint->route != NULL ? blueprint->route : blueprint;
  return find_route (map, line) != NULL ? line->key : 0;
}

bool
gw_map_get_stop (
    const GwMap *map, GwObjectId line, uint32_t step, GwPoint *place, double *wait, GwPoint *facing)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, line);
  const GwRoute *route = find_route (map, blueprint);
  const GwRouteStop *stop;
  guint point;

  if (route == NULL || (route->mode == GW_ROUTE_ONCE && step >= route->n_stops))
    return false;

  point = gw_patrol_get_point (route, step);
  stop = &route->stops[point];
  give_point (place, g_array_index (blueprint->body.points, GwPoint, point));
  give_point (facing, isnan (stop->facing) ? (GwPoint){ 0 } : gw_point_from_degrees (stop->facing));
  if (wait != NULL)
    *wait = stop->wait;
  return true;
}
