/* Which steps apply in a state, and why the others do not. */

#pragma once

#include "../gw-planner.h"

G_BEGIN_DECLS

typedef struct
{
  GwPlanStep step;
  char *name;   /* "push(c)" */
  char *detail; /* what it changes, or else what it lacks: "needs monkey == box" */
} GwPlannerOption;

/* Each gives at most `limit` GwPlannerOptions, of the steps whose names hold each word of `filter`
 * in turn, and sets `has_more` if some were left out. */

GArray *gw_planner_list_offers (const GwPlanModel *model,
                                const GwPlanValue *state,
                                const char *filter,
                                guint limit,
                                gboolean *has_more);
/* The nearest misses come first. */
GArray *gw_planner_list_refusals (const GwPlanModel *model,
                                  const GwPlanValue *state,
                                  const char *filter,
                                  guint limit,
                                  gboolean *has_more);

G_END_DECLS
