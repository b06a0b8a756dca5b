/* Sending events, and asking about the one that came. */

#include "project/gw-name-uses.h"
#include "runtime/gw-member.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

static GVariant *
get_data (const GwValue *value)
{
  return value->type == GW_TYPE_DATA ? value->as.data : NULL;
}

/* `event` is the argument that names it. */
static void
post (const GwAgent *sender, GwAgent *receiver, const GwValue *event, const GwValue *value)
{
  if (receiver != NULL)
    gw_agent_post (receiver, event->as.string, sender->object, get_data (value));
}

static void
post_to_others (const GwAgent *sender,
                const GArray *objects,
                const GwValue *event,
                const GwValue *value)
{
  for (guint i = 0; objects != NULL && i < objects->len; i++)
    if (g_array_index (objects, GwObjectId, i) != sender->object)
      post (sender, gw_world_get_agent (sender->world, g_array_index (objects, GwObjectId, i)),
            event, value);
}

GW_DEFINE_CALL (send_event)
{
  if (frame->agent->world == NULL)
    gw_agent_send_to_object (frame->agent, arguments[0].as.object, arguments[1].as.string,
                             get_data (&arguments[2]));
  else
    post (frame->agent, gw_world_get_agent (frame->agent->world, arguments[0].as.object),
          &arguments[1], &arguments[2]);
}

GW_DEFINE_CALL (send_to_class)
{
  const GwAgent *agent = frame->agent;

  if (agent->world == NULL)
    gw_agent_send_to_class (frame->agent, arguments[0].as.string, arguments[1].as.string,
                            get_data (&arguments[2]));
  else
    post_to_others (agent, gw_world_match (agent->world, arguments[0].as.string), &arguments[1],
                    &arguments[2]);
}

GW_DEFINE_CALL (broadcast_event)
{
  const GwAgent *agent = frame->agent;
  double cells = gw_value_get_number (&arguments[1], INFINITY);

  if (agent->world == NULL)
    {
      gw_agent_send_within (frame->agent, cells, arguments[0].as.string, get_data (&arguments[2]));
      return;
    }
  gw_crowd_list_agents_near (agent->world, gw_agent_get_position (agent), cells,
                             agent->world->senses->found);
  post_to_others (agent, agent->world->senses->found, &arguments[0], &arguments[2]);
}

GW_DEFINE_CALL (interact)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  if (body != NULL)
    gw_body_interact (frame->agent->world, body);
}

static GwEvent
get_event (const GwFrame *frame)
{
  const GwBehaviourTable *table = gw_instance_get_table (frame->instance);

  return table->get_event != NULL ? table->get_event (frame->instance) : frame->agent->latest_event;
}

GW_DEFINE_CALL (sense_event_name)
{
  const char *name = get_event (frame).name;

  if (name != NULL)
    result->as.string = name == frame->agent->latest_event.name
                            ? name
                            : gw_context_intern (gw_instance_get_context (frame->instance), name);
}

GW_DEFINE_CALL (sense_event_is)
{
  const char *name = get_event (frame).name;

  result->as.boolean = name != NULL && gw_event_is_within (name, arguments[0].as.string);
}

GW_DEFINE_CALL (sense_since_event)
{
  const GwAgent *agent = frame->agent;

  result->as.number =
      agent->latest_event.name != NULL ? agent->time - agent->latest_event_time : INFINITY;
}

GW_DEFINE_CALL (sense_event_sender) { result->as.object = get_event (frame).sender; }

GW_DEFINE_CALL (sense_event_value)
{
  GVariant *data = get_event (frame).data;
  g_autoptr (GVariant) field = NULL;
  GwValue value;

  if (data != NULL && arguments[0].type == GW_TYPE_STRING)
    {
      if (g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT))
        field = g_variant_lookup_value (data, arguments[0].as.string, NULL);
      data = field;
    }
  if (data == NULL)
    return;

  value = gw_value_from_variant (gw_instance_get_context (frame->instance), data);
  if (value.type == function->result)
    *result = value;
}

#define EVENT_VALUE(sense, type, text)                                                             \
  {                                                                                                \
    .name = (sense), .summary = (text), .result = (type),                                          \
    .parameters = { { "name", GW_TYPE_STRING, TRUE } }, .call = sense_event_value                  \
  }

static const GwFunction functions[] = {
  {
      .name = "send",
      .summary = N_ ("Sends an event to another agent"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "object", GW_TYPE_OBJECT },
                      { "event", GW_TYPE_STRING },
                      { "value", GW_TYPE_DATA, TRUE } },
      .call = send_event,
  },
  {
      .name = "send_all",
      .summary = N_ ("Sends an event to all other agents of a class"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },
                      { "event", GW_TYPE_STRING },
                      { "value", GW_TYPE_DATA, TRUE } },
      .call = send_to_class,
  },
  {
      .name = "broadcast",
      .summary = N_ ("Sends an event to all other agents, or to those within range"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "event", GW_TYPE_STRING },
                      { "cells", GW_TYPE_NUMBER, TRUE },
                      { "value", GW_TYPE_DATA, TRUE } },
      .call = broadcast_event,
  },
  {
      .name = "interact",
      .summary = N_ ("Sends “interact” to the agent that is faced within reach"),
      .kind = GW_FUNCTION_EFFECT,
      .call = interact,
  },
  {
      .name = "event_is",
      .summary = N_ ("Whether the event has that name, or that and more after a dot"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "event", GW_TYPE_STRING } },
      .call = sense_event_is,
  },
  {
      .name = "event_name",
      .summary = N_ ("The event’s name"),
      .result = GW_TYPE_STRING,
      .call = sense_event_name,
  },
  {
      .name = "event_sender",
      .summary = N_ ("Who sent the event"),
      .result = GW_TYPE_OBJECT,
      .call = sense_event_sender,
  },
  EVENT_VALUE ("event_number", GW_TYPE_NUMBER, N_ ("A number that the event carries")),
  EVENT_VALUE ("event_boolean", GW_TYPE_BOOLEAN, N_ ("A yes or no that the event carries")),
  EVENT_VALUE ("event_text", GW_TYPE_STRING, N_ ("A text that the event carries")),
  EVENT_VALUE ("event_point", GW_TYPE_POINT, N_ ("A point that the event carries")),
  EVENT_VALUE ("event_object", GW_TYPE_OBJECT, N_ ("An object that the event carries")),
  {
      .name = "since_event",
      .summary = N_ ("Seconds since the agent’s latest event; infinite if it has had none"),
      .result = GW_TYPE_NUMBER,
      .call = sense_since_event,
  },
};

const GwFunctionsTable gw_message_senses = { functions, G_N_ELEMENTS (functions) };
