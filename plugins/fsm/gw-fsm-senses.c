/* What only a chart's code can ask: which states are active, and about the event in hand. */

#include "gw-fsm-senses.h"

#include "gw-fsm-machine.h"

#include <glib/gi18n-lib.h>

static void
call_in (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  const GwFsmChart *chart = gw_instance_get_data (frame->instance);
  guint state = gw_fsm_find_state (chart, arguments[0].as.string);

  result->as.boolean = state != 0 && gw_fsm_is_active (frame->instance, state);
}

static const GwFunction in_function = {
  .name = "In",
  .summary = N_ ("Whether the state with that name is active"),
  .kind = GW_FUNCTION_SENSE,
  .result = GW_TYPE_BOOLEAN,
  .parameters = { { "state", GW_TYPE_STRING } },
  .call = call_in,
};

static const GwFsmEvent *
get_event (const GwFrame *frame)
{
  static const GwFsmEvent none = { 0 };
  const GwFsmMachine *machine = gw_instance_get_state (frame->instance);

  return machine->run != NULL ? &machine->run->event : &none;
}

static void
call_event_name (const GwFunction *function,
                 const GwFrame *frame,
                 const GwValue *arguments,
                 GwValue *result)
{
  const char *name = get_event (frame)->name.text;

  if (name != NULL)
    result->as.string = gw_context_intern (gw_instance_get_context (frame->instance), name);
}

static void
call_event_sender (const GwFunction *function,
                   const GwFrame *frame,
                   const GwValue *arguments,
                   GwValue *result)
{
  result->as.object = get_event (frame)->sender;
}

static void
call_event_data (const GwFunction *function,
                 const GwFrame *frame,
                 const GwValue *arguments,
                 GwValue *result)
{
  GVariant *data = get_event (frame)->data;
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

#define EVENT_DATA(sense, type, text)                                                              \
  {                                                                                                \
    .name = (sense), .summary = (text), .result = (type),                                          \
    .parameters = { { "field", GW_TYPE_STRING, TRUE } }, .call = call_event_data                   \
  }

const GwFunction gw_fsm_event_senses[] = {
  {
      .name = "event_name",
      .summary = N_ ("The name of the event in hand"),
      .result = GW_TYPE_STRING,
      .call = call_event_name,
  },
  {
      .name = "event_sender",
      .summary = N_ ("Who sent the event in hand"),
      .result = GW_TYPE_OBJECT,
      .call = call_event_sender,
  },
  EVENT_DATA ("event_number", GW_TYPE_NUMBER, N_ ("A number that the event carries")),
  EVENT_DATA ("event_boolean", GW_TYPE_BOOLEAN, N_ ("A yes or no that the event carries")),
  EVENT_DATA ("event_text", GW_TYPE_STRING, N_ ("A text that the event carries")),
  EVENT_DATA ("event_point", GW_TYPE_POINT, N_ ("A point that the event carries")),
  EVENT_DATA ("event_object", GW_TYPE_OBJECT, N_ ("An object that the event carries")),
  { 0 },
};

void
gw_fsm_add_senses (GwScope *scope)
{
  gw_scope_add_function (scope, &in_function);
  for (const GwFunction *sense = gw_fsm_event_senses; sense->name != NULL; sense++)
    gw_scope_add_function (scope, sense);
}
