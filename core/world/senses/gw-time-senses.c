/* The clock, timers and chance. These need no world. */

#include "behaviour/gw-timers.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

GW_DEFINE_CALL (sense_time) { result->as.number = frame->agent->time; }

GW_DEFINE_CALL (start_timer)
{
  gw_agent_start_timer (frame->agent, arguments[0].as.string, arguments[1].as.number);
}

GW_DEFINE_CALL (stop_timer) { gw_agent_stop_timer (frame->agent, arguments[0].as.string); }

GW_DEFINE_CALL (sense_timer)
{
  result->as.number = gw_agent_read_timer (frame->agent, arguments[0].as.string);
}

/* Whoever only looks is shown the next draw, and leaves it for the agent. */
static double
draw (GwAgent *agent)
{
  GwRandom copy = agent->random;

  if (gw_agent_is_acting (agent))
    return gw_random_fraction (&agent->random);
  agent->program->tracer->has_drawn = TRUE;
  return gw_random_fraction (&copy);
}

GW_DEFINE_CALL (sense_chance) { result->as.boolean = draw (frame->agent) < arguments[0].as.number; }

GW_DEFINE_CALL (sense_chance_per_second)
{
  double miss = 1 - CLAMP (arguments[0].as.number, 0, 1);

  result->as.boolean = draw (frame->agent) < 1 - gw_pow (miss, frame->agent->thought_seconds);
}

GW_DEFINE_CALL (sense_random)
{
  double low = arguments[0].as.number;

  result->as.number = low + (arguments[1].as.number - low) * draw (frame->agent);
}

static const GwFunction functions[] = {
  {
      .name = "time",
      .summary = N_ ("Seconds since play began"),
      .result = GW_TYPE_NUMBER,
      .call = sense_time,
  },
  {
      .name = "start_timer",
      .summary = N_ ("Starts a timer afresh; when it runs out it raises timer.NAME"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "name", GW_TYPE_STRING, .takes = GW_TAKES_TIMER },
                      { "seconds", GW_TYPE_NUMBER } },
      .call = start_timer,
  },
  {
      .name = "stop_timer",
      .summary = N_ ("Stops a timer, with no event"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "name", GW_TYPE_STRING, .takes = GW_TAKES_TIMER } },
      .call = stop_timer,
  },
  {
      .name = "timer",
      .summary = N_ ("Seconds left on a timer; 0 unless it is running"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "name", GW_TYPE_STRING, .takes = GW_TAKES_TIMER } },
      .call = sense_timer,
  },
  {
      .name = "chance",
      .summary = N_ ("True with that probability, from 0 to 1, each time that it is asked"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "probability", GW_TYPE_NUMBER } },
      .call = sense_chance,
  },
  {
      .name = "chance_per_second",
      .summary = N_ ("For a condition that is asked all the time: true within a second with that "
                     "probability"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "probability", GW_TYPE_NUMBER } },
      .call = sense_chance_per_second,
  },
  {
      .name = "random",
      .summary = N_ ("Any number from low up to high"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "low", GW_TYPE_NUMBER }, { "high", GW_TYPE_NUMBER } },
      .call = sense_random,
  },
};

const GwFunctionsTable gw_time_senses = { functions, G_N_ELEMENTS (functions) };
