#include "scenario/gw-trial.h"

#include <glib/gi18n-lib.h>

#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "scenario/gw-cues.h"
#include "scenario/gw-judge.h"
#include "scenario/gw-scenario-format.h"
#include "world/gw-object-labels.h"

struct GwTrial
{
  const GwScenario *scenario;
  GwWorld *world;
  GwOnlooker *onlooker;
  GPtrArray *judges;
  GwListener *listener;
  GwTally tally;
  GwCast warm; /* those whom the heat counts */

  gboolean has_begun;
  guint n_cues_given;
  GArray *input;
  GwFailure *fault;
};

GwFailure *
gw_failure_copy (const GwFailure *failure)
{
  GwFailure *copy = g_memdup2 (failure, sizeof *failure);

  copy->object_name = g_strdup (failure->object_name);
  copy->cause = g_strdup (failure->cause);
  return copy;
}

void
gw_failure_free (GwFailure *failure)
{
  if (failure == NULL)
    return;
  g_free (failure->object_name);
  g_free (failure->cause);
  g_free (failure);
}

char *
gw_failure_describe (const GwFailure *failure)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, failure->seed);
  g_autofree char *tick = g_strdup_printf ("%" G_GUINT64_FORMAT, failure->tick);
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (_ ("seed %s, tick %s (%s s): %s"), seed, tick,
                          gw_format_number (seconds, failure->seconds), failure->cause);
}

GwLevel *
gw_scenario_load_level (const GwScenario *scenario, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (scenario->document);
  const char *path = scenario->level_path;
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (context, path, &error);
  GwLevel *level =
      document != NULL ? gw_level_load_ignoring_images (document, problems, &error) : NULL;

  if (level != NULL)
    return level;

  if (document == NULL ? !gw_context_check_readable (context, path, NULL)
                       : gw_document_classify (document) != GW_FILE_LEVEL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, gw_document_get_root (scenario->document),
                     "level", "%s", error->message);
  else
    gw_problems_add_error (problems, path, error);
  return NULL;
}

/* It can be looked at, but not played. */
static GwWorld *
make_world_for_checking (const GwScenario *scenario, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_scenario_load_level (scenario, found);
  g_autoptr (GwWorld) world = NULL;

  if (level != NULL)
    world = gw_world_new_for_checking (level, scenario->has_place, found);
  gw_problems_add_all (problems, found);
  return gw_problems_count_errors (found) == 0 ? g_steal_pointer (&world) : NULL;
}

GwWorld *
gw_scenario_make_world_for_checking (const GwScenario *scenario)
{
  return make_world_for_checking (scenario, NULL);
}

/* It takes the world, and adds the problems of the scenario's names. */
static GwTrial *
trial_new (const GwScenario *scenario, GwWorld *world, GwProblems *problems)
{
  GwTrial *trial = g_new0 (GwTrial, 1);

  trial->scenario = scenario;
  trial->world = world;
  trial->onlooker = gw_onlooker_new (world);
  trial->judges = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_judge_free);
  trial->input = g_array_new (FALSE, FALSE, sizeof (GwTimedInput));

  GW_FOR_EACH_ITEM (const GwCue, value, scenario->values)
    gw_cue_check_at_start (value, world, problems);
  GW_FOR_EACH_ITEM (const GwExpectation, expectation, scenario->expectations)
    {
      gboolean is_whole = expectation->text != NULL &&
                          (expectation->who == GW_WHO_LEVEL || expectation->subject != NULL);
      GwJudge *judge =
          is_whole ? gw_judge_new (scenario, expectation, world, trial->onlooker, problems) : NULL;

      if (judge != NULL)
        g_ptr_array_add (trial->judges, judge);
    }
  GW_FOR_EACH_ITEM (const GwCue, cue, scenario->cues)
    gw_cue_check (cue, world, problems);
  return trial;
}

