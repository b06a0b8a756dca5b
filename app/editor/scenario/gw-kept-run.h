/* The scenario that the preview's last run belongs to: the one being watched, or just saved.
 *
 * Signals:
 *   changed ()
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_KEPT_RUN (gw_kept_run_get_type ())
G_DECLARE_FINAL_TYPE (GwKeptRun, gw_kept_run, GW, KEPT_RUN, GObject)

/* The workspace owns it. The first call comes before the first run. */
GwKeptRun *gw_workspace_get_kept_run (GwWorkspace *workspace);

/* Until the next run. `input` is the scenario's, as GwTimedInputs. */
void gw_kept_run_set_scenario (GwKeptRun *self, GwDocument *scenario, const GArray *input);
/* NULL if the run belongs to none. */
GwDocument *gw_kept_run_get_scenario (GwKeptRun *self);
/* Whether the run has had just the scenario's input, up to and at that tick. */
gboolean gw_kept_run_has_same_input (GwKeptRun *self, guint64 tick);

/* Says that the run was started from its scenario, and has it pause after that many ticks. */
void gw_kept_run_set_watched (GwKeptRun *self, guint64 length);
gboolean gw_kept_run_is_watched (GwKeptRun *self);

/* What the level shows of it: a failure, say. NULL for nothing. */
void gw_kept_run_set_notice (GwKeptRun *self, const char *text, gboolean is_failure);
const char *gw_kept_run_get_notice (GwKeptRun *self, gboolean *is_failure);

G_END_DECLS
