#include "gw-net-trial.h"

#include <string.h>

#include "gw-net-edits.h"

struct _GwNetTrial
{
  GwTrial parent_instance;

  GwNet *net;
  GwNetPass *pass;
  GwNet *live_net; /* copies of the agent's, or NULL: its own last only until the next tick */
  GwNetPass *live_pass;
  GwNetPlace place;
  GwNode *selected; /* what `place` stands for, or a part that is not drawn */
};

G_DEFINE_FINAL_TYPE (GwNetTrial, gw_net_trial, GW_TYPE_TRIAL)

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
  GwInstance *instance = gw_trial_find_instance (GW_TRIAL (self));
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

static gboolean
gw_net_trial_finds_agent (GwTrial *trial)
{
  return find_agent_pass (GW_NET_TRIAL (trial)) != NULL;
}

static void
gw_net_trial_evaluate (GwTrial *trial)
{
  GwNetTrial *self = GW_NET_TRIAL (trial);
  const GwNetPass *live = gw_trial_is_following (trial) ? find_agent_pass (self) : NULL;

  if (live != NULL)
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
  GwNode *root = gw_trial_get_root (GW_TRIAL (self));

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
gw_net_trial_read (GwTrial *trial)
{
  GwNetTrial *self = GW_NET_TRIAL (trial);

  forget_net (self);
  self->net = gw_net_read (gw_trial_get_root (trial), NULL);
  self->pass = gw_net_pass_new (self->net);
  find_selection (self);
}

double
gw_net_trial_get_input (GwNetTrial *self, guint input)
{
  const GwNetInput *own = &self->net->inputs[input];

  if (gw_trial_is_following (GW_TRIAL (self)))
    return gw_net_input_unscale (own, self->live_pass->values[0][input]);
  return gw_trial_get_value (GW_TRIAL (self), own->node, own->category != NULL ? 0 : own->offset);
}

static void
gw_net_trial_keep_inputs (GwTrial *trial)
{
  GwNetTrial *self = GW_NET_TRIAL (trial);

  for (guint i = 0; i < self->net->n_inputs; i++)
    gw_trial_keep_value (trial, self->net->inputs[i].node, gw_net_trial_get_input (self, i));
}

void
gw_net_trial_try (GwNetTrial *self, guint input, double value)
{
  g_return_if_fail (input < self->net->n_inputs);

  gw_trial_try (GW_TRIAL (self), self->net->inputs[input].node, value);
}

const GwNet *
gw_net_trial_get_net (GwNetTrial *self)
{
  return self->net;
}

const GwNetPass *
gw_net_trial_get_pass (GwNetTrial *self)
{
  return gw_trial_is_following (GW_TRIAL (self)) ? self->live_pass : self->pass;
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
  gw_workspace_select (gw_trial_get_workspace (GW_TRIAL (self)), node);
  g_signal_emit_by_name (self, "changed");
}

void
gw_net_trial_select (GwNetTrial *self, GwNetPlace place)
{
  set_selection (self, place,
                 gw_net_get_node (self->net, gw_trial_get_root (GW_TRIAL (self)), place));
}

void
gw_net_trial_select_node (GwNetTrial *self, GwNode *node)
{
  GwNode *root = gw_trial_get_root (GW_TRIAL (self));

  gw_trial_update (GW_TRIAL (self));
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
  G_OBJECT_CLASS (gw_net_trial_parent_class)->finalize (object);
}

static void
gw_net_trial_class_init (GwNetTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_net_trial_finalize;
  GW_TRIAL_CLASS (klass)->read = gw_net_trial_read;
  GW_TRIAL_CLASS (klass)->finds_agent = gw_net_trial_finds_agent;
  GW_TRIAL_CLASS (klass)->evaluate = gw_net_trial_evaluate;
  GW_TRIAL_CLASS (klass)->keep_inputs = gw_net_trial_keep_inputs;
}

static void
gw_net_trial_init (GwNetTrial *self)
{
  self->place = GW_NET_NOWHERE;
}

GwNetTrial *
gw_net_trial_new (GwWorkspace *workspace, GwDocument *document)
{
  GwNetTrial *self = g_object_new (GW_TYPE_NET_TRIAL, NULL);

  self->selected = gw_document_get_root (document);
  gw_trial_start (GW_TRIAL (self), workspace, document);
  return self;
}
