#include "play/gw-series.h"

#include <math.h>

#include "base/gw-bisect.h"

/* A span sums up this many changes, or this many spans of the level below. */
#define FAN 64
#define N_LEVELS 3

typedef struct
{
  guint64 step;
  double value;
} Change;

typedef struct
{
  double low;
  double high;
} Span;

struct GwSeries
{
  GArray *changes;
  GArray *spans[N_LEVELS]; /* only full ones */
};

GwSeries *
gw_series_new (void)
{
  GwSeries *self = g_new0 (GwSeries, 1);

  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  for (int level = 0; level < N_LEVELS; level++)
    self->spans[level] = g_array_new (FALSE, FALSE, sizeof (Span));
  return self;
}

void
gw_series_free (GwSeries *self)
{
  g_array_unref (self->changes);
  for (int level = 0; level < N_LEVELS; level++)
    g_array_unref (self->spans[level]);
  g_free (self);
}

static const Change *
get_change (const GwSeries *self, guint index)
{
  return &g_array_index (self->changes, Change, index);
}

/* How many changes there are up to `step`, and at it. */
static guint
count_up_to (const GwSeries *self, guint64 step)
{
  return GW_BISECT (i, 0, self->changes->len, get_change (self, i)->step <= step);
}

/* Takes in the changes from `index` up to `end`, by the widest spans that fit. */
static void
widen (const GwSeries *self, guint index, guint end, Span *range)
{
  while (index < end)
    {
      double value = get_change (self, index)->value;
      Span part = isfinite (value) ? (Span){ value, value } : (Span){ INFINITY, -INFINITY };
      guint width = 1;

      for (int level = 0; level < N_LEVELS; level++)
        {
          guint wider = width * FAN;

          if (index % wider != 0 || wider > end - index || index / wider >= self->spans[level]->len)
            break;
          width = wider;
          part = g_array_index (self->spans[level], Span, index / width);
        }
      range->low = MIN (range->low, part.low);
      range->high = MAX (range->high, part.high);
      index += width;
    }
}

static void
update_spans (GwSeries *self)
{
  guint width = FAN;

  for (int level = 0; level < N_LEVELS; level++, width *= FAN)
    {
      GArray *spans = self->spans[level];

      g_array_set_size (spans, MIN (spans->len, self->changes->len / width));
      while (spans->len < self->changes->len / width)
        {
          Span span = { INFINITY, -INFINITY };

          widen (self, spans->len * width, (spans->len + 1) * width, &span);
          g_array_append_val (spans, span);
        }
    }
}

static void
keep_first (GwSeries *self, guint n_changes)
{
  g_array_set_size (self->changes, n_changes);
  update_spans (self);
}

void
gw_series_set (GwSeries *self, guint64 step, double value)
{
  Change change = { step, value };
  double before;

  if (self->changes->len > 0 && get_change (self, self->changes->len - 1)->step >= step)
    keep_first (self, step > 0 ? count_up_to (self, step - 1) : 0);

  before = self->changes->len > 0 ? get_change (self, self->changes->len - 1)->value : NAN;
  if (before == value || (isnan (before) && isnan (value)))
    return;

  g_array_append_val (self->changes, change);
  if (self->changes->len % FAN == 0)
    update_spans (self);
}

void
gw_series_copy_from (GwSeries *self, const GwSeries *other, guint64 step)
{
  gw_series_set (self, step, gw_series_get (other, step));
  for (guint i = count_up_to (other, step); i < other->changes->len; i++)
    gw_series_set (self, get_change (other, i)->step, get_change (other, i)->value);
}

void
gw_series_drop_after (GwSeries *self, guint64 step)
{
  keep_first (self, count_up_to (self, step));
}

void
gw_series_drop_before (GwSeries *self, guint64 step)
{
  guint n_past = count_up_to (self, step);

  if (n_past <= 1)
    return;

  g_array_remove_range (self->changes, 0, n_past - 1);
  for (int level = 0; level < N_LEVELS; level++)
    g_array_set_size (self->spans[level], 0);
  update_spans (self);
}

double
gw_series_get (const GwSeries *self, guint64 step)
{
  guint n_past = count_up_to (self, step);

  return n_past > 0 ? get_change (self, n_past - 1)->value : NAN;
}

void
gw_series_widen_range (const GwSeries *self, guint64 first, guint64 last, double *low, double *high)
{
  guint n_past = count_up_to (self, first);
  Span range = { *low, *high };

  if (first > last)
    return;

  widen (self, n_past > 0 ? n_past - 1 : 0, count_up_to (self, last), &range);
  *low = range.low;
  *high = range.high;
}

gboolean
gw_series_find_change (const GwSeries *self, guint64 step, gboolean after, guint64 *change)
{
  guint count = after ? count_up_to (self, step) + 1 : step > 0 ? count_up_to (self, step - 1) : 0;

  if (count == 0 || count > self->changes->len)
    return FALSE;

  *change = get_change (self, count - 1)->step;
  return TRUE;
}

gsize
gw_series_get_size (const GwSeries *self)
{
  return sizeof *self + self->changes->len * sizeof (Change) + self->spans[0]->len * sizeof (Span);
}
