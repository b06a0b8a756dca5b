/* A number over whole steps, such as ticks or generations. Only its changes are kept, and the range
 * of any stretch is quick to find. NAN stands for no value. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwSeries GwSeries;

GwSeries *gw_series_new (void);
void gw_series_free (GwSeries *self);

/* It has that value from `step` on, in place of any that it had there or later. */
void gw_series_set (GwSeries *self, guint64 step, double value);
/* Sets it to all that `other` has from `step` on. */
void gw_series_copy_from (GwSeries *self, const GwSeries *other, guint64 step);
/* The value at `step` then holds for good. */
void gw_series_drop_after (GwSeries *self, guint64 step);
/* Frees most of what it has before `step`. */
void gw_series_drop_before (GwSeries *self, guint64 step);

/* NAN before the first that was set. */
double gw_series_get (const GwSeries *self, guint64 step);
/* Widens `low` and `high` to the finite values from `first` to `last`. */
void gw_series_widen_range (
    const GwSeries *self, guint64 first, guint64 last, double *low, double *high);
/* The nearest step after `step`, or before it, at which it changes. FALSE if there is none. */
gboolean
gw_series_find_change (const GwSeries *self, guint64 step, gboolean after, guint64 *change);
/* In bytes. */
gsize gw_series_get_size (const GwSeries *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSeries, gw_series_free)

G_END_DECLS
