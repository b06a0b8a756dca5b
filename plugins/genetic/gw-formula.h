/* An evolution's fitness: an expression of the core's language, with lists and sums over them. */

#pragma once

#include <gridwit/function.h>

G_BEGIN_DECLS

/* The places that one evaluation may visit, in all its sums. */
#define GW_FORMULA_MAX_STEPS 10000000

/* A number, a list or a table that a formula may name. */
typedef struct
{
  char *name;
  guint n_rows; /* a list has one row or one column; both are 0 for a table that was not read */
  guint n_columns;
  double *numbers; /* row after row, if they are fixed; else NULL */
  guint offset;    /* of the others, among the inputs */
} GwOperand;

typedef struct GwFormula GwFormula;

/* sum() and its kin, up to a zeroed one, for their names and summaries. */
extern const GwFunction gw_formula_folds[];

/* NULL if the operand may have its name, and otherwise why not. */
char *gw_formula_check_name (GwContext *context, const GwOperand *operand);

/* It keeps a reference to `operands`, whose names differ. The error's message is the cause alone.
 */
GwFormula *gw_formula_new (GwContext *context, const char *text, GArray *operands, GError **error);
void gw_formula_free (GwFormula *formula);
/* On any thread. It fails if it looks outside a table. */
gboolean gw_formula_evaluate (const GwFormula *formula,
                              const double *inputs,
                              double *result,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFormula, gw_formula_free)

G_END_DECLS
