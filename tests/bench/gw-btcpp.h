/* BehaviorTree.CPP, for C. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwBtcpp GwBtcpp;

typedef struct
{
  const char *name;
  guint bit;
} GwBtcppCondition;

/* Copies of the tree in `text`. Each condition holds while `*mood` has its bit, and the action
 * `work` never ends, and counts its ticks. The conditions end with a nameless one. */
GwBtcpp *gw_btcpp_new (const char *text,
                       guint n_copies,
                       const GwBtcppCondition *conditions,
                       const guint *mood,
                       guint64 *n_worked);
void gw_btcpp_free (GwBtcpp *peer);
void gw_btcpp_tick (GwBtcpp *peer, guint copy);

G_END_DECLS
