#include "gw-fuzzy-trial.h"

#include "kit/why/gw-node-status.h"

struct _GwFuzzyTrial
{
  GwTrial parent_instance;

  GwFuzzySystem *system;
  GwFuzzyResult *result;
  GwNode *selected;
};

G_DEFINE_FINAL_TYPE (GwFuzzyTrial, gw_fuzzy_trial, GW_TYPE_TRIAL)

static const double *
find_agent_values (GwFuzzyTrial *self)
{
  GwInstance *instance = gw_trial_find_instance (GW_TRIAL (self));
  guint n_values = 0;
  const double *values =
      instance != NULL ? gw_fuzzy_instance_get_values (instance, &n_values) : NULL;

  /* The world may still play a version with other variables. */
  return n_values == self->system->n_variables ? values : NULL;
}

static gboolean
gw_fuzzy_trial_finds_agent (GwTrial *trial)
{
  return find_agent_values (GW_FUZZY_TRIAL (trial)) != NULL;
}

static gboolean
gw_fuzzy_trial_is_up_to_date (GwTrial *trial)
{
  GwFuzzyTrial *self = GW_FUZZY_TRIAL (trial);
  const double *live = find_agent_values (self);

  for (guint i = 0; i < self->system->n_variables; i++)
    if (live[i] != self->result->values[i])
      return FALSE;
  return TRUE;
}

static void
gw_fuzzy_trial_evaluate (GwTrial *trial)
{
  GwFuzzyTrial *self = GW_FUZZY_TRIAL (trial);
  const double *live = gw_trial_is_following (trial) ? find_agent_values (self) : NULL;

  for (guint i = 0; i < self->system->n_variables; i++)
    {
      const GwFuzzyVariable *variable = &self->system->variables[i];

      if (live != NULL)
        self->result->values[i] = live[i];
      else if (!variable->is_output)
        self->result->values[i] = gw_trial_get_value (
            trial, variable->node, variable->minimum / 2 + variable->maximum / 2);
    }
  gw_fuzzy_evaluate (self->result);
}

static void
gw_fuzzy_trial_read (GwTrial *trial)
{
  GwFuzzyTrial *self = GW_FUZZY_TRIAL (trial);

  g_clear_pointer (&self->result, gw_fuzzy_result_free);
  g_clear_pointer (&self->system, gw_fuzzy_system_free);
  self->system = gw_fuzzy_system_read (gw_trial_get_root (trial), NULL);
  self->result = gw_fuzzy_result_new (self->system);
}

static void
gw_fuzzy_trial_keep_inputs (GwTrial *trial)
{
  GwFuzzyTrial *self = GW_FUZZY_TRIAL (trial);

  for (guint i = 0; i < self->system->n_inputs; i++)
    gw_trial_keep_value (trial, self->system->variables[i].node, self->result->values[i]);
}

void
gw_fuzzy_trial_try (GwFuzzyTrial *self, guint input, double value)
{
  g_return_if_fail (input < self->system->n_inputs);

  gw_trial_try (GW_TRIAL (self), self->system->variables[input].node, value);
}

const GwFuzzySystem *
gw_fuzzy_trial_get_system (GwFuzzyTrial *self)
{
  return self->system;
}

const GwFuzzyResult *
gw_fuzzy_trial_get_result (GwFuzzyTrial *self)
{
  return self->result;
}

const GwFuzzyVariable *
gw_fuzzy_trial_find_variable (GwFuzzyTrial *self, const GwNode *node)
{
  for (guint i = 0; i < self->system->n_variables; i++)
    if (self->system->variables[i].node == node)
      return &self->system->variables[i];
  return NULL;
}

const GwFuzzyTerm *
gw_fuzzy_trial_find_term (GwFuzzyTrial *self, const GwNode *node)
{
  const GwFuzzyVariable *variable =
      node != NULL ? gw_fuzzy_trial_find_variable (self, gw_node_get_parent (node)) : NULL;

  for (guint i = 0; variable != NULL && i < variable->n_terms; i++)
    if (variable->terms[i].node == node)
      return &variable->terms[i];
  return NULL;
}

const GwFuzzyRule *
gw_fuzzy_trial_find_rule (GwFuzzyTrial *self, const GwNode *node)
{
  for (guint i = 0; i < self->system->n_rules; i++)
    if (self->system->rules[i].node == node)
      return &self->system->rules[i];
  return NULL;
}

GwNode *
gw_fuzzy_trial_get_selected (GwFuzzyTrial *self)
{
  return self->selected != NULL && gw_node_is_attached (self->selected) ? self->selected : NULL;
}

void
gw_fuzzy_trial_select (GwFuzzyTrial *self, GwNode *node)
{
  gw_trial_update (GW_TRIAL (self));
  gw_workspace_select (gw_trial_get_workspace (GW_TRIAL (self)), node);
  if (self->selected == node)
    return;

  self->selected = node;
  g_signal_emit_by_name (self, "changed");
}

const GwProblem *
gw_fuzzy_trial_find_problem (GwFuzzyTrial *self, const GwNode *node)
{
  return gw_workspace_find_problem (gw_trial_get_workspace (GW_TRIAL (self)), node);
}

static void
gw_fuzzy_trial_finalize (GObject *object)
{
  GwFuzzyTrial *self = GW_FUZZY_TRIAL (object);

  gw_fuzzy_result_free (self->result);
  gw_fuzzy_system_free (self->system);
  G_OBJECT_CLASS (gw_fuzzy_trial_parent_class)->finalize (object);
}

static void
gw_fuzzy_trial_class_init (GwFuzzyTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_trial_finalize;
  GW_TRIAL_CLASS (klass)->read = gw_fuzzy_trial_read;
  GW_TRIAL_CLASS (klass)->finds_agent = gw_fuzzy_trial_finds_agent;
  GW_TRIAL_CLASS (klass)->evaluate = gw_fuzzy_trial_evaluate;
  GW_TRIAL_CLASS (klass)->keep_inputs = gw_fuzzy_trial_keep_inputs;
  GW_TRIAL_CLASS (klass)->is_up_to_date = gw_fuzzy_trial_is_up_to_date;
}

static void
gw_fuzzy_trial_init (GwFuzzyTrial *self)
{
}

GwFuzzyTrial *
gw_fuzzy_trial_new (GwWorkspace *workspace, GwDocument *document)
{
  GwFuzzyTrial *self = g_object_new (GW_TYPE_FUZZY_TRIAL, NULL);

  gw_trial_start (GW_TRIAL (self), workspace, document);
  return self;
}
