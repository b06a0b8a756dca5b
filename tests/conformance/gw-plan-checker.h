/* A plain reading of STRIPS PDDL that shares no code with the planner. A state is a set of texts.
 * It takes well-formed files only. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define NO_PLAN (-1)
#define TOO_MANY_STATES (-2)

typedef struct GwPlanChecker GwPlanChecker;

/* From the texts of the two files. */
GwPlanChecker *gw_plan_checker_new (const char *domain, const char *problem);
void gw_plan_checker_free (GwPlanChecker *checker);

/* What is wrong with a plan such as "(pick-up a) (stack a b)", or NULL if it reaches the goal. */
const char *gw_plan_checker_replay (GwPlanChecker *checker, const char *plan, guint *length);
/* The length of a shortest plan, or NO_PLAN, or TOO_MANY_STATES. */
int gw_plan_checker_find_shortest (GwPlanChecker *checker, guint max_states);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlanChecker, gw_plan_checker_free)

G_END_DECLS
