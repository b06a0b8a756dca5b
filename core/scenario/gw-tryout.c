#include <gridwit/tryout.h>

#include "project/gw-project.h"
#include "scenario/gw-scenario-format.h"
#include "scenario/gw-trial.h"

struct GwTryout
{
  GwContext *context;
  GwScenario *scenario;
  guint64 scenario_revision;
  GwLevel *level; /* kept from run to run; or NULL */
  guint64 level_revision;
  GwSpareGrids spare;
  GwTrial *trial; /* or NULL */
};

/* NULL after adding its errors. */
static GwScenario *
read_scenario (GwDocument *document, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwScenario) scenario = gw_scenario_read (document, found);

  gw_problems_add_all (problems, found);
  return gw_problems_count_errors (found) == 0 ? g_steal_pointer (&scenario) : NULL;
}

GwTryout *
gw_tryout_new (GwDocument *scenario, GwProblems *problems)
{
  GwTryout tryout = { gw_document_get_context (scenario), read_scenario (scenario, problems),
                      gw_document_get_revision (scenario) };

  return tryout.scenario != NULL ? g_memdup2 (&tryout, sizeof tryout) : NULL;
}

static void
forget_level (GwTryout *self)
{
  g_clear_pointer (&self->spare.grids, g_ptr_array_unref);
  g_clear_pointer (&self->level, gw_level_unref);
}

void
gw_tryout_free (GwTryout *self)
{
  if (self == NULL)
    return;
  gw_tryout_stop (self);
  forget_level (self);
  gw_scenario_free (self->scenario);
  g_free (self);
}

const char *
gw_tryout_get_level_path (const GwTryout *self)
{
  return self->scenario->level_path;
}

guint64
gw_tryout_get_seed (const GwTryout *self)
{
  return self->scenario->seed;
}

guint
gw_tryout_get_n_seeds (const GwTryout *self)
{
  return self->scenario->n_seeds;
}

guint
gw_tryout_get_n_expectations (const GwTryout *self)
{
  return self->scenario->expectations->len;
}

char *
gw_tryout_describe_expectation (const GwTryout *self, guint index)
{
  g_return_val_if_fail (index < self->scenario->expectations->len, NULL);

  GwExpectation expectation = g_array_index (self->scenario->expectations, GwExpectation, index);

  /* A tryout judges one seed at a time, so the share that must pass plays no part. */
  expectation.share = 0;
  return gw_expectation_describe (&expectation);
}

void
gw_tryout_check (const GwTryout *self, GwProblems *problems)
{
  gw_scenario_check (self->scenario->document, problems);
}

/* A name or a class means all who have it; only "guard #6" and its like mean one. */
static gboolean
find_cast (GwCast *cast, const GwWorld *world, const char *who, GError **error)
{
  if (who == NULL)
    return gw_cast_init (cast, world, GW_WHO_LEVEL, NULL, error);
  return gw_cast_init (cast, world, GW_WHO_ANY, who, NULL) ||
         gw_cast_init (cast, world, GW_WHO_OBJECT, who, error);
}

gboolean
gw_tryout_check_expression (const GwTryout *self,
                            const char *who,
                            const char *expression,
                            GError **error)
{
  g_autoptr (GwWorld) world = gw_scenario_make_world_for_checking (self->scenario);
  GwOnlooker *onlooker;
  gboolean is_sound;
  GwCast cast;

  /* A level that cannot be played is the scenario's own problem. */
  if (world == NULL)
    return TRUE;

  onlooker = gw_onlooker_new (world);
  is_sound = find_cast (&cast, world, who, error) &&
             gw_onlooker_check_number (onlooker, gw_context_intern (self->context, expression),
                                       &cast, error);
  gw_onlooker_free (onlooker);
  return is_sound;
}

/* It grows with any change of what a level is loaded from. */
static guint64
sum_level_revisions (const GwContext *context)
{
  const GPtrArray *documents = gw_context_get_documents (context);
  guint64 sum = 0;

  for (guint i = 0; i < documents->len; i++)
    if (gw_document_classify (documents->pdata[i]) != GW_FILE_BEHAVIOUR)
      sum += gw_document_get_revision (documents->pdata[i]);
  return sum;
}

static gboolean
catch_up (GwTryout *self, GwProblems *problems)
{
  GwDocument *document = self->scenario->document;

  if (self->scenario_revision != gw_document_get_revision (document))
    {
      GwScenario *scenario = read_scenario (document, problems);

      if (scenario == NULL)
        return FALSE;
      gw_scenario_free (self->scenario);
      self->scenario = scenario;
      self->scenario_revision = gw_document_get_revision (document);
      forget_level (self);
    }

  if (self->level == NULL || self->level_revision != sum_level_revisions (self->context))
    {
      g_autoptr (GwProblems) found = gw_problems_new ();

      forget_level (self);
      self->level = gw_scenario_load_level (self->scenario, found);
      self->level_revision = sum_level_revisions (self->context);
      gw_problems_add_all (problems, found);
      if (gw_problems_count_errors (found) > 0)
        forget_level (self);
    }
  return self->level != NULL;
}

gboolean
gw_tryout_start (GwTryout *self, guint64 seed, GwProblems *problems)
{
  gw_tryout_stop (self);
  if (catch_up (self, problems))
    self->trial =
        gw_trial_new_on_level (self->scenario, self->level, &self->spare, seed, NULL, problems);
  return self->trial != NULL;
}

void
gw_tryout_stop (GwTryout *self)
{
  g_clear_pointer (&self->trial, gw_trial_free);
}

gboolean
gw_tryout_step (GwTryout *self)
{
  g_return_val_if_fail (self->trial != NULL, FALSE);

  return gw_trial_step (self->trial);
}

GwWorld *
gw_tryout_get_world (const GwTryout *self)
{
  g_return_val_if_fail (self->trial != NULL, NULL);

  return gw_trial_get_world (self->trial);
}

gboolean
gw_tryout_has_failed (const GwTryout *self, guint index)
{
  g_return_val_if_fail (self->trial != NULL, FALSE);

  return gw_trial_get_failure (self->trial, index) != NULL;
}

const char *
gw_tryout_get_fault (const GwTryout *self)
{
  const GwFailure *fault;

  g_return_val_if_fail (self->trial != NULL, NULL);

  fault = gw_trial_get_fault (self->trial);
  return fault != NULL ? fault->cause : NULL;
}

gboolean
gw_tryout_evaluate (
    GwTryout *self, const char *who, const char *expression, double *value, GError **error)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, TRUE, sizeof (GwObjectId));
  const char *text = gw_context_intern (self->context, expression);
  double sum = 0;
  GwCast cast;

  g_return_val_if_fail (self->trial != NULL, FALSE);

  if (!find_cast (&cast, gw_trial_get_world (self->trial), who, error))
    return FALSE;
  if (who != NULL)
    gw_cast_list (&cast, objects);
  else
    g_array_set_size (objects, 1);

  GW_FOR_EACH_ITEM (const GwObjectId, object, objects)
    {
      double answer;

      if (!gw_onlooker_ask_number (gw_trial_get_onlooker (self->trial), text, *object, &answer,
                                   error))
        return FALSE;
      sum += answer;
    }
  *value = objects->len > 0 ? sum / objects->len : 0;
  return TRUE;
}
