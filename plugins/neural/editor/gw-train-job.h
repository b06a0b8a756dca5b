/* Training on a worker. Its owner asks it for news from time to time. */

#pragma once

#include "gw-decision-field.h"
#include "kit/table/gw-examples.h"

G_BEGIN_DECLS

typedef struct
{
  guint epoch;
  double trained;
  double held_back; /* NaN if no rows are */
} GwEpochLoss;

typedef struct
{
  GwTrainOptions options;
  GError *error; /* if it is set, nothing below is */
  GwTrainModel *model;
  gboolean was_stopped;
  GwTrainScore *trained;
  GwTrainScore *held_back;
  GwTrainScore *tested; /* both are NULL if there was no table to test on */
  GError *test_error;
} GwTrainOutcome;

/* What has happened since the last news. */
typedef struct
{
  GArray *losses; /* of GwEpochLoss */
  guint best_epoch;
  GwDecisionField *field;        /* or NULL */
  const GwTrainOutcome *outcome; /* the job's; NULL until it has ended */
} GwTrainNews;

typedef struct GwTrainJob GwTrainJob;

/* `test` is a table to score the result on, as it now stands, or NULL. */
GwTrainJob *
gw_train_job_start (GwSharedDataset *examples, const GwTrainOptions *options, GwDocument *test);
/* It ends after this epoch, with the best weights so far. */
void gw_train_job_stop (GwTrainJob *job);
/* Cancels it, if it is still at work, and does not wait. */
void gw_train_job_free (GwTrainJob *job);

GwTrainNews gw_train_job_take_news (GwTrainJob *job);
void gw_train_news_clear (GwTrainNews *news);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTrainNews, gw_train_news_clear)

G_END_DECLS
