#pragma once

#include "gw-planner-graph.h"
#include "gw-planner-itinerary.h"
#include "gw-planner-page.h"
#include "gw-planner-tables.h"
#include "kit/why/gw-why-card.h"

G_BEGIN_DECLS

struct _GwPlannerPage
{
  GwPage parent_instance;

  GwPlannerStudy *study;
  GwPlannerWatch *watch;
  GwPlannerTables *tables;
  GwPlannerGraph *graph;
  GwPlannerItinerary *itinerary;
  GwWhyCard *why_card;
  guint arrange_source;

  GtkBox *column;
  AdwBin *chain_bin;
  GtkPaned *paned;
  GtkStack *views;
};

void gw_planner_page_install_actions (GtkWidgetClass *widget_class);
/* Selects the node, and puts the cursor in the inspector's field for that attribute. */
void gw_planner_page_edit (GwPlannerPage *self, GwNode *node, const char *attribute);

G_END_DECLS