void
gw_scenario_check (GwDocument *document, GwProblems *problems)
{
  g_autoptr (GwScenario) scenario = gw_scenario_read (document, problems);
  GwWorld *world = scenario != NULL && scenario->level_path != NULL
                       ? make_world_for_checking (scenario, problems)
                       : NULL;

  if (world != NULL)
    gw_trial_free (trial_new (scenario, world, problems));
}

gboolean
gw_scenario_check_heat (const GwScenario *scenario, const GwHeat *heat, GError **error)
{
  g_autoptr (GwWorld) world = make_world_for_checking (scenario, NULL);
  const char *who = gw_heat_get_who (heat);
  const char *event = gw_heat_get_event (heat);
  GwCast cast;

  /* A level that cannot be played is the scenario's own problem. */
  return world == NULL ||
         ((who == NULL || gw_cast_init (&cast, world, GW_WHO_ANY, who, NULL) ||
           gw_cast_init (&cast, world, GW_WHO_OBJECT, who, error)) &&
          (event == NULL || gw_scenario_check_event (scenario, world, event, error)));
}

static void
warm_cell (GwTrial *trial, const GwBody *body)
{
  if (gw_cast_includes (&trial->warm, body))
    gw_heat_add (trial->tally.heat, gw_point_get_cell (body->position), 1);
}

static void
note_fault (GwTrial *trial, GwObjectId object, const char *message)
{
  g_autofree char *name = gw_world_describe_object (trial->world, object);

  if (trial->fault == NULL)
    trial->fault = gw_failure_new (trial->world, object,
                                   gw_world_has_object (trial->world, object)
                                       ? g_strdup_printf (_ ("%s has stopped: %s"), name, message)
                                       : g_strdup (message));
}

static void
hear (const GwTraceStep *step, gpointer user_data)
{
  GwTrial *trial = user_data;
  const char *event = trial->tally.heat != NULL ? gw_heat_get_event (trial->tally.heat) : NULL;

  if (step->agent->world != trial->world)
    return;

  if (step->kind == GW_TRACE_FAULT)
    note_fault (trial, step->agent->object, step->text);
  if (step->kind & (GW_TRACE_ENTER | GW_TRACE_TAKE) && trial->tally.coverage != NULL)
    gw_coverage_reach (trial->tally.coverage, step->part);
  if (step->kind == GW_TRACE_EVENT && event != NULL &&
      gw_event_is_within (step->event->name, event))
    warm_cell (trial, step->agent->body);
  if (step->kind & (GW_TRACE_ENTER | GW_TRACE_EVENT))
    for (guint i = 0; i < trial->judges->len; i++)
      gw_judge_hear (trial->judges->pdata[i], step);
}

/* A name that the level does not know counts nobody. */
static void
start_tally (GwTrial *trial, const GwTally *tally)
{
  const char *who = tally->heat != NULL ? gw_heat_get_who (tally->heat) : NULL;

  trial->tally = *tally;
  trial->warm = (GwCast){ trial->world };
  if (who != NULL && !gw_cast_init (&trial->warm, trial->world, GW_WHO_ANY, who, NULL) &&
      !gw_cast_init (&trial->warm, trial->world, GW_WHO_OBJECT, who, NULL))
    trial->tally.heat = NULL;
}

static void
set_values (GwTrial *trial, GwProblems *problems)
{
  GW_FOR_EACH_ITEM (const GwCue, value, trial->scenario->values)
    {
      g_autoptr (GError) error = NULL;

      if (!gw_cue_give (value, trial->world, NULL, &error))
        gw_problems_add (problems, GW_SEVERITY_ERROR, value->node, NULL, "%s", error->message);
    }
}

GwTrial *
gw_trial_new (const GwScenario *scenario, guint64 seed, const GwTally *tally, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_scenario_load_level (scenario, found);

  gw_problems_add_all (problems, found);
  if (level == NULL)
    return NULL;
  if (gw_problems_count_errors (found) == 0)
    return gw_trial_new_on_level (scenario, level, NULL, seed, tally, problems);

  gw_world_free (gw_world_new_for_checking (level, scenario->has_place, problems));
  return NULL;
}

