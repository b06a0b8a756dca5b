#include "gw-net-trial.h"

#include <string.h>

#include "gw-net-edits.h"
#include "kit/why/gw-node-status.h"

struct _GwNetTrial
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision;
  GwNet *net;
  GwNetPass *pass;
  GwNet *live_net; /* copies of the agent's, or NULL: its own last only until the next tick */
  GwNetPass *live_pass;
  GHashTable *tried; /* a double for an input's node */
  GwNetPlace place;
  GwNode *selected; /* what `place` stands for, or a part that is not drawn */
  gboolean has_agent;
  gboolean follows;
};

G_DEFINE_FINAL_TYPE (GwNetTrial, gw_net_trial, G_TYPE_OBJECT)

static guint rebuilt_signal;
static guint changed_signal;

static gboolean
have_same_shape (const GwNet *a, const GwNet *b)
{
  if (a->n_inputs != b->n_inputs || a->n_layers != b->n_layers)
    return FALSE;
  for (guint i = 0; i < a->n_layers; i++)
    if (a->layers[i].size != b->layers[i].size)
      return FALSE;
  return TRUE;
}

static const GwNetPass *
find_agent_pass (GwNetTrial *self)
{
  GwInstance *instance = gw_workspace_find_watched_instance (self->workspace, self->document);
  const GwNetPass *pass;

  if (instance == NULL ||
      gw_instance_get_table (instance) !=
          gw_context_find_table (gw_instance_get_context (instance), GW_NET_OWN_TABLE, 1))
    return NULL;
  pass = *(GwNetPass **) gw_instance_get_state (instance);
  /* The world may still play another version. */
  return pass != NULL && have_same_shape (pass->net, self->net) ? pass : NULL;
}

static void
copy_agent_pass (GwNetTrial *self, const GwNetPass *pass)
{
  if (self->live_net == NULL)
    {
      self->live_net = gw_net_copy (self->net);
      self->live_pass = gw_net_pass_new (self->live_net);
    }
  memcpy (self->live_pass->values[0], pass->values[0], self->net->n_inputs * sizeof (float));
  for (guint i = 0; i < self->net->n_layers; i++)
    {
      const GwNetLayer *layer = &pass->net->layers[i];

      memcpy (self->live_net->layers[i].weights, layer->weights,
              gw_net_layer_get_length (layer) * sizeof (float));
      memcpy (self->live_pass->values[i + 1], pass->values[i + 1], layer->size * sizeof (float));
    }
}

static void
evaluate (GwNetTrial *self)
{
  const GwNetPass *live = find_agent_pass (self);

  self->has_agent = live != NULL;
  if (live != NULL && self->follows)
    {
      copy_agent_pass (self, live);
      return;
    }
  for (guint i = 0; i < self->net->n_inputs; i++)
    self->pass->values[0][i] =
        gw_net_input_scale (&self->net->inputs[i], gw_net_trial_get_input (self, i));
  gw_net_pass_run (self->pass);
}

