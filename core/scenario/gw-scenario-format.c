#include "scenario/gw-scenario-format.h"

#include <math.h>
#include <string.h>

#include "base/gw-files.h"

const char *const gw_when_elements[] = { "within", "at", "at-end", "always", "never", NULL };
const char *const gw_who_attributes[] = { "", "object", "any", "every", NULL };
const char *const gw_what_attributes[] = { "state", "condition", "event", "reach", NULL };

const GwCueForm gw_cue_forms[] = {
  { "press", GW_INPUT_KEY, "key", NULL, "true" },
  { "release", GW_INPUT_KEY, "key", NULL, "false" },
  { "send", GW_INPUT_EVENT, "event", "value" },
  { "move", GW_INPUT_MOVE, NULL, "to" },
  { GW_SCENARIO_SET, GW_INPUT_VARIABLE, "variable", "value" },
  { "stand-in", GW_INPUT_STAND_IN, "function", "value" },
  { NULL },
};

const GwCueForm *
gw_cue_get_form (const GwCue *cue)
{
  const GwCueForm *form = gw_cue_forms;

  while (form->kind != cue->kind ||
         (form->fixed_value != NULL && !g_str_equal (form->fixed_value, cue->value)))
    form++;
  return form;
}

GwType
gw_cue_guess_type (GwContext *context, const char *value)
{
  g_autofree char *bare = g_strstrip (g_strdup (value));
  GwValue parsed;

  if (g_ascii_strcasecmp (bare, "true") == 0 || g_ascii_strcasecmp (bare, "false") == 0)
    return GW_TYPE_BOOLEAN;
  if (gw_value_parse (context, GW_TYPE_NUMBER, bare, &parsed, NULL))
    return GW_TYPE_NUMBER;
  if (gw_value_parse (context, GW_TYPE_POINT, bare, &parsed, NULL))
    return GW_TYPE_POINT;
  return GW_TYPE_STRING;
}

double
gw_expectation_get_horizon (const GwExpectation *expectation)
{
  switch (expectation->when)
    {
    case GW_WHEN_WITHIN:
      /* So that 0.1 and 0.2 make 0.3. */
      return round ((expectation->from + expectation->seconds) * 1e6) / 1e6;
    case GW_WHEN_AT:
      return expectation->seconds;
    case GW_WHEN_AT_END:
      return 0;
    default:
      return MAX (expectation->from, expectation->until);
    }
}

char *
gw_scenario_name_from_path (const char *path)
{
  char *name = g_filename_display_basename (path);

  if (gw_file_has_suffix (name, GW_SCENARIO_SUFFIX))
    name[strlen (name) - strlen (GW_SCENARIO_SUFFIX)] = '\0';
  return name;
}

guint64
gw_seconds_to_ticks (double seconds, int tick_rate)
{
  return (guint64) (seconds * tick_rate + 0.5);
}

double
gw_ticks_to_seconds (guint64 ticks, int tick_rate)
{
  /* A tenth of a tick is close enough to mean the same at another rate. */
  double scale = tick_rate <= 100 ? 1e3 : 1e4;

  return round ((double) ticks / tick_rate * scale) / scale;
}