GwTrial *
gw_trial_new_on_level (const GwScenario *scenario,
                       GwLevel *level,
                       GwSpareGrids *spare,
                       guint64 seed,
                       const GwTally *tally,
                       GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  GwWorld *world = gw_world_new_reusing (level, seed, scenario->has_place ? &scenario->place : NULL,
                                         spare, problems);
  g_autoptr (GwTrial) trial = world != NULL ? trial_new (scenario, world, found) : NULL;

  if (trial != NULL && gw_problems_count_errors (found) == 0)
    set_values (trial, found);
  gw_problems_add_all (problems, found);
  if (trial == NULL || gw_problems_count_errors (found) > 0)
    return NULL;

  if (tally != NULL)
    start_tally (trial, tally);
  trial->listener = gw_listener_new (
      world->context, GW_TRACE_ENTER | GW_TRACE_TAKE | GW_TRACE_EVENT | GW_TRACE_FAULT, 0, hear,
      trial);
  gw_world_start (world);
  return g_steal_pointer (&trial);
}

void
gw_trial_free (GwTrial *trial)
{
  if (trial == NULL)
    return;
  gw_listener_free (trial->listener);
  g_ptr_array_unref (trial->judges);
  gw_onlooker_free (trial->onlooker);
  gw_world_free (trial->world);
  g_array_unref (trial->input);
  gw_failure_free (trial->fault);
  g_free (trial);
}

static void
give_cues (GwTrial *trial)
{
  const GArray *cues = trial->scenario->cues;

  for (; trial->n_cues_given < cues->len; trial->n_cues_given++)
    {
      const GwCue *cue = &g_array_index (cues, GwCue, trial->n_cues_given);
      g_autoptr (GError) cause = NULL;
      g_autoptr (GError) placed = NULL;

      if (gw_seconds_to_ticks (cue->seconds, trial->world->tick_rate) > trial->world->ticks)
        break;
      if (gw_cue_give (cue, trial->world, trial->input, &cause) || trial->fault != NULL)
        continue;
      gw_node_set_error (cue->node, &placed, GW_ERROR_INVALID, "%s", cause->message);
      note_fault (trial, 0, placed->message);
    }
}

static void
count_places (GwTrial *trial)
{
  gboolean has_who = gw_heat_get_who (trial->tally.heat) != NULL;

  GW_FOR_EACH_BODY (body, trial->world)
    if (has_who || body->agent != NULL || body->follows_keys)
      warm_cell (trial, body);
}

gboolean
gw_trial_step (GwTrial *trial)
{
  if (trial->has_begun && trial->world->ticks >= gw_trial_get_length (trial))
    return FALSE;

  if (trial->has_begun)
    gw_world_tick (trial->world);
  trial->has_begun = TRUE;
  give_cues (trial);
  for (guint i = 0; i < trial->judges->len; i++)
    gw_judge_look (trial->judges->pdata[i]);
  if (trial->tally.heat != NULL && gw_heat_get_event (trial->tally.heat) == NULL)
    count_places (trial);
  return TRUE;
}

guint64
gw_trial_get_length (const GwTrial *trial)
{
  return gw_seconds_to_ticks (trial->scenario->seconds, trial->world->tick_rate);
}

GwWorld *
gw_trial_get_world (const GwTrial *trial)
{
  return trial->world;
}

GwOnlooker *
gw_trial_get_onlooker (const GwTrial *trial)
{
  return trial->onlooker;
}

GArray *
gw_trial_get_input (const GwTrial *trial)
{
  return trial->input;
}

const GwFailure *
gw_trial_get_failure (const GwTrial *trial, guint index)
{
  return index < trial->judges->len ? gw_judge_get_failure (trial->judges->pdata[index]) : NULL;
}

const GwFailure *
gw_trial_get_fault (const GwTrial *trial)
{
  return trial->fault;
}
