#include "gw-planner-watch.h"

#include <glib/gi18n-lib.h>

#include "../gw-planner-mind.h"
#include "document/gw-originals.h"
#include "kit/why/gw-node-status.h"

/* The bytes after which a list of tuples is cut short. */
#define MOST_TEXT 200

struct _GwPlannerWatch
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  gboolean follows;

  /* Copies, since a mind lasts only until the next tick. All are NULL with no agent. */
  GwPlanModel *model;
  GwPlanValue *state;
  GwPlanValue *facts;
  GwPlannerAnswer *plan;
  char *summary;
  GwPlanMood mood;
  guint n_done;
};

G_DEFINE_FINAL_TYPE (GwPlannerWatch, gw_planner_watch, G_TYPE_OBJECT)

static guint changed_signal;

static char *
summarise (const GwPlanMind *mind)
{
  const char *goal = mind->goal != NULL ? mind->goal->name : "";

  switch (mind->mood)
    {
    case GW_PLAN_MIND_ACTING:
      /* Translators: first a goal's name. */
      return g_strdup_printf (_ ("%s: step %u of %u"), goal, mind->step + 1, mind->n_steps);
    case GW_PLAN_MIND_SEARCHING:
      return g_strdup_printf (_ ("%s: searching…"), goal);
    case GW_PLAN_MIND_NO_PLAN:
      return g_strdup_printf (_ ("%s: no plan exists"), goal);
    case GW_PLAN_MIND_GAVE_UP:
      return g_strdup_printf (_ ("%s: gave up"), goal);
    default:
      return g_strdup (_ ("The agent has all that it wants"));
    }
}

static void
forget (GwPlannerWatch *self)
{
  g_clear_pointer (&self->plan, gw_planner_answer_free);
  g_clear_pointer (&self->state, g_free);
  g_clear_pointer (&self->facts, g_free);
  g_clear_pointer (&self->summary, g_free);
  g_clear_pointer (&self->model, gw_plan_model_unref);
}

static gboolean
is_acting (const GwPlanMind *mind)
{
  return mind->mood == GW_PLAN_MIND_ACTING;
}

/* Within a step the facts drift through states that the plan does not have. */
static const GwPlanValue *
get_state (const GwPlanMind *mind)
{
  return is_acting (mind) ? mind->before : mind->facts;
}

static void
copy (GwPlannerWatch *self, const GwPlanMind *mind)
{
  GwPlanResult result = { .status = GW_PLAN_FOUND,
                          .goal = mind->goal,
                          .n_steps = is_acting (mind) ? mind->n_steps : 0,
                          .steps = mind->steps };

  self->model = gw_plan_model_ref (mind->model);
  self->state = gw_plan_state_copy (mind->model, get_state (mind));
  self->facts = gw_plan_state_copy (mind->model, mind->facts);
  self->plan =
      gw_planner_answer_new (mind->model, is_acting (mind) ? mind->origin : mind->facts, &result);
  for (guint i = 0; i < result.n_steps; i++)
    self->plan->operators[i] = gw_node_get_original (self->plan->operators[i]);
  self->summary = summarise (mind);
  self->mood = mind->mood;
  self->n_done = is_acting (mind) ? mind->step : 0;
}

static gboolean
are_same (gconstpointer a, gconstpointer b, gsize size)
{
  return size == 0 || memcmp (a, b, size) == 0;
}

static gboolean
is_copied (GwPlannerWatch *self, const GwPlanMind *mind)
{
  if (mind == NULL || self->plan == NULL)
    return mind == NULL && self->plan == NULL;
  if (mind->model != self->model || mind->mood != self->mood || mind->goal != self->plan->goal ||
      !are_same (mind->facts, self->facts, mind->model->n_slots * sizeof *self->facts) ||
      !are_same (get_state (mind), self->state, mind->model->n_slots * sizeof *self->state))
    return FALSE;
  return !is_acting (mind) ||
         (mind->step == self->n_done && mind->n_steps == self->plan->n_steps &&
          are_same (mind->steps, self->plan->steps, mind->n_steps * sizeof *mind->steps));
}

