/* Expectations and cues as sentences. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "scenario/gw-scenario-format.h"

/* A half-made scenario has gaps. */
static const char *
or_gap (const char *text)
{
  return text != NULL ? text : "…";
}

static char *
describe_subject (GwWho who, const char *name)
{
  if (who == GW_WHO_ANY)
    /* Translators: %s is a class of objects, such as ghost. */
    return g_strdup_printf (_ ("some %s"), or_gap (name));
  if (who == GW_WHO_EVERY)
    /* Translators: %s is a class of objects, such as ghost. */
    return g_strdup_printf (_ ("every %s"), or_gap (name));
  return g_strdup (or_gap (name));
}

static char *
describe_claim (const GwExpectation *expectation)
{
  g_autofree char *subject = describe_subject (expectation->who, expectation->subject);
  gboolean is_level = expectation->who == GW_WHO_LEVEL;
  gboolean is_past = expectation->when == GW_WHEN_AT || expectation->when == GW_WHEN_AT_END;
  const char *text = or_gap (expectation->text);

  switch (expectation->what)
    {
    case GW_WHAT_STATE:
      /* Translators: an agent, and a state. */
      return g_strdup_printf (_ ("%s is in %s"), subject, text);
    case GW_WHAT_CONDITION:
      /* Translators: a condition, and an agent. */
      return is_level ? g_strdup (text) : g_strdup_printf (_ ("%s for %s"), text, subject);
    case GW_WHAT_EVENT:
      if (is_level)
        return g_strdup_printf (is_past ? _ ("“%s” has happened") : _ ("“%s” happens"), text);
      /* Translators: an agent, and an event. */
      return g_strdup_printf (is_past ? _ ("%s has got “%s”") : _ ("%s gets “%s”"), subject, text);
    default:
      if (expectation->mover != NULL)
        return g_strdup_printf (_ ("%s is reachable from %s for the mover “%s”"), text, subject,
                                expectation->mover);
      return g_strdup_printf (_ ("%s is reachable from %s"), text, subject);
    }
}

static char *
describe_span (const GwExpectation *expectation, const char *claim)
{
  gboolean is_never = expectation->when == GW_WHEN_NEVER;
  char from[G_ASCII_DTOSTR_BUF_SIZE];
  char until[G_ASCII_DTOSTR_BUF_SIZE];

  gw_format_number (from, expectation->from);
  gw_format_number (until, expectation->until);
  if (expectation->from > 0 && expectation->until > 0)
    return g_strdup_printf (is_never ? _ ("Never from %s s to %s s: %s")
                                     : _ ("Always from %s s to %s s: %s"),
                            from, until, claim);
  if (expectation->from > 0)
    return g_strdup_printf (is_never ? _ ("Never from %s s on: %s") : _ ("Always from %s s on: %s"),
                            from, claim);
  if (expectation->until > 0)
    return g_strdup_printf (is_never ? _ ("Never until %s s: %s") : _ ("Always until %s s: %s"),
                            until, claim);
  return g_strdup_printf (is_never ? _ ("Never: %s") : _ ("Always: %s"), claim);
}

static char *
describe_time (const GwExpectation *expectation, const char *claim)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];
  char from[G_ASCII_DTOSTR_BUF_SIZE];
  char until[G_ASCII_DTOSTR_BUF_SIZE];

  gw_format_number (until, gw_expectation_get_horizon (expectation));
  gw_format_number (seconds, expectation->seconds);
  gw_format_number (from, expectation->from);
  switch (expectation->when)
    {
    case GW_WHEN_WITHIN:
      return expectation->from > 0
                 ? g_strdup_printf (_ ("Between %s s and %s s: %s"), from, until, claim)
                 : g_strdup_printf (_ ("Within %s s: %s"), seconds, claim);
    case GW_WHEN_AT:
      return expectation->seconds > 0 ? g_strdup_printf (_ ("At %s s: %s"), seconds, claim)
                                      : g_strdup_printf (_ ("At the start: %s"), claim);
    case GW_WHEN_AT_END:
      return g_strdup_printf (_ ("At the end: %s"), claim);
    default:
      return describe_span (expectation, claim);
    }
}

char *
gw_expectation_describe (const GwExpectation *expectation)
{
  g_autofree char *claim = describe_claim (expectation);
  g_autofree char *sentence = describe_time (expectation, claim);
  char percent[G_ASCII_DTOSTR_BUF_SIZE];

  if (expectation->share <= 0 || expectation->share >= 1)
    return g_steal_pointer (&sentence);
  return g_strdup_printf (_ ("%s, with %s%% of the seeds"), sentence,
                          gw_format_number (percent, round (expectation->share * 1e8) / 1e6));
}

static char *
describe_event (const GwCue *cue, const char *subject)
{
  const char *receiver = cue->object != NULL ? subject : _ ("all agents");

  return cue->value != NULL ? g_strdup_printf (_ ("Send “%s” with %s to %s"), or_gap (cue->name),
                                               cue->value, receiver)
                            : g_strdup_printf (_ ("Send “%s” to %s"), or_gap (cue->name), receiver);
}

char *
gw_cue_describe (const GwCue *cue)
{
  g_autofree char *subject =
      describe_subject (cue->is_every ? GW_WHO_EVERY : GW_WHO_OBJECT, cue->object);
  const char *name = or_gap (cue->name);
  const char *value = or_gap (cue->value);

  switch (cue->kind)
    {
    case GW_INPUT_KEY:
      return g_strdup_printf (g_str_equal (value, "true") ? _ ("Press %s") : _ ("Release %s"),
                              name);
    case GW_INPUT_EVENT:
      return describe_event (cue, subject);
    case GW_INPUT_MOVE:
      return g_strdup_printf (_ ("Move %s to %s"), subject, value);
    case GW_INPUT_VARIABLE:
      return cue->object != NULL ? g_strdup_printf (_ ("Set %s of %s to %s"), name, subject, value)
                                 : g_strdup_printf (_ ("Set %s to %s"), name, value);
    default:
      if (cue->value == NULL)
        value = _ ("its usual result");
      return cue->object != NULL
                 ? g_strdup_printf (_ ("Let %s give %s for %s"), name, value, subject)
                 : g_strdup_printf (_ ("Let %s give %s"), name, value);
    }
}
