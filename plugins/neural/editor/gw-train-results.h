/* What a training shows: its loss and its decision map as it goes, and its scores at the end. */

#pragma once

#include "gw-train-job.h"

G_BEGIN_DECLS

#define GW_TYPE_TRAIN_RESULTS (gw_train_results_get_type ())
G_DECLARE_FINAL_TYPE (GwTrainResults, gw_train_results, GW, TRAIN_RESULTS, GtkBox)

void gw_train_results_clear (GwTrainResults *self);
/* Takes its field. */
void gw_train_results_add_news (GwTrainResults *self, GwTrainNews *news);
/* Of one with a model. */
void gw_train_results_show_scores (GwTrainResults *self,
                                   GwContext *context,
                                   const GwTrainOutcome *outcome);

G_END_DECLS
