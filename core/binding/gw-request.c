/* What a game's callback reads, and how it answers. */

#include "binding/gw-exchange.h"
#include "binding/gw-function-uses.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Each of an activity's values holds two, as a point. */
#define N_MEMORY_SLOTS ((size_t) 2 * GW_MAX_ACTION_MEMORY)

const char *
gw_request_get_name (const GwRequest *request)
{
  return request != NULL ? request->exchange->function->name : "";
}

GwAgent *
gw_request_get_agent (const GwRequest *request)
{
  return request != NULL ? request->exchange->agent : NULL;
}

GwEntity
gw_request_get_self (const GwRequest *request)
{
  return gw_agent_get_entity (gw_request_get_agent (request));
}

double
gw_request_get_seconds (const GwRequest *request)
{
  return request != NULL ? request->exchange->seconds : 0;
}

/* Data that is one plain value reads as that. */
static GwValue
get_argument (const GwRequest *request, size_t index)
{
  GwValue argument = { GW_TYPE_NONE };

  if (request != NULL && index < GW_MAX_ARGUMENTS)
    argument = request->exchange->arguments[index];
  if (argument.type == GW_TYPE_DATA && argument.as.data == NULL)
    argument.type = GW_TYPE_NONE;
  if (argument.type == GW_TYPE_DATA &&
      !g_variant_is_of_type (argument.as.data, G_VARIANT_TYPE_ARRAY))
    return gw_value_from_variant (request->context, argument.as.data);
  return argument;
}

static GwValue
get_argument_as (const GwRequest *request, size_t index, GwType type)
{
  GwValue argument = get_argument (request, index);

  return argument.type == type ? argument : gw_value_zero (type);
}

GwType
gw_request_get_type (const GwRequest *request, size_t index)
{
  return get_argument (request, index).type;
}

bool
gw_request_get_boolean (const GwRequest *request, size_t index)
{
  return get_argument_as (request, index, GW_TYPE_BOOLEAN).as.boolean;
}

double
gw_request_get_number (const GwRequest *request, size_t index)
{
  return get_argument_as (request, index, GW_TYPE_NUMBER).as.number;
}

const char *
gw_request_get_text (const GwRequest *request, size_t index)
{
  return get_argument_as (request, index, GW_TYPE_STRING).as.string;
}

GwObjectId
gw_request_get_object (const GwRequest *request, size_t index)
{
  return get_argument_as (request, index, GW_TYPE_OBJECT).as.object;
}

GwEntity
gw_request_get_entity (const GwRequest *request, size_t index)
{
  return request != NULL
             ? gw_context_get_entity (request->context, gw_request_get_object (request, index))
             : 0;
}

bool
gw_request_get_point (const GwRequest *request, size_t index, GwPoint *point)
{
  GwValue argument = get_argument (request, index);
  GwAgent *agent = gw_request_get_agent (request);
  GwPoint place = argument.type == GW_TYPE_POINT ? argument.as.point : GW_NOWHERE;

  /* A locator that asks must not be asked again. */
  if (argument.type == GW_TYPE_OBJECT && agent != NULL)
    place = request->exchange->function == &gw_locate_object_function
                ? gw_agent_locate (agent, &argument)
                : gw_agent_ask_place (agent, argument.as.object);
  if (point != NULL)
    *point = place;
  return isfinite (place.x) && isfinite (place.y);
}

bool
gw_request_get_named_value (const GwRequest *request, const char *name, GwValue *value)
{
  for (size_t i = 0; name != NULL && i < GW_MAX_ARGUMENTS; i++)
    {
      GwValue argument = get_argument (request, i);
      g_autoptr (GVariant) field = NULL;

      if (argument.type == GW_TYPE_DATA &&
          g_variant_is_of_type (argument.as.data, G_VARIANT_TYPE_VARDICT))
        field = g_variant_lookup_value (argument.as.data, name, NULL);
      if (field != NULL && value != NULL)
        *value = gw_value_from_variant (request->context, field);
      if (field != NULL)
        return true;
    }
  return false;
}

void
gw_request_fault (GwRequest *request, const char *cause)
{
  GwAgent *agent = gw_request_get_agent (request);
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : "", -1);
  g_autofree char *message =
      g_strdup_printf (_ ("the game’s “%s” failed: %s"), gw_request_get_name (request), valid);

  if (agent != NULL && agent->fault == NULL)
    gw_agent_fail (agent, gw_program_find_use (agent->program, request->exchange->function),
                   message);
}

