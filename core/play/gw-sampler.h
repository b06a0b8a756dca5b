/* Keeps what one variable was at each tick of a recording: an agent's, a shared one, or a body's
 * number. A boolean counts as 0 or 1. */

#pragma once

#include "play/gw-recording.h"
#include "play/gw-series.h"

G_BEGIN_DECLS

typedef struct GwSampler GwSampler;

/* GW_TYPE_NUMBER or GW_TYPE_BOOLEAN if the world has such a value now, or else GW_TYPE_NONE.
 * `object` is 0 for a shared variable. */
GwType gw_sampler_get_type_of (const GwWorld *world, GwObjectId object, const char *name);

/* It observes the recording, which has started, until it is freed. */
GwSampler *gw_sampler_new (GwRecording *recording, GwObjectId object, const char *name);
void gw_sampler_free (GwSampler *self);

/* The values since it was made, and all of them once it is filled. */
const GwSeries *gw_sampler_get_series (const GwSampler *self);
/* Those before that, as far as they are filled in; NULL once they all are. */
const GwSeries *gw_sampler_get_filling (const GwSampler *self, guint64 *last, guint64 *goal);
/* Fills in more of them, by playing at most that many ticks again. */
void gw_sampler_fill (GwSampler *self, guint64 n_ticks);
/* The values of the previous run; NULL if it was not filled before the branch. */
const GwSeries *gw_sampler_get_previous (const GwSampler *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSampler, gw_sampler_free)

G_END_DECLS