static void
evaluate_and_tell (GwNetTrial *self)
{
  evaluate (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_net (GwNetTrial *self)
{
  g_clear_pointer (&self->pass, gw_net_pass_free);
  g_clear_pointer (&self->live_pass, gw_net_pass_free);
  g_clear_pointer (&self->net, gw_net_free);
  g_clear_pointer (&self->live_net, gw_net_free);
}

/* The same unit stays selected while it stands for the same element. */
static void
find_selection (GwNetTrial *self)
{
  GwNetPlace old = self->place;
  GwNode *root = gw_net_trial_get_root (self);

  if (!gw_node_is_attached (self->selected))
    self->selected = root;
  if (self->selected == root && old.column == 0 && old.unit == GW_NET_HEADING)
    return;

  self->place = gw_net_find_place (self->net, self->selected);
  old.column = self->place.column;
  if (old.column > 0 && old.unit < (int) self->net->layers[old.column - 1].size &&
      gw_net_get_node (self->net, root, old) == self->selected)
    self->place = old;
}

static void
read_net (GwNetTrial *self)
{
  forget_net (self);
  self->revision = gw_document_get_revision (self->document);
  self->net = gw_net_read (gw_net_trial_get_root (self), NULL);
  self->pass = gw_net_pass_new (self->net);
  find_selection (self);
  evaluate (self);
}

void
gw_net_trial_update (GwNetTrial *self)
{
  if (self->revision == gw_document_get_revision (self->document))
    return;

  read_net (self);
  g_signal_emit (self, rebuilt_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_world_changed (GwNetTrial *self)
{
  gboolean has_agent = find_agent_pass (self) != NULL;

  self->follows |= gw_workspace_get_world (self->workspace) == NULL;
  if (has_agent != self->has_agent || (has_agent && self->follows))
    evaluate_and_tell (self);
}

double
gw_net_trial_get_input (GwNetTrial *self, guint input)
{
  const GwNetInput *own = &self->net->inputs[input];
  const double *tried = g_hash_table_lookup (self->tried, own->node);

  if (gw_net_trial_is_following (self))
    return gw_net_input_unscale (own, self->live_pass->values[0][input]);
  return tried != NULL ? *tried : own->category != NULL ? 0 : own->offset;
}

static void
keep_value (GwNetTrial *self, guint input, double value)
{
  g_hash_table_insert (self->tried, self->net->inputs[input].node,
                       g_memdup2 (&value, sizeof value));
}

static void
let_agent_go (GwNetTrial *self)
{
  if (!gw_net_trial_is_following (self))
    return;

  for (guint i = 0; i < self->net->n_inputs; i++)
    keep_value (self, i, gw_net_trial_get_input (self, i));
  self->follows = FALSE;
}

void
gw_net_trial_try (GwNetTrial *self, guint input, double value)
{
  g_return_if_fail (input < self->net->n_inputs);

  let_agent_go (self);
  keep_value (self, input, value);
  evaluate_and_tell (self);
}

void
gw_net_trial_follow (GwNetTrial *self, gboolean follows)
{
  if (follows)
    self->follows = TRUE;
  else
    let_agent_go (self);
  evaluate_and_tell (self);
}

gboolean
gw_net_trial_has_agent (GwNetTrial *self)
{
  return self->has_agent;
}

gboolean
gw_net_trial_is_following (GwNetTrial *self)
{
  return self->has_agent && self->follows;
}

GwWorkspace *
gw_net_trial_get_workspace (GwNetTrial *self)
{
  return self->workspace;
}

GwNode *
gw_net_trial_get_root (GwNetTrial *self)
{
  return gw_document_get_root (self->document);
}

const GwNet *
gw_net_trial_get_net (GwNetTrial *self)
{
  return self->net;
}

const GwNetPass *
gw_net_trial_get_pass (GwNetTrial *self)
{
  return gw_net_trial_is_following (self) ? self->live_pass : self->pass;
}

GwNetPlace
gw_net_trial_get_selected (GwNetTrial *self)
{
  return self->place;
}

GwNode *
gw_net_trial_get_selected_node (GwNetTrial *self)
{
  return self->selected;
}

static void
set_selection (GwNetTrial *self, GwNetPlace place, GwNode *node)
{
  self->place = place;
  self->selected = node;
  gw_workspace_select (self->workspace, node);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_net_trial_select (GwNetTrial *self, GwNetPlace place)
{
  set_selection (self, place, gw_net_get_node (self->net, gw_net_trial_get_root (self), place));
}

void
gw_net_trial_select_node (GwNetTrial *self, GwNode *node)
{
  GwNode *root = gw_net_trial_get_root (self);

  gw_net_trial_update (self);
  while (node != root && gw_node_get_parent (node) != root)
    node = gw_node_get_parent (node);
  if (!gw_node_is (node, "input") && !gw_node_is (node, "layer") && !gw_net_is_output (node))
    node = root;
  set_selection (self, gw_net_find_place (self->net, node), node);
}

static void
gw_net_trial_finalize (GObject *object)
{
  GwNetTrial *self = GW_NET_TRIAL (object);

  forget_net (self);
  g_hash_table_unref (self->tried);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gw_net_trial_parent_class)->finalize (object);
}

static void
gw_net_trial_class_init (GwNetTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_net_trial_finalize;
  rebuilt_signal = g_signal_new ("rebuilt", GW_TYPE_NET_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", GW_TYPE_NET_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_net_trial_init (GwNetTrial *self)
{
  self->tried = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->place = GW_NET_NOWHERE;
  self->follows = TRUE;
}

GwNetTrial *
gw_net_trial_new (GwWorkspace *workspace, GwDocument *document)
{
  GwNetTrial *self = g_object_new (GW_TYPE_NET_TRIAL, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  self->selected = gw_document_get_root (document);
  read_net (self);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_net_trial_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (on_world_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (on_world_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
