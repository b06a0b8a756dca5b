#include "binding/gw-exchange.h"

#include "expr/gw-scope.h"
#include "project/gw-context-private.h"
#include "world/senses/gw-senses-private.h"

#define TELL_TAPS(bindings, member, exchange)                                                      \
  for (guint told = 0; (bindings)->taps != NULL && told < (bindings)->taps->len; told++)           \
    {                                                                                              \
      GwTapEntry entry = g_array_index ((bindings)->taps, GwTapEntry, told);                       \
                                                                                                   \
      if (entry.tap->member != NULL)                                                               \
        entry.tap->member (exchange, entry.data);                                                  \
    }

gboolean
gw_exchange_begin (GwExchange *exchange)
{
  GwBindings *bindings = exchange->agent->program->bindings;

  exchange->depth = bindings->depth++;
  TELL_TAPS (bindings, before, exchange);
  for (guint i = 0; bindings->taps != NULL && i < bindings->taps->len && !exchange->by_game; i++)
    {
      GwTapEntry entry = g_array_index (bindings->taps, GwTapEntry, i);

      exchange->by_game = entry.tap->answer != NULL && entry.tap->answer (exchange, entry.data);
    }
  return exchange->by_game;
}

void
gw_exchange_end (GwExchange *exchange)
{
  GwBindings *bindings = exchange->agent->program->bindings;

  bindings->depth--;
  TELL_TAPS (bindings, hear, exchange);
}

static gboolean
ask (GwContext *context, GwExchange *exchange, GwRequestFunc func, gpointer data)
{
  GwRequest request = { context, exchange, context->bindings.innermost };
  gboolean needs_answer = exchange->function == &gw_find_object_function ||
                          exchange->function == &gw_locate_object_function;

  context->bindings.innermost = &request;
  func (&request, data);
  context->bindings.innermost = request.outer;
  return !request.is_passed && (request.is_answered || !needs_answer);
}

gboolean
gw_exchange_ask_game (GwExchange *exchange, GwRequestFunc func, gpointer data)
{
  GwAgent *agent = exchange->agent;
  const GwBindings *bindings = agent->program->bindings;

  TELL_TAPS (bindings, enter_game, exchange);
  /* The entity of an agent that the game has freed is probably gone too. */
  exchange->by_game =
      func == NULL || agent->is_freed ||
      ask (gw_document_get_context (agent->program->document), exchange, func, data);
  TELL_TAPS (bindings, leave_game, exchange);
  return exchange->by_game;
}

gboolean
gw_agent_is_asking (const GwAgent *agent)
{
  const GwRequest *request = agent->program->bindings->innermost;

  while (request != NULL && request->exchange->agent != agent)
    request = request->outer;
  return request != NULL;
}

static void
make_exchange (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  GwExchange exchange = {
    function->kind == GW_FUNCTION_SENSE ? GW_EXCHANGE_SENSE : GW_EXCHANGE_EFFECT,
    frame->agent,
    function,
    arguments,
    .result = result->type == GW_TYPE_POINT ? gw_value_point (GW_NOWHERE) : *result,
  };

  if (function->choices != NULL && function->choices[0] != NULL)
    exchange.result.as.string = function->choices[0];
  if (!gw_exchange_begin (&exchange))
    {
      const GwBinding *binding =
          gw_bindings_find (frame->agent->program->bindings, function, function->kind);

      if (binding == NULL || !gw_exchange_ask_game (&exchange, binding->call, binding->data))
        {
          exchange.result = *result;
          if (function->call != NULL)
            function->call (function, frame, arguments, &exchange.result);
        }
    }
  *result = exchange.result;
  gw_exchange_end (&exchange);
}

void
gw_function_call (const GwFunction *function,
                  const GwFrame *frame,
                  const GwValue *arguments,
                  GwValue *result)
{
  if (gw_agent_makes_exchanges (frame->agent) && !gw_function_is_maths (function))
    make_exchange (function, frame, arguments, result);
  else if (function->call != NULL)
    function->call (function, frame, arguments, result);
}

GwPoint
gw_agent_ask_place (GwAgent *agent, GwObjectId object)
{
  const GwValue arguments[GW_MAX_ARGUMENTS] = { gw_value_object (object) };
  GwValue place = gw_value_zero (GW_TYPE_POINT);

  gw_function_call (&gw_locate_object_function, &agent->instance->frame, arguments, &place);
  return place.as.point;
}

gboolean
gw_context_ask_place (GwContext *context, GwObjectId object, GwPoint *place)
{
  const GwBinding *locator = &context->bindings.locator;
  const GwValue arguments[GW_MAX_ARGUMENTS] = { gw_value_object (object) };
  GwExchange exchange = { GW_EXCHANGE_SENSE, NULL, &gw_locate_object_function, arguments,
                          .result = gw_value_point (GW_NOWHERE) };

  if (locator->call == NULL || !ask (context, &exchange, locator->call, locator->data))
    return FALSE;
  *place = exchange.result.as.point;
  return isfinite (place->x) && isfinite (place->y);
}
