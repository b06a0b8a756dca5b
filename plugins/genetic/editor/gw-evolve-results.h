/* A run as it goes: its fitness by generation, and its individuals, to watch and to apply. */

#pragma once

#include "gw-evolve-run.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_EVOLVE_RESULTS (gw_evolve_results_get_type ())
G_DECLARE_FINAL_TYPE (GwEvolveResults, gw_evolve_results, GW, EVOLVE_RESULTS, GtkBox)

GtkWidget *gw_evolve_results_new (GwWorkspace *workspace);
void gw_evolve_results_set_run (GwEvolveResults *self, GwEvolveRun *run);

/* For the page's locate(): "point:GENERATION". */
GtkWidget *
gw_evolve_results_locate (GwEvolveResults *self, const char *name, graphene_rect_t *bounds);
/* For the page's query(): "individual", its name, and "genes"; or NULL. */
char *gw_evolve_results_query (GwEvolveResults *self, const char *name);

G_END_DECLS
