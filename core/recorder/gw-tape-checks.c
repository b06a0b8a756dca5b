#include "recorder/gw-tape-checks.h"

#include <string.h>

#include "base/gw-digest.h"
#include "world/gw-life.h"
#include "world/senses/gw-senses-private.h"

/* The most that takes two bytes. */
#define MAX_SHORT_DIGEST 16383

static guint64
get_bits (double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  return bits;
}

static guint64
add_text (guint64 digest, const char *text)
{
  return gw_digest_add_bytes (digest, text, strlen (text));
}

static guint64
add_point (guint64 digest, GwPoint point)
{
  return gw_digest_add (gw_digest_add (digest, get_bits (point.x)), get_bits (point.y));
}

static guint64
digest_value (const GwValue *value)
{
  switch (value->type)
    {
    case GW_TYPE_BOOLEAN:
      return gw_digest_add (GW_DIGEST_START, value->as.boolean);
    case GW_TYPE_NUMBER:
      return gw_digest_add (GW_DIGEST_START, get_bits (value->as.number));
    case GW_TYPE_STRING:
      return add_text (GW_DIGEST_START, value->as.string);
    case GW_TYPE_POINT:
      return add_point (GW_DIGEST_START, value->as.point);
    case GW_TYPE_OBJECT:
      return gw_digest_add (GW_DIGEST_START, value->as.object);
    default:
      return 0;
    }
}

guint64
gw_tape_digest_step (guint64 digest, const GwTraceStep *step)
{
  return digest + add_text (GW_DIGEST_START, step->part->address);
}

guint64
gw_tape_digest_variables (const GwAgent *agent)
{
  guint64 sum = 0;

  for (guint i = 0; i < agent->program->variables->len; i++)
    sum += digest_value (gw_agent_get_slot (agent, i));
  return sum;
}

guint64
gw_tape_digest_places (const GwWorld *world)
{
  guint64 sum = 0;

  GW_FOR_EACH_BODY (body, world)
    if (body->agent != NULL)
      sum += add_point (GW_DIGEST_START, body->position);
  return sum;
}

guint32
gw_tape_shorten_digest (guint64 digest)
{
  return digest == 0 ? 1 : (guint32) (digest % (MAX_SHORT_DIGEST - 1)) + 2;
}

gboolean
gw_tape_values_match (const GwValue *a, const GwValue *b)
{
  if (a->type != b->type)
    return FALSE;
  switch (a->type)
    {
    case GW_TYPE_BOOLEAN:
      return a->as.boolean == b->as.boolean;
    case GW_TYPE_NUMBER:
      return get_bits (a->as.number) == get_bits (b->as.number);
    case GW_TYPE_STRING:
      return a->as.string == b->as.string || g_str_equal (a->as.string, b->as.string);
    case GW_TYPE_POINT:
      return get_bits (a->as.point.x) == get_bits (b->as.point.x) &&
             get_bits (a->as.point.y) == get_bits (b->as.point.y);
    case GW_TYPE_OBJECT:
      return a->as.object == b->as.object;
    default:
      return TRUE;
    }
}

static gboolean
is_in_table (const GwFunction *function, const GwFunctionsTable *table)
{
  return (guintptr) function - (guintptr) table->functions < table->n_functions * sizeof *function;
}

gboolean
gw_function_looks_outside (const GwFunction *function)
{
  static const GwFunctionsTable *const tables[] = {
    &gw_object_senses, &gw_sight_senses, &gw_reading_senses, &gw_hearing_senses,
    &gw_path_senses,   &gw_flock_senses, &gw_life_functions,
  };

  if (function->kind != GW_FUNCTION_SENSE)
    return is_in_table (function, &gw_message_senses);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    if (is_in_table (function, tables[i]))
      return TRUE;
  return function == &gw_find_object_function || function == &gw_locate_object_function;
}
