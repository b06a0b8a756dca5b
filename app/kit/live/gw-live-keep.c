/* A live value against the files, which may have been edited since the world was made. */

#include "kit/live/gw-live-value.h"

#include <math.h>

#include "document/gw-undo.h"
#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-object-transform.h"
#include "level/gw-agent-types.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"

/* Numbers are kept to a millionth, which drops the noise of arithmetic. */
#define PARTS 1e6
/* In cells. Files hold places to a thousandth of a pixel. */
#define SAME_PLACE 0.005

static GwNode *
get_map (const GwWorld *world)
{
  return gw_document_get_root (gw_document_get_original (gw_world_get_level (world)->document));
}

/* The object, with the elements that the designer edits, and where those put it now. */
static GwObject
get_filed_object (const GwWorld *world, GwObjectId id)
{
  GwObject object = *gw_world_get_object (world, id);

  object.node = gw_node_get_original (object.node);
  object.template_node = gw_node_get_original (object.template_node);
  object.class_type = gw_node_get_original (object.class_type);
  object.origin = (GwPoint){ gw_node_get_number (object.node, "x", 0),
                             gw_node_get_number (object.node, "y", 0) };
  return object;
}

static GwObjectId
read_reference (const GwWorld *world, const char *text)
{
  const GPtrArray *objects = gw_world_get_level (world)->objects;
  GwObjectId named = 0;
  guint64 id;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &id, NULL))
    return gw_world_parse_object (world, text, &named, NULL) ? named : 0;

  for (guint i = 0; id != 0 && i < objects->len; i++)
    if (((const GwObject *) objects->pdata[i])->id == id)
      return gw_world_find_node (world, ((const GwObject *) objects->pdata[i])->node);
  return 0;
}

static GwValue
get_filed_value (const GwLiveValue *self, const GwWorld *world)
{
  const GwBodyProperty *property =
      self->kind == GW_LIVE_BODY ? gw_body_find_property (self->name) : NULL;
  GwObject object =
      self->kind != GW_LIVE_SHARED ? get_filed_object (world, self->object) : (GwObject){ NULL };
  const char *text = gw_property_get_value (self->kind == GW_LIVE_SHARED
                                                ? gw_properties_find (get_map (world), self->name)
                                                : gw_object_find_property (&object, self->name));
  GwValue value;

  if (property == NULL)
    value = gw_live_value_get_declaration (self, world)->initial;
  else if (property->kind == GW_BODY_BOOLEAN)
    value = gw_value_boolean (property->fallback != 0);
  else
    value = gw_value_number (property->fallback);

  if (text == NULL)
    return value;
  if (property != NULL)
    gw_body_property_parse (property, text, &value, NULL);
  else if (value.type == GW_TYPE_OBJECT)
    value.as.object = read_reference (world, text);
  else
    gw_value_parse (gw_document_get_context (gw_world_get_level (world)->document), value.type,
                    text, &value, NULL);
  return value;
}

static double
drop_noise (double number)
{
  return fabs (number) < G_MAXINT ? round (number * PARTS) / PARTS : number;
}

static GwValue
make_tidy (GwValue value)
{
  if (value.type == GW_TYPE_NUMBER)
    value.as.number = drop_noise (value.as.number);
  if (value.type == GW_TYPE_POINT)
    value.as.point = (GwPoint){ drop_noise (value.as.point.x), drop_noise (value.as.point.y) };
  return value;
}

gboolean
gw_live_value_differs (const GwLiveValue *self, const GwWorld *world, const GwValue *value)
{
  if (gw_live_value_is_place (self))
    {
      GwObject object = get_filed_object (world, self->object);

      return gw_point_distance (gw_object_get_position (gw_world_get_level (world), &object),
                                value->as.point) > SAME_PLACE;
    }

  GwValue filed = make_tidy (get_filed_value (self, world));
  GwValue live = make_tidy (*value);

  if (gw_live_value_is_direction (self))
    return drop_noise (remainder (filed.as.number - live.as.number, 360)) != 0;
  /* Files may spell a choice in any letter case. */
  if (live.type == GW_TYPE_STRING && gw_live_value_get_declaration (self, world)->choices != NULL)
    return g_ascii_strcasecmp (filed.as.string, live.as.string) != 0;
  return !gw_value_equal (&filed, &live);
}

