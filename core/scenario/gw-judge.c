#include "scenario/gw-judge.h"

#include <glib/gi18n-lib.h>

#include "project/gw-name-uses.h"
#include "scenario/gw-goal.h"
#include "scenario/gw-scenario-format.h"
#include "world/gw-object-labels.h"

/* Of the objects that one failure tells about. */
#define MAX_TOLD 4

struct GwJudge
{
  const GwExpectation *expectation;
  const GwWorld *world;
  GwOnlooker *onlooker;
  GwCast cast;
  GwGoal *goal; /* only for GW_WHAT_REACH */
  guint64 first;
  guint64 last;

  GArray *present;   /* the cast's GwObjectIds at this tick */
  GHashTable *marks; /* the set of those who have got the event, or entered the state this tick */
  GwObjectId first_marked; /* it may be gone by the end of the tick, so what it did is kept */
  char *first_name;
  char *first_deed;

  gboolean has_seen_anybody;
  gboolean is_settled;
  GwFailure *failure;
};

GwFailure *
gw_failure_new (const GwWorld *world, GwObjectId object, char *cause)
{
  GwFailure *failure = g_new0 (GwFailure, 1);

  failure->seed = world->population->seed;
  failure->tick = world->ticks;
  failure->seconds = gw_ticks_to_seconds (world->ticks, world->tick_rate);
  failure->object = object;
  if (gw_world_has_object (world, object))
    failure->object_name = gw_world_describe_object (world, object);
  failure->cause = cause;
  return failure;
}

static void
choose_ticks (GwJudge *self, const GwScenario *scenario)
{
  const GwExpectation *expectation = self->expectation;
  GwWhen when = expectation->when;
  gboolean has_end = when == GW_WHEN_WITHIN || when == GW_WHEN_AT || expectation->until > 0;

  self->last =
      gw_seconds_to_ticks (has_end ? gw_expectation_get_horizon (expectation) : scenario->seconds,
                           self->world->tick_rate);
  self->first = gw_seconds_to_ticks (expectation->from, self->world->tick_rate);
  self->first = MIN (self->first, self->last);
}

static gboolean
prepare_claim (GwJudge *self, const GwScenario *scenario, GError **error)
{
  const GwExpectation *expectation = self->expectation;
  g_autoptr (GPtrArray) programs = NULL;

  switch (expectation->what)
    {
    case GW_WHAT_STATE:
      return gw_cast_check_state (&self->cast, expectation->text, error);
    case GW_WHAT_CONDITION:
      return gw_onlooker_check (self->onlooker, expectation->text, &self->cast, error);
    case GW_WHAT_EVENT:
      programs = gw_cast_list_programs (&self->cast);
      if (programs->len > 0)
        return gw_scenario_check_event (scenario, self->world, expectation->text, error);
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("the object has no behaviour to hear an event"));
      return FALSE;
    default:
      self->goal = gw_goal_new (self->world, expectation->text, expectation->mover, error);
      return self->goal != NULL;
    }
}

GwJudge *
gw_judge_new (const GwScenario *scenario,
              const GwExpectation *expectation,
              const GwWorld *world,
              GwOnlooker *onlooker,
              GwProblems *problems)
{
  GwJudge *self = g_new0 (GwJudge, 1);
  const char *attribute = gw_who_attributes[expectation->who];
  g_autoptr (GError) error = NULL;

  self->expectation = expectation;
  self->world = world;
  self->onlooker = onlooker;
  self->present = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  self->marks = g_hash_table_new (NULL, NULL);
  choose_ticks (self, scenario);

  if (gw_cast_init (&self->cast, world, expectation->who, expectation->subject, &error))
    {
      attribute = gw_what_attributes[expectation->what];
      if (prepare_claim (self, scenario, &error))
        return self;
    }
  gw_problems_add (problems, GW_SEVERITY_ERROR, expectation->node, attribute, "%s", error->message);
  gw_judge_free (self);
  return NULL;
}

static void
forget_marks (GwJudge *self)
{
  g_hash_table_remove_all (self->marks);
  self->first_marked = 0;
  g_clear_pointer (&self->first_name, g_free);
  g_clear_pointer (&self->first_deed, g_free);
}

void
gw_judge_free (GwJudge *self)
{
  forget_marks (self);
  g_hash_table_unref (self->marks);
  g_array_unref (self->present);
  g_clear_pointer (&self->goal, gw_goal_free);
  gw_failure_free (self->failure);
  g_free (self);
}

/* A state that is entered and left in one tick has still been reached, but is not where the agent
 * is at some time. */
