/* Follows a condition that is out of reach back through the operators that would meet it. */

#pragma once

#include "../gw-planner-search.h"

G_BEGIN_DECLS

/* One chain of steps and what each lacks, a sentence on each line; or NULL if none shows. */
char *gw_planner_trace_cause (const GwPlanModel *model,
                              const GwPlanQuery *query,
                              const GwPlanClause *clause);

G_END_DECLS
