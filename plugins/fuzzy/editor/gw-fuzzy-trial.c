#include "gw-fuzzy-trial.h"

#include <math.h>

#include "kit/why/gw-node-status.h"

struct _GwFuzzyTrial
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision;
  GwFuzzySystem *system;
  GwFuzzyResult *result;
  GHashTable *tried; /* a double for an input's node */
  GwNode *selected;
  gboolean has_agent;
  gboolean follows;
};

G_DEFINE_FINAL_TYPE (GwFuzzyTrial, gw_fuzzy_trial, G_TYPE_OBJECT)

static guint rebuilt_signal;
static guint changed_signal;

static const double *
find_agent_values (GwFuzzyTrial *self)
{
  GwInstance *instance = gw_workspace_find_watched_instance (self->workspace, self->document);
  guint n_values = 0;
  const double *values =
      instance != NULL ? gw_fuzzy_instance_get_values (instance, &n_values) : NULL;

  /* The world may still play a version with other variables. */
  return n_values == self->system->n_variables ? values : NULL;
}

static void
evaluate (GwFuzzyTrial *self)
{
  const double *live = find_agent_values (self);

  self->has_agent = live != NULL;
  for (guint i = 0; i < self->system->n_variables; i++)
    {
      const GwFuzzyVariable *variable = &self->system->variables[i];
      const double *tried = g_hash_table_lookup (self->tried, variable->node);

      if (live != NULL && self->follows)
        self->result->values[i] = live[i];
      else if (!variable->is_output)
        self->result->values[i] =
            tried != NULL ? *tried : variable->minimum / 2 + variable->maximum / 2;
    }
  gw_fuzzy_evaluate (self->result);
}

static void
evaluate_and_tell (GwFuzzyTrial *self)
{
  evaluate (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
read_system (GwFuzzyTrial *self)
{
  g_clear_pointer (&self->result, gw_fuzzy_result_free);
  g_clear_pointer (&self->system, gw_fuzzy_system_free);
  self->revision = gw_document_get_revision (self->document);
  self->system = gw_fuzzy_system_read (gw_document_get_root (self->document), NULL);
  self->result = gw_fuzzy_result_new (self->system);
  evaluate (self);
}

void
gw_fuzzy_trial_update (GwFuzzyTrial *self)
{
  if (self->revision == gw_document_get_revision (self->document))
    return;

  read_system (self);
  g_signal_emit (self, rebuilt_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_world_changed (GwFuzzyTrial *self)
{
  const double *live = find_agent_values (self);
  gboolean differs = self->has_agent != (live != NULL);

  self->follows |= gw_workspace_get_world (self->workspace) == NULL;
  for (guint i = 0; live != NULL && self->follows && i < self->system->n_variables; i++)
    differs |= live[i] != self->result->values[i];
  if (differs)
    evaluate_and_tell (self);
}

static void
keep_value (GwFuzzyTrial *self, guint input, double value)
{
  g_hash_table_insert (self->tried, self->system->variables[input].node,
                       g_memdup2 (&value, sizeof value));
}

static void
let_agent_go (GwFuzzyTrial *self)
{
  if (!gw_fuzzy_trial_is_following (self))
    return;

  for (guint i = 0; i < self->system->n_inputs; i++)
    keep_value (self, i, self->result->values[i]);
  self->follows = FALSE;
}

void
gw_fuzzy_trial_try (GwFuzzyTrial *self, guint input, double value)
{
  g_return_if_fail (input < self->system->n_inputs);

  let_agent_go (self);
  keep_value (self, input, value);
  evaluate_and_tell (self);
}

void
gw_fuzzy_trial_follow (GwFuzzyTrial *self, gboolean follows)
{
  if (follows)
    self->follows = TRUE;
  else
    let_agent_go (self);
  evaluate_and_tell (self);
}

gboolean
gw_fuzzy_trial_has_agent (GwFuzzyTrial *self)
{
  return self->has_agent;
}

gboolean
gw_fuzzy_trial_is_following (GwFuzzyTrial *self)
{
  return self->has_agent && self->follows;
}

GwWorkspace *
gw_fuzzy_trial_get_workspace (GwFuzzyTrial *self)
{
  return self->workspace;
}

GwHistory *
gw_fuzzy_trial_get_history (GwFuzzyTrial *self)
{
  return gw_workspace_get_history (self->workspace);
}

GwNode *
gw_fuzzy_trial_get_root (GwFuzzyTrial *self)
{
  return gw_document_get_root (self->document);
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
  gw_fuzzy_trial_update (self);
  gw_workspace_select (self->workspace, node);
  if (self->selected == node)
    return;

  self->selected = node;
  g_signal_emit (self, changed_signal, 0);
}

const GwProblem *
gw_fuzzy_trial_find_problem (GwFuzzyTrial *self, const GwNode *node)
{
  return gw_workspace_find_problem (self->workspace, node);
}

static void
gw_fuzzy_trial_finalize (GObject *object)
{
  GwFuzzyTrial *self = GW_FUZZY_TRIAL (object);

  gw_fuzzy_result_free (self->result);
  gw_fuzzy_system_free (self->system);
  g_hash_table_unref (self->tried);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gw_fuzzy_trial_parent_class)->finalize (object);
}

static void
gw_fuzzy_trial_class_init (GwFuzzyTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_trial_finalize;
  rebuilt_signal = g_signal_new ("rebuilt", GW_TYPE_FUZZY_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", GW_TYPE_FUZZY_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_fuzzy_trial_init (GwFuzzyTrial *self)
{
  self->tried = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->follows = TRUE;
}

GwFuzzyTrial *
gw_fuzzy_trial_new (GwWorkspace *workspace, GwDocument *document)
{
  GwFuzzyTrial *self = g_object_new (GW_TYPE_FUZZY_TRIAL, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  read_system (self);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_fuzzy_trial_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (on_world_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (on_world_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