static gboolean
is_about (const GwExpectation *expectation, const GwTraceStep *step)
{
  if (step->kind == GW_TRACE_EVENT)
    return expectation->what == GW_WHAT_EVENT &&
           gw_event_is_within (step->event->name, expectation->text);
  return expectation->what == GW_WHAT_STATE &&
         (expectation->when == GW_WHEN_WITHIN || expectation->when == GW_WHEN_NEVER) &&
         g_str_equal (step->part->label, expectation->text);
}

static char *
describe_deed (const GwJudge *self, const GwTraceStep *step)
{
  g_autofree char *sender = NULL;

  if (step->kind != GW_TRACE_EVENT)
    return g_strdup_printf (_ ("%s entered %s"), self->first_name, step->part->label);
  if (!gw_world_has_object (self->world, step->event->sender) ||
      step->event->sender == step->agent->object)
    return g_strdup_printf (_ ("%s got “%s”"), self->first_name, step->event->name);
  sender = gw_world_describe_object (self->world, step->event->sender);
  return g_strdup_printf (_ ("%s got “%s” from %s"), self->first_name, step->event->name, sender);
}

void
gw_judge_hear (GwJudge *self, const GwTraceStep *step)
{
  const GwBody *body = step->agent->body;

  if (self->is_settled || self->world->ticks < self->first || !is_about (self->expectation, step) ||
      !gw_cast_includes (&self->cast, body))
    return;

  g_hash_table_add (self->marks, GUINT_TO_POINTER (body->id));
  if (self->first_marked != 0)
    return;
  self->first_marked = body->id;
  self->first_name = body->removed
                         ? g_strdup (self->expectation->subject != NULL ? self->expectation->subject
                                                                        : body->object->class_name)
                         : gw_world_describe_object (self->world, body->id);
  self->first_deed = describe_deed (self, step);
}

static gboolean
is_marked (const GwJudge *self, GwObjectId object)
{
  return g_hash_table_contains (self->marks, GUINT_TO_POINTER (object));
}

static gboolean
ask (GwJudge *self, GwObjectId object, gboolean *holds, GError **error)
{
  const GwExpectation *expectation = self->expectation;
  const GwAgent *agent = gw_world_get_agent (self->world, object);

  if (expectation->what == GW_WHAT_CONDITION)
    return gw_onlooker_ask (self->onlooker, expectation->text, object, holds, NULL, error);
  if (expectation->what == GW_WHAT_REACH)
    *holds = gw_goal_try (self->goal, object);
  else
    *holds = is_marked (self, object) || (expectation->what == GW_WHAT_STATE && agent != NULL &&
                                          gw_agent_is_in_state (agent, expectation->text));
  return TRUE;
}

static void
collect_label (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  GString *labels = user_data;

  if (kind == GW_ACTIVE_INNERMOST || kind == GW_ACTIVE_FINAL)
    g_string_append_printf (labels, "%s%s", labels->len > 0 ? ", " : "", part->label);
}

static char *
describe_state (const GwJudge *self, GwObjectId object, const char *name)
{
  const GwAgent *agent = gw_world_get_agent (self->world, object);
  g_autoptr (GString) labels = g_string_new (NULL);

  if (agent != NULL)
    gw_agent_list_active (agent, collect_label, labels);
  return labels->len > 0 ? g_strdup_printf (_ ("%s is in %s"), name, labels->str)
                         : g_strdup_printf (_ ("%s is in no state"), name);
}

static char *
describe_condition (const GwJudge *self, GwObjectId object, const char *name)
{
  g_autoptr (GwExplanation) explanation = NULL;
  gboolean holds;

  if (!gw_onlooker_ask (self->onlooker, self->expectation->text, object, &holds, &explanation,
                        NULL))
    return g_strdup (name);
  return object != 0 ? g_strdup_printf ("%s: %s", name, explanation->text)
                     : g_strdup (explanation->text);
}

static char *
describe_reach (const GwJudge *self, GwObjectId object, const char *name, gboolean holds)
{
  GwCell cell = gw_point_get_cell (gw_world_get_body (self->world, object)->position);

  if (!gw_goal_is_present (self->goal))
    return g_strdup_printf (_ ("no “%s” is in the level"), self->expectation->text);
  return g_strdup_printf (holds ? _ ("a path leads from %s, in the cell %d,%d, to %s")
                                : _ ("no path leads from %s, in the cell %d,%d, to %s"),
                          name, cell.x, cell.y, self->expectation->text);
}

