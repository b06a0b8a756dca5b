#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules.h"

/* Far above any game's need, and low enough that a tick's walk is short. */
#define MAX_NUMBER 10000

static const GwBodyProperty properties[] = {
  { GW_PROPERTY_SPEED, N_ ("Speed"), N_ ("Cells a second, on ground of cost 1"), GW_BODY_NUMBER,
    GW_DEFAULT_SPEED, 0, MAX_NUMBER, offsetof (GwBody, speed) },
  { GW_PROPERTY_RADIUS, N_ ("Radius"), N_ ("Cells from its middle to its edge"), GW_BODY_NUMBER,
    GW_DEFAULT_RADIUS, 0, MAX_NUMBER, offsetof (GwBody, radius) },
  { GW_PROPERTY_FACING, N_ ("Facing"), N_ ("The way it looks at the start"), GW_BODY_DIRECTION, 90,
    -360, 360, offsetof (GwBody, facing) },
  { GW_PROPERTY_SIGHT, N_ ("Sight"), N_ ("How many cells away it can see"), GW_BODY_NUMBER,
    GW_DEFAULT_SIGHT, 0, MAX_NUMBER, offsetof (GwBody, sight) },
  { GW_PROPERTY_CONE, N_ ("Cone"), N_ ("Degrees of sight, from side to side"), GW_BODY_NUMBER,
    GW_DEFAULT_CONE, 0, 360, offsetof (GwBody, cone) },
  { GW_PROPERTY_HEARING, N_ ("Hearing"), N_ ("Multiplies how far noises carry to it; 0 is deaf"),
    GW_BODY_NUMBER, GW_DEFAULT_HEARING, 0, MAX_NUMBER, offsetof (GwBody, hearing) },
  { GW_PROPERTY_REACH, N_ ("Reach"), N_ ("How many cells away it can interact"), GW_BODY_NUMBER,
    GW_DEFAULT_REACH, 0, MAX_NUMBER, offsetof (GwBody, reach) },
  { GW_PROPERTY_THINK, N_ ("Think Every"), N_ ("Seconds between thoughts; 0 is every tick"),
    GW_BODY_NUMBER, 0, 0, MAX_NUMBER, offsetof (GwBody, think) },
  { GW_PROPERTY_KEEP_APART, N_ ("Keep Apart"), N_ ("Whether it makes room for other agents"),
    GW_BODY_BOOLEAN, 1, 0, 1, offsetof (GwBody, keeps_apart) },
};

const GwBodyProperty *
gw_body_list_properties (guint *n_properties)
{
  *n_properties = G_N_ELEMENTS (properties);
  return properties;
}

const GwBodyProperty *
gw_body_find_property (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    if (g_ascii_strcasecmp (name, properties[i].name) == 0)
      return &properties[i];
  return NULL;
}

gboolean
gw_is_body_property (const char *name)
{
  return gw_body_find_property (name) != NULL ||
         g_ascii_strcasecmp (name, GW_PROPERTY_BEHAVIOUR) == 0 ||
         g_ascii_strcasecmp (name, GW_PROPERTY_MOVER) == 0 ||
         g_ascii_strcasecmp (name, GW_PROPERTY_SIZE) == 0 ||
         g_ascii_strcasecmp (name, GW_PROPERTY_ROUTE) == 0;
}

static gboolean
refuse (const GwBodyProperty *property, const char *text, GError **error)
{
  if (property->kind == GW_BODY_NUMBER)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("%s must be a number from %.0f to %.0f, not “%s”"), property->name,
                 property->minimum, property->maximum, text);
  else if (property->kind == GW_BODY_BOOLEAN)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("%s must be true or false, not “%s”"),
                 property->name, text);
  else
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("%s must be north, east, south, west, or degrees from -360 to 360, not “%s”"),
                 property->name, text);
  return FALSE;
}

static gboolean
fits (const GwBodyProperty *property, const GwValue *value)
{
  if (property->kind == GW_BODY_BOOLEAN)
    return value->type == GW_TYPE_BOOLEAN;
  return value->type == GW_TYPE_NUMBER && value->as.number >= property->minimum &&
         value->as.number <= property->maximum;
}

gboolean
gw_body_property_check (const GwBodyProperty *property, const GwValue *value, GError **error)
{
  g_autofree char *text = NULL;

  if (fits (property, value))
    return TRUE;
  text = gw_value_to_string (value);
  return refuse (property, text, error);
}

static gboolean
parse_direction (const char *text, double *degrees)
{
  static const char *const words[] = { "east",  "south", "west", "north",
                                       "right", "down",  "left", "up" };
  g_autofree char *word = g_strstrip (g_strdup (text));

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      {
        *degrees = 90.0 * (i % 4);
        return TRUE;
      }
  return FALSE;
}

gboolean
gw_body_property_parse (const GwBodyProperty *property,
                        const char *text,
                        GwValue *value,
                        GError **error)
{
  GwValue parsed = gw_value_zero (GW_TYPE_NONE);
  gboolean boolean;
  double number;

  if (property->kind == GW_BODY_BOOLEAN && gw_parse_boolean (text, &boolean))
    parsed = gw_value_boolean (boolean);
  else if (gw_parse_number (text, &number) ||
           (property->kind == GW_BODY_DIRECTION && parse_direction (text, &number)))
    parsed = gw_value_number (number);

  if (!fits (property, &parsed))
    return refuse (property, text, error);
  *value = parsed;
  return TRUE;
}

GwValue
gw_body_get_value (const GwBody *body, const GwBodyProperty *property)
{
  if (property->kind == GW_BODY_NUMBER)
    return gw_value_number (G_STRUCT_MEMBER (double, body, property->offset));
  if (property->kind == GW_BODY_BOOLEAN)
    return gw_value_boolean (G_STRUCT_MEMBER (gboolean, body, property->offset));
  return gw_value_number (gw_point_to_degrees (G_STRUCT_MEMBER (GwPoint, body, property->offset)));
}

void
gw_body_set_value (GwBody *body, const GwBodyProperty *property, const GwValue *value)
{
  if (property->kind == GW_BODY_NUMBER)
    G_STRUCT_MEMBER (double, body, property->offset) = value->as.number;
  else if (property->kind == GW_BODY_BOOLEAN)
    G_STRUCT_MEMBER (gboolean, body, property->offset) = value->as.boolean;
  else
    G_STRUCT_MEMBER (GwPoint, body, property->offset) = gw_point_from_degrees (value->as.number);
}

gboolean
gw_world_get_body_value (const GwWorld *world, GwObjectId object, const char *name, GwValue *value)
{
  const GwBody *body = gw_world_get_body (world, object);
  const GwBodyProperty *property = gw_body_find_property (name);

  if (body == NULL || property == NULL)
    return FALSE;
  *value = gw_body_get_value (body, property);
  return TRUE;
}
