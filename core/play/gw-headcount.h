/* Counts the objects of each class, and sums up their traits, once in each second of a recording.
 * Its series go by whole seconds. They are small, and outlast the ticks that are forgotten. */

#pragma once

#include "play/gw-recording.h"
#include "play/gw-series.h"

G_BEGIN_DECLS

#define GW_HEADCOUNT_MAX_CLASSES 64
#define GW_HEADCOUNT_MAX_TRAITS 64

typedef struct GwHeadcount GwHeadcount;

typedef struct
{
  char *name;
  GwSeries *count;
  gboolean is_lively; /* it has had an agent, or its count has changed */
} GwCountedClass;

/* Over those of a class who have the trait; NAN while there are none. A list counts as the mean
 * size of its values. */
typedef struct
{
  const GwCountedClass *owner;
  char *name; /* NULL for their generation */
  GwSeries *mean;
  GwSeries *low;
  GwSeries *high;
} GwCountedTrait;

/* It observes the recording, which has not started, until it is freed. */
GwHeadcount *gw_headcount_new (GwRecording *recording);
void gw_headcount_free (GwHeadcount *self);

/* Both only grow, in the order in which they were first seen. */
const GPtrArray *gw_headcount_list_classes (const GwHeadcount *self);
const GPtrArray *gw_headcount_list_traits (const GwHeadcount *self);
/* The seconds below this have been counted. */
guint64 gw_headcount_get_length (const GwHeadcount *self);
/* It grows at any change other than the counting of another second. */
guint gw_headcount_get_revision (const GwHeadcount *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHeadcount, gw_headcount_free)

G_END_DECLS