static char *
describe_one (const GwJudge *self, GwObjectId object, gboolean holds)
{
  const char *text = self->expectation->text;
  g_autofree char *name = gw_world_describe_object (self->world, object);

  switch (self->expectation->what)
    {
    case GW_WHAT_STATE:
      return is_marked (self, object) ? g_strdup_printf (_ ("%s entered %s"), name, text)
                                      : describe_state (self, object, name);
    case GW_WHAT_CONDITION:
      return describe_condition (self, object, name);
    case GW_WHAT_EVENT:
      if (object == 0)
        return g_strdup_printf (_ ("no agent has got “%s”"), text);
      return g_strdup_printf (holds ? _ ("%s got “%s”") : _ ("%s has not got “%s”"), name, text);
    default:
      return describe_reach (self, object, name, holds);
    }
}

/* It takes `cause`. */
static void
fail (GwJudge *self, GwObjectId object, char *cause)
{
  self->failure = gw_failure_new (self->world, object, cause);
  self->is_settled = TRUE;
}

/* Tells of those for whom the claim came out that way. */
static void
blame (GwJudge *self, gboolean holds)
{
  GString *cause;
  GwObjectId first = 0;
  guint count = 0;

  if (holds && self->first_marked != 0 &&
      (self->expectation->who != GW_WHO_EVERY || self->present->len == 0))
    {
      fail (self, self->first_marked, g_steal_pointer (&self->first_deed));
      g_free (self->failure->object_name);
      self->failure->object_name = g_steal_pointer (&self->first_name);
      return;
    }

  cause = g_string_new (NULL);
  GW_FOR_EACH_ITEM (const GwObjectId, object, self->present)
    {
      g_autofree char *told = NULL;
      gboolean answer;

      if (!ask (self, *object, &answer, NULL) || (answer ? !holds : holds) || ++count > MAX_TOLD)
        continue;
      told = describe_one (self, *object, holds);
      g_string_append_printf (cause, "%s%s", count > 1 ? "; " : "", told);
      first = count == 1 ? *object : first;
    }
  if (count > MAX_TOLD)
    g_string_append_printf (cause, _ ("; and %u more"), count - MAX_TOLD);
  if (self->present->len == 0)
    g_string_printf (cause, _ ("no “%s” is in the level"), self->expectation->subject);
  fail (self, first, g_string_free (cause, FALSE));
}

/* FALSE, having failed, if it could not be asked. */
static gboolean
weigh (GwJudge *self, gboolean *holds)
{
  gboolean needs_all = self->expectation->who == GW_WHO_EVERY;
  g_autoptr (GError) error = NULL;

  *holds = self->first_marked != 0;
  if (*holds && !needs_all)
    return TRUE;

  GW_FOR_EACH_ITEM (const GwObjectId, object, self->present)
    {
      if (!ask (self, *object, holds, &error))
        {
          fail (self, *object, g_strdup (error->message));
          return FALSE;
        }
      if (needs_all ? !*holds : *holds)
        break;
    }
  return TRUE;
}

/* Nothing is true or false of those who are not there, but they must be there at some time. */
static void
look_at_span (GwJudge *self, gboolean holds, gboolean is_last)
{
  const GwExpectation *expectation = self->expectation;
  gboolean has_cast = self->present->len > 0 || self->first_marked != 0;
  gboolean has_goal = self->goal == NULL || gw_goal_is_present (self->goal);

  self->has_seen_anybody |= has_cast && has_goal;
  if (expectation->when == GW_WHEN_NEVER ? holds
                                         : !holds && (has_cast || expectation->who != GW_WHO_EVERY))
    blame (self, holds);
  else if (is_last && !self->has_seen_anybody)
    fail (self, 0,
          g_strdup_printf (_ ("no “%s” was in the level in that time"),
                           has_goal ? expectation->subject : expectation->text));
}

void
gw_judge_look (GwJudge *self)
{
  GwWhen when = self->expectation->when;
  gboolean is_last = self->world->ticks == self->last;
  gboolean holds;

  if (self->is_settled || self->world->ticks < self->first ||
      (!is_last && (when == GW_WHEN_AT || when == GW_WHEN_AT_END)))
    return;

  gw_cast_list (&self->cast, self->present);
  if (self->expectation->who == GW_WHO_LEVEL)
    g_array_append_vals (self->present, &(GwObjectId){ 0 }, 1);
  if (!weigh (self, &holds))
    return;

  if (when == GW_WHEN_ALWAYS || when == GW_WHEN_NEVER)
    look_at_span (self, holds, is_last);
  else if (holds)
    self->is_settled = TRUE;
  else if (is_last)
    blame (self, FALSE);

  self->is_settled |= is_last;
  if (self->expectation->what == GW_WHAT_STATE)
    forget_marks (self);
}

const GwFailure *
gw_judge_get_failure (const GwJudge *self)
{
  return self->failure;
}
