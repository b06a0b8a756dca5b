/* The graph of a problem's states, with the plan lit, to walk through and unfold. It never edits.
 * It emits walked () when the designer has gone to another state. */

#pragma once

#include <gtk/gtk.h>

#include "../gw-planner.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_GRAPH (gw_planner_graph_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerGraph, gw_planner_graph, GW, PLANNER_GRAPH, GtkBox)

GtkWidget *gw_planner_graph_new (void);

/* It keeps the model, which may be NULL, and copies `start`. `goal` is NULL for any. The plan and
 * the agent are forgotten; the walk is taken again by its steps' names, as far as it goes. */
void gw_planner_graph_set_task (GwPlannerGraph *self,
                                GwPlanModel *model,
                                const GwPlanValue *start,
                                const GwPlanGoal *goal);
void gw_planner_graph_set_plan (GwPlannerGraph *self, const GwPlanStep *steps, guint n_steps);
/* The watched agent's state, or NULL if there is none, and the steps that it has yet to finish,
 * both in terms of the model above. Quick if nothing has changed. */
void gw_planner_graph_set_live (GwPlannerGraph *self,
                                const GwPlanValue *state,
                                const GwPlanStep *steps,
                                guint n_steps);

/* To the state after so many of the lit steps: the agent's, or else the plan's. */
void gw_planner_graph_go_to_step (GwPlannerGraph *self, guint n_steps);
/* The reverse, or -1 if the walk has left them. */
int gw_planner_graph_get_step (GwPlannerGraph *self);

/* As a page's, for tests. */
GtkWidget *
gw_planner_graph_locate (GwPlannerGraph *self, const char *name, graphene_rect_t *bounds);
char *gw_planner_graph_query (GwPlannerGraph *self, const char *name);

G_END_DECLS
