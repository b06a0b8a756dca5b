/* Plays a scenario with no window, one seed at a time, on the documents of its context as they
 * stand at each start. */

#pragma once

#include <gridwit/document.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

typedef struct GwTryout GwTryout;

/* NULL after adding the errors of the scenario's own form. `problems` may be NULL, here and below.
 */
GwTryout *gw_tryout_new (GwDocument *scenario, GwProblems *problems);
void gw_tryout_free (GwTryout *self);

/* Absolute. */
const char *gw_tryout_get_level_path (const GwTryout *self);
/* The scenario's first seed, and how many count on from it. */
guint64 gw_tryout_get_seed (const GwTryout *self);
guint gw_tryout_get_n_seeds (const GwTryout *self);
guint gw_tryout_get_n_expectations (const GwTryout *self);
/* A translated sentence: "Within 5 s, guard is in Chase". */
char *gw_tryout_describe_expectation (const GwTryout *self, guint index);

/* These run no behaviour. The first adds the problems of the level, and of names that it does not
 * know. The second tells whether gw_tryout_evaluate() would make sense of an expression. */
void gw_tryout_check (const GwTryout *self, GwProblems *problems);
gboolean gw_tryout_check_expression (const GwTryout *self,
                                     const char *who,
                                     const char *expression,
                                     GError **error);

/* Begins a run, in place of any other. FALSE after adding why the level cannot be played. */
gboolean gw_tryout_start (GwTryout *self, guint64 seed, GwProblems *problems);
/* Ends it. A context plays one run at a time, and is not edited meanwhile. */
void gw_tryout_stop (GwTryout *self);

/* The rest are for use during a run. */

/* Plays and judges one tick. FALSE, with nothing done, after the last. */
gboolean gw_tryout_step (GwTryout *self);
GwWorld *gw_tryout_get_world (const GwTryout *self);
/* Whether that expectation has failed, so far. */
gboolean gw_tryout_has_failed (const GwTryout *self, guint index);
/* Why a behaviour has broken down, or input could not be given; or NULL. */
const char *gw_tryout_get_fault (const GwTryout *self);
/* The value of an expression, with true as 1, asked of the level if `who` is NULL. Otherwise it is
 * the mean over all who have that name or class, and 0 if none is left. The error's message is the
 * cause alone. */
gboolean gw_tryout_evaluate (
    GwTryout *self, const char *who, const char *expression, double *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTryout, gw_tryout_free)

G_END_DECLS
