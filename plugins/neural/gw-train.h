/* Training a network on a table. All but what takes a document may run on any thread. */

#pragma once

#include <gio/gio.h>
#include <gridwit/dataset.h>
#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_TRAIN_MAX_HIDDEN 8
#define GW_TRAIN_MAX_EPOCHS 1000000
#define GW_TRAIN_MAX_VALIDATION 0.9
#define GW_TRAIN_MAX_RATE 1
#define GW_TRAIN_DEFAULT_EPOCHS 1000
#define GW_TRAIN_AUTOMATIC (-1)
/* What a recording writes for infinity, such as the distance to nobody. */
#define GW_TRAIN_RECORDED_INFINITY 1e6

typedef enum
{
  GW_TRAIN_ADAM,
  GW_TRAIN_RPROP,
} GwTrainMethod;

typedef struct
{
  guint size;
  const char *activation; /* a static name, as in the file; NULL for the default */
} GwTrainLayer;

/* Start from GW_TRAIN_OPTIONS_INIT, and give the targets. */
typedef struct
{
  GStrv targets; /* the columns to predict */
  GStrv ignored; /* columns that are no inputs; or NULL */
  GwTrainLayer hidden[GW_TRAIN_MAX_HIDDEN];
  guint n_hidden;
  GwTrainMethod method;
  guint epochs;      /* at most so many passes over the rows */
  double validation; /* the share of rows held back to stop early by, or GW_TRAIN_AUTOMATIC */
  double rate;       /* Adam's; 0 for the default */
  guint64 seed;
  gboolean as_classes; /* the target's numbers name classes, as they always do if all are 0 or 1 */
  gboolean as_actions; /* headings are expressions, and the target's cells are actions */
  GCancellable *cancellable; /* stops even a long epoch; not owned, and may be NULL */
} GwTrainOptions;

#define GW_TRAIN_OPTIONS_INIT                                                                      \
  {                                                                                                \
    .hidden = { { 16 } }, .n_hidden = 1, .epochs = GW_TRAIN_DEFAULT_EPOCHS,                        \
    .validation = GW_TRAIN_AUTOMATIC, .seed = 1                                                    \
  }

void gw_train_options_clear (GwTrainOptions *options);
void gw_train_options_copy (GwTrainOptions *copy, const GwTrainOptions *options);
/* An edit: notes on the network's root how it was trained, and on which table, an absolute path. */
void
gw_train_options_write (const GwTrainOptions *options, const char *table, GwDocument *document);
/* Fills `options` from those notes and the defaults, with the document's own hidden layers. Returns
 * the table's absolute path, or NULL for none. */
char *gw_train_options_read (GwTrainOptions *options, const GwDocument *document);

/* A network with what it knows of its table. It never changes. The dataset must outlive it. */
typedef struct GwTrainModel GwTrainModel;

typedef struct
{
  guint epoch;               /* just done, from 1 */
  double loss;               /* cross-entropy for classes; for numbers, squared error once scaled */
  double validation_loss;    /* NaN if no rows are held back */
  guint best_epoch;          /* the one whose weights would be kept */
  const GwTrainModel *model; /* as it is now, during the call only; copy it to keep it */
  gboolean *stop;            /* set it to end here, as if the epochs had run out */
} GwTrainProgress;

/* Called after each epoch. Returns FALSE to cancel, and training fails with G_IO_ERROR_CANCELLED.
 */
typedef gboolean (*GwTrainProgressFunc) (const GwTrainProgress *progress, gpointer user_data);

/* `progress` may be NULL. Rows that lack a target are left out. */
GwTrainModel *gw_train (const GwDataset *dataset,
                        const GwTrainOptions *options,
                        GwTrainProgressFunc progress,
                        gpointer user_data,
                        GError **error);
GwTrainModel *gw_train_model_copy (const GwTrainModel *model);
void gw_train_model_free (GwTrainModel *model);

/* The epoch whose weights these are. */
guint gw_train_model_get_epoch (const GwTrainModel *model);
/* The columns that it takes its inputs from. */
const guint *gw_train_model_get_columns (const GwTrainModel *model, guint *n_columns);
/* Up to a NULL; NULL unless the answer is one class. */
const char *const *gw_train_model_get_classes (const GwTrainModel *model);
/* The index of the class, or else the first target's number. `cells` has one for each of the
 * model's columns, as a dataset's values are. `confidence`, which may be NULL, is the class's
 * likelihood. */
double gw_train_model_predict (const GwTrainModel *model, const double *cells, double *confidence);
/* What the table says for a row, in the same terms; NaN if it is missing. */
double gw_train_model_get_answer (const GwTrainModel *model, guint row);

/* An edit: replaces the inputs, layers and outputs of a network's document, and declares the
 * variables that it lacks. An input or an output that keeps its name keeps what it reads or sets.
 * It fails, having changed nothing, if a heading or a cell is not the code that it should be. */
gboolean gw_train_model_write (const GwTrainModel *model, GwDocument *document, GError **error);

typedef struct
{
  guint n_rows;
  gboolean is_accuracy;
  double score;     /* accuracy, or the targets' mean R²; NaN with no rows */
  double mse;       /* in the table's units; for classes, of the likelihoods against 0 and 1 */
  guint n_classes;  /* 0 unless the answer is one class */
  guint *confusion; /* [true class * n_classes + answer] */
} GwTrainScore;

typedef enum
{
  GW_TRAIN_ROWS_TRAINED,
  GW_TRAIN_ROWS_HELD_BACK,
} GwTrainRows;

GwTrainScore *gw_train_model_score (const GwTrainModel *model, GwTrainRows rows);
/* On another table with the same columns, in any order. */
GwTrainScore *
gw_train_model_test (const GwTrainModel *model, const GwDataset *test, GError **error);
void gw_train_score_free (GwTrainScore *score);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTrainOptions, gw_train_options_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrainModel, gw_train_model_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrainScore, gw_train_score_free)

G_END_DECLS
