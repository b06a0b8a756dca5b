/* What a network with two inputs answers all over their plane, with the table's rows on it. It
 * holds nothing of the model or the table, so a worker can hand it to the window. */

#pragma once

#include <gio/gio.h>

#include "../gw-train.h"

G_BEGIN_DECLS

#define GW_FIELD_SIDE 96

typedef struct
{
  char *name;
  GStrv categories; /* at 0, 1, 2 and so on; NULL for numbers */
  double low;
  double high;
} GwFieldRange;

typedef struct
{
  double x;
  double y;
  double answer;
} GwFieldRow;

typedef struct
{
  GwFieldRange across;
  GwFieldRange up;
  GwFieldRange answer;
  GArray *rows; /* of a long table, an even sample */
  /* [row from the top][column] */
  double answers[GW_FIELD_SIDE][GW_FIELD_SIDE];
  double confidences[GW_FIELD_SIDE][GW_FIELD_SIDE];
} GwDecisionField;

/* NULL unless the model takes two columns, or if the training is cancelled. */
GwDecisionField *gw_decision_field_new (const GwTrainModel *model,
                                        const GwDataset *dataset,
                                        const GwTrainOptions *options);
void gw_decision_field_free (GwDecisionField *field);

/* The value in the middle of a cell, counted from the low end. */
double gw_field_range_get_value (const GwFieldRange *range, int cell);
/* From 0 at its low end to 1 at its high end. */
double gw_field_range_get_share (const GwFieldRange *range, double value);
char *gw_field_range_write (const GwFieldRange *range, double value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDecisionField, gw_decision_field_free)

G_END_DECLS
