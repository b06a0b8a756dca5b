/* A list of a table's columns, each ticked as an input, as one to predict, or as neither. It emits
 * changed () when the designer ticks one. */

#pragma once

#include <adwaita.h>

#include "../gw-train.h"
#include "kit/table/gw-examples.h"

G_BEGIN_DECLS

#define GW_TYPE_TRAIN_COLUMNS (gw_train_columns_get_type ())
G_DECLARE_FINAL_TYPE (GwTrainColumns, gw_train_columns, GW, TRAIN_COLUMNS, AdwBin)

/* `examples` may be NULL. Returns FALSE if the table has none of the options' targets, and it has
 * guessed at them. */
gboolean gw_train_columns_set (GwTrainColumns *self,
                               GwSharedDataset *examples,
                               const GwTrainOptions *options);
/* Replaces `targets` and `ignored`. */
void gw_train_columns_get (GwTrainColumns *self, GwTrainOptions *options);
guint gw_train_columns_count_inputs (GwTrainColumns *self);
/* The column to predict, or -1 if there are none or several. */
int gw_train_columns_get_only_target (GwTrainColumns *self);

G_END_DECLS
