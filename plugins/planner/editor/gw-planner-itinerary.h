/* The plan as a list, under the choice of start and goal; or why there is none. While the watched
 * agent runs the problem, it shows that agent's plan instead.
 *
 * Signals:
 *   picked (guint)  the designer wants to see the state after so many steps
 */

#pragma once

#include "gw-planner-study.h"
#include "gw-planner-watch.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_ITINERARY (gw_planner_itinerary_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerItinerary, gw_planner_itinerary, GW, PLANNER_ITINERARY, GtkBox)

GtkWidget *gw_planner_itinerary_new (GwPlannerStudy *study, GwPlannerWatch *watch);
/* Selects the row of the state after so many steps, or none for -1. It emits nothing. */
void gw_planner_itinerary_select (GwPlannerItinerary *self, int n_steps);
/* The names of the listed steps, parted by spaces. */
char *gw_planner_itinerary_list (GwPlannerItinerary *self);

G_END_DECLS
