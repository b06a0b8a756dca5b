#include "kit/live/gw-trial.h"

#include "kit/why/gw-node-status.h"

typedef struct
{
  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision;
  GHashTable *tried; /* a double for an input's node */
  gboolean has_agent;
  gboolean follows;
} GwTrialPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GwTrial, gw_trial, G_TYPE_OBJECT)

static guint rebuilt_signal;
static guint changed_signal;

static void
evaluate (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  priv->has_agent = GW_TRIAL_GET_CLASS (self)->finds_agent (self);
  GW_TRIAL_GET_CLASS (self)->evaluate (self);
}

static void
evaluate_and_tell (GwTrial *self)
{
  evaluate (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
read_document (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  priv->revision = gw_document_get_revision (priv->document);
  GW_TRIAL_GET_CLASS (self)->read (self);
  evaluate (self);
}

void
gw_trial_update (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  if (priv->revision == gw_document_get_revision (priv->document))
    return;

  read_document (self);
  g_signal_emit (self, rebuilt_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_world_changed (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);
  GwTrialClass *klass = GW_TRIAL_GET_CLASS (self);

  priv->follows |= gw_workspace_get_world (priv->workspace) == NULL;
  if (klass->finds_agent (self) != priv->has_agent ||
      (gw_trial_is_following (self) &&
       (klass->is_up_to_date == NULL || !klass->is_up_to_date (self))))
    evaluate_and_tell (self);
}

static void
let_agent_go (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  if (!gw_trial_is_following (self))
    return;

  GW_TRIAL_GET_CLASS (self)->keep_inputs (self);
  priv->follows = FALSE;
}

void
gw_trial_try (GwTrial *self, GwNode *input, double value)
{
  let_agent_go (self);
  gw_trial_keep_value (self, input, value);
  evaluate_and_tell (self);
}

void
gw_trial_follow (GwTrial *self, gboolean follows)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  if (follows)
    priv->follows = TRUE;
  else
    let_agent_go (self);
  evaluate_and_tell (self);
}

gboolean
gw_trial_has_agent (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  return priv->has_agent;
}

gboolean
gw_trial_is_following (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  return priv->has_agent && priv->follows;
}

GwWorkspace *
gw_trial_get_workspace (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  return priv->workspace;
}

GwHistory *
gw_trial_get_history (GwTrial *self)
{
  return gw_workspace_get_history (gw_trial_get_workspace (self));
}

GwNode *
gw_trial_get_root (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  return gw_document_get_root (priv->document);
}

GwInstance *
gw_trial_find_instance (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  return gw_workspace_find_watched_instance (priv->workspace, priv->document);
}

void
gw_trial_keep_value (GwTrial *self, GwNode *input, double value)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  g_hash_table_insert (priv->tried, input, g_memdup2 (&value, sizeof value));
}

double
gw_trial_get_value (GwTrial *self, const GwNode *input, double usual)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);
  const double *tried = g_hash_table_lookup (priv->tried, input);

  return tried != NULL ? *tried : usual;
}

void
gw_trial_start (GwTrial *self, GwWorkspace *workspace, GwDocument *document)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  priv->workspace = g_object_ref (workspace);
  priv->document = document;
  read_document (self);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_trial_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (on_world_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (on_world_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
gw_trial_finalize (GObject *object)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (GW_TRIAL (object));

  g_hash_table_unref (priv->tried);
  g_clear_object (&priv->workspace);
  G_OBJECT_CLASS (gw_trial_parent_class)->finalize (object);
}

static void
gw_trial_class_init (GwTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_trial_finalize;
  rebuilt_signal = g_signal_new ("rebuilt", GW_TYPE_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", GW_TYPE_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
gw_trial_init (GwTrial *self)
{
  GwTrialPrivate *priv = gw_trial_get_instance_private (self);

  priv->tried = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  priv->follows = TRUE;
}