/* Takes `cause`. */
static void
refuse (GwRequest *request, char *cause)
{
  gw_request_fault (request, cause);
  g_free (cause);
}

static void
answer (GwRequest *request, GwValue value)
{
  GwExchange *exchange = request != NULL ? request->exchange : NULL;

  if (exchange == NULL)
    return;
  if (exchange->function->result == GW_TYPE_NONE)
    refuse (request, g_strdup_printf (_ ("it gave %s, but only a sense gives a value"),
                                      gw_type_describe (value.type)));
  else if (value.type != exchange->function->result)
    refuse (request, g_strdup_printf (_ ("it gave %s, not %s"), gw_type_describe (value.type),
                                      gw_type_describe (exchange->function->result)));
  else
    {
      exchange->result = value;
      request->is_answered = TRUE;
    }
}

void
gw_request_return_boolean (GwRequest *request, bool boolean)
{
  answer (request, gw_value_boolean (boolean));
}

/* Processors differ in the bits of their NaNs, and those would reach a world's hash. */
static double
settle (double x)
{
  return isnan (x) ? NAN : x;
}

void
gw_request_return_number (GwRequest *request, double number)
{
  answer (request, gw_value_number (settle (number)));
}

void
gw_request_return_text (GwRequest *request, const char *text)
{
  const char *const *choices = request != NULL ? request->exchange->function->choices : NULL;

  if (request == NULL)
    return;
  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    gw_request_fault (request, _ ("it is not UTF-8 text"));
  else if (choices != NULL && !g_strv_contains (choices, text))
    {
      g_autofree char *list = g_strjoinv (", ", (char **) choices);

      refuse (request, g_strdup_printf (_ ("“%s” is not one of: %s"), text, list));
    }
  else
    answer (request, gw_value_string (gw_context_intern (request->context, text)));
}

void
gw_request_return_point (GwRequest *request, double x, double y)
{
  answer (request, gw_value_point ((GwPoint){ settle (x), settle (y) }));
}

void
gw_request_return_object (GwRequest *request, GwObjectId object)
{
  answer (request, gw_value_object (object));
}

void
gw_request_return_entity (GwRequest *request, GwEntity entity)
{
  if (request != NULL)
    gw_request_return_object (request, gw_context_get_object (request->context, entity));
}

/* An effect can be the whole of an action, so one callback may serve as either. */
void
gw_request_return_status (GwRequest *request, GwStatus status)
{
  if (request == NULL)
    return;
  if (request->exchange->kind == GW_EXCHANGE_SENSE)
    gw_request_fault (request, _ ("a sense gives a value, not a status"));
  else if ((guint) status > GW_STATUS_FAILURE)
    gw_request_fault (request, _ ("a status is running, success or failure"));
  else
    request->exchange->status = status;
}

void
gw_request_pass (GwRequest *request)
{
  if (request == NULL)
    return;
  if (request->exchange->kind == GW_EXCHANGE_TICK || request->exchange->kind == GW_EXCHANGE_CANCEL)
    gw_request_fault (request, _ ("an action can be passed on only at its start"));
  else
    request->is_passed = TRUE;
}

double
gw_request_get_memory (const GwRequest *request, size_t slot)
{
  const GwActivity *activity = request != NULL ? request->exchange->activity : NULL;
  const GwValue *pair;

  if (activity == NULL || slot >= N_MEMORY_SLOTS)
    return 0;
  pair = &activity->memory[slot / 2];
  if (pair->type != GW_TYPE_POINT)
    return 0;
  return slot % 2 == 0 ? pair->as.point.x : pair->as.point.y;
}

void
gw_request_set_memory (GwRequest *request, size_t slot, double number)
{
  GwActivity *activity = request != NULL ? request->exchange->activity : NULL;
  GwValue *pair;

  if (activity == NULL || slot >= N_MEMORY_SLOTS)
    {
      gw_request_fault (request, _ ("only an action has memory, in slots 0 to 7"));
      return;
    }
  pair = &activity->memory[slot / 2];
  if (pair->type != GW_TYPE_POINT)
    *pair = gw_value_zero (GW_TYPE_POINT);
  *(slot % 2 == 0 ? &pair->as.point.x : &pair->as.point.y) = settle (number);
}