static void
update (GwPlannerWatch *self)
{
  GwInstance *instance = gw_workspace_find_watched_instance (self->workspace, self->document);
  const GwPlanMind *mind = instance != NULL ? gw_plan_instance_get_mind (instance) : NULL;

  self->follows |= gw_workspace_get_world (self->workspace) == NULL;
  if (is_copied (self, mind))
    return;

  forget (self);
  if (mind != NULL)
    copy (self, mind);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
gw_planner_watch_has_agent (GwPlannerWatch *self)
{
  return self->plan != NULL;
}

void
gw_planner_watch_follow (GwPlannerWatch *self, gboolean follows)
{
  self->follows = follows;
  g_signal_emit (self, changed_signal, 0);
}

const GwPlannerAnswer *
gw_planner_watch_get_plan (GwPlannerWatch *self)
{
  return self->follows ? self->plan : NULL;
}

guint
gw_planner_watch_count_done (GwPlannerWatch *self)
{
  return self->n_done;
}

const char *
gw_planner_watch_get_summary (GwPlannerWatch *self)
{
  return self->summary;
}

static char *
describe_tuples (GwPlannerWatch *self, const GwPlanFact *fact)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint slot = fact->first_slot; slot < fact->first_slot + fact->n_slots; slot++)
    if (self->facts[slot] != fact->initial)
      {
        g_autofree char *tuple = gw_plan_state_describe_slot (self->model, self->facts, slot);

        if (text->len > MOST_TEXT)
          return g_strconcat (text->str, "…", NULL);
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", tuple);
      }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

char *
gw_planner_watch_describe_fact (GwPlannerWatch *self, const char *name)
{
  for (guint i = 0; i < self->model->n_facts; i++)
    {
      const GwPlanFact *fact = &self->model->facts[i];
      char *tuples;
      GwValue value;

      if (g_strcmp0 (fact->name, name) != 0)
        continue;
      tuples = fact->n_parameters > 0 ? describe_tuples (self, fact) : NULL;
      if (tuples != NULL)
        return tuples;
      value = gw_plan_value_export (self->model, &fact->type,
                                    fact->n_parameters > 0 ? fact->initial
                                                           : self->facts[fact->first_slot]);
      return gw_value_to_string (&value);
    }
  return NULL;
}

static gboolean
translate_value (const GwPlanModel *from,
                 const GwPlanType *from_type,
                 const GwPlanModel *to,
                 const GwPlanType *to_type,
                 GwPlanValue *value)
{
  GwValue exported = gw_plan_value_export (from, from_type, *value);

  return gw_plan_value_import (to, to_type, &exported, value);
}

static void
translate_fact (GwPlannerWatch *self,
                const GwPlanFact *from,
                const GwPlanModel *model,
                const GwPlanFact *to,
                GwPlanValue *state)
{
  for (guint slot = from->first_slot; slot < from->first_slot + from->n_slots; slot++)
    {
      GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
      GwPlanValue value = self->state[slot];
      gboolean fits = translate_value (self->model, &from->type, model, &to->type, &value);

      gw_plan_slot_split (self->model, slot, arguments);
      for (guint i = 0; fits && i < from->n_parameters; i++)
        fits = translate_value (self->model, &from->parameters[i].type, model,
                                &to->parameters[i].type, &arguments[i]);
      if (fits && gw_plan_fact_find_slot (to, arguments) >= 0)
        state[gw_plan_fact_find_slot (to, arguments)] = value;
    }
}

GwPlanValue *
gw_planner_watch_translate_state (GwPlannerWatch *self, const GwPlanModel *model)
{
  GwPlanValue *state = gw_plan_state_new (model, 0);

  for (guint i = 0; i < self->model->n_facts; i++)
    for (guint k = 0; k < model->n_facts; k++)
      if (g_str_equal (self->model->facts[i].name, model->facts[k].name) &&
          self->model->facts[i].n_parameters == model->facts[k].n_parameters)
        translate_fact (self, &self->model->facts[i], model, &model->facts[k], state);
  return state;
}

GArray *
gw_planner_watch_translate_steps (GwPlannerWatch *self, const GwPlanModel *model)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (GwPlanStep));

  for (guint i = self->n_done; i < self->plan->n_steps; i++)
    {
      g_autofree char *name = gw_plan_step_to_string (self->model, self->plan->steps[i]);
      GwPlanStep step;

      if (!gw_plan_step_from_string (model, name, &step))
        break;
      g_array_append_val (steps, step);
    }
  return steps;
}

static void
gw_planner_watch_finalize (GObject *object)
{
  forget (GW_PLANNER_WATCH (object));
  G_OBJECT_CLASS (gw_planner_watch_parent_class)->finalize (object);
}

static void
gw_planner_watch_class_init (GwPlannerWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_planner_watch_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_PLANNER_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_planner_watch_init (GwPlannerWatch *self)
{
  self->follows = TRUE;
}

GwPlannerWatch *
gw_planner_watch_new (GwWorkspace *workspace, GwDocument *document)
{
  GwPlannerWatch *self = g_object_new (GW_TYPE_PLANNER_WATCH, NULL);

  self->workspace = workspace;
  self->document = document;
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