static gboolean
is_in_map (const GwWorld *world, GwObjectId object)
{
  return gw_world_has_object (world, object) && !gw_world_is_spawned (world, object) &&
         gw_node_is_attached (gw_world_get_node (world, object));
}

static gboolean
can_be_written (const GwWorld *world, const GwValue *value)
{
  switch (value->type)
    {
    case GW_TYPE_NUMBER:
      return isfinite (value->as.number);
    case GW_TYPE_POINT:
      return isfinite (value->as.point.x) && isfinite (value->as.point.y);
    case GW_TYPE_OBJECT:
      return value->as.object == 0 || is_in_map (world, value->as.object);
    default:
      return value->type != GW_TYPE_NONE;
    }
}

GwNode *
gw_live_value_find_keeper (const GwLiveValue *self,
                           const GwWorld *world,
                           const GwValue *value,
                           GwKeepPlace place)
{
  if (!can_be_written (world, value) || (place == GW_KEEP_IN_MAP) != (self->kind == GW_LIVE_SHARED))
    return NULL;
  if (place == GW_KEEP_IN_MAP)
    return get_map (world);
  if (place == GW_KEEP_IN_OBJECT)
    return is_in_map (world, self->object) ? gw_world_get_node (world, self->object) : NULL;
  if (gw_live_value_is_place (self) || value->type == GW_TYPE_OBJECT ||
      !gw_world_has_object (world, self->object))
    return NULL;

  GwNode *type =
      gw_node_get_original (gw_object_get_type (gw_world_get_object (world, self->object)));

  return type != NULL && gw_node_is_attached (type) ? type : NULL;
}

static void
keep_place (const GwLevel *level, const GwObject *object, GwPoint place)
{
  GwPoint from = gw_level_cells_to_pixels (level, gw_object_get_position (level, object));

  gw_object_move (level, object, gw_point_subtract (gw_level_cells_to_pixels (level, place), from));
}

/* As the text of a property, whose type it gives too. */
static char *
spell (const GwLiveValue *self, const GwWorld *world, const GwValue *value, const char **type)
{
  GwValue tidy = make_tidy (*value);

  *type = NULL;
  if (gw_live_value_is_direction (self))
    return fmod (tidy.as.number, 90) == 0 ? gw_live_value_describe (self, world, &tidy)
                                          : gw_value_to_string (&tidy);
  if (value->type == GW_TYPE_OBJECT)
    {
      *type = "object";
      return g_strdup_printf (
          "%u", value->as.object != 0 ? gw_world_get_object (world, value->as.object)->id : 0);
    }

  if (value->type == GW_TYPE_NUMBER)
    *type = "float";
  else if (value->type == GW_TYPE_BOOLEAN)
    *type = "bool";
  return gw_value_to_string (&tidy);
}

void
gw_live_value_keep (const GwLiveValue *self,
                    const GwWorld *world,
                    const GwValue *value,
                    GwKeepPlace place)
{
  GwNode *keeper = gw_live_value_find_keeper (self, world, value, place);
  g_autoptr (GwLevel) level =
      gw_level_load_ignoring_images (gw_node_get_document (get_map (world)), NULL, NULL);
  const GwObject *object =
      level != NULL ? gw_level_find_object (level, gw_world_get_node (world, self->object)) : NULL;
  const char *type;

  g_return_if_fail (keeper != NULL);

  if (gw_live_value_is_place (self))
    {
      if (object != NULL)
        keep_place (level, object, value->as.point);
      return;
    }

  g_autofree char *text = spell (self, world, value, &type);

  if (place == GW_KEEP_IN_OBJECT && object != NULL)
    gw_object_override (object, self->name, type, text);
  else if (place == GW_KEEP_IN_TYPE && object != NULL && gw_object_get_type (object) == keeper)
    gw_object_set_type_property (object, self->name, type, text, NULL);
  else
    gw_properties_set (keeper, self->name, type, text);
}
