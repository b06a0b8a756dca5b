/* Reading another object's variables and properties. */

#include "world/gw-body-properties.h"
#include "world/gw-population.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

/* Past this the cache starts afresh, since a script may make up names without end. */
#define MAX_READINGS 65536

/* What a name means for one object, which is worked out once. */
typedef struct
{
  const GwObject *object;
  const GwProgram *program; /* or NULL */
  const char *name;
  GwType type;

  int variable; /* its index on the blackboard, or -1 */
  const GwBodyProperty *body_property;
  const GwBlueprint *referent; /* of a property that names an object */
  GwValue property;
} Reading;

static guint
reading_hash (gconstpointer data)
{
  const Reading *reading = data;

  return g_direct_hash (reading->object) * 31 + g_direct_hash (reading->name);
}

static gboolean
reading_equal (gconstpointer a, gconstpointer b)
{
  const Reading *one = a, *other = b;

  return one->object == other->object && one->program == other->program &&
         one->name == other->name && one->type == other->type;
}

GHashTable *
gw_readings_new (void)
{
  return g_hash_table_new_full (reading_hash, reading_equal, g_free, NULL);
}

static void
read_property (GwWorld *world, Reading *reading)
{
  const GwNode *property = gw_object_find_property (reading->object, reading->name);

  reading->property = gw_value_zero (reading->type);
  if (property != NULL && reading->type == GW_TYPE_OBJECT)
    reading->referent = gw_census_read_reference (&(GwCensus){ world }, property);
  else if (property != NULL)
    gw_value_parse (world->context, reading->type, gw_property_get_value (property),
                    &reading->property, NULL);
}

static const Reading *
look_up (GwWorld *world, const GwBody *body, const char *name, GwType type)
{
  GHashTable *readings = world->senses->readings;
  Reading wanted = { body->object, body->agent != NULL ? body->agent->program : NULL, name, type };
  Reading *reading = g_hash_table_lookup (readings, &wanted);

  if (reading != NULL)
    return reading;

  if (g_hash_table_size (readings) == MAX_READINGS)
    g_hash_table_remove_all (readings);
  reading = g_memdup2 (&wanted, sizeof wanted);
  reading->variable = wanted.program != NULL ? gw_program_find_variable (wanted.program, name) : -1;
  reading->body_property = wanted.program != NULL ? gw_body_find_property (name) : NULL;
  read_property (world, reading);
  g_hash_table_add (readings, reading);
  return reading;
}

GW_DEFINE_CALL (sense_value_of)
{
  GwWorld *world = frame->agent->world;
  const GwBody *body = gw_world_get_body (world, arguments[0].as.object);
  const Reading *reading;
  GwValue value;

  if (body == NULL)
    return;

  reading = look_up (world, body, arguments[1].as.string, function->result);
  if (reading->variable >= 0)
    value = *gw_agent_get_slot (body->agent, reading->variable);
  else if (reading->body_property != NULL)
    value = gw_body_get_value (body, reading->body_property);
  else if (reading->referent != NULL)
    value = gw_value_object (reading->referent->id);
  else
    value = reading->property;
  if (value.type == function->result)
    *result = value;
}

GW_DEFINE_CALL (sense_mean_of)
{
  const GwWorld *world = frame->agent->world;
  const GArray *members = world != NULL ? gw_world_match (world, arguments[0].as.string) : NULL;

  if (members == NULL)
    return;
  for (guint i = 0; i < members->len; i++)
    {
      GwValue asked[] = { gw_value_object (g_array_index (members, GwObjectId, i)), arguments[1] };
      GwValue value = gw_value_number (0);

      sense_value_of (function, frame, asked, &value);
      result->as.number += value.as.number;
    }
  result->as.number /= members->len;
}

#define VALUE_OF(sense, type, text)                                                                \
  {                                                                                                \
    .name = (sense), .summary = (text), .result = (type),                                          \
    .parameters = { { "object", GW_TYPE_OBJECT }, { "name", GW_TYPE_STRING } },                    \
    .call = sense_value_of                                                                         \
  }

static const GwFunction functions[] = {
  VALUE_OF ("number_of", GW_TYPE_NUMBER, N_ ("A number among its variables or properties")),
  VALUE_OF ("boolean_of", GW_TYPE_BOOLEAN, N_ ("A yes or no among its variables or properties")),
  VALUE_OF ("text_of", GW_TYPE_STRING, N_ ("A text among its variables or properties")),
  VALUE_OF ("point_of", GW_TYPE_POINT, N_ ("A point among its variables or properties")),
  VALUE_OF ("object_of", GW_TYPE_OBJECT, N_ ("An object among its variables or properties")),
  {
      .name = "mean_of",
      .summary = N_ ("The mean of a variable or a property over all objects of that class"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },
                      { "name", GW_TYPE_STRING } },
      .call = sense_mean_of,
  },
};

const GwFunctionsTable gw_reading_senses = { functions, G_N_ELEMENTS (functions) };
