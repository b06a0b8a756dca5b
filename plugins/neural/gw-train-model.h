/* What the parts of the trainer share. */

#pragma once

#include "gw-net.h"
#include "gw-train.h"

#include <gridwit/command.h>

G_BEGIN_DECLS

#define GW_TRAIN_MAX_CLASSES 1000
/* Rows times inputs. */
#define GW_TRAIN_MAX_CELLS 250000000

/* Streams of the seed, apart from those that give the first weights. */
enum
{
  GW_TRAIN_STREAM_SPLIT = 1000,
  GW_TRAIN_STREAM_ORDER,
};

/* What one of the net's inputs shows of a column. */
typedef struct
{
  guint place;    /* among the coding's columns */
  int category;   /* the input is 1 for this one, and else 0; -1 for a number */
  double ceiling; /* greater numbers count as this */
  double offset;
  double scale;
  gboolean is_constant;
} GwTrainInput;

typedef enum
{
  GW_TRAIN_NUMBER, /* one unit; squared error */
  GW_TRAIN_BIT,    /* one sigmoid unit; cross-entropy */
  GW_TRAIN_CLASS,  /* a linear unit for each class; softmax and cross-entropy */
} GwTrainKind;

typedef struct
{
  guint column;
  GwTrainKind kind;
  guint first_unit;
  guint n_units;
  GStrv classes;   /* of a class */
  GArray *numbers; /* what those classes stand for, from the least up; NULL if they are texts */
  double offset;   /* a number is its unit * scale + offset */
  double scale;
} GwTrainTarget;

/* How a table's rows become a net's inputs and outputs. It never changes, and models share it. */
typedef struct
{
  const GwDataset *dataset;
  gboolean as_actions;

  GwTrainTarget *targets;
  guint n_targets;
  guint n_units;
  gboolean is_bounded; /* the last layer is sigmoid, not linear */
  gboolean is_one_hot; /* the targets are bits, of which each row has one */
  gboolean has_numbers;
  GStrv classes; /* if the answer is one class */

  guint *rows; /* those trained on, then those held back */
  guint n_trained;
  guint n_held_back;

  guint *columns;
  guint n_columns;
  GwTrainInput *inputs;
  guint n_inputs;
} GwTrainCoding;

struct GwTrainModel
{
  GwTrainCoding *coding;
  GwNet *net; /* its inputs and outputs are placeholders, until it is written */
  guint epoch;
};

void gw_train_coding_unref (GwTrainCoding *coding);

/* Parts of the above, in order. */
gboolean
gw_train_find_targets (GwTrainCoding *coding, const GwTrainOptions *options, GError **error);
gboolean
gw_train_find_inputs (GwTrainCoding *coding, const GwTrainOptions *options, GError **error);

typedef struct
{
  double least; /* all are 0 if there are no numbers */
  double greatest;
  double mean;
  double deviation;
} GwTrainSpread;

/* Of the numbers in those rows, with any above `ceiling` counted as that. */
GwTrainSpread
gw_train_find_spread (const double *values, const guint *rows, guint n_rows, double ceiling);
/* Fails if the numbers are too large to work with. */
gboolean gw_train_check_spread (const GwTrainSpread *spread,
                                const GwDataset *dataset,
                                guint column,
                                GError **error);
void gw_train_shuffle (guint *rows, guint n_rows, GwRandom *random);

/* In these, `table` is the coding's dataset, or one with the same columns and categories. */

gboolean gw_train_has_targets (const GwTrainCoding *coding, const GwDataset *table, guint row);
/* A number, a bit or a class's index, which is `n_units` for an unknown class. */
double gw_train_target_read (const GwTrainTarget *target, const GwDataset *table, guint row);
/* See gw_train_model_get_answer(). */
double gw_train_read_answer (const GwTrainCoding *coding, const GwDataset *table, guint row);
/* What the net sees of a cell. */
float gw_train_input_read (const GwTrainInput *input, double cell);
void gw_train_read_inputs (const GwTrainCoding *coding,
                           const GwDataset *table,
                           guint row,
                           float *inputs);
/* One for each target: as gw_train_target_read(), but with numbers as their units should give them.
 */
void gw_train_read_goals (const GwTrainCoding *coding, guint row, float *goals);

/* With its first weights. */
GwTrainModel *
gw_train_model_new (const GwDataset *dataset, const GwTrainOptions *options, GError **error);

/* The likelihood of each of `n` classes. Returns the log of the sum of the units' exponentials. */
double gw_train_softmax (const float *units, guint n, double *likelihoods);

/* Sums the slope of the loss by each weight, over rows. */
typedef struct
{
  const GwTrainModel *model;
  GwNetPass *pass;
  float **sums; /* for each layer, laid out as its weights are */
  float *blame; /* these are room to work in */
  float *earlier_blame;
  double *likelihoods;
} GwTrainGradient;

GwTrainGradient *gw_train_gradient_new (const GwTrainModel *model);
void gw_train_gradient_free (GwTrainGradient *gradient);
/* Both return the row's loss; the first adds nothing to the sums. */
double
gw_train_gradient_measure (GwTrainGradient *gradient, const float *inputs, const float *goals);
double gw_train_gradient_add (GwTrainGradient *gradient, const float *inputs, const float *goals);

/* Moves a net's weights against a gradient, and zeroes its sums. */
typedef struct GwTrainStepper GwTrainStepper;

GwTrainStepper *gw_train_stepper_new (GwNet *net, GwTrainMethod method);
void gw_train_stepper_free (GwTrainStepper *stepper);
void gw_train_step_adam (GwTrainStepper *stepper, float **sums, guint n_rows, double rate);
void gw_train_step_rprop (GwTrainStepper *stepper, float **sums);

extern const GwCommandTable gw_train_command;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrainCoding, gw_train_coding_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrainGradient, gw_train_gradient_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrainStepper, gw_train_stepper_free)

G_END_DECLS
