/* The base of a page's model that evaluates its document for inputs that the designer tries, or
 * for those of the watched agent.
 *
 * Signals:
 *   rebuilt ()  the document changed, and all pointers into what was read from it are void
 *   changed ()  the result or the selection changed; after rebuilt too
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_TRIAL (gw_trial_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwTrial, gw_trial, GW, TRIAL, GObject)

struct _GwTrialClass
{
  GObjectClass parent_class;

  void (*read) (GwTrial *self);
  /* Whether the watched agent runs a version that fits what was read. */
  gboolean (*finds_agent) (GwTrial *self);
  void (*evaluate) (GwTrial *self);
  /* Hands the present value of each input to gw_trial_keep_value(). */
  void (*keep_inputs) (GwTrial *self);
  /* Optional: whether the result is still that of the agent who is followed. */
  gboolean (*is_up_to_date) (GwTrial *self);
};

GwWorkspace *gw_trial_get_workspace (GwTrial *self);
GwHistory *gw_trial_get_history (GwTrial *self);
GwNode *gw_trial_get_root (GwTrial *self);
/* Takes in edits now, ahead of the workspace's "refreshed". */
void gw_trial_update (GwTrial *self);

/* It stops following the agent, and keeps the other inputs as they are. */
void gw_trial_try (GwTrial *self, GwNode *input, double value);
gboolean gw_trial_has_agent (GwTrial *self);
gboolean gw_trial_is_following (GwTrial *self);
void gw_trial_follow (GwTrial *self, gboolean follows);

/* For subclasses. Starting reads the document for the first time. */
void gw_trial_start (GwTrial *self, GwWorkspace *workspace, GwDocument *document);
/* The watched agent's, or NULL. */
GwInstance *gw_trial_find_instance (GwTrial *self);
void gw_trial_keep_value (GwTrial *self, GwNode *input, double value);
/* `usual` until one has been tried or kept. */
double gw_trial_get_value (GwTrial *self, const GwNode *input, double usual);

G_END_DECLS
