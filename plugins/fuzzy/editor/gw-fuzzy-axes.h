/* Chooses the two inputs and the output that a grid or a map shows, and evaluates the system there.
 *
 * While it is in view it emits changed () after an edit or another choice, when all that it gave
 * before is stale, and moved () when only the inputs' values are new. */

#pragma once

#include "../gw-fuzzy.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  GW_FUZZY_AXIS_ACROSS,
  GW_FUZZY_AXIS_UPRIGHT,
  GW_FUZZY_AXIS_OUTPUT,
  GW_FUZZY_N_AXES,
} GwFuzzyAxis;

#define GW_TYPE_FUZZY_AXES (gw_fuzzy_axes_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyAxes, gw_fuzzy_axes, GW, FUZZY_AXES, GtkGrid)

void gw_fuzzy_axes_follow (GwFuzzyAxes *self, GwWorkspace *workspace, GwDocument *document);
/* Takes in edits now, rather than before the next frame. */
void gw_fuzzy_axes_refresh (GwFuzzyAxes *self);
const GwFuzzySystem *gw_fuzzy_axes_get_system (GwFuzzyAxes *self);
/* NULL if the system has too few. */
const GwFuzzyVariable *gw_fuzzy_axes_get (GwFuzzyAxes *self, GwFuzzyAxis axis);

/* In the system's order. */
void gw_fuzzy_axes_set_inputs (GwFuzzyAxes *self, const double *values, guint n_values);
void gw_fuzzy_axes_set_input (GwFuzzyAxes *self, const GwFuzzyVariable *input, double value);
/* The middle of its range until one is set. */
double gw_fuzzy_axes_get_input (GwFuzzyAxes *self, const GwFuzzyVariable *input);

/* These results last until the next. The second has the two inputs at those shares of their ranges.
 */
const GwFuzzyResult *gw_fuzzy_axes_evaluate (GwFuzzyAxes *self);
const GwFuzzyResult *gw_fuzzy_axes_evaluate_at (GwFuzzyAxes *self, double across, double upright);

G_END_DECLS
