/* Plays a scenario with no window, one seed at a time, on the documents of its context as they
 * stand at each start. */

#pragma once

#include <gridwit/document.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

typedef struct GwRehearsal GwRehearsal;

/* NULL after adding the errors of the scenario's own form. `problems` may be NULL, here and below.
 */
GwRehearsal *gw_rehearsal_new (GwDocument *scenario, GwProblems *problems);
void gw_rehearsal_free (GwRehearsal *self);

/* Absolute. */
const char *gw_rehearsal_get_level_path (const GwRehearsal *self);
/* The scenario's first seed, and how many count on from it. */
guint64 gw_rehearsal_get_seed (const GwRehearsal *self);
guint gw_rehearsal_get_n_seeds (const GwRehearsal *self);
guint gw_rehearsal_get_n_expectations (const GwRehearsal *self);
/* A translated sentence: "Within 5 s, guard is in Chase". */
char *gw_rehearsal_describe_expectation (const GwRehearsal *self, guint index);

/* Begins a run, in place of any other. FALSE after adding why the level cannot be played. */
gboolean gw_rehearsal_start (GwRehearsal *self, guint64 seed, GwProblems *problems);
/* Ends it. A context plays one run at a time, and is not edited meanwhile. */
void gw_rehearsal_stop (GwRehearsal *self);

/* The rest are for use during a run. */

/* Plays and judges one tick. FALSE, with nothing done, after the last. */
gboolean gw_rehearsal_step (GwRehearsal *self);
GwWorld *gw_rehearsal_get_world (const GwRehearsal *self);
/* Whether that expectation has failed, so far. */
gboolean gw_rehearsal_has_failed (const GwRehearsal *self, guint index);
/* Why a behaviour has broken down, or input could not be given; or NULL. */
const char *gw_rehearsal_get_fault (const GwRehearsal *self);
/* The value of an expression, with true as 1, asked of the level if `who` is NULL. Otherwise it is
 * the mean over all who have that name or class, and 0 if none is left. The error's message is the
 * cause alone. */
gboolean gw_rehearsal_evaluate (
    GwRehearsal *self, const char *who, const char *expression, double *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRehearsal, gw_rehearsal_free)

G_END_DECLS
